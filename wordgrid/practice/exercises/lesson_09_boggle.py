"""The real game."""

from random import Random
from string import ascii_lowercase

import wordgrid as wg
from wordgrid.board import Grid
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.searches import Search
from wordgrid.practice.judging.generating import text_of
from wordgrid.practice.judging.problem import Problem
from wordgrid.trie import Node


def boggle_points(word: str) -> int:
    points = [0, 0, 0, 1, 1, 2, 3, 5, 11]
    return points[min(len(word), 8)]


def _a_word(rng: Random, size: int) -> tuple[str]:
    """A qu is two letters, and so the longest word on 16 tiles has 17."""
    return ((rng.choice(["", "qu"]) + text_of(rng, ascii_lowercase, size))[:size],)


BOGGLE_POINTS = Exercise(
    "boggle_points",
    answer=boggle_points,
    judge=Problem(boggle_points, generate=_a_word, count=50, largest=17),
    hints=[
        "Only `len(word)` matters.",
        "Keep the points in a list, by length. Treat any length over 8 as 8.",
    ],
    why="The list is the table, and `min` sends every longer word to its last entry.",
)


def play_boggle(board: Grid, words: list[str]) -> list[str]:
    root = wg.Trie(word for word in words if len(word) >= 3).root
    height, width = len(board), len(board[0])
    used, found = set(), set()

    def explore(row: int, column: int, node: Node) -> None:
        if not (0 <= row < height and 0 <= column < width) or (row, column) in used:
            return
        for letter in board[row][column]:  # "qu" goes down two nodes
            if letter not in node.children:
                return
            node = node.children[letter]
        if node.word is not None:
            found.add(node.word)
        used.add((row, column))
        for down in (-1, 0, 1):
            for right in (-1, 0, 1):
                explore(row + down, column + right, node)
        used.remove((row, column))

    for row in range(height):
        for column in range(width):
            explore(row, column, root)
    return list(found)


BOGGLE = Exercise(
    "boggle",
    answer=play_boggle,
    judge=Search(
        lambda board, words: sorted(play_boggle(board, words)),
        name="boggle",
        shared_cases=cases.boggle_games,
        diagonals=True,
        shortest=3,
    ),
    hints=[
        "Three things change: the neighbours, the shortest word and the qu tile.",
        "Leave short words out of the trie, and the walk need not know about them.",
        "Go down one child for each letter of the tile, and prune if any is missing. "
        "Leave out any trimming: it would have two nodes to think about.",
    ],
    why="It is the same walk. The loops try the tile itself too, but its mark refuses that.",
)
