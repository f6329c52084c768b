"""The checker, on functions and classes from real notebook cells."""

import re

import pytest

from wordgrid.practice import solution

expect = pytest.importorskip("playwright.sync_api").expect

CELLS = [
    "from functools import cache\nfrom wordgrid.practice import check\nprecious = [1, 2]",
    """\
@cache
def moves():
    return [(0, 1), (1, 0), (0, -1), (-1, 0)]

class Solution:
    def exist(self, board, word):
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        def go(r, c, rest):
            if (r, c) not in cells or board[r][c] != rest[0]:
                return False
            board[r][c] = "#"
            found = not rest[1:] or any(go(r + a, c + b, rest[1:]) for a, b in moves())
            if UNMARK:
                board[r][c] = rest[0]
            return found
        return any(go(r, c, word) for r, c in cells)""",
    'UNMARK = True\ncheck("exists", Solution)',
    'UNMARK = False\ncheck("exists", Solution)',
    'def half(tiles):\n    ...\n    return 4\ncheck("most_paths", half)',
    "def leave(tiles):\n    precious.clear()\n    display(tiles)\n    exit()\n"
    'check("most_paths", leave)',
    'def spin(tiles):\n    while True: pass\ncheck("most_paths", spin)',
    "precious",
]


def test_a_check_is_of_what_its_cell_now_defines(lab):
    right = solution("most_paths").source
    line = 'check("most_paths", most_paths)'
    lab.open([CELLS[0], f"{right}{line}\nprint('after')", f"def other(): ...\n{line}"])
    lab.run_all()
    expect(lab.output(1)).to_contain_text(re.compile(r"^✓ Passed[^✓]*after\s*$"))
    expect(lab.output(2)).to_contain_text("Passed")
    lab.page.locator(".cm-content").nth(1).fill(line)
    lab.run_all()
    expect(lab.output(1)).to_contain_text("this cell does not define that now")


def test_code_from_cells_is_checked_and_replayed(lab):
    lab.open(CELLS)
    lab.run_all()
    expect(lab.output(2)).to_contain_text("Passed")
    expect(lab.output(3)).to_contain_text("Not yet: no unmark")
    expect(lab.output(3)).to_contain_text('board[r][c] = "#"')  # their source, in the player
    expect(lab.output(4)).to_contain_text("Not started")
    expect(lab.output(5)).to_contain_text("line 4, in leave:  exit()")
    expect(lab.output(6)).to_contain_text("did not finish")
    expect(lab.output(7)).to_contain_text("[1, 2]")
