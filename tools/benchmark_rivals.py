"""What the benchmark races the fast solver against. The baselines know only one-letter tiles."""

import itertools
from collections import Counter, deque
from typing import Any

import wordgrid as wg
from wordgrid.board import EIGHT_WAYS, FOUR_WAYS
from wordgrid.fast import solver as fast
from wordgrid.fast.frontier import Budget, FlatBoard, Frontiers


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


def flatten(board: wg.Board) -> tuple[list[str], list[list[int]]]:
    """The tiles in one list, and each tile's neighbours."""
    height, width = board.height, board.width
    ways = EIGHT_WAYS if board.diagonals else FOUR_WAYS
    return [tile for row in board.rows for tile in row], [
        [(r + a) * width + c + b for a, b in ways if 0 <= r + a < height and 0 <= c + b < width]
        for r in range(height)
        for c in range(width)
    ]


def plant(words: list[str]) -> Node:
    root = Node()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word
    return root


def walk_planted(board: wg.Board, root: Node) -> set[str]:
    (tiles, near), found = flatten(board), set()

    def explore(cell: int, parent: Node) -> None:
        letter = tiles[cell]
        node = parent.children.get(letter)
        if node is None:
            return
        if node.word:
            found.add(node.word)
        tiles[cell] = ""
        for other in near[cell]:
            if tiles[other]:
                explore(other, node)
        tiles[cell] = letter

    for cell in range(len(tiles)):
        explore(cell, root)
    return found


def plain(board: wg.Board, words: list[str]) -> set[str]:
    """The textbook: plant every word, then walk the board once."""
    return walk_planted(board, plant(words))


def tricks(board: wg.Board, words: list[str]) -> list[str]:
    """What contest solutions do: letter and pair filters, start at the rarer end, trim."""
    (tiles, near), found = flatten(board), []
    stock = Counter(tiles)
    has_letters = set(stock).issuperset
    has_pairs = {(tiles[i], tiles[j]) for i, js in enumerate(near) for j in js}.issuperset
    root: dict[str | None, Any] = {}
    for word in words:
        if has_letters(word) and has_pairs(itertools.pairwise(word)):
            node = root
            for letter in word[::-1] if stock[word[0]] > stock[word[-1]] else word:
                node = node.setdefault(letter, {})
            node.setdefault(None, []).append(word)

    def explore(cell: int, parent: dict[str | None, Any], letter: str) -> None:
        node = parent[letter]
        if None in node:
            found.extend(node.pop(None))
        tiles[cell] = ""
        for other in near[cell]:
            if tiles[other] in node:
                explore(other, node, tiles[other])
        tiles[cell] = letter
        if not node:
            del parent[letter]

    for cell, letter in enumerate(tiles):
        if letter in root:
            explore(cell, root, letter)
    return found


PLANS = ["walk", "letters, walk", "frontiers, walk", "frontiers, confirm"]


def fixed_plan(plan: str, board: wg.Board, words: list[str]) -> list[str]:
    """The fast solver's own parts, with its choices made beforehand."""
    grid, budget = FlatBoard(board), Budget()
    if "letters" in plan:
        words = fast.with_letters(grid.letters, words)
    if "frontiers" in plan:
        words = Frontiers(grid, budget).sift(words)
    words = fast.distinct(words)
    spellings = fast.rarer_end_first(grid, words)
    verdicts: fast.Verdicts = {}
    if "walk" in plan:
        fast.walk(deque(range(len(grid.tiles))), grid, spellings, verdicts, budget)
    else:
        fast.confirm_each(grid, spellings, verdicts, budget)
    return list(itertools.compress(words, map(verdicts.get, spellings)))
