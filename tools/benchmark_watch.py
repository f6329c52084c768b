"""Measure what `wg.watch` costs on eight queens, against a plain run.

python tools/benchmark_watch.py
"""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import wordgrid as wg
from wordgrid import show
from wordgrid.practice import solution

ROUNDS = 15


def seconds(function: Callable[[], object]) -> float:
    began = time.process_time()
    function()
    return time.process_time() - began


def peak_bytes(function: Callable[[], object]) -> int:
    tracemalloc.start()
    function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    names: dict[str, Any] = {}
    exec(solution("queens").source, names)
    queens = names["queens"]
    for what, limit in [("recorded", 5000), ("only counted", 0)]:
        watched = partial(wg.watch, queens, 8, limit=limit)
        ratio = median(seconds(watched) / seconds(partial(queens, 8)) for _ in range(ROUNDS))
        print(f"8 queens, {what}: {ratio:.1f} times the plain run")
    tree = wg.watch(queens, 8)
    print(f"Its player, of {tree.calls:,} calls: {seconds(partial(show.play, tree)):.2f} s to make")
    for n in (7, 9):
        beyond = peak_bytes(partial(wg.watch, queens, n, limit=100)) - peak_bytes(
            partial(queens, n)
        )
        print(f"{n} queens with limit=100: {beyond / 1000:,.0f} kB more than the plain run")


if __name__ == "__main__":
    main()
