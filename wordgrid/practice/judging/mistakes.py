"""The mistakes that have names: a nudge for each, and the models that behave like them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, permutations, product
from typing import Any

from wordgrid.board import EIGHT_WAYS, FOUR_WAYS, Cell
from wordgrid.practice.judging import walks

Search = Callable[[Any, Sequence[str]], Counter[str]]  # from rows and words, the paths to each

NUDGES = {
    "no unmark": "A tile stays marked after the search has left it, and blocks a later path. "
    "Follow every way out of your function: is the mark undone on each?",
    "collected twice": "Two paths can spell the same word. What happens the second time?",
    "node off by one": "The trie node and the tile are one step apart. When you read the flag, "
    "which letters have led to that node, and is this tile one of them?",
    "off by one": "The end of the word is noticed one step too early or too late. "
    "When the last letter has just matched, what else must happen before you say yes?",
    "diagonals": "Your code allows a diagonal step. Which moves do the rules allow?",
    "reuse": "Your code lets a path use a tile twice. How would it know where it has been?",
    "diagonals and reuse": "Your code allows diagonal steps, and lets a path use a tile twice. "
    "The rules allow neither.",
    "barring only the previous tile": "Your code never steps straight back, but a path can come "
    "round in a loop. Which tiles are in use?",
    "negative-index wrap": "Your code steps off one edge and comes back at the other. "
    "What does Python do with an index of -1?",
    "wrong bounds": "Something goes wrong at the edge of the board. "
    "What are the smallest and the largest row and column, and does your test agree?",
    "rows and columns confused": "Every square board comes out right, but others do not. "
    "Which length counts the rows, and which the columns?",
    "a missing direction": "There is a direction in which your code never steps. "
    "List the moves that it makes, and tick them off.",
    "returning at the first word": "Your search stops when it finds a word. "
    "Could there be more to find from there?",
    "returning at the first neighbour": "Your search tries one neighbour and takes its answer as "
    "final. If that one leads nowhere, who tries the others?",
    "only the last neighbour counts": "Your search tries every neighbour, but keeps only one of "
    "the answers. What becomes of a success when the loop goes round again?",
    "returning at the first start": "Your search tries one start tile and takes its answer as "
    "final. If that one leads nowhere, who tries the others?",
    "over-deleting": "Part of the trie is removed while a word still needs it. "
    "What must be true of a room before it can go?",
    "an unflagged prefix word": "A word is lost when it is also the beginning of a longer one. "
    "Does its last room get a flag, and keep it, whichever word is planted first?",
    "an overwritten child": "Planting a word wipes out earlier words that begin the same way. "
    "What should happen when the door is already there?",
    "state shared between nodes": "All your nodes share one set of doors. "
    "A default value or a class attribute is made once: where is each node's own made?",
    "state shared between calls": "Something is left over from an earlier call. "
    "Look for a global, a default value or a class attribute that your code changes.",
    "one row shared by all": "Marking a tile marks its whole column. "
    "How many different lists does `[row] * height` hold?",
    "memoising on cell and index": "Your code remembers that a tile failed at this point of a "
    "word, and never tries it again. Did the failure depend on anything else?",
    "no return value": "A function that reaches its end without a `return` gives `None`. "
    "Does every way through yours hand back the answer?",
    "a prefix taken for a word": "Reaching a room is not the same as finding a word. "
    "What tells the two apart?",
    "a word required of a prefix": "Your `startsWith` says yes only to whole words. "
    "Does a prefix need a flag?",
    "trying only the first door": "At a dot, your search takes one door and gives that answer. "
    "If it leads nowhere, who tries the others?",
    "a dot taken literally": "Your search looks for a door labelled with a dot. "
    "Which doors may a dot take?",
    "short words allowed": "Your code accepts words that are too short for the game.",
    "the qu tile": "One tile holds two letters. How many doors does a step onto it take?",
    "counting the empty prefix": "Your count is always one too many. Which prefix has no letters?",
    "shared prefixes counted again": "A prefix that two words share should count once.",
    "whole words left out": "A word is a prefix of itself. Where does your slice stop?",
    "repeated letters ignored": "Your code asks whether each letter is there, but not how often.",
    "no trimming": "Once every word below a room is found, your walk still goes in. "
    "Taking the flag is not enough: what else can go, and does its parent follow?",
    "no sharing": "Your search pays again for each word, though the words begin alike. "
    "How could one walk serve them all?",
}

CLOCKWISE = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
EDGES = ["top", "left", "top left", "bottom", "right", "bottom right"]

# For each mistake: the walk that makes it, and that walk's variants.
Variants = list[tuple[str, type[walks.Walk], list[str]]]
IN_ANY_ORDER: Variants = [
    ("reuse", walks.Bars, ["none", "later"]),
    ("barring only the previous tile", walks.Bars, ["previous"]),
    ("one row shared by all", walks.Bars, ["column"]),
    ("negative-index wrap", walks.Wraps,
     [a + b for a, b in product(["rows columns", "rows", "columns"], ["", " aliases"])]),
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
    ("no unmark", walks.KeepsMarksOfFoundWords,
     ["", "last tile", "failures", "last tile, failures"]),
    ("returning at the first word", walks.StopsAtAWord,
     ["", "takes flag", "ends all", "ends this start", "takes flag, ends this start"]),
    ("over-deleting", walks.DeletesTooMuch, ["flagged", "every room", "whole branch"]),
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
    for mistake, walk, variants in IN_ANY_ORDER + ORDER_MATTERS + AMONG_WORDS * many_words:
        if mistake == "node off by one" and not many_words:
            mistake = "off by one"
        for how, order in product(variants, [ways] if _in_any_order(walk) else orders):
            model = partial(search, walk, order, how)
            yield mistake, model
            if many_words and walk in SEARCHES_FOR_ONE_WORD and "dead ends" not in how:
                yield mistake, partial(_word_by_word, model)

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
        yield "node off by one", partial(_badly_planted, right, lambda ws: [w for w in ws if w[1:]])
        yield "returning at the first word", partial(_first_listed, right)
    else:
        yield "off by one", lambda rows, words: _last_letter_unread(ways, rows, words[0])


SEARCHES_FOR_ONE_WORD = {walk for _, walk, _ in ORDER_MATTERS} | {walks.TriesOneStart}


def search(
    walk: type[walks.Walk], ways: Sequence[Cell], how: str, rows: Any, words: Sequence[str]
) -> Counter[str]:
    return walk(rows, words, ways, how).solve()


def _in_any_order(walk: type[walks.Walk]) -> bool:
    return any(walk is other for _, other, _ in IN_ANY_ORDER)


def _extends(longer: str, word: str) -> bool:
    return longer != word and longer.startswith(word)


def _word_by_word(model: Search, rows: Any, words: Sequence[str]) -> Counter[str]:
    return sum((model(rows, [word]) for word in words), Counter())


def _badly_planted(
    model: Search, planting: Callable[[Sequence[str]], list[str]], rows: Any, words: Sequence[str]
) -> Counter[str]:
    return model(rows, planting(words))


def _first_listed(model: Search, rows: Any, words: Sequence[str]) -> Counter[str]:
    found = model(rows, words)
    return Counter([word for word in words if word in found][:1])


def _last_letter_unread(ways: Sequence[Cell], rows: Any, word: str) -> Counter[str]:
    found = len(word) == 1 or search(walks.Walk, ways, "", rows, [word[:-1]])
    return Counter([word] if found else [])
