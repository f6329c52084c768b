"""An exercise made from a reference function and some cases."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from wordgrid.practice.exercise import Excerpt, Exercise
from wordgrid.practice.judging.functions import Code, LastWord
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.source import unannotated


def define_exercise(
    name: str,
    reference: Callable[..., object],
    cases: Iterable[tuple[Any, ...]],
    *,
    hints: Sequence[str] = (),
    why: str = "",
    lesson: int,
    stretch: bool = False,
    kind: type[Problem] = Problem,
    then: LastWord | None = None,
    **details: Any,
) -> Exercise:
    """`reference` is both the judge and the model answer. `details` are fields of `kind`."""
    named = named_cases(reference, cases)
    problem = kind(name, lambda: named, reference, **details)
    return Exercise(name, lesson, Code(problem, then), hints, Excerpt(reference), why, stretch)


def named_cases(reference: object, cases: Iterable[tuple[Any, ...]]) -> list[Case]:
    return [dict(zip(_parameters(reference, len(case)), case, strict=True)) for case in cases]


def _parameters(reference: Any, count: int) -> list[str]:
    """The reference's own names for its first `count` arguments, as far as it has any."""
    function, names = inspect.unwrap(reference), []
    if inspect.isfunction(function):
        names = list(inspect.signature(unannotated(function)).parameters)
    return [*names, *(f"argument_{number + 1}" for number in range(len(names), count))][:count]
