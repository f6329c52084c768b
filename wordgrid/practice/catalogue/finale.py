"""Lessons 09 and 10: Boggle, and the last boss."""

from wordgrid.practice.catalogue.answers import guided
from wordgrid.practice.exercise import Excerpt, Exercise
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.budget import within_budget
from wordgrid.practice.grid.searches import Search, SearchForPaths, finding_words
from wordgrid.practice.judging.defining import define_exercise
from wordgrid.practice.judging.functions import Code

SCORED = "a at tea quit quiet garden puzzles treasure treasures inheritance incomprehensible"

EXERCISES = [
    define_exercise(
        "boggle_points",
        guided.boggle_points,
        [(word,) for word in SCORED.split()],
        lesson=9,
        hints=[
            "Only `len(word)` matters.",
            "Keep the points in a list, by length. Treat any length over 8 as 8.",
        ],
        why="The list is the table, and `min` sends every longer word to its last entry.",
    ),
    Exercise(
        "boggle",
        9,
        Code(Search("boggle", cases.boggle_games, sorted, diagonals=True, shortest=3)),
        hints=[
            "Three things change: the neighbours, the shortest word and the qu tile.",
            "Leave short words out of the trie, and the walk need not know about them.",
            "Go down one child for each letter of the tile, and prune if any is missing. "
            "Leave out any trimming: it would have two nodes to think about.",
        ],
        answer=Excerpt(guided, "play_boggle"),
        why="It is the same walk. The loops try the tile itself too, but its mark refuses that.",
    ),
    Exercise(
        "last_boss",
        10,
        Code(finding_words("find_words", trims=True), then=within_budget, standalone=True),
        hints=[
            "Build a trie, then run a DFS from every tile: refuse, mark, recurse, unmark.",
            "Clear each end-of-word mark as you collect its word, and keep walking.",
            "On the way back, if a node now has no children, delete it from its parent.",
        ],
        answer=Excerpt(guided, "Solution"),
        why="Here a node is a plain dict, so a spent node is an empty one. "
        "No node has a child for “#”, so one test refuses both wrong tiles and tiles in use.",
    ),
    Exercise(
        "word_paths",
        10,
        Code(SearchForPaths("word_paths", cases.word_lists, sorted)),
        hints=[
            "Keep the marks in a list, and the list is the path.",
            "That list goes on changing after a find. Store a copy.",
        ],
        answer=Excerpt(guided, "word_paths"),
        why="Without the copy, every word would share one list, and the unmarks would empty it.",
    ),
    Exercise(
        "longest_word",
        10,
        Code(
            Search(
                "longest_word",
                cases.word_lists,
                lambda found: max(sorted(found), key=len, default=""),
                solved_in=(),
            )
        ),
        hints=[
            "You can already find all the words. What is left is choosing one.",
            "`max` takes a `key` and a `default`, and among equals it keeps the first.",
        ],
        answer=Excerpt(guided, "longest_word"),
        why="`max` keeps the first of the longest, so sorting beforehand settles a tie.",
        stretch=True,
    ),
]
