"""The links in a lesson's text, mended so that each leads to something that is published."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from urllib.parse import quote, unquote, urlsplit

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

CODE = r"(?P<code>^```.*?^```|`[^`\n]+`)"
LINKS = [
    r"!?\[(?P<text>(?:[^][\n]|\[[^][\n]*\])*)\]\(<?(?P<to>[^()<>\n\"]+?)>?(?: +\"[^\"\n]*\")?\)",
    r"<a\b[^>]*?href=[\"'](?P<to>[^\"']+)[\"'][^>]*>(?P<text>.*?)</a>",
    r"<img\b[^>]*?src=[\"'](?P<to>[^\"']+)[\"'][^>]*>(?P<text>)",
    r"^ *\[(?P<label>[^]\n]+)\]: +(?P<to>\S+)[^\n]*(?P<text>)",
]
PATTERNS = [re.compile(f"{CODE}|{link}", re.MULTILINE | re.DOTALL) for link in LINKS]
ROW = re.compile(r"^\| *\[[^]\n]*\]\(([^)\n]+)\) *\|.*\n?", re.MULTILINE)  # of a table of lessons
TO_A_LESSON = r"\[.*\]\([^\s:]+\.ipynb\)"
# A lesson's last line: the lesson before it, the one after it, or both.
ONWARD = re.compile(rf"^(?:← {TO_A_LESSON}|(?:← .*)?Next: {TO_A_LESSON} →)$", re.MULTILINE)


def file_at(address: str) -> str | None:
    """The path from the lesson's folder, unless the address is not a local file's."""
    if re.match(r"[a-zA-Z][\w+.-]*:|/", address):
        return None
    path = posixpath.normpath(unquote(urlsplit(address).path))
    return path if re.search(r"\.[a-zA-Z]\w*$", path) else None  # not the brackets of a formula


def linked_from(text: str) -> Iterator[str]:
    for pattern in PATTERNS:
        yield from filter(None, (file_at(link["to"] or "") for link in pattern.finditer(text)))


def title_of(name: str, notebook: NotebookNode) -> str:
    text = "\n".join(cell.source for cell in _texts(notebook))
    heading = re.search(r"^# (.+)", text, re.MULTILINE)
    return heading[1].strip() if heading else name.removesuffix(".ipynb")


def mend_links(
    lessons: Mapping[str, NotebookNode], files: Collection[str], ours: Collection[str]
) -> None:
    """`ours` names the lessons as they came, so that one that was added can be told from them."""
    numbered = [name for name in lessons if name[0].isdigit()]
    published = {*lessons, *files}

    def link_to(name: str) -> str:
        return f"[{title_of(name, lessons[name])}]({quote(name)})"

    for place, name in enumerate(numbered):
        before, after = numbered[:place][-1:], numbered[place + 1 :][:1]
        back = [f"← {link_to(each)}" for each in before]
        onward = " · ".join(back + [f"Next: {link_to(each)} →" for each in after])
        added = {each for each in before + after if each not in ours}
        lines = [
            (cell, line) for cell in _texts(lessons[name]) for line in ONWARD.findall(cell.source)
        ]
        for cell, line in lines:
            if not added <= set(linked_from(line)) <= published:
                cell.source = cell.source.replace(line, onward)
        if onward and not lines and name not in ours:
            lessons[name].cells.append(new_markdown_cell(onward, id="onward"))
    for notebook in lessons.values():
        for cell in _texts(notebook):
            cell.source = _mended(cell.source, published)


def _texts(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "markdown"]


def _mended(text: str, published: set[str]) -> str:
    """A link follows a lesson that was renumbered. Any other that dangles leaves only its words."""
    renumbered = {_without_number(name): name for name in published if name.endswith(".ipynb")}
    labels: list[str] = []

    def is_gone(address: str) -> bool:
        path = file_at(address)
        return bool(path and path not in published and _without_number(path) not in renumbered)

    def mend(link: re.Match[str]) -> str:
        if link["code"] or (path := file_at(link["to"])) is None or path in published:
            return link[0]
        if is_gone(link["to"]):
            labels.extend(filter(None, [link.groupdict().get("label")]))
            return link["text"]
        address = urlsplit(link["to"])._replace(path=quote(renumbered[_without_number(path)]))
        return link[0].replace(link["to"], address.geturl())

    text = ROW.sub(lambda row: "" if is_gone(row[1]) else row[0], text)
    for pattern in PATTERNS:
        text = pattern.sub(mend, text)
    for label in labels:
        text = re.sub(rf"\[([^][]+)\]\[{re.escape(label)}\]", r"\1", text, flags=re.IGNORECASE)
    return text


def _without_number(name: str) -> str:
    return re.sub(r"^\d+[a-z]?[-_ ]", "", name)
