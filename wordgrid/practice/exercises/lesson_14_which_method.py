"""Problems that look alike, and need different methods."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import comb
from random import Random
from typing import Any, NamedTuple

from wordgrid.board import EIGHT_WAYS, Cell
from wordgrid.practice.exercise import Exercise, LeetCode
from wordgrid.practice.exercises.listing import Listing
from wordgrid.practice.findings import Fault, Verdict, failed, passed
from wordgrid.practice.judging.generating import alphabet, text_of
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Problem, Trial, Workload
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.runner import Runner
from wordgrid.show import draw
from wordgrid.show.picture import Picture

Grid = list[list[str]]
RIGHT_AND_DOWN = [(0, 1), (1, 0)]
# Every path of this square is far too many, and a recursive fill of it fits a browser's stack.
OPEN_SIDE = 9


class OnAMap(Problem):
    """Its one argument is a grid, which a report draws."""

    def picture(self, case: Case, fault: Fault, mistake: str) -> Picture | None:
        [grid] = case.values()
        return draw(grid) if len(grid) * len(grid[0]) <= 144 else None


def _scattered(rng: Random, height: int, width: int, tiles: str, share: float) -> Grid:
    """About that `share` of the grid is the first of the two `tiles`."""
    return [rng.choices(tiles, [share, 1 - share], k=width) for _ in range(height)]


def _grid(rows: str) -> tuple[Grid]:
    return (list(map(list, rows.split())),)


def count_islands(grid: Grid) -> int:
    height, width = len(grid), len(grid[0])
    seen = set()

    def fill(start: Cell) -> None:
        seen.add(start)
        stack = [start]  # not recursion, since an island can be larger than Python's limit
        while stack:
            row, column = stack.pop()
            around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
            for r, c in around:
                if 0 <= r < height and 0 <= c < width and grid[r][c] == "1" and (r, c) not in seen:
                    seen.add((r, c))  # this mark is never undone
                    stack.append((r, c))

    islands = 0
    for row in range(height):
        for column in range(width):
            if grid[row][column] == "1" and (row, column) not in seen:
                islands += 1
                fill((row, column))
    return islands


def _islands_by(ways: Sequence[Cell], grid: Grid) -> int:
    land = {(r, c) for r, row in enumerate(grid) for c, tile in enumerate(row) if tile == "1"}
    islands = 0
    while land:
        islands, edge = islands + 1, {min(land)}
        while edge:
            land -= edge
            edge = land & {(r + down, c + right) for r, c in edge for down, right in ways}
    return islands


def _a_pond(rng: Random, size: int) -> tuple[Grid]:
    height, width = rng.randint(1, size), rng.randint(1, size)
    return (_scattered(rng, height, width, "10", 0.75 if height * width <= 9 else 0.5),)


class CountingIslands(OnAMap):
    def remark(self, trials: list[Trial]) -> str:
        finds_none = all(trial.outcome.value == 0 for trial in trials)
        return 'Your count is always 0. Land is the string `"1"`, and not the number.' * finds_none


LEETCODE_200 = LeetCode(
    200,
    """Islands (LeetCode 200).

A grid is a list of rows, and each tile is the string "1" for land or "0" for water. Land
tiles that touch up, down, left or right belong to one island. Return the number of islands.

    1 1 0
    0 0 1        has 3
    1 0 1

