"""Checks on what callers pass in, kept here so that a solver holds only its algorithm."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from operator import index
from typing import SupportsIndex, TypeVar
from unicodedata import combining, name, normalize

from wordgrid.board import Board, Rows

Answer = TypeVar("Answer")
MOST_WORDS = 0.5  # a share: with more than this ruled out, a search says nothing of its solver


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


def folded(text: str) -> str:
    """`text` in the form where case makes no difference."""
    if text.isascii():
        return text.lower()
    return normalize("NFC", text.replace("İ", "i").casefold())  # casefold would keep İ's dot


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return normalize("NFC", "".join(c for c in normalize("NFKD", text) if not combining(c))) or text


def mismatches(board: Board, words: list[str], share: float = 0) -> list[str]:
    """Sentences on the words and tiles that can never match, because of how they are written.

    With `share`, only on a cause that rules out more than that share of the words.
    """
    tiles = list(dict.fromkeys(tile for row in board.rows for tile in row))
    lost_words = _unmatched(words, tiles, "the board has")
    lost_tiles = _unmatched(tiles, words, "the words have") if words and not share else {}
    sentences = [
        f"{_some(lost, 'word')} cannot be found: {reason}."
        for lost, reason in lost_words.values()
        if len(lost) > share * len(words)
    ]
    return sentences + [
        f"{_some(lost, 'tile')} cannot be used: {reason}."
        for cause, (lost, reason) in lost_tiles.items()
        if cause == "kind" or cause not in lost_words  # the other causes read alike both ways
    ]


def _unmatched(texts: list[str], others: list[str], has: str) -> dict[str, tuple[list[str], str]]:
    """By cause: the texts with a character that `others` lack, and the reason for the first."""
    theirs = sorted(set("".join(others)))
    by_case = {folded(c): c for c in theirs}
    by_shape = {without_accents(folded(c)): c for c in theirs}
    kinds = set(map(_kind, theirs))
    causes: dict[str, dict[str, str]] = {"case": {}, "accents": {}, "kind": {}}
    for c in set("".join(texts)).difference(theirs):
        if twin := by_case.get(folded(c)):
            causes["case"][c] = f"{has} {twin!r} but no {c!r}, and capitals are not small letters"
        elif twin := by_shape.get(without_accents(folded(c))):
            causes["accents"][c] = f"{has} {twin!r} but no {c!r}, and accents must match too"
        elif _kind(c) not in kinds:  # to lack one letter of an alphabet is normal
            causes["kind"][c] = f"{has} no {c!r}, nor anything of its kind"
    unmatched = {}
    for cause, reasons in causes.items():
        if reasons:
            lost = [text for text in texts if not reasons.keys().isdisjoint(text)]
            unmatched[cause] = lost, next(reasons[c] for c in lost[0] if c in reasons)
    return unmatched


def _kind(character: str) -> str:
    """The first word of its Unicode name, such as LATIN, GREEK, DIGIT or PERCENT."""
    return name(character, "").partition(" ")[0]


def _some(texts: list[str], noun: str) -> str:
    first = repr(texts[0][:40])
    return f"{len(texts):,} {noun}s, such as {first}," if texts[1:] else f"The {noun} {first}"


def warn_of_other_case(board: Board, words: list[str]) -> None:
    """For a search that found nothing: log it if the board is in one case, the words in the other.

    A board smaller than 3x3 is likelier to be a test of exact matching than a slip.
    """
    tiles, text = "".join(map("".join, board.rows)).replace("Qu", "Q"), "".join(words)
    differ = (tiles.isupper() and text.islower()) or (tiles.islower() and text.isupper())
    if differ and len(tiles) >= 9:
        for sentence in mismatches(board, words):
            logging.getLogger(__name__).warning(sentence)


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
