"""Report, which check() returns, and the pieces that it is laid out from."""

import inspect
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from textwrap import dedent
from typing import Any, Literal

from wordgrid.show import palette
from wordgrid.show.picture import Picture, printable, prose, shortened

Status = Literal["not started", "failed", "passed", "not judged"]
Part = Picture | str  # a string is a paragraph, in which `backticks` mark code

HEADLINES = {
    "not started": ("○ Not started", palette.CORRIDOR),
    "not judged": ("○ Not judged", palette.CORRIDOR),
    "failed": ("✗ Not yet", palette.PRUNE),
    "passed": ("✓ Passed", "#009e73"),
}


@dataclass(frozen=True, repr=False)
class Report:
    """The result of a check. It is true only when the status is "passed".

    `board` and `words` are the counter-example, and `mistake` is a short name for the fault.
    Each is None where there is none. `lines` are where the fault may be, the likeliest first.
    """

    status: Status
    _parts: tuple[Part, ...] = ()
    board: list[str] | list[list[str]] | None = None
    words: list[str] | None = None
    mistake: str | None = None
    lines: tuple[int, ...] = ()
    _filename: str = ""  # of the cell or file that has those lines

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __repr__(self) -> str:
        return self._picture().text

    def _repr_html_(self) -> str:
        return self._picture().html

    def _picture(self) -> Picture:
        headline, colour = HEADLINES[self.status]
        return panel(headline + (f": {self.mistake}" if self.mistake else ""), self._parts, colour)


class Shortcut(str):
    """A note that the answers are right, but not got in the way that was asked for."""


def strictly(report: Report) -> Report:
    shortcuts = [part for part in report._parts if isinstance(part, Shortcut)]
    if not report or not shortcuts:
        return report
    notes = [part.removeprefix("Note: ") for part in shortcuts]
    reasons = [note[0].upper() + note[1:] for note in notes]
    return failed("The answers are right, but this check also asks how they were got.", *reasons)


def passed(*parts: Part) -> Report:
    return Report("passed", parts)


def failed(*parts: Part) -> Report:
    return Report("failed", parts)


def with_parts(report: Report, *, first: Part = "", last: Part = "") -> Report:
    return replace(report, _parts=(first, *report._parts, last))


def counter_example(arguments: Mapping[str, Any]) -> tuple[Any, list[str] | None]:
    """A report's `board` and `words`: the arguments with those names, as people type them."""
    board = arguments.get("board")
    words = [arguments["word"]] if "word" in arguments else arguments.get("words")
    with suppress(TypeError):  # a teacher's board need not be rows of letters
        board = [list(row) for row in board]  # type: ignore[union-attr]
        if all(len(tile) == 1 for row in board for tile in row):
            board = list(map("".join, board))
    return board, list(words) if isinstance(words, list | tuple) else None


def shown(value: object, length: int = 160) -> str:
    if isinstance(value, type) or inspect.isroutine(value):
        return getattr(value, "__name__", "a function")
    return shortened(_written(value, depth=10), length)


def _written(value: object, depth: int) -> str:
    """Like repr, but the same on every run: a set is sorted, and an address left out."""
    if isinstance(value, int) and value.bit_length() > 4000:
        return "<a huge number>"
    if not isinstance(value, list | tuple | set | frozenset | dict) or not value:
        return re.sub(r" at 0x\w+", "", repr(value))
    if not depth:
        return "…"
    items = [_written(item, depth - 1) for item in islice(value, 1000)]
    if isinstance(value, dict):
        pairs = zip(items, value.values(), strict=False)
        return "{" + ", ".join(f"{key}: {_written(item, depth - 1)}" for key, item in pairs) + "}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(items)) + "}"
    inside = ", ".join(items)
    return f"[{inside}]" if isinstance(value, list) else f"({inside}{',' * (len(items) == 1)})"


def panel(headline: str, parts: Iterable[Part], colour: str = palette.STEP) -> Picture:
    """Only the bar is coloured, so that the text follows the notebook's theme."""
    pictures = [paragraph(part) if isinstance(part, str) else part for part in parts if part]
    body = "".join(f'<div style="margin-top:7px">{picture.html}</div>' for picture in pictures)
    return Picture(
        f'<div style="border-left:4px solid {colour};padding:4px 0 4px 12px;line-height:1.45">'
        f"<strong>{prose(headline)}</strong>{body}</div>",
        "\n".join([headline, *(picture.text for picture in pictures)]),
    )


def paragraph(text: str) -> Picture:
    pieces = enumerate(map(prose, text.split("`")))
    html = "".join(f"<code>{piece}</code>" if index % 2 else piece for index, piece in pieces)
    return Picture(f'<div style="max-width:50em">{html}</div>', printable(text.replace("`", "")))


def listing(text: str, lit: int | None = None) -> Picture:
    lines = text.expandtabs(4).splitlines()
    glow = '<mark style="background:rgba(230,159,0,0.3);color:inherit;font-weight:bold">{}</mark>'
    html = "\n".join((glow if at == lit else "{}").format(prose(s)) for at, s in enumerate(lines))
    return Picture(
        '<pre style="margin:0;padding:8px 10px;background:rgba(128,128,128,0.1);'
        f'white-space:pre-wrap;word-break:normal;line-height:1.35">{html}</pre>',
        "\n".join(f"    {printable(line)}".rstrip() for line in lines),
    )


def lit_lines(source: list[str], number: int) -> Picture:
    """One line of `source`, lit, among its neighbours."""
    numbers = range(max(1, number - 2), min(len(source), number + 2) + 1)
    text = dedent("".join(source[n - 1].rstrip() + "\n" for n in numbers))
    rows = (
        f"{'→' if n == number else ' '} {n:>{len(str(numbers[-1]))}}  {line}"
        for n, line in zip(numbers, text.split("\n"), strict=False)
    )
    return listing("\n".join(rows), lit=numbers.index(number))


def facts(rows: dict[str, str]) -> Picture:
    """Labelled values, lined up one above another."""
    width = max(map(len, rows))
    return listing("\n".join(f"{label:<{width}}  {value}" for label, value in rows.items()))