A grid has 1 to 300 rows, and 1 to 300 columns. You may change it.
""",
    ["numIslands(self, grid: List[List[str]]) -> int"],
)
COUNT_ISLANDS = Exercise(
    "count_islands",
    answer=count_islands,
    judge=CountingIslands(
        count_islands,
        method="numIslands",
        generate=_a_pond,
        largest=6,
        examples=[_grid("111 101 111"), _grid("11111 00001 11101 10001 11111")],
        workloads=[
            Workload(
                f"one island of {OPEN_SIDE} by {OPEN_SIDE}",
                lambda: ([["1"] * OPEN_SIDE for _ in range(OPEN_SIDE)],),
                "Is a tile entered once for each path to it? That happens if marks are undone, or "
                "if a tile can join a queue again before it is marked. Once is enough.",
                lines=100_000,
                is_required=True,
            ),
            Workload("a pond of 40 by 60", lambda: (_scattered(Random(0), 40, 60, "10", 0.5),)),
            Workload("a pond of 300 by 2", lambda: (_scattered(Random(0), 300, 2, "10", 0.6),)),
        ],
        mistakes=[
            Mistake(
                "every land tile counted",
                "Each tile of an island starts a new count. Are the marks undone, as in "
                "backtracking, or never made? Here they must last until the end.",
                models=[partial(_islands_by, [])],
            ),
            Mistake(
                "diagonals",
                "Tiles that touch only at a corner are not joined.",
                models=[partial(_islands_by, EIGHT_WAYS)],
            ),
            Mistake(
                "only right and down",
                "An island can bend back to the left, or upwards, from its first tile.",
                models=[partial(_islands_by, RIGHT_AND_DOWN)],
            ),
        ],
    ),
    leetcode=[LEETCODE_200],
    hints=[
        "Go over every tile. Land that is not yet marked is a new island.",
        "Count it, and then mark all of that island with a flood fill. Never unmark.",
        'The tiles are the strings `"1"` and `"0"`. Test all four edges before you read one.',
    ],
    why="A fill marks exactly one whole island, so each is counted at its first tile and never "
    "again. Each tile is marked at most once, so the time is O(mn).",
)


def phone_words(digits: str) -> list[str]:
    keys = dict(zip("23456789", ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]))
    answers = []

    def explore(path: str) -> None:
        if len(path) == len(digits):
            answers.append(path)
            return
        for letter in keys[digits[len(path)]]:
            explore(path + letter)  # a new string, so it needs no un-choose

    explore("")
    return answers


LEETCODE_17 = LeetCode(
    17,
    """Letters on a telephone (LeetCode 17).

    2 abc    3 def    4 ghi    5 jkl    6 mno    7 pqrs    8 tuv    9 wxyz

Return every string that has one letter for each digit, in turn. Any order will do.

    "28"   gives   ["at", "au", "av", "bt", "bu", "bv", "ct", "cu", "cv"]

There are 1 to 4 digits, each from 2 to 9. The empty string is never asked.
""",
    ["letterCombinations(self, digits: str) -> List[str]"],
)
PHONE_WORDS = Exercise(
    "phone_words",
    answer=phone_words,
    judge=Listing(
        phone_words,
        method="letterCombinations",
        allows_itertools=True,
        generate=lambda rng, size: (text_of(rng, "23456789", size),),
        count=60,
        largest=4,
        examples=[*((digit,) for digit in "23456789"), ("22",), ("797",)],
        mistakes=[
            Mistake(
                "a letter never used twice",
                "A digit may come twice, and so may its letter. This search needs no marks.",
                models=[lambda digits: [w for w in phone_words(digits) if len({*w}) == len(w)]],
            ),
            Mistake(
                "marks that stay",
                "Each last letter comes in only one answer. A flood fill reaches a place once, "
                "but here every path to it is a different answer.",
                models=[
                    lambda digits: phone_words(digits)[: len(phone_words(digits[-1]))],
                    lambda digits: phone_words(digits)[-len(phone_words(digits[-1])) :],
                ],
            ),
        ],
    ),
    leetcode=[LEETCODE_17],
    hints=[
        "The state is the letters chosen so far. Its length says which digit is next.",
        "The choices are that digit's letters, and nothing is ever refused.",
    ],
    why="Each answer is one path from the top of the tree to the bottom. There are fewer than "
    "2·4^n calls, and each copies at most n letters, so the time is O(n·4^n).",
)


def fewest_steps(maze: Grid) -> int:
    height, width = len(maze), len(maze[0])
    steps = {(0, 0): 0}
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for r, c in [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]:
            if 0 <= r < height and 0 <= c < width and maze[r][c] == "." and (r, c) not in steps:
                steps[r, c] = steps[row, column] + 1  # mark it as it joins the queue
                queue.append((r, c))
    return steps.get((height - 1, width - 1), -1)


def _steps_by(ways: Sequence[Cell], maze: Grid) -> int:
    free = {(r, c) for r, row in enumerate(maze) for c, tile in enumerate(row) if tile == "."}
    steps, edge = 0, {(0, 0)}
    while edge and (len(maze) - 1, len(maze[0]) - 1) not in edge:
        free -= edge
        edge = free & {(r + down, c + right) for r, c in edge for down, right in ways}
        steps += 1
    return steps if edge else -1


def _a_maze(rng: Random, height: int, width: int) -> tuple[Grid]:
    maze = _scattered(rng, height, width, ".#", 0.75)
    maze[0][0] = maze[-1][-1] = "."
    return (maze,)


A_LONGER_WAY = Mistake(
    "a way, but not the shortest",
    "Your code knows when there is a way, but gives too many steps. A depth-first search, or a "
    "stack, may first reach a tile by a long way round. Which order takes near tiles first?",
)


class ThroughAMaze(OnAMap):
    def is_fair(self, case: Case) -> bool:
        return bool(case["maze"][0][0] == case["maze"][-1][-1] == ".")

    def settle(self, runner: Runner, trials: list[Trial], fitting: list[Mistake]) -> Mistake | None:
        """A model would need the learner's order of neighbours. But any detour is of even size."""
        wrong = [(self.expected(case), outcome.value) for case, outcome, fault in trials if fault]
        if all(type(got) is int and got > best > 0 == (got - best) % 2 for best, got in wrong):
            return A_LONGER_WAY
        return super().settle(runner, trials, fitting)


