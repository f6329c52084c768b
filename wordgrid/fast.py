"""The fast solver."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from wordgrid.board import Board, Cell, Rows
from wordgrid.frontier import Frontiers, Grid, Spend, Spot
from wordgrid.inputs import as_board, each_word
from wordgrid.probes import OverBudget

__all__ = ["find_words_fast"]

SAMPLE = 50
PATIENCE = 3

Room = dict[str, Any]
Found = dict[str, Sequence[Spot]]


def find_words_fast(board: Board | Rows, words: Iterable[str]) -> list[str]:
    return list(search(Grid(as_board(board)), words, None))


def find_paths(
    board: Board | Rows, words: Iterable[str], *, budget: int | None = None
) -> dict[str, list[Cell]]:
    grid = Grid(as_board(board))
    return {word: list(map(grid.cell, path)) for word, path in search(grid, words, budget).items()}


class Budget:
    def __init__(self, steps: int | None) -> None:
        self.steps = self.left = sys.maxsize if steps is None else steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise OverBudget(f"the search needs more than its budget of {self.steps:,} steps")


def search(grid: Grid, words: Iterable[str], steps: int | None) -> Found:
    budget = Budget(steps)
    words = words if type(words) is list else list(each_word(words))
    sample = words[:: len(words) // SAMPLE + 1]
    if len(with_letters(grid.letters, sample)) < 0.5 * len(sample):
        words = with_letters(grid.letters, words)
    try:
        "".join(words)
    except TypeError:
        list(each_word(words))
    if len(words) > SAMPLE:
        frontiers = Frontiers(grid, budget.spend)
        sample = words[:: len(words) // SAMPLE]
        if len(frontiers.sift(sample)) < 0.8 * len(sample) and grid.shift_cost < 10:
            words = frontiers.sift(words)
    words = list(filter(None, words))
    if not words:
        return {}
    keys = words if grid.long_tiles else rarer_end_first(grid, words)
    found: Found = {}
    allowance = PATIENCE * sum(map(len, words)) * grid.shift_cost
    if not walk(grid, keys, found, allowance, budget):
        frontiers = Frontiers(grid, budget.spend)
        for key in set(keys).difference(found):
            if path := frontiers.confirm(key):
                found[key] = path
    return {
        word: found[key] if key == word else found[key][::-1]
        for word, key in zip(words, keys, strict=True)
        if key in found
    }


def with_letters(letters: str, words: Iterable[str]) -> list[str]:
    checked = each_word(words)
    if isinstance(words, list | tuple | set | frozenset):
        with suppress(TypeError):
            strip = str.lstrip
            return [word for word in words if not strip(word, letters)]
    return [word for word in checked if not word.lstrip(letters)]


def rarer_end_first(grid: Grid, words: list[str]) -> list[str]:
    stock = Counter(grid.tiles)
    ranks = {
        ord(letter): rank
        for rank, letter in enumerate(sorted(sorted(grid.letters), key=stock.__getitem__))
    }
    return [word[::-1] if (r := word.translate(ranks)) > r[::-1] else word for word in words]


def walk(grid: Grid, words: list[str], found: Found, allowance: int, budget: Budget) -> bool:
    tiles, moves, long_tiles = grid.tiles.copy(), grid.moves, grid.long_tiles
    sizes = {len(tile) for tile in long_tiles}
    path: list[Spot] = []
    left = allowance = min(allowance, budget.left)

    def open_room(words: list[str], depth: int) -> Room:
        nonlocal left
        left -= len(words)
        room: Room = {}
        for word in words:
            if len(word) == depth:
                found[word] = tuple(path)
            elif (letter := word[depth]) in room:
                room[letter].append(word)
            else:
                room[letter] = [word]
        for size in sizes:
            left -= len(words)
            for word in words:
                if len(tile := word[depth : depth + size]) == size and tile in long_tiles:
                    room.setdefault(tile, []).append(word)
        return room

    def explore(spot: Spot, parent: Room, tile: str, depth: int) -> None:
        nonlocal left
        left -= 1
        if left < 0:
            raise OverBudget
        path.append(spot)
        depth += len(tile)
        room = parent[tile]
        if type(room) is list:
            room = parent[tile] = open_room(room, depth)
        if room:
            tiles[spot] = ""
            for move in moves:
                if tiles[spot + move] in room:
                    explore(spot + move, room, tiles[spot + move], depth)
            tiles[spot] = tile
        if not room:
            del parent[tile]
        path.pop()

    root = open_room(words, 0)
    with suppress(OverBudget, RecursionError):
        for spot, tile in enumerate(tiles):
            if tile in root:
                explore(spot, root, tile, 0)
        budget.spend(allowance - left)
        return True
    budget.spend(allowance - left)
    return False
