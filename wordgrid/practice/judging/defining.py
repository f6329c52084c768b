"""An exercise made from a reference function and some cases."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from wordgrid.practice.exercise import Excerpt, Exercise
from wordgrid.practice.judging.functions import Code, LastWord
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.report import shown
from wordgrid.practice.source import unannotated


def define_exercise(
    name: str,
    reference: Callable[..., object],
    cases: Iterable[tuple[Any, ...]],
    *,
    hints: Sequence[str] = (),
    why: str = "",
    lesson: int | None = None,
    stretch: bool = False,
    kind: type[Problem] = Problem,
    then: LastWord | None = None,
    **details: Any,
) -> Exercise:
    """`reference` is both the judge and the model answer. `details` are fields of `kind`."""
    if not isinstance(name, str) or not re.fullmatch(r"[\w-]+", name):
        raise ValueError(f"an exercise's name is letters, digits, _ and -, not {shown(name)}")
    if not callable(reference):
        raise TypeError(f"the reference must be a function, not {shown(reference)}")
    named = []
    for arguments in cases:
        if not isinstance(arguments, tuple):
            example = f"({shown(arguments)},)"
            raise TypeError(f"each case is a tuple of arguments, such as {example}")
        named.append(dict(zip(_parameters(reference, len(arguments)), arguments, strict=True)))
    if not named:
        raise ValueError("an exercise needs at least one case")
    problem = kind(name, lambda: named, reference, **details)
    return Exercise(name, lesson, Code(problem, then), hints, Excerpt(reference), why, stretch)


def try_the_reference(problem: Problem) -> None:
    """A fault in the exercise is the teacher's to hear of, and not each learner's."""
    for case in problem.cases():
        try:
            fault = problem.fault(case, problem.expected(case))
        except Exception as error:
            raise ValueError(f"{problem.call_text(case)} raises {error!r}") from error
        if fault:
            call = problem.call_text(case)
            raise ValueError(f"two answers from the reference itself do not match for {call}")


def _parameters(reference: Any, count: int) -> list[str]:
    """The reference's own names for its first `count` arguments, as far as it has any."""
    function, names = inspect.unwrap(reference), []
    if inspect.isfunction(function):
        names = list(inspect.signature(unannotated(function)).parameters)
    return [*names, *(f"argument_{number + 1}" for number in range(len(names), count))][:count]
