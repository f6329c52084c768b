"""A solver's time and memory, measured on this device."""

import gc
import inspect
import tracemalloc
from time import perf_counter

from wordgrid import instrumented
from wordgrid.board import Board
from wordgrid.inputs import distinct_words, explaining_recursion_limit
from wordgrid.solvers import Solver

MOST_TIMINGS, ENOUGH_SECONDS = 5, 0.4
# A browser's clock may tick only once in a millisecond, so a short run is repeated for this long.
SHORTEST_TIMING = 0.02


class Stopwatch:
    """A probe that notes when a walk's first and last events happen."""

    def __init__(self) -> None:
        self.first = self.last = 0.0

    def note(self, *_: object, **__: object) -> None:
        self.last = perf_counter()
        self.first = self.first or self.last

    begin = blocked = prune = step = find = back = trim = note


def planting_share(solver: Solver, board: Board, words: list[str]) -> float:
    """The share of the solver's time spent outside the walk.

    Timing a lone Trie(words) and subtracting would lose a short walk in the noise.
    """
    walking, elapsed, start = 0.0, 0.0, perf_counter()
    while elapsed < SHORTEST_TIMING:
        watch = Stopwatch()
        getattr(instrumented, solver.__name__)(board, distinct_words(words), watch)
        walking += watch.last - watch.first
        elapsed = perf_counter() - start
    return 1 - walking / elapsed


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


def best_time(solver: Solver, board: Board, words: list[str]) -> float:
    timings: list[float] = []
    while len(timings) < MOST_TIMINGS and sum(timings) < ENOUGH_SECONDS:
        timings.append(_time_of_one_run(solver, board, words))
    return min(timings)


def _time_of_one_run(solver: Solver, board: Board, words: list[str]) -> float:
    runs, elapsed, start = 0, 0.0, perf_counter()
    while elapsed < SHORTEST_TIMING:
        solver(board, words)
        runs, elapsed = runs + 1, perf_counter() - start
    return elapsed / runs
