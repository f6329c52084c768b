"""Boards and words to try things on. The same seed always gives the same sample.

No row or column of a board from here spells an obscenity by chance.
"""

import random
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from wordgrid.board import Board
from wordgrid.inputs import as_whole, distinct_words
from wordgrid.samples.planting import deal
from wordgrid.samples.screening import blocked_words

__all__ = [
    "TREASURES",
    "TREASURE_GRID",
    "english_words",
    "plant_words",
    "random_board",
    "sample_words",
]

TREASURE_GRID = Board(["oaan", "etae", "ihkr", "iflv"])
TREASURES = ("oath", "pea", "eat", "rain")
LONGEST_SAMPLE_WORD = 10  # LeetCode 212's limit


def english_words() -> list[str]:
    """The built-in list: about 60,000 lower-case words, in alphabetical order."""
    return list(_english())


def sample_words(count: int, *, seed: int = 0) -> list[str]:
    """English words of up to 10 letters, shuffled. A larger sample begins with a smaller one."""
    count = as_whole("count", count)
    words = [word for word in _english() if len(word) <= LONGEST_SAMPLE_WORD]
    if not 0 <= count <= len(words):
        raise ValueError(f"a sample holds from 0 to {len(words):,} words, not {count:,}")
    random.Random(seed).shuffle(words)
    return words[:count]


def random_board(
    height: int, width: int | None = None, *, seed: int = 0, diagonals: bool = False
) -> Board:
    """A board whose letters are as common as in English. Without a width it is square."""
    return plant_words([], height, width, seed=seed, diagonals=diagonals)


def plant_words(
    words: Iterable[str],
    height: int,
    width: int | None = None,
    *,
    seed: int = 0,
    diagonals: bool = False,
) -> Board:
    """A random board with every one of `words` hidden on it. Words may share tiles."""
    words, height = distinct_words(words), as_whole("height", height, 1)
    width = height if width is None else as_whole("width", width, 1)
    blocked = blocked_words()
    if 1 in (height, width):  # with no room to bend, "class" has to be spelled straight
        asked = " ".join(words).lower()
        blocked = frozenset(word for word in blocked if word not in asked)
    return deal(words, height, width, seed, diagonals, blocked)


@cache
def _english() -> tuple[str, ...]:
    return tuple((files("wordgrid") / "data" / "english.txt").read_text("ascii").split())
