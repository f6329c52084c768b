"""The twins: the functions of solvers.py, plus lines that tell a probe what happens.

Each `probe` line stands just before the statement that it reports. A test deletes
those lines and requires what is left to equal solvers.py, so change both files together.
"""

from wordgrid.board import Board, Cell
from wordgrid.trie import Node, Trie


class Probe:
    """What a twin reports. This one ignores it all; those in counting/ listen."""

    def begin(self, word: str) -> None: ...
    def blocked(self, cell: Cell) -> None: ...
    def prune(self, cell: Cell) -> None: ...
    def step(self, cell: Cell) -> None: ...
    def find(self, word: str) -> None: ...
    def back(self, cell: Cell) -> None: ...
    def trim(self, cell: Cell) -> None: ...


def find_path(board: Board, word: str, probe: Probe) -> list[Cell] | None:
    probe.begin(word)
    path: list[Cell] = []

    def explore(cell: Cell, rest: str) -> bool:
        if cell in path:
            probe.blocked(cell)
            return False
        tile = board.tile(cell)
        if not rest.startswith(tile):
            probe.prune(cell)
            return False
        probe.step(cell)
        path.append(cell)  # mark
        if rest == tile:
            probe.find(word)
            return True
        for neighbour in board.neighbours(cell):
            if explore(neighbour, rest.removeprefix(tile)):
                return True
        probe.back(cell)
        path.pop()  # unmark
        return False

    for cell in board.cells:
        if explore(cell, word):
            return path
    return None


def exists(board: Board, word: str, probe: Probe) -> bool:
    return find_path(board, word, probe) is not None


def find_words_naive(board: Board, words: list[str], probe: Probe) -> list[str]:
    return [word for word in words if exists(board, word, probe)]


def find_words(board: Board, words: list[str], probe: Probe) -> list[str]:
    trie = Trie(words)
    used: set[Cell] = set()
    found: set[str] = set()

    def explore(cell: Cell, parent: Node) -> None:
        if cell in used:
            probe.blocked(cell)
            return
        node = parent.follow(board.tile(cell))
        if node is None:  # no child: prune
            probe.prune(cell)
            return
        probe.step(cell)
        used.add(cell)  # mark
        if node.word is not None:
            probe.find(node.word)
            found.add(node.word)
        for neighbour in board.neighbours(cell):
            explore(neighbour, node)
        probe.back(cell)
        used.remove(cell)  # unmark

    for cell in board.cells:
        explore(cell, trie.root)
    return [word for word in words if word in found]


def find_words_trimmed(board: Board, words: list[str], probe: Probe) -> list[str]:
    trie = Trie(words)
    used: set[Cell] = set()
    found: set[str] = set()

    def explore(cell: Cell, parent: Node) -> None:
        if cell in used:
            probe.blocked(cell)
            return
        node = parent.follow(board.tile(cell))
        if node is None:  # no child: prune
            probe.prune(cell)
            return
        probe.step(cell)
        used.add(cell)  # mark
        if node.word is not None:
            probe.find(node.word)
            found.add(node.word)
            node.word = None  # clear the end-of-word mark
        for neighbour in board.neighbours(cell):
            if node.children:  # any child left?
                explore(neighbour, node)
        probe.back(cell)
        used.remove(cell)  # unmark
        if node.is_spent():  # no word, no children
            probe.trim(cell)
            parent.trim(board.tile(cell))

    for cell in board.cells:
        if trie.root.children:
            explore(cell, trie.root)
    return [word for word in words if word in found]
