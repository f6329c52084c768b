"""Judging an exercise whose answer is a value: a number, a path, an order or a list of words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from numbers import Real
from typing import Any

from wordgrid.board import Board, Cell
from wordgrid.practice.findings import Example, Finding, Verdict, failed, passed
from wordgrid.practice.grid import cases
from wordgrid.samples import TREASURE_GRID
from wordgrid.show import draw, explain
from wordgrid.show.picture import quoted
from wordgrid.solvers import exists
from wordgrid.trie import Trie
from wordgrid.watching.shown import shown


@dataclass(frozen=True)
class Number:
    right: int
    slips: Mapping[int, str]  # what a likely wrong answer has probably counted
    advice: str
    reward: Callable[[], Finding]

    def __call__(self, answer: object) -> Verdict:
        if not isinstance(answer, Real) or isinstance(answer, bool):
            return failed(f"The answer should be a whole number, not `{shown(answer)}`.")
        if answer == self.right:
            return passed(self.reward())
        slip = next((text for number, text in self.slips.items() if number == answer), self.advice)
        return failed(f"It is not {shown(answer)}. {slip}")


@dataclass(frozen=True)
class PathOf:
    word: str

    def __call__(self, path: Any) -> Verdict:
        board = TREASURE_GRID
        if not isinstance(path, list | tuple) or not path:
            return failed("A path is a list of (row, column) pairs, such as `[(0, 0), (0, 1)]`.")
        try:
            picture = draw(board, path=path)
        except (TypeError, ValueError) as error:
            return failed(f"That cannot be drawn: {error}. Rows and columns count from 0.")
        cells = [(row, column) for row, column in path]
        spelled = "".join(map(board.tile, cells))
        if min(map(min, cells)) < 0:
            advice = "Count rows from the top and columns from the left, starting at 0."
        elif spelled != self.word:
            advice = f"Your path spells {quoted(spelled)}, not {quoted(self.word)}."
            if "".join(board.tile((column, row)) for row, column in cells) == self.word:
                advice += " Which comes first in a pair, the row or the column?"
        elif any(after not in board.neighbours(before) for before, after in pairwise(cells)):
            advice = "The letters are right, but each step must go one tile up, down or sideways."
        else:
            return passed(picture)
        return failed(advice, Example({"board": board.rows, "word": self.word}, picture=picture))


@dataclass(frozen=True)
class WordsFitting:
    words: tuple[str, ...]
    pattern: str

    def __call__(self, answer: Any) -> Verdict:
        if not isinstance(answer, list | tuple | set) or not all(type(w) is str for w in answer):
            return failed(f"The answer should be a list of strings, not `{shown(answer)}`.")
        for word in sorted(answer):
            if word not in self.words:
                return failed(f"{quoted(word)} is not in the registry.")
            if len(word) != len(self.pattern):
                return failed(f"{quoted(word)} does not fit: a dot stands for exactly one letter.")
            if not self._fits(word):
                return failed(f"{quoted(word)} does not fit: only the dot may be any letter.")
        if set(answer) != set(filter(self._fits, self.words)):
            return failed("Something is missing. At a dot, try every child of the node.")
        return passed(draw(Trie(self.words), highlight=self.pattern))

    def _fits(self, word: str) -> bool:
        return Trie([word]).matches(self.pattern)


# For each pair of lines that can be the wrong way round, what then goes wrong.
ORDER_SLIPS = [
    ("AD", "A removes a mark that has not been made yet."),
    ("DE", "D marks the cell before E asks whether it is in use, so the cell blocks itself."),
    ("BE", "B goes on to the neighbours before anything has tested this tile."),
    ("CE", "C says yes to the last letter before anything has tested this tile."),
    ("BC", "B goes on even when no letters are left to look for."),
    ("BD", "B tries the neighbours while this cell is unmarked, so a path can come back to it."),
    ("AB", "The mark is gone again before B tries the neighbours, so a path can come back."),
]


def order_of_lines(answer: object) -> Verdict:
    letters = "".join(map(str, answer)) if isinstance(answer, str | list | tuple) else ""
    order = "".join(filter(str.isalnum, letters)).upper()
    if sorted(order) != list("ABCDE"):
        return failed('Give each of the letters A to E once, in a string such as `"ABCDE"`.')
    for case in cases.single_words():
        board, word = Board(case["board"]), case["word"]
        try:
            result = repr(_run_lines(order, board, word))
        except (KeyError, IndexError, RecursionError) as error:
            result = type(error).__name__
        if result != repr(expected := exists(board, word)):
            slip = next(text for (a, b), text in ORDER_SLIPS if order.index(a) < order.index(b))  # type: ignore[str-unpack]
            answers = {"word": repr(word), "expected": repr(expected), "yours": result}
            return failed(slip, Example(case, answers=answers, picture=explain(board, word)))
    if order.index("D") < order.index("C"):
        return failed(
            "Nearly: this order gives the right answers. But when C returns, its tile is still "
            "marked, and a later search with the same `used` would find it blocked."
        )
    return passed("No `return` comes between the mark and the unmark, so no mark is left behind.")


def _run_lines(order: str, board: Board, word: str) -> bool:
    used: set[Cell] = set()

    def explore(cell: Cell, rest: str) -> bool:
        for line in order:
            if line == "A":
                used.remove(cell)
            elif line == "B":
                found = any(explore(n, rest[1:]) for n in board.neighbours(cell))
            elif line == "C" and len(rest) == 1:
                return True
            elif line == "D":
                used.add(cell)
            elif line == "E" and (cell in used or board.tile(cell) != rest[0]):
                return False
        return found

    return any(explore(cell, word) for cell in board.cells)
