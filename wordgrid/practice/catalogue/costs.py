"""Lessons 06 and 07: what the trie saves, and when it loses."""

from collections import Counter
from itertools import chain

from wordgrid.practice.exercise import Exercise
from wordgrid.practice.judging import cases
from wordgrid.practice.judging.budget import within_budget
from wordgrid.practice.judging.functions import Code
from wordgrid.practice.judging.searches import SearchTask, finding_words
from wordgrid.practice.judging.task import Task
from wordgrid.practice.judging.traps import Breaks, beats_the_trie, shares_steps
from wordgrid.practice.patients import exists_with_memo

EXERCISES = [
    Exercise(
        "five_words",
        6,
        shares_steps,
        hints=[
            "The naive solver walks a shared prefix once for each word. The trie walks it once.",
            "Let all five words begin with the same path on the board, and part only at the end.",
            "A last letter that is not on the board costs neither solver a step.",
        ],
        answer='five_words = ["oathb", "oathc", "oathd", "oathg", "oathj"]',
        why="All five share every step that there is to take, so the naive solver takes each of "
        "them five times. Five words can do no better.",
    ),
    Exercise(
        "most_paths",
        6,
        Code(
            Task(
                "most_paths",
                lambda: [{"tiles": tiles} for tiles in range(2, 13)],
                lambda tiles: 4 * 3 ** (tiles - 2),
            )
        ),
        hints=[
            "The first tile is given. How many choices are there for the second? And the third?",
            "There are 4 for the second tile, and 3 for each one after. How many come after?",
        ],
        answer="""
            def most_paths(tiles):
                return 4 * 3 ** (tiles - 2)
        """,
        why="After the first step, one of the four neighbours is always the tile just left.",
    ),
    Exercise(
        "beat_the_trie",
        7,
        beats_the_trie,
        hints=[
            "The naive solver stops at a word's first path. The trie solver walks them all.",
            "Make one word that is found at once, but has thousands of paths.",
            "On a chessboard of two letters, every step fits a word in which they take turns.",
        ],
        answer='trap = (["haha", "ahah", "haha", "ahah"], ["hahaha"])',
        why="The naive solver is done in six visits. The trie solver walks every such path.",
    ),
    Exercise(
        "trimmed",
        7,
        Code(finding_words("find_words_trimmed"), then=within_budget, standalone=True),
        hints=[
            "Take a flag when you collect its word. That alone saves nothing, but it lets a room "
            "become spent: no flag and no doors.",
            "Ask whether the room is spent on the way back, after the neighbours and the unmark.",
            "If it is, delete its door from the parent. The parent's own call then asks the same.",
        ],
        answer="""
            class Node:
                def __init__(self):
                    self.children = {}
                    self.word = None


            def my_trimmed(board, words):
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

                def explore(row, column, parent):
                    if not (0 <= row < height and 0 <= column < width) or (row, column) in used:
                        return
                    letter = board[row][column]
                    node = parent.children.get(letter)
                    if node is None:
                        return
                    if node.word is not None:
                        found.append(node.word)
                        node.word = None  # take the flag
                    used.add((row, column))
                    for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                        explore(row + down, column + right, node)
                    used.remove((row, column))
                    if not node.children:  # spent: no flag, no doors
                        del parent.children[letter]

                for row in range(height):
                    for column in range(width):
                        explore(row, column, root)
                return found
        """,
        why="Each call trims its own room as it returns, so a spent branch goes from the tip back.",
    ),
    Exercise(
        "break_memo",
        7,
        Breaks(SearchTask("exists_with_memo", cases.single_words, bool), exists_with_memo, "memo"),
        hints=[
            "A search can fail at a cell just because its own path is in the way.",
            "Let a bad start reach a cell first, and use up a tile that is needed later. "
            "The good start must reach the same cell at the same index.",
            "Try the word “tott” on one row of four tiles.",
        ],
        answer='memo_breaker = (["ttot"], "tott")',
        why="From the second t, the search fails at the o, and remembers that. From the last t it "
        "would succeed, but it believes the memo.",
    ),
    Exercise(
        "enough_letters",
        7,
        Code(
            Task(
                "enough_letters",
                cases.single_words,
                lambda rows, word: Counter(word) <= Counter(chain(*rows)),
                wrong={"repeated letters ignored": lambda rows, w: set(w) <= set(chain(*rows))},
            )
        ),
        hints=[
            "Where the tiles lie does not matter here. Put them all in one list.",
            "For each letter of the word, compare `word.count(letter)` with its count in the list.",
        ],
        answer="""
            def enough_letters(board, word):
                tiles = [tile for row in board for tile in row]
                return all(word.count(letter) <= tiles.count(letter) for letter in word)
        """,
        why="A no is certain, and costs no search. A yes means only that a search is worth making.",
        stretch=True,
    ),
]
