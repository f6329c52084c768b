"""check, hint, solution and progress, across the whole catalogue."""

import inspect
import sys
from itertools import permutations

import pytest

import wordgrid as wg
from practice.learner import cell
from wordgrid.practice import check, hint, patients, progress, saved_passes, solution
from wordgrid.practice.attempts.trees import without_annotations
from wordgrid.practice.exercises import EXERCISES
from wordgrid.trie import Node

LESSON = {
    "wg": wg,
    "Node": Node,
    **{n: vars(patients)[n] for n in ("build_trie", "cells", "neighbours")},
}
CODE = [name for name, exercise in EXERCISES.items() if exercise.problems]

pytestmark = pytest.mark.usefixtures("no_line_search")


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes_with_nothing_from_the_lesson(name):
    source = solution(name).source
    assert check(name, cell(source), strict=True) and "->" not in source


@pytest.mark.parametrize("name", CODE)
def test_the_cases_catch_each_declared_mistake(name):
    for problem in EXERCISES[name].problems:
        for model in (model for mistake in problem.mistakes for model in mistake.models):
            answers = (model(*problem.arguments(case)) for case in problem.cases)
            assert any(map(problem.fault, problem.cases, answers))


@pytest.mark.parametrize("name", EXERCISES)
def test_hints_come_one_at_a_time(name, monkeypatch):
    monkeypatch.setattr("wordgrid.practice.commands._hints_given", {name: 0})
    hints = [text.replace("`", "") for text in EXERCISES[name].hints]
    assert len(hints) >= 2
    for given in [*range(1, len(hints) + 1), len(hints)]:
        text = str(hint(name))
        assert [rung for rung in hints if rung in text] == hints[:given]


@pytest.mark.parametrize("name", [name for name in EXERCISES if name not in CODE])
def test_nonsense_fails_without_raising(name):
    for answer in [0, -1.5, "", "ab", [], [[]], ([], []), {1: 2}, len, object(), [(9, 9)], (1, 2)]:
        assert check(name, answer).status == "failed"


@pytest.mark.parametrize(
    "source",
    [
        "answer = ...",
        "answer = None",
        "answer = ([...], [...])",
        "def exists(board, word): ...",
        "def exists(board, word):\n  '''Is it there?'''",
        "def exists(board, word):\n  pass",
        "def exists(board, word):\n  raise NotImplementedError()",
        "def exists(board, word):\n  if ...:\n    return True\n  return False",
        "def exists(board, word):\n  def go():\n    print(1)\n    ...\n  return go()",
        "class Solution:\n  pass",
        "class Solution:\n  def __init__(self): self.x = 1\n  def exist(self, b, w): pass",
    ],
)
def test_a_stub_is_not_started(source):
    report = check("exists", cell(source))
    assert not report and report.status == "not started"
    assert 'hint("exists")' in str(report) and 'solution("exists")' in str(report)


@pytest.mark.parametrize("number", range(1, 9))
def test_a_patient_is_not_started_until_it_is_edited(number):
    source = inspect.getsource(getattr(patients, f"patient_{number}"))
    copy = without_annotations(source) + "    # I wonder\n"
    assert ": int" not in copy and "->" not in copy
    assert check(f"mend_{number}", cell(copy, **LESSON)).status == "not started"
    edited = copy.replace("in cells(board)", "in cells(board)[1:]")
    assert check(f"mend_{number}", cell(edited, **LESSON)).status == "failed"


def test_an_instance_or_its_method_is_accepted():
    kind = cell(solution("last_boss").source)
    assert check("last_boss", kind()) and check("find_words", kind().findWords)


def test_a_function_from_a_file_is_accepted():
    assert check("most_paths", bound_from_a_file)
    assert check("exists", wg.exists)


def bound_from_a_file(tiles):
    return 4 * 3 ** (tiles - 2)


def test_only_two_orders_of_the_lines_work():
    orders = ["".join(order) for order in permutations("ABCDE")]
    assert [order for order in orders if check("order_the_lines", order)] == ["ECDBA"]


