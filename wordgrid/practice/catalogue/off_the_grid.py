"""Lessons 11 and 12: the trie and backtracking, with no board."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations, permutations, product, takewhile
from typing import Any

from wordgrid.practice.catalogue.answers import off_the_grid as answers
from wordgrid.practice.catalogue.listing import SLIPS, Listing, as_bags
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.judging.defining import define_exercise
from wordgrid.practice.judging.workloads import WithinBudget

BUDGET = 1_500_000  # lines of Python, on one large case

ADVICE = {
    **SLIPS,
    "not alphabetical": "A node's children come in the order they were inserted. Sort them.",
    "no limit of three": "Each list may hold three words at most.",
    "the prefix itself left out": "The prefix may be a word too. Read its own node's mark first.",
    "stopping at a word": "A node with an end-of-word mark may have children too.",
    "only one word tried": "A word that fits here may leave a rest that cannot be split. "
    "Come back and try the other words that fit.",
    "the empty subset left out": "Taking nothing is a subset too.",
    "each coin used only once": "After a coin, the same coin may be chosen again.",
    "stopping at a coin that is too big": "A smaller coin may come after it. "
    "Go on to the next coin, or sort the coins first.",
    "equal items never taken together": "Refuse an item only if the same loop has tried an equal "
    "one. A deeper call may still take it.",
    "a diagonal not checked": "A queen attacks along both diagonals, down to the left and down "
    "to the right, at any distance.",
}


def _exercise(
    reference: Callable[..., object], cases: Iterable[tuple[Any, ...]], **details: Any
) -> Exercise:
    return define_exercise(reference.__name__, reference, cases, advice=ADVICE, **details)


def _strings(letters: str, *lengths: int) -> list[str]:
    return ["".join(each) for length in lengths for each in product(letters, repeat=length)]


def _suggesting(choose: Callable[[list[str], str], list[str]]) -> Callable[..., object]:
    """`choose` is given the words that begin with a prefix, in the list's order, and the prefix."""
    return lambda words, prefixes: [
        choose([word for word in words if word.startswith(prefix)], prefix) for prefix in prefixes
    ]


def _as_inserted(words: list[str], prefix: str) -> list[str]:
    def place(word: str) -> list[int]:
        ends = range(1, len(word) + 1)
        return [[other[:end] for other in words].index(word[:end]) for end in ends]

    return sorted(words, key=place)[:3]


def _shortest_only(words: list[str], prefix: str) -> list[str]:
    return [w for w in sorted(words) if not any(w[:n] in words for n in range(len(w)))][:3]


def _greedy(pick: Callable[[list[str]], str], text: str, words: list[str]) -> bool:
    while fitting := [word for word in words if text.startswith(word)]:
        text = text.removeprefix(pick(fitting))
    return not text


def _stopping_at_a_big_coin(coins: list[int], total: int) -> list[list[int]]:
    if total == 0:
        return [[]]
    return [
        [coin, *rest]
        for index, coin in enumerate(takewhile(lambda coin: coin <= total, coins))
        for rest in _stopping_at_a_big_coin(coins[index:], total - coin)
    ]


def _queens_ignoring(is_seen: Callable[[int, int], bool], n: int) -> list[tuple[int, ...]]:
    """`is_seen` says which diagonal attacks, so far down and so far across, the code notices."""
    return [
        path
        for path in permutations(range(n))
        if not any(is_seen(r - row, path[r] - path[row]) for row, r in combinations(range(n), 2))
    ]


