"""Report, which check() returns, and the pieces that it is laid out from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from wordgrid.board import Rows
from wordgrid.show import palette
from wordgrid.show.picture import Picture, printable, prose

Status = Literal["not started", "failed", "passed"]
Part = Picture | str  # a string is a paragraph, in which `backticks` mark code

HEADLINES = {"not started": "○ Not started", "failed": "✗ Not yet", "passed": "✓ Passed"}
COLOURS = {"not started": palette.CORRIDOR, "failed": palette.PRUNE, "passed": "#009e73"}


@dataclass(frozen=True, repr=False)
class Report:
    """The result of a check. It is true only when the status is "passed".

    `board` and `words` are the counter-example, and `mistake` is a short name for the fault.
    Each is None where there is none.
    """

    status: Status
    _parts: tuple[Part, ...] = ()
    board: list[str] | list[list[str]] | None = None
    words: list[str] | None = None
    mistake: str | None = None

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __repr__(self) -> str:
        return self._picture().text

    def _repr_html_(self) -> str:
        return self._picture().html

    def _picture(self) -> Picture:
        headline = HEADLINES[self.status] + (f": {self.mistake}" if self.mistake else "")
        return panel(headline, self._parts, COLOURS[self.status])


def passed(*parts: Part) -> Report:
    return Report("passed", parts)


def failed(*parts: Part) -> Report:
    return Report("failed", parts)


def prefaced(report: Report, part: Part) -> Report:
    return replace(report, _parts=(part, *report._parts))


def as_typed(rows: Rows) -> list[str] | list[list[str]]:
    """A board as people type it: a string for each row, unless a tile has several letters."""
    grid = [list(row) for row in rows]
    if any(len(tile) > 1 for row in grid for tile in row):
        return grid
    return ["".join(row) for row in grid]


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


def listing(text: str) -> Picture:
    lines = text.expandtabs(4).splitlines()
    html = "\n".join(map(prose, lines))
    return Picture(
        '<pre style="margin:0;padding:8px 10px;background:rgba(128,128,128,0.1);'
        f'white-space:pre-wrap;word-break:normal;line-height:1.35">{html}</pre>',
        "\n".join(f"    {printable(line)}".rstrip() for line in lines),
    )


def facts(rows: dict[str, str]) -> Picture:
    """Labelled values, lined up one above another."""
    width = max(map(len, rows))
    return listing("\n".join(f"{label:<{width}}  {value}" for label, value in rows.items()))