@pytest.mark.parametrize(
    ("name", "answer", "said"),
    [
        ("path_of_eat", [(3, 1), (2, 1), (1, 1)], "the row or the column"),
        ("path_of_eat", [(1, 0), (0, 1), (1, 1)], "is diagonal"),
        ("path_of_eat", [(1, -1), (1, 2), (1, 1)], "starting at 0"),
        ("order_the_lines", "ecdab", "The mark is gone again"),
        ("order_the_lines", "DECBA", "blocks itself"),
        ("rooms_needed", 15, "every letter"),
        ("start_prunes", 4, "steps"),
        ("fitting_words", ["oat", "eat", "peat"], "exactly one letter"),
        ("fitting_words", {"oat"}, "missing"),
        ("five_words", ["oath", "eat", "hike", "tie", "kit"], "You need 4"),
        ("five_words", ["z", "y", "x", "w", "q"], "Neither"),
        ("five_words", ["oath"] * 5, "different"),
        ("beat_the_trie", (["ab"], ["ab"]), "You need 100"),
        ("beat_the_trie", (["a" * 17], ["a"]), "at most 16"),
        ("beat_the_trie", (["aaaa"] * 4, ["aaaaaa"]), "two letters"),
        ("order_the_lines", "EDCBA", "still marked"),
        ("break_1", (["ab"], ["ab"]), "step by step"),
        ("break_1", (["ab", "c"], ["ab"]), "ragged"),
        ("break_2", (["aaaa"] * 4, ["a" * 30]), "could not finish"),
        ("break_5", (["ab"], [""]), "a to z"),
        ("break_memo", (["ab"], "ab"), "The memo survived"),
    ],
)
def test_a_wrong_value_gets_its_own_nudge(name, answer, said):
    report = check(name, answer)
    assert report.status == "failed" and said in str(report)


def test_an_unknown_name_is_an_error():
    with pytest.raises(ValueError, match="did you mean 'exists'"):
        check("exist", ...)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saved_passes, "unsaved", set())
    return tmp_path / ".wordgrid"


def test_progress_stays_in_memory_without_a_work_folder(folder):
    check("rooms_needed", 9)
    assert str(progress()).startswith("1 of ") and "Not saved" in str(progress())
    assert not folder.exists()


def test_a_pass_is_saved_once_and_never_lost(folder):
    folder.mkdir()
    for answer in (9, 9, 8, ...):
        check("rooms_needed", answer)
    assert (folder / "passed.txt").read_bytes() == b"rooms_needed\n"
    assert "✓ rooms_needed" in str(progress())


def test_a_damaged_file_keeps_what_can_be_read(folder):
    folder.mkdir()
    (folder / "passed.txt").write_bytes(b"\xef\xbb\xbfexists\r\n\xff\x00trie\nfrom_elsewhere\nwild")
    check("rooms_needed", 9)
    assert str(progress()).startswith("3 of ")
    assert b"from_elsewhere" in (folder / "passed.txt").read_bytes()


def test_a_pass_that_cannot_be_saved_says_so_until_it_is(folder):
    (folder / "passed.txt").mkdir(parents=True)
    report = check("rooms_needed", 9)
    assert report and "could not be saved" in str(report)
    assert str(progress()).startswith("1 of ") and "Not saved" in str(progress())
    (folder / "passed.txt").rmdir()
    assert "saved" not in str(check("rooms_needed", 9)) + str(progress())


@pytest.mark.parametrize(
    "body", ["pass", "'Is it there?'", "return ...", "raise NotImplementedError"]
)
def test_a_stub_with_no_source_is_not_started(body):
    namespace = {"__name__": "__main__"}
    exec(f"def stub(board, word): {body}\ndef wrong(board, word): return word", namespace)
    assert check("exists", namespace["stub"]).status == "not started"
    assert check("exists", namespace["wrong"]).status == "failed"


def test_a_missing_return_is_named_with_no_source():
    exec("def lost(board, word): found = word in board", namespace := {"__name__": "__main__"})
    assert check("exists", namespace["lost"]).mistake == "no return value"


@pytest.mark.runner
@pytest.mark.skipif(sys.version_info < (3, 14), reason="until 3.14 the cell itself raises")
@pytest.mark.parametrize(
    "source",
    [
        "def bound(tiles: List[int]) -> Nothing: return 4 * 3 ** (tiles - 2)",
        "class S:\n size: List\n def most_paths(self, n: List[int]): return 4 * 3 ** (n - 2)",
        "from functools import cache\n@cache\ndef f(n: List): return 4 if n == 2 else 3 * f(n - 1)",
        *(
            f"from dataclasses import dataclass\n@dataclass\nclass Box:\n n: {annotation}\n"
            "def bound(n): return 4 * 3 ** (Box(n).n - 2)"
            for annotation in ["Box | None", "List[Box]"]
        ),
    ],
)
def test_an_annotation_that_cannot_be_worked_out_is_ignored(source, check_both_ways):
    assert check_both_ways("most_paths", cell(source))
