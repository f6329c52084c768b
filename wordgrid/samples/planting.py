"""Dealing a board of random letters, with some words hidden among them."""

import random
from collections import Counter
from collections.abc import Collection, Iterator
from string import ascii_lowercase

from wordgrid.board import Board, Cell
from wordgrid.samples.screening import spells_through

# How often each letter, a to z, turns up in a thousand letters of English text.
LETTER_WEIGHTS = [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24,
                  67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1]  # fmt: skip
LAYOUT_TRIES = 200
STEPS_FOR_EACH_WORD = 2000
MOST_STARTS = 1000  # tried for one word, so that a huge board costs no more than a large one
MOST_WORK = 600_000  # tiles weighed up before no more layouts are begun: under a second


def deal(
    words: list[str], height: int, width: int, seed: int, diagonals: bool, blocked: Collection[str]
) -> Board:
    """Hide `words` among random letters, so that no row or column spells a `blocked` word."""
    rng, blank = random.Random(seed), Board(["." * width] * height, diagonals)
    chance = rng.choices(ascii_lowercase, LETTER_WEIGHTS, k=height * width)
    laid = _Layout(blank, random.Random(seed), ()).of(words)  # the quick way is usually clean
    if any(spells_through(cell, laid, blocked) for cell in laid):
        laid = _Layout(blank, rng, blocked).of(words)
    letters = dict(zip(blank.cells, chance, strict=True)) | laid
    for cell in blank.cells:
        while cell not in laid and spells_through(cell, letters, blocked):
            [letters[cell]] = rng.choices(ascii_lowercase, LETTER_WEIGHTS)
    return Board([[letters[r, c] for c in range(width)] for r in range(height)], diagonals)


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
                if not spells_through(cell, laid, self.blocked):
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
