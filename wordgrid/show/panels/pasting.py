"""The playground: paste a board and words, and get the finds, the counts and a player."""

import json
from collections.abc import Iterable
from contextlib import suppress

from wordgrid.board import Board, Rows
from wordgrid.counting import trace
from wordgrid.inputs import distinct_words
from wordgrid.reading import parse_puzzle
from wordgrid.samples import TREASURE_GRID, TREASURES
from wordgrid.show.panels import answers
from wordgrid.show.panels.panel import Answer, Field, Panel, beside
from wordgrid.show.player import play
from wordgrid.solvers import TEXTBOOK_SOLVERS
from wordgrid.tiles import typed_board

WATCHABLE = {f"the {name} solver": solver for name, solver in TEXTBOOK_SOLVERS.items()}


def playground(
    board: Board | Rows | str | None = None,
    words: Iterable[str] | str | None = None,
    diagonals: bool = False,
) -> Panel:
    """A panel for any puzzle. The arguments are what its boxes hold at the start.

    An empty words box means the words pasted with the board, or else the built-in list.
    """
    if board is None:
        board, words = TREASURE_GRID, TREASURES if words is None else words
    diagonals = bool(diagonals) or (isinstance(board, Board) and board.diagonals)
    start = _board_text(board), _words_text(words), diagonals
    fields = [
        Field("box", "Board", start[0], hint="One row on each line, or a LeetCode test case"),
        Field("box", "Words", start[1], hint="Leave empty for the built-in English list"),
        Field("switch", "Diagonals", diagonals),
        Field("menu", "Watch", "the trie solver", tuple(WATCHABLE)),
    ]
    *_, (still,) = _answer(*start)
    return Panel(fields, _answer, still, "paste in a board and words of your own", "Search")


def _answer(board: str, words: str, diagonals: bool, watch: str = "") -> Answer:
    """Each part as soon as it is ready, and a sentence in place of one that fails."""
    try:
        puzzle = answers.read(board, words, diagonals)
    except ValueError as error:
        yield (answers.refusal(error),)
        return
    picture, finds = answers.finds(puzzle)
    yield (beside(picture, finds),)
    try:
        costs = answers.costs(puzzle)
    except ValueError as error:
        costs, watch = answers.refusal(error), ""
    yield (summary := beside(picture, answers.stacked(finds, costs)),)
    if watch:
        yield summary, play(trace(WATCHABLE[watch], puzzle.board, puzzle.words))


def _board_text(board: Board | Rows | str) -> str:
    """Plain rows if they read back as the same board, and JSON if not."""
    if isinstance(board, str):
        return board
    rows = typed_board(board).rows
    plain = "\n".join(map(" ".join, rows))
    with suppress(ValueError):
        if parse_puzzle(plain, "a").board_as_written.rows == rows:
            return plain
    return json.dumps(rows, ensure_ascii=False)


def _words_text(words: Iterable[str] | str | None) -> str:
    if words is None or isinstance(words, str):
        return words or ""
    listed = distinct_words(words)
    if all(word.isalpha() for word in listed):
        return "\n".join(listed)
    return json.dumps(listed, ensure_ascii=False)
