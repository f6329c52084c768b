"""The trie."""

from functools import partial

import wordgrid as wg
from wordgrid.practice.exercise import Exercise, LeetCode
from wordgrid.practice.grid import cases, tries
from wordgrid.practice.grid.tries import Insertion, Method, TrieClass, TrieReader
from wordgrid.practice.grid.values import Number
from wordgrid.show import draw

ROOMS_NEEDED = Exercise(
    "rooms_needed",
    answer="rooms = 9",
    judge=Number(
        9,
        slips={
            5: "That is the number of words. The nodes on the way to a word's end count too.",
            10: "Did you count the root, or give a shared prefix two nodes?",
            15: "That is every letter. Words that begin alike share their first nodes.",
        },
        advice="There is one node (room) for each different prefix. List them, word by word.",
        reward=lambda: draw(wg.Trie(["tea", "ten", "tent", "to", "inn"])),
    ),
    hints=[
        "Insert the words one at a time, and count only the new nodes (rooms) for each.",
        "Tea makes three nodes. Ten finds t and te already there.",
    ],
    why="One for each prefix: t, te, tea, ten, tent, to, i, in, inn.",
)


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


def insert(root: Node, word: str) -> None:
    node = root
    for letter in word:
        if letter not in node.children:
            node.children[letter] = Node()
        node = node.children[letter]
    node.word = word


INSERT = Exercise(
    "insert",
    answer=insert,
    judge=Insertion(sorted, name="insert", shared_cases=cases.vocabularies),
    hints=[
        "For each letter: if the child is missing, make a new node. Then move to the child.",
        "A new node is `Node()`, and the child for a letter is `node.children[letter]`. "
        "The end-of-word mark is the word itself.",
    ],
    why="The end-of-word mark is set after the loop, whether or not the last node is new.",
)


class Trie:
    def __init__(self) -> None:
        self.root = Node()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word

    def search(self, word: str) -> bool:
        node = self.follow(word)
        return node is not None and node.word is not None

    def startsWith(self, prefix: str) -> bool:
        return self.follow(prefix) is not None

    def follow(self, letters: str) -> Node | None:
        node = self.root
        for letter in letters:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node


STATEMENT_208 = """A trie (LeetCode 208).

Keep words of small letters in a tree, with one letter on each edge, so that words
which begin alike share their first nodes. Each call should take a time that depends
on the length of its text, and not on how many words are stored.

    trie = Trie()
    trie.insert("oath")
    trie.search("oath")       True
    trie.search("oat")        False: it was never inserted
    trie.startsWith("oat")    True: a stored word begins that way
"""
METHODS_208 = [
    "__init__(self)",
    "insert(self, word: str) -> None",
    "search(self, word: str) -> bool",
    "startsWith(self, prefix: str) -> bool",
]
TRIE = Exercise(
    "trie",
    answer=Trie,
    judge=TrieClass(
        tries.right_query, name="Trie", shared_cases=partial(tries.runs_of_calls, Method.INSERT)
    ),
    leetcode=[LeetCode(208, STATEMENT_208, METHODS_208, class_name="Trie")],
    hints=[
        "`insert` has the same body as your earlier function, but starts from `self.root`.",
        "Both questions begin by following the letters from the root. Give that job to a "
        "helper such as `follow`, which returns the node that it reaches, or `None`.",
        "`startsWith` needs only a node. `search` needs a node with an end-of-word mark.",
    ],
    why="The two questions take the same walk, and only `search` needs an end-of-word mark.",
)


def completions(node: Node) -> list[str]:
    words = [] if node.word is None else [node.word]
    for child in node.children.values():
        words += completions(child)
    return words


COMPLETIONS = Exercise(
    "completions",
    answer=completions,
    judge=TrieReader(
        lambda words, prefix: tries.fitting(words, prefix + ".*"),
        name="completions",
        shared_cases=tries.prefixes,
    ),
    hints=[
        "The words at or below a node are its own, and those at or below each of its children.",
        "Call `completions` on each of `node.children.values()`, and join the lists. "
        "A node where a word ends may have children as well.",
    ],
    why="A node with no children makes no calls, so the recursion needs no other way to stop.",
    stretch=True,
)
