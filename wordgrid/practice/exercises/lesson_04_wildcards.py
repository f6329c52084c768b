"""Searching a trie with unknown letters."""

from functools import partial

from wordgrid.practice.exercise import Exercise, LeetCode
from wordgrid.practice.grid import tries
from wordgrid.practice.grid.tries import Method, TrieClass, TrieReader
from wordgrid.practice.grid.values import WordsFitting

FITTING_WORDS = Exercise(
    "fitting_words",
    answer='fitting = ["eat", "oat"]',
    judge=WordsFitting(("oat", "oath", "oaths", "oak", "eat", "east", "pea", "peat"), ".at"),
    hints=[
        "A dot stands for exactly one letter, so how long is a word that fits?",
        "Take each child of the root in turn, then follow a and t. Does a word end there?",
    ],
    why="Peat ends in “at” too, but a dot cannot stand for two letters.",
)


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


class WordDictionary:
    def __init__(self) -> None:
        self.root = Node()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word

    def search(self, word: str) -> bool:
        return self.fits(self.root, word)

    def fits(self, node: Node, rest: str) -> bool:
        if not rest:
            return node.word is not None
        if rest[0] == ".":
            return any(self.fits(child, rest[1:]) for child in node.children.values())
        return rest[0] in node.children and self.fits(node.children[rest[0]], rest[1:])


STATEMENT_211 = """A trie with wildcards (LeetCode 211).

Keep words of small letters in a trie, and say whether any of them fits a pattern.
In a pattern, a dot stands for exactly one letter, whichever it may be.

    words = WordDictionary()
    words.addWord("oat")
    words.addWord("peat")
    words.search(".at")     True: oat fits
    words.search("p..t")    True: peat fits
    words.search("pe.")     False: the whole word must fit

A word or a pattern has 1 to 25 characters, and a pattern has at most two dots.
"""
METHODS_211 = [
    "__init__(self)",
    "addWord(self, word: str) -> None",
    "search(self, word: str) -> bool",
]
WILDCARD = Exercise(
    "wildcard",
    answer=WordDictionary,
    judge=TrieClass(
        tries.right_query,
        name="WordDictionary",
        shared_cases=partial(tries.runs_of_calls, Method.ADD_WORD),
    ),
    leetcode=[LeetCode(211, STATEMENT_211, METHODS_211, class_name="WordDictionary")],
    hints=[
        "`addWord` is last lesson's `insert`. For `search`, write a helper `fits(node, rest)`.",
        "When `rest` is empty, the answer is whether this node has an end-of-word mark. "
        "An ordinary letter has one child to try, or none.",
        "At a dot, try every child. Say yes if any of them works, and no only after the last.",
    ],
    why="A dot tries only the children that exist, and `any` stops at the first that works.",
)


def all_matches(node: Node, pattern: str) -> list[str]:
    if not pattern:
        return [] if node.word is None else [node.word]
    words = []
    for letter, child in node.children.items():
        if pattern[0] in (letter, "."):
            words += all_matches(child, pattern[1:])
    return words


ALL_MATCHES = Exercise(
    "all_matches",
    answer=all_matches,
    judge=TrieReader(tries.fitting, name="all_matches", shared_cases=tries.patterns),
    hints=[
        "Return a list where `search` returned `True` or `False`. What is the list for no?",
        "When the pattern is used up, give this node's word, if it has one. "
        "Otherwise join the lists from every child that the first character allows.",
    ],
    why="Only one way leads to each node, so no word can be collected twice.",
    stretch=True,
)
