"""A failed recursion is replayed, and a passed one has its work set beside the model's."""

import pytest

from practice.learner import cell
from wordgrid.practice import check, solution
from wordgrid.practice.exercises import EXERCISES
from wordgrid.practice.findings import Watched


def opening(exercise, right, slip):
    report = check(exercise, cell(solution(exercise).source.replace(right, slip)))
    tree, start, _ = report._verdict.first(Watched)
    assert "<script" in report._repr_html_() and tree.listings
    return tree, tree.events[start], str(report)


def test_it_opens_at_the_call_that_leaves_the_path_changed():
    tree, event, text = opening("subsets", "path.pop()", "pass")
    assert (event.kind, tree.nodes[event.call].left_changed) == ("return", ["path"])
    assert "opened at a change not undone" in text


def test_it_opens_at_the_first_answer_that_should_not_be_there(no_line_search):
    tree, event, _ = opening("combination_sum", "range(start, ", "range(")
    collected = [sorted(eval(each.text)) for each in tree.events if each.kind == "collect"]
    assert event.kind == "collect" and collected == [sorted(eval(event.text))] * 2
    assert event == [each for each in tree.events if each.kind == "collect"][1]


def test_it_opens_where_a_stored_answer_is_spoiled():
    tree, event, text = opening("permutations", "path.copy()", "path")
    assert (event.kind, event.text) == ("change", "[]") and tree.nodes[-1].collected
    assert "opened at the first change after an answer was stored" in text


def test_it_opens_at_an_error(no_line_search):
    assert opening("queens", "abs(c - column)", "path[column]")[1].kind == "error"


def test_a_method_of_a_trie_is_replayed_too(no_line_search):
    tree, _, _ = opening("wildcard", "any(self", "all(self")
    assert {node.function for node in tree.nodes} == {"fits"}


def test_code_with_no_recursion_has_no_replay(no_line_search):
    assert "call by call" not in str(check("subsets", cell("def f(items): return [items]")))


@pytest.mark.parametrize("name", ["exists", "wildcard", "last_boss", "can_split", "queens"])
def test_a_pass_has_its_calls_beside_the_models(name):
    assert "as the model answer does" in str(check(name, cell(EXERCISES[name].source)))


def test_a_difference_of_style_is_not_called_a_fault():
    take_or_leave = """
        def f(items, at=0, path=()):
            if at == len(items): return [list(path)]
            return f(items, at + 1, path) + f(items, at + 1, (*path, items[at]))"""
    assert "made 63 calls, and the model answer 32. Neither is wrong" in str(
        check("subsets", cell(take_or_leave))
    )


@pytest.mark.parametrize(
    ("exercise", "source"),
    [
        (
            "permutations",
            "import itertools\ndef f(items): return list(itertools.permutations(items))",
        ),
        ("subsets", "def f(x): return [c for n in range(11) for c in combinations(x, n)]"),
        (
            "subsets",
            "from itertools import compress as c, product as p\n"
            "def f(x): return [list(c(x, bits)) for bits in p([0, 1], repeat=len(x))]",
        ),
    ],
)
def test_itertools_doing_the_search_does_not_pass(exercise, source):
    report = check(exercise, cell(source))
    assert report.status == "failed" and "answers are right, but itertools" in str(report)
