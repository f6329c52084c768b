"""count() and trace(): run a solver's twin with a probe listening."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from wordgrid import instrumented, solvers
from wordgrid.board import Board, Rows
from wordgrid.collector import collector_paused
from wordgrid.inputs import as_board, as_word, distinct_words, explaining_recursion_limit
from wordgrid.probes import Deriver, OverBudget, Recorder, Tally
from wordgrid.records import Counts, Trace

Solver = Callable[..., object]

NAMES: dict[Solver, str] = {
    solvers.exists: "naive",
    solvers.find_path: "naive",
    solvers.find_words_naive: "naive",
    solvers.find_words: "trie",
    solvers.find_words_trimmed: "trimmed",
}
TWINS = {
    "naive": instrumented.find_words_naive,
    "trie": instrumented.find_words,
    "trimmed": instrumented.find_words_trimmed,
}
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
        derived = _run("trimmed", Deriver(name, board, words, budget))
        if derive or derived.visits > min(LONGEST_NAIVE_RUN, budget or LONGEST_NAIVE_RUN):
            return derived
    return _run(name, Tally(name, board, words, budget))


def trace(solver: Solver, board: Board | Rows, words: Iterable[str], *, limit: int = 5000) -> Trace:
    """What `solver` does, event by event. The search is cut after `limit` events."""
    if limit < 1:
        raise ValueError(f"a trace needs a limit of at least 1 event, not {limit}")
    name, board, words = _checked(solver, board, words)
    recorder = Recorder(name, board, words, limit)
    with suppress(OverBudget):
        _run(name, recorder)
    return Trace(board, words, recorder.events, recorder.counts, recorder.cut)


def _checked(
    solver: Solver, board: Board | Rows, words: Iterable[str]
) -> tuple[str, Board, list[str]]:
    if not callable(solver) or solver not in NAMES:
        raise ValueError(
            "only wordgrid's own exists, find_path, find_words_naive, find_words and "
            "find_words_trimmed can be counted or traced; to watch a function of yours, "
            "use wordgrid.practice.replay"
        )
    if solver in (solvers.exists, solvers.find_path):
        words = [as_word(words)]
    return NAMES[solver], as_board(board), distinct_words(words)


def _run(twin: str, probe: Tally) -> Counts:
    with explaining_recursion_limit(), collector_paused():
        probe.counts.found = TWINS[twin](probe.board, probe.words, probe)
    return probe.counts