SHELVES = [
    "oat",
    "pea eat",
    "oaths oat oath oak oar",
    "to tent ten tea tee inn",
    "b ba a ab aa abb",
]
TYPED = [["o"], ["oa", "oat", "x"], ["te", "t", "ten", "tex"], ["a", "ab", "b"], ["pea", "peas"]]
LONG_SHELF = _strings("gfedcba", 4)
MUCH_TYPED = _strings("abcdefghijklm", 3) + list("abcdefg") * 200
SPLITS = [
    ("seashell", ["sea", "seas", "shell"]),
    ("seashell", ["hell", "seas", "sea", "shell", "she"]),
    ("nowhere", ["no", "now", "here"]),
    ("nowhere", ["no", "now", "her"]),
    *product(
        _strings("ab", 1, 2, 3, 5)[::2] + _strings("ab", 4),
        [["a"], ["ab", "a", "b"], ["a", "ab", "ba"], ["aa", "aab", "ba", "bb"], ["aba", "b"]],
    ),
]
LONG_TEXT = {"text": "a" * 50, "words": ["a", "aa", "aaa"]}
SQUARES = [
    "a",
    "at to",
    "to on no",
    "aa ab ba",
    "bat ate ten",
    "cat dog",
    "ten bat ate are tea ear",
    "ball area lead lady wall",
    "abab baba abba",
]
MISFITS = ["a" + end for end in _strings("bcdefghijklm", 3)]
DIFFERENT = [[1], [1, 2], [2, 1], [1, 2, 3], [7, 0, 4], [3, 1, 4, 2], [5, -1, 2, 9]]
COINS = [[2], [1, 2], [2, 3], [5, 2, 3], [3, 7, 2, 6]]

