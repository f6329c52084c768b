"""The fast solver."""

import sys
from collections.abc import Iterable

from wordgrid.board import Board, Cell, Rows
from wordgrid.frontier import Frontiers, Grid
from wordgrid.inputs import as_board, each_word
from wordgrid.probes import OverBudget

__all__ = ["find_words_fast"]


def find_words_fast(board: Board | Rows, words: Iterable[str]) -> list[str]:
    """The words on the board, each once, in the order given."""
    return list(find_paths(board, words))


def find_paths(
    board: Board | Rows, words: Iterable[str], *, budget: int | None = None
) -> dict[str, list[Cell]]:
    """A path for each word on the board. Raises OverBudget after about `budget` steps."""
    grid = Grid(as_board(board))
    frontiers = Frontiers(grid)
    left = sys.maxsize if budget is None else budget
    paths = {}
    for word in dict.fromkeys(filter(None, frontiers.sift(each_word(words)))):
        path, spent = frontiers.confirm(word, left)
        left -= spent
        if left < 0:
            raise OverBudget(f"the search needs more than its budget of {budget:,} steps")
        if path:
            paths[word] = [grid.cell(spot) for spot in path]
    return paths
