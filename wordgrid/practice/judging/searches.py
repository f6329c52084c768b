"""Tasks that search a board for words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Board
from wordgrid.practice.judging import cases, mistakes, walks
from wordgrid.practice.judging.task import Case, Fault, Model, Task, shown
from wordgrid.practice.report import Part
from wordgrid.show import draw, explain
from wordgrid.show.picture import quoted


@dataclass(frozen=True)
class SearchTask(Task):
    """Here `right` makes the answer from a Counter of the paths that spell each word."""

    diagonals: bool = False
    shortest: int = 1
    takes_board: bool = False  # a wg.Board, rather than LeetCode's lists
    replayed: bool = True  # False where the searching is left to the course's own solver

    def arguments(self, case: Case) -> list[Any]:
        board, words = super().arguments(case)
        return [Board(board, self.diagonals) if self.takes_board else board, words]

    def call_text(self, case: Case) -> str:
        if self.takes_board:
            return f"{self.called}(wg.{Board(case['board'])!r}, {list(case['words'])})"
        return super().call_text(case)

    def expected(self, case: Case) -> Any:
        return self._answer(self._right_search, self.shortest, case)

    def models(self) -> Iterable[tuple[str, Model]]:
        many_words = "words" in self.parameters()
        for mistake, search in mistakes.faulty_searches(self.diagonals, many_words):
            yield mistake, partial(self._answer, search, self.shortest)
        for shortest in range(1, self.shortest):
            yield "short words allowed", partial(self._answer, self._right_search, shortest)

    def shows(self, case: Case, fault: Fault, mistake: str | None) -> bool:
        if mistake != "negative-index wrap" or fault.kind != "extra":
            return True
        word = case.get("word", fault.item)  # a wrap onto a tile in use looks like reuse
        return bool(walks.Wraps(case["board"], [word], self._ways, "rows columns").solve())

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        board, word = Board(case["board"], self.diagonals), case.get("word", fault.item)
        if fault.kind not in ("missing", "extra", "repeat") or word not in _words(case):
            return draw(board)
        if fault.kind == "extra" and mistake == "negative-index wrap":
            for how in ("rows columns", "rows columns aliases"):
                walk = walks.Wraps(board.rows, [word], self._ways, how)
                if walk.solve():
                    caption = f"{quoted(word)} is spelled only by stepping off the board."
                    return draw(board, path=walk.routes[word], caption=caption)
        if len(word) < self.shortest:
            return draw(board, caption=f"{quoted(word)} has fewer than {self.shortest} letters.")
        return explain(board, word)

    @property
    def _ways(self) -> list[tuple[int, int]]:
        return EIGHT_WAYS if self.diagonals else FOUR_WAYS

    def _right_search(self, rows: Any, words: Sequence[str]) -> Counter[str]:
        return walks.Walk(rows, words, self._ways).solve()

    def _answer(self, search: mistakes.Search, shortest: int, case: Case) -> Any:
        found = search(case["board"], _words(case))
        return self.right(Counter({word: n for word, n in found.items() if len(word) >= shortest}))


class PathsTask(SearchTask):
    """The answer maps each word to any one path that spells it."""

    def fault(self, case: Case, actual: Any) -> Fault | None:
        if not isinstance(actual, dict):
            shape = Fault("shape", "The answer should be a dict from each found word to its path.")
            return super().fault(case, None) if actual is None else shape
        board = Board(case["board"])
        for word, path in actual.items():
            if word in case["words"] and not _spells(board, path, word):
                sentence = f"`{shown(path)}` is not a path that spells {quoted(word)}."
                return Fault("path", sentence, path)
        return super().fault(case, list(actual))

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        walk = walks.Walk(case["board"], case["words"], FOUR_WAYS)
        walk.solve()
        return {"one right answer": shown(walk.routes), "yours": shown(actual)}

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        if fault.kind == "path":
            with suppress(TypeError, ValueError):
                return draw(case["board"], path=fault.item, caption="Your path.")
        return super().picture(case, fault, mistake)


def _words(case: Case) -> Sequence[str]:
    return [case["word"]] if "word" in case else list(case["words"])


def _spells(board: Board, path: Any, word: str) -> bool:
    if not isinstance(path, list | tuple) or not all(isinstance(c, list | tuple) for c in path):
        return False
    cells = list(map(tuple, path))
    return (
        all(cell in board.cells and set(map(type, cell)) == {int} for cell in cells)
        and len(set(cells)) == len(cells)
        and all(after in board.neighbours(before) for before, after in pairwise(cells))
        and "".join(map(board.tile, cells)) == word
    )


def finding_words(name: str, *, takes_board: bool = False) -> SearchTask:
    return SearchTask(name, cases.word_lists, sorted, method="findWords", takes_board=takes_board)
