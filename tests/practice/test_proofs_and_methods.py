"""Lessons 13 and 14: every right way passes, and a wrong one is told why."""

from itertools import permutations

import pytest

from practice.learner import cell
from wordgrid.practice import check, solution
from wordgrid.practice.exercises import EXERCISES, LEETCODE
from wordgrid.practice.exercises.lesson_13_why_it_works import _is_a_proof

pytestmark = pytest.mark.usefixtures("no_line_search")


def test_exactly_the_sound_orders_of_the_proof_pass():
    """The base case may stand anywhere, and the two halves of "exactly one" may interleave."""
    steps = ["HCGDAIJ", "HCGADIJ", "HCGAIDJ"]
    sound = {f"{step[:at]}E{step[at:]}B" for step in steps for at in range(8)}
    tried = {"".join(middle) + "B" for middle in permutations("ACDEGHIJ")}
    assert {order for order in tried if _is_a_proof(order).status == "passed"} == sound


JOBS = [
    "BFS",
    "backtracking",
    "table",
    "flood fill",
    "backtracking",
    "table",
    "BFS",
    "backtracking",
]


@pytest.mark.parametrize(
    ("name", "answer", "passes", "said"),
    [
        ("broken_call", ([0, 2], "oze"), True, "ooze is lost"),
        ("broken_call", ((0, 1), "ooze"), False, "removed its own mark"),
        ("broken_call", ((0, 2), "ooze"), False, "keeps the promise"),
        ("broken_call", ((0, 2), "ze"), False, "never calls"),
        ("order_the_proof", "h, c, g, d, a, i, j, e, b", True, "Other orders"),
        ("order_the_proof", "EHCGAIDFJB", False, "F is false"),
        ("order_the_proof", "EHCGAIJB", False, "the only call"),
        ("order_the_proof", "EHCGAIDJ", False, "not yet reached"),
        ("order_the_proof", "BEHCGAIDJ", False, "base case"),
        ("break_prune", [2, 4, -1], True, "begins with [2, 4]"),
        ("break_prune", [-1, 6], False, "still found"),
        ("break_prune", [7], False, "No subset"),
        ("same_key", ([(0, 0), (0, 1)], [(1, 1), (0, 1)]), False, "different tiles free"),
        ("same_key", ([(0, 0), (0, 1)], [(0, 1), (0, 0)]), False, "different cells"),
        ("same_key", ([(0, 0), (1, 1)], [(1, 1)]), False, "not a path"),
        ("same_key", ([(0, 0)], [(0, 0)]), False, "same path twice"),
        ("eight_jobs", [*JOBS[:2], "Dynamic programming", "bfs", *JOBS[4:]], True, "8. "),
        ("eight_jobs", [*JOBS[:4], "table", *JOBS[5:]], False, "7 of 8. Think again:\nJob 5."),
        ("eight_jobs", [*JOBS[:7], "magic"], False, "job 8"),
    ],
)
def test_a_value(name, answer, passes, said):
    report = check(name, answer)
    assert bool(report) == passes and said in str(report), report


def changed(name, *edits):
    source = solution(name).source
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    return source


