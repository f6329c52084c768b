"""The pieces that a report is laid out from. Each is HTML, and the same as plain text."""

from collections.abc import Iterable, Mapping
from textwrap import dedent

from wordgrid.show import palette
from wordgrid.show.picture import Picture, printable, prose, with_hanging_indents

Part = Picture | str  # a string is a paragraph, in which `backticks` mark code


def as_picture(part: Part) -> Picture:
    return paragraph(part) if isinstance(part, str) else part


def panel(headline: str, parts: Iterable[Part], colour: str = palette.STEP) -> Picture:
    """Only the bar is coloured, so that the text follows the notebook's theme."""
    pictures = [as_picture(part) for part in parts if part]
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
        f'white-space:pre-wrap;word-break:normal;line-height:1.35">{with_hanging_indents(html)}</pre>',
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


def facts(rows: Mapping[str, str]) -> Picture:
    """Labelled values, lined up one above another."""
    width = max(map(len, rows))
    return listing("\n".join(f"{label:<{width}}  {value}" for label, value in rows.items()))
