"""Frontiers: every tile where a prefix can end, if a path were allowed to reuse tiles.

A set of tiles is one big integer with a bit for each tile, so a few shifts move a whole frontier
one step. Reuse only adds paths, so a word whose frontier runs empty is not on the board.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Board, Cell

CACHE_BYTES = 8_000_000  # the most that any one store of big integers may hold

State = dict[str, Any]
Span = tuple[int, int, int, int]


class Grid:
    """The board as one flat list, with a border of empty tiles so that no step falls off it."""

    def __init__(self, board: Board) -> None:
        self.diagonals = board.diagonals
        self.stride = stride = board.width + 1
        self.tiles = [""] * (stride + 1)
        for row in board.rows:
            self.tiles += (*row, "")
        self.tiles += [""] * (stride + 1)
        ways = EIGHT_WAYS if board.diagonals else FOUR_WAYS
        self.steps = [down * stride + right for down, right in ways]
        self.long_tiles = {tile for tile in set(self.tiles) if len(tile) > 1}

    def cell(self, spot: int) -> Cell:
        return divmod(spot - self.stride - 1, self.stride)


class Frontiers:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.spots: defaultdict[str, list[int]] = defaultdict(list)
        for spot, tile in enumerate(grid.tiles):
            for letter in tile:
                self.spots[letter].append(spot)
        self.capacity = CACHE_BYTES // (len(grid.tiles) // 8 + 400)
        self.masks: dict[str, int] = {}
        self.long = 0
        if grid.long_tiles:
            self.long = self.bits(s for s, tile in enumerate(grid.tiles) if len(tile) > 1)

    def bits(self, spots: Iterable[int]) -> int:
        octets = bytearray(len(self.grid.tiles) // 8 + 1)
        for spot in spots:
            octets[spot >> 3] |= 1 << (spot & 7)
        return int.from_bytes(octets, "little")

    def holding(self, letter: str) -> int:
        if letter not in self.masks:
            if len(self.masks) > self.capacity:
                self.masks.clear()
            self.masks[letter] = self.bits(self.spots.get(letter, ()))
        return self.masks[letter]

    def spread(self, frontier: int) -> int:
        stride = self.grid.stride
        beside = frontier << 1 | frontier >> 1
        row = frontier | beside if self.grid.diagonals else frontier
        return beside | row << stride | row >> stride | frontier & self.long

    def sift(self, words: Iterable[str]) -> list[str]:
        start: State = {"": -1}
        states: dict[int, State] = {}
        survivors = []
        for word in words:
            state = start
            for letter in word:
                if letter in state:
                    state = state[letter]
                else:
                    frontier = state[""] & self.holding(letter)
                    if not frontier:
                        following = None
                    elif frontier in states:
                        following = states[frontier]
                    else:
                        if len(states) > self.capacity:
                            for old in states.values():
                                reach = old[""]
                                old.clear()
                                old[""] = reach
                            states.clear()
                            start = {"": -1}
                        following = states[frontier] = {"": self.spread(frontier)}
                    state[letter] = following
                    state = following
                if state is None:
                    break
            else:
                survivors.append(word)
        return survivors

    def places(self, word: str) -> list[int] | None:
        if any(n > len(self.spots.get(letter, ())) for letter, n in Counter(word).items()):
            return None
        if len(word) > 4 * self.capacity:
            return [self.holding(letter) for letter in word]
        places = []
        reach = -1
        for letter in word:
            frontier = reach & self.holding(letter)
            if not frontier:
                return None
            places.append(frontier)
            reach = self.spread(frontier)
        for i in reversed(range(len(word) - 1)):
            places[i] &= self.spread(places[i + 1])
        return places

    def confirm(self, word: str, allowance: int) -> tuple[list[int] | None, int]:
        places = self.places(word)
        if places is None:
            return None, 0
        tiles, steps = self.grid.tiles, self.grid.steps
        widths = [place.bit_count() for place in places]
        before = [len(tiles), *accumulate(widths, min)]
        after = [*accumulate(reversed(widths), min)][::-1] + [len(tiles)]
        anchor = widths.index(after[0])
        used: dict[int, bool] = {}

        def first() -> Iterator[tuple[int, bool, int, int, int, int]]:
            for spot in dict.fromkeys(self.spots[word[anchor]]):
                if places[anchor] >> spot & 1:
                    tile = tiles[spot]
                    for start in range(max(0, anchor + 1 - len(tile)), anchor + 1):
                        if word.startswith(tile, start):
                            yield spot, True, start, start + len(tile), spot, spot

        def grow(start: int, end: int, head: int, tail: int) -> Iterator[Any]:
            if before[start] < after[end]:
                for step in steps:
                    spot = head + step
                    if places[start - 1] >> spot & 1 and spot not in used:
                        if word.endswith(tiles[spot], 0, start):
                            yield spot, False, start - len(tiles[spot]), end, spot, tail
            else:
                for step in steps:
                    spot = tail + step
                    if places[end] >> spot & 1 and spot not in used:
                        if word.startswith(tiles[spot], end):
                            yield spot, True, start, end + len(tiles[spot]), head, spot

        stack = [first()]
        spent = 0
        while stack and spent <= allowance:
            move = next(stack[-1], None)
            if move is None:
                stack.pop()
                if used:
                    used.popitem()
                continue
            spent += 1
            spot, forward, start, end, head, tail = move
            used[spot] = forward
            if end - start == len(word):
                back = [s for s in reversed(used) if not used[s]]
                return back + [s for s in used if used[s]], spent
            stack.append(grow(start, end, head, tail))
        return None, spent
