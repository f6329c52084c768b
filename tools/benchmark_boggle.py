"""Time Boggle's scorer against the textbook walk, and its annealer against the proven records.

    python tools/benchmark_boggle.py [--words enable2k.txt] [--seeds 4] [--sizes 3 4]

The records hold for ENABLE2K only. Without --words, the built-in list is used.
"""

import argparse
import platform
from collections.abc import Callable
from functools import partial
from time import process_time

import wordgrid as wg
from wordgrid import boggle
from wordgrid.board import Cell
from wordgrid.boggle.annealing import STEPS
from wordgrid.samples import english_words
from wordgrid.trie import Node

REPEATS = 5
WORKLOADS = {
    "500 rolls of the dice": [boggle.roll(seed) for seed in range(500)],
    "the record 4x4 board, 20 times": [boggle.as_played(["pers", "latg", "sine", "ters"])] * 20,
}


def textbook_score(trie: wg.Trie, worth: dict[str, int], board: wg.Board) -> int:
    """The walk in find_words, over a trie that is already planted."""
    used: set[Cell] = set()
    found: set[str] = set()

    def explore(cell: Cell, parent: Node) -> None:
        if cell in used:
            return
        node = parent.follow(board.tile(cell))
        if node is None:
            return
        used.add(cell)
        if node.word is not None:
            found.add(node.word)
        for neighbour in board.neighbours(cell):
            explore(neighbour, node)
        used.remove(cell)

    for cell in board.cells:
        explore(cell, trie.root)
    return sum(worth[word] for word in found)


def timed(score: Callable[[wg.Board], int], boards: list[wg.Board]) -> tuple[list[int], float]:
    """The scores, and the milliseconds for one board in the best of several runs."""
    times = []
    for _ in range(REPEATS):
        start = process_time()
        scores = list(map(score, boards))
        times.append(process_time() - start)
    return scores, 1000 * min(times) / len(boards)


def compare_scorers(game: boggle.Game, words: list[str]) -> None:
    worth = {word: boggle.points(word) for word in map(str.lower, words) if boggle.points(word)}
    textbook = partial(textbook_score, wg.Trie(worth), worth)
    print(f"\nScoring: the best of {REPEATS} runs, with planting left out of both.\n")
    print("| Boards | Textbook walk | `Game.score` | Speed-up |\n|---|--:|--:|--:|")
    for name, boards in WORKLOADS.items():
        expected, slow = timed(textbook, boards)
        scores, fast = timed(game.score, boards)
        if scores != expected:
            raise SystemExit(f"the two scorers disagree on {name}")
        print(f"| {name} | {slow:.2f} ms | {fast:.2f} ms | {slow / fast:.1f}x |")


def time_climbs(game: boggle.Game, sizes: list[int], seeds: int) -> None:
    print(f"\nClimbing: one run of {STEPS:,} steps for each seed, timed to its end.\n")
    print("| Size | Seed | Best score | First seen at step | Time |\n|---|--:|--:|--:|--:|")
    for size in sizes:
        for seed in range(seeds):
            start = process_time()
            result = boggle.climb(game, size, seed=seed, progress=False)
            seconds = process_time() - start
            step = [best for _, best in result.history].index(result.score)
            row = f"| {size}x{size} | {seed} | {result.score:,} | {step:,} | {seconds:.1f} s |"
            print(row, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time Boggle's scorer and annealer.")
    parser.add_argument("--words", help="a word list (default: the built-in one)")
    parser.add_argument("--seeds", type=int, default=4, help="climbs for each size")
    parser.add_argument("--sizes", type=int, nargs="*", default=[3, 4], help="board sides")
    args = parser.parse_args()
    words = wg.read_words(args.words) if args.words else english_words()
    start = process_time()
    game = boggle.Game(words)
    print(f"Python {platform.python_version()} on {platform.machine()}. All times are CPU time.")
    print(f"Planting {len(words):,} words took {process_time() - start:.2f} s.")
    compare_scorers(game, words)
    time_climbs(game, args.sizes, args.seeds)


if __name__ == "__main__":
    main()
