"""The boards and words that the benchmark uses."""

import itertools
import random
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from string import ascii_lowercase as AZ

import wordgrid as wg
from wordgrid import samples
from wordgrid.fast import solver as fast

Workloads = Iterator[tuple[str, wg.Board, list[str]]]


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
