"""What a report says to a beginner, besides its verdict."""

import pytest

import wordgrid as wg
from practice.learner import cell
from wordgrid.practice import check, patients, replay, solution

pytestmark = pytest.mark.usefixtures("no_line_search")

EXISTS = solution("exists").source


@pytest.mark.parametrize(
    ("right", "slip", "remark"),
    [
        ("used = set()", "used = {}", "An empty set is set()"),
        ("add((row, column))", "add(row, column)", "brackets of its own"),
        ("add((row, column))", "add([row, column])", "cannot hold a list"),
        ("board[row][column]", "board.tile((row, column))", "a plain list of lists"),
        ("return found", "return False", "does its success get back"),
        ("used.remove((row, column))", "...", "on line 15"),
        ("return True", "return ...", "There are 2 blanks"),
    ],
)
def test_a_slip_is_explained(right, slip, remark):
    report = check("exists", cell(EXISTS.replace(right, slip)))
    assert not report
    assert remark in str(report)


def test_a_loop_over_the_courses_solver_is_not_blamed_for_having_no_replay():
    source = "def each(board, words): return [w for w in words[1:] if wg.exists(board, w)]"
    report = check("one_at_a_time", cell(source, wg=wg))
    assert report.status == "failed"
    assert "replay" not in str(report)


@pytest.mark.parametrize("number", range(1, 9))
def test_a_broken_patient_shows_its_trie_if_that_is_what_it_damaged(number):
    name = f"break_{number}"
    report = check(name, cell(solution(name).source))
    assert ("The patient's trie" in str(report)) == (number in (7, 8))


@pytest.mark.parametrize(
    ("slip", "remark"), [("Node", "Make a new node with brackets"), ("{}", "A new node is Node()")]
)
def test_a_child_that_is_not_a_node_is_explained(slip, remark):
    node = "class Node:\n def __init__(self): self.children, self.word = {}, None\n"
    source = node + solution("insert").source.replace("Node()", slip)
    assert remark in str(check("insert", cell(source)))


@pytest.mark.parametrize(
    ("exercise", "source", "call"),
    [
        ("trimmed", "def mine(board, words): return []", "mine([["),
        ("boggle", "def play(board, words): return []", "play([["),
        ("guided_walk", "def walk(board, words): return []", "walk(wg.Board("),
        ("exists", "guess = lambda board, word: False", "exists([["),
        ("exists", "class S:\n def exist(self, b, w): return False", "S().exist([["),
        ("exists", "class S:\n def exist(self, b, w): return False\ns = S()", "S().exist([["),
        ("exists", "class S:\n def look(self, b, w): return False\nf = S().look", "S().look([["),
        ("insert", "def file(root, word): root.word = word", "file(root, "),
        ("trie", "class T:\n insert = search = startsWith = lambda s, w: True", "trie = T()"),
    ],
)
def test_a_failing_call_is_written_with_the_learners_own_name(exercise, source, call):
    assert f"\n    {call}" in str(check(exercise, cell(source)))


@pytest.mark.parametrize(
    ("word", "nudge"), [("baaaaaaa", "give the word more paths"), ("aaac", "What ends the naive")]
)
def test_a_weak_trap_is_nudged_towards_the_half_that_it_lacks(word, nudge):
    assert nudge in str(check("beat_the_trie", (["baaa", "aaaa", "aaaa", "aaaa"], [word])))


def test_a_variable_left_by_another_cell_is_pointed_out():
    forgetful = EXISTS.replace("used = set()", "pass")
    assert "reads used from another cell" in str(check("exists", cell(forgetful, used={(0, 2)})))
    deliberate = "spare, used = 0, {(0, 2)}\n" + forgetful
    report = check("exists", cell(deliberate))
    assert not report and "another cell" not in str(report)


def test_an_attribute_is_not_taken_for_a_missing_import():
    report = check("most_paths", cell("import math\nf = lambda n: math.floor(4 * 3 ** (n - 2))"))
    assert report and "import" not in str(report)


def test_a_search_of_each_rows_text_is_not_said_to_try_neighbours():
    report = check(
        "exists", cell("def f(board, word): return any(word in ''.join(r) for r in board)")
    )
    assert (report.status, report.mistake) == ("failed", None)


def test_a_second_unmark_is_traced_to_the_missing_test():
    source = EXISTS.replace("(row, column) in used", "False")
    assert "unmark it twice" in str(check("exists", cell(source)))


def test_a_replay_names_a_none_among_other_answers():
    source = EXISTS.replace("return found", "pass")
    assert "returns None." in replay(cell(source), ["ab"], "ab").html
    assert "returns None" not in replay(patients.patient_1, ["ab"], ["ab"]).html


def test_an_item_of_the_wrong_type_is_called_that():
    source = solution("find_words").source.replace("list(found)", "list(map(list, found))")
    assert "Each item of the answer should be a string." in str(check("find_words", cell(source)))