FEWEST_STEPS = Exercise(
    "fewest_steps",
    answer=fewest_steps,
    judge=ThroughAMaze(
        fewest_steps,
        generate=lambda rng, size: _a_maze(rng, rng.randint(1, size), rng.randint(1, size)),
        largest=5,
        examples=[
            _grid("... ##. ... .## ..."),
            _grid(".#... .#.#. ...#."),
            # Whichever way a depth-first search tries first, one of these leads it astray.
            _grid("..... .###. .#... .#.## ....."),
            _grid("..... .###. .#... .#.#. ...#."),
        ],
        workloads=[
            Workload(
                f"a maze of {OPEN_SIDE} by {OPEN_SIDE} with no hedges",
                lambda: ([["."] * OPEN_SIDE for _ in range(OPEN_SIDE)],),
                "Does it try many paths to each tile? If near tiles are taken first, the first "
                "path to a tile is a shortest one. Mark the tile then, and never enter it again.",
                lines=30_000,
                is_required=True,
            ),
            Workload(
                "a maze of 40 by 40",
                lambda: _a_maze(Random(3), 40, 40),
                "Can a tile be entered more than once?",
                lines=300_000,
                is_required=True,
            ),
        ],
        mistakes=[
            Mistake(
                "tiles counted, not steps",
                "A path of three tiles takes two steps.",
                models=[lambda maze: (steps := fewest_steps(maze)) + (steps >= 0)],
            ),
            Mistake(
                "only right and down",
                "The way out may have to go left or up. So a table filled row by row will not do.",
                models=[partial(_steps_by, RIGHT_AND_DOWN)],
            ),
            Mistake(
                "diagonals",
                "A step goes up, down, left or right.",
                models=[partial(_steps_by, EIGHT_WAYS)],
            ),
        ],
    ),
    hints=[
        "Start from `by_breadth_first`. A state is a cell, and its moves are its open neighbours.",
        "Take cells from the front of the queue, and record a cell's steps when it joins the back.",
        "If the queue empties and the last cell has no steps, there is no way.",
    ],
    why="Cells leave the queue in order of distance, so the first path to each is a shortest. "
    "Each joins the queue at most once, so the time is O(mn).",
)


def brackets(n: int) -> list[str]:
    answers = []

    def explore(path: str, opened: int, closed: int) -> None:
        if closed == n:
            answers.append(path)
        if opened < n:
            explore(path + "(", opened + 1, closed)
        if closed < opened:
            explore(path + ")", opened, closed + 1)

    explore("", 0, 0)
    return answers


def _half_of_them_open(n: int) -> list[str]:
    return ["".join(each) for each in product("()", repeat=2 * n) if each.count("(") == n]


LEETCODE_22 = LeetCode(
    22,
    """Brackets (LeetCode 22).

Return every string of n opening and n closing round brackets in which each closing one
matches an earlier opening one. Any order will do.

    2   gives   ["(())", "()()"]

n is from 1 to 8.
""",
    ["generateParenthesis(self, n: int) -> List[str]"],
)
BRACKETS = Exercise(
    "brackets",
    answer=brackets,
    judge=Listing(
        brackets,
        method="generateParenthesis",
        allows_itertools=True,
        generate=lambda rng, size: (size,),
        largest=4,
        workloads=[
            Workload(
                "8 pairs",
                lambda: (8,),
                "Does it make whole strings, and test them afterwards? Refuse a bracket as soon "
                "as no answer can begin that way.",
                lines=400_000,
                is_required=True,
            )
        ],
        mistakes=[
            Mistake(
                "closed before it is opened",
                "Equal numbers of each are not enough. When may a closing bracket come next?",
                models=[_half_of_them_open],
            )
        ],
    ),
    leetcode=[LEETCODE_22],
    hints=[
        "Keep the string so far, and how many brackets it has opened and closed.",
        "You may open while fewer than n are opened. You may close while more are opened than "
        "closed.",
    ],
    why="Every string that passes both tests can be finished, so there are no dead ends. Each "
    "call lies on the way to an answer.",
)


