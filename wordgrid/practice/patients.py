"""Faulty solvers for the learner to break and mend. Every one passes on the treasure grid.

They carry no comments, since finding the fault is the exercise. A test holds the
lessons' copies equal to these.
"""

from itertools import product

from wordgrid.board import FOUR_WAYS, Cell, Grid
from wordgrid.trie import Node, Trie


def build_trie(words: list[str]) -> Node:
    return Trie(words).root


plant = build_trie  # its name in older copies of the lesson


def cells(board: Grid) -> tuple[Cell, ...]:
    return tuple(product(range(len(board)), range(len(board[0]))))


def neighbours(board: Grid, row: int, column: int) -> list[Cell]:
    return [
        (row + down, column + right)
        for down, right in FOUR_WAYS
        if 0 <= row + down < len(board) and 0 <= column + right < len(board[0])
    ]


def exists_with_memo(board: Grid, word: str) -> bool:
    used: set[Cell] = set()
    failed: set[tuple[int, int, int]] = set()

    def explore(row: int, column: int, index: int) -> bool:
        if (row, column) in used or board[row][column] != word[index]:
            return False
        if index == len(word) - 1:
            return True
        if (row, column, index) in failed:
            return False
        used.add((row, column))
        found = any(explore(r, c, index + 1) for r, c in neighbours(board, row, column))
        used.remove((row, column))
        if not found:
            failed.add((row, column, index))
        return found

    return any(explore(row, column, 0) for row, column in cells(board))


def patient_1(board: Grid, words: list[str]) -> list[str]:
    found: list[str] = []

    def explore(row: int, column: int, parent: Node, used: set[Cell]) -> None:
        node = parent.children.get(board[row][column])
        if (row, column) in used or node is None:
            return
        if node.word:
            found.append(node.word)
        used.add((row, column))
        for r, c in neighbours(board, row, column):
            explore(r, c, node, used)
        used.remove((row, column))

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return found


def patient_2(board: Grid, words: list[str]) -> list[str]:
    found: set[str] = set()

    def explore(row: int, column: int, parent: Node, used: set[Cell]) -> None:
        node = parent.children.get(board[row][column])
        if node is None:
            return
        if node.word:
            found.add(node.word)
        used.add((row, column))
        for r, c in cells(board):
            if max(abs(r - row), abs(c - column)) == 1:
                explore(r, c, node, used)
        used.discard((row, column))

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


def patient_3(board: Grid, words: list[str]) -> list[str]:
    found: set[str] = set()

    def explore(row: int, column: int, parent: Node, used: set[Cell]) -> None:
        node = parent.children.get(board[row][column])
        if (row, column) in used or node is None:
            return
        if node.word:
            found.add(node.word)
            return
        used.add((row, column))
        for r, c in neighbours(board, row, column):
            explore(r, c, node, used)
        used.remove((row, column))

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


def patient_4(board: Grid, words: list[str]) -> list[str]:
    found: set[str] = set()

    def explore(row: int, column: int, parent: Node, used: set[Cell]) -> None:
        node = parent.children.get(board[row][column])
        if (row, column) in used or node is None:
            return
        if node.word:
            found.add(node.word)
        used.add((row, column))
        for r, c in neighbours(board, row, column):
            explore(r, c, node, used)

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


def patient_5(board: Grid, words: list[str]) -> list[str]:
    found: set[str] = set()

    def explore(row: int, column: int, node: Node, used: set[Cell]) -> None:
        used.add((row, column))
        for r, c in neighbours(board, row, column):
            child = node.children.get(board[r][c])
            if child is not None and (r, c) not in used:
                if child.word:
                    found.add(child.word)
                explore(r, c, child, used)
        used.remove((row, column))

    root = build_trie(words)
    for row, column in cells(board):
        if board[row][column] in root.children:
            explore(row, column, root.children[board[row][column]], set())
    return sorted(found)


def patient_6(board: Grid, words: list[str]) -> list[str]:
    found: set[str] = set()

    def explore(row: int, column: int, parent: Node, used: set[Cell]) -> None:
        node = parent.children.get(board[row][column])
        if node is None:
            return
        if node.word:
            found.add(node.word)
        used.add((row, column))
        for r, c in neighbours(board, row, column):
            if (r, c) not in used and board[r][c] in node.children:
                explore(r, c, node, used)
                break
        used.remove((row, column))

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


def patient_7(board: Grid, words: list[str]) -> list[str]:
    found: set[str] = set()

    def explore(row: int, column: int, parent: Node, used: set[Cell]) -> None:
        node = parent.children.get(board[row][column])
        if (row, column) in used or node is None:
            return
        used.add((row, column))
        for r, c in neighbours(board, row, column):
            explore(r, c, node, used)
        used.remove((row, column))
        if node.word:
            found.add(node.word)
            del parent.children[board[row][column]]

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


def patient_8(board: Grid, words: list[str]) -> list[str]:
    found: set[str] = set()

    def explore(row: int, column: int, parent: Node, used: set[Cell]) -> None:
        node = parent.children.get(board[row][column])
        if (row, column) in used or node is None:
            return
        if node.word:
            found.add(node.word)
        used.add((row, column))
        for r, c in neighbours(board, row, column):
            explore(r, c, node, used)
        used.remove((row, column))

    root = Node()
    for word in words:
        node = root
        for depth, letter in enumerate(word, start=1):
            if letter not in node.children:
                node.children[letter] = Node()
                if depth == len(word):
                    node.children[letter].word = word
            node = node.children[letter]
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


WARD = (patient_1, patient_2, patient_3, patient_4, patient_5, patient_6, patient_7, patient_8)
