"""Problem: what a function must do. A subclass supplies whatever is particular to it."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, Self

from wordgrid.practice.judging.comparing import Comparison, Fault, exactly
from wordgrid.practice.judging.objections import function_objection, method_objection
from wordgrid.practice.judging.shrinking import Case, smaller_like
from wordgrid.practice.leetcode import spellings
from wordgrid.practice.report import Part, counter_example, shown
from wordgrid.practice.running.calling import call_function, function_in, plain
from wordgrid.practice.running.jobs import Budget, Job, Outcome, soon_says_yes
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.source import functions_of

Function = Callable[..., object]
Model = Callable[[Case], object]  # gives the answer that code with some mistake would give


class Trial(NamedTuple):
    case: Case
    outcome: Outcome
    fault: Fault | None


def kinds_of_fault(trials: list[Trial]) -> set[str]:
    return {trial.fault.kind for trial in trials if trial.fault}


@dataclass(frozen=True)
class Problem:
    """A function that must return what `right` does."""

    name: str
    cases: Callable[[], list[Case]]
    right: Function
    wrong: Mapping[str, Function | list[Function]] = field(default_factory=dict)  # by mistake
    method: str = ""  # its name in LeetCode's class Solution
    own_name: str = ""  # how the learner would call their attempt
    compare: Comparison = exactly
    advice: Mapping[str, str] = field(default_factory=dict)  # by mistake
    shrinks: bool = True
    may_be_none: bool = True  # otherwise None from `right` means that a case has no answer
    solved_in: tuple[str, ...] = ()  # our own files that an answer should not call on

    # Calling the attempt.

    def parameters(self) -> list[str]:
        return list(self.cases()[0])

    def arguments(self, case: Case) -> list[Any]:
        return [deepcopy(value) for value in case.values()]

    @property
    def method_names(self) -> tuple[str, ...]:
        """What a class may call its method."""
        return *spellings(self.method), self.name

    def job(self, case: Case) -> Job:
        return partial(call_function, self.method_names, self.arguments(case))

    def objection(self, attempt: object) -> str:
        """Why `attempt` cannot even be called, if it cannot."""
        parameters = self.parameters()
        function = function_in(attempt, self.method_names, construct=False)
        if inspect.ismethod(attempt):
            return method_objection(attempt.__self__, attempt.__name__, parameters)
        if function is not attempt and (isinstance(attempt, type) or functions_of(attempt)):
            name = next((n for n in self.method_names if hasattr(attempt, n)), self.method)
            return method_objection(attempt, name or self.name, parameters)
        wanted = f"`{self.name}({', '.join(parameters)})`"
        if self.method:
            wanted += f", or a class with a method `{self.method}`"
        return function_objection(attempt, function, wanted, parameters)

    # Comparing.

    def expected(self, case: Case) -> Any:
        return _answer_of(self.right, case)

    def fault(self, case: Case, actual: Any) -> Fault | None:
        return self.compare(self.expected(case), actual)

    def trial(self, case: Case, outcome: Outcome) -> Trial:
        fault = Fault(outcome.error) if outcome.error else self.fault(case, outcome.value.value)
        return Trial(case, outcome, fault)

    def trials(
        self, runner: Runner, cases: list[Case], budget: Budget, *, fresh: bool = True
    ) -> Iterator[Trial]:
        return map(self.trial, cases, runner.run_each(map(self.job, cases), budget, fresh=fresh))

    # Shrinking.

    def smaller(self, case: Case) -> Iterator[Case]:
        """Only fair cases: `right` may raise on others, never end, or say None for no answer."""

        def is_fair(less: Case) -> bool:
            answer = self.expected(less)
            return (answer is not None or self.may_be_none) and not self.fault(less, answer)

        candidates = smaller_like(self.cases(), case) if self.shrinks else []
        return (less for less in candidates if soon_says_yes(partial(is_fair, less)))

    def size(self, case: Case) -> Any:
        return len(shown(case, length=10_000))

    def shows(self, trial: Trial, mistake: str | None) -> bool:
        """Is `mistake` plain to see in this failure?"""
        return True

    # Diagnosing.

    def models(self) -> Iterable[tuple[str, Model]]:
        for mistake, functions in self.wrong.items():
            for function in functions if isinstance(functions, list) else [functions]:
                yield mistake, partial(_answer_of, function)

    def diagnose(self, runner: Runner, trials: list[Trial]) -> str | None:
        """The one mistake whose model gives the attempt's answer in every trial."""
        telling_first = sorted(trials, key=lambda trial: not trial.fault)
        fitting = {name for name, model in self.models() if self.fits(model, telling_first)}
        return min(fitting) if len(fitting) == 1 else None

    def fits(self, model: Model, trials: list[Trial]) -> bool:
        return all(
            not outcome.error and not self.compare(model(case), outcome.value.value)
            for case, outcome, _ in trials
        )

    def cases_like(self, case: Case) -> list[Case]:
        """The cases that can be evidence about a fault first seen on `case`."""
        return self.cases()

    def short_cut_cases(self) -> list[Case]:
        """Cases that are quick only for code with the short cut that the exercise asks for."""
        return []

    def mistake_mended_by(self, kind: str) -> str | None:
        """The name of the mistake, if it is enough to know that this kind of edit cures it."""
        return None

    def remark(self, trials: list[Trial]) -> str:
        """Something worth saying about a fault that has no name."""
        return ""

    def advice_on(self, error: str) -> str:
        """What an exception's message is likely to mean in this problem."""
        return ""

    # Showing.

    def named_for(self, attempt: Any) -> Self:
        """A call in a report must run the learner's code if it is pasted into a cell."""
        if inspect.ismethod(attempt):
            return replace(self, own_name=f"{type(attempt.__self__).__name__}().{attempt.__name__}")
        if inspect.isroutine(attempt):
            name = getattr(attempt, "__name__", "")
            return replace(self, own_name=name) if name.isidentifier() else self  # not a lambda
        owner = attempt if isinstance(attempt, type) else type(attempt)
        methods = [name for name in self.method_names if hasattr(owner, name)]
        if methods:
            return replace(self, own_name=f"{owner.__name__}().{methods[0]}")
        return replace(self, own_name=owner.__name__) if owner is attempt else self

    @property
    def called(self) -> str:
        return self.own_name or self.name

    def call_text(self, case: Case) -> str:
        # An object with no repr of its own, such as a tree's node, is shown by its attributes.
        given = (plain(a) if " object>" in shown(a) else a for a in self.arguments(case))
        return f"{self.called}({', '.join(shown(each, 2000) for each in given)})"

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        return {"expected": shown(self.expected(case)), "yours": shown(actual)}

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        return ""

    def replay(self, runner: Runner, case: Case, outcome: Outcome, heading: str) -> list[Part]:
        return []

    def example(self, case: Case) -> tuple[Any, list[str] | None]:
        return counter_example(case)

    def notes(self, attempt: object, trials: list[Trial]) -> list[Part]:
        """Remarks on an attempt whose answers are all right."""
        return []


def _answer_of(function: Function, case: Case) -> Any:
    return plain(function(*map(deepcopy, case.values())))
