"""A student and a marker see the same thing."""

from functools import cache

import pytest

import wordgrid as wg
from practice.learner import cell
from wordgrid.practice import check, define, progress, saved_passes, solution

EXISTS = solution("exists").source


@pytest.fixture(autouse=True)
def no_passes_yet(monkeypatch, own_exercises):
    monkeypatch.setattr(saved_passes, "unsaved", set())


def assert_no_mark(exercise, attempt, why):
    report, strict = check(exercise, attempt), check(exercise, attempt, strict=True)
    assert (report.status, strict.status) == ("passed", "failed")
    assert str(report).startswith("△ Right answers, but no mark") and "✓" not in str(report)
    assert f"earn no mark, because {why}" in str(report) and why in str(strict)
    assert str(progress()).startswith("0 of")


@pytest.mark.parametrize(
    ("exercise", "source", "why"),
    [
        ("exists", "attempt = wg.exists", "it uses wordgrid's own"),
        ("exists", "def f(b, w):\n from wordgrid import exists\n return exists(b, w)", "it uses"),
        ("exists", EXISTS.replace("len(board),", "wg.Board(board).height,"), "it uses wordgrid,"),
        ("find_words", EXISTS + "def f(b, ws): return [w for w in ws if exists(b, w)]", "it pays"),
        ("mend_1", "def patient(board, words): return wg.find_words_fast(board, words)", "it uses"),
        ("trie", "class T(wg.Trie):\n search = wg.Trie.__contains__\n"
                 " def startsWith(self, t): return self.root.follow(t) is not None", "it uses"),
    ],
    ids=range(6),
)  # fmt: skip
def test_a_short_cut_earns_no_mark(exercise, source, why):
    assert_no_mark(exercise, cell(source, wg=wg), why)


@pytest.mark.parametrize(
    ("exercise", "source"),
    [
        ("subsets", "exec(solution(name).source)\nattempt = subsets"),
        ("subsets", "exec(solution(name).source.replace('path', 'p'))\nf = lambda x: subsets(x)"),
        ("last_boss", "exec(solution(name).source)\nattempt = Solution"),
        ("subsets", "def f(x):\n exec(solution('subsets').source, n := {})\n return n[name](x)"),
        ("exists", "from wordgrid.practice.exercises.lesson_01_one_word import *\nf = exists"),
        ("start_prunes", "prunes = ...\nexec(solution(name).source)\nattempt = prunes"),
    ],
    ids=range(6),
)  # fmt: skip
def test_a_fetched_answer_earns_no_mark(exercise, source, monkeypatch):
    monkeypatch.setattr("linecache.cache", {})  # as in a kernel of its own
    assert_no_mark(
        exercise, cell(source, solution=solution, name=exercise), "it runs the model answer"
    )


def test_looking_and_then_typing_costs_nothing():
    looked = "print(solution('start_prunes').source)\nexec(solution('start_prunes').source)\n"
    assert check("start_prunes", cell(looked + "prunes = 12", solution=solution), strict=True)
    assert check("exists", cell(solution("exists").source), strict=True)


def test_a_call_of_the_teachers_reference_earns_no_mark():
    reference = cell("def double(n): return 2 * n")
    define("double", reference, cases=[(1,), (5,)])
    table = {"it": reference}
    assert_no_mark("double", cell("f = lambda n: t['it'](n)", t=table), "it runs the teacher's")
    assert_no_mark("double", cell("f = cache(it)", it=reference, cache=cache), "it runs the")
    assert check("double", cell("def double(n): return 2 * n"), strict=True)
