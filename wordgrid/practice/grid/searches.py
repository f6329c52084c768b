"""Problems that search a board for words."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from typing import Any

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Board, Cell, Grid
from wordgrid.practice.findings import Fault, Finding, OverBudget
from wordgrid.practice.grid import cases, costs, mistakes, naming, walks
from wordgrid.practice.grid.advice import mistake
from wordgrid.practice.grid.problem import GridProblem
from wordgrid.practice.grid.replaying.showing import replay_of
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Model, Trial, Workload
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.jobs import Outcome
from wordgrid.practice.running.runner import Runner
from wordgrid.show import draw, explain
from wordgrid.show.picture import Picture, quoted
from wordgrid.solvers import find_words_trimmed
from wordgrid.watching.shown import shown

FIRST_TILE_ONLY = (
    "Your code finds words of one letter, and no others. Is the next tile ever accepted? "
    "If it is, does its success get back to the caller?"
)
WRAP = "negative-index wrap"


@dataclass(frozen=True, eq=False, kw_only=True)
class Search(GridProblem):
    # A model of a mistake counts the paths that spell each word. This makes that into an answer.
    answer_from: Callable[[Counter[str]], object] = sorted
    diagonals: bool = False
    shortest: int = 1
    takes_board: bool = False  # a wg.Board, rather than LeetCode's lists
    replayed: bool = True  # False where the searching is left to the course's own solver
    trims: bool = False
    solved_in: tuple[str, ...] = ("solvers.py", "instrumented.py", "fast", "boggle/game.py")

    def arguments(self, case: Case) -> list[Any]:
        board, words = super().arguments(case)
        return [Board(board, self.diagonals) if self.takes_board else board, words]

    def call_text(self, called: str, case: Case) -> str:
        return super().call_text(called, case).replace("(Board(", "(wg.Board(", 1)

    def all_mistakes(self) -> list[Mistake]:
        in_any_search = [
            mistake("no unmark", cured_by="no undo"),
            mistake("reuse", cured_by="no mark"),
            mistake("a missing direction", cured_by="no twin"),
            mistake("only the last neighbour counts", cured_by="overwritten result"),
            mistake(WRAP, cured_by="no lower bound"),
        ]
        among_words = [
            mistake("collected twice", cured_by="not cleared"),
            mistake("an overwritten child", cured_by="overwritten entry"),
            mistake("returning at the first word", cured_by="return after a find"),
        ]
        return [*in_any_search, *among_words * self._has_many_words, *super().all_mistakes()]

    def models(self) -> Iterable[tuple[Mistake, Model]]:
        for name, search in mistakes.faulty_searches(self.diagonals, self._has_many_words):
            # Wrapping twice over is an IndexError, if it gets so far.
            named = mistake(name)._replace(may_raise="IndexError" if name == WRAP else "")
            yield named, partial(self._modelled, search, self.shortest)
        for shortest in range(1, self.shortest):
            right = walks.Walk(ways=self._ways)
            yield mistake("short words allowed"), partial(self._modelled, right, shortest)

    def settle(self, runner: Runner, trials: list[Trial], fitting: list[Mistake]) -> Mistake | None:
        if not fitting and (by_the_boards := super().settle(runner, trials, fitting)):
            return by_the_boards
        name = naming.settle(self, runner, trials, {each.name for each in fitting})
        return mistake(name) if name else None

    def short_cut_cases(self) -> list[Case]:
        return [self.case_of(costs.SPENT_AT_ONCE.arguments())] if self.trims else []

    def remark(self, trials: list[Trial]) -> str:
        return FIRST_TILE_ONLY if naming.finds_only_single_letters(self, trials) else ""

    def shows(self, trial: Trial, mistake: str) -> bool:
        case, _, fault = trial
        if mistake != WRAP or not fault or fault.kind != "extra":
            return True
        word = case.get("word", fault.item)  # a wrap onto a tile in use looks like reuse
        return bool(walks.Wraps(ways=self._ways)(case["board"], [word]))

    def replay(self, runner: Runner, case: Case, outcome: Outcome) -> list[Finding]:
        board = Board(case["board"], self.diagonals)
        return replay_of(self, runner, case, board, outcome) if self.replayed else []

    def picture(self, case: Case, fault: Fault, mistake: str) -> Picture | None:
        board, word = Board(case["board"], self.diagonals), case.get("word", fault.item)
        if fault.kind not in ("missing", "extra", "repeat") or word not in _words(case):
            return draw(board)
        if fault.kind == "extra" and mistake == WRAP:
            for aliases in (False, True):
                walk = walks.Wraps(aliases=aliases, ways=self._ways)
                if walk(board.rows, [word]):
                    caption = f"{quoted(word)} is spelled only by stepping off the board."
                    return draw(board, path=walk.routes[word], caption=caption)
        if len(word) < self.shortest:
            return draw(board, caption=f"{quoted(word)} has fewer than {self.shortest} letters.")
        return explain(board, word)

    def overrun(self, runner: Runner, workload: Workload, cost: OverBudget) -> list[Finding]:
        return costs.why_over_budget(self, runner, workload, cost)

    @property
    def _has_many_words(self) -> bool:
        return "words" in self.parameters()

    @property
    def _ways(self) -> list[Cell]:
        return EIGHT_WAYS if self.diagonals else FOUR_WAYS

    def _modelled(self, search: mistakes.FaultySearch, shortest: int, case: Case) -> Any:
        found = search(case["board"], _words(case))
        return self.answer_from(Counter({w: n for w, n in found.items() if len(w) >= shortest}))


class WordSearch(Search):
    """LeetCode 79, which alone has capitals. They come last, and are a matter of their own."""

    def cases_like(self, case: Case) -> list[Case]:
        return self.cases if _has_capitals(case) else cases.single_words()

    def settle(self, runner: Runner, trials: list[Trial], fitting: list[Mistake]) -> Mistake | None:
        if all(_has_capitals(trial.case) for trial in trials if trial.fault):
            return mistake("capitals")
        return super().settle(runner, trials, fitting)

    def shows(self, trial: Trial, mistake: str) -> bool:
        return _has_capitals(trial.case) if mistake == "capitals" else super().shows(trial, mistake)

    def other_costs(self, runner: Runner) -> list[Finding]:
        return costs.of_deep_copies(self, runner)


class SearchForPaths(Search):
    """The answer maps each word to any one path that spells it."""

    def fault(self, case: Case, actual: Any) -> Fault | None:
        if not isinstance(actual, dict):
            remark = "The answer should be a dict from each found word to its path."
            return Fault("none") if actual is None else Fault("shape", remark=remark)
        board = Board(case["board"])
        for word, path in actual.items():
            if word in case["words"] and not _spells(board, path, word):
                remark = f"`{shown(path)}` is not a path that spells {quoted(word)}."
                return Fault("path", path, remark=remark)
        return super().fault(case, list(actual))

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        (walk := walks.Walk())(case["board"], case["words"])
        return {"one right answer": shown(walk.routes), "yours": shown(actual)}

    def picture(self, case: Case, fault: Fault, mistake: str) -> Picture | None:
        if fault.kind == "path":
            with suppress(TypeError, ValueError):
                return draw(case["board"], path=fault.item, caption="Your path.")
        return super().picture(case, fault, mistake)


def is_on(board: Grid, word: str) -> bool:
    """Quicker than the lesson's solver, which matters for the commonest check of all."""
    free = {(r, c): tile for r, row in enumerate(board) for c, tile in enumerate(row)}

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


def words_on(board: Grid, words: Sequence[str]) -> list[str]:
    if len(board) * len(board[0]) > 20:
        return sorted(find_words_trimmed(board, words))
    return sorted(word for word in words if is_on(board, word))


def finding_one_word(name: str, **options: Any) -> Search:
    return Search(is_on, name=name, shared_cases=cases.single_words, answer_from=bool, **options)


def finding_words(name: str, **options: Any) -> Search:
    return Search(words_on, name=name, method="findWords", shared_cases=cases.word_lists, **options)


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
