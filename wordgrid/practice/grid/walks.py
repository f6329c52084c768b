"""A right search of a board, and the ways of getting it wrong, each as a small change to it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product, takewhile
from typing import Literal

from wordgrid.board import FOUR_WAYS, Cell, Grid

Trimming = Literal["never", "on leaving", "at once"]
Deleted = Literal["any node", "a word's node", "a word's branch", "a node with one child"]
Edge = Literal["top", "left", "bottom", "right"]


@dataclass(kw_only=True)
class Walk:
    """Counts the paths that spell each word. Its options are no faults, but change what some do."""

    ways: Sequence[Cell] = tuple(FOUR_WAYS)
    trims: Trimming = "never"
    backwards: bool = False  # it takes the starts as they come off a stack

    def __call__(self, rows: Grid, words: Sequence[str]) -> Counter[str]:
        self.rows, self.height, self.width = rows, len(rows), len(rows[0])
        self.words, self.wanted = words, set(words)  # wanted: with an end-of-word mark
        self.prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
        self.path: list[Cell] = []
        self.used: set[Cell] = set()
        self.found: Counter[str] = Counter()
        self.routes: dict[str, list[Cell]] = {}
        self.search()
        return self.found

    def search(self) -> None:
        for cell in self.starts():
            self.explore(cell, "")

    def explore(self, cell: Cell, before: str) -> None:
        spelled = before + self.tile(cell)
        if spelled in self.prefixes and not self.barred(cell):
            self.path.append(cell)
            self.used.add(cell)
            if spelled in self.wanted:
                self.collect(spelled)
            for neighbour in self.onward(cell, spelled):
                self.explore(neighbour, spelled)
            self.path.pop()
            self.leave(cell, spelled)
            if self.trims != "never":
                self.trim(spelled)

    def starts(self) -> Iterable[Cell]:
        cells = list(product(range(self.height), range(self.width)))
        return cells[::-1] if self.backwards else cells

    def tile(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def on_board(self, row: int, column: int) -> bool:
        return 0 <= row < self.height and 0 <= column < self.width

    def barred(self, cell: Cell) -> bool:
        return cell in self.used

    def collect(self, word: str) -> None:
        self.found[word] += 1
        self.routes.setdefault(word, self.path.copy())
        if self.trims != "never":
            self.wanted.discard(word)
        if self.trims == "at once":
            for end in range(len(word), 0, -1):
                self.trim(word[:end])

    def trim(self, spelled: str) -> None:
        if spelled not in self.wanted and self.is_dead_end(spelled):
            self.prefixes.discard(spelled)

    def onward(self, cell: Cell, spelled: str) -> list[Cell]:
        steps = [(cell[0] + down, cell[1] + right) for down, right in self.ways]
        return [step for step in steps if self.on_board(*step)]

    def leave(self, cell: Cell, spelled: str) -> None:
        self.used.discard(cell)

    def is_dead_end(self, spelled: str) -> bool:
        return not any(prefix != spelled and prefix.startswith(spelled) for prefix in self.prefixes)


@dataclass
class KeepsMarks(Walk):
    of: Literal["every tile", "dead ends", "the first tile", "no step"]
    marks_refused: bool = False
    clears_each_start: bool = False

    def explore(self, cell: Cell, before: str) -> None:
        if not before and self.clears_each_start:
            self.used.clear()
        if self.marks_refused and before + self.tile(cell) not in self.prefixes:
            self.used.add(cell)
        super().explore(cell, before)

    def leave(self, cell: Cell, spelled: str) -> None:
        if not (
            self.of == "every tile"
            or (self.of == "dead ends" and self.is_dead_end(spelled))
            or (self.of == "the first tile" and not self.path)
        ):
            super().leave(cell, spelled)


@dataclass
class KeepsMarksOfFoundWords(Walk):
    """A search for each word in turn, which returns from a find without unmarking."""

    marks_last_tile: bool
    of_failures_too: bool

    def search(self) -> None:
        self.found.update(w for w in self.words if any(self.spell(c, w) for c in self.starts()))

    def spell(self, cell: Cell, rest: str) -> bool:
        tile = self.tile(cell)
        if cell in self.used or not rest.startswith(tile):
            return False
        if rest != tile or self.marks_last_tile:
            self.used.add(cell)
        if rest == tile or any(self.spell(n, rest[len(tile) :]) for n in self.onward(cell, "")):
            return True
        if not self.of_failures_too:
            self.used.remove(cell)
        return False


@dataclass
class BarsPartOfThePath(Walk):
    part: slice

    def barred(self, cell: Cell) -> bool:
        return cell in self.path[self.part]


class SharesOneRow(Walk):
    def barred(self, cell: Cell) -> bool:  # [[False] * width] * height is one row, many times over
        return any(cell[1] == column for _, column in self.path)


@dataclass
class Wraps(Walk):
    edges: Sequence[Edge] = ("top", "left")
    aliases: bool = False  # to a set, row -1 and the last row are different places
    once: bool = False

    def on_board(self, row: int, column: int) -> bool:
        up, back = (1, 1) if self.once else (self.height, self.width)
        top, left = -up * ("top" in self.edges), -back * ("left" in self.edges)
        return top <= row < self.height and left <= column < self.width

    def barred(self, cell: Cell) -> bool:
        if self.aliases:
            return cell in self.path
        return any(
            (row - cell[0]) % self.height == (column - cell[1]) % self.width == 0
            for row, column in self.path
        )


@dataclass
class MissesAnEdge(Walk):
    edges: Sequence[Edge]
    when: Literal["starting", "stepping", "always"]

    def inside(self, row: int, column: int) -> bool:
        gaps = {"top": row, "left": column}
        gaps |= {"bottom": self.height - 1 - row, "right": self.width - 1 - column}
        return all(gaps[edge] > 0 for edge in self.edges)

    def starts(self) -> Iterable[Cell]:
        return [cell for cell in super().starts() if self.when == "stepping" or self.inside(*cell)]

    def on_board(self, row: int, column: int) -> bool:
        allowed = self.when == "starting" or self.inside(row, column)
        return allowed and super().on_board(row, column)


@dataclass
class LooksAhead(Walk):
    """May test a neighbour before it calls on it. That is no fault."""

    for_free: bool
    for_fitting: bool

    def onward(self, cell: Cell, spelled: str) -> list[Cell]:
        return [
            step
            for step in super().onward(cell, spelled)
            if not (self.for_free and self.barred(step))
            and (not self.for_fitting or spelled + self.tile(step) in self.prefixes)
        ]


class TriesOneNeighbour(LooksAhead):
    def onward(self, cell: Cell, spelled: str) -> list[Cell]:
        return super().onward(cell, spelled)[:1]


class ReadsWordLate(LooksAhead):
    """Notices the end of a word only on arriving at one more tile."""

    def collect(self, word: str) -> None:
        if self.onward(self.path[-1], word):
            super().collect(word)


@dataclass
class TriesOneStart(Walk):
    fitting: bool

    def starts(self) -> Iterable[Cell]:
        return [c for c in super().starts() if not self.fitting or self.tile(c) in self.prefixes][
            :1
        ]


@dataclass
class StopsAtAWord(Walk):
    ends: Literal["this path", "this start", "everything"] = "this path"
    clears_word: bool = False
    keeps_mark: bool = False

    def search(self) -> None:
        self.stopped = self.returning = False
        super().search()

    def explore(self, cell: Cell, before: str) -> None:
        if not before and self.ends == "this start":
            self.stopped = False
        if not self.stopped:
            super().explore(cell, before)

    def onward(self, cell: Cell, spelled: str) -> list[Cell]:
        if spelled not in self.wanted:
            return super().onward(cell, spelled)
        if self.clears_word:
            self.wanted.remove(spelled)
        self.stopped, self.returning = self.ends != "this path", True
        return []

    def leave(self, cell: Cell, spelled: str) -> None:
        if not (self.returning and self.keeps_mark):
            super().leave(cell, spelled)
        self.returning = False


class StopsAfterAStart(Walk):
    def starts(self) -> Iterable[Cell]:
        return takewhile(lambda _: not self.found, super().starts())


@dataclass
class DeletesOnLeaving(Walk):
    what: Deleted

    def leave(self, cell: Cell, spelled: str) -> None:
        super().leave(cell, spelled)
        if self.what == "a node with one child":
            if sum(prefix[:-1] == spelled for prefix in self.prefixes) < 2:
                self.prefixes.discard(spelled)
        elif self.what == "any node" or spelled in self.wanted:
            self.prefixes.discard(spelled[0] if self.what == "a word's branch" else spelled)


@dataclass
class DeletesOnFinding(Walk):
    counts_words: bool  # and takes a word that is found again off the counts again

    def collect(self, word: str) -> None:
        super().collect(word)
        for prefix in (word[:end] for end in range(1, len(word) + 1)):
            left = sum(1 - self.found[other] for other in self.wanted if other.startswith(prefix))
            if left <= 0 or not self.counts_words:
                self.prefixes.discard(prefix)


@dataclass
class Memoises(Walk):
    blocked_too: bool

    def search(self) -> None:
        self.seen: set[tuple[Cell, str]] = set()
        super().search()

    def explore(self, cell: Cell, before: str) -> None:
        if (cell, before) not in self.seen:
            if self.blocked_too or not self.barred(cell):
                self.seen.add((cell, before))
            super().explore(cell, before)


@dataclass
class MisreadsFirstTile(Walk):
    twice: bool  # otherwise it is marked, but never read

    def explore(self, cell: Cell, before: str) -> None:
        if self.path:
            super().explore(cell, before)
        elif self.twice:
            super().explore(cell, self.tile(cell))
        else:
            self.path, self.used = [cell], {cell}
            for neighbour in self.onward(cell, ""):
                super().explore(neighbour, "")
            self.path, self.used = [], set()


@dataclass
class MisreadsQu(Walk):
    reading: str

    def tile(self, cell: Cell) -> str:
        tile = super().tile(cell)
        return self.reading if tile == "qu" else tile
