"""Lessons 00 to 02: the rules, one word, and many words one at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Board, Cell, Grid
from wordgrid.practice.catalogue.answers import backtracking
from wordgrid.practice.exercise import Excerpt, Exercise
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.advice import FOR_MISTAKES
from wordgrid.practice.grid.budget import noting_a_slow_search
from wordgrid.practice.grid.problem import GridProblem
from wordgrid.practice.grid.searches import Search, WordSearch, finding_words
from wordgrid.practice.grid.values import PathOf, order_of_lines
from wordgrid.practice.judging.defining import define_exercise
from wordgrid.practice.judging.functions import Code


def _around(
    rows: Grid, row: int, column: int, *, diagonals: bool = False, low: int = 0, over: int = 0
) -> list[Cell]:
    """`low` and `over` move the edges, as the usual slips do."""
    board = Board(rows)
    return [
        (row + down, column + right)
        for down, right in (EIGHT_WAYS if diagonals else FOUR_WAYS)
        if low <= row + down < board.height + over and low <= column + right < board.width + over
    ]


def _is_legal(path: Sequence[Cell], ways: Sequence[Cell] = FOUR_WAYS, memory: int = 99) -> bool:
    return all((r - row, c - column) in ways for (row, column), (r, c) in pairwise(path)) and all(
        cell not in path[max(0, index - memory) : index] for index, cell in enumerate(path)
    )


def _prefixes(words: Sequence[str], first: int = 1, past: int = 1) -> int:
    return len({word[:end] for word in words for end in range(first, len(word) + past)})


EXERCISES = [
    Exercise(
        "path_of_eat",
        0,
        PathOf("eat"),
        hints=[
            "There are two e tiles. Only one of them has an a beside it.",
            "A cell is (row, column), and both count from 0. The e that you want is at (1, 3).",
        ],
        answer=Excerpt(backtracking, "path_of_eat"),
        why="The path runs from right to left along row 1. A word may go in any direction.",
    ),
    Exercise(
        "neighbours",
        0,
        Code(
            GridProblem(
                "neighbours",
                cases.positions,
                _around,
                shrinks=False,  # the cell must stay on the board
                wrong={
                    "diagonals": partial(_around, diagonals=True),
                    "a negative index": partial(_around, low=-1),
                    "wrong bounds": [
                        partial(_around, low=low, over=over)
                        for low, over in [(1, 0), (0, 1), (0, -1), (1, -1), (1, 1), (-1, 1)]
                    ],
                },
            )
        ),
        hints=[
            "A cell can fall off the board in four ways. Name them.",
            "The rows run from 0 to `height - 1`. Python lets you write `0 <= r < height`.",
        ],
        answer=Excerpt(backtracking, "neighbours"),
        why="The test against 0 matters most, since Python takes an index of -1 without an error.",
    ),
    define_exercise(
        "is_legal",
        backtracking.is_legal,
        [(path,) for path in cases.paths()],
        lesson=0,
        wrong={
            "diagonals": partial(_is_legal, ways=EIGHT_WAYS),
            "reuse": partial(_is_legal, memory=0),
            "barring only the previous tile": partial(_is_legal, memory=2),
        },
        advice=FOR_MISTAKES,
        hints=[
            "There are two rules, so make two tests: one for repeats and one for the steps.",
            "A cell is repeated if `path.count(cell)` is more than 1.",
            "In a legal step, the change of row and the change of column add up to 1, "
            "if you ignore their signs. `zip(path, path[1:])` gives each cell with the next.",
        ],
        why="A diagonal step changes both numbers, so its distance is 2. Only 1 is a neighbour.",
        stretch=True,
    ),
    Exercise(
        "order_the_lines",
        1,
        order_of_lines,
        hints=[
            "Which line can refuse the tile? Nothing else should happen before that test.",
            "The neighbours must be tried while the cell is marked. That fixes three lines.",
        ],
        answer=Excerpt(backtracking, "order"),
        why="Refuse a bad tile, stop if it is the last, then mark, recurse and unmark. "
        "No return comes between the mark and the unmark.",
    ),
    Exercise(
        "exists",
        1,
        Code(
            WordSearch("exists", cases.word_searches, bool, method="exist"),
            then=noting_a_slow_search,
            standalone=True,
        ),
        hints=[
            "Write an inner function `explore(row, column, rest)`, which asks whether `rest` can "
            "be spelled from this cell. Then ask it of every cell.",
            "It says no if the cell is off the board, in use or the wrong letter. "
            "Otherwise it says yes if that was the last letter.",
            "If letters remain, add the cell to a set, try the four neighbours with `rest[1:]`, "
            "and take the cell out of the set before you return.",
        ],
        answer=Excerpt(backtracking, "exists"),
        why="The set holds exactly the tiles of the current path, because every mark is undone "
        "by the call that made it.",
    ),
    Exercise(
        "count_paths",
        1,
        Code(Search("count_paths", cases.single_words, Counter.total)),
        hints=[
            "Start from your `exists`. Let `explore` return a number of paths.",
            "A dead end is worth 0 and a finished word 1. What takes the place of `any`?",
        ],
        answer=Excerpt(backtracking, "count_paths"),
        why="`sum` replaces `any`, so the search no longer stops at its first success.",
        stretch=True,
    ),
    Exercise(
        "one_at_a_time",
        2,
        Code(replace(finding_words("one_at_a_time"), replayed=False, solved_in=())),
        hints=[
            "`wg.exists(board, word)` answers for one word. You have a list of them.",
            "Loop over `words`, and keep each word for which it says `True`.",
        ],
        answer=Excerpt(backtracking, "one_at_a_time"),
        why="It is right, but each search starts from nothing and learns nothing from the last.",
    ),
    define_exercise(
        "count_prefixes",
        backtracking.count_prefixes,
        [(list(case["words"]),) for case in cases.vocabularies()],
        lesson=2,
        wrong={
            "counting the empty prefix": partial(_prefixes, first=0),
            "whole words left out": [partial(_prefixes, first=n, past=0) for n in (0, 1)],
            "shared prefixes counted again": lambda words: sum(map(len, words)),
        },
        advice=FOR_MISTAKES,
        hints=[
            "Which kind of collection keeps each thing only once?",
            "The prefixes of a word are `word[:1]`, `word[:2]` and so on, up to the whole word.",
        ],
        why="The set keeps a shared prefix once. So will the trie of the next lesson.",
    ),
]
