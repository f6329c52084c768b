"""Defeating the trie, and trimming it."""

from itertools import chain

from wordgrid.board import Grid
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.challenges import Breaks, beats_the_trie
from wordgrid.practice.grid.costs import TRIMMING_REQUIRED
from wordgrid.practice.grid.problem import GridProblem
from wordgrid.practice.grid.searches import finding_one_word, finding_words
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.patients import exists_with_memo

BEAT_THE_TRIE = Exercise(
    "beat_the_trie",
    answer='trap = (["haha", "ahah", "haha", "ahah"], ["hahaha"])',
    judge=beats_the_trie,
    hints=[
        "The naive solver stops at a word's first path. The trie solver walks them all.",
        "Make one word that is found at once, but has thousands of paths.",
        "On a chessboard of two letters, every step fits a word in which they take turns.",
    ],
    why="The naive solver is done in six visits. The trie solver walks every such path.",
)


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


def my_trimmed(board: Grid, words: list[str]) -> list[str]:
    root = Node()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word

    height, width = len(board), len(board[0])
    used, found = set(), []

    def explore(row: int, column: int, parent: Node) -> None:
        if not (0 <= row < height and 0 <= column < width) or (row, column) in used:
            return
        letter = board[row][column]
        node = parent.children.get(letter)
        if node is None:
            return
        if node.word is not None:
            found.append(node.word)
            node.word = None  # clear the end-of-word mark
        used.add((row, column))
        for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
            explore(row + down, column + right, node)
        used.remove((row, column))
        if not node.children:  # spent: no word, no children
            del parent.children[letter]

    for row in range(height):
        for column in range(width):
            explore(row, column, root)
    return found


TRIMMED = Exercise(
    "trimmed",
    answer=my_trimmed,
    judge=finding_words(
        "find_words_trimmed", trims=True, workloads=TRIMMING_REQUIRED, standalone=True
    ),
    hints=[
        "Clear the end-of-word mark when you collect its word. That alone saves nothing, but "
        "it lets a node become spent: no word and no children.",
        "Ask whether the node is spent on the way back, after the neighbours and the unmark.",
        "If it is, delete it from its parent's children. The parent's call then asks the same.",
    ],
    why="Each call trims its own node as it returns, so a spent branch goes from the tip back.",
)
BREAK_MEMO = Exercise(
    "break_memo",
    answer='memo_breaker = (["ttot"], "tott")',
    judge=Breaks(finding_one_word("exists_with_memo"), exists_with_memo, "memo"),
    hints=[
        "A search can fail at a cell just because its own path is in the way.",
        "Let a bad start reach a cell first, and use up a tile that is needed later. "
        "The good start must reach the same cell at the same index.",
        "Try the word “tott” on one row of four tiles.",
    ],
    why="From the second t, the search fails at the o, and remembers that. From the last t it "
    "would succeed, but it believes the memo.",
)


def enough_letters(board: Grid, word: str) -> bool:
    tiles = [tile for row in board for tile in row]
    return all(word.count(letter) <= tiles.count(letter) for letter in word)


ENOUGH_LETTERS = Exercise(
    "enough_letters",
    answer=enough_letters,
    judge=GridProblem(
        enough_letters,
        shared_cases=cases.single_words,
        mistakes=[
            Mistake(
                "repeated letters ignored",
                "Your code asks whether each letter is there, but not how often.",
                models=[lambda board, word: set(word) <= set(chain(*board))],
            )
        ],
    ),
    hints=[
        "Where the tiles lie does not matter here. Put them all in one list.",
        "For each letter of the word, compare `word.count(letter)` with its count in the list.",
    ],
    why="A no is certain, and costs no search. A yes means only that a search is worth making.",
    stretch=True,
)
