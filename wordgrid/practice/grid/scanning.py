"""Telling a trie from a list of words, which gives the same answers by reading them all."""

from functools import partial
from itertools import product

from wordgrid.practice.findings import Finding, Named, OverBudget
from wordgrid.practice.grid.advice import FOR_MISTAKES
from wordgrid.practice.grid.costs import BUDGET
from wordgrid.practice.grid.jobs import time_questions
from wordgrid.practice.running.jobs import Limit, Outcome
from wordgrid.practice.running.runner import Runner

# They all begin alike and are as long, so that keeping them by initial or length is no help.
WORDS = ["s" + "".join(letters) for letters in product("abcdefgh", repeat=4)]
QUESTIONS = 1500
LIMIT = Limit(BUDGET, seconds=30)
# A scan inside a library runs no lines, so it is told by how its processor time grows.
MOST_GROWTH = 10  # for 256 times as many words
TIMINGS = 3  # the quickest counts, so that one hiccup fails nobody
SHORTEST_TIME = 0.016  # seconds: one tick of the coarsest clock


def cost_of_a_scan(runner: Runner, adder: str, queries: list[str]) -> list[Finding]:
    """Nothing, for a trie."""
    # A trie refuses these before it meets the dot, so its work hardly grows with the words.
    texts = [word[:3] + ("z." if adder == "addWord" else "z" + word[4]) for word in WORDS]
    questions = list(product(texts[::-1], queries))[:QUESTIONS]

    def timed(words: list[str]) -> Outcome:
        return runner.run(partial(time_questions, adder, words, questions), LIMIT)

    allowed = MOST_GROWTH * max(timed(WORDS[::256]).value or 0, SHORTEST_TIME)
    for _ in range(TIMINGS):
        if (outcome := timed(WORDS)).error == "hang":
            break
        if (outcome.value or 0) <= allowed:
            return []
    by_time = outcome.out_of_time or not outcome.error
    runner.require_a_true_clock(by_time)
    what = f"{QUESTIONS:,} questions, with {len(WORDS):,} words stored"
    over = OverBudget(what, None if by_time else LIMIT.lines, None, "", is_required=True)
    return [over, Named("no trie", FOR_MISTAKES["no trie"])]
