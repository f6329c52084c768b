"""Lessons 00 to 02: the rules, one word, and many words one at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Board, Cell
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.judging import cases
from wordgrid.practice.judging.functions import Code
from wordgrid.practice.judging.searches import SearchTask, finding_words
from wordgrid.practice.judging.task import Task
from wordgrid.practice.judging.values import PathOf, order_of_lines


def _around(
    rows: cases.Grid, row: int, column: int, *, diagonals: bool = False, low: int = 0, over: int = 0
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
        answer="path_of_eat = [(1, 3), (1, 2), (1, 1)]",
        why="The path runs from right to left along row 1. A word may go in any direction.",
    ),
    Exercise(
        "neighbours",
        0,
        Code(
            Task(
                "neighbours",
                cases.positions,
                _around,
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
        answer="""
            def neighbours(board, row, column):
                height, width = len(board), len(board[0])
                around = [(row - 1, column), (row, column - 1),
                          (row, column + 1), (row + 1, column)]
                on_board = []
                for r, c in around:
                    if 0 <= r < height and 0 <= c < width:
                        on_board.append((r, c))
                return on_board
        """,
        why="The test against 0 matters most, since Python takes an index of -1 without complaint.",
    ),
    Exercise(
        "is_legal",
        0,
        Code(
            Task(
                "is_legal",
                cases.paths,
                _is_legal,
                wrong={
                    "diagonals": partial(_is_legal, ways=EIGHT_WAYS),
                    "reuse": partial(_is_legal, memory=0),
                    "barring only the previous tile": partial(_is_legal, memory=2),
                },
            )
        ),
        hints=[
            "There are two rules, so make two tests: one for repeats and one for the steps.",
            "A cell is repeated if `path.count(cell)` is more than 1.",
            "In a legal step, the change of row and the change of column add up to 1, "
            "if you ignore their signs. `zip(path, path[1:])` gives each cell with the next.",
        ],
        answer="""
            def is_legal(path):
                for (row, column), (r, c) in zip(path, path[1:]):
                    if abs(r - row) + abs(c - column) != 1:
                        return False
                for cell in path:
                    if path.count(cell) > 1:
                        return False
                return True
        """,
        why="A diagonal step changes both numbers, so its distance is 2. Only 1 is a neighbour.",
        stretch=True,
    ),
    Exercise(
        "order_the_lines",
        1,
        order_of_lines,
        hints=[
            "Which line can refuse the tile? Nothing else should happen until it has had its say.",
            "The neighbours must be tried while the cell is marked. That fixes three lines.",
        ],
        answer='order = "ECDBA"',
        why="Refuse a bad tile, stop if it is the last, then mark, go on and unmark. "
        "No return comes between the mark and the unmark.",
    ),
    Exercise(
        "exists",
        1,
        Code(SearchTask("exists", cases.single_words, bool, method="exist"), standalone=True),
        hints=[
            "Write an inner function `explore(row, column, rest)`, which asks whether `rest` can "
            "be spelled from this cell. Then ask it of every cell.",
            "It says no if the cell is off the board, in use or the wrong letter. "
            "Otherwise it says yes if that was the last letter.",
            "If letters remain, add the cell to a set, try the four neighbours with `rest[1:]`, "
            "and take the cell out of the set before you return.",
        ],
        answer="""
            def exists(board, word):
                height, width = len(board), len(board[0])
                used = set()

                def explore(row, column, rest):
                    if not (0 <= row < height and 0 <= column < width):
                        return False
                    if (row, column) in used or board[row][column] != rest[0]:
                        return False
                    if len(rest) == 1:
                        return True
                    used.add((row, column))  # mark
                    around = [(row - 1, column), (row, column - 1),
                              (row, column + 1), (row + 1, column)]
                    found = any(explore(r, c, rest[1:]) for r, c in around)
                    used.remove((row, column))  # unmark
                    return found

                for row in range(height):
                    for column in range(width):
                        if explore(row, column, word):
                            return True
                return False
        """,
        why="The set holds exactly the tiles of the current path, because every mark is undone "
        "by the call that made it.",
    ),
    Exercise(
        "count_paths",
        1,
        Code(SearchTask("count_paths", cases.single_words, Counter.total)),
        hints=[
            "Start from your `exists`. Let `explore` return a number of paths.",
            "A dead end is worth 0 and a finished word 1. What takes the place of `any`?",
        ],
        answer="""
            def count_paths(board, word):
                height, width = len(board), len(board[0])
                used = set()

                def explore(row, column, rest):
                    if not (0 <= row < height and 0 <= column < width):
                        return 0
                    if (row, column) in used or board[row][column] != rest[0]:
                        return 0
                    if len(rest) == 1:
                        return 1
                    used.add((row, column))
                    around = [(row - 1, column), (row, column - 1),
                              (row, column + 1), (row + 1, column)]
                    paths = sum(explore(r, c, rest[1:]) for r, c in around)
                    used.remove((row, column))
                    return paths

                total = 0
                for row in range(height):
                    for column in range(width):
                        total += explore(row, column, word)
                return total
        """,
        why="`sum` replaces `any`, so the search no longer stops at its first success.",
        stretch=True,
    ),
    Exercise(
        "one_at_a_time",
        2,
        Code(replace(finding_words("one_at_a_time"), replayed=False)),
        hints=[
            "`wg.exists(board, word)` answers for one word. You have a list of them.",
            "Loop over `words`, and keep each word for which it says `True`.",
        ],
        answer="""
            def one_at_a_time(board, words):
                return [word for word in words if wg.exists(board, word)]
        """,
        why="It is right, but each search starts from nothing and learns nothing from the last.",
    ),
    Exercise(
        "count_prefixes",
        2,
        Code(
            Task(
                "count_prefixes",
                cases.vocabularies,
                _prefixes,
                wrong={
                    "counting the empty prefix": partial(_prefixes, first=0),
                    "whole words left out": [
                        partial(_prefixes, first=first, past=0) for first in (0, 1)
                    ],
                    "shared prefixes counted again": lambda words: sum(map(len, words)),
                },
            )
        ),
        hints=[
            "Which kind of collection keeps each thing only once?",
            "The prefixes of a word are `word[:1]`, `word[:2]` and so on, up to the whole word.",
        ],
        answer="""
            def count_prefixes(words):
                prefixes = set()
                for word in words:
                    for length in range(1, len(word) + 1):
                        prefixes.add(word[:length])
                return len(prefixes)
        """,
        why="The set keeps a shared prefix once. So will the trie of the next lesson.",
    ),
]
