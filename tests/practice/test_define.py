"""A teacher's own exercises."""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

import pytest

from practice.learner import cell
from wordgrid.practice import check, define, hint, progress, saved_passes, solution
from wordgrid.practice.exercises import EXERCISES

pytestmark = pytest.mark.usefixtures("no_line_search")


@pytest.fixture(autouse=True)
def only_for_this_test(monkeypatch):
    monkeypatch.setattr(saved_passes, "unsaved", set())
    yield
    EXERCISES.pop("mine", None)


@dataclass(frozen=True)
class Point:
    x: int


def collatz(n):
    steps = 0
    while n != 1:
        n, steps = 3 * n + 1 if n % 2 else n // 2, steps + 1
    return steps


def in_place(items):
    items.sort()
    return items


GRID = [[3, 9, 4], [8, 20, 6]]


@pytest.mark.parametrize(
    ("right", "cases", "wrong", "call", "said"),
    [
        (lambda w: [w, w], [("cat",)], lambda w: [w], "'t'", "2 times, not 1"),
        (sorted, [([30, 7, 19, 4],)], lambda xs: xs, "[2, 1]", "order matters"),
        (in_place, [([30, 7, 19, 4],)], lambda xs: xs, "[2, 1]", "order matters"),
        (lambda w: None if "a" in w else w, [("oath",), ("ox",)], lambda w: w, "'a'", "None"),
        (lambda n: divmod(n, 7), [(100,)], lambda n: [*divmod(n, 7)], "1", "should be a tuple"),
        (Counter, [("letter",)], lambda w: dict.fromkeys(w, 1), "'tt'", "{'t': 2}"),
        (lambda c: {c: 1}, [((4, 5),)], lambda c: {str(c): 1}, "(1, 1)", "{(1, 1): 1}"),
        (set, [("abc",)], lambda w: sorted(set(w)), "'c'", "should be a set"),
        (lambda g: sum(map(sum, g)), [(GRID,)], lambda g: sum(g[0]), "[[1], [2]]", "expected  3"),
        (lambda n: n, [(977,)], lambda n: min(n, 41), "42", "yours     41"),
        (lambda n: n, [(-977,)], lambda n: max(n, -41), "-42", "yours     -41"),
        (max, [([5, 9, 2],), ([4],)], lambda xs: xs[0], "[1, 2]", "expected  2"),
        (collatz, [(27,), (0.5 + 0.5,)], lambda n: 0, "2", "expected  1"),
        (lambda d: sum(d.values()), [({"a": 5, "b": 7},)], len, "{'b': 2}", "expected  2"),
        (lambda n: list(range(n)), [(5000,)], lambda n: list(range(min(n, 3000))), "3001", "3000"),
        (math.factorial, [(2000,)], lambda n: n, "3", "expected  6"),
        (lambda n: Fraction(1, n), [(3,)], lambda n: 1 / n, "3", "Fraction(1, 3)"),
        (Point, [(9,)], lambda n: Point(-n), "1", "Point(x=1)"),
        (lambda: 1, [()], lambda: 2, "", "expected  1"),
    ],
)
def test_the_reference_passes_and_a_fault_is_shrunk(right, cases, wrong, call, said):
    define("mine", right, cases=cases)
    assert check("mine", lambda *arguments: right(*arguments))
    report = check("mine", lambda *arguments: wrong(*arguments))
    assert report.status == "failed"
    assert f"mine({call})" in str(report) and said in str(report)


def test_a_case_is_never_shrunk_to_one_that_hangs_the_reference():
    define("mine", collatz, cases=[(6,), (27,)])
    EXERCISES["mine"].judge.cases.append({"n": 0})  # zero no longer looks forbidden
    assert {"n": 0} not in list(EXERCISES["mine"].judge.smaller({"n": 6}))


def test_what_holds_in_every_case_is_kept():
    define("mine", lambda xs: xs[-1] - xs[0], cases=[([10, 40, 90],), ([5, 6],)])
    assert "mine([1, 2])" in str(check("mine", lambda xs: 0))


def test_a_list_of_uneven_words_is_not_taken_for_a_square():
    define("mine", lambda words: sum(map(len, words)), cases=[(["oath", "pea", "eat"],)])
    assert "(['at'])" in str(check("mine", lambda words: len(words)))


def test_same_replaces_equality_even_if_it_raises():
    define("mine", list, cases=[("abc",)], same=lambda a, b: sorted(a) == sorted(b))
    assert check("mine", lambda word: list(word)[::-1])
    assert check("mine", lambda word: 7).status == "failed"


def test_hint_solution_and_progress_know_it():
    source = (
        "import re\nOTHER = 1\nV = '[aeiou]'\ndef vowels(word):\n  return len(re.findall(V, word))"
    )
    define("mine", cell(source), cases=[("oath",)], hints=["Count them."], why="It counts.")
    assert "Count them." in str(hint("mine")) and "It counts." in str(solution("mine"))
    assert "OTHER" not in solution("mine").source
    assert check("mine", cell(solution("mine").source)) and "✓ mine" in str(progress())
    assert check("mine", lambda word: word.count("a")).words == ["o"]
    assert check("mine", cell("def vowels(word):\n  n = len(word)")).mistake == "no return value"


def test_it_needs_no_hints_or_source_and_can_be_defined_again():
    define("mine", abs, cases=[(-1,)])
    define("mine", len, cases=[("ab",)])
    assert "no hints" in str(hint("mine")) and "len" in solution("mine").source
    assert check("mine", lambda text: len(text))


