"""Time and memory. Both are measured, so their figures appear only inside the picture."""

import gc
import inspect
import tracemalloc
from collections.abc import Iterable
from time import perf_counter

from wordgrid.board import Board, Rows
from wordgrid.fast import find_words_fast
from wordgrid.inputs import as_board, distinct_words, explaining_recursion_limit
from wordgrid.measure import TWINS, Solver
from wordgrid.show.charts.chart import Bar, Chart, Part, stacked_bars
from wordgrid.show.charts.growth import NAIVE_AND_TRIE, some_solvers
from wordgrid.show.charts.wording import extremes, percent, roughly
from wordgrid.show.palette import MUTED, SOLVERS, STEP
from wordgrid.solvers import find_words, find_words_naive, find_words_trimmed

NAMES: dict[Solver, str] = {
    find_words_naive: "naive",
    find_words: "trie",
    find_words_trimmed: "trimmed",
    find_words_fast: "fast",
}
MOST_RUNS, ENOUGH_SECONDS = 5, 0.4
NAIVE_SAMPLE = 500  # words; tracing every allocation for a whole dictionary takes many seconds
TOO_CLOSE_TO_CALL = 1.25

Phrases = tuple[str, str, str]  # for a lower cost, much the same, and a higher one
TIME: Phrases = (
    "is about {} times as fast as",
    "takes about as long as",
    "takes about {} times as long as",
)
MEMORY: Phrases = (
    "needs about {} times less memory than",
    "needs about as much memory as",
    "needs about {} times as much memory as",
)


def time_split(
    board: Board | Rows, words: Iterable[str], *, solvers: Iterable[Solver] = NAIVE_AND_TRIE
) -> Chart:
    """Each solver's time on this computer, split into planting the trie and walking the board."""
    board, words, named = as_board(board), distinct_words(words), _named(solvers)
    seconds = {name: _best_time(solver, board, words) for name, solver in named.items()}
    planting = {
        name: planting_share(name, board, words) for name in named if name in ("trie", "trimmed")
    }
    bars = []
    for name, total in seconds.items():
        if name == "fast":
            parts = [Part(total, "planting and walking are mixed", MUTED)]
        else:
            planted = total * planting.get(name, 0)
            parts = [Part(total - planted, f"walking {_duration(total - planted)}", STEP)]
            if name in planting:
                parts.insert(
                    0, Part(planted, f"planting {_duration(planted)}", SOLVERS["trie"], True)
                )
        bars.append(Bar(f"{name}: {_duration(total)}", parts))
    subject, finding = _finding(seconds, TIME)
    finding = f"The {subject} solver {finding or 'takes ' + _duration(seconds[subject])}"
    if subject in planting:
        finding += f", and spends {percent(planting[subject])} of its time planting"
    note = "Measured on one computer: yours will differ."
    if planting:
        note += " Planting (striped) is all the work outside the walk, so it makes no visits."
    return stacked_bars(Chart(finding, note, summary=f"time taken by {', '.join(named)}"), bars)


def memory(
    board: Board | Rows, words: Iterable[str], *, solvers: Iterable[Solver] = NAIVE_AND_TRIE
) -> Chart:
    """The most memory that each solver holds at once, beyond the board and the word list."""
    board, words, named = as_board(board), distinct_words(words), _named(solvers)
    note = "The peak, beyond the board and the word list."
    lists = dict.fromkeys(named, words)
    if "naive" in named and len(words) > NAIVE_SAMPLE:
        found = find_words_fast(board, words)
        lists["naive"] = distinct_words(words[:NAIVE_SAMPLE] + found)
        note += (
            " The naive solver holds one word at a time, so it was measured on "
            f"the first {NAIVE_SAMPLE} and all that it finds."
        )
    peaks = {name: peak_bytes(solver, board, lists[name]) for name, solver in named.items()}
    subject, finding = _finding(peaks, MEMORY)
    chart = Chart(
        f"The {subject} solver {finding or 'needs ' + _size(peaks[subject])}",
        note,
        summary=f"peak memory of {', '.join(named)}",
    )
    bars = [Bar(f"{name}: {_size(n)}", [Part(n, "", SOLVERS[name])]) for name, n in peaks.items()]
    return stacked_bars(chart, bars)


class Stopwatch:
    """A probe that notes when a walk's first and last events happen."""

    def __init__(self) -> None:
        self.first = self.last = 0.0

    def note(self, *_: object, **__: object) -> None:
        self.last = perf_counter()
        self.first = self.first or self.last

    begin = blocked = prune = step = find = back = trim = note


def planting_share(name: str, board: Board, words: list[str]) -> float:
    """The share of one run spent outside the walk.

    Timing a lone Trie(words) and subtracting would lose a short walk in the noise.
    """
    watch, start = Stopwatch(), perf_counter()
    TWINS[name](board, distinct_words(words), watch)
    return 1 - (watch.last - watch.first) / (perf_counter() - start)


def peak_bytes(solver: Solver, board: Board, words: list[str]) -> float:
    bare = inspect.unwrap(solver)  # the input check's copy of the list is not the algorithm's
    for cell in board.cells:
        board.neighbours(cell)  # the board remembers these; no solver should be charged for them
    was_tracing = tracemalloc.is_tracing()
    gc.collect()
    tracemalloc.start()
    try:
        tracemalloc.reset_peak()
        before, _ = tracemalloc.get_traced_memory()
        with explaining_recursion_limit():
            bare(board, words)
        return max(1, tracemalloc.get_traced_memory()[1] - before)
    finally:
        if not was_tracing:
            tracemalloc.stop()


def _best_time(solver: Solver, board: Board, words: list[str]) -> float:
    runs: list[float] = []
    while len(runs) < MOST_RUNS and sum(runs) < ENOUGH_SECONDS:
        start = perf_counter()
        solver(board, words)
        runs.append(perf_counter() - start)
    return min(runs)


def _named(solvers: Iterable[Solver]) -> dict[str, Solver]:
    chosen = some_solvers(solvers)
    if any(solver not in NAMES for solver in chosen):
        known = ", ".join(solver.__name__ for solver in NAMES)
        raise ValueError(f"this chart measures only wordgrid's own {known}")
    return {NAMES[solver]: solver for solver in chosen}


def _finding(costs: dict[str, float], phrases: Phrases) -> tuple[str, str]:
    """The solver to speak of, and how its cost compares, if there is another to compare with."""
    names = list(costs)
    other, subject = (names[place] for place in extremes(list(costs.values())))
    if subject == other:
        return subject, ""
    ratio = costs[subject] / costs[other]
    factor = max(ratio, 1 / ratio)
    less, same, more = phrases
    phrase = same if factor < TOO_CLOSE_TO_CALL else more if ratio > 1 else less
    return subject, f"{phrase.format(roughly(factor))} the {other} solver"


def _duration(seconds: float) -> str:
    return f"{_two_figures(seconds * 1000)} ms"


def _size(size: float) -> str:
    return f"{_two_figures(size / 1e3)} kB" if size < 1e6 else f"{_two_figures(size / 1e6)} MB"


def _two_figures(value: float) -> str:
    return f"{float(f'{value:.2g}'):,.4f}".rstrip("0").rstrip(".")
