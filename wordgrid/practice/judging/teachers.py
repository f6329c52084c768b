"""A teacher's own exercise. A fault in it is the teacher's to hear of, and not each learner's."""

import io
import pickle
import re
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from wordgrid.practice.exercise import Excerpt, Exercise
from wordgrid.practice.judging import comparing
from wordgrid.practice.judging.comparing import Fault
from wordgrid.practice.judging.defining import named_cases
from wordgrid.practice.judging.functions import Code
from wordgrid.practice.judging.problem import Function, Problem
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.report import shown
from wordgrid.practice.running.calling import call_for_its_effect, effect_of, plain
from wordgrid.practice.running.jobs import Job
from wordgrid.practice.running.packing import Unsendable, pack, share_classes_in

Same = Callable[[Any, Any], object]


@dataclass(frozen=True)
class Procedure(Problem):
    """It returns nothing. Its answer is what it makes of one argument, or else what it prints."""

    changed: int | None = None  # that argument's place

    def job(self, case: Case) -> Job:
        return partial(call_for_its_effect, self.changed, self.method_names, self.arguments(case))

    def expected(self, case: Case) -> Any:
        return effect_of(self.right, self.arguments(case), self.changed)

    def fault(self, case: Case, actual: Any) -> Fault | None:
        sentence = "Your function must print its answer. Here is what it prints."
        if self.changed is not None:
            name = list(case)[self.changed]
            sentence = f"Your function must change `{name}` itself. Here it is after the call."
        fault = super().fault(case, actual)
        return fault and fault._replace(sentence=sentence)


def teachers_exercise(
    name: str,
    reference: Function,
    cases: Iterable[tuple[Any, ...]],
    same: Same | None,
    hints: list[str],
    why: str,
) -> Exercise:
    if not isinstance(name, str) or not re.fullmatch(r"[\w-]+", name):
        raise ValueError(f"an exercise's name is letters, digits, _ and -, not {shown(name)}")
    if not callable(reference):
        raise TypeError(f"the reference must be a function, not {shown(reference)}")
    if same is not None and not callable(same):
        raise TypeError(f"same must be a function of two answers, not {shown(same)}")
    right, named = reference, named_cases(reference, _usable(list(cases)))
    with suppress(Unsendable):  # a later cell may reuse a name that the reference calls
        right, named, same = pickle.loads(pack((right, named, same)))
    share_classes_in(named)
    compare = comparing.by(same) if same else comparing.exactly
    problem = _tried(Problem(name, lambda: named, right, compare=compare))
    for case in named:
        answers, call = (problem.expected(case), problem.expected(case)), problem.call_text(case)
        try:
            agree = same(*answers) if same else answers[0] == answers[1]
        except Exception as error:
            raise ValueError(f"same raises {error!r} on the answer to {call}") from error
        if not agree:
            raise ValueError(f"two answers from the reference itself do not match for {call}")
    return Exercise(name, None, Code(problem), hints, Excerpt(reference), why)


def _usable(cases: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    if not cases:
        raise ValueError("an exercise needs at least one case")
    for case in cases:
        if not isinstance(case, tuple):
            raise TypeError(f"each case is a tuple of arguments, such as ({shown(case)},)")
    try:
        share_classes_in(cases)
    except Exception as error:
        raise ValueError(f"each call gets a copy of its case, but that raises {error!r}") from None
    return cases


def _tried(problem: Problem) -> Problem:
    """The problem, as running its reference shows it to be."""
    answers, changed, printed = [], list[int](), io.StringIO()
    for case in problem.cases():
        arguments = problem.arguments(case)
        try:
            with redirect_stdout(printed):
                answers.append(plain(problem.right(*arguments)))
        except Exception as error:
            raise ValueError(f"{problem.call_text(case)} raises {error!r}") from error
        pairs = enumerate(zip(case.values(), arguments, strict=True))
        changed += [place for place, (old, new) in pairs if plain(old) != plain(new)]
    if all(answer is None for answer in answers) and (changed or printed.getvalue()):
        return Procedure(**vars(problem), changed=min(changed, default=None))
    return replace(problem, may_be_none=None in answers)
