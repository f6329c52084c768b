"""Models of the mistakes that have names: searches that go wrong in just that way."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, combinations, permutations, product
from typing import Any, get_args

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS
from wordgrid.practice.grid import walks

Search = Callable[[Any, Sequence[str]], Counter[str]]  # from rows and words, the paths to each
Variants = list[tuple[str, Sequence[walks.Walk]]]  # each mistake, and the walks that make it

CLOCKWISE = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
NEAR_EDGES: list[list[walks.Edge]] = [["top"], ["left"], ["top", "left"]]
FAR_EDGES: list[list[walks.Edge]] = [["bottom"], ["right"], ["bottom", "right"]]
EITHER = (False, True)
NONE_OF_IT, ALL_BUT_THE_START, THE_LAST_STEP = slice(0), slice(1, None), slice(-2, None)

IN_ANY_ORDER: Variants = [
    ("reuse", [walks.BarsPartOfThePath(NONE_OF_IT), walks.BarsPartOfThePath(ALL_BUT_THE_START)]),
    ("barring only the previous tile", [walks.BarsPartOfThePath(THE_LAST_STEP)]),
    ("one row shared by all", [walks.SharesOneRow()]),
    ("negative-index wrap", [
        walks.Wraps(edges, aliases, once) for edges in NEAR_EDGES
        for aliases, once in [(False, False), (True, False), (False, True)]]),
    ("wrong bounds", [
        walks.MissesAnEdge(edges, when) for edges in NEAR_EDGES + FAR_EDGES
        for when in ("starting", "stepping", "always")]),
    ("returning at the first start", [walks.TriesOneStart(fitting) for fitting in EITHER]),
    ("node off by one", [walks.ReadsFlagLate(*looks) for looks in product(EITHER, EITHER)]),
    ("node off by one", [walks.MisreadsFirstTile(twice) for twice in EITHER]),
]  # fmt: skip
ORDER_MATTERS: Variants = [
    ("no unmark", [walks.KeepsMarks("every tile", *how) for how in product(EITHER, EITHER)]),
    ("no unmark", [walks.KeepsMarks("no step", True, clears) for clears in EITHER]),
    ("no unmark", [walks.KeepsMarks("the first tile")]),
    ("returning at the first neighbour", [
        walks.TriesOneNeighbour(*looks) for looks in product(EITHER, EITHER)]),
    ("memoising on cell and index", [walks.Memoises(blocked_too) for blocked_too in EITHER]),
]  # fmt: skip
AMONG_WORDS: Variants = [
    ("no unmark", [
        walks.KeepsMarks(of, False, clears, trims=trims) for of in ("every tile", "dead ends")
        for clears in EITHER for trims in get_args(walks.Trimming)]),
    ("no unmark", [walks.KeepsMarksOfFoundWords(*how) for how in product(EITHER, EITHER)]),
    ("returning at the first neighbour", [
        walks.TriesOneNeighbour(free, True, trims="on leaving") for free in EITHER]),
    ("returning at the first word", [
        walks.StopsAfterAStart(),
        *(walks.StopsAtAWord("this path", *how) for how in product(EITHER, EITHER)),
        *(walks.StopsAtAWord("this start", takes_flag) for takes_flag in EITHER),
        *(walks.StopsAtAWord("everything", backwards=backwards) for backwards in EITHER),
        walks.StopsAtAWord(takes_flag=True, backwards=True)]),
    ("over-deleting", [
        *(walks.DeletesOnLeaving(what) for what in (
            "any node", "a word's node", "a word's branch", "a node with one child")),
        *(walks.DeletesOnFinding(False, backwards=backwards) for backwards in EITHER),
        walks.DeletesOnFinding(counts_words=True)]),
]  # fmt: skip


def flagged_if_new(words: Sequence[str]) -> list[str]:
    return [w for i, w in enumerate(words) if not any(_extends(o, w) for o in words[:i])]


def unflagged_by_later(words: Sequence[str]) -> list[str]:
    return [w for i, w in enumerate(words) if not any(_extends(o, w) for o in words[i:])]


def leaves_only(words: Sequence[str]) -> list[str]:
    return [word for word in words if not any(_extends(other, word) for other in words)]


def last_of_each_initial(words: Sequence[str]) -> list[str]:
    return list({word[0]: word for word in words}.values())


# Faults in inserting, each as the words that are left with an end-of-word mark.
INSERTIONS = [
    ("an unflagged prefix word", flagged_if_new),
    ("an unflagged prefix word", unflagged_by_later),
    ("an unflagged prefix word", leaves_only),
    ("an overwritten child", last_of_each_initial),
]


def faulty_searches(diagonals: bool, many_words: bool) -> Iterator[tuple[str, Search]]:
    ways = EIGHT_WAYS if diagonals else FOUR_WAYS
    right = walks.Walk(ways=ways)
    orders = [ways, ways[::-1], CLOCKWISE] if diagonals else list(permutations(ways))
    for group in [IN_ANY_ORDER, ORDER_MATTERS, AMONG_WORDS if many_words else []]:
        for mistake, variants in group:
            if mistake == "node off by one" and not many_words:
                mistake = "off by one"
            for walk, order in product(variants, [ways] if group is IN_ANY_ORDER else orders):
                model = replace(walk, ways=order)
                yield mistake, model
                if many_words and (group is ORDER_MATTERS or type(walk) is walks.TriesOneStart):
                    yield mistake, partial(_word_by_word, model)
                elif group is ORDER_MATTERS:
                    yield mistake, partial(_rarer_end_first, model)

    for size in [4, 6, 7] if diagonals else [2, 3]:
        for some in combinations(ways, size):
            yield "a missing direction", walks.Walk(ways=some)
    for way in ways:
        yield "returning at the first neighbour", walks.Walk(ways=[way])
    yield "reuse", walks.BarsPartOfThePath(NONE_OF_IT, ways=[*ways, (0, 0)])
    if diagonals:
        for reading in ["q", "?"]:
            yield "the qu tile", walks.MisreadsQu(reading, ways=ways)
    else:
        yield "diagonals", walks.Walk(ways=EIGHT_WAYS)
        for moves in [EIGHT_WAYS, [*EIGHT_WAYS, (0, 0)]]:
            yield "diagonals and reuse", walks.BarsPartOfThePath(NONE_OF_IT, ways=moves)
    if many_words:
        for mistake, insertion in INSERTIONS:
            yield mistake, partial(_badly_inserted, right, insertion)
        yield "node off by one", partial(_badly_inserted, right, _longer_than_a_letter)
        yield "not back to the root", partial(_inserted_end_to_end, right)
        yield "returning at the first word", partial(_first_listed, right)
    else:
        for least in (0, 1):
            yield "off by one", partial(_last_letter_unread, right, least)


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


def _badly_inserted(
    model: Search, insertion: Callable[[Sequence[str]], list[str]], rows: Any, words: Sequence[str]
) -> Counter[str]:
    return model(rows, insertion(words))


def _inserted_end_to_end(model: Search, rows: Any, words: Sequence[str]) -> Counter[str]:
    flags = dict(zip(accumulate(words), words, strict=True))
    return Counter({flags[way]: paths for way, paths in model(rows, list(flags)).items()})


def _first_listed(model: Search, rows: Any, words: Sequence[str]) -> Counter[str]:
    found = model(rows, words)
    return Counter([word for word in words if word in found][:1])


def _last_letter_unread(model: Search, least: int, rows: Any, words: Sequence[str]) -> Counter[str]:
    read = words[0][: max(least, len(words[0]) - 1)]
    return Counter(words if not read or model(rows, [read]) else [])
