"""Exercise: one entry in the catalogue."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordgrid.practice.report import Report


@dataclass(frozen=True)
class Exercise:
    name: str
    lesson: int
    judge: Callable[[Any], Report]  # given only attempts that have been started
    hints: list[str]  # gentlest first
    answer: str  # Python that defines the exercise's variable in the lesson's namespace
    why: str
    stretch: bool = False
    starter: Callable[..., object] | None = None  # faulty code that the learner is given to edit
