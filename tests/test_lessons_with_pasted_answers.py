"""Lessons 06 and 07 chart the learner's solver, so their cells must bear whatever is pasted."""

import ast

import nbformat
import pytest

from wordgrid.course import lessons
from wordgrid.show import charts

PASTED = """
class Trie: pass
def neighbours(): pass
cells = board = words = trie = naive = None

class Solution:
    def findWords(self, board, words):
        def dfs(depth):
            return depth and dfs(depth - 1)
        return dfs(3)
"""


def names_after_pasting(number):
    """The lesson's first cell and all its functions, with PASTED in place of `my_...`."""
    [path] = (path for path in lessons() if path.name.startswith(number))
    cells = nbformat.read(path, as_version=4).cells
    first, *others = (cell.source for cell in cells if cell.cell_type == "code")
    exec(first, names := {})
    for statement in (each for source in others for each in ast.parse(source).body):
        is_wanted = isinstance(statement, ast.FunctionDef | ast.ImportFrom)
        if is_wanted and not getattr(statement, "name", "").startswith("my_"):
            exec(ast.unparse(statement), names)
    exec(PASTED, names)
    return names


@pytest.mark.parametrize("number", ["06", "07"])
def test_a_pasted_class_gets_its_line_on_the_chart(number):
    names = names_after_pasting(number)
    lines = charts.growth(names["solvers"](), [2], names["puzzle"]).chart.marks.lines
    assert [line.name for line in lines] == ["naive", "trie", "Solution"]
    assert lines[-1].values == [4] and not any(line.spots for line in lines)


def test_lesson_07s_own_solvers_outlive_a_pasted_trie():
    names = names_after_pasting("07")
    courtyard = names["courtyard"]
    assert names["find_words_trimmed"](courtyard, ["aa", "b"]) == ["aa"]
    assert names["count_visits"](courtyard, ["b"], clear=False) == 36
    assert names["exists_with_memo"](["ab"], "ba")
