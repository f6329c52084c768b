"""Lessons 03 and 04: the trie, and wildcards."""

from functools import partial

from wordgrid.practice.catalogue.answers import tries
from wordgrid.practice.exercise import Excerpt, Exercise
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.scanning import as_a_trie
from wordgrid.practice.grid.tries import (
    Insertion,
    TrieClass,
    TrieReader,
    fitting,
    patterns,
    prefixes,
    right_query,
    runs_of_calls,
)
from wordgrid.practice.grid.values import Number, WordsFitting
from wordgrid.practice.judging.functions import Code
from wordgrid.show import draw
from wordgrid.trie import Trie

EXERCISES = [
    Exercise(
        "rooms_needed",
        3,
        Number(
            9,
            slips={
                5: "That is the number of flags. Rooms on the way to a flag count too.",
                10: "Did you count the root, or give a shared prefix two rooms?",
                15: "That is every letter. Words that begin alike share their first rooms.",
            },
            advice="There is one room for each different prefix. List them, word by word.",
            reward=lambda: draw(Trie(["tea", "ten", "tent", "to", "inn"])),
        ),
        hints=[
            "File the words one at a time, and count only the rooms that each has to dig.",
            "Tea digs three rooms. Ten finds t and te already there.",
        ],
        answer=Excerpt(tries, "rooms"),
        why="One for each prefix: t, te, tea, ten, tent, to, i, in, inn.",
    ),
    Exercise(
        "insert",
        3,
        Code(Insertion("insert", cases.vocabularies, sorted)),
        hints=[
            "For each letter: if the door is missing, dig a new room. Then go through the door.",
            "A new room is `Node()`, and the room behind a door is `node.children[letter]`. "
            "The flag is the word itself.",
        ],
        answer=Excerpt(tries, "insert"),
        why="The flag is set after the loop, so it goes up whether or not the last room is new.",
    ),
    Exercise(
        "trie",
        3,
        Code(TrieClass("Trie", partial(runs_of_calls, "insert"), right_query), then=as_a_trie),
        hints=[
            "`insert` has the same body as your earlier function, but starts from `self.root`.",
            "Both questions begin by following the letters from the root. Give that job to a "
            "helper such as `follow`, which returns the room that it reaches, or `None`.",
            "`startsWith` needs only a room. `search` needs a room with a flag.",
        ],
        answer=Excerpt(tries, "Trie"),
        why="The two questions take the same walk, and differ only in whether they need a flag.",
    ),
    Exercise(
        "completions",
        3,
        Code(
            TrieReader(
                "completions",
                prefixes,
                lambda words, prefix: fitting(words, prefix + ".*"),
            )
        ),
        hints=[
            "The words at or beyond a room are its own flag, and those beyond each of its doors.",
            "Call `completions` on each of `node.children.values()`, and join the lists. "
            "A room with a flag may have doors as well.",
        ],
        answer=Excerpt(tries, "completions"),
        why="A room with no doors makes no calls, so the recursion needs no other way to stop.",
        stretch=True,
    ),
    Exercise(
        "fitting_words",
        4,
        WordsFitting(("oat", "oath", "oaths", "oak", "eat", "east", "pea", "peat"), ".at"),
        hints=[
            "A dot stands for exactly one letter, so how long is a word that fits?",
            "Take each door of the root in turn, then follow a and t. Is there a flag?",
        ],
        answer=Excerpt(tries, "fitting"),
        why="Peat ends in “at” too, but a dot cannot stand for two letters.",
    ),
    Exercise(
        "wildcard",
        4,
        Code(
            TrieClass("WordDictionary", partial(runs_of_calls, "addWord"), right_query),
            then=as_a_trie,
        ),
        hints=[
            "`addWord` is last lesson's `insert`. For `search`, write a helper `fits(node, rest)`.",
            "When `rest` is empty, the answer is whether this room has a flag. "
            "An ordinary letter has one door to try, or none.",
            "At a dot, try every door. Say yes if any of them works, and no only after the last.",
        ],
        answer=Excerpt(tries, "WordDictionary"),
        why="A dot tries only the doors that exist, and `any` stops at the first that works.",
    ),
    Exercise(
        "all_matches",
        4,
        Code(TrieReader("all_matches", patterns, fitting)),
        hints=[
            "Return a list where `search` returned `True` or `False`. What is the list for no?",
            "When the pattern is used up, give this room's word, if it has one. "
            "Otherwise join the lists from every door that the first character allows.",
        ],
        answer=Excerpt(tries, "all_matches"),
        why="Only one way leads to each room, so no word can be collected twice.",
        stretch=True,
    ),
]
