"""What the trie saves."""

from wordgrid.practice.exercise import Exercise
from wordgrid.practice.grid.challenges import shares_steps
from wordgrid.practice.judging.problem import Problem

FIVE_WORDS = Exercise(
    "five_words",
    answer='five_words = ["oathb", "oathc", "oathd", "oathg", "oathj"]',
    judge=shares_steps,
    hints=[
        "The naive solver walks a shared prefix once for each word. The trie walks it once.",
        "Let all five words begin with the same path on the board, and differ only at the end.",
        "A last letter that is not on the board costs neither solver a step.",
    ],
    why="All five share every step that there is to take, so the naive solver takes each of "
    "them five times. Five words can do no better.",
)


def most_paths(tiles: int) -> object:
    return 4 * 3 ** (tiles - 2)


MOST_PATHS = Exercise(
    "most_paths",
    answer=most_paths,
    judge=Problem(most_paths, generate=lambda rng, size: (size + 1,), count=30, largest=14),
    hints=[
        "The first tile is given. How many choices are there for the second? And the third?",
        "There are 4 for the second tile, and 3 for each one after. How many come after?",
    ],
    why="After the first step, one of the four neighbours is always the tile just left.",
)
