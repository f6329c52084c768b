"""Boards that behave as usual, but say which tiles are looked at."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self

from wordgrid.board import Board, Cell

Listener = Callable[..., None]  # WalkRecorder.look


class Tile(str):
    """Reports being compared or looked up, even after the board has been copied."""

    cell: Cell
    listener: Listener
    hashed = False

    def __eq__(self, other: object) -> bool:
        self.listener(self.cell, may_be_a_key=self.hashed)
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        self.listener(self.cell)
        return str.__ne__(self, other)

    def __hash__(self) -> int:
        self.hashed = True
        self.listener(self.cell)
        return str.__hash__(self)

    def __iter__(self) -> Iterator[str]:
        self.listener(self.cell)
        return str.__iter__(self)

    def __str__(self) -> str:
        return self  # so that a Board made from these tiles keeps them

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Row(list[Any]):
    def __init__(self, number: int, tiles: Iterable[str], listener: Listener) -> None:
        super().__init__(map(Tile, tiles))
        self._number, self._width, self._listener = number, len(self), listener
        for column, tile in enumerate(self):
            tile.cell, tile.listener = (number, column), listener

    def __getitem__(self, index: Any) -> Any:
        item = super().__getitem__(index)
        if isinstance(index, int):
            if isinstance(item, Tile):
                self._listener(item.cell)
            elif len(self) == self._width:  # in a padded row, an index is no longer a column
                self._listener((self._number, index % len(self)))
        return item

    def __deepcopy__(self, memo: object) -> "Row":
        copy = Row(self._number, self, self._listener)
        copy[:] = self
        return copy


def watched_rows(rows: Iterable[Iterable[str]], listener: Listener) -> list[Row]:
    return [Row(number, row, listener) for number, row in enumerate(rows)]


def watched_board(board: Board, listener: Listener) -> Board:
    class WatchedBoard(Board):
        def tile(self, cell: Cell) -> str:
            listener(cell)
            return super().tile(cell)

    return WatchedBoard(board.rows, board.diagonals)
