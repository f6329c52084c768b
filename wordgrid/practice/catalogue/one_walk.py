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
                9: "Does any word begin with i, or with e? Only first letters have root doors.",
                7: "Does any word begin with i, or with e? Only first letters have root doors.",
            },
            advice="A start tile is pruned when the root has no door for its letter.",
            reward=lambda: "Only h, k, l and t have doors at the root, and each is there once.",
        ),
        hints=[
            "Which doors does the root have?",
            "The root has a door for each word's first letter. Count the tiles with none of those.",
        ],
        answer=Excerpt(guided, "prunes"),
        why="The root's doors are h, k, l and t. Four tiles have those letters, and 16 - 4 is 12.",
    ),
    Exercise(
        "guided_walk",
        5,
        Code(finding_words("guided_walk", takes_board=True)),
        hints=[
            "`parent` is the room for the letters before this tile, and `node` is the room after.",
            "The first blank is the prune, and the next two read the flag.",
            "The neighbours go on from the room that you have just entered. Then undo the mark. "
            "Every start begins at the root.",
        ],
        answer=Excerpt(guided, "guided_walk"),
        why="Each call takes one door and one tile, so the trie and the path stay in step.",
    ),
    Exercise(
        "find_words",
        5,
        Code(finding_words("find_words"), then=noting_a_slow_walk, standalone=True),
        hints=[
            "First plant every word in one trie, with the word itself as its flag.",
            "Then write `explore(row, column, parent)`. It returns at once if the cell is off the "
            "board, in use, or has no door in `parent`.",
            "Otherwise go through the door, add any flag to a set, mark the cell, explore the "
            "four neighbours from the new room, and unmark.",
        ],
        answer=Excerpt(tries, "my_find_words"),
        why="The walk goes on past a flag, for the sake of longer words. "
        "The set keeps a word with two paths from being collected twice.",
    ),
]
