"""Problems that search a board for words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, pairwise
from typing import Any

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Board, Cell, Grid
from wordgrid.practice.grid import cases, mistakes, walks
from wordgrid.practice.grid.diagnosis import finds_only_single_letters, settle
from wordgrid.practice.grid.problem import GridProblem
from wordgrid.practice.judging.comparing import Fault
from wordgrid.practice.judging.problem import Model, Trial
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.replaying.showing import replay_of
from wordgrid.practice.report import Part, shown
from wordgrid.practice.running.jobs import Outcome
from wordgrid.practice.running.runner import Runner
from wordgrid.show import draw, explain
from wordgrid.show.picture import quoted
from wordgrid.solvers import find_words_trimmed

FIRST_TILE_ONLY = (
    "Your code finds words of one letter, and no others. Is the next tile ever accepted? "
    "If it is, does its success get back to the caller?"
)


@dataclass(frozen=True)
class Search(GridProblem):
    """Here `right` makes the answer from a Counter of the paths that spell each word."""

    diagonals: bool = False
    shortest: int = 1
    takes_board: bool = False  # a wg.Board, rather than LeetCode's lists
    replayed: bool = True  # False where the searching is left to the course's own solver
    trims: bool = False
    solved_in: tuple[str, ...] = ("solvers.py", "instrumented.py", "fast", "boggle/game.py")

    def arguments(self, case: Case) -> list[Any]:
        board, words = super().arguments(case)
        return [Board(board, self.diagonals) if self.takes_board else board, words]

    def call_text(self, case: Case) -> str:
        return super().call_text(case).replace("(Board(", "(wg.Board(", 1)

    def expected(self, case: Case) -> Any:
        if self.trims:  # its large cases have too many paths to count
            return sorted(find_words_trimmed(case["board"], case["words"]))
        return self._answer(self._right_search, self.shortest, case)

    def models(self) -> Iterable[tuple[str, Model]]:
        many_words = "words" in self.parameters()
        for mistake, search in mistakes.faulty_searches(self.diagonals, many_words):
            yield mistake, partial(self._answer, search, self.shortest)
        for shortest in range(1, self.shortest):
            yield "short words allowed", partial(self._answer, self._right_search, shortest)

    def settle(self, runner: Runner, trials: list[Trial], fitting: set[str]) -> str | None:
        return settle(self, runner, trials, fitting)

    def short_cut_cases(self) -> list[Case]:
        return [cases.SPENT_AT_ONCE] if self.trims else []

    def mistake_mended_by(self, kind: str) -> str | None:
        many_words = "words" in self.parameters()
        return {
            "no undo": "no unmark",
            "no twin": "a missing direction",
            "overwritten result": "only the last neighbour counts",
            "overwritten entry": "an overwritten child" if many_words else None,
            "return after a find": "returning at the first word" if many_words else None,
        }.get(kind) or super().mistake_mended_by(kind)

    def remark(self, trials: list[Trial]) -> str:
        return FIRST_TILE_ONLY if finds_only_single_letters(self, trials) else ""

    def shows(self, trial: Trial, mistake: str | None) -> bool:
        case, _, fault = trial
        if mistake != "negative-index wrap" or not fault or fault.kind != "extra":
            return True
        word = case.get("word", fault.item)  # a wrap onto a tile in use looks like reuse
        return bool(walks.Wraps(ways=self._ways)(case["board"], [word]))

    def replay(self, runner: Runner, case: Case, outcome: Outcome, heading: str) -> list[Part]:
        board = Board(case["board"], self.diagonals)
        return replay_of(self, runner, case, board, outcome, heading) if self.replayed else []

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        board, word = Board(case["board"], self.diagonals), case.get("word", fault.item)
        if fault.kind not in ("missing", "extra", "repeat") or word not in _words(case):
            return draw(board)
        if fault.kind == "extra" and mistake == "negative-index wrap":
            for aliases in (False, True):
                walk = walks.Wraps(aliases=aliases, ways=self._ways)
                if walk(board.rows, [word]):
                    caption = f"{quoted(word)} is spelled only by stepping off the board."
                    return draw(board, path=walk.routes[word], caption=caption)
        if len(word) < self.shortest:
            return draw(board, caption=f"{quoted(word)} has fewer than {self.shortest} letters.")
        return explain(board, word)

    @property
    def _ways(self) -> list[tuple[int, int]]:
        return EIGHT_WAYS if self.diagonals else FOUR_WAYS

    def _right_search(self, rows: Any, words: Sequence[str]) -> Counter[str]:
        return _paths_to_each(rows, tuple(words), tuple(self._ways))

    def _answer(self, search: mistakes.Search, shortest: int, case: Case) -> Any:
        found = search(case["board"], _words(case))
        return self.right(Counter({word: n for word, n in found.items() if len(word) >= shortest}))


class WordSearch(Search):
    """LeetCode 79, which alone has capitals. They come last, and are a matter of their own."""

    def expected(self, case: Case) -> Any:
        return _is_on(case["board"], case["word"])

    def cases_like(self, case: Case) -> list[Case]:
        return self.cases() if _has_capitals(case) else cases.single_words()

    def diagnose(self, runner: Runner, trials: list[Trial]) -> str | None:
        if all(_has_capitals(trial.case) for trial in trials if trial.fault):
            return "capitals"
        return super().diagnose(runner, trials)

    def shows(self, trial: Trial, mistake: str | None) -> bool:
        return _has_capitals(trial.case) if mistake == "capitals" else super().shows(trial, mistake)


class SearchForPaths(Search):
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
        (walk := walks.Walk())(case["board"], case["words"])
        return {"one right answer": shown(walk.routes), "yours": shown(actual)}

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        if fault.kind == "path":
            with suppress(TypeError, ValueError):
                return draw(case["board"], path=fault.item, caption="Your path.")
        return super().picture(case, fault, mistake)


@lru_cache(maxsize=4096)
def _paths_to_each(rows: Grid, words: Sequence[str], ways: Any) -> Counter[str]:
    return walks.Walk(ways=ways)(rows, words)


@lru_cache(maxsize=4096)
def _is_on(rows: Grid, word: str) -> bool:
    """Far quicker than counting every path, which matters for the commonest check of all."""
    free = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}

    def spells(cells: Iterable[Cell], rest: str) -> bool:
        for r, c in cells:
            if free.get((r, c)) == rest[0]:
                del free[r, c]
                around = (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)
                if len(rest) == 1 or spells(around, rest[1:]):
                    return True
                free[r, c] = rest[0]
        return False

    return spells(list(free), word)


def _has_capitals(case: Case) -> bool:
    return not "".join(chain(case["word"], *case["board"])).islower()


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


def finding_words(name: str, **options: Any) -> Search:
    return Search(name, cases.word_lists, sorted, method="findWords", **options)
