"""`wg.watch`: the true tree of any recursion, with each call's state as it was."""

import sys
import tracemalloc
from collections import Counter
from functools import cache

import pytest

import wordgrid as wg
from wordgrid.watching import running


def subsets(items):
    path, answers = [], []

    def explore(start):
        answers.append(path.copy())
        for index in range(start, len(items)):
            path.append(items[index])
            explore(index + 1)
            path.pop()

    explore(0)
    return answers


def queens(n):
    def is_safe(path, column):
        return all(abs(c - column) not in (0, len(path) - r) for r, c in enumerate(path))

    def explore(path):
        if len(path) == n:
            yield path
        for column in range(n):
            if is_safe(path, column):
                yield from explore([*path, column])

    return explore([])


class Solution:
    def subsets(self, nums):
        self.answers, self.path = [], []
        self.decide(nums, 0)
        return self.answers

    def decide(self, nums, at):
        if at == len(nums):
            self.answers.append(self.path[:])
            return
        self.path.append(nums[at])
        self.decide(nums, at + 1)
        self.path.pop()
        self.decide(nums, at + 1)


def splits(text):
    return sum(splits(text[size:]) for size in (1, 2) if size <= len(text)) if text else 1


def is_even(n):
    return n == 0 or is_odd(n - 1)


def is_odd(n):
    return n != 0 and is_even(n - 1)


def labels(tree):
    return [node.label for node in tree.nodes]


def test_each_call_has_the_state_that_it_began_with():
    tree = wg.watch(subsets, [1, 2, 3])
    assert (tree.result, tree.calls, tree.deepest) == (subsets([1, 2, 3]), 8, 4)
    assert [node.state["path"] for node in tree.nodes] == list(map(str, tree.result))
    assert [node.collected for node in tree.nodes] == [[str(each)] for each in tree.result]
    assert [node.parent for node in tree.nodes] == [None, 0, 1, 2, 1, 0, 5, 0]
    assert labels(tree) == ["explore", "+ 1", "+ 2", "+ 3", "+ 3", "+ 2", "+ 3", "+ 3"]
    assert (tree.repeats, tree.cut, tree.error) == (0, False, None)


def test_a_choose_and_an_unchoose_are_seen_on_their_lines():
    tree = wg.watch(subsets, [7])
    [listing] = tree.listings
    lines = listing.text.split("\n")
    changes = [event for event in tree.events if event.kind == "change"]
    assert [(lines[e.place.line - listing.first_line].strip(), e.text) for e in changes] == [
        ("path.append(items[index])", "[7]"),
        ("path.pop()", "[]"),
    ]


@pytest.mark.parametrize("thing", [Solution, Solution(), Solution().subsets])
def test_a_class_with_its_state_on_self(thing):
    tree = wg.watch(thing, [1, 2])
    assert labels(tree) == ["decide", "+ 1", "+ 2", "not 2", "not 1", "+ 2", "not 2"]
    assert tree.nodes[2].state["self.path"] == "[1, 2]" and len(tree.result) == 4


def test_a_helper_a_comprehension_and_a_resumption_are_not_calls():
    tree = wg.watch(queens, 8)
    assert (tree.calls, len(tree.nodes), tree.deepest, len(tree.result)) == (2057, 2057, 9, 92)
    assert sum(len(node.collected) for node in tree.nodes) == 92
    assert [node.is_dead_end for node in wg.watch(queens, 2).nodes] == [False, True, True]


def test_mutual_recursion():
    tree = wg.watch(is_even, 2)
    assert [node.function for node in tree.nodes] == ["is_even", "is_odd", "is_even"]
    assert (tree.calls, tree.deepest, tree.result) == (3, 3, True)


def test_recursion_by_a_road_with_no_name():
    def fall(n, steps):
        return steps["next"](n - 1, steps) if n else 0

    tree = wg.watch(fall, 3, {"next": fall})
    assert (tree.calls, tree.deepest, [node.parent for node in tree.nodes]) == (
        4,
        4,
        [None, 0, 1, 2],
    )


def test_repeats_are_counted_and_a_cache_removes_them():
    tree = wg.watch(splits, "aaaaa")
    assert (tree.calls, tree.repeats) == (20, 14)
    assert all(tree.nodes[n.repeats].state == n.state for n in tree.nodes if n.repeats is not None)

    @cache
    def cached(text):
        return sum(cached(text[size:]) for size in (1, 2) if size <= len(text)) if text else 1

    tree = wg.watch(cached, "aaaaa")
    assert (tree.result, tree.calls, tree.repeats) == (8, 6, 0)
    assert Counter(event.kind for event in tree.events)["cached"] == 4


class Box:
    def __init__(self):
        self.inside = [[0] * 300]


