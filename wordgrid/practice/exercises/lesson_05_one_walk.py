"""One walk, guided by a trie."""

import wordgrid as wg
from wordgrid import trie
from wordgrid.board import Cell, Grid
from wordgrid.practice.exercise import Exercise, LeetCode
from wordgrid.practice.grid.costs import SHARED_PREFIXES, SPENT_AT_ONCE
from wordgrid.practice.grid.searches import finding_words
from wordgrid.practice.grid.values import Number

START_PRUNES = Exercise(
    "start_prunes",
    answer="prunes = 12",
    judge=Number(
        12,
        slips={
            4: "That many are steps. The question asks for the others.",
            9: "Does any word begin with i, or with e? Only first letters count.",
            7: "Does any word begin with i, or with e? Only first letters count.",
        },
        advice="A start tile is pruned when the root has no child for its letter.",
        reward=lambda: "The root's children are h, k, l and t, and each is on one tile.",
    ),
    hints=[
        "Which children does the root have?",
        "The root's children are the words' first letters. Count the other tiles.",
    ],
    why="The root's children are h, k, l and t. Four tiles have those letters: 16 - 4 is 12.",
)


def guided_walk(board: wg.Board, words: list[str]) -> list[str]:
    root = wg.Trie(words).root
    used, found = set(), set()

    def explore(cell: Cell, parent: trie.Node) -> None:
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


GUIDED_WALK = Exercise(
    "guided_walk",
    answer=guided_walk,
    judge=finding_words("guided_walk", takes_board=True),
    hints=[
        "`parent` is the node for the letters before this tile, and `node` is its child.",
        "The first blank is the prune, and the next two read the end-of-word mark.",
        "The neighbours go on from the node that you have just reached. Then unmark. "
        "Every start begins at the root.",
    ],
    why="Each call moves by one node and one tile, so the node always matches the path.",
)


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


def my_find_words(board: Grid, words: list[str]) -> list[str]:
    root = Node()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word

    height, width = len(board), len(board[0])
    used, found = set(), set()

    def explore(row: int, column: int, parent: Node) -> None:
        if not (0 <= row < height and 0 <= column < width) or (row, column) in used:
            return
        node = parent.children.get(board[row][column])
        if node is None:  # no child: prune
            return
        if node.word is not None:
            found.add(node.word)
        used.add((row, column))  # mark
        for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
            explore(row + down, column + right, node)
        used.remove((row, column))  # unmark

    for row in range(height):
        for column in range(width):
            explore(row, column, root)
    return list(found)


STATEMENT_212 = """Many words on a board (LeetCode 212).

A board is a list of rows, and a row is a list of one-letter tiles. A word is on the
board if it can be spelled by walking: start on any tile, step up, down, left or
right, and never stand on the same tile twice. Another word may use the same tiles.

Return the words that are on the board, each once, in any order.

    t e n        words:  ["ten", "tent", "tea", "to", "ant"]
    o a t        answer: ["ten", "tent", "tea", "to"]

There can be tens of thousands of words, so a search for each one is too slow.
A board has at most 12 rows and 12 columns, and a word at most 10 small letters.

This is lesson 05's exercise. For lesson 10's budget of work, which needs the trie to
be trimmed as well, run: wordgrid start last_boss
"""
METHOD_212 = "findWords(self, board: List[List[str]], words: List[str]) -> List[str]"
FIND_WORDS = Exercise(
    "find_words",
    answer=my_find_words,
    judge=finding_words("find_words", workloads=[SHARED_PREFIXES, SPENT_AT_ONCE], standalone=True),
    leetcode=[LeetCode(212, STATEMENT_212, [METHOD_212])],
    hints=[
        "First insert every word into one trie. Store the word itself at its last node.",
        "Then write `explore(row, column, parent)`. It returns at once if the cell is off the "
        "board, in use, or has no child in `parent`.",
        "Otherwise move to that child, add its word (if any) to a set, mark the cell, "
        "explore the four neighbours from the child, and unmark.",
    ],
    why="The walk goes on past an end-of-word mark, to find longer words. "
    "The set keeps a word with two paths from being collected twice.",
)
