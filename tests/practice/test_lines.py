"""A failing report points at the faulty line, and only when an edit there cures every case."""

import pytest
from oracle import cases

from practice.learner import cell
from wordgrid.practice import check, define, solution
from wordgrid.practice.catalogue import EXERCISES
from wordgrid.practice.judging.edits import NUDGES

EXISTS = solution("exists").source
TRIE = solution("trie").source


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


@pytest.mark.parametrize("slip", cases("slips"), ids=lambda slip: slip["should_be"][:40])
def test_a_spoiled_line_is_found(slip):
    report = check(slip["exercise"], cell(f"{slip['source']}\nattempt = {slip['attempt']}"))
    assert slip["line"] in report.lines and len(report.lines) <= 3


@pytest.mark.parametrize(
    ("right", "slip", "kind"),
    [
        ("        node.word = word", "            node.word = word", "indent"),
        ("node = node.children[letter]\n        node.word", "pass\n        node.word", ""),
        ("= Node()\n            node = ", "= Node\n            node = ", "lack"),
        ("def follow(self, ", "def follow(", "no self"),
    ],
)
def test_other_kinds_of_slip_are_found(right, slip, kind, check_both_ways):
    assert right in TRIE
    source = TRIE.replace(right, slip, 1)
    report = check_both_ways("trie", cell(source))
    assert line_of(TRIE, right) in report.lines
    assert not kind or report.mistake or NUDGES[kind] in str(report)


def test_the_line_is_lit_and_the_fix_is_kept_back():
    source = EXISTS.replace("rest[1:]", "rest[2:]")
    report = check("exists", cell(source))
    assert report.lines[0] == line_of(source, "rest[2:]")
    assert f"→ {report.lines[0]}" in str(report) and "rest[1:]" not in str(report)
    assert "rest[2:]" in report._repr_html_().split("<mark")[1].split("</mark>")[0]
    assert str(report) == str(check("exists", cell(source)))


def test_a_line_in_another_cell_is_numbered_in_that_cell():
    node = cell("\n# An earlier cell.\nclass Node:\n def __init__(self): self.children = []")
    report = check("trie", cell(TRIE[TRIE.index("class Trie") :].replace(
        "node.word is not None", "hasattr(node, 'word')"), Node=node))  # fmt: skip
    assert report.lines == (3,) and "self.children = []" in str(report)


def test_an_endless_loop_is_traced_to_its_line(impatient, monkeypatch):
    monkeypatch.setattr("wordgrid.practice.commands.EXERCISES", dict(EXERCISES))
    define("digits", lambda n: len(str(n)), [(7,), (42,), (1234,)])
    source = "def digits(n):\n count = 0\n while n:\n  count += 1\n  n %= 10\n return count"
    report = check("digits", cell(source))
    assert "did not finish" in str(report) and report.lines == (5,)


def test_an_edit_that_only_switches_the_fault_off_is_not_claimed():
    source = EXISTS.replace(
        "    used = set()",
        "    used = set()\n    careless = True\n    if careless and len(word) == 3:\n"
        "        return sorted(word) == list(word)",
    )
    assert line_of(source, "careless = True") not in check("exists", cell(source)).lines


def test_a_variable_carried_over_to_the_next_turn_is_found():
    slip = "left = left - coins[index]\n            explore(index, left)"
    source = solution("combination_sum").source.replace("explore(index, left - coins[index])", slip)
    report = check("combination_sum", cell(source))
    assert report.lines[0] == line_of(source, slip) and NUDGES["carried over"] in str(report)


def test_a_wrong_design_gets_no_line():
    report = check("exists", cell("def exists(b, w): return any(w in ''.join(row) for row in b)"))
    assert report.status == "failed" and report.lines == ()


def test_code_that_touches_files_is_never_run_in_edited_form():
    source = "import os\n" + EXISTS.replace("rest[1:]", "rest[2:]").replace(
        "used = set()", "used = set(); os.getcwd()"
    )
    assert check("exists", cell(source)).lines == ()
