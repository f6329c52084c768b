"""LeetCode 212 from a blank cell, and two follow-ups."""

from collections.abc import Iterable
from typing import Any

import wordgrid as wg
from wordgrid.board import Cell, Grid
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.costs import TRIMMING_REQUIRED
from wordgrid.practice.grid.searches import Search, SearchForPaths, finding_words, words_on
from wordgrid.trie import Node


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root: dict[str, Any] = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = word

        height, width = len(board), len(board[0])
        found = []

        def explore(row: int, column: int, parent: dict[str, Any]) -> None:
            letter = board[row][column]
            if letter not in parent:  # no child, or a tile in use
                return
            node = parent[letter]
            if "$" in node:
                found.append(node.pop("$"))
            board[row][column] = "#"  # mark
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                if 0 <= row + down < height and 0 <= column + right < width:
                    explore(row + down, column + right, node)
            board[row][column] = letter  # unmark
            if not node:  # spent: trim
                del parent[letter]

        for row in range(height):
            for column in range(width):
                explore(row, column, root)
        return found


LAST_BOSS = Exercise(
    "last_boss",
    answer=Solution,
    judge=finding_words("find_words", trims=True, workloads=TRIMMING_REQUIRED, standalone=True),
    hints=[
        "Build a trie, then run a DFS from every tile: refuse, mark, recurse, unmark.",
        "Clear each end-of-word mark as you collect its word, and keep walking.",
        "On the way back, if a node now has no children, delete it from its parent.",
    ],
    why="Here a node is a plain dict, so a spent node is an empty one. "
    "No node has a child for “#”, so one test refuses both wrong tiles and tiles in use.",
)


def word_paths(board: Grid, words: list[str]) -> dict[str, list[Cell]]:
    height, width = len(board), len(board[0])
    path, paths = [], {}

    def explore(row: int, column: int, parent: Node) -> None:
        if not (0 <= row < height and 0 <= column < width) or (row, column) in path:
            return
        node = parent.children.get(board[row][column])
        if node is None:
            return
        path.append((row, column))  # mark
        if node.word is not None:
            paths[node.word] = path.copy()
        for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
            explore(row + down, column + right, node)
        path.pop()  # unmark

    root = wg.Trie(words).root
    for row in range(height):
        for column in range(width):
            explore(row, column, root)
    return paths


WORD_PATHS = Exercise(
    "word_paths",
    answer=word_paths,
    judge=SearchForPaths(words_on, name="word_paths", shared_cases=cases.word_lists),
    hints=[
        "Keep the marks in a list, and the list is the path.",
        "That list goes on changing after a find. Store a copy.",
    ],
    why="Without the copy, every word would share one list, and the unmarks would empty it.",
)


def longest_word(board: Grid, words: list[str]) -> str:
    found = wg.find_words_trimmed(board, words)  # or your own solver
    return max(sorted(found), key=len, default="")


def _longest(found: Iterable[str]) -> str:
    return max(sorted(found), key=len, default="")


LONGEST_WORD = Exercise(
    "longest_word",
    answer=longest_word,
    judge=Search(
        lambda board, words: _longest(words_on(board, words)),
        name="longest_word",
        shared_cases=cases.word_lists,
        answer_from=_longest,
        solved_in=(),
    ),
    hints=[
        "You can already find all the words. What is left is choosing one.",
        "`max` takes a `key` and a `default`, and among equals it keeps the first.",
    ],
    why="`max` keeps the first of the longest, so sorting beforehand settles a tie.",
    stretch=True,
)
