"""Spotting the obscenities and slurs that a row or column of letters can spell by chance."""

import codecs
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from importlib.resources import files

from wordgrid.board import Board, Cell

SHORTEST, LONGEST = 3, 6  # letters in a blocked word


@cache
def blocked_words() -> frozenset[str]:
    coded = (files("wordgrid") / "data" / "unprintable.txt").read_text("ascii")
    return frozenset(codecs.decode(coded, "rot13").split())


def is_printable(board: Board) -> bool:
    """No row or column spells a blocked word."""
    lines = [*board.rows, *zip(*board.rows, strict=True)]
    text = " ".join(map("".join, lines)).lower()
    return not any(word in text for word in blocked_words())


def spells_through(cell: Cell, letters: Mapping[Cell, str], words: Collection[str]) -> bool:
    """Do `letters` spell one of `words` across or down, using `cell`?"""
    for down, across in (0, 1), (1, 0):
        before = "".join(_run(cell, -down, -across, letters))[::-1].lower()  # İ grows to two
        line = before + (letters[cell] + "".join(_run(cell, down, across, letters))).lower()
        for start in range(len(before) + 1):
            for end in range(max(start + SHORTEST, len(before) + 1), len(line) + 1):
                if line[start:end] in words:
                    return True
    return False


def _run(cell: Cell, down: int, across: int, letters: Mapping[Cell, str]) -> Iterator[str]:
    """The letters beyond `cell` in one direction, as far as a gap or a word's length."""
    for distance in range(1, LONGEST):
        if not (letter := letters.get((cell[0] + distance * down, cell[1] + distance * across))):
            return
        yield letter
