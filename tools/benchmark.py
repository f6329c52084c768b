"""Time the fast solver and print the Markdown tables of docs/performance.md.

python tools/benchmark.py                  print every section
python tools/benchmark.py --write          also put them into the page
python tools/benchmark.py --seed 2 main    one section, on other boards
"""

import argparse
import itertools
import platform
import random
import re
import time
import tracemalloc
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from string import ascii_lowercase as AZ
from typing import Any

import wordgrid as wg
from wordgrid import fast, samples
from wordgrid.board import EIGHT_WAYS, FOUR_WAYS
from wordgrid.frontier import Budget, Frontiers, Grid

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"
ROUNDS = 3

Workloads = Iterator[tuple[str, wg.Board, list[str]]]
Solver = Callable[[wg.Board, list[str]], Iterable[str]]
Run = Callable[[], Iterable[str]]


# The two baselines. They know only one-letter tiles.


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


def flatten(board: wg.Board) -> tuple[list[str], list[list[int]]]:
    """The tiles in one list, and each tile's neighbours."""
    height, width = board.height, board.width
    ways = EIGHT_WAYS if board.diagonals else FOUR_WAYS
    return [tile for row in board.rows for tile in row], [
        [(r + a) * width + c + b for a, b in ways if 0 <= r + a < height and 0 <= c + b < width]
        for r in range(height)
        for c in range(width)
    ]


def plant(words: list[str]) -> Node:
    root = Node()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word
    return root


def walk_planted(board: wg.Board, root: Node) -> set[str]:
    (tiles, near), found = flatten(board), set()

    def explore(cell: int, parent: Node) -> None:
        letter = tiles[cell]
        node = parent.children.get(letter)
        if node is None:
            return
        if node.word:
            found.add(node.word)
        tiles[cell] = ""
        for other in near[cell]:
            if tiles[other]:
                explore(other, node)
        tiles[cell] = letter

    for cell in range(len(tiles)):
        explore(cell, root)
    return found


def plain(board: wg.Board, words: list[str]) -> set[str]:
    """The textbook: plant every word, then walk the board once."""
    return walk_planted(board, plant(words))


def tricks(board: wg.Board, words: list[str]) -> list[str]:
    """What contest solutions do: letter and pair filters, start at the rarer end, trim."""
    (tiles, near), found = flatten(board), []
    stock = Counter(tiles)
    has_letters = set(stock).issuperset
    has_pairs = {(tiles[i], tiles[j]) for i, js in enumerate(near) for j in js}.issuperset
    root: dict[str | None, Any] = {}
    for word in words:
        if has_letters(word) and has_pairs(itertools.pairwise(word)):
            node = root
            for letter in word[::-1] if stock[word[0]] > stock[word[-1]] else word:
                node = node.setdefault(letter, {})
            node.setdefault(None, []).append(word)

    def explore(cell: int, parent: dict[str | None, Any], letter: str) -> None:
        node = parent[letter]
        if None in node:
            found.extend(node.pop(None))
        tiles[cell] = ""
        for other in near[cell]:
            if tiles[other] in node:
                explore(other, node, tiles[other])
        tiles[cell] = letter
        if not node:
            del parent[letter]

    for cell, letter in enumerate(tiles):
        if letter in root:
            explore(cell, root, letter)
    return found


PLANS = ["walk", "letters, walk", "frontiers, walk", "frontiers, confirm"]


def fixed_plan(plan: str, board: wg.Board, words: list[str]) -> list[str]:
    """The fast solver's own parts, with its choices made beforehand."""
    grid, budget = Grid(board), Budget()
    if "letters" in plan:
        words = fast.with_letters(grid.letters, words)
    if "frontiers" in plan:
        words = Frontiers(grid, budget).sift(words)
    words = fast.distinct(words)
    spellings = fast.rarer_end_first(grid, words)
    verdicts: fast.Verdicts = {}
    if "walk" in plan:
        fast.walk(deque(range(len(grid.tiles))), grid, spellings, verdicts, budget)
    else:
        fast.confirm_each(grid, spellings, verdicts, budget)
    return list(itertools.compress(words, map(verdicts.get, spellings)))


# The workloads.


