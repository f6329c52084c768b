"""For each patient of the clinic, a case that breaks it, and the smallest cure."""

from wordgrid.board import Cell, Grid
from wordgrid.practice.patients import build_trie, cells, neighbours
from wordgrid.trie import Node

case_1 = (["aha"], ["ah"])


def patient_1(board: Grid, words: list[str]) -> list[str]:
    found = []

    def explore(row: int, column: int, parent: Node, used: set[Cell]) -> None:
        node = parent.children.get(board[row][column])
        if (row, column) in used or node is None:
            return
        if node.word:
            found.append(node.word)
            node.word = None
        used.add((row, column))
        for r, c in neighbours(board, row, column):
            explore(r, c, node, used)
        used.remove((row, column))

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return found


case_2 = (["da"], ["dad"])


def patient_2(board: Grid, words: list[str]) -> list[str]:
    found = set()

    def explore(row: int, column: int, parent: Node, used: set[Cell]) -> None:
        node = parent.children.get(board[row][column])
        if (row, column) in used or node is None:
            return
        if node.word:
            found.add(node.word)
        used.add((row, column))
        for r, c in cells(board):
            if abs(r - row) + abs(c - column) == 1:
                explore(r, c, node, used)
        used.discard((row, column))

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


case_3 = (["ate"], ["at", "ate"])


def patient_3(board: Grid, words: list[str]) -> list[str]:
    found = set()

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

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


case_4 = (["ta", "er"], ["tar", "tera"])


def patient_4(board: Grid, words: list[str]) -> list[str]:
    found = set()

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

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


case_5 = (["at"], ["a", "at"])


def patient_5(board: Grid, words: list[str]) -> list[str]:
    found = set()

    def explore(row: int, column: int, node: Node, used: set[Cell]) -> None:
        if node.word:
            found.add(node.word)
        used.add((row, column))
        for r, c in neighbours(board, row, column):
            child = node.children.get(board[r][c])
            if child is not None and (r, c) not in used:
                explore(r, c, child, used)
        used.remove((row, column))

    root = build_trie(words)
    for row, column in cells(board):
        if board[row][column] in root.children:
            explore(row, column, root.children[board[row][column]], set())
    return sorted(found)


case_6 = (["tan"], ["at", "an"])


def patient_6(board: Grid, words: list[str]) -> list[str]:
    found = set()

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
        used.remove((row, column))

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


case_7 = (["tate"], ["at", "ate"])


def patient_7(board: Grid, words: list[str]) -> list[str]:
    found = set()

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
            if not node.children:
                del parent.children[board[row][column]]

    root = build_trie(words)
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)


case_8 = (["in"], ["in", "i"])


def patient_8(board: Grid, words: list[str]) -> list[str]:
    found = set()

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
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word
    for row, column in cells(board):
        explore(row, column, root, set())
    return sorted(found)
