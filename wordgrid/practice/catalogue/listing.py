"""Listing: a search that returns all its answers, and the three classic slips in one."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from wordgrid.practice.judging.comparing import Comparison, Fault, in_any_order
from wordgrid.practice.judging.problem import Problem, Trial, kinds_of_fault
from wordgrid.practice.running.runner import Runner

SLIPS = {
    "no un-choose": "Your code records a choice and recurses, but does not undo that choice "
    "before it tries the next. A call must leave the state as it found it.",
    "path stored without a copy": "You have the right number of answers, but they are all one "
    "list, which the search went on changing. Store a copy of it.",
    "duplicate answers": "Every answer is there, but some come more than once: two branches of "
    "your search end in the same answer. Which choices could you refuse, so that only one does?",
}


def as_bags(expected: Any, actual: Any) -> Fault | None:
    """Neither the order of the answers matters, nor the order inside one."""
    with suppress(TypeError):  # an answer of the wrong shape is compared as it is
        if isinstance(actual, list | tuple | set | frozenset):
            expected, actual = list(map(sorted, expected)), list(map(sorted, actual))
    fault = in_any_order(expected, actual)
    if fault and fault.kind == "repeat":
        return fault._replace(sentence=f"{fault.sentence} In another order, it is still the same.")
    return fault


@dataclass(frozen=True)
class Listing(Problem):
    """One early `return` gives the same answers as no un-choose, so only a cure can name that."""

    compare: Comparison = in_any_order

    def diagnose(self, runner: Runner, trials: list[Trial]) -> str | None:
        if kinds_of_fault(trials) == {"repeat"}:
            return "duplicate answers"
        return super().diagnose(runner, trials)

    def mistake_mended_by(self, kind: str) -> str | None:
        return {"no undo": "no un-choose", "no copy": "path stored without a copy"}.get(kind)
