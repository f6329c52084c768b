"""Still pictures: a board, a trie, a table of counts, and any of them in a row."""

from collections.abc import Iterable

from wordgrid.board import Board, Cell, Rows
from wordgrid.counting import Counts
from wordgrid.inputs import as_board, as_word
from wordgrid.show.board_picture import board_picture
from wordgrid.show.picture import Picture, prose, require, with_warnings
from wordgrid.show.trie_picture import trie_picture
from wordgrid.show.unlike import input_labels, unlike_inputs
from wordgrid.trie import Trie

HEADINGS = ("solver", "visits", "steps", "prunes", "words found")
DERIVED = "Derived: exact counts, worked out by a short cut without running that solver."


def draw(
    thing: Board | Rows | Trie,
    /,
    *,
    path: Iterable[Cell] | None = (),
    highlight: str = "",
    caption: str = "",
) -> Picture:
    """A picture of a board or a trie.

    On a board, `path` is numbered and any step that breaks the rules is crossed.
    On a trie, `highlight` is a prefix, or a pattern in which '.' takes any child.
    """
    cells = list(path or ())  # find_path gives None for a word that is not there
    if isinstance(thing, Trie):
        if cells:
            raise TypeError("a path is drawn on a board; for a trie, use highlight='prefix'")
        return trie_picture(thing, highlight=as_word(highlight), caption=caption)
    if highlight:
        raise TypeError("highlight lights a trie; for a board, use path=[(row, column), ...]")
    return board_picture(as_board(thing), path=cells, caption=caption)


def side_by_side(*things: Picture | Board | Rows | Trie) -> Picture:
    """Pictures, boards or tries in a row, which wraps when it runs out of room."""
    pictures = [thing if isinstance(thing, Picture) else draw(thing) for thing in things]
    return Picture(
        f"<div>{''.join(picture.html for picture in pictures)}</div>",
        "\n\n".join(picture.text for picture in pictures),
    )


def enlarge(picture: Picture, factor: float) -> Picture:
    """`picture`, captions and all, `factor` times as large: for a projector."""
    require(picture, Picture, "enlarge takes what draw() returns")
    if not isinstance(factor, int | float) or not factor > 0:
        raise ValueError(f"the factor must be a number above 0, not {factor!r}")
    return Picture(f'<div style="zoom:{factor:g}">{picture.html}</div>', picture.text)


def table(*counts: Counts) -> Picture:
    """The work of some searches, one row for each, below any sign of a mistyped puzzle."""
    figures = figures_of(*counts)
    warnings = dict.fromkeys(sentence for each in counts for sentence in each.mismatches())
    unlike = [f"These counts come from {what}."] if (what := unlike_inputs(counts)) else []
    return with_warnings(figures, [*unlike, *warnings])


def figures_of(*counts: Counts) -> Picture:
    """The table alone, for a caller that has given the warnings itself."""
    rows: list[tuple[str, ...]] = [HEADINGS]
    for each in counts:
        require(each, Counts, "table takes the results of count()")
    for each, inputs in zip(counts, input_labels(counts), strict=True):
        numbers = (each.visits, each.steps, each.prunes, len(each.found))
        name = f"{each.solver} (derived)" if each.derived else each.solver
        rows.append((name + inputs, *(f"{number:,}" for number in numbers)))
    notes = [DERIVED] if any(each.derived for each in counts) else []

    def markup(row: tuple[str, ...], tag: str) -> str:
        cells = (
            f'<{tag} style="text-align:{"right" if index else "left"}">{prose(cell)}</{tag}>'
            for index, cell in enumerate(row)
        )
        return f"<tr>{''.join(cells)}</tr>"

    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    ]
    return Picture(
        '<div style="display:inline-block;vertical-align:top;margin:0 14px 8px 0">'
        f'<table style="font-size:14px;margin:0"><thead>{markup(HEADINGS, "th")}</thead>'
        f"<tbody>{''.join(markup(row, 'td') for row in rows[1:])}</tbody></table>"
        f"{''.join(f'<small>{note}</small>' for note in notes)}</div>",
        "\n".join(lines + notes),
    )