@pytest.mark.parametrize(
    ("name", "reference", "cases", "said"),
    [
        ("exists", len, [("a",)], "already has"),
        ("two words", len, [("a",)], "letters, digits"),
        ("mine", 3, [("a",)], "must be a function"),
        ("mine", len, ["oath"], r"such as \('oath',\)"),
        ("mine", len, [], "at least one"),
        ("mine", len, [(3,)], r"mine\(3\) raises TypeError"),
        ("mine", float, [("nan",)], "do not match"),
        ("mine", list, [((n for n in "ab"),)], "a copy of its case"),
    ],
)
def test_a_faulty_exercise_is_refused(name, reference, cases, said):
    with pytest.raises((TypeError, ValueError), match=said):
        define(name, reference, cases=cases)


def test_a_later_cell_that_reuses_its_names_does_not_change_the_reference():
    source = "def fact(n): return 1 if n < 2 else n * fact(n - 1)"
    reference = cell(source)
    define("mine", reference, cases=[(1,), (5,)])
    reference.__globals__["fact"] = lambda n: None
    assert check("mine", cell(source))
    assert "expected  2" in str(check("mine", lambda n: 1))


def test_a_function_that_works_in_place_is_judged_by_what_it_leaves():
    define("mine", lambda k, items: items.sort(), cases=[(0, [3, 1, 2])])
    assert check("mine", cell("def f(k, xs): xs[:] = sorted(xs)"))
    assert not check("mine", lambda k, xs: xs.clear())
    report = str(check("mine", lambda k, xs: sorted(xs)))
    assert "must change items itself" in report and "yours     [2, 1]" in report


def test_a_function_that_only_prints_is_judged_by_what_it_prints():
    define("mine", lambda name: print("Hi", name), cases=[("Jo",)])
    assert check("mine", lambda name: print(f"Hi {name}"))
    assert "expected  'Hi o\\n'" in str(check("mine", lambda name: print("Hi")))


def test_a_case_with_no_answer_is_never_shown():
    def two_sum(xs, total):
        pairs = combinations(range(len(xs)), 2)
        return next(([i, j] for i, j in pairs if xs[i] + xs[j] == total), None)

    for same in (None, lambda a, b: sorted(a) == sorted(b)):
        define("mine", two_sum, cases=[([2, 7, 11], 18)], same=same)
        report = check("mine", lambda xs, total: [0, 1])
        assert report.status == "failed" and "expected  [1, 2]" in str(report)


def test_arguments_that_are_always_as_long_stay_so():
    cases = [("karolin", "kathrin"), ("ab", "ab")]
    define("mine", lambda a, b: sum(map(str.__ne__, a, b)), cases=cases)
    assert "mine('ol', 'hr')" in str(check("mine", lambda a, b: int(a != b)))


@pytest.mark.runner
def test_an_object_in_a_case_is_of_the_learners_class_and_is_shown(check_both_ways):
    reference = cell("""
        from enum import Enum
        Side = Enum("Side", "LEFT RIGHT")
        class Link:
            def __init__(self, side, rest=None): self.side, self.rest = side, rest
        def lefts(link):
            return (link.side is Side.LEFT) + lefts(link.rest) if isinstance(link, Link) else 0
    """)
    link, side = reference.__globals__["Link"], reference.__globals__["Side"]
    define("mine", reference, cases=[(link(side.LEFT, link(side.RIGHT)),)])
    assert check_both_ways("mine", reference)
    shown = "mine(Link(side=<Side.LEFT>, rest=Link(side=<Side.RIGHT>, rest=None)))"
    assert shown in str(check_both_ways("mine", lambda link: 0))


def test_a_fault_in_same_is_not_blamed_on_the_reference():
    with pytest.raises(ValueError, match="same raises ZeroDivisionError"):
        define("mine", len, cases=[("a",)], same=lambda a, b: 1 / 0)


def make_word(rng, size):
    return ("".join(rng.choices("abz", k=size)),)


def test_generated_cases_find_what_written_ones_miss():
    wrong = cell("def f(word): return word.count('a') if len(word) < 7 else 0")
    define("mine", lambda word: word.count("a"), cases=[("oath",)])
    assert check("mine", wrong)
    define("mine", lambda word: word.count("a"), generate=make_word)
    report = check("mine", wrong)
    assert len(report.words[0]) == 7 and str(report) == str(check("mine", wrong))


def test_a_number_is_not_shrunk_below_the_least_that_is_generated():
    define("mine", lambda n: n, generate=lambda rng, size: (rng.randint(5, 5 + size),))
    assert "mine(5)" in str(check("mine", lambda n: 0))


@pytest.mark.parametrize(
    ("generate", "said"),
    [
        (3, "function of"),
        (lambda rng: ("a",), "generate.* raises TypeError"),
        (lambda rng, size: "a", r"such as \('a',\)"),
    ],
)
def test_a_faulty_generator_is_refused(generate, said):
    with pytest.raises((TypeError, ValueError), match=said):
        define("mine", len, generate=generate)


def test_a_long_answer_is_shown_where_it_differs():
    define("mine", lambda: "ab" * 200, cases=[()])
    assert "At index 399, the answer should have 'b', and has 'c'" in str(
        check("mine", lambda: "ab" * 199 + "ac")
    )
