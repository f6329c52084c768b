"""The cases that many exercises share. They are seeded, and keep LeetCode's limits."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random
from string import ascii_lowercase, ascii_uppercase

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Grid
from wordgrid.practice.judging.shrinking import Case
from wordgrid.samples import TREASURE_GRID, TREASURES

# Faults too rare for chance to find. Each board is also tried turned and mirrored.
AWKWARD = [
    ("a", "a b aa"),
    ("ox", "fox o"),
    ("ttt oon", "ttnoot ttoont"),
    ("ttot", "tott"),
    ("tt ot", "tott ttto"),
    ("aa ab", "aaab abaa aaba baaa"),
    ("aaa aab", "aaaaba aaaaab aabaaa abaaaa aaabaa"),
    ("dabat", "bad bat"),
    ("cart", "car cart"),
    ("potoy", "to top toy"),
    ("in", "in i"),
    ("tx ac", "cat tca tact"),
    ("do xg", "dog dg ox dogxd dogxdo"),
]
ASSORTED = [
    ("do", " ".join(f"do{letter}" for letter in ascii_lowercase)),  # a mark that is a letter
    ("abcdefghijkl zyxwvutsrqpo", "abcdefghij azyb lopk qrst al"),
    ("mn " * 10 + "mz az", "az za mmmmmmmmma nnnnnnnnzz"),
    ("abc hid gfe", "abcdefghi ihgfedcba abcdefghib"),
    ("abce sfcs adee", "abcced see abcb"),
]
# The only right path comes to a tile, at the same point of the word, after dozens of wrong ones.
RETRIED = "aaaa baaa abaz baat", "aaaaabababaaaat"
CAPITALS = [
    ("Q", "q Q"),
    ("aA", "aA aa AA Aa aAa"),
    ("ab", "aB abA"),
    ("AZ", "AZ AZa az"),
    ("Zt", "ZZ tt tZ"),
    ("do", " ".join(f"do{letter}" for letter in ascii_uppercase)),  # a mark that is a capital
    ("ABCE SFCS ADEE", "ABCCED SEE ABCB see"),
]
WINDING = "aaaa caab aaaa aaaa", "aaaaaabaac"  # the same, within LeetCode 212's ten letters
LARGEST = (
    "abcdef lkjihg mnopqr xwvuts yzabcd jihgfe",
    "defghijklmnopqr stuvwxyzabcdefg efghijyzabcdefg",
)
MOST_TILES_ACROSS = 6  # in LeetCode 79
SHAPES = [(1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1), (2, 2), (2, 2), (2, 2), (2, 3), (3, 2),
          (2, 3), (3, 2), (3, 3), (3, 3), (3, 3), (2, 4), (4, 2), (3, 4), (4, 3)]  # fmt: skip


@cache
def word_lists() -> list[Case]:
    """For LeetCode 212. The last few catch code that enters a tile only so often for a prefix."""
    puzzles = _puzzles()
    for rows, word in [(_grid(WINDING[0]), WINDING[1]), _funnel()]:
        upside_down = tuple(row[::-1] for row in rows[::-1])
        puzzles = [*puzzles, (rows, (word,)), (upside_down, (word,))]
    return smallest_first({"board": rows, "words": words} for rows, words in puzzles)


@cache
def single_words() -> list[Case]:
    pinned = [(rows, word) for rows, words in _pinned() for word in words]
    others = [(rows, word) for rows, words in _puzzles() for word in words[:2]]
    largest = [(_grid(LARGEST[0]), word) for word in LARGEST[1].split()]
    return smallest_first(
        {"board": rows, "word": word}
        for rows, word in pinned + others + largest
        if max(len(rows), len(rows[0])) <= MOST_TILES_ACROSS
    )


@cache
def word_searches() -> list[Case]:
    """All the cases for LeetCode 79."""
    capitals = [(_grid(text), word) for text, words in CAPITALS for word in words.split()]
    retried = [(rows, RETRIED[1]) for rows in _turned(_grid(RETRIED[0]))]
    return single_words() + [{"board": rows, "word": word} for rows, word in retried + capitals]


@cache
def boggle_games() -> list[Case]:
    shapes = [shape for shape in SHAPES if 2 < shape[0] * shape[1] < 9] * 9 + [(3, 3)] * 6
    puzzles = [
        *_pinned(),
        ((("qu", "a"), ("t", "i")), ("quit", "qua", "qat", "uat", "qu", "aqua", "taq")),
        ((("qu", "a"),), ("qua", "aqu", "qa")),
        *_random_puzzles(shapes, ["abc", "aest", ascii_lowercase, ["qu", "i", "t", "u"]]),
    ]
    return smallest_first(
        {"board": rows, "words": words} for rows, words in puzzles if len(rows) * len(rows[0]) < 10
    )


@cache
def vocabularies() -> list[Case]:
    rng = Random(3)
    lists = [("tea", "ten", "tent", "to", "inn"), ("quiz", "jay"), ("a",), ("in", "i"), ("i", "in")]
    for letters in ["at", "ant", "enot"] * 40:
        words = [_jumble(rng, letters, 4) for _ in range(rng.randint(1, 5))]
        lists.append(tuple(dict.fromkeys(words)))
    for longest in [3, 6, 12]:  # every letter, in words that begin one another
        word = "".join(rng.sample(ascii_lowercase, 25))  # LeetCode 211's longest
        lists.append((word[:longest], word, _jumble(rng, ascii_lowercase, longest)))
    return smallest_first({"words": words} for words in lists)


def smallest_first(cases: Iterable[Case]) -> list[Case]:
    return sorted({repr(case): case for case in cases}.values(), key=size)


def size(case: Case) -> tuple[int, int]:
    """Tiles matter most, then the length of everything else."""
    tiles = sum(map(len, case.get("board", ())))
    return tiles, len(repr([value for name, value in case.items() if name != "board"]))


def _grid(text: str) -> Grid:
    return tuple(map(tuple, text.split()))


def _turned(rows: Grid) -> Iterator[Grid]:
    """The board each way up, and mirrored."""
    for _ in range(4):
        rows = tuple(zip(*rows[::-1], strict=True))
        yield from (rows, rows[::-1])


@cache
def _puzzles() -> list[tuple[Grid, tuple[str, ...]]]:
    return [
        *_pinned(),
        (TREASURE_GRID.rows, tuple(TREASURES)),
        *_random_puzzles(SHAPES * 10, ["ab", "ab", "abc", "aest", ascii_lowercase]),
    ]


def _funnel() -> tuple[Grid, str]:
    """Over a hundred paths come to the x through the "a" that the word needs after it.

    The one path that comes from the other side starts at the last tile.
    """
    tiles = {(r, c): "abcdefgzzzzzz"[6 - r + abs(6 - c)] for r in range(7) for c in range(12)}
    tiles |= {(r, c): "abcdefgzzzzz"[r - 6 + 6 - c] for r in range(7, 12) for c in range(6)}
    tiles |= dict.fromkeys(product([6], range(9, 12)), "z") | {(6, 7): "x", (7, 6): "y"}
    tiles |= {(6 + step, 8): letter for step, letter in enumerate("abcdef")} | {(11, 9): "g"}
    return tuple(tuple(tiles.get((r, c), "z") for c in range(12)) for r in range(12)), "gfedcbaxay"


def _pinned() -> Iterator[tuple[Grid, tuple[str, ...]]]:
    for text, words in AWKWARD:
        yield from ((rows, tuple(words.split())) for rows in _turned(_grid(text)))
    for text, words in ASSORTED:
        yield _grid(text), tuple(words.split())


def _random_puzzles(
    shapes: list[tuple[int, int]], alphabets: list[Sequence[str]]
) -> Iterator[tuple[Grid, tuple[str, ...]]]:
    rng = Random(1)
    for height, width in shapes:
        tiles = rng.choice(alphabets)
        rows = tuple(tuple(rng.choice(tiles) for _ in range(width)) for _ in range(height))
        words = [_wander(rng, rows, lawful=rng.random() < 0.6) for _ in range(rng.randint(2, 4))]
        stem = rng.choice(words)[: rng.randint(1, 4)]
        words += [stem, stem + rng.choice(tiles), _jumble(rng, tiles, 3)]
        rng.shuffle(words)
        yield rows, tuple(dict.fromkeys(words))


def _jumble(rng: Random, letters: Sequence[str], longest: int) -> str:
    return "".join(rng.choice(letters) for _ in range(rng.randint(1, longest)))


def _wander(rng: Random, rows: Grid, lawful: bool) -> str:
    """The letters along a walk. Unless `lawful`, it may cut corners, wrap round and turn back."""
    height, width = len(rows), len(rows[0])
    path = [(rng.randrange(height), rng.randrange(width))]
    ways = FOUR_WAYS if lawful or rng.random() < 0.5 else EIGHT_WAYS
    for _ in range(rng.randint(1, 5 if lawful else 4)):
        onward = [(path[-1][0] + down, path[-1][1] + right) for down, right in ways]
        if lawful:
            onward = [(r, c) for r, c in onward if 0 <= r < height and 0 <= c < width]
            onward = [cell for cell in onward if cell not in path]
        if onward:
            path.append(rng.choice(onward))
    return "".join(rows[row % height][column % width] for row, column in path)
