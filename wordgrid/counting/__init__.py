"""Counting a search's work, by running the solver's twin with a probe listening.

Start with tally.py, which is the whole idea. The other probes add detail to it.
"""

from collections.abc import Iterable

from wordgrid import instrumented, solvers
from wordgrid.board import Board, Rows
from wordgrid.counting.breakdown import Breakdown, NaiveFromTrie
from wordgrid.counting.events import Event, EventLog, Trace
from wordgrid.counting.tally import Counts, OverBudget
from wordgrid.inputs import as_board, as_word, distinct_words, explaining_recursion_limit
from wordgrid.solvers import TEXTBOOK_SOLVERS, Solver

__all__ = ["Counts", "Event", "OverBudget", "Trace", "count", "trace"]

LONGEST_NAIVE_RUN = 1_000_000  # visits; about two seconds of counting


def count(
    solver: Solver,
    board: Board | Rows,
    words: Iterable[str],
    *,
    derive: bool | None = None,
    budget: int | None = None,
) -> Counts:
    """The visits, steps and prunes that `solver` makes.

    One trie walk gives the naive solver's exact counts. They are derived that way when a
    real run would be long; `derive=True` or `False` settles it. A walk that would make
    more than `budget` visits stops with OverBudget.
    """
    name, board, words = _checked(solver, board, words)
    if derive and name != "naive":
        raise ValueError("only the naive solver's counts can be derived")
    if name == "naive" and derive is not False:
        derived = _run("trimmed", NaiveFromTrie(Counts(name, derived=True), board, words, budget))
        if derive or derived.visits > min(LONGEST_NAIVE_RUN, budget or LONGEST_NAIVE_RUN):
            return derived
    return _run(name, Breakdown(Counts(name), board, words, budget))


def trace(solver: Solver, board: Board | Rows, words: Iterable[str], *, limit: int = 5000) -> Trace:
    """What `solver` does, event by event. The search is cut after `limit` events."""
    if limit < 1:
        raise ValueError(f"a trace needs a limit of at least 1 event, not {limit}")
    name, board, words = _checked(solver, board, words)
    log = EventLog(Counts(name), board, words, limit)
    try:
        _run(name, log)
    except OverBudget:
        return Trace(board, words, log.events, log.counts, cut=True)
    return Trace(board, words, log.events, log.counts, cut=False)


def _run(name: str, probe: Breakdown) -> Counts:
    probe.counts.board, probe.counts.words = probe.board, probe.words
    twin = getattr(instrumented, TEXTBOOK_SOLVERS[name].__name__)
    with explaining_recursion_limit():
        probe.counts.found = twin(probe.board, probe.words, probe)
    return probe.counts


def _checked(
    solver: Solver, board: Board | Rows, words: Iterable[str]
) -> tuple[str, Board, list[str]]:
    if solver in (solvers.exists, solvers.find_path):
        solver, words = solvers.find_words_naive, [as_word(words)]
    for name, known in TEXTBOOK_SOLVERS.items():
        if solver is known:
            return name, as_board(board), distinct_words(words)
    raise ValueError(
        "only wordgrid's own exists, find_path, find_words_naive, find_words and "
        "find_words_trimmed can be counted or traced; to watch a function of yours, "
        "use wordgrid.practice.replay"
    )
