"""The textbook solvers. All share the same four moves: refuse, mark, recurse, unmark.

The decorators check the input, so a caller may pass plain rows and any iterable of words.
"""

from collections.abc import Callable
from typing import Any

from wordgrid.board import Board, Cell
from wordgrid.inputs import checks_word, checks_words
from wordgrid.trie import Node, Trie


@checks_word
def find_path(board: Board, word: str) -> list[Cell] | None:
    """The first path that spells `word`, or None. Plain backtracking."""
    path: list[Cell] = []

    def explore(cell: Cell, rest: str) -> bool:
        if cell in path:
            return False
        tile = board.tile(cell)
        if not rest.startswith(tile):
            return False
        path.append(cell)  # mark
        if rest == tile:
            return True
        for neighbour in board.neighbours(cell):
            if explore(neighbour, rest.removeprefix(tile)):
                return True
        path.pop()  # unmark
        return False

    for cell in board.cells:
        if explore(cell, word):
            return path
    return None


@checks_word
def exists(board: Board, word: str) -> bool:
    """Can `word` be spelled by walking on the board? (LeetCode 79)"""
    return find_path(board, word) is not None


@checks_words
def find_words_naive(board: Board, words: list[str]) -> list[str]:
    """The words on the board, found by a separate search for each."""
    return [word for word in words if exists(board, word)]


@checks_words
def find_words(board: Board, words: list[str]) -> list[str]:
    """The words on the board, found in one walk that a trie guides. (LeetCode 212)"""
    trie = Trie(words)
    used: set[Cell] = set()
    found: set[str] = set()

    def explore(cell: Cell, parent: Node) -> None:
        if cell in used:
            return
        node = parent.follow(board.tile(cell))
        if node is None:  # no child: prune
            return
        used.add(cell)  # mark
        if node.word is not None:
            found.add(node.word)
        for neighbour in board.neighbours(cell):
            explore(neighbour, node)
        used.remove(cell)  # unmark

    for cell in board.cells:
        explore(cell, trie.root)
    return [word for word in words if word in found]


@checks_words
def find_words_trimmed(board: Board, words: list[str]) -> list[str]:
    """Like find_words, but drops each branch of the trie once its words are found."""
    trie = Trie(words)
    used: set[Cell] = set()
    found: set[str] = set()

    def explore(cell: Cell, parent: Node) -> None:
        if cell in used:
            return
        node = parent.follow(board.tile(cell))
        if node is None:  # no child: prune
            return
        used.add(cell)  # mark
        if node.word is not None:
            found.add(node.word)
            node.word = None  # clear the end-of-word mark
        for neighbour in board.neighbours(cell):
            if node.children:  # any child left?
                explore(neighbour, node)
        used.remove(cell)  # unmark
        if node.is_spent():  # no word, no children
            parent.trim(board.tile(cell))

    for cell in board.cells:
        if trie.root.children:
            explore(cell, trie.root)
    return [word for word in words if word in found]


Solver = Callable[..., Any]
TEXTBOOK_SOLVERS: dict[str, Solver] = {
    "naive": find_words_naive,
    "trie": find_words,
    "trimmed": find_words_trimmed,
}
