"""Rules: what a path may do. Its `paths` is the oracle for every variation: slow, and plain."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import NamedTuple

from wordgrid.board import FOUR_WAYS, Cell, Grid

Move = tuple[int, int]  # rows down, columns right

WALL, BLANK = "#", "?"


class Path(NamedTuple):
    cells: tuple[Cell, ...]
    moves: tuple[Move, ...] = ()  # on a narrow board that wraps, the cells do not settle these

    @property
    def turns(self) -> int:
        return sum(before != after for before, after in pairwise(self.moves))

    @property
    def score(self) -> int:
        return sum(row + 1 for row, _ in self.cells)


@dataclass(frozen=True)
class Rules:
    """As they stand, these are the course's usual rules. A twist changes one field."""

    steps: tuple[Move, ...] = tuple(FOUR_WAYS)
    wraps: bool = False
    climbs: bool = True
    most_uses: float = 1  # of one tile
    most_turns: float = inf
    most_wrong: float = 0  # letters
    has_walls: bool = False
    has_blanks: bool = False

    @property
    def moves(self) -> list[Move]:
        return [(down, right) for down, right in self.steps if self.climbs or down >= 0]

    @property
    def special_tiles(self) -> str:
        return WALL * self.has_walls + BLANK * self.has_blanks

    @property
    def needs_marks(self) -> bool:
        """A path that must always go down, and cannot wrap, never comes back to a tile."""
        can_return = self.wraps or any(down <= 0 for down, _ in self.moves)
        return can_return and self.most_uses < inf

    @property
    def returns_only_by_going_back(self) -> bool:
        """No loop can be closed without going up, nor with two right angles."""
        is_square = self.most_turns < inf and self.steps == tuple(FOUR_WAYS)
        makes_no_loop = not self.wraps and (is_square or not self.climbs)
        return self.needs_marks and self.most_uses == 1 and makes_no_loop

    @property
    def allows_a_memo(self) -> bool:
        """Does the rest of a path depend on nothing but its cell and its place in the word?"""
        return not self.needs_marks and self.most_turns == inf and not self.most_wrong

    def paths(self, board: Grid, word: str) -> list[Path]:
        """Every path that spells `word`."""
        return [path for path in self.beginnings(board, word) if len(path.cells) == len(word)]

    def beginnings(self, board: Grid, word: str) -> Iterator[Path]:
        """Every path that spells a beginning of `word`, or all of it."""
        waiting = self.starts(board)[::-1]
        while waiting:
            path = waiting.pop()
            if self.allows(path) and self.spells(board, path, word):
                yield path
                if len(path.cells) < len(word):
                    waiting += self.onward(board, path)[::-1]

    def starts(self, board: Grid) -> list[Path]:
        cells = ((row, column) for row in range(len(board)) for column in range(len(board[0])))
        return [Path((cell,)) for cell in cells if not self._is_wall(board, cell)]

    def onward(self, board: Grid, path: Path) -> list[Path]:
        """`path` with one more move, in each way that ends on a tile."""
        longer = []
        for move in self.moves:
            cell = self._moved(board, path.cells[-1], move)
            if cell and self._is_wall(board, cell):
                cell = self._moved(board, cell, move)
            if cell and not self._is_wall(board, cell):
                longer.append(Path((*path.cells, cell), (*path.moves, move)))
        return longer

    def allows(self, path: Path) -> bool:
        """Given that it was allowed before its last move."""
        return path.cells.count(path.cells[-1]) <= self.most_uses and path.turns <= self.most_turns

    def spells(self, board: Grid, path: Path, word: str) -> bool:
        wrong = 0
        for (row, column), letter in zip(path.cells, word, strict=False):
            tile = board[row][column]
            wrong += tile != letter and not (self.has_blanks and tile == BLANK)
        return wrong <= self.most_wrong

    def _moved(self, board: Grid, cell: Cell, move: Move) -> Cell | None:
        height, width = len(board), len(board[0])
        row, column = cell[0] + move[0], cell[1] + move[1]
        if self.wraps:
            return row % height, column % width
        return (row, column) if 0 <= row < height and 0 <= column < width else None

    def _is_wall(self, board: Grid, cell: Cell) -> bool:
        return self.has_walls and board[cell[0]][cell[1]] == WALL
