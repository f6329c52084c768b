"""Picture, which a notebook displays, and the pieces of HTML and SVG that go into one."""

import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from html import escape

from wordgrid.show.palette import INK, PAPER, PRUNE, RULE

FONT = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"
LETTER_WIDTH = 0.61  # of the font size
MOST_WORDS_LISTED = 12
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, repr=False)
class Picture:
    """Something to look at: HTML in a notebook, plain text anywhere else."""

    html: str
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


def with_warnings(picture: Picture, sentences: list[str]) -> Picture:
    """`picture`, below any sentences without which it would mislead."""
    html = "".join(f'<p style="max-width:44em"><b>{prose(each)}</b></p>' for each in sentences)
    return Picture(html + picture.html, "\n".join([*map(printable, sentences), picture.text]))


def require(value: object, kind: type, need: str) -> None:
    """`need` begins the error for a `value` of another kind, as in "play takes a trace"."""
    if not isinstance(value, kind):
        raise TypeError(f"{need}, not {type(value).__name__}")


def printable(text: str) -> str:
    """`text` without the characters that would spoil an SVG file or a terminal."""
    return UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def prose(text: str) -> str:
    """`text` as HTML. The spans stop a notebook from taking $...$ or \\(...\\) for mathematics."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", escape(printable(text)))


def _cells_unbroken(html: str) -> str:
    return re.sub(r"(\(\d+,) (\d+\))", r"\1&nbsp;\2", html)


def shortened(text: str, length: int = 40) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def quoted(text: str) -> str:
    return f"“{shortened(text)}”"


def node_name(prefix: str) -> str:
    return f"node {quoted(prefix)}" if prefix else "the root"


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: list[str], written: Callable[[str], str] = shortened) -> str:
    """A short list of words in full, or the size of a long one."""
    if 0 < len(words) <= MOST_WORDS_LISTED:
        return ", ".join(map(written, words))
    return plural(len(words), "word")


def label(x: float, y: float, text: str, size: float, style: str = "") -> str:
    """SVG text, centred on (x, y) unless `style` gives another anchor."""
    shown = escape(printable(text).replace(" ", "␣"))
    return f'<text x="{x:g}" y="{y + size * 0.33:.0f}" font-size="{size:g}" {style}>{shown}</text>'


def cross(x: float, y: float) -> str:
    """A round badge with a cross in it."""
    return (
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="8" fill="{PRUNE}" stroke="{PAPER}"/>'
        f'<path d="M{x - 3:.0f} {y - 3:.0f}l6 6m0-6l-6 6" stroke="{PAPER}" stroke-width="2"/>'
    )


def figure(
    shapes: list[str],
    size: tuple[int, int],
    *,
    text: list[str],
    notes: list[str],
    alt: str = "",
    scale: float = 1,
) -> Picture:
    """A drawing above its notes, as an <img>: the one form that an untrusted notebook shows.

    The lines of `text` stand for the drawing in a terminal and, if there is no `alt`, when spoken.
    """
    width, height = size
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" font-family="{FONT}" text-anchor="middle" '
        f'fill="{INK}"><rect x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="10" '
        f'fill="{PAPER}" stroke="{RULE}"/>{"".join(shapes)}</svg>'
    )
    width = round(width * scale)
    lines = "".join(f"<div>{_cells_unbroken(prose(note))}</div>" for note in notes if note)
    alt = escape(printable(alt or " ".join(text)))
    return Picture(
        '<div style="display:inline-block;vertical-align:top;max-width:100%;margin:0 14px 8px 0">'
        f'<img src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}" '
        f'alt="{alt}" width="{width}" style="max-width:100%;margin:0">'
        f'<div style="max-width:{max(width, 200)}px;line-height:1.4">{lines}</div></div>',
        "\n".join(printable(line) for line in [*text, *notes] if line),
    )


def with_hanging_indents(listing: str) -> str:
    """The HTML inside a `pre`, so that a line which wraps carries on right of its own indent."""

    def hung(line: str) -> str:
        text = re.sub("<[^>]*>", "", line)
        hang = min(len(text) - len(text.lstrip("→0123456789 ")), 28) + 2
        style = f"padding-left:{hang}ch;text-indent:-{hang}ch"
        return f'<span style="display:inline-block;{style}">{line}</span>' if text else line

    return "\n".join(map(hung, listing.split("\n")))
