"""Backtracking, with no words."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from wordgrid.practice.exercise import Exercise, LeetCode
from wordgrid.practice.exercises.listing import Listing
from wordgrid.practice.judging.comparing import as_bags, exactly
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Function, Problem, Workload

ITEMS = range(-10, 11)
AWKWARD_ITEMS = [0, -1, -10, 10, 1, 2]  # taken for nothing, for a mark, or for two digits


def _different_items(rng: Random, size: int) -> tuple[list[int]]:
    return (rng.sample(rng.choice([ITEMS, AWKWARD_ITEMS]), size),)


def subsets(items: list[int]) -> list[list[int]]:
    path: list[int] = []
    answers = []

    def explore(start: int) -> None:
        answers.append(path.copy())
        for index in range(start, len(items)):
            path.append(items[index])  # choose
            explore(index + 1)
            path.pop()  # un-choose

    explore(0)
    return answers


LEETCODE_78 = LeetCode(
    78,
    """Subsets (LeetCode 78).

Return every subset of nums, each as a list, in any order.

    [1, 2]   gives   [[], [1], [1, 2], [2]]

There are 1 to 10 numbers, all different, from -10 to 10.
""",
    ["subsets(self, nums: List[int]) -> List[List[int]]"],
)
SUBSETS = Exercise(
    "subsets",
    answer=subsets,
    judge=Listing(
        subsets,
        method="subsets",
        compare=as_bags,
        generate=_different_items,
        count=30,
        largest=5,
        workloads=[Workload("10 items", lambda: ([*AWKWARD_ITEMS, 7, -3, 5, -9],))],
        mistakes=[
            Mistake(
                "the empty subset left out",
                "Taking nothing is a subset too.",
                models=[lambda items: subsets(items)[1:]],
            )
        ],
    ),
    leetcode=[LEETCODE_78],
    hints=[
        "Write `explore(start)`. Every call has a subset in `path`, so every call stores one.",
        "Loop over the indexes from `start`. Choose that item, explore from the index after "
        "it, and un-choose.",
    ],
    why="Items are taken only in the list's order, so one branch leads to each subset.",
)


def permutations(items: list[int]) -> list[list[int]]:
    path: list[int] = []
    answers = []

    def explore() -> None:
        if len(path) == len(items):
            answers.append(path.copy())
            return
        for item in items:
            if item in path:  # refuse
                continue
            path.append(item)  # choose
            explore()
            path.pop()  # un-choose

    explore()
    return answers


LEETCODE_46 = LeetCode(
    46,
    """Permutations (LeetCode 46).

Return every order of nums, each as a list. The lists may come in any order.

    [1, 2]   gives   [[1, 2], [2, 1]]

There are 1 to 6 numbers, all different, from -10 to 10.
""",
    ["permute(self, nums: List[int]) -> List[List[int]]"],
)
PERMUTATIONS = Exercise(
    "permutations",
    answer=permutations,
    judge=Listing(
        permutations,
        method="permute",
        generate=_different_items,
        count=30,
        largest=4,
        workloads=[Workload("6 items", lambda: (AWKWARD_ITEMS,))],
    ),
    leetcode=[LEETCODE_46],
    hints=[
        "Store a copy of the path only when it is as long as `items`.",
        "Every call loops over all the items, and refuses those that are in the path.",
    ],
    why="It is the walk of lesson 01, on a board where every tile is next to every other.",
)


def combination_sum(coins: list[int], total: int) -> list[list[int]]:
    path: list[int] = []
    answers = []

    def explore(start: int, left: int) -> None:
        if left == 0:
            answers.append(path.copy())
            return
        for index in range(start, len(coins)):
            if coins[index] > left:  # prune
                continue
            path.append(coins[index])  # choose
            explore(index, left - coins[index])  # this coin again, or a later one
            path.pop()  # un-choose

    explore(0, total)
    return answers


def _coins_and_a_total(rng: Random, size: int) -> tuple[list[int], int]:
    """No answer has more than six coins, so that even a search of every order is quick."""
    coins = rng.sample(rng.choice([range(2, size + 6), range(2, 41)]), rng.randint(1, size + 1))
    return coins, rng.randint(1, min(40, 6 * min(coins) + 1))


def _stopping_at_a_big_coin(coins: list[int], total: int) -> list[list[int]]:
    if total == 0:
        return [[]]
    return [
        [coin, *rest]
        for index, coin in enumerate(itertools.takewhile(lambda coin: coin <= total, coins))
        for rest in _stopping_at_a_big_coin(coins[index:], total - coin)
    ]


LEETCODE_39 = LeetCode(
    39,
    """Combination sums (LeetCode 39).

