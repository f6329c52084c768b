"""The trie, with no board."""

from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random
from string import ascii_lowercase
from typing import Any

import wordgrid as wg
from wordgrid.practice.exercise import Exercise, LeetCode
from wordgrid.practice.exercises.listing import Listing
from wordgrid.practice.findings import Fault
from wordgrid.practice.grid.advice import FOR_ERRORS_WITH_TRIES
from wordgrid.practice.judging.comparing import as_on_leetcode, exactly
from wordgrid.practice.judging.generating import alphabet, text_of, words_of
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Function, Problem, Workload
from wordgrid.practice.judging.shrinking import Case
from wordgrid.show.picture import quoted
from wordgrid.trie import Node
from wordgrid.watching.shown import shown

BUDGET = 1_500_000  # lines of Python, on one large case


def _strings(letters: str, length: int) -> list[str]:
    return list(map("".join, product(letters, repeat=length)))


def suggestions(words: list[str], prefixes: list[str]) -> list[list[str]]:
    root = wg.Trie(words).root

    def collect(node: Node, found: list[str]) -> None:
        if len(found) == 3:  # the list is full
            return
        if node.word is not None:
            found.append(node.word)
        for letter in sorted(node.children):
            collect(node.children[letter], found)

    answers = []
    for prefix in prefixes:
        found: list[str] = []
        node = root.follow(prefix)
        if node is not None:
            collect(node, found)
        answers.append(found)
    return answers


class Suggesting(Problem):
    """The answer has a list for each prefix, so a fault is told by its prefix."""

    def fault(self, case: Case, actual: Any) -> Fault | None:
        expected, typed = self.expected(case), list(case.values())[1]
        prefixes = _prefixes_of(typed) if isinstance(typed, str) else typed
        if actual == expected or not isinstance(actual, list):
            return exactly(expected, actual)
        if len(actual) != len(expected):
            wanted = f"one list for each prefix, which is {len(expected)}, and not {len(actual)}"
            return Fault("length", remark=f"The answer should have {wanted}.")
        prefix, right, wrong = next(
            each for each in zip(prefixes, expected, actual, strict=True) if each[1] != each[2]
        )
        lists = f"`{shown(right)}`, and not `{shown(wrong)}`"
        return Fault("differs", remark=f"For {quoted(prefix)}, the list should be {lists}.")


def _prefixes_of(word: str) -> list[str]:
    return [word[:end] for end in range(1, len(word) + 1)]


def _a_catalogue(rng: Random, size: int) -> tuple[list[str], list[str]]:
    letters = alphabet(rng)
    stem = rng.choice(["", text_of(rng, letters, 1), text_of(rng, letters, 2 * size - 2)])
    words = [stem + word for word in words_of(rng, letters, rng.randint(1, size + 3), longest=3)]
    typed = [rng.choice(words) + text_of(rng, letters, 1) for _ in range(rng.randint(1, 4))]
    return words, [word[: rng.choice([1, rng.randint(1, len(word))])] for word in typed]


def _a_search_word(rng: Random, size: int) -> tuple[list[str], str]:
    words, prefixes = _a_catalogue(rng, size)
    return words, max(prefixes, key=len) + text_of(rng, "".join(words), rng.randint(0, 2))


def _a_full_shop() -> tuple[list[str], str]:
    rng = Random(0)
    longest = text_of(rng, ascii_lowercase, 3000)
    return [longest, *words_of(rng, longest[:3], 999, longest=17)], longest[:1000]


def _suggesting(choose: Callable[[list[str], str], list[str]]) -> Function:
    """`choose` is given the words that begin with a prefix, in the list's order, and the prefix."""

    def suggest(words: list[str], typed: list[str] | str) -> list[list[str]]:
        prefixes = _prefixes_of(typed) if isinstance(typed, str) else typed
        return [choose([w for w in words if w.startswith(prefix)], prefix) for prefix in prefixes]

    return suggest


def _as_inserted(words: list[str], prefix: str) -> list[str]:
    def place(word: str) -> list[int]:
        ends = range(1, len(word) + 1)
        return [[other[:end] for other in words].index(word[:end]) for end in ends]

    return sorted(words, key=place)[:3]


