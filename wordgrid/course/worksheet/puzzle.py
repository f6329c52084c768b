"""Choosing a worksheet's board and words, so that every sheet is about as hard as the next."""

import random
from typing import NamedTuple

from wordgrid.board import Board, Cell
from wordgrid.counting import trace
from wordgrid.samples.planting import deal
from wordgrid.samples.screening import is_printable
from wordgrid.solvers import find_words

# A word, a longer word that runs through its flag, and a word that forks from both.
FAMILIES = [
    ("ban", "band", "bat"), ("bar", "barn", "bag"), ("bee", "beef", "bed"), ("car", "cart", "cap"),
    ("den", "dent", "dew"), ("ear", "earn", "eat"), ("far", "farm", "fan"), ("for", "fork", "fox"),
    ("her", "herd", "hen"), ("mat", "mate", "mad"), ("man", "mane", "map"), ("oat", "oath", "oak"),
    ("pea", "pear", "pen"), ("pin", "pine", "pit"), ("rid", "ride", "rim"), ("sea", "seal", "set"),
    ("tea", "team", "ten"), ("win", "wind", "wig"),
]  # fmt: skip
SIZE = 4
WORDS_FOUND = range(3, 5)
WALK_VISITS = range(12, 16)


class Visit(NamedTuple):
    spelled: str  # the path's letters before this visit
    cell: Cell
    is_step: bool
    ruled_out: int
    flag: str = ""


class Puzzle(NamedTuple):
    board: Board
    words: list[str]
    walk: list[Visit]  # the trie solver's visits from one start tile


def make_puzzle(seed: int) -> Puzzle:
    """Deal boards until one has a tempting diagonal word and a walk of the right length."""
    rng = random.Random(f"worksheet {seed}")  # a plain -1 would deal the same as 1
    while True:
        traced, other = rng.sample(FAMILIES, 2)
        if traced[0][0] == other[0][0]:
            continue
        words = sorted(traced + other)
        # A rude board is passed over below, not mended, so that a seed keeps its printed key.
        hidden = [traced[1], rng.choice(other)]
        board = deal(hidden, SIZE, SIZE, rng.getrandbits(32), diagonals=False, blocked=())
        found = find_words(board, words)
        if len(found) not in WORDS_FOUND or find_words(Board(board.rows, True), words) == found:
            continue
        start = next(cell for cell in board.cells if board.tile(cell) == traced[0][0])
        walk = walk_from(start, board, words)
        if len(walk) in WALK_VISITS and _is_instructive(walk, traced) and is_printable(board):
            return Puzzle(board, words, walk)


def walk_from(start: Cell, board: Board, words: list[str]) -> list[Visit]:
    visits: list[Visit] = []
    path: list[Cell] = []
    for event in trace(find_words, board, words).events:
        if (path[0] if path else event.cell) == start:
            if event.word:
                visits[-1] = visits[-1]._replace(flag=event.word)
            elif event.cell and event.kind in ("step", "prune"):
                spelled = "".join(map(board.tile, path))
                visits.append(Visit(spelled, event.cell, event.kind == "step", event.ruled_out))
        if event.cell and event.kind == "step":
            path.append(event.cell)
        elif event.kind == "back":
            path.pop()
    return visits


def _is_instructive(walk: list[Visit], family: tuple[str, ...]) -> bool:
    """It opens with a prune that rules out the whole family, and later walks on past a flag."""
    return walk[1].ruled_out == len(family) and any(visit.flag == family[1] for visit in walk)
