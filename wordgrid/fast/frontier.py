"""Frontiers: every tile where a prefix could end, if a path were allowed to reuse tiles.

A set of tiles is one big integer with a bit for each tile, so a few shifts move a whole frontier
one step. Allowing reuse only adds paths, so a word whose frontier runs empty is not on the board.
A word whose frontier lasts may be there, and has to be confirmed.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Board, Cell
from wordgrid.counting import OverBudget

CACHE_BYTES = 8_000_000  # roughly the most that one store of big integers may hold
CONFIRM_COST = 3  # a move made in confirming a word takes about as long as this many steps
TILES_PER_STEP = 2_000  # shifting this many bits takes about as long as one step of the walk

Spot = int  # an index into FlatBoard.tiles, and the number of that tile's bit
State = dict[str, Any]  # each letter tried so far leads to another state, or to None
Piece = tuple[int, int, Spot, Spot]  # word[start:end], and its path's first and last tiles
REACH = ""  # no letter is empty, so a state keeps the tiles in its reach under this key
EVERYWHERE = -1  # every bit set


def as_bits(spots: Sequence[Spot]) -> int:
    """The integer with these bits set. Adding up `1 << spot` would copy it for every spot."""
    octets = bytearray(max(spots, default=0) // 8 + 1)
    for spot in spots:
        octets[spot // 8] |= 1 << spot % 8
    return int.from_bytes(octets, "little")


def spots_in(bits: int) -> Iterator[Spot]:
    """The bits that are set, lowest first."""
    return (one.start() for one in re.finditer("1", f"{bits:b}"[::-1]))


class Budget:
    """The steps that a search may still take. Other work is charged as the steps it is worth."""

    def __init__(self, steps: int | None = None) -> None:
        self.steps = self.left = sys.maxsize if steps is None else steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise OverBudget(f"the search needs more than its budget of {self.steps:,} steps")


class FlatBoard:
    """The board as one flat list, padded with empty tiles so that no step can fall off it."""

    def __init__(self, board: Board) -> None:
        self.diagonals = board.diagonals
        self.stride = stride = board.width + 1  # from a tile to the one below it
        margin = [""] * (stride + 1)
        self.tiles = margin.copy()
        for row in board.rows:
            self.tiles += (*row, "")
        self.tiles += margin
        ways = EIGHT_WAYS if board.diagonals else FOUR_WAYS
        self.moves = [down * stride + right for down, right in ways]
        self.known_neighbours: list[Sequence[Spot]] = [()] * len(self.tiles)
        kinds = set(self.tiles)
        self.letters = "".join(sorted(set("".join(kinds))))
        self.long_tiles = {tile for tile in kinds if len(tile) > 1}
        self.shift_cost = 1 + len(self.tiles) // TILES_PER_STEP  # of moving a frontier, in steps

    def neighbours(self, spot: Spot) -> Sequence[Spot]:
        if not self.known_neighbours[spot]:
            self.known_neighbours[spot] = [spot + move for move in self.moves]
        return self.known_neighbours[spot]

    def cell(self, spot: Spot) -> Cell:
        return divmod(spot - self.stride - 1, self.stride)


class Frontiers:
    """The frontier filter for one board, and the search that confirms its survivors."""

    def __init__(self, grid: FlatBoard, budget: Budget) -> None:
        self.grid = grid
        self.spend = budget.spend
        self.capacity = CACHE_BYTES // (len(grid.tiles) // 8 + 400)  # an integer and its dict
        self.masks: dict[str, int] = {}
        self.long_tiles = 0
        if grid.long_tiles:
            self.long_tiles = as_bits([s for s, tile in enumerate(grid.tiles) if len(tile) > 1])

    @cached_property
    def spots(self) -> defaultdict[str, list[Spot]]:
        """Where each letter lies."""
        spots = defaultdict(list)
        for spot, tile in enumerate(self.grid.tiles):
            for letter in tile:
                spots[letter].append(spot)
        return spots

    def holding(self, letter: str) -> int:
        """The tiles that hold `letter`."""
        if letter not in self.masks:
            if len(self.masks) > self.capacity:
                self.masks.clear()
            self.masks[letter] = as_bits(self.spots[letter])
        return self.masks[letter]

    def reach(self, frontier: int) -> int:
        """Where the next letter may lie: on a neighbour, or further along a tile such as "qu"."""
        stride = self.grid.stride
        beside = frontier << 1 | frontier >> 1
        row = frontier | beside if self.grid.diagonals else frontier
        return beside | row << stride | row >> stride | frontier & self.long_tiles

    def sift(self, words: Iterable[str]) -> list[str]:
        """The frontier filter: drop each word whose frontier runs empty.

        Remembering which frontier follows which turns the board into a lazy automaton. Most
        letters then cost one look-up, and different prefixes that end on the same tiles share it.
        """
        masks = self.masks  # looking here first saves a call to holding
        states: dict[int, State] = {}
        start: State = {REACH: EVERYWHERE}
        survivors = []
        for word in words:
            state = start
            for letter in word:
                if letter not in state:
                    frontier = state[REACH] & (masks.get(letter) or self.holding(letter))
                    if not frontier:
                        state[letter] = None
                        break
                    if len(states) > self.capacity:  # forget it all; keeping a word is always safe
                        while states:
                            states.popitem()[1].clear()
                        start = {REACH: EVERYWHERE}
                        survivors.append(word)
                        break
                    if frontier not in states:
                        self.spend(self.grid.shift_cost)
                        states[frontier] = {REACH: self.reach(frontier)}
                    state[letter] = states[frontier]
                state = state[letter]
                if state is None:
                    break
            else:
                survivors.append(word)
        return survivors

    def places(self, word: str) -> list[int] | None:
        """For each letter, the tiles left to it by the frontiers from both ends of the word."""
        if any(word.count(letter) > len(self.spots[letter]) for letter in set(word)):
            return None  # the board has too few of some letter
        self.spend(len(word) * (CONFIRM_COST + self.grid.shift_cost))
        if len(word) > self.capacity:  # no room for a frontier each, so share the masks
            return [self.holding(letter) for letter in word]
        places = []
        reach = EVERYWHERE
        for letter in word:
            if not (frontier := reach & self.holding(letter)):
                return None
            places.append(frontier)
            reach = self.reach(frontier)
        for index in reversed(range(len(word) - 1)):
            places[index] &= self.reach(places[index + 1])
        return places

    def confirm(self, word: str) -> list[Spot]:
        """A path for `word`, or [] if there is none, by backtracking through its frontiers.

        Narrowest first: the path begins at the letter with the fewest places, and grows at
        whichever end leads to the next narrowest. A search that must fail then fails early.
        """
        places = self.places(word)
        if places is None:
            return []
        tiles, neighbours = self.grid.tiles, self.grid.neighbours
        widths = [place.bit_count() for place in places]
        narrowest_before = list(accumulate(widths, min, initial=len(tiles)))
        narrowest_from = list(accumulate(reversed(widths), min, initial=len(tiles)))[::-1]
        anchor = widths.index(min(widths))
        used: dict[Spot, int] = {}  # each marked tile, and where in the word it starts

        def begin() -> Iterator[Piece]:
            """Each way to lay one tile over the anchor letter."""
            for spot in spots_in(places[anchor]):
                self.spend(1)
                tile = tiles[spot]
                for start in range(max(0, anchor + 1 - len(tile)), anchor + 1):
                    if word.startswith(tile, start):
                        used[spot] = start
                        yield start, start + len(tile), spot, spot
                        del used[spot]

        def grow(start: int, end: int, first: Spot, last: Spot) -> Iterator[Piece]:
            """Each way to add one tile to a piece."""
            backwards = narrowest_before[start] < narrowest_from[end]
            tip, place = (first, places[start - 1]) if backwards else (last, places[end])
            for spot in neighbours(tip):
                if spot in used or not place >> spot & 1:
                    continue
                tile = tiles[spot]
                at = start - len(tile) if backwards else end
                if at >= 0 and word.startswith(tile, at):
                    used[spot] = at  # mark
                    if backwards:
                        yield at, end, spot, last
                    else:
                        yield start, end + len(tile), first, spot
                    del used[spot]  # unmark

        stack = [begin()]  # paused generators stand in for recursive calls
        while stack:
            piece = next(stack[-1], None)
            if piece is None:
                stack.pop()
            elif piece[1] - piece[0] == len(word):
                return sorted(used, key=used.__getitem__)
            else:
                self.spend(CONFIRM_COST + self.grid.shift_cost)
                stack.append(grow(*piece))
        return []
