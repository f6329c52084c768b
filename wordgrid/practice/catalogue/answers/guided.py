"""Model answers that walk a board, guided by the course's trie or by plain dictionaries."""

from typing import Any

import wordgrid as wg
from wordgrid.board import Cell, Grid
from wordgrid.trie import Node

prunes = 12


def guided_walk(board: wg.Board, words: list[str]) -> list[str]:
    root = wg.Trie(words).root
    used, found = set(), set()

    def explore(cell: Cell, parent: Node) -> None:
        if cell in used:
            return
        node = parent.children.get(board.tile(cell))
        if node is None:
            return
        used.add(cell)
        if node.word is not None:
            found.add(node.word)
        for neighbour in board.neighbours(cell):
            explore(neighbour, node)
        used.remove(cell)

    for cell in board.cells:
        explore(cell, root)
    return list(found)


def boggle_points(word: str) -> int:
    points = [0, 0, 0, 1, 1, 2, 3, 5, 11]
    return points[min(len(word), 8)]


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


def longest_word(board: Grid, words: list[str]) -> str:
    found = wg.find_words_trimmed(board, words)  # or your own solver
    return max(sorted(found), key=len, default="")
