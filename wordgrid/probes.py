"""Probes: listeners that turn a twin's reports into counts and events."""

from bisect import bisect_left, bisect_right

from wordgrid.board import Board, Cell
from wordgrid.records import Counts, Event


class OverBudget(Exception):
    """A search needed more work than its budget allowed."""


class Unfound:
    """The words not found yet, counted by prefix."""

    def __init__(self, words: list[str]) -> None:
        self.words = set(words)
        self._sorted = sorted(words)
        self._by_prefix: dict[str, int] = {}

    def starting_with(self, prefix: str) -> int:
        if prefix not in self._by_prefix:
            first = bisect_left(self._sorted, prefix)
            end = bisect_right(self._sorted, prefix, key=lambda word: word[: len(prefix)])
            self._by_prefix[prefix] = end - first
        return self._by_prefix[prefix]

    def beyond(self, prefix: str) -> int:
        return self.starting_with(prefix) - (prefix in self.words)

    def remove(self, word: str) -> None:
        self.words.remove(word)
        del self._sorted[bisect_left(self._sorted, word)]
        self._by_prefix.clear()


class Tally:
    """The probe that fills in a Counts."""

    def __init__(self, name: str, board: Board, words: list[str], budget: int | None) -> None:
        self.board, self.words, self.budget = board, words, budget
        self.counts = Counts(name)
        self.unfound = Unfound(words)
        self.spelled = [""]  # the path's letters, after each of its steps
        self.visits_made = 0

    def begin(self, word: str) -> None:
        self.spelled = [""]

    def blocked(self, cell: Cell) -> None:
        self.counts.blocked += 1

    def prune(self, cell: Cell) -> None:
        self._spend_visit()
        self._add_prunes(cell, 1)

    def step(self, cell: Cell) -> None:
        self._spend_visit()
        self._add_steps(cell, 1)

    def find(self, word: str) -> None:
        if word in self.unfound.words:  # the plain trie solver may pass a flag many times
            self.unfound.remove(word)
            self.counts.found.append(word)

    def back(self, cell: Cell) -> None:
        self.spelled.pop()

    def trim(self, cell: Cell) -> None:
        pass

    def ruled_out(self) -> int:
        """How many words a prune at this point of the path settles."""
        return 1 if self.counts.solver == "naive" else self.unfound.beyond(self.spelled[-1])

    def _spend_visit(self) -> None:
        self.visits_made += 1
        if self.budget is not None and self.visits_made > self.budget:
            raise OverBudget(f"the search needs more than its budget of {self.budget:,} visits")

    def _add_steps(self, cell: Cell, times: int) -> None:
        self.counts.steps += times
        self.counts.visits_by_depth[len(self.spelled)] += times
        self.counts.visits_by_tile[cell] += times
        self.spelled.append(self.spelled[-1] + self.board.tile(cell))

    def _add_prunes(self, cell: Cell, times: int) -> None:
        counts, depth, ruled_out = self.counts, len(self.spelled), self.ruled_out()
        reason = "nothing left" if not ruled_out else "wrong start" if depth == 1 else "wrong turn"
        counts.prunes += times
        counts.visits_by_depth[depth] += times
        counts.prunes_by_depth[depth] += times
        counts.visits_by_tile[cell] += times
        counts.prunes_by_reason[reason] += times
        counts.prunes_by_words_ruled_out[ruled_out] += times


class Deriver(Tally):
    """Listens to a trie walk, and counts what the naive solver would have done.

    The naive solver makes the same visit once for each unfound word beyond the path's letters.
    """

    def __init__(self, name: str, board: Board, words: list[str], budget: int | None) -> None:
        super().__init__(name, board, words, budget)
        self.counts.derived = True

    def blocked(self, cell: Cell) -> None:
        self.counts.blocked += self.unfound.beyond(self.spelled[-1])

    def prune(self, cell: Cell) -> None:
        self._spend_visit()
        self._add_prunes(cell, self.unfound.beyond(self.spelled[-1]))

    def step(self, cell: Cell) -> None:
        self._spend_visit()
        arriving = self.unfound.beyond(self.spelled[-1])
        continuing = self.unfound.starting_with(self.spelled[-1] + self.board.tile(cell))
        if arriving > continuing:
            self._add_prunes(cell, arriving - continuing)
        self._add_steps(cell, continuing)


class Recorder(Tally):
    """The probe that also keeps each event, and stops the search when it has enough."""

    def __init__(self, name: str, board: Board, words: list[str], limit: int) -> None:
        super().__init__(name, board, words, budget=None)
        self.limit = limit
        self.events: list[Event] = []
        self.cut = False

    def begin(self, word: str) -> None:
        self._keep(Event("begin", None, word))
        super().begin(word)

    def blocked(self, cell: Cell) -> None:
        self._keep(Event("blocked", cell))
        super().blocked(cell)

    def prune(self, cell: Cell) -> None:
        self._keep(Event("prune", cell, ruled_out=self.ruled_out()))
        super().prune(cell)

    def step(self, cell: Cell) -> None:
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
            self.cut = True
            raise OverBudget
        self.events.append(event)