@pytest.mark.parametrize("make", [lambda: [[0]], lambda: [[0] * 300], lambda: [[0]] * 40, Box])
def test_a_call_is_no_repeat_if_only_a_helper_can_see_the_difference(make):
    hidden = make()

    def tick():
        getattr(hidden, "inside", hidden)[0][0] += 1

    def explore(depth):
        for _ in range(2 * (depth < 3)):
            tick()
            explore(depth + 1)

    assert (wg.watch(explore, 0).calls, wg.watch(explore, 0).repeats) == (15, 0)


def test_a_change_that_is_not_undone_is_marked_and_is_no_answer():
    def careless(n, path):
        for choice in range(n):
            path.append(choice)
            careless(n - 1, path)

    tree = wg.watch(careless, 2, [])
    assert [node.left_changed for node in tree.nodes[:3]] == [["path"], ["path"], []]
    assert not any(node.collected for node in tree.nodes)


def swaps(items, at=0):
    for other in range(at, len(items)):
        items[at], items[other] = items[other], items[at]
        swaps(items, at + 1)
        items[at], items[other] = items[other], items[at]


def pay(left):
    return left == 0 or any(pay(left - coin) for coin in (2, 3) if coin <= left)


def flood(grid, row, column):
    if 0 <= row < 2 and 0 <= column < 2 and grid[row][column]:
        grid[row][column] = 0
        flood(grid, row + 1, column)
        flood(grid, row, column + 1)


def cut(text, start):
    for end in range(start + 1, len(text) + 1):
        cut(text, end)