def count_routes(height: int, width: int) -> int:
    routes = [[1] * width for _ in range(height)]  # the top row and the left column stay 1
    for row in range(1, height):
        for column in range(1, width):
            routes[row][column] = routes[row - 1][column] + routes[row][column - 1]
    return routes[-1][-1]


LEETCODE_62 = LeetCode(
    62,
    """Routes that go right and down (LeetCode 62).

A grid has m rows and n columns. Return the number of paths from its top left tile to its
bottom right tile, if every step goes right or down.

    2 and 3   give   3

m and n are from 1 to 100, and the answer is at most 2,000,000,000.
""",
    ["uniquePaths(self, m: int, n: int) -> int"],
)
COUNT_ROUTES = Exercise(
    "count_routes",
    answer=count_routes,
    judge=Problem(
        count_routes,
        method="uniquePaths",
        generate=lambda rng, size: (rng.randint(1, size), rng.randint(1, size)),
        largest=7,
        workloads=[
            Workload(
                "a grid of 17 by 17",
                lambda: (17, 17),
                "Does it walk each route? There are 601,080,390 of them, but only 289 tiles. "
                "Work out each tile's count once, and keep it.",
                lines=100_000,
                is_required=True,
            ),
            Workload("a grid of 100 by 6", lambda: (100, 6)),
            Workload("a grid of 3 by 100", lambda: (3, 100)),
        ],
        mistakes=[
            Mistake(
                "one row and one column too many",
                "The sizes count tiles, not steps. A grid of 1 by 1 has one route.",
                models=[lambda height, width: comb(height + width, width)],
            ),
            Mistake(
                "only one route counted",
                "Your answer is always 1. If a mark stays on a tile, later routes through it are "
                "lost. Keep a count for each tile instead.",
                models=[lambda height, width: 1],
            ),
        ],
    ),
    leetcode=[LEETCODE_62],
    hints=[
        "A route into a tile comes from the one above or from the one on its left.",
        "Keep a count for each tile, and fill them in row by row. The top row is all 1s.",
    ],
    why="Each count is the sum of two that are known already, so the time is O(mn). With no "
    "obstacles there is a formula too: choose which m - 1 of the m + n - 2 steps go down.",
)


def palindrome_cuts(text: str) -> list[list[str]]:
    path: list[str] = []
    answers = []

    def explore(start: int) -> None:
        if start == len(text):
            answers.append(path.copy())
        for end in range(start + 1, len(text) + 1):
            piece = text[start:end]
            if piece != piece[::-1]:  # prune
                continue
            path.append(piece)  # choose
            explore(end)
            path.pop()  # un-choose

    explore(0)
    return answers


def _cuts_into(fits: Callable[[str], bool], text: str, *, stops: bool = False) -> list[list[str]]:
    """If it `stops`, no piece is tried after one that does not fit."""
    cuts: list[list[str]] = [] if text else [[]]
    for end in range(1, len(text) + 1):
        if fits(text[:end]):
            cuts += ([text[:end], *rest] for rest in _cuts_into(fits, text[end:], stops=stops))
        elif stops:
            break
    return cuts


