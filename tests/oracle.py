"""A slow, plain statement of the rules that shares no code with wordgrid, and inputs to try."""

import json
from itertools import pairwise, product
from pathlib import Path

from hypothesis import strategies as st

import wordgrid as wg


def cases(name):
    return json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text("utf-8"))


def adjacent(a, b, diagonals):
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return (max(down, across) if diagonals else down + across) == 1


def spelled(board, path):
    return "".join(board.rows[row][column] for row, column in path)


def is_path(board, path, word):
    return (
        all(0 <= r < len(board.rows) and 0 <= c < len(board.rows[0]) for r, c in path)
        and spelled(board, path) == word
        and len(set(path)) == len(path)
        and all(adjacent(a, b, board.diagonals) for a, b in pairwise(path))
    )


def expected_words(board, words):
    """Grow every path at once, breadth first, for as long as it begins the word."""
    cells = list(product(range(len(board.rows)), range(len(board.rows[0]))))

    def present(word):
        paths = [(cell,) for cell in cells]
        while paths := [path for path in paths if word.startswith(spelled(board, path))]:
            if any(spelled(board, path) == word for path in paths):
                return True
            paths = [
                (*path, cell)
                for path in paths
                for cell in cells
                if cell not in path and adjacent(path[-1], cell, board.diagonals)
            ]
        return False

    return [word for word in dict.fromkeys(words) if present(word)]


@st.composite
def puzzles(draw, max_words=8):
    """A small board and words over so few letters that many of the words are on it."""
    tiles = draw(st.sampled_from([["a", "b"], ["a", "b", "#"], ["a", "b", "ab", "ba", "aab"]]))
    width = draw(st.integers(1, 4))
    row = st.lists(st.sampled_from(tiles), min_size=width, max_size=width)
    board = wg.Board(draw(st.lists(row, min_size=1, max_size=3)), draw(st.booleans()))
    letters = sorted(set("".join(tiles)))
    return board, draw(st.lists(st.text(letters, max_size=6), max_size=max_words))
