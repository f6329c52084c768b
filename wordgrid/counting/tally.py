"""The plain count.

A visit tests an unused tile as the next letter of the path. It is a step if some word
continues that way, and a prune if none does. A tile in use is blocked, not visited.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from wordgrid.board import Board, Cell
from wordgrid.instrumented import Probe
from wordgrid.spelling import mismatches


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
    board: Board | None = field(default=None, compare=False)  # what was searched, and for what
    words: list[str] = field(default_factory=list, compare=False)

    @property
    def visits(self) -> int:
        return self.steps + self.prunes

    def mismatches(self, share: float = 0) -> list[str]:
        """Sentences on the words and tiles that can never match, as they are written."""
        return mismatches(self.board, self.words, share) if self.board else []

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
