"""Task, for exercises written before `define`. New ones use that, or Problem."""

from dataclasses import dataclass
from typing import Any

from wordgrid.practice.judging.comparing import Comparison, in_any_order
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.judging.shrinking import Case


@dataclass(frozen=True)
class Task(Problem):
    """A case's tuples arrive as lists, as do the rows of one called `board`."""

    compare: Comparison = in_any_order

    def arguments(self, case: Case) -> list[Any]:
        return [
            list(map(list, v)) if name == "board" else list(v) if isinstance(v, tuple) else v
            for name, v in zip(case, super().arguments(case), strict=True)
        ]