Return every way to make target by adding candidates, each way once, as a list. A
candidate may be used any number of times. Order does not matter, inside a list or out.

    [3, 2] and 6   give   [[3, 3], [2, 2, 2]]

There are up to 30 different candidates, from 2 to 40, and target is from 1 to 40.
""",
    ["combinationSum(self, candidates: List[int], target: int) -> List[List[int]]"],
)
COMBINATION_SUM = Exercise(
    "combination_sum",
    answer=combination_sum,
    judge=Listing(
        combination_sum,
        method="combinationSum",
        compare=as_bags,
        generate=_coins_and_a_total,
        count=70,
        largest=4,
        workloads=[
            Workload("30 coins and a total of 40", lambda: (list(range(40, 10, -1)), 40)),
            Workload(
                "the coins 5, 2, 4 and 3 and a total of 40",
                lambda: ([5, 2, 4, 3], 40),
                "Does it try every order of the same coins?",
            ),
        ],
        mistakes=[
            Mistake(
                "each coin used only once",
                "After a coin, the same coin may be chosen again.",
                models=[lambda coins, total: [s for s in subsets(coins) if sum(s) == total]],
            ),
            Mistake(
                "stopping at a coin that is too big",
                "A smaller coin may come after it. "
                "Go on to the next coin, or sort the coins first.",
                models=[_stopping_at_a_big_coin],
            ),
        ],
    ),
    leetcode=[LEETCODE_39],
    hints=[
        "Start from the staircase. What did `subsets` do, to reach each answer only once?",
        "Write `explore(start, left)`, and loop over the indexes from `start`.",
        "Pass on the index of the coin that you chose, so that it can be chosen again.",
    ],
    why="The search never goes back to an earlier coin, so it makes each answer in one order.",
)


def distinct_subsets(items: list[int]) -> list[list[int]]:
    items = sorted(items)  # equal items are now side by side
    path: list[int] = []
    answers = []

    def explore(start: int) -> None:
        answers.append(path.copy())
        for index in range(start, len(items)):
            if index > start and items[index] == items[index - 1]:  # this loop has tried it
                continue
            path.append(items[index])  # choose
            explore(index + 1)
            path.pop()  # un-choose

    explore(0)
    return answers


def _items_with_repeats(rng: Random, size: int) -> tuple[list[int]]:
    [different] = _different_items(rng, rng.randint(1, size))
    return (rng.choices(different, k=size + rng.randint(0, 1)),)


LEETCODE_90 = LeetCode(
    90,
    """Subsets of items that may be equal (LeetCode 90).

Return every different subset of nums, each once, as a list, in any order.

    [2, 1, 2]   gives   [[], [1], [1, 2], [1, 2, 2], [2], [2, 2]]

