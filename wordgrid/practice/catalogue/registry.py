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
                5: "That is the number of words. The nodes on the way to a word's end count too.",
                10: "Did you count the root, or give a shared prefix two nodes?",
                15: "That is every letter. Words that begin alike share their first nodes.",
            },
            advice="There is one node (room) for each different prefix. List them, word by word.",
            reward=lambda: draw(Trie(["tea", "ten", "tent", "to", "inn"])),
        ),
        hints=[
            "Insert the words one at a time, and count only the new nodes (rooms) for each.",
            "Tea makes three nodes. Ten finds t and te already there.",
        ],
        answer=Excerpt(tries, "rooms"),
        why="One for each prefix: t, te, tea, ten, tent, to, i, in, inn.",
    ),
    Exercise(
        "insert",
        3,
        Code(Insertion("insert", cases.vocabularies, sorted)),
        hints=[
            "For each letter: if the child is missing, make a new node. Then move to the child.",
            "A new node is `Node()`, and the child for a letter is `node.children[letter]`. "
            "The end-of-word mark is the word itself.",
        ],
        answer=Excerpt(tries, "insert"),
        why="The end-of-word mark is set after the loop, whether or not the last node is new.",
    ),
    Exercise(
        "trie",
        3,
        Code(TrieClass("Trie", partial(runs_of_calls, "insert"), right_query), then=as_a_trie),
        hints=[
            "`insert` has the same body as your earlier function, but starts from `self.root`.",
            "Both questions begin by following the letters from the root. Give that job to a "
            "helper such as `follow`, which returns the node that it reaches, or `None`.",
            "`startsWith` needs only a node. `search` needs a node with an end-of-word mark.",
        ],
        answer=Excerpt(tries, "Trie"),
        why="The two questions take the same walk, and only `search` needs an end-of-word mark.",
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
            "The words at or below a node are its own, and those at or below each of its children.",
            "Call `completions` on each of `node.children.values()`, and join the lists. "
            "A node where a word ends may have children as well.",
        ],
        answer=Excerpt(tries, "completions"),
        why="A node with no children makes no calls, so the recursion needs no other way to stop.",
        stretch=True,
    ),
    Exercise(
        "fitting_words",
        4,
        WordsFitting(("oat", "oath", "oaths", "oak", "eat", "east", "pea", "peat"), ".at"),
        hints=[
            "A dot stands for exactly one letter, so how long is a word that fits?",
            "Take each child of the root in turn, then follow a and t. Does a word end there?",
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
            "When `rest` is empty, the answer is whether this node has an end-of-word mark. "
            "An ordinary letter has one child to try, or none.",
            "At a dot, try every child. Say yes if any of them works, and no only after the last.",
        ],
        answer=Excerpt(tries, "WordDictionary"),
        why="A dot tries only the children that exist, and `any` stops at the first that works.",
    ),
    Exercise(
        "all_matches",
        4,
        Code(TrieReader("all_matches", patterns, fitting)),
        hints=[
            "Return a list where `search` returned `True` or `False`. What is the list for no?",
            "When the pattern is used up, give this node's word, if it has one. "
            "Otherwise join the lists from every child that the first character allows.",
        ],
        answer=Excerpt(tries, "all_matches"),
        why="Only one way leads to each node, so no word can be collected twice.",
        stretch=True,
    ),
]