def _shortest_only(words: list[str], prefix: str) -> list[str]:
    return [w for w in sorted(words) if not any(w[:n] in words for n in range(len(w)))][:3]


SUGGESTION_MISTAKES = [
    Mistake(
        "not alphabetical",
        "Your lists follow the order of the words that you were given. If you use a trie, a "
        "node's children come in the order they were inserted. What must be sorted?",
        models=[_suggesting(_as_inserted), _suggesting(lambda words, _: words[:3])],
    ),
    Mistake(
        "no limit of three",
        "Each list may hold three words at most.",
        models=[_suggesting(lambda words, _: sorted(words))],
    ),
    Mistake(
        "the prefix itself left out",
        "The prefix may be a word too, and then it comes first.",
        models=[_suggesting(lambda words, prefix: sorted({*words} - {prefix})[:3])],
    ),
    Mistake(
        "stopping at a word",
        "A node with an end-of-word mark may have children too.",
        models=[_suggesting(_shortest_only)],
    ),
]
LEETCODE_1268 = LeetCode(
    1268,
    """Suggestions in a search box (LeetCode 1268).

Someone types searchWord, a letter at a time. After each letter, suggest the first three
products, in alphabetical order, that begin with what has been typed so far. Return
those lists, one for each letter.

    products:   ["tent", "tea", "to", "ten", "team"]
    searchWord: "ten"
    answer:     [["tea", "team", "ten"], ["tea", "team", "ten"], ["ten", "tent"]]

There are up to 1,000 different products, each of up to 3,000 small letters, and
searchWord has up to 1,000.
""",
    ["suggestedProducts(self, products: List[str], searchWord: str) -> List[List[str]]"],
    Suggesting(
        _suggesting(lambda words, _: sorted(words)[:3]),
        name="suggestedProducts",
        method="suggestedProducts",
        generate=_a_search_word,
        workloads=[Workload("hundreds of products, and a word of 1,000 letters", _a_full_shop)],
        mistakes=SUGGESTION_MISTAKES,
        for_errors=FOR_ERRORS_WITH_TRIES,
    ),
)
SUGGESTIONS = Exercise(
    "suggestions",
    answer=suggestions,
    judge=Suggesting(
        suggestions,
        generate=_a_catalogue,
        count=150,
        workloads=[
            Workload(
                "2,401 words and 3,597 prefixes",
                lambda: (_strings("gfedcba", 4), _strings("abcdefghijklm", 3) + [*"abcdefg"] * 200),
                "Build the trie once. Look only below each prefix's node, and stop at the third "
                "word.",
                lines=BUDGET,
                is_required=True,
            )
        ],
        mistakes=SUGGESTION_MISTAKES,
        for_errors=FOR_ERRORS_WITH_TRIES,
    ),
    leetcode=[LEETCODE_1268],
    hints=[
        "Build one trie. For each prefix, `root.follow(prefix)` gives its node, or `None`.",
        "Write `collect(node, found)`. It adds this node's word, if it has one, and then calls "
        "itself on each child, in the order of `sorted(node.children)`.",
        "Let `collect` return at once when `found` has three words.",
    ],
    why="A word comes before the words that extend it, and the children are sorted, so the "
    "DFS meets the words in alphabetical order. It can stop at the third.",
)


def can_split(text: str, words: list[str]) -> bool:
    root = wg.Trie(words).root

    def explore(start: int) -> bool:
        if start == len(text):
            return True
        node = root
        for index in range(start, len(text)):
            if text[index] not in node.children:  # prune
                break
            node = node.children[text[index]]
            if node.word is not None and explore(index + 1):
                return True
        return False

    return explore(0)


