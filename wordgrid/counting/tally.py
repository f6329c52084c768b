"""The plain count.

A visit tests an unused tile as the next letter of the path. It is a step if some word
continues that way, and a prune if none does. A tile in use is blocked, not visited.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from wordgrid.board import Cell
from wordgrid.instrumented import Probe


class Tally(Probe):
    """The simplest probe: it adds one for each thing that a twin reports."""

    def __init__(self, counts: Counts) -> None:
        self.counts = counts

    def step(self, cell: Cell, times: int = 1) -> None:
        self.counts.steps += times

    def prune(self, cell: Cell, times: int = 1) -> None:
        self.counts.prunes += times

    def blocked(self, cell: Cell, times: int = 1) -> None:
        self.counts.blocked += times


def _no_mismatches(share: float = 0) -> list[str]:
    return []


@dataclass(repr=False)
class Counts:
    """The work of one search. Its visits are its steps plus its prunes."""

    solver: str  # "naive", "trie" or "trimmed"
    derived: bool = False  # worked out from a trie walk, without running the naive solver
    steps: int = 0
    prunes: int = 0
    blocked: int = 0
    found: list[str] = field(default_factory=list)
    visits_by_depth: Counter[int] = field(default_factory=Counter)  # start tiles have depth 1
    prunes_by_depth: Counter[int] = field(default_factory=Counter)
    visits_by_tile: Counter[Cell] = field(default_factory=Counter)
    prunes_by_reason: Counter[str] = field(default_factory=Counter)
    prunes_by_words_ruled_out: Counter[int] = field(default_factory=Counter)
    # inputs.mismatches for this search. It reads every word, so it waits to be called.
    mismatches: Callable[..., list[str]] = field(default=_no_mismatches, compare=False)

    @property
    def visits(self) -> int:
        return self.steps + self.prunes

    def __repr__(self) -> str:
        return (
            f"<{self.solver}{' (derived)' if self.derived else ''}: visits {self.visits:,}, "
            f"steps {self.steps:,}, prunes {self.prunes:,}, found {len(self.found):,}>"
        )

    def _repr_html_(self) -> str:
        from wordgrid.show import table  # only a notebook pays for the drawing code

        return table(self)._repr_html_()


class OverBudget(Exception):
    """A search needed more work than its budget allowed."""
