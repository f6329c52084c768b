"""When no word is on a board: the change of rules that would have found some."""

from wordgrid.board import Board
from wordgrid.counting import OverBudget
from wordgrid.fast import find_paths
from wordgrid.spelling import without_accents

BUDGET = 200_000  # steps for each second look, as a hint is not worth a wait


def why_none(board: Board, words: list[str], diagonals_switch: str = "--diagonals") -> list[str]:
    """The likely reasons, in sentences. `diagonals_switch` names what allows diagonal steps."""
    eight_way = Board(board.rows, diagonals=True)
    diagonal = f"needs diagonal steps: try {diagonals_switch}."
    if not board.diagonals and (word := _first_found(eight_way, words)):
        return [f"{word!r:.40} {diagonal}"]
    spellings = {without_accents(word): word for word in words}
    bare = [list(map(without_accents, row)) for row in board.rows]
    if list(spellings) == words and Board(bare).rows == board.rows:
        return []
    for diagonals in sorted({board.diagonals, True}):
        if word := _first_found(Board(bare, diagonals), list(spellings)):
            accents = (
                f"{spellings[word]!r:.40} differs from the tiles by its accents: "
                "write them on both, or on neither."
            )
            return [accents] if diagonals == board.diagonals else [accents, f"It also {diagonal}"]
    return []


def _first_found(board: Board, words: list[str]) -> str | None:
    try:
        return max(find_paths(board, words, budget=BUDGET), key=len, default=None)
    except OverBudget:
        return None
