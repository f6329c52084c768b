"""Whole programs in many styles: the right ones pass, and the wrong ones are caught and named."""

import pytest
from oracle import cases, expected_words

import wordgrid as wg
from practice.learner import cell, programs
from wordgrid.practice import check, patients
from wordgrid.practice.catalogue import EXERCISES


@pytest.mark.parametrize(("exercise", "source", "note"), list(programs("right")))
def test_a_right_program_passes(exercise, source, note, check_both_ways):
    report = check_both_ways(exercise, cell(source))
    assert report and report.status == "passed"
    assert (report.board, report.words, report.mistake) == (None, None, None)
    notes = [line for line in str(report).splitlines() if line.startswith("Note")]
    assert [note in line for line in notes] == [True] * bool(note)


@pytest.mark.parametrize(("exercise", "source", "mistake"), list(programs("wrong")))
def test_a_wrong_program_is_caught_and_never_misnamed(exercise, source, mistake, check_both_ways):
    report = check_both_ways(exercise, cell(source))
    assert not report and report.status == "failed"
    assert report.mistake == mistake
    if mistake not in ("no trimming", "incomplete trimming", "no sharing", "no trie"):
        assert sum(map(len, report.board or [])) <= 6
        assert len(report.words or []) <= 2
    if exercise in ("exists", "find_words") and mistake != "state shared between calls":
        assert goes_wrong(cell(source), exercise, report.board, report.words)


def test_a_wrap_is_not_shown_on_a_board_where_it_looks_like_reuse():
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
def test_each_patient_is_diagnosed(number, mistake):
    assert check("find_words", getattr(patients, f"patient_{number}")).mistake == mistake


@pytest.mark.parametrize("exercise", ["find_words", "boggle"])
def test_the_cases_keep_the_rules_and_agree_with_the_oracle(exercise):
    task = EXERCISES[exercise].judge.task
    for case in task.cases():
        board, words = wg.Board(case["board"], task.diagonals), case["words"]
        assert len(set(words)) == len(words)
        assert all(word.isascii() and word.isalpha() and word.islower() for word in words)
        found = [word for word in expected_words(board, words) if len(word) >= task.shortest]
        assert task.expected(case) == sorted(found)


def test_the_cases_for_one_word_agree_with_the_oracle():
    task = EXERCISES["exists"].judge.task
    for case in task.cases():
        assert task.expected(case) == bool(expected_words(wg.Board(case["board"]), [case["word"]]))


@pytest.mark.parametrize("exercise", ["exists", "find_words", "boggle"])
def test_the_cases_catch_every_modelled_mistake(exercise):
    task = EXERCISES[exercise].judge.task
    uncaught = {
        mistake
        for mistake, model in task.models()
        if not any(task.fault(case, model(case)) for case in task.cases())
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


def test_every_modelled_mistake_has_advice():
    judges = [exercise.judge for exercise in EXERCISES.values() if hasattr(exercise.judge, "task")]
    for task in (judge.task for judge in judges):
        assert {mistake for mistake, _ in task.models()} <= task.advice.keys()
