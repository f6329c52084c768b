"""In a live page, what is shown belongs to the code that is shown."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from browser.live import exercise, expect, export_live, press, run, without_python, write
from wordgrid.practice import solution

CHECK = 'check("exists", exists)'
STARTER = f"def exists(board, word):\n    ...\n{CHECK}"
SOURCES = [
    "import wordgrid as wg\nfrom wordgrid.practice import check",
    "size = 3",
    "def area():\n    return size * size",
    "seen = []\ndouble = 2 * area()",
    "double",
    "def note(word):\n    seen.append(word)",
    "note('a')",
    "seen",
    STARTER,
    "size = 100",
]


@pytest.fixture(scope="module")
def address(chromium, tmp_path_factory):
    shown = [new_output("stream", text="stored")]
    path = tmp_path_factory.mktemp("results") / "01-a.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(s, outputs=shown) for s in SOURCES]), path)
    return (export_live(path.parent / "site", [path]) / "01-a.html").as_uri()


def marked(page):
    stale = "all => all.map(each => !each.querySelector('.stale').hidden)"
    return [at for at, mark in enumerate(page.locator(".cell").evaluate_all(stale)) if mark]


def test_an_edit_marks_the_outputs_that_depend_on_it_and_no_others(page, address):
    without_python(page)
    page.goto(address)
    for place, source, expected in [
        (1, "size = 4", [1, 2, 3, 4]),
        (1, "size = 3  # three\nprint(size)", [1]),
        (1, "size = 3\nfor size in [5]: pass", [1, 2, 3, 4]),
        (2, "from math import pi as area", [2, 3, 4]),
        (5, "def note(word): seen.extend(word)", [5, 6, 7]),
        (6, "note('b')", [6, 7]),
        (6, "note('a')\nseen[0] += 'b'", [6, 7]),
        (6, "last = seen.pop()", [6, 7]),
        (6, "note('a')\nlen(seen)", [6]),
        (6, "note('a')\nexec('seen = 1')", [6, 7, 8, 9]),
        (8, solution("exists").source, [8]),
    ]:
        write(cell := page.locator(".cell").nth(place), source)
        assert marked(page) == expected, source
        page.reload()
        assert marked(page) == expected, source
        press(cell, "Reset")
        assert marked(page) == []


def test_nothing_outlives_the_text_that_made_it(page, address):
    page.goto(address)
    cells = page.locator(".cell")
    assert run(cells.nth(7)).strip() == "['a']"
    run(cells.nth(6), "note('b')")
    assert run(cells.nth(7)).strip() == "['b']"
    assert run(cells.nth(7), "seen = seen[:0]\nseen").strip() == "[]"
    assert run(cells.nth(7), "seen = seen[:1]\nseen").strip() == "['b']"

    assert run(cells.nth(4)).strip() == "18"
    for place, typo in (2, "def area()\n    return 0"), (1, "size = thre"):
        run(cells.nth(place), typo)
        assert "NameError" in run(cells.nth(4))
        expect(cells.nth(4).get_by_role("link", name="An earlier cell")).to_be_visible()
        press(cells.nth(place), "Reset")
        assert run(cells.nth(4)).strip() == "18"

    run(cells.nth(7), "seen")
    write(cells.nth(5), SOURCES[5] + "\nfrom math import *")
    assert run(cells.nth(7)).strip() == "['b']"


def test_a_result_is_what_the_cells_above_it_now_give(page, address):
    page.goto(address)
    cells = page.locator(".cell")
    assert run(cells.nth(4)).strip() == "18"
    write(cells.nth(1), "size = 5")
    assert 4 in marked(page)
    assert run(cells.nth(4)).strip() == "50"
    assert 4 not in marked(page)

    run(cells.last)
    assert run(cells.nth(4), "size").strip() == "5"
    run(cells.nth(2), "wg = 'spoiled'\nextra = 1")
    press(cells.nth(2), "Reset")
    assert run(cells.nth(4), "wg.__name__, 'extra' in globals()").strip() == "('wordgrid', False)"

    cell, right = exercise(page, "exists"), solution("exists").source
    assert "Try the Hint button, and after that the Solution button" in run(cell)
    shown = run(cell, f"{right}{CHECK}\nprint('after')")
    assert shown.count("✓ Passed") == 1 and shown.strip().endswith("after")
    shown = run(cell, f"def exist(board, word): return True\n{CHECK}")
    assert "does not define that now" in shown and 'check("exists", exist)' in shown
    pasted = "class Solution:\n    def exist(self, board, word): return True"
    assert run(cell, pasted).startswith("✗ Not yet")
    assert "does not define that now" in run(cell, "print(1)")
    assert run(cell, right).startswith("✓ Passed")
    press(cell, "Reset")
    expect(cell.locator(".outputs")).to_have_text("stored")
