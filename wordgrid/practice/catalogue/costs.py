"""Lessons 06 and 07: what the trie saves, and when it loses."""

from itertools import chain

from wordgrid.practice.catalogue.answers import backtracking, tries
from wordgrid.practice.exercise import Excerpt, Exercise
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.budget import within_budget
from wordgrid.practice.grid.challenges import Breaks, beats_the_trie, shares_steps
from wordgrid.practice.grid.problem import GridProblem
from wordgrid.practice.grid.searches import Search, finding_words
from wordgrid.practice.judging.defining import define_exercise
from wordgrid.practice.judging.functions import Code
from wordgrid.practice.patients import exists_with_memo

EXERCISES = [
    Exercise(
        "five_words",
        6,
        shares_steps,
        hints=[
            "The naive solver walks a shared prefix once for each word. The trie walks it once.",
            "Let all five words begin with the same path on the board, and differ only at the end.",
            "A last letter that is not on the board costs neither solver a step.",
        ],
        answer=Excerpt(backtracking, "five_words"),
        why="All five share every step that there is to take, so the naive solver takes each of "
        "them five times. Five words can do no better.",
    ),
    define_exercise(
        "most_paths",
        backtracking.most_paths,
        [(tiles,) for tiles in range(2, 13)],
        lesson=6,
        shrinks=False,  # a path of one tile is another question
        hints=[
            "The first tile is given. How many choices are there for the second? And the third?",
            "There are 4 for the second tile, and 3 for each one after. How many come after?",
        ],
        why="After the first step, one of the four neighbours is always the tile just left.",
    ),
    Exercise(
        "beat_the_trie",
        7,
        beats_the_trie,
        hints=[
            "The naive solver stops at a word's first path. The trie solver walks them all.",
            "Make one word that is found at once, but has thousands of paths.",
            "On a chessboard of two letters, every step fits a word in which they take turns.",
        ],
        answer=Excerpt(backtracking, "trap"),
        why="The naive solver is done in six visits. The trie solver walks every such path.",
    ),
    Exercise(
        "trimmed",
        7,
        Code(finding_words("find_words_trimmed", trims=True), then=within_budget, standalone=True),
        hints=[
            "Clear the end-of-word mark when you collect its word. That alone saves nothing, but "
            "it lets a node become spent: no word and no children.",
            "Ask whether the node is spent on the way back, after the neighbours and the unmark.",
            "If it is, delete it from its parent's children. The parent's call then asks the same.",
        ],
        answer=Excerpt(tries, "my_trimmed"),
        why="Each call trims its own node as it returns, so a spent branch goes from the tip back.",
    ),
    Exercise(
        "break_memo",
        7,
        Breaks(Search("exists_with_memo", cases.single_words, bool), exists_with_memo, "memo"),
        hints=[
            "A search can fail at a cell just because its own path is in the way.",
            "Let a bad start reach a cell first, and use up a tile that is needed later. "
            "The good start must reach the same cell at the same index.",
            "Try the word “tott” on one row of four tiles.",
        ],
        answer=Excerpt(backtracking, "memo_breaker"),
        why="From the second t, the search fails at the o, and remembers that. From the last t it "
        "would succeed, but it believes the memo.",
    ),
    Exercise(
        "enough_letters",
        7,
        Code(
            GridProblem(
                "enough_letters",
                cases.single_words,
                backtracking.enough_letters,
                wrong={"repeated letters ignored": lambda rows, w: set(w) <= set(chain(*rows))},
            )
        ),
        hints=[
            "Where the tiles lie does not matter here. Put them all in one list.",
            "For each letter of the word, compare `word.count(letter)` with its count in the list.",
        ],
        answer=Excerpt(backtracking, "enough_letters"),
        why="A no is certain, and costs no search. A yes means only that a search is worth making.",
        stretch=True,
    ),
]
