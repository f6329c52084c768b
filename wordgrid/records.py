"""What watching a search leaves behind: its Counts, and its Trace."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wordgrid.board import Board, Cell


@dataclass(repr=False)
class Counts:
    """The work of one search.

    A visit tests an unused tile as the next letter of the path. It is a step if some
    word continues that way, and a prune if none does. A tile in use is blocked, not visited.
    """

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


Kind = Literal["begin", "blocked", "prune", "step", "find", "back", "trim"]


class Event(NamedTuple):
    """One moment of a search."""

    kind: Kind
    cell: Cell | None  # None for "begin" and "find"
    word: str | None = None  # only for "begin" and "find"
    ruled_out: int = 0  # only for "prune": the unfound words that cannot go this way


@dataclass(frozen=True, repr=False)
class Trace:
    """A search, event by event. If it was `cut`, the events and counts stop at the cut."""

    board: Board
    words: list[str]
    events: list[Event]
    counts: Counts
    cut: bool

    def __repr__(self) -> str:
        ending = ", cut short" if self.cut else ""
        return f"<trace of the {self.counts.solver} solver: {len(self.events):,} events{ending}>"
