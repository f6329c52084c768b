"""Problem: what a function must do. A subclass supplies whatever is particular to it."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.leetcode import spellings
from wordgrid.practice.attempts.packing import unannotated
from wordgrid.practice.findings import Fault, Finding, OverBudget
from wordgrid.practice.judging.comparing import Comparison, exactly
from wordgrid.practice.judging.generating import Generator, generated
from wordgrid.practice.judging.mistakes import IN_ANY_EXERCISE, Mistake
from wordgrid.practice.judging.objections import function_objection, method_objection
from wordgrid.practice.judging.shrinking import Case, Shrinker
from wordgrid.practice.running.calling import SIMPLE, Call, plain
from wordgrid.practice.running.jobs import Budget, Job, Outcome
from wordgrid.practice.running.runner import Runner
from wordgrid.watching.shown import shown

if TYPE_CHECKING:
    from wordgrid.show.picture import Picture

Function = Callable[..., object]
Model = Callable[[Case], object]  # gives the answer that code with some mistake would give


class ModelAnswer(Protocol):
    """As an Exercise has it."""

    @property
    def answer(self) -> Function | str: ...

    @property
    def judge(self) -> object: ...

    @property
    def source(self) -> str: ...


class Trial(NamedTuple):
    case: Case
    outcome: Outcome
    fault: Fault | None


class Workload(NamedTuple):
    """A large case, for code that is right on the small ones."""

    what: str
    arguments: Callable[[], tuple[Any, ...]]
    advice: str = ""  # for code that overruns
    lines: int | None = None  # of Python that it may take; otherwise only its time is limited
    is_required: bool = False  # otherwise an overrun passes, and is told that it would time out


@dataclass(frozen=True, eq=False)
class Problem:
    """A function that must return what `right` does."""

    right: Function
    _: KW_ONLY
    name: str = ""  # of the function in the task, if `right` has another
    method: str = ""  # its name in LeetCode's class Solution
    compare: Comparison = exactly

    generate: Generator | None = None
    count: int = 200  # of generated cases, before repeats are dropped
    largest: int = 10  # size that `generate` is asked for
    examples: Sequence[tuple[Any, ...]] = ()  # only what the generator would miss
    shared_cases: Callable[[], list[Case]] | None = None  # in place of all those
    added_cases: Sequence[Case] = ()  # a teacher's, tried after ours
    workloads: Sequence[Workload] = ()
    shrinks: bool = True

    mistakes: Sequence[Mistake] = ()
    repeats: Mistake | None = None  # for code whose only fault is to give some items twice
    for_errors: Mapping[str, str] = field(default_factory=dict)  # by words in the message

    standalone: bool = False  # an answer should paste into LeetCode, so may not use wordgrid
    solved_in: tuple[str, ...] = ()  # our own files that an answer should not call on

    # Its cases.

    @cached_property
    def cases(self) -> list[Case]:
        if self.shared_cases:
            return [*self.shared_cases(), *self.added_cases]
        made = generated(self.generate, self.count, self.largest) if self.generate else ()
        return [*map(self.case_of, [*self.examples, *made]), *self.added_cases]

    def case_of(self, arguments: tuple[Any, ...]) -> Case:
        unnamed = (f"argument_{place + 1}" for place in range(len(self._names), len(arguments)))
        return dict(zip([*self._names, *unnamed], arguments, strict=False))

    @cached_property
    def _names(self) -> list[str]:
        if self.shared_cases:
            return list(self.cases[0])
        if not inspect.isfunction(function := inspect.unwrap(self.right)):
            return []
        return list(inspect.signature(unannotated(function)).parameters)

    # Calling the attempt.

    @property
    def function_name(self) -> str:
        return self.name or self.right.__name__

    @cached_property
    def method_names(self) -> tuple[str, ...]:
        """What a class may call its method."""
        return *filter(None, spellings(self.method)), self.function_name

    def leetcode_methods(self) -> list[str]:
        return [self.method] if self.method else []

    def parameters(self) -> list[str]:
        return list(self.cases[0])

    def arguments(self, case: Case) -> list[Any]:
        return list(map(_copied, case.values()))

    def job(self, case: Case) -> Job:
        return Call(self.method_names, self.arguments(case))

    def objections(self, attempt: Attempt) -> list[Finding]:
        """Why `attempt` cannot even be called."""
        parameters = self.parameters()
        objection: Finding | None
        if method := self._method_in(attempt):
            objection = method_objection(attempt, method, parameters)
        elif attempt.kind == "class" or (attempt.members and "__call__" not in attempt.members):
            objection = method_objection(attempt, self.method_names[0], parameters)
        else:
            objection = function_objection(attempt, self.function_name, self.method, parameters)
        return [objection] if objection else []

    def own_name(self, attempt: Attempt) -> str:
        """How the learner would call it: a call in a report must run if pasted into a cell."""
        if method := self._method_in(attempt):
            return f"{attempt.name}().{method}"
        return attempt.name if attempt.name.isidentifier() and attempt.kind != "instance" else ""

    def called(self, attempt: Attempt) -> str:
        return self.own_name(attempt) or self.function_name

    def _method_in(self, attempt: Attempt) -> str:
        return attempt.bound_method or next(
            (n for n in self.method_names if n in attempt.members), ""
        )

    # Comparing.

    def right_answer(self, case: Case) -> Any:
        return _answer_of(self.right, case)

    def expected(self, case: Case) -> Any:
        """The right answer. To one of the problem's own cases, it is worked out only once."""
        if id(case) not in self._answers:
            return self.right_answer(case)
        if not self._answers[id(case)]:
            self._answers[id(case)] = [self.right_answer(case)]
        return self._answers[id(case)][0]

    @cached_property
    def _answers(self) -> dict[int, list[Any]]:
        return {id(case): [] for case in self.cases}

    def fault(self, case: Case, actual: Any) -> Fault | None:
        return self.compare(self.expected(case), actual)

    def trial(self, case: Case, outcome: Outcome) -> Trial:
        fault = Fault(outcome.error) if outcome.error else self.fault(case, outcome.value)
        return Trial(case, outcome, fault)

    def trials(
        self, runner: Runner, cases: list[Case], budget: Budget, *, fresh: bool = True
    ) -> Iterator[Trial]:
        return map(self.trial, cases, runner.run_each(map(self.job, cases), budget, fresh=fresh))

    # Shrinking.

    def smaller(self, case: Case) -> Iterator[Case]:
        return filter(self.is_fair, self._shrinker.smaller(case) if self.shrinks else [])

    @cached_property
    def _shrinker(self) -> Shrinker:
        return Shrinker(self.cases, self.has_the_least_numbers)

    @property
    def has_the_least_numbers(self) -> bool:
        """A generator's cases reach the least that the task allows; a few written ones may not."""
        return self.generate is not None

    def is_fair(self, case: Case) -> bool:
        """Does a shrunk case keep the rules that the shrinker cannot see?"""
        return True

    def size(self, case: Case) -> Any:
        return len(shown(case, length=10_000))

    def shows(self, trial: Trial, mistake: str) -> bool:
        """Is `mistake` plain to see in this failure?"""
        return True

    # Naming a mistake.

    def all_mistakes(self) -> list[Mistake]:
        return [*self.mistakes, *IN_ANY_EXERCISE]

    def models(self) -> Iterable[tuple[Mistake, Model]]:
        return [(m, partial(_answer_of, model)) for m in self.mistakes for model in m.models]

    def agrees(self, modelled: Any, actual: Any) -> bool:
        """Is the learner's answer the one that a model gives?"""
        return not self.compare(modelled, actual)

    def settle(self, runner: Runner, trials: list[Trial], fitting: list[Mistake]) -> Mistake | None:
        """The name to give, where the models of these mistakes agree with every answer."""
        return fitting[0] if len(fitting) == 1 else None

    def cases_like(self, case: Case) -> list[Case]:
        """The cases that can be evidence about a fault first seen on `case`."""
        return self.cases

    def short_cut_cases(self) -> list[Case]:
        """Cases that are quick only for code with the short cut that the exercise asks for."""
        return []

    def remark(self, trials: list[Trial]) -> str:
        """Something worth saying about a fault that has no name."""
        return ""

    # Showing a failure.

    def call_text(self, called: str, case: Case) -> str:
        # An object with no repr of its own, such as a tree's node, is shown by its attributes.
        given = (plain(a) if " object>" in shown(a) else a for a in self.arguments(case))
        return f"{called}({', '.join(shown(each, 2000) for each in given)})"

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        return {"expected": _with_its_size(self.expected(case)), "yours": _with_its_size(actual)}

    def picture(self, case: Case, fault: Fault, mistake: str) -> "Picture | None":
        return None

    def replay(self, runner: Runner, case: Case, outcome: Outcome) -> list[Finding] | None:
        """In a form of the problem's own. None leaves it to the tree of calls."""
        return None

    def example_arguments(self, case: Case) -> Case:
        return {name: plain(value) for name, value in case.items()}

    # After a pass.

    def notes(self, runner: Runner, trials: list[Trial]) -> list[Finding]:
        return []

    def overrun(self, runner: Runner, workload: Workload, cost: OverBudget) -> list[Finding]:
        """What to say of code that takes too long for `workload`. `cost` says how long."""
        return [cost]

    def other_costs(self, runner: Runner) -> list[Finding]:
        """What no workload can measure, and whether the work is the learner's own."""
        return []


def kinds_of_fault(trials: list[Trial]) -> set[str]:
    return {trial.fault.kind for trial in trials if trial.fault}


def spread(items: list[Any], count: int) -> list[Any]:
    """About `count` of them, from all through the list."""
    return items[:: len(items) // count + 1]


def _with_its_size(answer: Any) -> str:
    """Two long lists may be cut off before they differ."""
    text = shown(answer)
    return f"{text} ({len(answer):,} items)" if text[-1] == "…" and type(answer) is list else text


def _answer_of(function: Function, case: Case) -> Any:
    return plain(function(*map(_copied, case.values())))


def _copied(value: Any) -> Any:
    is_flat = type(value) is list and SIMPLE.issuperset(map(type, value))
    return value.copy() if is_flat else deepcopy(value)
