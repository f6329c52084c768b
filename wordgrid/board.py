"""The board: which tile lies where, and who neighbours whom."""

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cached_property

Cell = tuple[int, int]  # (row, column), counted from 0
Rows = Iterable[Iterable[str]]  # what a Board can be made from
Grid = Sequence[Sequence[str]]  # plain rows, read as grid[row][column]

# Both lists are in reading order, which fixes the order of every search.
FOUR_WAYS = [(-1, 0), (0, -1), (0, 1), (1, 0)]
EIGHT_WAYS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Board:
    """A rectangle of tiles that never changes.

    A row is a string of one-letter tiles, or a list of tiles such as ["qu", "i", "t"].
    """

    def __init__(self, rows: Rows, diagonals: bool = False) -> None:
        self._rows = _rectangle(rows)
        self._diagonals = bool(diagonals)
        self._neighbours: dict[Cell, tuple[Cell, ...]] = {}  # each worked out once

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        return self._rows

    @property
    def diagonals(self) -> bool:
        return self._diagonals

    @property
    def height(self) -> int:
        return len(self._rows)

    @property
    def width(self) -> int:
        return len(self._rows[0])

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Every position, in reading order."""
        return tuple((row, column) for row in range(self.height) for column in range(self.width))

    def tile(self, cell: Cell) -> str:
        row, column = cell
        return self._rows[row][column]

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells one step away, in reading order."""
        if cell not in self._neighbours:
            row, column = cell
            self._neighbours[cell] = tuple(
                (row + down, column + right)
                for down, right in (EIGHT_WAYS if self.diagonals else FOUR_WAYS)
                if 0 <= row + down < self.height and 0 <= column + right < self.width
            )
        return self._neighbours[cell]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self.rows, self.diagonals) == (other.rows, other.diagonals)

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        rows = ["".join(row) if max(map(len, row)) == 1 else list(row) for row in self.rows]
        return f"Board({rows}, diagonals=True)" if self.diagonals else f"Board({rows})"

    def _repr_html_(self) -> str:
        from wordgrid.show import draw  # only a notebook pays for the drawing code

        return draw(self)._repr_html_()


def _rectangle(rows: Rows) -> tuple[tuple[str, ...], ...]:
    """A frozen copy of `rows`, or an error that says why they make no board."""
    if isinstance(rows, Board):
        return rows.rows
    if isinstance(rows, str):
        raise TypeError(
            "a board is a list of rows, such as ['ab', 'cd'], not a single string; "
            "parse_board(text) reads one from text"
        )
    if not _is_ordered(rows):
        raise TypeError(f"a board is a list of rows, not {type(rows).__name__}")
    grid = tuple(_tiles(row, number) for number, row in enumerate(rows, start=1))
    if not any(grid):
        raise ValueError("the board is empty: it needs at least one tile")
    for number, row in enumerate(grid, start=1):
        if len(row) != len(grid[0]):
            raise ValueError(
                f"the board is ragged: row {number} has length {len(row)}, "
                f"but row 1 has length {len(grid[0])}; each character of a string is a tile here, "
                "and parse_board(text) reads rows typed with spaces or Qu"
            )
    return grid


def _tiles(row: Iterable[str], number: int) -> tuple[str, ...]:
    if not _is_ordered(row):
        raise TypeError(f"row {number} must be a string or a list of tiles, not {row!r}")
    tiles = tuple(row)
    for tile in tiles:
        if not isinstance(tile, str):
            raise TypeError(f"row {number} holds {tile!r}, but every tile must be a string")
        if not tile:
            raise ValueError(f"row {number} holds an empty tile")
    return tuple(map(str, tiles))


def _is_ordered(items: object) -> bool:
    return isinstance(items, Iterable) and not isinstance(items, Set | Mapping)