SINKING = """
class Solution:
    def numIslands(self, grid):
        def sink(r, c):
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] != "1":
                return 0
            grid[r][c] = "0"
            sink(r + 1, c), sink(r - 1, c), sink(r, c + 1), sink(r, c - 1)
            return 1
        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
"""
EVERY_PATH_OF_AN_ISLAND = """
def f(grid):
    land = {(r, c) for r, row in enumerate(grid) for c, tile in enumerate(row) if tile == "1"}
    seen = set()
    def walk(r, c, path):
        seen.add((r, c))
        for cell in land & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} - path:
            walk(*cell, path | {cell})
        return 1
    return sum(walk(*cell, {cell}) for cell in land if cell not in seen)
"""
THROUGH_THE_MAZE = """
def f(maze):
    free = {(r, c) for r, row in enumerate(maze) for c, tile in enumerate(row) if tile == "."}
    def walk(r, c):
        if (r, c) == (len(maze) - 1, len(maze[0]) - 1):
            return 0
        free.remove((r, c))
        around = [(r + down, c + right) for down, right in WAYS]
        best = min((1 + walk(*cell) for cell in around if cell in free), default=999)
        free.add((r, c))
        return best
    return steps if (steps := walk(0, 0)) < 999 else -1
"""
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
DEPTH_FIRST = THROUGH_THE_MAZE.replace("free.add((r, c))", "pass")
EVERY_STRING = """
from itertools import accumulate, product
def f(n):
    strings = map("".join, product("()", repeat=2 * n))
    depths = lambda text: list(accumulate(1 if each == "(" else -1 for each in text))
    return [text for text in strings if min(depths(text)) == depths(text)[-1] == 0]
"""
EVERY_CUT = """
def f(text):
    def cuts(rest):
        ends = range(1, len(rest) + 1)
        return [[rest[:end], *more] for end in ends for more in cuts(rest[end:])] if rest else [[]]
    return [cut for cut in cuts(text) if all(piece == piece[::-1] for piece in cut)]
"""
PRODUCT = """
from itertools import product
class Solution:
    def letterCombinations(self, digits):
        keys = "- - abc def ghi jkl mno pqrs tuv wxyz".split()
        return list(map("".join, product(*(keys[int(digit)] for digit in digits))))
"""
BY_FORMULA = "import math\nclass S:\n def uniquePaths(self, m, n): return math.comb(m+n-2, m-1)"
ROUTES = "def f(m, n): return 1 if 1 in (m, n) else f(m - 1, n) + f(m, n - 1)"
PROGRAMS = {
    "a recurrence, unsolved": (
        "subset_calls", "def f(n): return 1 + sum(map(f, range(n)))", "Now solve it"),
    "one short": ("subset_calls", "def f(n): return 2**n - 1", "first call left out"),
    "the other subsets": ("subset_calls", "def f(n): return 2**(n + 1) - 1", "calls counted"),
    "only leaves": ("fence_calls", "def f(n): return 3 * 2**(n - 1)", "answers counted"),
    "a recurrence": ("permutation_calls", "def f(n): return 1 + n * f(n - 1) if n else 1", None),
    "by e": (
        "permutation_calls", "import math\ndef f(n): return int(math.e * math.factorial(n))", None),
    "Fibonacci": (
        "split_calls", "def f(n): return round(((1 + 5**.5) / 2)**(n + 3) / 5**.5) - 1", None),
    "recursion": ("long_exists", changed("exists"), "explore calls itself"),
    "no unmark": (
        "long_exists", changed("long_exists", ("used.remove(path.pop())", "path.pop()")), "unmark"),
    "the course's solver": (
        "long_exists", "import wordgrid as wg\ndef f(b, w): return wg.exists(b, w)", "long_word)"),
    "land as a number": ("count_islands", SINKING.replace('"1"', "1"), "not the number"),
    "sinking": ("count_islands", SINKING, None),
    "land put back": (
        "count_islands", SINKING.replace("return 1", 'grid[r][c] = "1"; return 1'), "marks undone"),
    "every path of an island": ("count_islands", EVERY_PATH_OF_AN_ISLAND, "once for each path"),
    "a stack for a queue": (
        "fewest_steps", changed("fewest_steps", ("popleft", "pop")), "not the shortest"),
    "every path of a maze": (
        "fewest_steps", f"WAYS = {WAYS}{THROUGH_THE_MAZE}", "many paths to each tile"),
    "a table for a maze": (
        "fewest_steps", f"WAYS = {WAYS[:2]}{THROUGH_THE_MAZE}", "only right and down"),
    "every route": ("count_routes", ROUTES, "walk each route"),
    "a memo": ("count_routes", f"from functools import cache\n@cache\n{ROUTES}", None),
    "a formula": ("count_routes", BY_FORMULA, None),
    "itertools": ("phone_words", PRODUCT, None),
    "every string": ("brackets", EVERY_STRING, "test them afterwards"),
    "every cut": ("palindrome_cuts", EVERY_CUT, "test the pieces afterwards"),
}  # fmt: skip


@pytest.mark.parametrize(("name", "source", "said"), PROGRAMS.values(), ids=PROGRAMS)
def test_a_program_passes_or_is_told_why_not(name, source, said):
    report = check(name, cell(source), strict=True)
    assert report if said is None else report.status == "failed" and said in str(report), report


def test_the_mazes_catch_a_depth_first_search_whichever_way_it_turns():
    problem = EXERCISES["fewest_steps"].judge
    for ways in permutations(WAYS):
        search = cell(DEPTH_FIRST, WAYS=ways)
        assert any(problem.fault(case, search(case["maze"])) for case in problem.cases)


def test_leetcodes_numbers_lead_to_lesson_14():
    numbers = {number for number, (exercise, _) in LEETCODE.items() if exercise.lesson == 14}
    assert numbers == {"17", "22", "62", "131", "200"}
