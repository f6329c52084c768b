"""A right answer is right, whatever it prints and however."""

import pytest

from practice.learner import cell
from wordgrid.practice import check, solution

pytestmark = pytest.mark.runner

LAST_BOSS = solution("last_boss").source
DRAW = "def draw(board):\n for row in board:\n  for tile in row * 9:\n   print(tile, end='')\n"


@pytest.mark.parametrize(
    ("setting_up", "line"),
    [
        ("from sys import stderr, stdout", "print(tiles, file=stderr); stdout.write('é')"),
        ("import sys\nsay = sys.stdout.write", "say('x')"),
        ("import sys", "sys.stdout.reconfigure(encoding='utf-8'); sys.stdout.buffer.write(b'x')"),
        ("import io, sys", "sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print(1)"),
        (
            "import sys\nsay, ask = sys.__stdout__.buffer.write, sys.stdin.readline",
            "say(b'x'), ask",
        ),
        ("import os\nlog = open(os.devnull, 'w')", "print(tiles, file=log)"),
        ("import sys", "print(sys.stdout.encoding, sys.stdout.isatty(), flush=True)"),
    ],
)
def test_the_screen_can_be_used_in_any_way(setting_up, line, check_both_ways):
    source = f"{setting_up}\ndef f(tiles):\n {line}\n return 4 * 3 ** (tiles - 2)"
    assert check_both_ways("most_paths", cell(source))


def test_a_widget_may_show_the_progress():
    widgets = pytest.importorskip("ipywidgets")
    source = "def f(tiles):\n with out: bar.value += 1\n return 4 * 3 ** (tiles - 2)"
    assert check("most_paths", cell(source, out=widgets.Output(), bar=widgets.IntProgress()))


@pytest.mark.parametrize("line", ["print(row, column, node)", "draw(board)"])
def test_printing_is_not_charged_as_searching(line):
    source = DRAW + LAST_BOSS.replace('if "$" in node:', f'{line}\n            if "$" in node:')
    assert check("last_boss", cell(source), strict=True)


def test_a_slow_search_that_prints_is_still_slow():
    source = LAST_BOSS.replace("del parent[letter]", "print(letter)")
    assert check("last_boss", cell(source)).mistake == "no trimming"
