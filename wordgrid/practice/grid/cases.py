"""The cases that attempts are tried on. They keep LeetCode's rules, and never change."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random
from string import ascii_lowercase
from typing import Any

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Cell, Grid
from wordgrid.practice.judging.shrinking import Case, without_one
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
    ("ABCE SFCS ADEE", "ABCCED SEE ABCB see"),
]
# Trimming ends this at the first find. Without it there are some 20,000 paths to walk.
SPENT_AT_ONCE: Case = {"board": (("a",) * 6,) * 6, "words": ("a" * 8, "bc")}
SHAPES = [(1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1), (2, 2), (2, 2), (2, 2), (2, 3), (3, 2),
          (2, 3), (3, 2), (3, 3), (3, 3), (3, 3), (2, 4), (4, 2), (3, 4), (4, 3)]  # fmt: skip


@cache
def word_lists() -> list[Case]:
    puzzles = [
        *_pinned(),
        (TREASURE_GRID.rows, TREASURES),
        *_random_puzzles(SHAPES * 10, ["ab", "ab", "abc", "aest", ascii_lowercase]),
    ]
    return smallest_first({"board": rows, "words": words} for rows, words in puzzles)


@cache
def single_words() -> list[Case]:
    pinned = [(rows, word) for rows, words in _pinned() for word in words]
    others = [(case["board"], word) for case in word_lists() for word in case["words"][:2]]
    return smallest_first({"board": rows, "word": word} for rows, word in pinned + others)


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
    return smallest_first({"words": words} for words in lists)


@cache
def positions() -> list[Case]:
    boards = map(_grid, ["a", "ab", "a b", "ab cd", "abc def", "ab cd ef", "abc def ghi"])
    return [
        {"board": rows, "row": row, "column": column}
        for rows in [*boards, TREASURE_GRID.rows]
        for row, column in product(range(len(rows)), range(len(rows[0])))
    ]


def paths() -> list[list[Cell]]:
    rng = Random(4)
    square = ((0, 0), (0, 1), (1, 1), (1, 0))
    found = [square[:1], square, (*square, (0, 0)), ((0, 2), *square[1:], (0, 0), (0, 1))]
    for _ in range(300):
        path = [(rng.randrange(4, 7), rng.randrange(4, 7))]
        for _ in range(rng.randint(1, 4)):
            odd_ways = [*EIGHT_WAYS, (0, 0), (0, 2), (-2, 0), (2, -1), (-1, 2)]
            down, right = rng.choice(FOUR_WAYS if rng.random() < 0.8 else odd_ways)
            path.append((path[-1][0] + down, path[-1][1] + right))
        top, left = map(min, zip(*path, strict=True))
        found.append(tuple((row - top, column - left) for row, column in path))
    return sorted(map(list, dict.fromkeys(found)), key=len)


def smallest_first(cases: Iterable[Case]) -> list[Case]:
    return sorted({repr(case): case for case in cases}.values(), key=size)


def size(case: Case) -> tuple[int, int]:
    """Tiles matter most, then the length of everything else."""
    tiles = sum(map(len, case.get("board", ())))
    return tiles, len(repr([value for name, value in case.items() if name != "board"]))


def smaller(case: Case) -> Iterator[Case]:
    """`case` with one row, column, word or letter less. It still keeps LeetCode's rules."""
    shrinkers: dict[str, Any] = {"board": _smaller_boards, "words": _smaller_word_lists}
    for name, value in case.items():
        if name != "prefix":
            yield from ({**case, name: less} for less in shrinkers.get(name, without_one)(value))


def _smaller_boards(rows: Grid) -> Iterator[object]:
    yield from without_one(rows)
    for columns in without_one(tuple(zip(*rows, strict=True))):
        yield tuple(zip(*columns, strict=True))


def _smaller_word_lists(words: tuple[str, ...]) -> Iterator[object]:
    yield from without_one(words)
    for index, word in enumerate(words):
        for shorter in without_one(word):
            if shorter not in words:
                yield (*words[:index], shorter, *words[index + 1 :])
    for shorter_words in ([word[1:] for word in words], [word[:-1] for word in words]):
        if all(shorter_words) and len(set(shorter_words)) == len(words) > 1:
            yield tuple(shorter_words)


def _grid(text: str) -> Grid:
    return tuple(map(tuple, text.split()))


def _turned(rows: Grid) -> Iterator[Grid]:
    """The board each way up, and mirrored."""
    for _ in range(4):
        rows = tuple(zip(*rows[::-1], strict=True))
        yield from (rows, rows[::-1])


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
