"""Lessons 09 and 10: Boggle, and the last boss."""

from wordgrid.practice.exercise import Exercise
from wordgrid.practice.judging import cases
from wordgrid.practice.judging.budget import within_budget
from wordgrid.practice.judging.functions import Code
from wordgrid.practice.judging.searches import PathsTask, SearchTask, finding_words
from wordgrid.practice.judging.task import Task

SCORED = "a at tea quit quiet garden puzzles treasure treasures inheritance incomprehensible"
POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]  # by length

EXERCISES = [
    Exercise(
        "boggle_points",
        9,
        Code(
            Task(
                "boggle_points",
                lambda: [{"word": word} for word in SCORED.split()],
                lambda word: POINTS[min(len(word), 8)],
            )
        ),
        hints=[
            "Only `len(word)` matters.",
            "Keep the points in a list, by length. Treat any length over 8 as 8.",
        ],
        answer="""
            def boggle_points(word):
                points = [0, 0, 0, 1, 1, 2, 3, 5, 11]
                return points[min(len(word), 8)]
        """,
        why="The list is the table, and `min` sends every longer word to its last entry.",
    ),
    Exercise(
        "boggle",
        9,
        Code(SearchTask("boggle", cases.boggle_games, sorted, diagonals=True, shortest=3)),
        hints=[
            "Three things change: the neighbours, the shortest word and the qu tile.",
            "Leave short words out of the trie, and the walk need not know about them.",
            "Take one door for each letter of the tile, and prune if any is missing. "
            "Leave out any trimming: it would have two doors to think about.",
        ],
        answer="""
            def play_boggle(board, words):
                root = wg.Trie(word for word in words if len(word) >= 3).root
                height, width = len(board), len(board[0])
                used, found = set(), set()

                def explore(row, column, node):
                    if not (0 <= row < height and 0 <= column < width) or (row, column) in used:
                        return
                    for letter in board[row][column]:  # "qu" takes two doors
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
        """,
        why="It is the same walk. The loops try the tile itself too, but its mark refuses that.",
    ),
    Exercise(
        "last_boss",
        10,
        Code(finding_words("find_words"), then=within_budget, standalone=True),
        hints=[
            "Plant a trie, then walk from every tile: test, mark, go on, unmark.",
            "Take each flag as you collect its word, and keep walking past it.",
            "On the way back, delete the door to a room that has no doors left.",
        ],
        answer="""
            class Solution:
                def findWords(self, board, words):
                    root = {}
                    for word in words:
                        node = root
                        for letter in word:
                            node = node.setdefault(letter, {})
                        node["flag"] = word

                    height, width = len(board), len(board[0])
                    found = []

                    def explore(row, column, parent):
                        letter = board[row][column]
                        if letter not in parent:  # no door, or a tile in use
                            return
                        node = parent[letter]
                        if "flag" in node:
                            found.append(node.pop("flag"))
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
        """,
        why="Here a room is a plain dict, so a spent room is an empty one. "
        "No room has a door for “#”, so one test refuses both wrong tiles and tiles in use.",
    ),
    Exercise(
        "word_paths",
        10,
        Code(PathsTask("word_paths", cases.word_lists, sorted)),
        hints=[
            "Keep the marks in a list, and the list is the path.",
            "That list goes on changing after a find. Store a copy.",
        ],
        answer="""
            def word_paths(board, words):
                height, width = len(board), len(board[0])
                path, paths = [], {}

                def explore(row, column, parent):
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
        """,
        why="Without the copy, every word would share one list, and the unmarks would empty it.",
    ),
    Exercise(
        "longest_word",
        10,
        Code(
            SearchTask(
                "longest_word",
                cases.word_lists,
                lambda found: max(sorted(found), key=len, default=""),
            )
        ),
        hints=[
            "You can already find all the words. What is left is choosing one.",
            "`max` takes a `key` and a `default`, and among equals it keeps the first.",
        ],
        answer="""
            def longest_word(board, words):
                found = wg.find_words_trimmed(board, words)  # or your own solver
                return max(sorted(found), key=len, default="")
        """,
        why="`max` keeps the first of the longest, so sorting beforehand settles a tie.",
        stretch=True,
    ),
]
