"""The twists, each with all that is said about it, and the questions that can be asked."""

from collections.abc import Callable, Mapping
from math import inf
from typing import Any, NamedTuple

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS
from wordgrid.practice.variations.rules import Path

Found = Mapping[str, list[Path]]  # each word that is on the board, with its paths

KNIGHT = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


class Twist(NamedTuple):
    """It gives one field of `Rules` a new value."""

    key: str  # in a variation's name
    title: str
    field: str
    value: Any
    rule: str  # it must hold beside any twist of another field
    hint: str
    misreadings: tuple[Any, ...] = ()  # values that a careless reader might give the field


class Question(NamedTuple):
    key: str
    title: str
    parameter: str
    rule: str  # the task
    answer: Callable[[Found], object]
    hint: str = ""
    usual: "Question | None" = None  # if this one is a twist, the question that it replaces
    needs_every_path: bool = False

    @property
    def has_many_words(self) -> bool:
        return self.parameter == "words"


# What a statement says of a field that no twist has changed.
USUAL_RULES = {
    "steps": "A move is one step up, down, left or right.",
    "wraps": "No move may end off the board.",
    "most_uses": "A path may not stand on the same tile twice.",
}
TWISTS = [
    Twist(
        "knight",
        "a knight's moves",
        "steps",
        KNIGHT,
        "A move is a knight's jump: two rows and one column, or one row and two columns, in any "
        "of the eight directions. What lies between does not matter. There are no other moves.",
        "Keep the moves in a list of `(down, right)` pairs. A knight has eight.",
        misreadings=((*KNIGHT, *FOUR_WAYS),),
    ),
    Twist(
        "diagonal",
        "diagonal steps",
        "steps",
        tuple(EIGHT_WAYS),
        "A move is one step in any of eight directions: up, down, left, right or diagonally.",
        "Keep the moves in a list of `(down, right)` pairs. There are eight, and `(0, 0)` is not "
        "one of them.",
    ),
    Twist(
        "wrap",
        "edges that join",
        "wraps",
        True,
        "A move that leaves the board comes in at the opposite edge: take the new row `% height`, "
        "and the new column `% width`. It keeps its direction, so off the bottom and in at the "
        "top is a move down. On a narrow board, two different moves may end on one tile, and a "
        "move may end where it began, which uses that tile again.",
        "Take the remainder as soon as you move, so that row -1 and the last row are one place "
        "to the rest of your code.",
    ),
    Twist(
        "down",
        "never upward",
        "climbs",
        False,
        "No move may go upward, even in part.",
        "Leave out each move whose change of row is negative.",
    ),
    Twist(
        "twice",
        "each tile twice",
        "most_uses",
        2,
        "A path may stand on each tile twice, but not three times. "
        "It must still make a move for each new letter.",
        "A mark is now a count: add one on the way in, and take one away on the way back.",
        misreadings=(inf,),
    ),
    Twist(
        "reuse",
        "tiles used freely",
        "most_uses",
        inf,
        "A path may stand on a tile any number of times. "
        "It must still make a move for each new letter.",
        "What were the marks for? The length of the word still ends every path.",
        misreadings=(2,),
    ),
    Twist(
        "turns",
        "at most two turns",
        "most_turns",
        2,
        "A path may turn at most twice. A turn is any move whose direction is not that of the "
        "move before it, even one that goes straight back. The first move is not a turn.",
        "Hand each call the last move and the number of turns so far. The first call has no last "
        "move.",
        misreadings=(1, 3),
    ),
    Twist(
        "wrong",
        "one wrong tile",
        "most_wrong",
        1,
        "For at most one of the word's letters, the path may stand on a tile that does not match. "
        "That may be any letter, even the first or the last.",
        "Hand each call a boolean: has this path had its wrong tile? As a parameter, it needs no "
        "undoing.",
        misreadings=(2, inf),
    ),
    Twist(
        "walls",
        "walls to hop",
        "has_walls",
        True,
        "A `#` is a wall, and not a tile: no path ever stands on it. A move that would end on a "
        "wall hops over it: the same move is made once more, from the wall, and the two count as "
        "one move. If that would end on a wall too, the move is not allowed.",
        "Work out where a move ends before you recurse. And `#` is no longer safe as a mark: a "
        "tile in use would be hopped over.",
    ),
    Twist(
        "blanks",
        "blank tiles",
        "has_blanks",
        True,
        "A `?` is a blank tile. Each time that a path stands on it, it matches any letter.",
        "A blank changes only the test of a tile. In a trie, it leads to every child.",
    ),
]

ONE_WORD = Question(
    "one", "one word", "word", "Return `True` if some path spells `word`, or else `False`.", bool
)
ALL_WORDS = Question(
    "all",
    "many words",
    "words",
    "Return a list of the `words` that some path spells, each once, in any order.",
    sorted,
)
COUNT = Question(
    "count",
    "how many paths",
    "word",
    "Return the number of paths that spell `word`. Two paths are different if they start on "
    "different tiles, or if any of their moves differ.",
    lambda found: sum(map(len, found.values())),
    "A success no longer ends the search. Let each call return a number, and add them up.",
    ONE_WORD,
    needs_every_path=True,
)
LONGEST = Question(
    "longest",
    "the longest word",
    "words",
    "Return the longest of the `words` that some path spells. Among equals, take the first in "
    'alphabetical order. If there is none, return `""`.',
    lambda found: max(sorted(found), key=len, default=""),
    "Find the words first, and choose afterwards. Among equals, `max` keeps the first.",
    ALL_WORDS,
)
SCORE = Question(
    "score",
    "the best score",
    "words",
    "Return the best score of any one path that spells one of the `words`, or 0 if there is none. "
    "Each letter scores by the row of its tile: 1 in the top row, 2 in the next, and so on. "
    "A path's score is the sum of those.",
    lambda found: max((path.score for paths in found.values() for path in paths), default=0),
    "Hand each call the score so far. Two paths for one word may score differently, so is a word "
    "finished with once it is found?",
    ALL_WORDS,
    needs_every_path=True,
)
QUESTIONS = [ONE_WORD, ALL_WORDS, COUNT, LONGEST, SCORE]
