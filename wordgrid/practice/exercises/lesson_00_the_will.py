"""The rules of the walk."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice, pairwise
from random import Random

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Cell, Grid
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.grid.advice import mistake
from wordgrid.practice.grid.problem import GridProblem
from wordgrid.practice.grid.values import PathOf
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Problem

PATH_OF_EAT = Exercise(
    "path_of_eat",
    answer="path_of_eat = [(1, 3), (1, 2), (1, 1)]",
    judge=PathOf("eat"),
    hints=[
        "There are two e tiles. Only one of them has an a beside it.",
        "A cell is (row, column), and both count from 0. The e that you want is at (1, 3).",
    ],
    why="The path runs from right to left along row 1. A word may go in any direction.",
)


def neighbours(board: Grid, row: int, column: int) -> list[Cell]:
    height, width = len(board), len(board[0])
    around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
    on_board = []
    for r, c in around:
        if 0 <= r < height and 0 <= c < width:
            on_board.append((r, c))
    return on_board


def _a_cell(rng: Random, size: int) -> tuple[Grid, int, int]:
    height, width = rng.randint(1, size), rng.randint(1, size)
    letters = cycle(rng.choice(["abcdefghijkl", "abcdefghijkl", "a"]))
    board = tuple(tuple(islice(letters, width)) for _ in range(height))
    return board, *(rng.choice([0, end - 1, rng.randrange(end)]) for end in (height, width))  # type: ignore[return-value]


def _around(
    board: Grid, row: int, column: int, *, diagonals: bool = False, low: int = 0, over: int = 0
) -> list[Cell]:
    """`low` and `over` move the edges, as the usual slips do."""
    return [
        (row + down, column + right)
        for down, right in (EIGHT_WAYS if diagonals else FOUR_WAYS)
        if low <= row + down < len(board) + over and low <= column + right < len(board[0]) + over
    ]


MOVED_EDGES = [(1, 0), (0, 1), (0, -1), (1, -1), (1, 1), (-1, 1)]
NEIGHBOURS = Exercise(
    "neighbours",
    answer=neighbours,
    judge=GridProblem(
        neighbours,
        generate=_a_cell,
        count=100,
        largest=12,
        shrinks=False,  # the cell must stay on the board
        mistakes=[
            mistake("diagonals", partial(_around, diagonals=True)),
            mistake("wrong bounds", *(partial(_around, low=a, over=b) for a, b in MOVED_EDGES)),
            Mistake(
                "a negative index",
                "A cell with -1 in it is off the board, though Python would accept it. "
                "Which edges does your test guard?",
                models=[partial(_around, low=-1)],
            ),
        ],
    ),
    hints=[
        "A cell can fall off the board in four ways. Name them.",
        "The rows run from 0 to `height - 1`. Python lets you write `0 <= r < height`.",
    ],
    why="The test against 0 matters most, since Python takes an index of -1 without an error.",
)


def is_legal(path: list[Cell]) -> bool:
    for (row, column), (r, c) in zip(path, path[1:]):
        if abs(r - row) + abs(c - column) != 1:
            return False
    for cell in path:
        if path.count(cell) > 1:
            return False
    return True


def _a_path(rng: Random, size: int) -> tuple[list[Cell]]:
    """Most of its steps keep the rules."""
    odd_ways = [*EIGHT_WAYS, (0, 0), (0, 2), (-2, 0), (2, -1), (-1, 2)]
    path = [(0, 0)]
    for _ in range(rng.randint(size // 2, size + 1)):
        down, right = rng.choice(FOUR_WAYS if rng.random() < 0.8 else odd_ways)
        path.append((path[-1][0] + down, path[-1][1] + right))
    top, left = (min(each) - rng.choice([0, 0, 0, 9]) for each in zip(*path, strict=True))
    return ([(row - top, column - left) for row, column in path],)


def _is_legal(path: Sequence[Cell], ways: Sequence[Cell] = FOUR_WAYS, memory: int = 99) -> bool:
    return all((r - row, c - column) in ways for (row, column), (r, c) in pairwise(path)) and all(
        cell not in path[max(0, index - memory) : index] for index, cell in enumerate(path)
    )


def _ring(width: int) -> list[Cell]:
    """Along one row and back along the next, to the cell that it began on."""
    return [*((0, c) for c in range(width)), *((1, c) for c in reversed(range(width))), (0, 0)]


IS_LEGAL = Exercise(
    "is_legal",
    answer=is_legal,
    judge=Problem(
        is_legal,
        generate=_a_path,
        largest=6,
        examples=[*((_ring(width),) for width in (2, 3, 12)), ([(0, 2), *_ring(2)[1:], (0, 1)],)],
        mistakes=[
            mistake("diagonals", partial(_is_legal, ways=EIGHT_WAYS)),
            mistake("reuse", partial(_is_legal, memory=0)),
            mistake("barring only the previous tile", partial(_is_legal, memory=2)),
        ],
    ),
    hints=[
        "There are two rules, so make two tests: one for repeats and one for the steps.",
        "A cell is repeated if `path.count(cell)` is more than 1.",
        "In a legal step, the change of row and the change of column add up to 1, "
        "if you ignore their signs. `zip(path, path[1:])` gives each cell with the next.",
    ],
    why="A diagonal step changes both numbers, so its distance is 2. Only 1 is a neighbour.",
    stretch=True,
)
