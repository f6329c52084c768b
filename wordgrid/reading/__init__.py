"""Read boards and word lists as people paste and save them. docs/inputs.md lists the forms.

The four simple readers keep the case as written, and log what they skipped or assumed, which
shows on standard error. `parse_puzzle` settles the case, and returns such notes instead.

Text goes through the modules in this order:

    text, letters                   decode and clean it
    boards, words                   choose one of the next two routes
    literals, cases, code           brackets and quotes
    tables, layout, plain, tiles    plain rows, CSV and tables
    puzzle                          put the board and the words together
"""

import logging
import os

from wordgrid.board import Board
from wordgrid.reading.boards import board_in
from wordgrid.reading.messages import ReadError
from wordgrid.reading.puzzle import Puzzle, parse_puzzle
from wordgrid.reading.text import load
from wordgrid.reading.words import words_in

__all__ = [
    "Puzzle",
    "ReadError",
    "parse_board",
    "parse_puzzle",
    "parse_words",
    "read_board",
    "read_words",
]


def parse_board(text: str, *, diagonals: bool = False) -> Board:
    """The board in `text`: plain rows, CSV, a table, or a test case in code."""
    notes: list[str] = []
    grid, _ = board_in(text, notes)
    _log(notes)
    return Board(grid, diagonals)


def parse_words(text: str) -> list[str]:
    """The words in `text`, each once, in the order given."""
    notes: list[str] = []
    words = words_in(text, notes)
    _log(notes)
    return words


def read_board(path: str | os.PathLike[str], *, diagonals: bool = False) -> Board:
    """The board in a file, in UTF-8, UTF-16 or Windows-1252."""
    return parse_board(_text_of(path), diagonals=diagonals)


def read_words(path: str | os.PathLike[str]) -> list[str]:
    """The words in a file, in UTF-8, UTF-16 or Windows-1252."""
    return parse_words(_text_of(path))


def _text_of(path: str | os.PathLike[str]) -> str:
    notes: list[str] = []
    text = load(os.fspath(path), notes)
    _log(notes)
    return text


def _log(notes: list[str]) -> None:
    for note in notes:
        logging.getLogger(__name__).warning(note)
