"""Models of the mistakes that have names: searches that go wrong in just that way."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, combinations, permutations, product
from typing import Any

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Cell
from wordgrid.practice.judging import walks

Search = Callable[[Any, Sequence[str]], Counter[str]]  # from rows and words, the paths to each

CLOCKWISE = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
EDGES = ["top", "left", "top left", "bottom", "right", "bottom right"]

# For each mistake: the walk that makes it, and that walk's variants.
Variants = list[tuple[str, type[walks.Walk], list[str]]]
IN_ANY_ORDER: Variants = [
    ("reuse", walks.Bars, ["none", "later"]),
    ("barring only the previous tile", walks.Bars, ["previous"]),
    ("one row shared by all", walks.Bars, ["column"]),
    ("negative-index wrap", walks.Wraps,
     [a + b for a, b in product(["rows columns", "rows", "columns"], ["", " aliases", " once"])]),
    ("wrong bounds", walks.MissesAnEdge,
     [a + b for a, b in product(EDGES, [" starts steps", " starts", " steps"])]),
    ("returning at the first start", walks.TriesOneStart, ["", "fitting"]),
    ("node off by one", walks.ReadsFlagLate, ["", "free", "fitting", "free fitting"]),
    ("node off by one", walks.MisreadsFirstTile, ["twice", "never"]),
]  # fmt: skip
ORDER_MATTERS: Variants = [
    ("no unmark", walks.KeepsMarks,
     ["every", "every, each start", "first tile", "refused", "refused, each start",
      "every, refused", "every, refused, each start"]),
    ("returning at the first neighbour", walks.TriesOneNeighbour,
     ["", "free", "fitting", "free fitting"]),
    ("memoising on cell and index", walks.Memoises, ["", "blocked too"]),
]  # fmt: skip
AMONG_WORDS: Variants = [
    ("no unmark", walks.KeepsMarks, ["dead ends", "dead ends, each start"]),
    ("no unmark", walks.KeepsMarks,
     [a + b + c for a, b, c in product(
         ["every", "dead ends"], ["", ", each start"], [", trims", ", trims at once"])]),
    ("returning at the first neighbour", walks.TriesOneNeighbour,
     ["fitting, trims", "free fitting, trims"]),
    ("returning at the first word", walks.StopsAfterAStart, [""]),
    ("no unmark", walks.KeepsMarksOfFoundWords,
     ["", "last tile", "failures", "last tile, failures"]),
    ("returning at the first word", walks.StopsAtAWord,
     ["", "takes flag", "ends all", "ends this start", "takes flag, ends this start",
      "keeps mark", "takes flag, keeps mark", "takes flag, backwards", "ends all, backwards"]),
    ("over-deleting", walks.DeletesTooMuch, ["flagged", "every room", "whole branch"]),
    ("over-deleting", walks.TrimsTooSoon,
     ["one door left", "own rooms", "own rooms, backwards", "counts every find"]),
]  # fmt: skip


def flagged_if_new(words: Sequence[str]) -> list[str]:
    return [w for i, w in enumerate(words) if not any(_extends(o, w) for o in words[:i])]


def unflagged_by_later(words: Sequence[str]) -> list[str]:
    return [w for i, w in enumerate(words) if not any(_extends(o, w) for o in words[i:])]


def leaves_only(words: Sequence[str]) -> list[str]:
    return [word for word in words if not any(_extends(other, word) for other in words)]


def last_of_each_initial(words: Sequence[str]) -> list[str]:
    return list({word[0]: word for word in words}.values())


# Faults in planting, each as the words that are left with a flag.
PLANTINGS = [
    ("an unflagged prefix word", flagged_if_new),
    ("an unflagged prefix word", unflagged_by_later),
    ("an unflagged prefix word", leaves_only),
    ("an overwritten child", last_of_each_initial),
]


def faulty_searches(diagonals: bool, many_words: bool) -> Iterator[tuple[str, Search]]:
    ways = EIGHT_WAYS if diagonals else FOUR_WAYS
    right = partial(search, walks.Walk, ways, "")
    orders = [ways, ways[::-1], CLOCKWISE] if diagonals else list(permutations(ways))
    for row in IN_ANY_ORDER + ORDER_MATTERS + AMONG_WORDS * many_words:
        mistake, walk, variants = row
        if mistake == "node off by one" and not many_words:
            mistake = "off by one"
        for how, order in product(variants, [ways] if row in IN_ANY_ORDER else orders):
            model = partial(search, walk, order, how)
            yield mistake, model
            if many_words and (row in ORDER_MATTERS or walk is walks.TriesOneStart):
                yield mistake, partial(_word_by_word, model)
            elif row in ORDER_MATTERS:
                yield mistake, partial(_rarer_end_first, model)

    for size in [4, 6, 7] if diagonals else [2, 3]:
        for some in combinations(ways, size):
            yield "a missing direction", partial(search, walks.Walk, some, "")
    for way in ways:
        yield "returning at the first neighbour", partial(search, walks.Walk, [way], "")
    yield "reuse", partial(search, walks.Bars, [*ways, (0, 0)], "none")
    if diagonals:
        for reading in ["q", "?"]:
            yield "the qu tile", partial(search, walks.MisreadsQu, ways, reading)
    else:
        yield "diagonals", partial(search, walks.Walk, EIGHT_WAYS, "")
        for moves in [EIGHT_WAYS, [*EIGHT_WAYS, (0, 0)]]:
            yield "diagonals and reuse", partial(search, walks.Bars, moves, "none")
    if many_words:
        for mistake, planting in PLANTINGS:
            yield mistake, partial(_badly_planted, right, planting)
        yield "node off by one", partial(_badly_planted, right, _longer_than_a_letter)
        yield "not back to the root", partial(_planted_end_to_end, right)
        yield "returning at the first word", partial(_first_listed, right)
    else:
        for least in (0, 1):
            yield "off by one", partial(_last_letter_unread, right, least)


def search(
    walk: type[walks.Walk], ways: Sequence[Cell], how: str, rows: Any, words: Sequence[str]
) -> Counter[str]:
    return walk(rows, words, ways, how).solve()


def _extends(longer: str, word: str) -> bool:
    return longer != word and longer.startswith(word)


def _longer_than_a_letter(words: Sequence[str]) -> list[str]:
    return [word for word in words if len(word) > 1]


def _rarer_end_first(model: Search, rows: Any, words: Sequence[str]) -> Counter[str]:
    """Searching backwards is no fault, but it changes what some faults do."""
    [word], tiles = words, [tile for row in rows for tile in row]
    backwards = tiles.count(word[0]) > tiles.count(word[-1])
    return Counter(words if model(rows, [word[::-1] if backwards else word]) else [])


def _word_by_word(model: Search, rows: Any, words: Sequence[str]) -> Counter[str]:
    return sum((model(rows, [word]) for word in words), Counter())


def _badly_planted(
    model: Search, planting: Callable[[Sequence[str]], list[str]], rows: Any, words: Sequence[str]
) -> Counter[str]:
    return model(rows, planting(words))


def _planted_end_to_end(model: Search, rows: Any, words: Sequence[str]) -> Counter[str]:
    flags = dict(zip(accumulate(words), words, strict=True))
    return Counter({flags[way]: paths for way, paths in model(rows, list(flags)).items()})


def _first_listed(model: Search, rows: Any, words: Sequence[str]) -> Counter[str]:
    found = model(rows, words)
    return Counter([word for word in words if word in found][:1])


def _last_letter_unread(model: Search, least: int, rows: Any, words: Sequence[str]) -> Counter[str]:
    read = words[0][: max(least, len(words[0]) - 1)]
    return Counter(words if not read or model(rows, [read]) else [])
