"""What students write, and how a teacher marks it."""

import csv
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from bs4 import BeautifulSoup

from wordgrid.cli import main
from wordgrid.practice import solution

IMPORTS = "import wordgrid as wg\nfrom wordgrid.practice import check, hint, solution"
CHECK = '\n\ncheck("exists", exists)'
BLANK = "def exists(board, word):\n    ..."
EXISTS = """\
def exists(board, word):
    seen = set()

    def walk(r, c, i):
        if i == len(word):
            return True
        if not (0 <= r < len(board) and 0 <= c < len(board[0])):
            return False
        if (r, c) in seen or board[r][c] != word[i]:
            return False
        seen.add((r, c))
        found = any(walk(r + a, c + b, i + 1) for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)])
        seen.remove((r, c))
        return found

    return any(walk(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))
"""
NO_UNMARK = EXISTS.replace("        seen.remove((r, c))\n", "")
ORDER = 'order = "ECDBA"\ncheck("order_the_lines", order)\n'  # the quickest kind to judge
WRONG_ORDER = ORDER.replace("ECDBA", "ABCDE")
ENDLESS = "def exists(board, word):\n    while True:\n        pass"
TRIE = """\
class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word):
        node = self.root
        for letter in [*word, None]:
            node = node.setdefault(letter, {})

    def search(self, word):
        return self.startsWith([*word, None])

    def startsWith(self, prefix):
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
"""
NO_TRIE = """\
class Trie:
    def __init__(self):
        self.words = []

    def insert(self, word):
        self.words.append(word)

    def search(self, word):
        return word in self.words

    def startsWith(self, prefix):
        return any(word.startswith(prefix) for word in self.words)
"""
CHECKED_TRIE = TRIE + '\ncheck("trie", Trie)'
# As on LeetCode: no imports, a helper below its user, and no trimming.
UNTRIMMED = f"""\
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        trie, found = Trie(), Counter()
        for word in words:
            trie.insert(word)

        def walk(r, c, parent, text):
            if not (0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] in parent):
                return
            letter, board[r][c] = board[r][c], "#"
            if None in parent[letter]:
                found[text + letter] += 1
            for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                walk(r + a, c + b, parent[letter], text + letter)
            board[r][c] = letter

        for r in range(len(board)):
            for c in range(len(board[0])):
                walk(r, c, trie.root, "")
        return list(found)


{TRIE}"""
VOWELS = """\
from wordgrid.practice import define

def count_vowels(word):
    return sum(letter in "aeiou" for letter in word)

define("vowels", count_vowels, cases=[("oath",), ("rhythm",), ("queue",)])
"""


def model(name):
    return solution(name).source


def text(source):
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def notebook(*sources):
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [
        source if isinstance(source, dict) else {**code, "source": source.splitlines(True)}
        for source in (IMPORTS, *sources)
    ]
    return json.dumps(
        {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}, indent=1
    )


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(files):
    with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def rows_in(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["submission"]: row for row in csv.DictReader(file)}


def page(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def grade(folder, *options, exercises="exists"):
    return main(["grade", str(folder), "--exercises", exercises, *map(str, options)])
