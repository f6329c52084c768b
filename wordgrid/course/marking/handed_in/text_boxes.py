"""From the web page in which a school hands over a text box, to the text that was typed."""

import io
import re
from contextlib import suppress
from textwrap import dedent

from bs4 import BeautifulSoup

from wordgrid.course.marking.handed_in.files import READ_ERRORS, File
from wordgrid.reading.text import INVISIBLE, ODD_SPACE

NAME = "online text"
LARGEST = 2**20  # bytes; a larger page is left as it is
BLOCKS = ["p", "div", "pre", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"]
CODE = re.compile(r"^\s*(def \w|class \w|\w+ *= *\S|check\()", re.MULTILINE)
INDENT = re.compile(r"(?:padding|margin)-left: *(\d{1,3})px")  # from an editor's Indent button
EDGE, BREAK = "\x01", "\x02"  # of a block; and a <br>
STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def from_a_text_box(file: File, has_a_title: bool) -> File:
    """A script, if it seems to hold any code."""
    with suppress(*READ_ERRORS, RecursionError), file.open() as stream:
        if file.size <= LARGEST:
            text = text_of(stream.read().decode(errors="replace"), has_a_title)
            name, content = f"{NAME}.{'py' if CODE.search(text) else 'txt'}", text.encode()
            return File(name, len(content), lambda: io.BytesIO(content))
    return file


def text_of(html: str, has_a_title: bool) -> str:
    """Each block or <br> ends a line, and the spaces that begin one are kept."""
    page = BeautifulSoup(html, "html.parser", preserve_whitespace_tags={"body", "p", "div", "pre"})
    for unwanted in page(["head", "script", "style"]) + page("h1")[: int(has_a_title)]:
        unwanted.extract()
    for line_break in page("br"):
        line_break.replace_with(BREAK)
    for block in page(BLOCKS):
        indent = INDENT.search(str(block.get("style")))
        block.insert(0, EDGE + " " * (int(indent[1]) // 10 if indent else 0))
        block.append(EDGE)
    text = INVISIBLE.sub("", page.get_text()).replace("\r\n", "\n")
    blocks = (block.strip("\n") for block in text.split(EDGE) if block.strip(" \t\n"))
    lines = (re.sub(f"{BREAK}\n?", "\n", block.removesuffix(BREAK)) for block in blocks)
    text = ODD_SPACE.sub(" ", "\n".join(lines)).translate(STRAIGHT_QUOTES)
    return dedent(re.sub(r"^```\w* *$", "", text, flags=re.MULTILINE)) + "\n"
