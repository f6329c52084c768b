"""Checks on what callers pass in, kept here so that a solver holds only its algorithm."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from operator import index
from typing import SupportsIndex, TypeVar

from wordgrid.board import Board, Rows
from wordgrid.spelling import warn_of_other_case

Answer = TypeVar("Answer")


def as_board(board: Board | Rows) -> Board:
    return board if isinstance(board, Board) else Board(board)


def as_word(word: object) -> str:
    if not isinstance(word, str):
        raise TypeError(f"a word must be a string, not {type(word).__name__}: {word!r:.60}")
    return word


def as_whole(what: str, number: object, least: int | None = None) -> int:
    if isinstance(number, bool) or not isinstance(number, SupportsIndex):
        raise TypeError(f"{what} must be a whole number, not {number!r:.60}")
    if least is not None and index(number) < least:
        raise ValueError(f"{what} must be at least {least}, not {number}")
    return index(number)


def each_word(words: Iterable[str]) -> Iterator[str]:
    if isinstance(words, str):
        raise TypeError(f"words must be a list, not a single string: try [{words[:60]!r}]")
    if isinstance(words, bytes) or not isinstance(words, Iterable):
        raise TypeError(f"words must be a list of strings, not {type(words).__name__}")
    return map(as_word, words)


def distinct_words(words: Iterable[str]) -> list[str]:
    """Each word once, in the order given, without the empty word."""
    return [word for word in dict.fromkeys(each_word(words)) if word]


@contextmanager
def explaining_recursion_limit() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise ValueError(
            "a word is too long for Python's recursion limit, as this solver makes one call "
            "for each tile of a path; find_words_fast has no such limit"
        ) from None


def checks_word(solver: Callable[[Board, str], Answer]) -> Callable[[Board | Rows, str], Answer]:
    """Let a one-word solver count on getting a Board and a string."""

    @wraps(solver)
    def checked(board: Board | Rows, word: str) -> Answer:
        with explaining_recursion_limit():
            return solver(as_board(board), as_word(word))

    return checked


def checks_words(
    solver: Callable[[Board, list[str]], Answer],
) -> Callable[[Board | Rows, Iterable[str]], Answer]:
    """Let a many-word solver count on getting a Board and a list of distinct words."""

    @wraps(solver)
    def checked(board: Board | Rows, words: Iterable[str]) -> Answer:
        board, words = as_board(board), distinct_words(words)
        with explaining_recursion_limit():
            found = solver(board, words)
        if not found:
            warn_of_other_case(board, words)
        return found

    return checked