LEETCODE_131 = LeetCode(
    131,
    """Cutting a text into palindromes (LeetCode 131).

A palindrome reads the same backwards. Return every way to cut s into palindromes, each
as a list of its pieces from left to right. The lists may come in any order.

    "eel"   gives   [["e", "e", "l"], ["ee", "l"]]

s has 1 to 16 letters, from a to z.
""",
    ["partition(self, s: str) -> List[List[str]]"],
)
PALINDROME_CUTS = Exercise(
    "palindrome_cuts",
    answer=palindrome_cuts,
    judge=Listing(
        palindrome_cuts,
        method="partition",
        allows_itertools=True,
        generate=lambda rng, size: (text_of(rng, alphabet(rng), size),),
        count=100,
        largest=7,
        examples=[("abca",), ("abcba",), ("abcdba",), ("abccba",)],
        workloads=[
            Workload(
                "the text “racecarsandkayak”",
                lambda: ("racecarsandkayak",),
                "Does it make every cut, and test the pieces afterwards? Refuse a piece as soon "
                "as you see that it is no palindrome.",
                lines=40_000,
                is_required=True,
            ),
            Workload("a text of 11 a's", lambda: ("a" * 11,)),
        ],
        mistakes=[
            Mistake(
                "stopping at a piece that is no palindrome",
                "A longer piece may still be one: “ab” is not, but “aba” is.",
                models=[partial(_cuts_into, lambda piece: piece == piece[::-1], stops=True)],
            ),
            Mistake(
                "only the ends compared",
                "The letters inside a piece must match too.",
                models=[partial(_cuts_into, lambda piece: piece[0] == piece[-1])],
            ),
        ],
    ),
    leetcode=[LEETCODE_131],
    hints=[
        "The state is the pieces so far, and the position where the next one starts.",
        "The choices are the places where that piece could end. Refuse it unless "
        "`piece == piece[::-1]`.",
    ],
    why="Each answer is one path of cuts. Fewer than 2^n pieces are tested in all, so the time "
    "is O(n·2^n).",
)


class Job(NamedTuple):
    methods: list[str]  # that fit
    question: str  # for someone who chose another
    why: str


METHODS = ["backtracking", "flood fill", "BFS", "table"]
SPELLINGS = {method.lower().replace(" ", ""): method for method in METHODS} | {
    "breadthfirst": "BFS", "breadthfirstsearch": "BFS",
    "atable": "table", "memo": "table", "dp": "table", "dynamicprogramming": "table",
}  # fmt: skip
JOBS = [
    Job(["BFS"],
        "Does every move cost the same, and can it come back to a square?",
        "BFS: the fewest moves, and they can go round in circles."),
    Job(["backtracking"],
        "Does what may go in a square depend on all the earlier choices?",
        "Backtracking: the whole filled grid is the state."),
    Job(["table"],
        "Are you asked for the ways, or only their number? What decides the rest of a way?",
        "A table: a count, the state is a position, and it only moves on."),
    Job(["flood fill", "BFS"],
        "Does it matter how a box is reached, or only whether it is?",
        "Flood fill, or BFS: only what can be reached matters."),
    Job(["backtracking"],
        "It is a count. But do the ways on from a tile depend only on that tile?",
        "Backtracking: it is a count, but the marks are part of the state."),
    Job(["table"],
        "Do all steps cost the same? Can a route come back to a tile?",
        "A table: a best total, with steps that differ in cost and never come back."),
    Job(["BFS"],
        "Take a word as a state, and a change as a move. What is asked about the moves?",
        "BFS: the fewest moves, with words as the states."),
    Job(["backtracking"],
        "Are you asked for the number of teams, or for the teams themselves?",
        "Backtracking: every answer must be listed."),
]  # fmt: skip


def _fit_the_jobs(answer: Any) -> Verdict:
    if not isinstance(answer, list | tuple) or [*map(type, answer)] != [str] * len(JOBS):
        return failed(f"Give a list of {len(JOBS)} strings, one for each job.")
    chosen = [SPELLINGS.get("".join(filter(str.isalpha, a)).lower()) for a in answer]
    if None in chosen:
        return failed(f"For job {chosen.index(None) + 1}, name one of `{METHODS}`.")
    numbered = list(enumerate(zip(JOBS, chosen), start=1))
    if wrong := [f"Job {n}. {job.question}" for n, (job, c) in numbered if c not in job.methods]:
        return failed(f"You have {len(JOBS) - len(wrong)} of {len(JOBS)}. Think again:", *wrong)
    return passed(*(f"{number}. {job.why}" for number, (job, _) in numbered))


EIGHT_JOBS = Exercise(
    "eight_jobs",
    answer="""methods = [
    "BFS", "backtracking", "table", "flood fill",
    "backtracking", "table", "BFS", "backtracking",
]""",
    judge=_fit_the_jobs,
    hints=[
        "For each job, first say what a state is, and what a move is.",
        "Then ask the questions in their order. Jobs 3 and 5 both count, but differ at question 2.",
    ],
    why="The method follows from what is asked for, and from how much of the path matters.",
)
