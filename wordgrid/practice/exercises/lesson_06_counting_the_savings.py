"""What the trie saves."""

from wordgrid.practice.exercise import Exercise
from wordgrid.practice.grid.challenges import shares_steps
from wordgrid.practice.judging.mistakes import Mistake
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
    judge=Problem(
        most_paths,
        generate=lambda rng, size: (size + 1,),
        count=30,
        largest=14,
        mistakes=[
            Mistake(
                "going straight back",
                "That is a true bound, but there is a smaller one. "
                "After its first move, can a path go to all four neighbours?",
                models=[lambda tiles: 4 ** (tiles - 1)],
            ),
            Mistake(
                "a move too many",
                "The first tile is given. How many moves has a path of two tiles?",
                models=[lambda tiles: 4 * 3 ** (tiles - 1)],
            ),
        ],
    ),
    hints=[
        "The first tile is given. How many choices are there for the second? And the third?",
        "There are 4 for the second tile, and 3 for each one after. How many come after?",
    ],
    why="After the first step, one of the four neighbours is always the tile just left.",
)


def most_visits(starts: int, letters: int) -> int:
    from_one_start = 1  # the start tile alone
    for tiles in range(2, letters + 1):
        from_one_start += 4 * 3 ** (tiles - 2)
    return starts * from_one_start


MOST_VISITS = Exercise(
    "most_visits",
    answer=most_visits,
    judge=Problem(
        most_visits,
        generate=lambda rng, size: (rng.randint(1, size * size), size),
        examples=[(16, 1), (144, 2)],
        count=40,
        largest=12,
        mistakes=[
            Mistake(
                "only the longest paths",
                "On its way to a long path, the search visits each shorter one.",
                models=[lambda starts, letters: starts * 4 * 3 ** (letters - 2)],
            ),
            Mistake(
                "start tiles not counted",
                "Testing a start tile is a visit too: it is a path of one tile.",
                models=[lambda starts, letters: most_visits(starts, letters) - starts],
            ),
            Mistake(
                "one start only",
                "That bounds the visits from one start. An absent word is tried from them all.",
                models=[lambda starts, letters: most_visits(1, letters)],
            ),
        ],
    ),
    hints=[
        "Begin with one start. For a word of three letters, the search tests paths of one tile, "
        "of two and of three. At most how many are there of each?",
        "There is 1 path of one tile. For longer ones you have a bound already. Add them up.",
        "Every start can cost that much.",
    ],
    why="Each visit belongs to a different path, of 1 to `letters` tiles. "
    "The sum comes to `starts * (2 * 3 ** (letters - 1) - 1)`.",
)
