"""A search, kept event by event for the player."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from wordgrid.board import Board, Cell
from wordgrid.counting.breakdown import Breakdown
from wordgrid.counting.tally import Counts, OverBudget


class Event(NamedTuple):
    """One moment of a search."""

    kind: Literal["begin", "blocked", "prune", "step", "find", "back", "trim"]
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


class EventLog(Breakdown):
    """The probe that also keeps each event, and stops the search when it has enough."""

    def __init__(self, counts: Counts, board: Board, words: list[str], limit: int) -> None:
        super().__init__(counts, board, words, budget=None)
        self.limit = limit
        self.events: list[Event] = []

    def begin(self, word: str) -> None:
        self._keep(Event("begin", None, word))
        super().begin(word)

    def blocked(self, cell: Cell, times: int = 1) -> None:
        self._keep(Event("blocked", cell))
        super().blocked(cell)

    def prune(self, cell: Cell, times: int = 1) -> None:
        self._keep(Event("prune", cell, ruled_out=self.ruled_out()))
        super().prune(cell)

    def step(self, cell: Cell, times: int = 1) -> None:
        self._keep(Event("step", cell))
        super().step(cell)

    def find(self, word: str) -> None:
        self._keep(Event("find", None, word))
        super().find(word)

    def back(self, cell: Cell) -> None:
        self._keep(Event("back", cell))
        super().back(cell)

    def trim(self, cell: Cell) -> None:
        self._keep(Event("trim", cell))

    def _keep(self, event: Event) -> None:
        if len(self.events) >= self.limit:
            raise OverBudget
        self.events.append(event)
