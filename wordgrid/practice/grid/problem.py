"""GridProblem: what all our problems about boards, words and tries have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from wordgrid.practice.findings import FalsyAnswer, Fault, Finding, Notice
from wordgrid.practice.grid import advice, cases
from wordgrid.practice.grid.advice import mistake
from wordgrid.practice.judging.comparing import Comparison, as_on_leetcode
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Problem, Trial, kinds_of_fault, spread
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.calling import Call, changes_its_first_argument
from wordgrid.practice.running.runner import Runner
from wordgrid.show import draw
from wordgrid.show.picture import Picture
from wordgrid.watching.shown import shown

COLLECTED_TWICE = mistake("collected twice")
ENOUGH_FAILURES = 10  # fewer, and it may be luck that none is on a square board


@dataclass(frozen=True, eq=False, kw_only=True)
class GridProblem(Problem):
    """Its cases are made of tuples, and the attempt is given lists, as on LeetCode."""

    compare: Comparison = as_on_leetcode
    repeats: Mistake | None = COLLECTED_TWICE
    for_errors: Mapping[str, str] = field(default_factory=lambda: advice.FOR_ERRORS)

    def all_mistakes(self) -> list[Mistake]:
        return [
            mistake("one row shared by all", cured_by="shared rows"),
            mistake("state shared between nodes", cured_by="shared by instances"),
            *super().all_mistakes(),
        ]

    def arguments(self, case: Case) -> list[Any]:
        return [_as_lists(value) for value in case.values()]

    def right_answer(self, case: Case) -> Any:
        return self.right(*case.values())  # tuples need no copying

    def size(self, case: Case) -> Any:
        return cases.size(case)

    def agrees(self, modelled: Any, actual: Any) -> bool:
        return _gist(modelled) == _gist(actual)

    def settle(self, runner: Runner, trials: list[Trial], fitting: list[Mistake]) -> Mistake | None:
        if not fitting and _only_oblongs_fail(trials):
            return mistake("rows and columns confused")
        return super().settle(runner, trials, fitting)

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        """A list made from a set has no fixed order, and a report must be the same each time."""
        in_order = sorted(actual, key=shown) if type(actual) is list else actual
        return super().comparison(case, in_order)

    def picture(self, case: Case, fault: Fault, mistake: str) -> Picture | None:
        return draw(case["board"]) if "board" in case else None

    def notes(self, runner: Runner, trials: list[Trial]) -> list[Finding]:
        notes: list[Finding] = []
        if "board" in self.cases[0]:
            some = spread(self.cases[: len(self.cases) // 2], 12)
            calls = [Call(self.method_names, self.arguments(case)) for case in some]
            if runner.run(partial(changes_its_first_argument, calls), fresh=False).value:
                notes.append(Notice.CHANGES_ITS_INPUT)
        for case, outcome, _ in trials:
            for right, theirs in zip(
                _each(self.expected(case)), _each(outcome.value), strict=False
            ):
                if right is False and theirs != 0:
                    return [*notes, FalsyAnswer(shown(theirs))]
        return notes


def _as_lists(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    return [list(item) if isinstance(item, tuple) else item for item in value]


def _each(answer: Any) -> tuple[Any, ...]:
    """A class gives one answer for each question in a run of calls."""
    return answer if isinstance(answer, tuple) else (answer,)


def _gist(answer: Any) -> object:
    """An answer without its order, its repeats or its way of saying no."""
    return [
        set(map(repr, each)) if each and isinstance(each, list | set | dict) else each or False
        for each in _each(answer)
    ]


def _only_oblongs_fail(trials: list[Trial]) -> bool:
    boards = [trial.case["board"] for trial in trials if trial.fault and "board" in trial.case]
    return (
        len(boards) >= ENOUGH_FAILURES
        and all(len(rows) != len(rows[0]) for rows in boards)
        and kinds_of_fault(trials) <= {"IndexError", "missing", "extra"}
    )
