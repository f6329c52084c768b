"""Models of the mistakes that have names: searches that go wrong in just that way."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, combinations, permutations, product
from typing import Any, get_args

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS
from wordgrid.practice.grid import walks

FaultySearch = Callable[
    [Any, Sequence[str]], Counter[str]
]  # from rows and words, the paths to each
Variants = dict[str, list[walks.Walk]]  # each mistake, and the walks that make it

CLOCKWISE = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
NEAR_EDGES: list[list[walks.Edge]] = [["top"], ["left"], ["top", "left"]]
FAR_EDGES: list[list[walks.Edge]] = [["bottom"], ["right"], ["bottom", "right"]]
NONE_OF_IT, ALL_BUT_THE_START, THE_LAST_STEP = slice(0), slice(1, None), slice(-2, None)
EITHER = (False, True)


def variants(kind: Callable[..., walks.Walk], **choices: Iterable[object]) -> list[walks.Walk]:
    """A walk of this kind for every way of choosing its options."""
    chosen = product(*choices.values())
    return [kind(**dict(zip(choices, values, strict=True))) for values in chosen]


IN_ANY_ORDER: Variants = {
    "reuse": variants(walks.BarsPartOfThePath, part=[NONE_OF_IT, ALL_BUT_THE_START]),
    "barring only the previous tile": [walks.BarsPartOfThePath(THE_LAST_STEP)],
    "one row shared by all": [walks.SharesOneRow()],
    "negative-index wrap": [
        *variants(walks.Wraps, edges=NEAR_EDGES, aliases=EITHER),
        *variants(walks.Wraps, edges=NEAR_EDGES, once=[True]),
    ],
    "wrong bounds": variants(
        walks.MissesAnEdge, edges=NEAR_EDGES + FAR_EDGES, when=["starting", "stepping", "always"]
    ),
    "returning at the first start": variants(walks.TriesOneStart, fitting=EITHER),
    "node off by one": [
        *variants(walks.ReadsWordLate, for_free=EITHER, for_fitting=EITHER),
        *variants(walks.MisreadsFirstTile, twice=EITHER),
    ],
}
ORDER_MATTERS: Variants = {
    "no unmark": [
        *variants(
            walks.KeepsMarks, of=["every tile"], marks_refused=EITHER, clears_each_start=EITHER
        ),
        *variants(walks.KeepsMarks, of=["no step"], marks_refused=[True], clears_each_start=EITHER),
        walks.KeepsMarks(of="the first tile"),
    ],
    "returning at the first neighbour": variants(
        walks.TriesOneNeighbour, for_free=EITHER, for_fitting=EITHER
    ),
    "memoising on cell and index": variants(walks.Memoises, blocked_too=EITHER),
}
AMONG_WORDS: Variants = {
    "no unmark": [
        *variants(
            walks.KeepsMarks,
            of=["every tile", "dead ends"],
            clears_each_start=EITHER,
            trims=get_args(walks.Trimming),
        ),
        *variants(walks.KeepsMarksOfFoundWords, marks_last_tile=EITHER, of_failures_too=EITHER),
    ],
    "returning at the first neighbour": variants(
        walks.TriesOneNeighbour, for_free=EITHER, for_fitting=[True], trims=["on leaving"]
    ),
    "returning at the first word": [
        walks.StopsAfterAStart(),
        *variants(walks.StopsAtAWord, ends=["this path"], clears_word=EITHER, keeps_mark=EITHER),
        *variants(walks.StopsAtAWord, ends=["this start"], clears_word=EITHER),
        *variants(walks.StopsAtAWord, ends=["everything"], backwards=EITHER),
        walks.StopsAtAWord(clears_word=True, backwards=True),
    ],
    "over-deleting": [
        *variants(walks.DeletesOnLeaving, what=get_args(walks.Deleted)),
        *variants(walks.DeletesOnFinding, counts_words=[False], backwards=EITHER),
        walks.DeletesOnFinding(counts_words=True),
    ],
}


def marked_if_new(words: Sequence[str]) -> list[str]:
    return [w for i, w in enumerate(words) if not any(_extends(o, w) for o in words[:i])]


def unmarked_by_later(words: Sequence[str]) -> list[str]:
    return [w for i, w in enumerate(words) if not any(_extends(o, w) for o in words[i:])]


def leaves_only(words: Sequence[str]) -> list[str]:
    return [word for word in words if not any(_extends(other, word) for other in words)]


def last_of_each_initial(words: Sequence[str]) -> list[str]:
    return list({word[0]: word for word in words}.values())


# Faults in inserting, each as the words that are left with an end-of-word mark.
INSERTIONS = [
    ("an unflagged prefix word", marked_if_new),
    ("an unflagged prefix word", unmarked_by_later),
    ("an unflagged prefix word", leaves_only),
    ("an overwritten child", last_of_each_initial),
]


def faulty_searches(diagonals: bool, many_words: bool) -> Iterator[tuple[str, FaultySearch]]:
    ways = EIGHT_WAYS if diagonals else FOUR_WAYS
    right = walks.Walk(ways=ways)
    orders = [ways, ways[::-1], CLOCKWISE] if diagonals else list(permutations(ways))
    for group in [IN_ANY_ORDER, ORDER_MATTERS, AMONG_WORDS if many_words else {}]:
        for mistake, alike in group.items():
            if mistake == "node off by one" and not many_words:
                mistake = "off by one"
            for walk, order in product(alike, [ways] if group is IN_ANY_ORDER else orders):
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


def _rarer_end_first(model: FaultySearch, rows: Any, words: Sequence[str]) -> Counter[str]:
    """Searching backwards is no fault, but it changes what some faults do."""
    [word], tiles = words, [tile for row in rows for tile in row]
    backwards = tiles.count(word[0]) > tiles.count(word[-1])
    return Counter(words if model(rows, [word[::-1] if backwards else word]) else [])


def _word_by_word(model: FaultySearch, rows: Any, words: Sequence[str]) -> Counter[str]:
    return sum((model(rows, [word]) for word in words), Counter())


def _badly_inserted(
    model: FaultySearch,
    insertion: Callable[[Sequence[str]], list[str]],
    rows: Any,
    words: Sequence[str],
) -> Counter[str]:
    return model(rows, insertion(words))


def _inserted_end_to_end(model: FaultySearch, rows: Any, words: Sequence[str]) -> Counter[str]:
    ends = dict(zip(accumulate(words), words, strict=True))
    return Counter({ends[way]: paths for way, paths in model(rows, list(ends)).items()})


def _first_listed(model: FaultySearch, rows: Any, words: Sequence[str]) -> Counter[str]:
    found = model(rows, words)
    return Counter([word for word in words if word in found][:1])


def _last_letter_unread(
    model: FaultySearch, least: int, rows: Any, words: Sequence[str]
) -> Counter[str]:
    read = words[0][: max(least, len(words[0]) - 1)]
    return Counter(words if not read or model(rows, [read]) else [])
