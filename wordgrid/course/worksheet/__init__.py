"""Printable worksheets. A key is the same page with its blanks filled in."""

from wordgrid.board import Board
from wordgrid.counting import count
from wordgrid.course.rendering import render
from wordgrid.course.worksheet.puzzle import WALK_VISITS, make_puzzle
from wordgrid.show.stills import draw
from wordgrid.solvers import exists, find_path, find_words, find_words_naive
from wordgrid.trie import Trie


def worksheet(seed: int = 0) -> str:
    """One self-contained page of questions and one of answers, for A4 or Letter."""
    return _document(f"worksheet {seed}", [_sheet(seed)], "sheet", "key")


def class_set(seeds: range) -> tuple[str, str]:
    """A document with a numbered sheet for each seed, and another with their keys."""
    sheets, span = list(map(_sheet, seeds)), f"{seeds[0]} to {seeds[-1]}"
    questions = _document(f"worksheets {span}", sheets, "sheet")
    return questions, _document(f"keys {span}", sheets, "key")


def _document(title: str, sheets: list[dict[str, object]], *sides: str) -> str:
    rows = WALK_VISITS.stop  # always one to spare, so the table does not give the answer away
    return render("worksheet/sheets", title=title, sheets=sheets, sides=sides, rows=rows)


def _sheet(seed: int) -> dict[str, object]:
    board, words, walk = make_puzzle(seed)
    return {
        "seed": seed,
        "board": board,
        "answers": {word: _where(word, board) for word in words},
        "walk": walk,
        "board_picture": draw(board),
        "trie_picture": draw(Trie(words)),
        "with_trie": count(find_words, board, words),
        "naive": count(find_words_naive, board, words),
    }


def _where(word: str, board: Board) -> str:
    if path := find_path(board, word):
        return " ".join(map(str, path))
    is_diagonal = exists(Board(board.rows, diagonals=True), word)
    return "no: it would need a diagonal step" if is_diagonal else "no"
