"""GridProblem: what all our problems about boards, words and tries have in common."""

import inspect
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from wordgrid.practice.grid import advice, cases
from wordgrid.practice.judging.comparing import Comparison, Fault, in_any_order
from wordgrid.practice.judging.diagnosis import cured_by
from wordgrid.practice.judging.problem import Model, Problem, Trial, kinds_of_fault
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.report import Part, shown
from wordgrid.practice.running.experiments import with_instances_unshared
from wordgrid.practice.running.runner import Runner
from wordgrid.show import draw

ENOUGH_FAILURES = 10  # fewer, and it may be luck that none is on a square board
CHANGED_BOARD = (
    "Note: your code leaves the board changed. That is allowed here, "
    "but whoever called it may want to use the board again."
)

FALSY = (
    "Note: your code says no with `{}`. LeetCode takes that for `False`, but `False` is clearer."
)
MISSPELT = "Note: LeetCode will not call your method until its name is exactly `{}`."
MENDED_BY = {  # the kinds of edit whose success is evidence enough of a mistake
    "no return": "no return value",
    "shared rows": "one row shared by all",
}


def as_on_leetcode(expected: Any, actual: Any) -> Fault | None:
    """A list may come in any order, and anything falsy will do for False."""
    return None if expected is False and not actual else in_any_order(expected, actual)


@dataclass(frozen=True)
class GridProblem(Problem):
    """Its cases are made of tuples, and the attempt is given lists, as on LeetCode."""

    compare: Comparison = as_on_leetcode
    advice: Mapping[str, str] = field(default_factory=lambda: advice.FOR_MISTAKES)

    def arguments(self, case: Case) -> list[Any]:
        return [_as_lists(value) for value in case.values()]

    def smaller(self, case: Case) -> Iterator[Case]:
        return cases.smaller(case) if self.shrinks else iter([])

    def size(self, case: Case) -> Any:
        return cases.size(case)

    def diagnose(self, runner: Runner, trials: list[Trial]) -> str | None:
        if kinds_of_fault(trials) == {"repeat"}:
            return "collected twice"
        if cured_by(with_instances_unshared, self, runner, trials):
            return "state shared between nodes"
        if not any(trial.outcome.value and trial.outcome.value.value for trial in trials):
            return None  # code that never finds anything could be wrong in any way at all
        telling_first = sorted(trials, key=lambda trial: not trial.fault)
        # Wrapping twice over is an IndexError, if it gets so far.
        in_range = [trial for trial in telling_first if trial.outcome.error != "IndexError"]
        fitting: set[str] = set()
        for mistake, model in self.models():
            evidence = in_range if mistake == "negative-index wrap" else telling_first
            if mistake not in fitting and self.fits(model, evidence):
                fitting.add(mistake)
        if not fitting and _only_oblongs_fail(trials):
            return "rows and columns confused"
        return self.settle(runner, trials, fitting)

    def settle(self, runner: Runner, trials: list[Trial], fitting: set[str]) -> str | None:
        """The name to give, where the models of these mistakes fit every answer."""
        return min(fitting) if len(fitting) == 1 else None

    def fits(self, model: Model, trials: list[Trial]) -> bool:
        telling = any(t.fault and t.fault.kind in ("missing", "extra", "none") for t in trials)
        return telling and all(
            not outcome.error and _gist(outcome.value.value) == _gist(model(case))
            for case, outcome, _ in trials
        )

    def mistake_mended_by(self, kind: str) -> str | None:
        return MENDED_BY.get(kind)

    def advice_on(self, error: str) -> str:
        return next((t for words, t in advice.FOR_ERRORS.items() if re.search(words, error)), "")

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        """A list made from a set has no fixed order, and a report must be the same each time."""
        return super().comparison(
            case, sorted(actual, key=shown) if type(actual) is list else actual
        )

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        return draw(case["board"]) if "board" in case else ""

    def notes(self, attempt: object, trials: list[Trial]) -> list[Part]:
        changed = any("board" in t.case and t.outcome.value.changed_input for t in trials)
        answers = [answer for trial in trials for answer in _each(trial.outcome.value.value)]
        says_no = any(
            each is False for trial in trials[:40] for each in _each(self.expected(trial.case))
        )
        falsy = [shown(answer) for answer in answers if says_no and not answer and answer != 0]
        misspelt = [] if inspect.isroutine(attempt) else self.leetcode_methods()
        return [
            CHANGED_BOARD if changed else "",
            FALSY.format(falsy[0]) if falsy else "",
            *(MISSPELT.format(name) for name in misspelt if not hasattr(attempt, name)),
        ]

    def leetcode_methods(self) -> list[str]:
        return [self.method] if self.method else []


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
