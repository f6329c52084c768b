"""Time the fast solver and print the Markdown tables of docs/performance.md.

python tools/benchmark.py                  print every section
python tools/benchmark.py --write          also put them into the page
python tools/benchmark.py --seed 2 main    one section, on other boards
"""

import argparse
import itertools
import platform
import re
import time
import tracemalloc
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from benchmark_rivals import PLANS, fixed_plan, plain, plant, tricks, walk_planted
from benchmark_workloads import Maker, main_workloads, other_workloads

import wordgrid as wg
from wordgrid import samples
from wordgrid.fast.frontier import FlatBoard

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"
ROUNDS = 7

Solver = Callable[[wg.Board, list[str]], Iterable[str]]
Run = Callable[[], Iterable[str]]


# Measuring.


def race(*runs: Run) -> list[float]:
    """Each run's best CPU time, in milliseconds. Runs take turns, and must agree."""
    times: list[list[float]] = [[] for _ in runs]
    answers = set()
    for _, (run, record) in itertools.product(range(ROUNDS), zip(runs, times, strict=True)):
        start, calls, spent = time.process_time(), 0, 0.0
        while spent < 0.05:  # repeat a short call until the clock can see it
            found = run()
            calls, spent = calls + 1, time.process_time() - start
        record.append(1000 * spent / calls)
        answers.add(frozenset(found))
    if len(answers) > 1:
        raise SystemExit("the solvers disagree")
    return list(map(min, times))


def peak_megabytes(run: Run) -> float:
    tracemalloc.start()
    run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def row(*cells: str | float) -> str:
    def text(cell: str | float) -> str:
        if isinstance(cell, str):
            return cell
        return f"{cell:,.0f}" if isinstance(cell, int) or cell >= 10 else f"{cell:#.2g}".rstrip(".")

    return f"| {' | '.join(map(text, cells))} |"


def heading(*names: str) -> str:
    return row(*names) + "\n|---|" + "--:|" * (len(names) - 1)


def size(board: wg.Board) -> str:
    return f"{board.height}x{board.width}"


# The sections of the page.


def machine(seed: int) -> Iterator[str]:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = model[1] if model else platform.processor() or platform.machine()
    python = f"{platform.python_implementation()} {platform.python_version()}"
    yield f"Measured with {python} on {platform.system()}, {processor}, with seed {seed}."


def headline(seed: int) -> Iterator[str]:
    """The lessons' own board and words, whatever the seed."""
    puzzle = samples.random_board(12), samples.sample_words(30_000)
    counted = [wg.find_words_naive, wg.find_words, wg.find_words_trimmed]
    *times, fastest = race(*(partial(solver, *puzzle) for solver in [*counted, wg.find_words_fast]))
    yield heading("Solver", "Found", "Visits", "Steps", "Prunes", "ms")
    for solver, ms in zip(counted, times, strict=True):
        n = wg.count(solver, *puzzle)
        yield row(f"`{solver.__name__}`", len(n.found), n.visits, n.steps, n.prunes, ms)
    yield row("`find_words_fast`", len(wg.find_words_fast(*puzzle)), "", "", "", fastest)


def against_baselines(seed: int) -> Iterator[str]:
    names = "Workload,Board,Words,Found,Fast ms,x plain,x tricks,Fast MB,Plain MB"
    yield heading(*names.split(","))
    for name, board, words in main_workloads(seed):
        runs = [partial(solver, board, words) for solver in (wg.find_words_fast, plain, tricks)]
        ms, *others = race(*runs)
        figures = [ms, *(other / ms for other in others), *map(peak_megabytes, runs[:2])]
        yield row(name, size(board), len(words), len(set(runs[0]())), *figures)


def against_fixed_plans(seed: int) -> Iterator[str]:
    names = "Workload,Board,Words,Fast ms,x tricks,Best fixed plan,Its ms,Worst plan's ms"
    yield heading(*names.split(","))
    for name, board, words in other_workloads(seed):
        solvers: list[Solver] = [wg.find_words_fast]
        solvers += [partial(fixed_plan, plan) for plan in PLANS]
        solvers += [] if FlatBoard(board).long_tiles else [tricks]
        ms, *times = race(*(partial(solver, board, words) for solver in solvers))
        ranked = sorted(zip(times, PLANS, strict=False))
        ratio = times[-1] / ms if tricks in solvers else ""
        yield row(name, size(board), len(words), ms, ratio, *ranked[0][::-1], ranked[-1][0])


def against_simpler_solvers(seed: int) -> Iterator[str]:
    make, english = Maker(seed), samples.english_words()
    large, root = samples.random_board(200, seed=seed), plant(english)
    boggle = samples.random_board(4, seed=seed, diagonals=True)
    binary = make.board(10, 10, "01"), make.strings(2000, 20, 24, "01")
    first_word = ["".join(large.rows[0][:8])]

    def already_planted(board: wg.Board, words: list[str]) -> set[str]:
        return walk_planted(board, root)

    contests: list[tuple[str, Solver, wg.Board, list[str]]] = [
        ("One word, in the top row of 200x200", wg.find_words_naive, large, first_word),
        ("Two words on 2x2", plain, wg.Board(["ab", "cd"]), ["abd", "ad"]),
        ("Each of many Boggle boards, one dictionary", already_planted, boggle, english),
        ("2,000 long words over two letters, 10x10", tricks, *binary),
    ]
    yield heading("Input", "Fast ms", "Simpler solver", "Its ms")
    for name, solver, board, words in contests:
        ms, its = race(partial(wg.find_words_fast, board, words), partial(solver, board, words))
        yield row(name, ms, f"`{solver.__name__}`", its)


SECTIONS = {
    "machine": machine,
    "headline": headline,
    "main": against_baselines,
    "other": against_fixed_plans,
    "simpler": against_simpler_solvers,
}
ON_THE_PAGE = SECTIONS.keys() - {"other"}  # that one is for tuning the fast solver


def with_section(page: str, name: str, text: str) -> str:
    before, start, rest = page.partition(f"<!-- {name} -->")
    _, end, after = rest.partition(f"<!-- /{name} -->")
    if not end:
        raise ValueError(f"{PAGE.name} has no place for the section {name!r}")
    return f"{before}{start}\n\n{text}\n\n{end}{after}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help=f"update docs/{PAGE.name}")
    args = parser.parse_args()
    if unknown := [name for name in args.sections if name not in SECTIONS]:
        parser.error(f"no section {unknown[0]!r}; choose from {', '.join(SECTIONS)}")
    for name in args.sections or SECTIONS:
        text = "\n".join(SECTIONS[name](args.seed))
        print(text, end="\n\n", flush=True)
        if args.write and name in ON_THE_PAGE:
            PAGE.write_text(with_section(PAGE.read_text("utf-8"), name, text), "utf-8")


if __name__ == "__main__":
    main()
