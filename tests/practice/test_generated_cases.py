"""Generated cases keep each task's limits, and reach them."""

from itertools import chain
from string import ascii_lowercase

import pytest

from practice.learner import cell
from wordgrid.practice import check, solution
from wordgrid.practice.exercises import EXERCISES


def every(exercise, argument):
    problem = EXERCISES[exercise].judge
    large = [problem.case_of(workload.arguments()) for workload in problem.workloads]
    return [case[argument] for case in problem.cases + large]


def span(numbers):
    numbers = list(numbers)
    return min(numbers), max(numbers)


@pytest.mark.parametrize(
    ("name", "most"), [("subsets", 10), ("permutations", 6), ("distinct_subsets", 10)]
)
def test_items(name, most):
    lists = every(name, "items")
    assert span(map(len, lists)) == (1, most) and span(chain(*lists)) == (-10, 10)
    assert 0 in chain(*lists) and any(items != sorted(items) for items in lists)
    assert any(len(set(items)) < len(items) for items in lists) == (name == "distinct_subsets")


def test_coins():
    coins, totals = every("combination_sum", "coins"), every("combination_sum", "total")
    assert (span(chain(*coins)), span(map(len, coins)), span(totals)) == ((2, 40), (1, 30), (1, 40))
    assert all(len(set(each)) == len(each) for each in coins)
    assert max(map(len, map(EXERCISES["combination_sum"].answer, coins, totals))) < 150


def test_texts():
    texts, lists = every("can_split", "text"), every("can_split", "words")
    assert (span(map(len, texts)), span(map(len, lists))) == ((1, 300), (1, 1000))
    assert span(map(len, chain(*lists))) == (1, 20) and set("".join(texts)) == set(ascii_lowercase)
    assert all(len(set(words)) == len(words) for words in lists)


def test_squares():
    lists = every("word_squares", "words")
    assert span(map(len, lists)) == (1, 1000) and span(map(len, chain(*lists))) == (1, 4)
    assert all(len({*map(len, words)}) == 1 and len({*words}) == len(words) for words in lists)


def test_a_shrunk_case_keeps_the_limits(no_line_search):
    report = check("combination_sum", cell("def f(coins, total): return []"))
    assert "f([2], 2)" in str(report)


def test_an_answer_that_needs_leetcodes_limits_passes():
    source = solution("combination_sum").source.replace("left == 0", "left != 1 and left < 2")
    assert check(
        "combination_sum", cell(source.replace("path = []", "path = []; 1 / (min(coins) - 1)"))
    )


def test_a_right_answer_that_would_time_out_is_told_so():
    source = solution("can_split").source
    slow = check("can_split", cell(source), strict=True)
    assert slow and "time out on LeetCode" in str(slow)
    cached = "from functools import cache\n" + source.replace(
        "def explore", "@cache\n    def explore"
    )
    assert "time out" not in str(check("can_split", cell(cached)))


def test_so_is_one_that_has_a_memo_but_makes_every_split():
    source = """
        from functools import cache
        def f(text, words):
            @cache
            def splits(rest):
                fitting = [w for w in words if rest.startswith(w)]
                return [[w, *r] for w in fitting for r in splits(rest[len(w):])] if rest else [[]]
            return bool(splits(text))
    """
    assert "Does your code make them all?" in str(check("can_split", cell(source)))


def test_recursion_that_leetcode_would_allow_passes():
    source = """
        def f(text, words, at=0, depth=0):
            if depth < 99: return f(text, words, at, depth + 1 + 99 * (len(text) < 300))
            ends = (at + len(w) for w in words if text.startswith(w, at))
            return at == len(text) or any(f(text, words, end) for end in ends)"""
    assert check("can_split", cell(source))


def test_leetcodes_count_of_queens_passes_and_its_mistake_is_named(no_line_search):
    source = (
        solution("queens").source + "class S:\n def totalNQueens(self, n): return len(queens(n))"
    )
    assert check("queens", cell(source))
    report = check("queens", cell(source.replace("abs(c - column)", "c - column")))
    assert report.mistake == "a diagonal not checked" and "S().totalNQueens(" in str(report)
