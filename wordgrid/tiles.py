"""Cut typed rows into tiles, as in "T E N S" or "QuERS". Boggle and the readers share this."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Any
from unicodedata import category

from wordgrid.board import Board, Rows
from wordgrid.inputs import as_board

Tiles = list[list[str]]

SEPARATORS = ",;|，、\t "  # the likeliest first
LONGEST_TILE = 4  # letters; anything longer between separators is a word
PRINTED_QU, ANY_QU = ("Qu",), ("qu", "Qu", "QU")
BRACKETED_QU = re.compile(r"[(\[{<](q)(u)[)\]}>]|(q)[(\[{<](u)[)\]}>]", re.I)
# Apostrophes and hyphens are left out, since they are part of how some words are spelled.
MARKED_TILE = re.compile(r"[^\w'’-]*+([^\W\d_]++)[^\w'’-]*+|\W*+(q)\W*+(u)\W*+", re.I)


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
    rows = list(map(_without_qu_brackets, rows))
    text = "".join(rows)
    readings = [PRINTED_QU, (), ANY_QU] if "qu" in text.lower() else [()]
    if "Qu" in text and text.replace("Qu", "").isupper():  # a small u can only belong to its Q
        readings = [PRINTED_QU, ANY_QU]
    return [[letters(row, pairs) for row in rows] for pairs in readings]


def are_tiles(cells: list[str]) -> bool:
    """Are these the tiles of a row, and not the words of a title or whole rows side by side?"""
    sizes = [len(letters(without_marks(cell))) if cell[1:] else 1 for cell in cells if cell]
    if len(sizes) < 2 or max(sizes) > LONGEST_TILE or len("".join(cells).split()) > 1:
        return False
    return 2 * sum(size > 2 for size in sizes) < len(sizes)


def is_one_tile(text: str) -> bool:
    return len(text) == 1 or _without_qu_brackets(text).lower() == "qu" or len(letters(text)) == 1


def without_marks(tile: str) -> str:
    """The letters of a tile that is written as (Qu), Q(u), [Th] or E*."""
    marked = None if tile.isalpha() or any(map(is_mark, tile)) else MARKED_TILE.fullmatch(tile)
    return "".join(marked.groups("")) if marked else tile


def _without_qu_brackets(text: str) -> str:
    return BRACKETED_QU.sub(r"\1\2\3\4", text)


def letters(text: str, pairs: Collection[str] = ()) -> list[str]:
    """The characters as a reader sees them: a letter keeps its marks, and `pairs` stay whole."""
    if text.isascii() and not pairs:
        return list(text)
    starts = [
        place
        for place, pair in enumerate(map("".join, pairwise(" " + text)))
        if place == 0 or not (pair in pairs or is_mark(pair[1]) or "\N{ZERO WIDTH JOINER}" in pair)
    ]
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def is_mark(character: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    return is_skin_tone or category(character).startswith("M")
