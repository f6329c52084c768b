"""Whole programs in many styles: the right ones pass, and the wrong ones are caught and named."""

import sys

import pytest
from oracle import cases, expected_words

import wordgrid as wg
from practice.learner import cell, programs, sampled
from wordgrid.practice import check, patients, solution
from wordgrid.practice.exercises import EXERCISES


@pytest.mark.runner
@pytest.mark.parametrize(("exercise", "source", "note"), list(programs("right")))
def test_a_right_program_passes(exercise, source, note, check_both_ways):
    report = check_both_ways(exercise, cell(source))
    assert report and report.status == "passed"
    assert (report.board, report.words, report.mistake) == (None, None, None)
    notes = [line for line in str(report).splitlines() if line.startswith(("Note", "The answers"))]
    assert [note in line for line in notes] == [True] * bool(note)


@pytest.mark.parametrize(
    ("exercise", "source", "mistake"), list(sampled(programs("wrong"), lambda *program: program[2]))
)
def test_a_wrong_program_is_caught_and_never_misnamed(exercise, source, mistake, request):
    known = EXERCISES[exercise].judge.all_mistakes()
    if not request.node.get_closest_marker("sweep") and any(
        each.name == mistake and each.models and not each.cured_by for each in known
    ):
        request.getfixturevalue("no_line_search")  # a model names it, and no line is asserted
    report = check(exercise, cell(source))
    assert not report and report.status == "failed"
    assert report.mistake == mistake
    if mistake not in ("no trimming", "incomplete trimming", "no sharing", "no trie"):
        assert sum(map(len, report.board or [])) <= 6
        assert len(report.words or []) <= 2
    if exercise in ("exists", "find_words") and mistake != "state shared between calls":
        assert goes_wrong(cell(source), exercise, report.board, report.words)


@pytest.mark.runner
@pytest.mark.skipif(sys.version_info < (3, 12), reason="it needs the runner of a page")
@pytest.mark.parametrize(("exercise", "source", "mistake"), list(programs("wrong"))[::12])
def test_both_runners_give_one_report(exercise, source, mistake, check_both_ways):
    assert check_both_ways(exercise, cell(source)).mistake == mistake


def test_a_wrap_is_not_shown_on_a_board_where_it_looks_like_reuse(no_line_search):
    [source] = [p.values[1] for p in programs("wrong") if "catches IndexError" in p.id]
    assert "wraps round the edge" in str(check("exists", cell(source)))


def goes_wrong(attempt, exercise, rows, words):
    if isinstance(attempt, type):
        attempt = getattr(attempt(), "exist" if exercise == "exists" else "findWords")
    board, expected = [list(row) for row in rows], expected_words(wg.Board(rows), words)
    try:
        if exercise == "exists":
            return attempt(board, words[0]) != bool(expected)
        return sorted(attempt(board, list(words))) != sorted(expected)
    except IndexError:
        return True


@pytest.mark.parametrize(
    ("number", "mistake"),
    list(
        enumerate(
            [
                "collected twice",
                "diagonals and reuse",
                "returning at the first word",
                "no unmark",
                "node off by one",
                "returning at the first neighbour",
                "over-deleting",
                "an unflagged prefix word",
            ],
            start=1,
        )
    ),
)
def test_each_patient_is_diagnosed(number, mistake, no_line_search):
    assert check("find_words", getattr(patients, f"patient_{number}")).mistake == mistake


@pytest.mark.parametrize("exercise", ["find_words", "boggle"])
def test_the_cases_keep_the_rules_and_agree_with_the_oracle(exercise):
    problem = EXERCISES[exercise].judge
    for case in problem.cases:
        board, words = wg.Board(case["board"], problem.diagonals), case["words"]
        assert len(set(words)) == len(words)
        assert all(word.isascii() and word.isalpha() and word.islower() for word in words)
        found = [word for word in expected_words(board, words) if len(word) >= problem.shortest]
        assert problem.expected(case) == sorted(found)


def test_the_cases_for_one_word_agree_with_the_oracle():
    problem = EXERCISES["exists"].judge
    for case in problem.cases:
        assert problem.expected(case) == bool(
            expected_words(wg.Board(case["board"]), [case["word"]])
        )


@pytest.mark.parametrize("exercise", ["exists", "find_words", "boggle"])
def test_the_cases_catch_every_modelled_mistake(exercise):
    problem = EXERCISES[exercise].judge
    uncaught = {
        mistake.name
        for mistake, model in problem.models()
        if not any(problem.fault(case, model(case)) for case in problem.cases)
    }
    # Some slips lose only one-letter words, which Boggle does not count.
    assert uncaught == ({"node off by one"} if exercise == "boggle" else set())


@pytest.mark.parametrize(
    ("name", "exercise"),
    [
        ("memo-cell-index", "break_memo"),
        ("stop-at-word", "break_3"),
        ("no-unmark", "break_4"),
        ("greedy-neighbour", "break_6"),
        ("delete-subtree", "break_7"),
        ("flag-new-node-only", "break_8"),
    ],
)
def test_the_known_boards_break_their_patients(name, exercise):
    [case] = [case for case in cases("mistakes") if case["name"] == name]
    assert check(exercise, (case["board"], case["words"]))


def test_the_cases_keep_leetcodes_limits():
    def largest(exercise, words):
        cases = EXERCISES[exercise].judge.cases
        side = max(max(len(case["board"]), len(case["board"][0])) for case in cases)
        return side, max(len(word) for case in cases for word in words(case))

    assert largest("exists", lambda case: [case["word"]]) == (6, 15)
    assert largest("find_words", lambda case: case["words"]) == (12, 10)


@pytest.mark.parametrize("cap", [1, 10, pytest.param(100, marks=pytest.mark.sweep)])
@pytest.mark.slow
def test_a_cap_on_entering_a_tile_for_a_node_is_caught(cap, no_line_search):
    capped = solution("find_words").source.replace("used, found =", "seen, used, found = {},")
    counting = "seen[row, column, node] = seen.get((row, column, node), 0) + 1"
    refusing = f"if seen[row, column, node] > {cap}: return"
    capped = capped.replace(
        "if node.word is", f"{counting}\n        {refusing}\n        if node.word is"
    )
    report = check("find_words", cell(capped))
    assert report.status == "failed" and goes_wrong(cell(capped), "", report.board, report.words)
