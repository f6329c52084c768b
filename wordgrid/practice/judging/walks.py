"""A right search of a board, and the ways of getting it wrong, each as a small change to it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product, takewhile

from wordgrid.board import Cell


class Walk:
    """Finds how many paths spell each word. `how` picks among a subclass's variants."""

    def __init__(
        self,
        rows: Sequence[Sequence[str]],
        words: Iterable[str],
        ways: Sequence[Cell],
        how: str = "",
    ) -> None:
        self.rows, self.ways, self.how = rows, ways, how
        self.height, self.width = len(rows), len(rows[0])
        self.flags = set(words)
        self.rooms = {word[:end] for word in self.flags for end in range(1, len(word) + 1)}
        self.path: list[Cell] = []
        self.used: set[Cell] = set()
        self.seen: set[tuple[Cell, str]] = set()
        self.found: Counter[str] = Counter()
        self.routes: dict[str, list[Cell]] = {}

    def solve(self) -> Counter[str]:
        for cell in self.starts():
            self.explore(cell, "")
        return self.found

    def explore(self, cell: Cell, before: str) -> None:
        spelled = before + self.tile(cell)
        if spelled in self.rooms and not self.barred(cell):
            self.path.append(cell)
            self.used.add(cell)
            if spelled in self.flags:
                self.collect(spelled)
            for neighbour in self.onward(cell, spelled):
                self.explore(neighbour, spelled)
            self.path.pop()
            self.leave(cell, spelled)
            if "trims" in self.how:
                self.trim(spelled)

    def starts(self) -> Iterable[Cell]:
        cells = list(product(range(self.height), range(self.width)))
        return cells[::-1] if "backwards" in self.how else cells  # as they come off a stack

    def tile(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def on_board(self, row: int, column: int) -> bool:
        return 0 <= row < self.height and 0 <= column < self.width

    def barred(self, cell: Cell) -> bool:
        return cell in self.used

    def collect(self, word: str) -> None:
        self.found[word] += 1
        self.routes.setdefault(word, self.path.copy())
        if "trims" in self.how:
            self.flags.discard(word)
        if "trims at once" in self.how:
            for end in range(len(word), 0, -1):
                self.trim(word[:end])

    def trim(self, spelled: str) -> None:
        """Trimming is no fault, but it changes what some faults do."""
        if spelled not in self.flags and self.is_dead_end(spelled):
            self.rooms.discard(spelled)

    def onward(self, cell: Cell, spelled: str) -> Iterable[Cell]:
        steps = [(cell[0] + down, cell[1] + right) for down, right in self.ways]
        return [step for step in steps if self.on_board(*step)]

    def leave(self, cell: Cell, spelled: str) -> None:
        self.used.discard(cell)

    def is_dead_end(self, spelled: str) -> bool:
        return not any(room != spelled and room.startswith(spelled) for room in self.rooms)


class KeepsMarks(Walk):
    def explore(self, cell: Cell, before: str) -> None:
        if not before and "each start" in self.how:
            self.used.clear()
        if "refused" in self.how and before + self.tile(cell) not in self.rooms:
            self.used.add(cell)
        super().explore(cell, before)

    def leave(self, cell: Cell, spelled: str) -> None:
        kept = (
            "every" in self.how
            or ("dead ends" in self.how and self.is_dead_end(spelled))
            or ("first tile" in self.how and not self.path)
        )
        if not kept:
            super().leave(cell, spelled)


class KeepsMarksOfFoundWords(Walk):
    """A search for each word in turn, which returns from a find without unmarking."""

    def __init__(
        self, rows: Sequence[Sequence[str]], words: Iterable[str], ways: Sequence[Cell], how: str
    ) -> None:
        self.words = list(words)
        super().__init__(rows, self.words, ways, how)

    def solve(self) -> Counter[str]:
        for word in self.words:
            self.found[word] = any(self.spell(cell, word) for cell in self.starts())
        return +self.found

    def spell(self, cell: Cell, rest: str) -> bool:
        tile = self.tile(cell)
        if cell in self.used or not rest.startswith(tile):
            return False
        if rest != tile or "last tile" in self.how:
            self.used.add(cell)
        if rest == tile or any(self.spell(n, rest[len(tile) :]) for n in self.onward(cell, "")):
            return True
        if "failures" not in self.how:
            self.used.remove(cell)
        return False


class Bars(Walk):
    def barred(self, cell: Cell) -> bool:
        if self.how == "column":  # [[False] * width] * height is one row, many times over
            return any(cell[1] == column for _, column in self.path)
        return cell in {"none": [], "previous": self.path[-2:], "later": self.path[1:]}[self.how]


class Wraps(Walk):
    def on_board(self, row: int, column: int) -> bool:
        up, back = (1, 1) if "once" in self.how else (self.height, self.width)
        top = -up if "rows" in self.how else 0
        left = -back if "columns" in self.how else 0
        return top <= row < self.height and left <= column < self.width

    def barred(self, cell: Cell) -> bool:
        if "aliases" in self.how:  # to a set, row -1 and the last row are different places
            return cell in self.path
        return any(
            (row - cell[0]) % self.height == (column - cell[1]) % self.width == 0
            for row, column in self.path
        )


class MissesAnEdge(Walk):
    def inside(self, row: int, column: int) -> bool:
        edges = {"top": row, "left": column}
        edges |= {"bottom": self.height - 1 - row, "right": self.width - 1 - column}
        return all(distance > 0 for edge, distance in edges.items() if edge in self.how)

    def starts(self) -> Iterable[Cell]:
        return [cell for cell in super().starts() if "starts" not in self.how or self.inside(*cell)]

    def on_board(self, row: int, column: int) -> bool:
        allowed = "steps" not in self.how or self.inside(row, column)
        return allowed and super().on_board(row, column)


class TriesOneNeighbour(Walk):
    def onward(self, cell: Cell, spelled: str) -> Iterable[Cell]:
        cells = list(super().onward(cell, spelled))
        if "free" in self.how:
            cells = [cell for cell in cells if not self.barred(cell)]
        if "fitting" in self.how:
            cells = [cell for cell in cells if spelled + self.tile(cell) in self.rooms]
        return cells[:1]


class TriesOneStart(Walk):
    def starts(self) -> Iterable[Cell]:
        cells = super().starts()
        return [cell for cell in cells if not self.how or self.tile(cell) in self.rooms][:1]


class StopsAtAWord(Walk):
    stopped = returning = False

    def explore(self, cell: Cell, before: str) -> None:
        if not before and "this start" in self.how:
            self.stopped = False
        if not self.stopped:
            super().explore(cell, before)

    def onward(self, cell: Cell, spelled: str) -> Iterable[Cell]:
        if spelled not in self.flags:
            return super().onward(cell, spelled)
        if "takes flag" in self.how:
            self.flags.remove(spelled)
        self.stopped = "ends" in self.how
        self.returning = True
        return []

    def leave(self, cell: Cell, spelled: str) -> None:
        if not (self.returning and "keeps mark" in self.how):
            super().leave(cell, spelled)
        self.returning = False


class StopsAfterAStart(Walk):
    def starts(self) -> Iterable[Cell]:
        return takewhile(lambda _: not self.found, super().starts())


class DeletesTooMuch(Walk):
    def leave(self, cell: Cell, spelled: str) -> None:
        super().leave(cell, spelled)
        if self.how == "every room" or (self.how == "flagged" and spelled in self.flags):
            self.rooms.discard(spelled)
        elif self.how == "whole branch" and spelled in self.flags:
            self.rooms.discard(spelled[0])


class TrimsTooSoon(Walk):
    def collect(self, word: str) -> None:
        super().collect(word)
        rooms = [word[:end] for end in range(1, len(word) + 1)]
        if "own rooms" in self.how:
            self.rooms.difference_update(rooms)
        elif self.how == "counts every find":  # a word found again is taken off the counts again
            for room in rooms:
                if sum(self.found[flag] - 1 for flag in self.flags if flag.startswith(room)) >= 0:
                    self.rooms.discard(room)

    def leave(self, cell: Cell, spelled: str) -> None:
        super().leave(cell, spelled)
        if self.how == "one door left" and sum(room[:-1] == spelled for room in self.rooms) < 2:
            self.rooms.discard(spelled)


class Memoises(Walk):
    def explore(self, cell: Cell, before: str) -> None:
        if (cell, before) not in self.seen:
            if self.how == "blocked too" or not self.barred(cell):
                self.seen.add((cell, before))
            super().explore(cell, before)


class ReadsFlagLate(Walk):
    """Notices the end of a word only on arriving at one more tile."""

    def collect(self, word: str) -> None:
        cells = self.onward(self.path[-1], word)
        if "free" in self.how:
            cells = [cell for cell in cells if not self.barred(cell)]
        if "fitting" in self.how:
            cells = [cell for cell in cells if word + self.tile(cell) in self.rooms]
        if cells:
            super().collect(word)


class MisreadsFirstTile(Walk):
    def explore(self, cell: Cell, before: str) -> None:
        if self.path:
            super().explore(cell, before)
        elif self.how == "twice":
            super().explore(cell, self.tile(cell))
        else:  # the first tile is marked, but takes no door
            self.path, self.used = [cell], {cell}
            for neighbour in self.onward(cell, ""):
                super().explore(neighbour, "")
            self.path, self.used = [], set()


class MisreadsQu(Walk):
    def tile(self, cell: Cell) -> str:
        tile = super().tile(cell)
        return self.how if tile == "qu" else tile