def _a_telegram(rng: Random, size: int) -> tuple[str, list[str]]:
    """Words end to end, often spoiled. It is short enough to need no memo."""
    letters, count = alphabet(rng), rng.randint(1, size // 2 + 3)
    lengths = rng.choice([range(1, 4), range(2, 5), range(2, 6), [3, 7, 12, 20, 20]])
    words = [text_of(rng, letters, rng.choice(lengths)) for _ in range(count)]
    pieces = rng.choices(words, k=rng.randint(1, size // 2 + 2))
    text = "".join(pieces)
    if len(letters) > 1 and rng.random() < 0.4:  # false starts, too short and too long, at each end
        words += [text[: len(pieces[0]) + step] for step in (-1, 1)]
        words += [text[::-1][: len(pieces[-1]) + step][::-1] for step in (-1, 1)]
    if rng.random() < 0.5:
        at = rng.randrange(len(text))
        text = text[:at] + text_of(rng, letters, rng.randint(0, 1)) + text[at + rng.randint(0, 1) :]
    words = [word for word in dict.fromkeys(words) if 0 < len(word) <= 20]
    if len(letters) == 1:
        text = text[: 4 * min(map(len, words))]
    return text or letters[0], rng.sample(words, len(words))


def _the_longest_telegram() -> tuple[str, list[str]]:
    long_words = [text_of(Random(seed), ascii_lowercase, 20) for seed in range(15)]
    return "".join(long_words), _strings("abcdefghij", 3)[:985] + long_words


def _greedy(pick: Callable[[list[str]], str], text: str, words: list[str]) -> bool:
    while fitting := [word for word in words if text.startswith(word)]:
        text = text.removeprefix(pick(fitting))
    return not text


LEETCODE_139 = LeetCode(
    139,
    """Splitting a text (LeetCode 139).

Return True if the whole of s can be cut into words from wordDict. A word may be used
any number of times.

    wordDict: ["sea", "seas", "shells", "hell"]
    "seashells"   True: sea, shells
    "seashell"    True: seas, hell
    "seasea"      True: sea, sea
    "shell"       False

s has 1 to 300 small letters. There are up to 1,000 different words, of 1 to 20 letters.
""",
    ["wordBreak(self, s: str, wordDict: List[str]) -> bool"],
)
CAN_SPLIT = Exercise(
    "can_split",
    answer=can_split,
    judge=Problem(
        lambda text, words: count_splits(text, words) > 0,  # which has a memo
        name="can_split",
        method="wordBreak",
        compare=as_on_leetcode,
        generate=_a_telegram,
        count=160,
        workloads=[
            Workload("a text of 300 letters, with 1,000 words", _the_longest_telegram),
            Workload(
                "30 a's and a b, with the words “a”, “aa”, “aaa” and “ba”",
                lambda: ("a" * 30 + "b", ["a", "aa", "aaa", "ba"]),
                "How often is each position worked out? A memo would make that once.",
                lines=25_000,
            ),
            Workload("300 a's, with the word “a”", lambda: ("a" * 300, ["a"])),
            Workload(
                "40 a's, with the words “a” and “aa”",
                lambda: ("a" * 40, ["a", "aa"]),
                "One way to split it is enough. Does your code make them all?",
                lines=50_000,
            ),
        ],
        mistakes=[
            Mistake(
                "only one word tried",
                "A word that fits here may leave a rest that cannot be split. "
                "Come back and try the other words that fit.",
                models=[partial(_greedy, pick) for pick in (min, max, lambda words: words[0])],
            )
        ],
        for_errors=FOR_ERRORS_WITH_TRIES,
    ),
    leetcode=[LEETCODE_139],
    hints=[
        "Write `explore(start)`: can the text be split from this position on? "
        "At the end of the text, the answer is yes.",
        "Walk down the trie from the root, reading the text from `start`. "
        "Stop when the next letter has no child.",
        "At each end-of-word mark, ask `explore` about the next position. "
        "One yes is enough. After a no, keep walking.",
    ],
    why="Each end-of-word mark is a place to cut. There is nothing to unmark, "
    "because the only state is a number, and each call has its own. "
    "The next section makes it quick enough for LeetCode's long texts.",
)


def count_splits(text: str, words: list[str]) -> int:
    root = wg.Trie(words).root
    memo = {len(text): 1}  # the ways to split the text, from each position on

    def explore(start: int) -> int:
        if start in memo:
            return memo[start]
        ways, node = 0, root
        for index in range(start, len(text)):
            if text[index] not in node.children:  # prune
                break
            node = node.children[text[index]]
            if node.word is not None:
                ways += explore(index + 1)
        memo[start] = ways
        return ways

    return explore(0)


COUNT_SPLITS = Exercise(
    "count_splits",
    answer=count_splits,
    judge=Problem(
        count_splits,
        generate=_a_telegram,
        count=160,
        workloads=[
            Workload(
                "a text of 50 a's, with the words “a”, “aa” and “aaa”",
                lambda: ("a" * 50, ["a", "aa", "aaa"]),
                "How often is each position worked out? Keep every answer in a memo, 0 included. "
                "Does any `return` come before the answer is stored?",
                lines=BUDGET,
                is_required=True,
            )
        ],
        for_errors=FOR_ERRORS_WITH_TRIES,
    ),
    hints=[
        "Let `explore(start)` return a number. The end of the text is worth 1.",
        "Add up the answers from every place to cut, and do not stop at the first.",
        "Make a dictionary inside `count_splits`. Look in it at the top of `explore`, "
        "and store the total under `start` before you return it.",
    ],
    why="The ways to split the rest depend only on where the rest starts, "
    "so each position is worked out once.",
)


def words_below(node: Node) -> list[str]:
    words = [] if node.word is None else [node.word]
    for child in node.children.values():
        words += words_below(child)
    return words


def word_squares(words: list[str]) -> list[list[str]]:
    root = wg.Trie(words).root
    rows: list[str] = []
    squares = []

    def explore() -> None:
        if len(rows) == len(words[0]):
            squares.append(rows.copy())
            return
        node = root.follow("".join(row[len(rows)] for row in rows))  # the next column, so far
        if node is None:  # prune
            return
        for word in words_below(node):
            rows.append(word)
            explore()
            rows.pop()

    explore()
    return squares


def _words_of_a_square(rng: Random, size: int) -> tuple[list[str]]:
    """Most often the rows of one square, and a few other words."""
    letters = alphabet(rng)
    tiles = [text_of(rng, letters, size) for _ in range(size)]
    rows = ["".join(tiles[min(r, c)][max(r, c)] for c in range(size)) for r in range(size)]
    others = [text_of(rng, letters, size) for _ in range(rng.randint(1, 2))]
    words = list(dict.fromkeys(rows[rng.random() < 0.2 :] + others))
    return (rng.sample(words, len(words)),)


LEETCODE_425 = LeetCode(
    425,
    """Word squares (LeetCode 425).

A word square reads the same across and down. Return every square that can be made from
the words, each as a list of its rows, in any order. A word may be used more than once.

    b a t        words:  ["ten", "bat", "ate"]
    a t e        answer: [["bat", "ate", "ten"]]
    t e n

There are up to 1,000 different words. They all have the same length, from 1 to 4.
""",
    ["wordSquares(self, words: List[str]) -> List[List[str]]"],
)
WORD_SQUARES = Exercise(
    "word_squares",
    answer=word_squares,
    judge=Listing(
        word_squares,
        method="wordSquares",
        generate=_words_of_a_square,
        count=70,
        largest=4,
        workloads=[
            Workload(
                "1,000 words, of which no two fit together",
                lambda: (["a" + end for end in _strings("bcdefghijk", 3)],),
                "Does each row read the whole list, or build a trie again? "
                "Build one trie, and ask it for the words with the right prefix.",
                lines=BUDGET // 3,
                is_required=True,
            )
        ],
        for_errors=FOR_ERRORS_WITH_TRIES,
    ),
    leetcode=[LEETCODE_425],
    hints=[
        "Keep a list `rows`. The square is finished when there are as many rows as a word has "
        "letters. Store `rows.copy()`, because the list goes on changing.",
        "With `k` rows placed, the next must begin with letter `k` of each of them, joined.",
        "Follow that prefix in the trie. For each word below its node: append, recurse, pop.",
    ],
    why="The columns say how the next row begins, and the trie offers only those words.",
)