def halve(items):
    return (
        items
        if len(items) < 2
        else halve(items[: len(items) // 2]) + halve(items[len(items) // 2 :])
    )


def hanoi(n, start, end, spare):
    if n:
        hanoi(n - 1, start, spare, end)
        hanoi(n - 1, spare, end, start)


def walk(node):
    for child in node.children.values():
        walk(child)


@pytest.mark.parametrize(
    ("function", "arguments", "expected"),
    [
        (swaps, ([1, 2],), ["no swap", "no swap", "swap 1, 2", "no swap"]),
        (pay, (3,), ["left = 1 (−2)", "left = 0 (−3)"]),
        (splits, ("ab",), ["took 'a'", "took 'b'", "took 'ab'"]),
        (cut, ("ab", 0), ["start = 1 ('a')", "start = 2 ('b')", "start = 2 ('ab')"]),
        (halve, ([4, 3, 2, 1],), [f"items = {x}" for x in ([4, 3], [4], [3], [2, 1], [2], [1])]),
        (
            hanoi,
            (1, *"abc"),
            ["start = 'a', end = 'c', spare = 'b'", "start = 'c', end = 'b', spare = 'a'"],
        ),
        (is_even, (1,), ["is_odd: n = 0"]),
        (walk, (wg.Trie(["at", "o"]).root,), ["→ 'a'", "→ 't'", "→ 'o'"]),
        (flood, ([[1, 0], [0, 0]], 0, 0), ["row = 1, column = 0", "row = 0, column = 1"]),
    ],
)
def test_a_label_says_what_was_chosen(function, arguments, expected):
    assert labels(wg.watch(function, *arguments))[1:] == expected


def test_a_success_is_no_dead_end():
    def fewest(left):
        return left and min((1 + fewest(left - c) for c in (1, 2) if c <= left), default=9)

    def ways(left):
        return int(left == 0) + sum(ways(left - c) for c in (2, 3) if c <= left)

    assert not any(node.is_dead_end for node in wg.watch(fewest, 3).nodes)
    assert not any(node.is_dead_end for node in wg.watch(flood, [[1, 1], [1, 1]], 0, 0).nodes)
    assert [node.is_dead_end for node in wg.watch(ways, 3).nodes] == [False, True, False]


def test_an_answer_stored_without_a_copy_is_shown_as_it_was():
    def explore(items, path, answers):
        answers.append(path)
        for index, item in enumerate(items):
            path.append(item)
            explore(items[index + 1 :], path, answers)
            path.pop()

    tree = wg.watch(explore, [1, 2], [], [])
    assert [node.collected for node in tree.nodes] == [["[]"], ["[1]"], ["[1, 2]"], ["[2]"]]


def test_state_kept_on_the_function_is_state():
    def count(depth):
        count.calls += 1
        return count.calls if depth == 2 else count(depth + 1) + count(depth + 1)

    count.calls = 0
    assert wg.watch(count, 0).repeats == 0


def test_an_error_ends_the_tree_at_its_line():
    def fall(n):
        return fall(n - 1) + 1 if n else 1 / n

    tree = wg.watch(fall, 2)
    last = tree.events[-1]
    assert isinstance(tree.error, ZeroDivisionError) and not any(n.finished for n in tree.nodes)
    assert (last.kind, last.call, last.place.line) == ("error", 2, fall.__code__.co_firstlineno + 1)


def test_runaways_give_the_tree_so_far(monkeypatch):
    def deeper(n):
        deeper(n + 1)

    def stuck(n):
        while n == 2:
            n += 0
        stuck(n + 1)

    monkeypatch.setattr(running, "MOST_LINES", 10_000)
    tracer, depth = sys.gettrace(), sys.getrecursionlimit()
    assert isinstance(wg.watch(deeper, 0).error, RecursionError)
    tree = wg.watch(stuck, 0)
    assert tree.calls == 3 and tree.events[-1][:2] == ("error", 2) and "budget" in str(tree.error)
    assert (sys.gettrace(), sys.getrecursionlimit()) == (tracer, depth)


def test_past_the_limit_it_counts_in_constant_memory():
    def peak(size):
        tracemalloc.start()
        tree = wg.watch(splits, "a" * size, limit=10)
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return used, (tree.calls, tree.deepest, len(tree.nodes), tree.cut)

    peak(10)  # the source is read once
    (small, _), (large, counts) = peak(10), peak(20)
    assert counts == (28_656, 21, 10, True) and large < 2 * small


def test_the_function_that_would_have_recursed_is_counted_and_a_loop_is_not():
    assert wg.watch(subsets, []).calls == 1
    tree = wg.watch(lambda items: [item + 1 for item in items], [1])
    assert (tree.result, tree.calls, tree.nodes) == ([2], 0, [])


def test_our_own_solver_can_be_watched():
    assert wg.watch(wg.find_words, ["ab"], ["ab"]).calls == 4


@pytest.mark.parametrize(
    ("arguments", "options", "said"),
    [
        ([[1, 2]], {}, "takes a function"),
        ([Solution], {}, "which method"),
        ([len], {"limit": -1}, "limit"),
    ],
)
def test_bad_input_gets_a_clear_error(arguments, options, said):
    with pytest.raises((TypeError, ValueError), match=said):
        wg.watch(*arguments, **options)


def test_what_an_earlier_branch_left_behind_is_not_in_a_label():
    def never_pops(items):
        path = []

        def explore(start):
            for index in range(start, len(items)):
                path.append(items[index])
                explore(index + 1)

        explore(0)

    labels = [node.label for node in wg.watch(never_pops, [1, 2, 3]).nodes[1:]]
    assert labels == ["+ 1", "+ 2", "+ 3", "+ 3", "+ 2", "+ 3", "+ 3"]


def test_a_slot_that_is_overwritten_and_never_cleared():
    def place(row, columns):
        for column in (1, 2) if row < 2 else ():
            columns[row] = column
            place(row + 1, columns)

    labels = [node.label for node in wg.watch(place, 0, [0, 0]).nodes[1:]]
    assert [label.removeprefix("columns") for label in labels] == [
        "[0] = 1", "[1] = 1", "[1] = 2", "[0] = 2", "[1] = 1", "[1] = 2",
    ]  # fmt: skip


def test_taking_or_leaving_an_item_is_told_by_its_step():
    def best(room, left):
        return max(best(room - 5, left - 1), best(room, left - 1)) if left else room

    labels = [node.label for node in wg.watch(best, 7, 1).nodes[1:]]
    assert labels == ["room = 2 (−5)", "room = 7 (same)"]


@pytest.mark.parametrize("is_a_memo", [True, False])
def test_a_set_of_failures_is_a_memo_and_a_mark_that_stays_is_not(is_a_memo):
    def reaches(left, seen):
        if left in seen or left < 0:
            return False
        seen.update(() if is_a_memo else [left])
        found = reaches(left - 2, seen) or reaches(left - 4, seen)
        seen.add(left)
        return found

    assert any(node.left_changed for node in wg.watch(reaches, 5, set()).nodes) != is_a_memo


def test_a_generator_that_nothing_loops_over_is_not_shown_as_having_run():
    def down(n):
        yield n
        down(n - 1)

    unrun = wg.watch(down, 1).nodes[1:]  # newer Pythons do not even begin the call
    assert [node.returned for node in unrun] in ([], ["<generator, never looped over>"])


def test_a_set_is_shown_in_order_and_a_broken_repr_stops_nothing():
    class Broken:
        def __repr__(self):
            raise AttributeError

    def count_down(n, numbers, thing):
        return count_down(n - 1, numbers, thing) if n else thing

    tree = wg.watch(count_down, 1, {10, 9, -1, -2}, Broken())
    assert tree.heading == "count_down(1, {-2, -1, 9, 10}, <Broken>)"
    assert "It returned &lt;Broken&gt;." in tree._repr_html_()
