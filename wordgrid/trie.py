"""The trie: words stored so that those with the same beginning share it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from wordgrid.inputs import as_word, each_word


class Node:
    """One prefix. `children` has a node for each next letter; `word` is the end-of-word mark."""

    __slots__ = ("children", "word")

    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None

    def follow(self, letters: str) -> Node | None:
        """The node reached by moving to a child for each letter, or None if one is missing."""
        node = self
        for letter in letters:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node

    def fits(self, pattern: str) -> bool:
        """Does `pattern` lead from here to a word? It recurses wherever a dot gives a choice."""
        node = self
        for index, symbol in enumerate(pattern):
            fitting = [letter for letter in node.children if symbol in (letter, ".")]
            if len(fitting) != 1:
                return any(node.children[letter].fits(pattern[index + 1 :]) for letter in fitting)
            node = node.children[fitting[0]]
        return node.word is not None

    def is_spent(self) -> bool:
        """True when no word ends here or anywhere below."""
        return self.word is None and not self.children

    def trim(self, letters: str) -> None:
        """Remove the spent nodes along `letters`, deepest first."""
        edges = []
        node = self
        for letter in letters:
            edges.append((node, letter))
            node = node.children[letter]
        for parent, letter in reversed(edges):
            if parent.children[letter].is_spent():
                del parent.children[letter]


class Trie:
    """A set of words that also answers questions about prefixes (LeetCode 208 and 211)."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self.root = Node()
        for word in each_word(words):
            self.insert(word)

    def insert(self, word: str) -> None:
        node = self.root
        for letter in as_word(word):
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word

    def __contains__(self, word: str) -> bool:
        node = self.root.follow(as_word(word))
        return node is not None and node.word is not None

    def starts_with(self, prefix: str) -> bool:
        node = self.root.follow(as_word(prefix))
        return node is not None and not node.is_spent()

    def matches(self, pattern: str) -> bool:
        """Does any word fit `pattern`, in which '.' stands for any one letter?"""
        return self.root.fits(as_word(pattern))

    def remove(self, word: str) -> None:
        """Forget `word` and the nodes that only it needed. KeyError if it is absent."""
        node = self.root.follow(as_word(word))
        if node is None or node.word is None:
            raise KeyError(word)
        node.word = None
        self.root.trim(word)

    def __iter__(self) -> Iterator[str]:
        """The words, in alphabetical order."""
        to_visit = [self.root]
        while to_visit:
            node = to_visit.pop()
            if node.word is not None:
                yield node.word
            to_visit.extend(node.children[letter] for letter in sorted(node.children, reverse=True))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        words = list(self)
        return f"Trie({words})" if len(words) <= 20 else f"<Trie of {len(words):,} words>"

    def _repr_html_(self) -> str:
        from wordgrid.show import draw  # only a notebook pays for the drawing code

        return draw(self)._repr_html_()
