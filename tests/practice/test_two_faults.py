"""Of two faults, the name, the line and the example are all of one."""

from itertools import combinations

import pytest

from practice.learner import cell, line_of, sampled
from practice.test_programs import goes_wrong
from wordgrid.practice import check

RIGHT = """\
class TrieNode:
    def __init__(self):
        self.children = {}
        self.word = None

class Solution:
    def findWords(self, board, words):
        root = TrieNode()
        for word in words:
            node = root
            for ch in word:
                if ch not in node.children:
                    node.children[ch] = TrieNode()
                node = node.children[ch]
            node.word = word
        rows, cols = len(board), len(board[0])
        result = []

        def dfs(r, c, parent):
            ch = board[r][c]
            if ch not in parent.children:
                return
            node = parent.children[ch]
            if node.word:
                result.append(node.word)
                node.word = None  # taken
                pass  # walk on
            board[r][c] = "#"
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                nr, nc = r + dr, c + dc
                if 0 <= nr < rows and 0 <= nc < cols:
                    dfs(nr, nc, node)
            board[r][c] = ch
            if not node.children:
                parent.children.pop(ch, None)

        for r in range(rows):
            for c in range(cols):
                dfs(r, c, root)
        return result
"""
FAULTS = {  # by name: a piece of the right program, and what replaces it
    "no unmark": ("board[r][c] = ch\n", "pass\n"),
    "returning at the first word": ("pass  # walk on", "return"),
    "negative-index wrap": ("0 <= nr < rows and 0 <= nc < cols", "nr < rows and nc < cols"),
    "a missing direction": (", (0, -1))", ")"),
    "collected twice": ("node.word = None  # taken", "pass"),
    "over-deleting": ("if not node.children:", "if True:"),
    "an overwritten child": ("if ch not in node.children:", "if True:"),
    "reuse": ('board[r][c] = "#"', "pass"),
}
PAIRS = [pair for pair in combinations(FAULTS, 2) if pair != ("no unmark", "reuse")]
BY_DEFAULT = [("no unmark", "returning at the first word"), ("no unmark", "negative-index wrap")]


def with_faults(*names):
    source = RIGHT
    for name in names:
        source = source.replace(*FAULTS[name])
    return source


@pytest.mark.parametrize(
    ("one", "other"), list(sampled(PAIRS, lambda *pair: pair if pair in BY_DEFAULT else PAIRS[0]))
)
def test_the_named_fault_alone_fails_the_example(one, other):
    report = check("last_boss", cell(with_faults(one, other)))
    assert report.mistake in (one, other), report
    assert goes_wrong(cell(with_faults(report.mistake)), "", report.board, report.words)
    lines = {line_of(RIGHT, FAULTS[report.mistake][0]) + near for near in (-1, 0, 1)}
    lines |= {line_of(RIGHT, '= "#"')} if report.mistake == "no unmark" else set()
    assert not report.lines or report.lines[0] in lines, report
