"""Boards and words to try things on. The same seed always gives the same sample.

No row or column of a board from here spells an obscenity by chance.
"""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

from wordgrid.board import Board, Cell
from wordgrid.inputs import as_whole, distinct_words
from wordgrid.screening import blocked_words, cells_spelling, spells_through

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
MOST_STARTS = 1000  # tried for one word, so that a huge board costs no more than a large one
MOST_WORK = 600_000  # tiles weighed up before no more layouts are begun: under a second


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


def deal(
    words: list[str], height: int, width: int, seed: int, diagonals: bool, blocked: Collection[str]
) -> Board:
    """Hide `words` among random letters, so that no row or column spells a `blocked` word."""
    rng = random.Random(seed)
    rows = [rng.choices(ascii_lowercase, LETTER_WEIGHTS, k=width) for _ in range(height)]
    board = Board(rows, diagonals)
    laid = _Layout(board, random.Random(seed), ()).of(words)  # the quick way is usually clean
    if any(spells_through(cell, laid, blocked) for cell in laid):
        laid = _Layout(board, rng, blocked).of(words)
    letters = {cell: board.tile(cell) for cell in board.cells} | laid

    def dealt() -> Board:
        return Board([[letters[r, c] for c in range(width)] for r in range(height)], diagonals)

    for cell in cells_spelling(blocked, dealt()):
        while cell not in laid and spells_through(cell, letters, blocked):
            [letters[cell]] = rng.choices(ascii_lowercase, LETTER_WEIGHTS)
    return dealt()


class _Layout:
    """A search for tiles on which to lay some words."""

    def __init__(self, board: Board, rng: random.Random, blocked: Collection[str]) -> None:
        self.board, self.rng, self.blocked = board, rng, blocked
        self.work = 0

    def of(self, words: list[str]) -> dict[Cell, str]:
        refusal = f"the words do not fit a {self.board.height}x{self.board.width} board"
        needed: Counter[str] = Counter()
        for word in words:
            needed |= Counter(word)
        if needed.total() > len(self.board.cells):
            raise ValueError(f"{refusal}: they need at least {needed.total()} tiles")
        longest_first = sorted(words, key=len, reverse=True)
        for _ in range(LAYOUT_TRIES):
            laid: dict[Cell, str] = {}
            if all(self._lay(word, laid) for word in longest_first):
                return laid
            if self.work > MOST_WORK:
                break
        raise ValueError(f"{refusal} in any layout tried: use a larger board or fewer words")

    def _lay(self, word: str, laid: dict[Cell, str]) -> bool:
        """Add `word` to `laid` by backtracking over free tiles and tiles that already fit."""

        def choices(cells: Collection[Cell], letter: str) -> Iterator[Cell]:
            """Each cell holds the letter for as long as it is the one being tried."""
            self.work += len(cells)
            fitting = [c for c in cells if laid.get(c, letter) == letter and c not in path]
            for cell in sorted(fitting, key=lambda cell: (cell not in laid, self.rng.random())):
                if cell in laid:
                    yield cell
                    continue
                laid[cell] = letter
                self.work += 10 if self.blocked else 3  # as dear as weighing up that many tiles
                if not (self.blocked and spells_through(cell, laid, self.blocked)):
                    yield cell
                del laid[cell]

        path: list[Cell] = []
        cells = self.board.cells
        starts = cells if len(cells) <= MOST_STARTS else self.rng.sample(cells, MOST_STARTS)
        untried = [choices(starts, word[0])]
        for _ in range(len(word) + STEPS_FOR_EACH_WORD):
            if (cell := next(untried[-1], None)) is not None:
                path.append(cell)
                if len(path) == len(word):
                    return True
                untried.append(choices(self.board.neighbours(cell), word[len(path)]))
            elif path:
                path.pop()
                untried.pop()
            else:
                break
        return False


@cache
def _english() -> tuple[str, ...]:
    return tuple((files("wordgrid") / "data" / "english.txt").read_text("ascii").split())
