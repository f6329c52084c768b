"""A board and its words together, with the question of case settled."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, get_args

from wordgrid.board import Board
from wordgrid.reading.rule import ReadError
from wordgrid.reading.sheet import board_in
from wordgrid.reading.words import words_in
from wordgrid.samples import english_words
from wordgrid.spelling import folded, mismatches
from wordgrid.tiles import Tiles

CaseRule = Literal["auto", "match", "ignore"]


@dataclass(frozen=True)
class Puzzle:
    """`board` and `words` are ready for any solver: in lower case, if case is ignored."""

    board: Board
    words: list[str] = field(repr=False)
    notes: list[str]  # what was skipped or assumed, in sentences
    board_as_written: Board = field(repr=False)
    _spellings: dict[str, str] = field(repr=False)

    def as_written(self, word: str) -> str:
        """One of `words`, as the user first spelled it."""
        return self._spellings.get(word, word)


def parse_puzzle(
    board_text: str,
    words_text: str | None = None,
    *,
    diagonals: bool = False,
    case: CaseRule = "auto",
) -> Puzzle:
    """Read a board and its words: those in `words_text`, else in `board_text`, else English.

    With `case="auto"`, case is ignored if the board is all in one case, and matched if not.
    """
    if case not in get_args(CaseRule):
        raise ValueError(f"case must be 'auto', 'match' or 'ignore', not {case!r}")
    notes: list[str] = []
    grid, words = board_in(board_text, notes, words_text or "")
    if words_text is not None:
        if words:
            notes.append("Skipped the words that came with the board, as others were given.")
        words = _words_apart(words_text, grid, notes)
    puzzle = _puzzle(Board(grid, diagonals), words, case, notes)
    puzzle.notes.extend(mismatches(puzzle.board, puzzle.words))
    return puzzle


def _words_apart(text: str, grid: Tiles, notes: list[str]) -> list[str]:
    """With two texts, a line number must say which of them it counts in."""
    own_notes: list[str] = []
    try:
        words = words_in(text, own_notes, grid)
    except ReadError as error:
        raise ReadError(f"in the word list, {error}") from None
    notes.extend(f"Word list: {note}" for note in own_notes)
    return words


def _puzzle(board: Board, words: list[str] | None, case: CaseRule, notes: list[str]) -> Puzzle:
    tiles = {tile for row in board.rows for tile in row}
    if words is None:
        notes.append("No words were given, so the built-in English list was used.")
        words = english_words()
    elif not words:
        notes.append("The list of words is empty.")
    if case == "auto" and not _is_one_case(board):
        notes.append("The board mixes capitals and small letters, so case was matched exactly.")
        case = "match"
    if case == "match":
        return Puzzle(board, words, notes, board, {})
    if case == "auto" and _case_matters(words, tiles):
        notes.append("Ignored case, as the board is all in one case.")
    fold = _folding(tiles)
    spellings: dict[str, str] = {}
    for word in words:
        if spellings.setdefault(fold(word), word) != word and "ı" in word:
            spellings[fold(word)] = word  # its dotted twin would have been printed with İ
    lowered = Board([map(fold, row) for row in board.rows], board.diagonals)
    return Puzzle(lowered, list(spellings), notes, board, spellings)


def _folding(tiles: set[str]) -> Callable[[str], str]:
    """How to ignore case. In Turkish, I is the capital of the dotless i, and İ that of i."""
    if tiles & {"ı", "İ"}:
        return lambda text: folded(text.replace("I", "ı"))
    return (lambda text: folded(text.replace("ı", "i"))) if "I" in tiles else folded


def _is_one_case(board: Board) -> bool:
    """Dice print Qu and Th in both cases, and capitals often keep ß, so those do not count."""
    rows = ("".join(t for t in row if len(t) == 1 or not t.istitle()) for row in board.rows)
    text = "\n".join(rows).replace("Qu", "").replace("ß", "")
    text = text.replace("qu", "") if text.replace("qu", "").isupper() else text.replace("QU", "")
    return text in (text.lower(), text.upper())


def _case_matters(words: list[str], tiles: set[str]) -> bool:
    """Is there a word whose letters the board has only if case is ignored?"""
    exact = set("".join(tiles))
    loose = set(folded("".join(tiles)))
    if any(tile.istitle() and len(tile) > 1 for tile in tiles):
        return True
    return any(not exact.issuperset(word) and loose.issuperset(folded(word)) for word in words)
