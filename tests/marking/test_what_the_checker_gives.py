"""What marking asks of the checker: a quick verdict, whether one edit cures, and more cases."""

import pytest

from wordgrid.practice.attempts.door import attempt_from
from wordgrid.practice.attempts.sources import remember
from wordgrid.practice.exercises import EXERCISES
from wordgrid.practice.findings import Example, Location, Notice, OneEditAway
from wordgrid.practice.judging.inquiry import Depth
from wordgrid.practice.report import for_a_teacher
from wordgrid.practice.teachers import with_more_cases

from .work import EXISTS, NO_TRIE, NO_UNMARK, model

SHARED = "def exists(board, word, seen=set()):" + EXISTS.partition("set()")[2].replace(
    "        found = any(",
    "        if i + 1 == len(word):\n            return True\n        found = any(",
)
# Right on every one of our cases, none of which has a "!".
UNLESS_SHOUTED = EXISTS.replace("    seen = set()", "    seen = set()\n    word = word.strip('!')")


def verdict(exercise, source, name, depth):
    remember(filename := f"cell {hash(source)}", source)
    exec(compile(source, filename, "exec"), namespace := {"__name__": "__main__"})
    exercise = EXERCISES[exercise] if isinstance(exercise, str) else exercise
    return exercise.verdict_on(attempt_from(namespace[name]), depth)


def test_a_quick_verdict_has_a_case_and_no_line():
    quick = verdict("exists", NO_UNMARK, "exists", Depth.MARK)
    assert quick.status == "failed" and quick.first(Example) and not quick.first(Location)
    assert Notice.UNEXAMINED in quick.findings and for_a_teacher(quick) == "a wrong answer"


def test_a_container_left_over_from_another_call_may_be_one_edit_away():
    assert verdict("exists", SHARED, "exists", Depth.CURE).first(OneEditAway).line == 1


@pytest.mark.parametrize(
    ("exercise", "source", "name"),
    [
        ("trie", NO_TRIE.replace("return word in", "return word not in"), "Trie"),
        ("exists", "import wordgrid\ndef f(b, w):\n    return wordgrid.exists(b, w) == False", "f"),
    ],
)
def test_a_cure_that_would_still_earn_no_mark_is_none(exercise, source, name):
    found = verdict(exercise, source, name, Depth.CURE)
    assert found.first(Location).is_enough and not found.first(OneEditAway)


def test_added_cases_catch_what_ours_do_not():
    cases = [(["a!"], "!"), ([["a", "b"]], "a!")]
    harder = with_more_cases(EXERCISES["exists"], cases, None)
    assert verdict("exists", UNLESS_SHOUTED, "exists", Depth.MARK).earns_a_mark
    assert not verdict(harder, UNLESS_SHOUTED, "exists", Depth.MARK).earns_a_mark
    assert verdict(harder, EXISTS, "exists", Depth.MARK).earns_a_mark


def test_a_class_takes_a_run_of_calls_as_its_case():
    harder = with_more_cases(EXERCISES["trie"], [([("insert", "é"), ("search", "é")],)], None)
    assert harder.judge.expected(harder.judge.cases[-1]) == (True,)
    assert verdict(harder, model("trie"), "Trie", Depth.MARK).status == "passed"


@pytest.mark.parametrize(
    ("exercise", "case", "message"),
    [
        ("exists", (["ab"],), r"tuple of \(board, word\)"),
        ("exists", (["ab", "c"], "ab"), "one length"),
        ("exists", (["ab"], 5), "should be a string"),
        ("find_words", (["ab"], "ab"), "should be a list"),
        ("trie", ([("add", "a")],), "will not do"),
        ("order_the_lines", (1,), "is a value"),
    ],
)
def test_a_case_that_would_fail_right_answers_is_refused(exercise, case, message):
    with pytest.raises(ValueError, match=message):
        with_more_cases(EXERCISES[exercise], [case], None)