There are 1 to 10 numbers, from -10 to 10, in any order.
""",
    ["subsetsWithDup(self, nums: List[int]) -> List[List[int]]"],
)
DISTINCT_SUBSETS = Exercise(
    "distinct_subsets",
    answer=distinct_subsets,
    judge=Listing(
        distinct_subsets,
        method="subsetsWithDup",
        compare=as_bags,
        generate=_items_with_repeats,
        count=45,
        largest=4,
        workloads=[
            Workload("10 items", lambda: ([*AWKWARD_ITEMS, 1, -1, 0, 1],)),
            # Different subsets of these have the same size, sum, members or hash.
            Workload("10 items, many of them equal", lambda: ([2, -1, 1, 3, 2, -2, 1, 3, 2, 2],)),
        ],
        mistakes=[
            Mistake(
                "equal items never taken together",
                "Refuse an item only if the same loop has tried an equal one. "
                "A deeper call may still take it.",
                models=[lambda items: subsets([*{*items}])],
            )
        ],
    ),
    leetcode=[LEETCODE_90],
    hints=[
        "Sort the items first, so that equal ones are side by side.",
        "In the loop, skip an item that equals the one before it, unless it is the first that "
        "this loop tries.",
    ],
    why="Equal choices in one loop start equal branches, so only the first is kept.",
    stretch=True,
)


def queens(n: int) -> list[list[int]]:
    path: list[int] = []  # the column of the queen in each row so far
    answers = []

    def explore(row: int) -> None:
        if row == n:
            answers.append(path.copy())
            return
        for column in range(n):
            if any(c == column or abs(c - column) == row - r for r, c in enumerate(path)):
                continue  # prune: she is attacked
            path.append(column)  # choose
            explore(row + 1)
            path.pop()  # un-choose

    explore(0)
    return answers


def _queens_ignoring(is_seen: Callable[[int, int], bool], n: int) -> list[tuple[int, ...]]:
    """`is_seen` says which diagonal attacks, so far down and so far across, the code notices."""
    pairs = list(itertools.combinations(range(n), 2))
    return [
        path
        for path in itertools.permutations(range(n))
        if not any(is_seen(r - row, path[r] - path[row]) for row, r in pairs)
    ]


UNCHECKED_DIAGONAL = Mistake(
    "a diagonal not checked",
    "A queen attacks along both diagonals, down to the left and down to the right, "
    "at any distance.",
    models=[
        partial(_queens_ignoring, lambda down, across: False),
        partial(_queens_ignoring, lambda down, across: down == across),
        partial(_queens_ignoring, lambda down, across: down == -across),
        partial(_queens_ignoring, lambda down, across: down == abs(across) == 1),
    ],
)
TEST_EARLY = "Test each queen as you place her, and not only at the end."
AS_COLUMNS = Listing(
    queens,
    generate=lambda rng, size: (size,),
    count=20,
    largest=6,
    workloads=[Workload("8 queens", lambda: (8,), TEST_EARLY, lines=1_500_000, is_required=True)],
    mistakes=[UNCHECKED_DIAGONAL],
)


def _queens_on_leetcode(method: str, given_as: Callable[[Any], object], **changes: Any) -> Problem:
    def converted(function: Function) -> Function:
        return lambda n: given_as(function(n))

    models = list(map(converted, UNCHECKED_DIAGONAL.models))
    return replace(
        AS_COLUMNS,
        right=converted(queens),
        name=method,
        method=method,
        workloads=[Workload(f"{n} queens", partial(tuple, [n]), TEST_EARLY) for n in (7, 8, 9)],
        mistakes=[UNCHECKED_DIAGONAL._replace(models=models)],
        **changes,
    )


def _drawn(answers: list[list[int]]) -> list[list[str]]:
    return [[("." * column + "Q").ljust(len(path), ".") for column in path] for path in answers]


LEETCODE_51 = LeetCode(
    51,
    """Queens (LeetCode 51).

Place n queens on n by n squares, so that no two share a row, a column or a diagonal.
Return every way to do it, in any order. Draw each as a list of rows, with "Q" for a
queen and "." for an empty square.

    4   gives   [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]

n is from 1 to 9.
""",
    ["solveNQueens(self, n: int) -> List[List[str]]"],
    _queens_on_leetcode("solveNQueens", _drawn),
)
LEETCODE_52 = LeetCode(
    52,
    """Counting queens (LeetCode 52).

Return the number of ways to place n queens on n by n squares, so that no two share a
row, a column or a diagonal. For 4 there are 2. n is from 1 to 9.
""",
    ["totalNQueens(self, n: int) -> int"],
    _queens_on_leetcode("totalNQueens", len, compare=exactly),
)
QUEENS = Exercise(
    "queens",
    answer=queens,
    judge=AS_COLUMNS,
    leetcode=[LEETCODE_51, LEETCODE_52],
    hints=[
        "`path[r]` is the column of the queen in row `r`, so the next row is `len(path)`.",
        "Try each column. Refuse it if an earlier queen has that column, or is as many "
        "columns away as she is rows away.",
        "Otherwise append the column, recurse and pop. With `n` queens placed, store a copy.",
    ],
    why="One queen goes in each row, so rows need no test. An attacked queen is refused at "
    "once, and every board that would have had her is never made.",
)