class Maker:
    """Seeded boards and words."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)

    def board(
        self, height: int, width: int, tiles: Sequence[str], diagonals: bool = False
    ) -> wg.Board:
        return wg.Board([self.rng.choices(tiles, k=width) for _ in range(height)], diagonals)

    def strings(self, count: int, shortest: int, longest: int, tiles: Sequence[str]) -> list[str]:
        made: dict[str, None] = {}
        while len(made) < count:
            made["".join(self.rng.choices(tiles, k=self.rng.randint(shortest, longest)))] = None
        return list(made)

    def walks(self, board: wg.Board, count: int) -> list[str]:
        """Words spelled by random paths. Some may come up twice."""
        words = []
        for _ in range(count):
            path = [self.rng.choice(board.cells)]
            for _ in range(self.rng.randint(4, 9)):
                if free := [cell for cell in board.neighbours(path[-1]) if cell not in path]:
                    path.append(self.rng.choice(free))
            words.append("".join(map(board.tile, path)))
        return words


def sea(cells: list[tuple[int, int]], letters: str) -> wg.Board:
    """A 12x12 board of "a", with islands."""
    islands = dict(zip(cells, letters, strict=True))
    return wg.Board([[islands.get((r, c), "a") for c in range(12)] for r in range(12)])


def crossings(pairs: Iterable[Sequence[str]]) -> list[str]:
    """Ten-letter words that visit two islands."""
    shapes = [(i, k) for k in range(1, 7) for i in range(1, 8 - k)]
    return ["a" * i + x + "a" * k + y + "a" * (8 - i - k) for x, y in pairs for i, k in shapes]


def main_workloads(seed: int) -> Workloads:
    make, field = Maker(seed), samples.random_board(12, seed=seed)
    yield "English words", field, samples.sample_words(30_000, seed=seed)
    yield "Random letters", make.board(12, 12, AZ), make.strings(30_000, 1, 10, AZ)
    yield "Every word is there", field, fast.distinct(make.walks(field, 80_000))[:30_000]
    yield "Three letters", make.board(12, 12, "abc"), make.strings(30_000, 10, 10, "abc")
    yield "Mostly `a`", make.board(12, 12, "aaaabc"), make.strings(30_000, 10, 10, "abc")
    rim = [(0, c) for c in range(12)] + [(r, 0) for r in range(1, 12)]
    yield "Sea: late failure", sea(rim, AZ[1:24]), ["a" * 8 + x + y for x in AZ for y in AZ]
    corners = sea([(1, 1), (1, 10), (10, 1), (10, 10)], "bcde")
    yield "Sea: far apart", corners, crossings(itertools.permutations("bcde", 2))
    half = [(1, 1), (1, 4), (1, 7), (1, 10), (4, 1), (4, 10)]
    twins = sea(half + [(11 - r, 11 - c) for r, c in half], "bcdefg" * 2)
    yield "Sea: needs reuse", twins, crossings(letter * 2 for letter in "bcdefg")
    english = samples.english_words()
    yield "One Boggle board", samples.random_board(4, seed=seed, diagonals=True), english
    large = fast.distinct(english + make.strings(300_000, 5, 10, AZ))[:300_000]
    make.rng.shuffle(large)
    yield "Ten times the size", samples.random_board(38, seed=seed), large


def other_workloads(seed: int) -> Workloads:
    make, english = Maker(seed), samples.sample_words(20_000, seed=seed)
    field = partial(samples.random_board, seed=seed)
    greek, chinese = "αβγδεζηθικλμνξοπρστυφχψω", [chr(0x4E00 + i) for i in range(2000)]
    yield "Eight-way", field(15, diagonals=True), english
    yield "Eight-way, 4 letters", make.board(7, 7, "acgt", True), make.strings(8000, 9, 12, "acgt")
    yield "Long tiles", make.board(10, 10, [*AZ, "qu", "th", "er", "in", "ing"], True), english
    yield "Greek", make.board(16, 16, greek), make.strings(20_000, 3, 9, greek)
    yield "Chinese", make.board(50, 50, chinese), make.strings(20_000, 2, 4, chinese)
    yield "Binary", make.board(9, 9, "01"), make.strings(2000, 18, 22, "01")
    yield "One row", field(1, 1000), english
    yield "Two columns", field(400, 2), english
    yield "Large board", field(150), english
    yield "Few words", field(60), english[:20]
    yield "Many duplicates", field(12), make.rng.choices(english[:200], k=100_000)


# Measuring.


def race(*runs: Run) -> list[float]:
    """Each run's median CPU time, in milliseconds. Runs take turns, and must agree."""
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
    return list(map(median, times))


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
        solvers += [] if Grid(board).long_tiles else [tricks]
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
        if args.write:
            PAGE.write_text(with_section(PAGE.read_text("utf-8"), name, text), "utf-8")


if __name__ == "__main__":
    main()
