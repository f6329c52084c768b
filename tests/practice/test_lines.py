"""A failing report points at the faulty line, and only when an edit there cures every case."""

import pytest
from oracle import cases

from practice.learner import cell, line_of, sampled
from wordgrid.practice import check, define, solution
from wordgrid.practice.judging.edits.kinds import QUESTION_FOR

EXISTS = solution("exists").source
TRIE = solution("trie").source
SLIPS = [pytest.param(slip, id=slip["should_be"][:40]) for slip in cases("slips")]


@pytest.mark.parametrize("slip", list(sampled(SLIPS, lambda slip: slip["exercise"])))
def test_a_spoiled_line_is_found(slip):
    report = check(slip["exercise"], cell(f"{slip['source']}\nattempt = {slip['attempt']}"))
    assert slip["line"] in report.lines and len(report.lines) <= 3


@pytest.mark.parametrize(
    ("exercise", "right", "slip", "said"),
    [
        ("trie", "    node.word = word", "        node.word = word", "a prefix taken for a word"),
        ("trie", "node = node.children[letter]", "pass", QUESTION_FOR["missing line"]),
        ("trie", "] = Node()", "] = Node", QUESTION_FOR["lack"]),
        ("trie", "def follow(self, ", "def follow(", QUESTION_FOR["no self"]),
        ("most_paths", "**", "^", "Not yet: ^ for a power"),
        ("can_split", "Trie(words).root", "Trie(words)", "Its first node is its .root"),
        (
            "is_legal",
            "    return True",
            "        return True",
            "Not yet: returning inside the loop",
        ),
    ],
    ids=range(7),
)
def test_other_kinds_of_slip_are_found(exercise, right, slip, said):
    model = solution(exercise).source
    report = check(exercise, cell(model.replace(right, slip, 1)))
    assert f"Look at line {line_of(model, right)}." in str(report) and said in str(report)


def test_the_learners_line_is_blamed_before_one_that_we_supplied():
    swapped = "0 <= r < width and 0 <= c < height"
    source = solution("neighbours").source.replace("0 <= r < height and 0 <= c < width", swapped)
    assert check("neighbours", cell(source)).lines[0] == line_of(source, swapped)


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


def test_an_endless_loop_is_traced_to_its_line(impatient, own_exercises):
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
    assert report.lines[0] == line_of(source, slip) and QUESTION_FOR["carried over"] in str(report)


def test_a_wrong_design_gets_no_line():
    report = check("exists", cell("def exists(b, w): return any(w in ''.join(row) for row in b)"))
    assert report.status == "failed" and report.lines == ()


NEARLY = "def f(tiles, base=3):\n    return 3 * base ** (tiles - 2)\n"


@pytest.mark.parametrize(
    "source",
    [
        NEARLY + "f.__defaults__ = (5,)\nattempt = f",
        "class S:\n def most_paths(self, n): return 3 * 3 ** (n - 2)\n"
        "S.most_paths = lambda self, n: [n, n][0] // 7\nattempt = S",
        "class S:\n def __init__(self, base=3): self.base = base\n"
        " def __call__(self, n): return 3 * self.base ** (n - 2)\nattempt = S(5)",
        "old = lambda n: [n][0] // 7\ndef f(n): return 3 * g(n)\n"
        "def g(n): return 3 ** (n - 2)\ng = old\nattempt = f",
    ],
    ids=["a rebound default", "a method attached later", "a stateful instance", "a reused name"],
)
def test_no_line_is_claimed_from_source_that_is_not_what_runs(source):
    report = check("most_paths", cell(source))
    assert report.status == "failed" and report.lines == ()


def test_the_same_source_gets_its_line_when_it_is_what_runs():
    assert check("most_paths", cell(NEARLY)).lines == (2,)
