"""Boards and words to try things on. The same seed always gives the same sample."""

import random
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

from wordgrid.board import Board

__all__ = ["TREASURES", "TREASURE_GRID", "english_words", "random_board", "sample_words"]

TREASURE_GRID = Board(["oaan", "etae", "ihkr", "iflv"])
TREASURES = ("oath", "pea", "eat", "rain")

# How often each letter, a to z, turns up in a thousand letters of English text.
LETTER_WEIGHTS = [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24,
                  67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1]  # fmt: skip
LONGEST_SAMPLE_WORD = 10  # LeetCode 212's limit


def english_words() -> list[str]:
    """The built-in list: about 60,000 lower-case words, in alphabetical order."""
    return list(_english())


def sample_words(count: int, *, seed: int = 0) -> list[str]:
    """English words of up to 10 letters, shuffled. A larger sample begins with a smaller one."""
    words = [word for word in _english() if len(word) <= LONGEST_SAMPLE_WORD]
    if not 0 <= count <= len(words):
        raise ValueError(f"a sample holds from 0 to {len(words):,} words, not {count:,}")
    random.Random(seed).shuffle(words)
    return words[:count]


def random_board(
    height: int, width: int | None = None, *, seed: int = 0, diagonals: bool = False
) -> Board:
    """A board whose letters are as common as in English. Without a width it is square."""
    rng = random.Random(seed)
    width = height if width is None else width
    rows = [rng.choices(ascii_lowercase, LETTER_WEIGHTS, k=width) for _ in range(height)]
    return Board(rows, diagonals)


@cache
def _english() -> tuple[str, ...]:
    return tuple((files("wordgrid") / "data" / "english.txt").read_text("ascii").split())
