"""Lesson 05: one walk, guided by a trie."""

from wordgrid.practice.catalogue.answers import guided, tries
from wordgrid.practice.exercise import Excerpt, Exercise
from wordgrid.practice.grid.budget import noting_a_slow_walk
from wordgrid.practice.grid.searches import finding_words
from wordgrid.practice.grid.values import Number
from wordgrid.practice.judging.functions import Code

EXERCISES = [
    Exercise(
        "start_prunes",
        5,
        Number(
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
        answer=Excerpt(guided, "prunes"),
        why="The root's children are h, k, l and t. Four tiles have those letters: 16 - 4 is 12.",
    ),
    Exercise(
        "guided_walk",
        5,
        Code(finding_words("guided_walk", takes_board=True)),
        hints=[
            "`parent` is the node for the letters before this tile, and `node` is its child.",
            "The first blank is the prune, and the next two read the end-of-word mark.",
            "The neighbours go on from the node that you have just reached. Then unmark. "
            "Every start begins at the root.",
        ],
        answer=Excerpt(guided, "guided_walk"),
        why="Each call moves by one node and one tile, so the node always matches the path.",
    ),
    Exercise(
        "find_words",
        5,
        Code(finding_words("find_words"), then=noting_a_slow_walk, standalone=True),
        hints=[
            "First insert every word into one trie. Store the word itself at its last node.",
            "Then write `explore(row, column, parent)`. It returns at once if the cell is off the "
            "board, in use, or has no child in `parent`.",
            "Otherwise move to that child, add its word (if any) to a set, mark the cell, "
            "explore the four neighbours from the child, and unmark.",
        ],
        answer=Excerpt(tries, "my_find_words"),
        why="The walk goes on past an end-of-word mark, to find longer words. "
        "The set keeps a word with two paths from being collected twice.",
    ),
]
