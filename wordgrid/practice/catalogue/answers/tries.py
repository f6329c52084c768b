"""Model answers that build or read a trie of their own."""

from wordgrid.board import Grid


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


rooms = 9


def insert(root: Node, word: str) -> None:
    node = root
    for letter in word:
        if letter not in node.children:
            node.children[letter] = Node()
        node = node.children[letter]
    node.word = word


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


def completions(node: Node) -> list[str]:
    words = [] if node.word is None else [node.word]
    for child in node.children.values():
        words += completions(child)
    return words


fitting = ["eat", "oat"]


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


def all_matches(node: Node, pattern: str) -> list[str]:
    if not pattern:
        return [] if node.word is None else [node.word]
    words = []
    for letter, child in node.children.items():
        if pattern[0] in (letter, "."):
            words += all_matches(child, pattern[1:])
    return words


def my_find_words(board: Grid, words: list[str]) -> list[str]:
    root = Node()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word

    height, width = len(board), len(board[0])
    used, found = set(), set()

    def explore(row: int, column: int, parent: Node) -> None:
        if not (0 <= row < height and 0 <= column < width) or (row, column) in used:
            return
        node = parent.children.get(board[row][column])
        if node is None:  # no child: prune
            return
        if node.word is not None:
            found.add(node.word)
        used.add((row, column))  # mark
        for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
            explore(row + down, column + right, node)
        used.remove((row, column))  # unmark

    for row in range(height):
        for column in range(width):
            explore(row, column, root)
    return list(found)


def my_trimmed(board: Grid, words: list[str]) -> list[str]:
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

    def explore(row: int, column: int, parent: Node) -> None:
        if not (0 <= row < height and 0 <= column < width) or (row, column) in used:
            return
        letter = board[row][column]
        node = parent.children.get(letter)
        if node is None:
            return
        if node.word is not None:
            found.append(node.word)
            node.word = None  # clear the end-of-word mark
        used.add((row, column))
        for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
            explore(row + down, column + right, node)
        used.remove((row, column))
        if not node.children:  # spent: no word, no children
            del parent.children[letter]

    for row in range(height):
        for column in range(width):
            explore(row, column, root)
    return found
