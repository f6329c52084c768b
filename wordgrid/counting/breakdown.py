"""Probes that also note where each visit happened, and how many words each prune ruled out."""

from bisect import bisect_left, bisect_right

from wordgrid.board import Board, Cell
from wordgrid.counting.tally import Counts, OverBudget, Tally


class Wanted:
    """The words that a search is still looking for, counted by prefix."""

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


class Breakdown(Tally):
    """Fills in the whole of a Counts, and stops the search after `budget` visits."""

    def __init__(self, counts: Counts, board: Board, words: list[str], budget: int | None) -> None:
        super().__init__(counts)
        self.board, self.words, self.budget = board, words, budget
        self.wanted = Wanted(words)
        self.spelled = [""]  # the path's letters, after each of its steps
        self.visits_made = 0

    def begin(self, word: str) -> None:
        self.wanted, self.spelled = Wanted([word]), [""]

    def step(self, cell: Cell, times: int = 1) -> None:
        super().step(cell, times)
        self._visit(cell, times)
        self.spelled.append(self.spelled[-1] + self.board.tile(cell))

    def prune(self, cell: Cell, times: int = 1) -> None:
        super().prune(cell, times)
        self._visit(cell, times)
        depth, ruled_out = len(self.spelled), self.ruled_out()
        reason = "nothing left" if not ruled_out else "wrong start" if depth == 1 else "wrong turn"
        self.counts.prunes_by_depth[depth] += times
        self.counts.prunes_by_reason[reason] += times
        self.counts.prunes_by_words_ruled_out[ruled_out] += times

    def find(self, word: str) -> None:
        if word in self.wanted.words:  # the plain trie solver may reach a word many times
            self.wanted.remove(word)
            self.counts.found.append(word)

    def back(self, cell: Cell) -> None:
        self.spelled.pop()

    def ruled_out(self) -> int:
        """How many words a prune at this point of the path settles."""
        return self.wanted.beyond(self.spelled[-1])

    def _visit(self, cell: Cell, times: int) -> None:
        self.visits_made += 1
        if self.budget is not None and self.visits_made > self.budget:
            raise OverBudget(f"the search needs more than its budget of {self.budget:,} visits")
        self.counts.visits_by_depth[len(self.spelled)] += times
        self.counts.visits_by_tile[cell] += times


class NaiveFromTrie(Breakdown):
    """Listens to a trie walk, and counts what the naive solver would have done.

    The naive solver makes the same visit once for each wanted word beyond the path's letters.
    """

    def blocked(self, cell: Cell, times: int = 1) -> None:
        super().blocked(cell, self.wanted.beyond(self.spelled[-1]))

    def prune(self, cell: Cell, times: int = 1) -> None:
        super().prune(cell, self.wanted.beyond(self.spelled[-1]))

    def step(self, cell: Cell, times: int = 1) -> None:
        arriving = self.wanted.beyond(self.spelled[-1])
        continuing = self.wanted.starting_with(self.spelled[-1] + self.board.tile(cell))
        if arriving > continuing:
            super().prune(cell, arriving - continuing)
            self.visits_made -= 1  # the walk itself makes one visit here, not two
        super().step(cell, continuing)

    def ruled_out(self) -> int:
        return 1