EXERCISES = [
    _exercise(
        answers.suggestions,
        product(map(str.split, SHELVES), TYPED),
        lesson=11,
        wrong={
            "not alphabetical": [_suggesting(_as_inserted), _suggesting(lambda ws, _: ws[:3])],
            "no limit of three": _suggesting(lambda ws, _: sorted(ws)),
            "the prefix itself left out": _suggesting(lambda ws, p: sorted({*ws} - {p})[:3]),
            "stopping at a word": _suggesting(_shortest_only),
        },
        then=WithinBudget(
            BUDGET,
            {"2,401 words and 3,597 prefixes": {"words": LONG_SHELF, "prefixes": MUCH_TYPED}},
            "Build the trie once. Look only below each prefix's node, and stop at the third word.",
        ),
        hints=[
            "Build one trie. For each prefix, `root.follow(prefix)` gives its node, or `None`.",
            "Write `collect(node, found)`. It adds this node's word, if it has one, and then calls "
            "itself on each child, in the order of `sorted(node.children)`.",
            "Let `collect` return at once when `found` has three words.",
        ],
        why="A word comes before the words that extend it, and the children are sorted, so the "
        "DFS meets the words in alphabetical order. It can stop at the third.",
    ),
    _exercise(
        answers.can_split,
        SPLITS,
        lesson=11,
        method="wordBreak",
        wrong={"only one word tried": [partial(_greedy, p) for p in (min, max, lambda ws: ws[0])]},
        hints=[
            "Write `explore(start)`: can the text be split from this position on? "
            "At the end of the text, the answer is yes.",
            "Walk down the trie from the root, reading the text from `start`. "
            "Stop when the next letter has no child.",
            "At each end-of-word mark, ask `explore` about the next position. "
            "One yes is enough. After a no, keep walking.",
        ],
        why="Each end-of-word mark is a place to cut. There is nothing to unmark, "
        "because the only state is a number, and each call has its own.",
    ),
    _exercise(
        answers.count_splits,
        SPLITS,
        lesson=11,
        then=WithinBudget(
            BUDGET,
            {"a text of 50 a's, with the words “a”, “aa” and “aaa”": LONG_TEXT},
            "How often is each position worked out? Keep every answer in a memo, 0 included. "
            "Does any `return` come before the answer is stored?",
        ),
        hints=[
            "Let `explore(start)` return a number. The end of the text is worth 1.",
            "Add up the answers from every place to cut, and do not stop at the first.",
            "Make a dictionary inside `count_splits`. Look in it at the top of `explore`, "
            "and store the total under `start` before you return it.",
        ],
        why="The ways to split the rest depend only on where the rest starts, "
        "so each position is worked out once.",
    ),
    _exercise(
        answers.word_squares,
        [(words.split(),) for words in SQUARES],
        lesson=11,
        kind=Listing,
        method="wordSquares",
        then=WithinBudget(
            BUDGET,
            {"1,728 words, of which no two fit together": {"words": MISFITS}},
            "Does each row read the whole list, or build a trie again? "
            "Build one trie, and ask it for the words with the right prefix.",
        ),
        hints=[
            "Keep a list `rows`. The square is finished when there are as many rows as a word has "
            "letters. Store `rows.copy()`, because the list goes on changing.",
            "With `k` rows placed, the next must begin with letter `k` of each of them, joined.",
            "Follow that prefix in the trie. For each word below its node: append, recurse, pop.",
        ],
        why="The columns say how the next row begins, and the trie offers only those words.",
    ),
    _exercise(
        answers.subsets,
        [(items,) for items in DIFFERENT],
        lesson=12,
        kind=Listing,
        compare=as_bags,
        wrong={"the empty subset left out": lambda items: answers.subsets(items)[1:]},
        hints=[
            "Write `explore(start)`. Every call has a subset in `path`, so every call stores one.",
            "Loop over the indexes from `start`. Choose that item, explore from the index after "
            "it, and un-choose.",
        ],
        why="Items are taken only in the list's order, so one branch leads to each subset.",
    ),
    _exercise(
        answers.permutations,
        [(items,) for items in DIFFERENT],
        lesson=12,
        kind=Listing,
        method="permute",
        hints=[
            "Store a copy of the path only when it is as long as `items`.",
            "Every call loops over all the items, and refuses those that are in the path.",
        ],
        why="It is the walk of lesson 01, on a board where every tile is next to every other.",
    ),
    _exercise(
        answers.combination_sum,
        product(COINS, range(1, 9)),
        lesson=12,
        kind=Listing,
        compare=as_bags,
        method="combinationSum",
        wrong={
            "each coin used only once": lambda coins, total: [
                some for some in answers.subsets(coins) if sum(some) == total
            ],
            "stopping at a coin that is too big": _stopping_at_a_big_coin,
        },
        hints=[
            "Start from the staircase. What did `subsets` do, to reach each answer only once?",
            "Write `explore(start, left)`, and loop over the indexes from `start`.",
            "Pass on the index of the coin that you chose, so that it can be chosen again.",
        ],
        why="The search never goes back to an earlier coin, so it makes each answer in one order.",
    ),
    _exercise(
        answers.distinct_subsets,
        [(list(items),) for n in (1, 2, 3, 4) for items in product([2, 1], repeat=n)]
        + [([3, 1, 2, 1, 3],)],
        lesson=12,
        kind=Listing,
        compare=as_bags,
        method="subsetsWithDup",
        wrong={"equal items never taken together": lambda items: answers.subsets([*{*items}])},
        hints=[
            "Sort the items first, so that equal ones are side by side.",
            "In the loop, skip an item that equals the one before it, unless it is the first that "
            "this loop tries.",
        ],
        why="Equal choices in one loop start equal branches, so only the first is kept.",
        stretch=True,
    ),
    _exercise(
        answers.queens,
        [(n,) for n in range(1, 7)],
        lesson=12,
        kind=Listing,
        wrong={
            "a diagonal not checked": [
                partial(_queens_ignoring, lambda down, across: False),
                partial(_queens_ignoring, lambda down, across: down == across),
                partial(_queens_ignoring, lambda down, across: down == -across),
                partial(_queens_ignoring, lambda down, across: down == abs(across) == 1),
            ]
        },
        then=WithinBudget(
            BUDGET,
            {"8 queens": {"n": 8}},
            "Test each queen as you place her, and not only at the end.",
        ),
        hints=[
            "`path[r]` is the column of the queen in row `r`, so the next row is `len(path)`.",
            "Try each column. Refuse it if an earlier queen has that column, or is as many "
            "columns away as she is rows away.",
            "Otherwise append the column, recurse and pop. With `n` queens placed, store a copy.",
        ],
        why="One queen goes in each row, so rows need no test. An attacked queen is refused at "
        "once, and every board that would have had her is never made.",
    ),
]
