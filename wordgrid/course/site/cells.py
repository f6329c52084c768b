"""What the site makes of a notebook's cells: their names, their help, and what is left out."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from urllib.parse import quote

from nbformat import NotebookNode

from wordgrid.course.edition.edition import Edition
from wordgrid.course.edition.help import help_for
from wordgrid.course.edition.notebooks import exercises_in
from wordgrid.practice.exercises import exercise_named, is_an_exercise
from wordgrid.show.panels.panel import IN_JUPYTER

# The author's own verdicts and progress say nothing about the reader's.
STALE = re.compile(r"○ Not started|\d+ of \d+ exercises passed")
# A plain page has no checker to call, so it leaves out a paragraph that says how, or a bare call.
HOW_TO_CALL = re.compile(
    r"^(?=[A-Z`]).*`(check|hint|solution|progress|replay)\(.*$|\Aprogress\(\)\Z", re.MULTILINE
)
# What the live pages' script needs of a cell, to run it and to write a notebook.
OUTLINE = ("source", "key", "lesson", "exercise", "stretch")


def prepared(
    cells: list[NotebookNode], lesson: str, edition: Edition, keys: Counter[str], live: bool
) -> Iterator[NotebookNode]:
    """The cells that a page shows. `keys` counts those used so far in the course."""
    for cell in cells:
        if not live:
            cell.source = HOW_TO_CALL.sub("", cell.source)
        if not cell.source.strip() or "jupyter-only" in cell.metadata.get("tags", ()):
            continue
        if cell.cell_type == "code":
            _name(cell, lesson, keys)
            _give_help(cell, edition)
            cell.outputs = list(_shown(cell.outputs, live))
        for name, picture in cell.get("attachments", {}).items():
            for spelling in {name, quote(name)}:
                cell.source = cell.source.replace(f"attachment:{spelling}", _address_of(picture))
        yield cell


def outline(cell: NotebookNode) -> dict[str, object]:
    return {field: cell[field] for field in OUTLINE if field in cell}


def _name(cell: NotebookNode, lesson: str, keys: Counter[str]) -> None:
    name = next(iter(exercises_in(cell)), None)
    # Saved work hangs on the key, so it must not depend on the cell's place.
    key = name or f"{lesson}-{sha256(cell.source.encode()).hexdigest()[:10]}"
    keys[key] += 1
    cell.update(key=key if keys[key] == 1 else f"{key}-{keys[key]}", lesson=lesson, exercise=name)


def _give_help(cell: NotebookNode, edition: Edition) -> None:
    name = cell.exercise
    if name in edition.defined:
        cell.update(edition.defined[name]._asdict())
    elif name and is_an_exercise(name):
        cell.update(help_for(exercise_named(name))._asdict())
    if name and edition.record.leaves_out_solution(name):
        cell.solution = ""


def _address_of(picture: dict[str, str]) -> str:
    """A picture as a notebook stores it: in base64, but for SVG."""
    kind, content = next(iter(picture.items()), ("", ""))
    if content.lstrip().startswith("<"):
        content = b64encode(content.encode()).decode()
    return f"data:{kind};base64,{''.join(content.split())}"


def _shown(outputs: list[NotebookNode], live: bool) -> Iterator[NotebookNode]:
    for output in outputs:
        data = output.get("data", {})
        for kind in {"image/svg+xml", "image/jpeg", "image/gif"} & data.keys():
            data.setdefault("text/html", f'<img alt="" src="{_address_of({kind: data[kind]})}">')
        if live and "text/html" in data:
            data["text/html"] = data["text/html"].replace(IN_JUPYTER, "Run this cell to")
        if not STALE.match(data.get("text/plain", "")):
            yield output
