"""Model answers that use a trie, or backtracking, with no board."""

import wordgrid as wg
from wordgrid.trie import Node


def suggestions(words: list[str], prefixes: list[str]) -> list[list[str]]:
    root = wg.Trie(words).root

    def collect(node: Node, found: list[str]) -> None:
        if len(found) == 3:  # the list is full
            return
        if node.word is not None:
            found.append(node.word)
        for letter in sorted(node.children):
            collect(node.children[letter], found)

    answers = []
    for prefix in prefixes:
        found: list[str] = []
        node = root.follow(prefix)
        if node is not None:
            collect(node, found)
        answers.append(found)
    return answers


def can_split(text: str, words: list[str]) -> bool:
    root = wg.Trie(words).root

    def explore(start: int) -> bool:
        if start == len(text):
            return True
        node = root
        for index in range(start, len(text)):
            if text[index] not in node.children:  # prune
                break
            node = node.children[text[index]]
            if node.word is not None and explore(index + 1):
                return True
        return False

    return explore(0)


def count_splits(text: str, words: list[str]) -> int:
    root = wg.Trie(words).root
    memo = {len(text): 1}  # the ways to split the text, from each position on

    def explore(start: int) -> int:
        if start in memo:
            return memo[start]
        ways, node = 0, root
        for index in range(start, len(text)):
            if text[index] not in node.children:  # prune
                break
            node = node.children[text[index]]
            if node.word is not None:
                ways += explore(index + 1)
        memo[start] = ways
        return ways

    return explore(0)


def words_below(node: Node) -> list[str]:
    words = [] if node.word is None else [node.word]
    for child in node.children.values():
        words += words_below(child)
    return words


def word_squares(words: list[str]) -> list[list[str]]:
    root = wg.Trie(words).root
    rows: list[str] = []
    squares = []

    def explore() -> None:
        if len(rows) == len(words[0]):
            squares.append(rows.copy())
            return
        node = root.follow("".join(row[len(rows)] for row in rows))  # the next column, so far
        if node is None:  # prune
            return
        for word in words_below(node):
            rows.append(word)
            explore()
            rows.pop()

    explore()
    return squares


def subsets(items: list[int]) -> list[list[int]]:
    path: list[int] = []
    answers = []

    def explore(start: int) -> None:
        answers.append(path.copy())
        for index in range(start, len(items)):
            path.append(items[index])  # choose
            explore(index + 1)
            path.pop()  # un-choose

    explore(0)
    return answers


def permutations(items: list[int]) -> list[list[int]]:
    path: list[int] = []
    answers = []

    def explore() -> None:
        if len(path) == len(items):
            answers.append(path.copy())
            return
        for item in items:
            if item in path:  # refuse
                continue
            path.append(item)  # choose
            explore()
            path.pop()  # un-choose

    explore()
    return answers


def combination_sum(coins: list[int], total: int) -> list[list[int]]:
    path: list[int] = []
    answers = []

    def explore(start: int, left: int) -> None:
        if left == 0:
            answers.append(path.copy())
            return
        for index in range(start, len(coins)):
            if coins[index] > left:  # prune
                continue
            path.append(coins[index])  # choose
            explore(index, left - coins[index])  # this coin again, or a later one
            path.pop()  # un-choose

    explore(0, total)
    return answers


def distinct_subsets(items: list[int]) -> list[list[int]]:
    items = sorted(items)  # equal items are now side by side
    path: list[int] = []
    answers = []

    def explore(start: int) -> None:
        answers.append(path.copy())
        for index in range(start, len(items)):
            if index > start and items[index] == items[index - 1]:  # this loop has tried it
                continue
            path.append(items[index])  # choose
            explore(index + 1)
            path.pop()  # un-choose

    explore(0)
    return answers


def queens(n: int) -> list[list[int]]:
    path: list[int] = []  # the column of the queen in each row so far
    answers = []

    def explore(row: int) -> None:
        if row == n:
            answers.append(path.copy())
            return
        for column in range(n):
            if any(c == column or abs(c - column) == row - r for r, c in enumerate(path)):
                continue  # prune: she is attacked
            path.append(column)  # choose
            explore(row + 1)
            path.pop()  # un-choose

    explore(0)
    return answers
