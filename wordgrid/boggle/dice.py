"""The sixteen dice, and chance that repeats on every machine."""

from random import Random

from wordgrid.board import Board
from wordgrid.boggle.game import as_played
from wordgrid.samples.screening import is_printable

# The English game's dice since 1987. The q is printed Qu.
DICE = (
    "aaeegn", "abbjoo", "achops", "affkps",
    "aoottw", "cimotu", "deilrx", "delrvy",
    "distty", "eeghnw", "eeinsu", "ehrtvw",
    "eiosst", "elrtty", "himnqu", "hlnnrz",
)  # fmt: skip


def roll(seed: int = 0) -> Board:
    """Shake the dice into a 4x4 tray. The same seed always gives the same board."""
    rng = Random(seed)
    while True:  # shake again if a row or column is rude
        shaken = sorted(DICE, key=lambda die: rng.random())
        faces = [die[below(6, rng)] for die in shaken]
        board = as_played(faces[start : start + 4] for start in (0, 4, 8, 12))
        if is_printable(board):
            return board


def below(limit: int, rng: Random) -> int:
    """Like randrange. But random() is the only method that Python promises never to change."""
    return int(rng.random() * limit)
