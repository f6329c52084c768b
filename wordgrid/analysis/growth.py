"""Boards, words and counts for the experiments on how the work grows."""

import random
from string import ascii_lowercase

from wordgrid.board import Board
from wordgrid.counting import Counts, count
from wordgrid.fast.garbage_collection import garbage_collection_paused
from wordgrid.samples import random_board
from wordgrid.solvers import Solver, find_words_naive

LARGEST_BOARD = 12
WORD_LENGTH = 10


def corner(size: int, diagonals: bool) -> Board:
    """Each board holds the smaller ones, so that only the size changes."""
    return Board([row[:size] for row in random_board(LARGEST_BOARD).rows[:size]], diagonals)


def words_sharing(prefix: str, seed: int) -> list[str]:
    """Words of one length that begin with `prefix`, and all part ways at the next letter."""
    rng = random.Random(seed)
    tails = ["".join(rng.choices(ascii_lowercase, k=WORD_LENGTH)) for _ in ascii_lowercase]
    forks = zip(ascii_lowercase, tails, strict=True)
    return [(prefix + fork + tail)[:WORD_LENGTH] for fork, tail in forks]


@garbage_collection_paused()
def quick_count(solver: Solver, board: Board, words: list[str]) -> Counts:
    return count(solver, board, words, derive=solver is find_words_naive)
