"""What a report says to a beginner, besides its verdict."""

import pytest

import wordgrid as wg
from practice.learner import cell
from wordgrid.practice import check, solution

EXISTS = solution("exists").source


@pytest.mark.parametrize(
    ("right", "slip", "remark"),
    [
        ("used = set()", "used = {}", "An empty set is set()"),
        ("add((row, column))", "add(row, column)", "brackets of its own"),
        ("add((row, column))", "add([row, column])", "cannot hold a list"),
        ("board[row][column]", "board.tile((row, column))", "a plain list of lists"),
        ("return found", "return False", "does its success get back"),
        ("used.remove((row, column))", "...", "on line 16"),
        ("return True", "return ...", "There are 2 blanks"),
    ],
)
def test_a_slip_is_explained(right, slip, remark):
    report = check("exists", cell(EXISTS.replace(right, slip)))
    assert not report
    assert remark in str(report)


def test_an_answer_that_would_not_run_on_leetcode_passes_with_a_note():
    borrowed = check("exists", cell("def exists(b, w): return wg.exists(b, w)", wg=wg))
    assert borrowed and "uses wordgrid" in str(borrowed)
    assert "uses wordgrid" not in str(check("exists", cell(EXISTS, wg=wg)))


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
