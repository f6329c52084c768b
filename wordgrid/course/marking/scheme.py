"""Scheme: what each exercise is worth, and what a result earns."""

import re
from typing import NamedTuple

from wordgrid.course.marking.candidates import exercise_called
from wordgrid.course.marking.results import Result

WEIGHT = re.compile(r"\d{1,6}(\.\d*)?|\.\d+")


class Scheme(NamedTuple):
    weights: dict[str, float]
    near: float = 0  # the share for an answer that one edit cures

    @property
    def most(self) -> float:
        return sum(self.weights.values())

    def points(self, exercise: str, result: Result) -> float | None:
        """None if there is no mark yet."""
        if result.status == "not judged" or (self.near and result.awaits_search):
            return None
        share = 1 if result.status == "passed" else self.near if result.cured_at else 0
        return share * self.weights[exercise]


def weights_in(text: str) -> dict[str, float]:
    """From text such as "exists:3,trie"."""
    weights: dict[str, float] = {}
    for item in re.sub(r"\s*:\s*", ":", text).replace(",", " ").split():
        problem, has_one, weight = item.partition(":")
        name = exercise_called(problem)
        if has_one and not WEIGHT.fullmatch(weight):
            raise ValueError(
                f"a weight is a number, as in {problem}:3 or {problem}:0.5, not {item!r}"
            )
        if weights.setdefault(name, float(weight or 1)) != float(weight or 1):
            raise ValueError(f"{name} is named twice in --exercises, with different weights")
    if not weights:
        raise ValueError("name at least one exercise, as in --exercises exists,trie")
    if not any(weights.values()):
        raise ValueError("give at least one exercise a weight above 0")
    return weights


def written(points: float | None) -> str:
    return "" if points is None else f"{round(points, 4):.12g}"
