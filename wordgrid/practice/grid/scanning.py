"""Telling a trie from a list of words, which gives the same answers by reading them all."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

from wordgrid.practice.grid.advice import FOR_MISTAKES
from wordgrid.practice.grid.budget import BUDGET
from wordgrid.practice.grid.tries import TrieClass
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.report import Part, Report, passed
from wordgrid.practice.running.calling import method_of, new_instance
from wordgrid.practice.running.jobs import Limit
from wordgrid.practice.running.runner import Runner

# They all begin alike and are as long, so that keeping them by initial or length is no help.
WORDS = ["s" + "".join(letters) for letters in product("abcdefgh", repeat=4)]
QUESTIONS = 1500
LIMIT = Limit(BUDGET, seconds=30)
# A scan inside a library runs no lines, so it is told by how its processor time grows.
MOST_GROWTH = 10  # for 256 times as many words
TIMINGS = 3  # the quickest counts, so that one hiccup fails nobody
SHORTEST_TIME = 0.016  # seconds: one tick of the coarsest clock


def as_a_trie(problem: Problem, runner: Runner, parts: list[Part]) -> Report:
    assert isinstance(problem, TrieClass)
    adder, *queries = sorted(problem.leetcode_methods(), key=lambda name: name.startswith("s"))
    # A trie refuses these before it meets the dot, so its work hardly grows with the words.
    texts = [word[:3] + ("z." if adder == "addWord" else "z" + word[4]) for word in WORDS]
    questions = list(product(texts[::-1], queries))[:QUESTIONS]

    def seconds(words: list[str]) -> float:
        job = partial(_time_questions, adder, words, questions)
        outcome = runner.run(job, LIMIT)
        return float("inf") if outcome.error == "hang" else max(outcome.value or 0, SHORTEST_TIME)

    allowed = MOST_GROWTH * min(seconds(WORDS[::256]), LIMIT.seconds)
    for _ in range(TIMINGS):
        if (taken := seconds(WORDS)) <= allowed:
            return passed(*parts)
        if taken == float("inf"):
            break
    over = (
        f"Your answers are right, but with {len(WORDS):,} words stored, {QUESTIONS:,} questions "
        "take far more work than the budget allows."
    )
    return Report("failed", (over, FOR_MISTAKES["no trie"]), mistake="no trie")


def _time_questions(
    adder: str, words: Sequence[str], questions: Sequence[tuple[str, str]], attempt: Any
) -> float:
    instance = new_instance(attempt)
    for word in words:
        method_of(instance, adder)(word)
    began = time.process_time()
    for text, query in questions:
        method_of(instance, query)(text)
    return time.process_time() - began
