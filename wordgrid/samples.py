"""Boards and words to try things on. The same seed always gives the same sample."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

from wordgrid.board import Board, Cell
from wordgrid.inputs import distinct_words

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

# How often each letter, a to z, turns up in a thousand letters of English text.
LETTER_WEIGHTS = [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24,
                  67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1]  # fmt: skip
LONGEST_SAMPLE_WORD = 10  # LeetCode 212's limit
LAYOUT_TRIES = 200
STEPS_FOR_EACH_WORD = 2000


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


def plant_words(
    words: Iterable[str],
    height: int,
    width: int | None = None,
    *,
    seed: int = 0,
    diagonals: bool = False,
) -> Board:
    """A random board with every one of `words` hidden on it. Words may share tiles."""
    board = random_board(height, width, seed=seed, diagonals=diagonals)
    longest_first = sorted(distinct_words(words), key=len, reverse=True)
    size = f"{board.height}x{board.width} board"
    needed: Counter[str] = Counter()
    for word in longest_first:
        needed |= Counter(word)
    if needed.total() > len(board.cells):
        raise ValueError(
            f"the words do not fit a {size}: they need at least {needed.total()} tiles"
        )
    rng = random.Random(seed)
    for _ in range(LAYOUT_TRIES):
        laid: dict[Cell, str] = {}
        if all(_lay(word, board, laid, rng) for word in longest_first):
            rows = [list(row) for row in board.rows]
            for (row, column), letter in laid.items():
                rows[row][column] = letter
            return Board(rows, diagonals)
    raise ValueError(
        f"the words do not fit a {size} in any layout tried: use a larger board or fewer words"
    )


def _lay(word: str, board: Board, laid: dict[Cell, str], rng: random.Random) -> bool:
    """Add `word` to `laid` by backtracking over free tiles and tiles that already fit."""

    def choices(cells: Iterable[Cell], letter: str) -> Iterator[Cell]:
        fitting = [cell for cell in cells if laid.get(cell, letter) == letter and cell not in path]
        return iter(sorted(fitting, key=lambda cell: (cell not in laid, rng.random())))

    path: list[Cell] = []
    untried = [choices(board.cells, word[0])]
    for _ in range(len(word) + STEPS_FOR_EACH_WORD):
        if (cell := next(untried[-1], None)) is not None:
            path.append(cell)
            if len(path) == len(word):
                laid.update(zip(path, word, strict=True))
                return True
            untried.append(choices(board.neighbours(cell), word[len(path)]))
        elif path:
            path.pop()
            untried.pop()
        else:
            break
    return False


@cache
def _english() -> tuple[str, ...]:
    return tuple((files("wordgrid") / "data" / "english.txt").read_text("ascii").split())
