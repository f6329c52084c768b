"""Many words, one at a time."""

from collections.abc import Sequence
from functools import partial
from random import Random

import wordgrid as wg
from wordgrid.board import Grid
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.grid.searches import finding_words
from wordgrid.practice.judging.generating import alphabet, words_of
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Problem


def one_at_a_time(board: Grid, words: list[str]) -> list[str]:
    return [word for word in words if wg.exists(board, word)]


ONE_AT_A_TIME = Exercise(
    "one_at_a_time",
    answer=one_at_a_time,
    judge=finding_words("one_at_a_time", replayed=False, solved_in=()),
    hints=[
        "`wg.exists(board, word)` answers for one word. You have a list of them.",
        "Loop over `words`, and keep each word for which it says `True`.",
    ],
    why="It is right, but each search starts from nothing and learns nothing from the last.",
)


def count_prefixes(words: list[str]) -> int:
    prefixes = set()
    for word in words:
        for length in range(1, len(word) + 1):
            prefixes.add(word[:length])
    return len(prefixes)


def _some_words(rng: Random, size: int) -> tuple[list[str]]:
    return (words_of(rng, alphabet(rng), rng.randint(1, size + 1), longest=size + 2),)


def _prefixes(words: Sequence[str], first: int = 1, past: int = 1) -> int:
    return len({word[:end] for word in words for end in range(first, len(word) + past)})


COUNT_PREFIXES = Exercise(
    "count_prefixes",
    answer=count_prefixes,
    judge=Problem(
        count_prefixes,
        generate=_some_words,
        count=100,
        mistakes=[
            Mistake(
                "counting the empty prefix",
                "Your count is always one too many. Which prefix has no letters?",
                models=[partial(_prefixes, first=0)],
            ),
            Mistake(
                "whole words left out",
                "A word is a prefix of itself. Where does your slice stop?",
                models=[partial(_prefixes, first=first, past=0) for first in (0, 1)],
            ),
            Mistake(
                "shared prefixes counted again",
                "A prefix that two words share should count once.",
                models=[lambda words: sum(map(len, words))],
            ),
        ],
    ),
    hints=[
        "Which kind of collection keeps each thing only once?",
        "The prefixes of a word are `word[:1]`, `word[:2]` and so on, up to the whole word.",
    ],
    why="The set keeps a shared prefix once. So will the trie of the next lesson.",
)
