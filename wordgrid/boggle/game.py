"""The rules, and a dictionary that is planted once to score many boards."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from string import ascii_lowercase
from types import MappingProxyType
from typing import Any

from wordgrid.board import Board, Grid, Rows
from wordgrid.fast import find_words_fast
from wordgrid.inputs import as_word, each_word
from wordgrid.spelling import folded, mismatches
from wordgrid.tiles import typed_board, without_marks

MIN_LENGTH = 3
SCORES = MappingProxyType({1: 1, 5: 2, 6: 3, 7: 5, 8: 11})  # from this length up: these points

Node = dict[str, Any]  # a child for each tile that can come next, and perhaps an end-of-word mark
END = ""  # a child's key is one letter or qu, so neither of these is ever one
USED = "used"


def points(word: str, *, min_length: int = MIN_LENGTH, scores: Mapping[int, int] = SCORES) -> int:
    """What `word` is worth. Letters count, not tiles, so Qu counts two."""
    length = len(folded(as_word(word)))
    reached = [start for start in scores if start <= length]
    return scores[max(reached)] if reached and length >= min_length else 0


def as_played(board: Board | Rows) -> Board:
    """`board` as the game sees it: eight-way, in lower case, with every q a qu.

    A row may be typed with gaps, as in "T E N S", or with its Qu, as in "QuERS" or "(Qu)ERS".
    """
    return Board(_played_rows(board), diagonals=True)


def _played_rows(board: Board | Rows) -> Grid:
    rows = (map(folded, map(without_marks, row)) for row in typed_board(board).rows)
    return [["qu" if tile == "q" else tile for tile in row] for row in rows]


class Game:
    """A dictionary and the rules, ready for any number of boards."""

    def __init__(
        self,
        words: Iterable[str],
        *,
        min_length: int = MIN_LENGTH,
        scores: Mapping[int, int] = SCORES,
    ) -> None:
        _check_rules(min_length, scores)
        allowed = dict.fromkeys(w for w in map(folded, each_word(words)) if len(w) >= min_length)
        worth = {
            length: points("a" * length, min_length=min_length, scores=scores)
            for length in set(map(len, allowed))
        }
        self._words = list(allowed)
        self._points = [worth[len(word)] for word in allowed]
        self._root = _plant(self._words)
        self._tiles_met: set[str] = set()

    def words(self, board: Board | Rows) -> list[str]:
        """The words on the board, in lower case, in the dictionary's order."""
        return [self._words[number] for number in sorted(self._found(self._rows(board)))]

    def score(self, board: Board | Rows) -> int:
        """The points for every word on the board, each counted once."""
        return self._score(self._rows(board))

    def _rows(self, board: Board | Rows) -> Grid:
        """Logs what can never match. That reads every word, so only new kinds of tile prompt it."""
        rows = _played_rows(board)
        if not all(map(self._tiles_met.issuperset, rows)):
            self._tiles_met.update(ascii_lowercase, ["qu"], *rows)
            for sentence in mismatches(Board(rows), self._words):
                logging.getLogger(__name__).warning(sentence)
        return rows

    def _score(self, rows: Grid) -> int:
        return sum(map(self._points.__getitem__, self._found(rows)))

    def _found(self, rows: Grid) -> set[int]:
        """The words on the board, as their places in the dictionary."""
        tiles = [tile for row in rows for tile in row]
        if all(len(tile) == 1 or tile == "qu" for tile in tiles):
            with suppress(RecursionError):
                return _walk(self._root, tiles, _neighbours(len(rows), len(rows[0])))
        # A tile such as Th has no node of its own, and a huge word is too deep to recurse.
        found = set(find_words_fast(Board(rows, diagonals=True), self._words))
        return {number for number, word in enumerate(self._words) if word in found}

    def __repr__(self) -> str:
        return f"<Boggle game with {len(self._words):,} words>"


def tiles_of(word: str) -> Sequence[str]:
    """The tiles that spell `word`: its letters, but with qu as one."""
    if "qu" not in word:
        return word
    return [tile for part in word.split("qu") for tile in ("qu", *part)][1:]


def _plant(words: list[str]) -> Node:
    """A trie of plain dicts, as they are quicker than objects. A word ends with its number."""
    root: Node = {}
    for number, word in enumerate(words):
        node = root
        for tile in tiles_of(word):
            if tile not in node:
                node[tile] = {}
            node = node[tile]
        node[END] = number
    return root


def _walk(root: Node, tiles: list[str], neighbours: list[list[int]]) -> set[int]:
    """The textbook walk, except that it looks for a child before it makes a call."""
    found: set[int] = set()

    def explore(place: int, parent: Node) -> None:
        tile = tiles[place]
        node = parent[tile]
        if END in node:
            found.add(node[END])
        tiles[place] = USED  # mark
        for neighbour in neighbours[place]:
            if tiles[neighbour] in node:
                explore(neighbour, node)
        tiles[place] = tile  # unmark

    for place, tile in enumerate(tiles):
        if tile in root:
            explore(place, root)
    return found


@lru_cache(maxsize=8)
def _neighbours(height: int, width: int) -> list[list[int]]:
    """Each tile's neighbours, with the tiles numbered in reading order."""
    blank = Board(["." * width] * height, diagonals=True)
    return [[row * width + column for row, column in blank.neighbours(c)] for c in blank.cells]


def _check_rules(min_length: int, scores: Mapping[int, int]) -> None:
    if not isinstance(min_length, int) or min_length < 1:
        raise ValueError(f"the minimum length must be a whole number from 1, not {min_length!r}")
    if not isinstance(scores, Mapping):
        raise TypeError(f"scores must map lengths to points, as in {dict(SCORES)}, not {scores!r}")
    if not scores or not all(isinstance(n, int) and n >= 0 for n in [*scores, *scores.values()]):
        raise ValueError(f"scores must map lengths to points, in whole numbers, not {scores!r}")
