"""Read boards and word lists as people paste and save them. docs/inputs.md lists the forms.

The four simple readers keep the case as written, and log what they skipped or assumed, which
shows on standard error. `parse_puzzle` settles the case, and returns such notes instead.

    rule                one reading wins, and two are a question; start here
    boards, words       the forms of a board and of a word list, in plain text
    code, literals      both of them in brackets and quotes
    sheet, puzzle       a board and its words together
    text, tables, rows  what the forms share
"""

import logging
import os
from collections.abc import Callable

from wordgrid.board import Board
from wordgrid.reading.puzzle import Puzzle, parse_puzzle
from wordgrid.reading.rule import ReadError, Reading
from wordgrid.reading.sheet import board_in
from wordgrid.reading.text import load
from wordgrid.reading.words import words_in

__all__ = [
    "Puzzle", "ReadError", "parse_board", "parse_puzzle", "parse_words", "read_board", "read_words",
]  # fmt: skip


def parse_board(text: str, *, diagonals: bool = False) -> Board:
    """The board in `text`: plain rows, CSV, a table, or a test case in code."""
    return Board(_logged(board_in, text)[0], diagonals)


def parse_words(text: str) -> list[str]:
    """The words in `text`, each once, in the order given."""
    return _logged(words_in, text)


def read_board(path: str | os.PathLike[str], *, diagonals: bool = False) -> Board:
    """The board in a file, in UTF-8, UTF-16 or Windows-1252."""
    return parse_board(_logged(load, os.fspath(path)), diagonals=diagonals)


def read_words(path: str | os.PathLike[str]) -> list[str]:
    """The words in a file, in UTF-8, UTF-16 or Windows-1252."""
    return parse_words(_logged(load, os.fspath(path)))


def _logged(read: Callable[[str, list[str]], Reading], source: str) -> Reading:
    notes: list[str] = []
    reading = read(source, notes)
    for note in notes:
        logging.getLogger(__name__).warning(note)
    return reading
