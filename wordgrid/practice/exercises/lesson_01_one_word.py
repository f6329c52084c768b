"""Backtracking."""

from collections import Counter

from wordgrid.board import Grid
from wordgrid.practice.exercise import Exercise, LeetCode
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.costs import ONE_LONG_WORD
from wordgrid.practice.grid.searches import Search, WordSearch, is_on
from wordgrid.practice.grid.values import order_of_lines

ORDER_THE_LINES = Exercise(
    "order_the_lines",
    answer='order = "ECDBA"',
    judge=order_of_lines,
    hints=[
        "Which line can refuse the tile? Nothing else should happen before that test.",
        "The neighbours must be tried while the cell is marked. That fixes three lines.",
    ],
    why="Refuse a bad tile, stop if it is the last, then mark, recurse and unmark. "
    "No return comes between the mark and the unmark.",
)


def exists(board: Grid, word: str) -> bool:
    height, width = len(board), len(board[0])
    used = set()

    def explore(row: int, column: int, rest: str) -> bool:
        if not (0 <= row < height and 0 <= column < width):
            return False
        if (row, column) in used or board[row][column] != rest[0]:
            return False
        if len(rest) == 1:
            return True
        used.add((row, column))  # mark
        around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
        found = any(explore(r, c, rest[1:]) for r, c in around)
        used.remove((row, column))  # unmark
        return found

    for row in range(height):
        for column in range(width):
            if explore(row, column, word):
                return True
    return False


STATEMENT_79 = """One word on a board (LeetCode 79).

A board is a list of rows, and a row is a list of one-letter tiles. Return True if
the word can be spelled by walking: start on any tile, step up, down, left or right,
and never stand on the same tile twice.

    z o o        "ooze"  True
    e l k        "zoos"  False: there is no s
                 "loz"   True: a path may run in any direction
                 "eke"   False: e and k do not touch, and there is only one e

A board has at most 6 rows and 6 columns, and a word at most 15 letters. "A" is not "a".
"""
EXISTS = Exercise(
    "exists",
    answer=exists,
    judge=WordSearch(
        is_on,
        name="exists",
        method="exist",
        shared_cases=cases.word_searches,
        answer_from=bool,
        workloads=[ONE_LONG_WORD],
        standalone=True,
    ),
    leetcode=[
        LeetCode(79, STATEMENT_79, ["exist(self, board: List[List[str]], word: str) -> bool"])
    ],
    hints=[
        "Write an inner function `explore(row, column, rest)`, which asks whether `rest` can "
        "be spelled from this cell. Then ask it of every cell.",
        "It says no if the cell is off the board, in use or the wrong letter. "
        "Otherwise it says yes if that was the last letter.",
        "If letters remain, add the cell to a set, try the four neighbours with `rest[1:]`, "
        "and take the cell out of the set before you return.",
    ],
    why="The set holds exactly the tiles of the current path, because every mark is undone "
    "by the call that made it.",
)


def count_paths(board: Grid, word: str) -> int:
    height, width = len(board), len(board[0])
    used = set()

    def explore(row: int, column: int, rest: str) -> int:
        if not (0 <= row < height and 0 <= column < width):
            return 0
        if (row, column) in used or board[row][column] != rest[0]:
            return 0
        if len(rest) == 1:
            return 1
        used.add((row, column))
        around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
        paths = sum(explore(r, c, rest[1:]) for r, c in around)
        used.remove((row, column))
        return paths

    total = 0
    for row in range(height):
        for column in range(width):
            total += explore(row, column, word)
    return total


COUNT_PATHS = Exercise(
    "count_paths",
    answer=count_paths,
    judge=Search(count_paths, shared_cases=cases.single_words, answer_from=Counter.total),
    hints=[
        "Start from your `exists`. Let `explore` return a number of paths.",
        "A dead end is worth 0 and a finished word 1. What takes the place of `any`?",
    ],
    why="`sum` replaces `any`, so the search no longer stops at its first success.",
    stretch=True,
)
