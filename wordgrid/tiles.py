"""Cut typed rows into tiles, as in "T E N S" or "QuERS". Boggle and the readers share this."""

from collections.abc import Iterator, Sequence
from typing import Any
from unicodedata import category

from wordgrid.board import Board, Rows
from wordgrid.inputs import as_board

Tiles = list[list[str]]

SEPARATORS = ",;|，、\t "  # the likeliest first
LONGEST_TILE = 4  # letters; anything longer between separators is a word


def typed_board(rows: Board | Rows) -> Board:
    """Like Board(rows), except that a row given as a string is read as a person meant it."""
    if isinstance(rows, Sequence | Iterator) and not isinstance(rows, str):
        return Board(cut_rows(list(rows)))
    return as_board(rows)


def cut_rows(rows: Sequence[Any]) -> Tiles:
    """Each string cut in the likeliest way that makes a rectangle. Other rows are cut already."""
    typed = [row for row in rows if isinstance(row, str)]
    widths = {len(row) for row in rows if isinstance(row, list | tuple)}
    cuts = ways_to_cut(typed)
    fitting = (cut for cut in cuts if len(widths.union(map(len, cut))) == 1)
    chosen = iter(next(fitting, cuts[0]))
    return [next(chosen) if isinstance(row, str) else row for row in rows]


def ways_to_cut(rows: list[str]) -> list[Tiles]:
    """The likeliest first: at a separator, or else into letters, with or without a Qu tile."""
    text = "".join(rows)
    for separator in filter(text.__contains__, SEPARATORS):
        cut = [list(map(str.strip, row.split(separator.strip() or None))) for row in rows]
        if all(map(are_tiles, cut)):
            return [cut]
    if all(row != row.strip() for row in rows[:-1] or rows):  # as from readlines()
        rows = [row.strip() or row for row in rows]
    apart = [letters(row) for row in rows]
    if "qu" not in text.lower():
        return [apart]
    printed, any_case = ([_joined(row, qu) for row in apart] for qu in ({"Qu"}, {"qu", "Qu", "QU"}))
    if "Qu" in text and text.replace("Qu", "").isupper():  # a small u can only belong to its Q
        return [printed, any_case]
    return [printed, apart, any_case]


def _joined(row: list[str], pairs: set[str]) -> list[str]:
    tiles: list[str] = []
    for letter in row:
        if tiles and tiles[-1] + letter in pairs:
            tiles[-1] += letter
        else:
            tiles.append(letter)
    return tiles


def are_tiles(cells: list[str]) -> bool:
    """Are these the tiles of a row, and not the words of a title or whole rows side by side?"""
    sizes = [len(letters(cell)) if cell[1:] else 1 for cell in cells if cell]
    if len(sizes) < 2 or max(sizes) > LONGEST_TILE or len("".join(cells).split()) > 1:
        return False
    return 2 * sum(size > 2 for size in sizes) < len(sizes)


def is_one_tile(text: str) -> bool:
    return len(text) == 1 or text.lower() == "qu" or len(letters(text)) == 1


def letters(text: str) -> list[str]:
    """The characters of `text` as a reader sees them: a letter keeps its marks."""
    if text.isascii():
        return list(text)
    starts = [
        place
        for place, character in enumerate(text)
        if place == 0 or not (is_mark(character) or "\u200d" in text[place - 1 : place + 1])
    ]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def is_mark(character: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    return is_skin_tone or category(character).startswith("M")
