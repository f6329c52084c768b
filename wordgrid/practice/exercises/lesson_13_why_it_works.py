"""Why backtracking is right, and what it costs."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, islice, pairwise
from math import factorial
from typing import Any

from wordgrid.board import Board, Cell
from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.exercises import lesson_12_the_next_dungeon as lesson_12
from wordgrid.practice.findings import Fault, Finding, OverBudget, Verdict, failed, passed
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.searches import Search
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Problem, Trial, Workload
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.jobs import Limit, Outcome
from wordgrid.practice.running.runner import Runner
from wordgrid.show import draw, play, side_by_side
from wordgrid.show.picture import Picture
from wordgrid.watching.running import watch
from wordgrid.watching.shown import shown

SHED = Board(["zoo", "elk"])


def _marks_around_each_call() -> dict[tuple[Cell, str], tuple[list[Cell], list[Cell]]]:
    """What each call of the lesson's `hasty_count` finds and leaves, in the order of returning."""
    used: set[Cell] = set()
    calls = {}

    def explore(cell: Cell, rest: str) -> None:
        before = sorted(used)
        if cell not in used and SHED.tile(cell) == rest[0] and len(rest) > 1:
            used.add(cell)
            if fitting := [each for each in SHED.neighbours(cell) if SHED.tile(each) == rest[1]]:
                for each in fitting:
                    explore(each, rest[1:])
                used.remove(cell)
        calls[cell, rest] = before, sorted(used)

    for cell in SHED.cells:
        explore(cell, "ooze")
    return calls


def _breaks_the_invariant(answer: object) -> Verdict:
    match answer:
        case [[int(row), int(column)], str(rest)] | [int(row), int(column), str(rest)]:
            call = (row, column), rest
        case _:
            return failed('Give the call\'s cell and its `rest`, as in `((0, 0), "ooze")`.')
    calls, name = _marks_around_each_call(), f"`explore{call}`"
    if call not in calls:
        return failed(f"The search never calls {name}. `rest` includes the call's own letter.")
    before, after = calls[call]
    marks = f"{name} finds the marks `{before}`, and leaves `{after}`."
    if before == after:
        return failed(f"{marks} It keeps the promise. Which `return` comes after a mark?")
    if call != next(each for each, (found, left) in calls.items() if found != left):
        return failed(f"{marks} But it removed its own mark. Which call made the one that is left?")
    return passed(f"{marks} The start from that tile is then blocked, and ooze is lost.")


BROKEN_CALL = Exercise(
    "broken_call",
    answer='culprit = ((0, 2), "oze")',
    judge=_breaks_the_invariant,
    hints=[
        "`explore` has four `return` lines. Which one lies between the mark and the unmark?",
        "Follow the start from `(0, 1)`. Which call finds no neighbour with the next letter?",
    ],
    why="It returns between its mark and its unmark. Its caller then breaks the promise too, "
    "since it removes only its own mark.",
)

# Each line of the proof, with the lines that it rests on and what it takes from them.
PROOF = {
    "A": {"G": "speaks of the call X"},
    "B": {"E": "needs the base case", "J": "needs the step from k to k + 1 to be finished"},
    "C": {"H": "cuts up the path P"},
    "D": {"G": "speaks of the call X"},
    "E": {},
    "G": {"C": "speaks of Q, and needs it to be a path of k tiles"},
    "H": {},
    "I": {"A": "needs to know what is marked when the loop of X comes to c"},
    "J": {
        "I": "needs X to make one call that tries P",
        "D": "needs X to be the only call that does so",
    },
}


def _is_a_proof(answer: object) -> Verdict:
    letters = "".join(map(str, answer)) if isinstance(answer, str | list | tuple) else ""
    order = "".join(filter(str.isalnum, letters)).upper()
    if not order or len(set(order)) < len(order) or not set(order) <= {*PROOF, "F"}:
        return failed('Give letters from A to J, none of them twice, in a string such as `"ABC"`.')
    if "F" in order:
        return failed(
            "F is false. A cell is unmarked on the way back, and other paths mark it again: "
            "count the boxes for one cell in the tree above."
        )
    for place, line in enumerate(order):
        for needed, why in PROOF[line].items():
            if needed not in order[:place]:
                return failed(f"{line} comes too soon. It {why}, and no line before it gives that.")
    if "B" not in order:
        return failed("Each line follows so far, but you have not yet reached the claim.")
    return passed("Each line rests only on lines before it. Other orders are right too.")


ORDER_THE_PROOF = Exercise(
    "order_the_proof",
    answer='proof = "EHCGAIDJB"',
    judge=_is_a_proof,
    hints=[
        "An induction has a base case, a supposition, a step and a conclusion. Find those first.",
        "A name cannot be used before the line that brings it in: P, then Q and c, then X.",
        '"Exactly one" takes two arguments: that X makes one such call, and that no other does.',
    ],
    why="E is the base case, and H to J are the step. A and I show that P is tried, and D that "
    "it is tried only by way of X. Both halves use the invariant. F is false.",
)

TOTAL = 5


def _loses_an_answer(items: Any) -> Verdict:
    is_a_list = isinstance(items, list | tuple) and all(type(item) is int for item in items)
    if not is_a_list or not 1 <= len(items) <= 10:
        return failed("Give a list of 1 to 10 integers, such as `[2, 3, 4]`.")
    answers = [each for each in lesson_12.subsets(list(items)) if sum(each) == TOTAL]
    if not answers:
        return failed(f"No subset of `{shown(items)}` adds up to {TOTAL}, so none can be lost.")
    for answer in answers:
        for length, so_far in enumerate(accumulate(answer), start=1):
            if so_far > TOTAL:
                return passed(
                    f"The answer `{shown(answer)}` is lost, since it begins with "
                    f"`{shown(answer[:length])}`, which is refused."
                )
    return failed(
        f"Every answer is still found, such as `{shown(answers[0])}`. You need one whose sum goes "
        f"above {TOTAL} on the way, with the items taken in the list's order."
    )


BREAK_PRUNE = Exercise(
    "break_prune",
    answer="awkward_items = [6, -1]",
    judge=_loses_an_answer,
    hints=[
        "The prune supposes that a sum which is too large will stay too large. Must it?",
        "Nothing says that the numbers are positive.",
    ],
    why="With no negative items a sum never falls, and the prune is safe. The proof of a prune "
    "shows which promise about the input it depends on.",
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Formula(Problem):
    """A function of `n` that must give the number of calls that `search(n)` really makes."""

    search: Callable[[int], object]
    must_be_solved: bool = False  # so it may not loop or recurse

    def right_answer(self, case: Case) -> int:
        return watch(self.search, case["n"], limit=0).calls

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        return {"calls counted": shown(self.expected(case)), "your formula": shown(actual)}

    def replay(self, runner: Runner, case: Case, outcome: Outcome) -> list[Finding]:
        tree = watch(self.search, case["n"])
        tree.heading = f"the search for n = {case['n']}"
        return ["Here are those calls:", play(tree, code=False)]

    def other_costs(self, runner: Runner) -> list[Finding]:
        lines, advice = 20, "So your recurrence is right. Now solve it, with no loop or recursion."
        job = self.job({"n": 30})
        is_unsolved = self.must_be_solved and runner.run(job, Limit(lines)).error == "hang"
        return [OverBudget("n = 30", lines, None, advice, is_required=True)] if is_unsolved else []


def _calls_of(
    search: Callable[[int], int], formula: Callable[[int], int], **options: Any
) -> Formula:
    mistakes = [
        Mistake(
            "the first call left out",
            "You are always one short. The call at the top of the tree counts too.",
            models=[lambda n: formula(n) - 1],
        ),
        Mistake(
            "answers counted, not calls",
            "That is the number of answers. Every box above them is a call too.",
            models=[search] if search(2) != formula(2) else [],
        ),
    ]
    return Formula(
        formula, search=search, generate=lambda rng, size: (size,), mistakes=mistakes, **options
    )


# Each search below has the tree of one in the lesson, and returns the number of its answers.


def _loop_subsets(n: int) -> int:
    def explore(left: int) -> int:
        return 1 + sum(explore(fewer) for fewer in reversed(range(left)))

    return explore(n)


def subset_calls(n: int) -> Any:
    return 2**n


SUBSET_CALLS = Exercise(
    "subset_calls",
    answer=subset_calls,
    judge=_calls_of(_loop_subsets, subset_calls, must_be_solved=True),
    hints=[
        "The top call has children with n - 1, n - 2, ..., 0 items left. Add up their trees, "
        "and 1 for the call itself.",
        "Write out T(n - 1) in the same way. Can you see it inside T(n)?",
    ],
    why="T(n) = 1 + T(0) + ... + T(n - 1). All but the last term make up T(n - 1), so "
    "T(n) = 2T(n - 1), and T(0) = 1. That is one call for each subset.",
)


def _orders(n: int) -> int:
    def explore(left: int) -> int:
        return sum(explore(left - 1) for _ in range(left)) if left else 1

    return explore(n)


def permutation_calls(n: int) -> int:
    return sum(factorial(n) // factorial(n - level) for level in range(n + 1))


PERMUTATION_CALLS = Exercise(
    "permutation_calls",
    answer=permutation_calls,
    judge=_calls_of(_orders, permutation_calls, largest=7),
    hints=[
        "A call with n items left has n children, each with n - 1 left.",
        "Level 0 has 1 call, level 1 has n, and level 2 has n(n - 1). Add up levels 0 to n.",
    ],
    why="T(n) = 1 + nT(n - 1), and T(0) = 1. Level k has a call for each way to put k of the "
    "items in order, which is n!/(n - k)!.",
)


def _cuts(n: int) -> int:
    def explore(left: int) -> int:
        return sum(explore(left - size) for size in [1, 2] if size <= left) if left else 1

    return explore(n)


def split_calls(n: int) -> int:
    calls = [1, 2]  # T(0) and T(1)
    while len(calls) <= n:
        calls.append(1 + calls[-1] + calls[-2])
    return calls[n]


SPLIT_CALLS = Exercise(
    "split_calls",
    answer=split_calls,
    judge=_calls_of(_cuts, split_calls, largest=12),
    hints=[
        "With 2 or more letters left, a call has two children. How many letters has each left?",
        "That needs two base cases. Count the boxes from a call with 0 left, and from one with 1.",
    ],
    why="T(n) = 1 + T(n - 1) + T(n - 2), with T(0) = 1 and T(1) = 2.",
)


def _fences(n: int) -> int:
    def explore(path: str) -> int:
        colours = (colour for colour in "rgb" if not path.endswith(colour))
        return sum(explore(path + colour) for colour in colours) if len(path) < n else 1

    return explore("")


def fence_calls(n: int) -> Any:
    return 3 * 2**n - 2


FENCE_CALLS = Exercise(
    "fence_calls",
    answer=fence_calls,
    judge=_calls_of(_fences, fence_calls, must_be_solved=True),
    hints=[
        "The first call is not like the others. How many children has it, and how many have they?",
        "Below the first call stand three trees, each like take-or-leave with n - 1 items.",
    ],
    why="A later call with k posts left has T(k) = 1 + 2T(k - 1), so T(k) = 2^(k + 1) - 1. "
    "The whole is 1 + 3T(n - 1).",
)

COURTYARD = Board(["aaa"] * 3)


def _share_a_key(answer: Any) -> Verdict:
    try:
        one, other = ([(row, column) for row, column in path] for path in answer)
        pictures = side_by_side(*(draw(COURTYARD, path=path) for path in (one, other)))
    except (TypeError, ValueError):
        return failed("Give two paths on the board, as in `([(0, 0), (0, 1)], [(1, 1), (0, 1)])`.")
    for path in one, other:
        is_on_it = path and set(path) <= set(COURTYARD.cells) and len(set(path)) == len(path)
        if not is_on_it or any(b not in COURTYARD.neighbours(a) for a, b in pairwise(path)):
            return failed(f"`{shown(path)}` is not a path on this board.", pictures)
    if one == other:
        return failed("That is the same path twice.")
    if one[-1] != other[-1]:
        return failed("They end on different cells, so their next choices differ.", pictures)
    if set(one) != set(other):
        return failed("They end on the same cell, but leave different tiles free.", pictures)
    return passed("They have the same end and the same marks, so the same future.", pictures)


SAME_KEY = Exercise(
    "same_key",
    answer="two_paths = ([(0, 0), (0, 1), (1, 1), (1, 0)], [(1, 1), (0, 1), (0, 0), (1, 0)])",
    judge=_share_a_key,
    hints=[
        "They must cover the same tiles and end on the same one. They may start on different ones.",
        "Three tiles are too few. Go round a square of four.",
    ],
    why="They go round a square in opposite directions. No shorter paths share a key.",
)


def long_exists(board: Board, word: str) -> bool:
    path: list[Cell] = []
    used = set()  # the same cells, for a quick `in`
    stack = [list(board.cells)]
    while stack:
        if stack[-1]:
            cell = stack[-1].pop(0)
            if board.tile(cell) != word[len(path)]:  # prune
                continue
            if len(path) + 1 == len(word):
                return True
            path.append(cell)  # mark
            used.add(cell)
            stack.append([each for each in board.neighbours(cell) if each not in used])
        else:
            stack.pop()
            if path:
                used.remove(path.pop())  # unmark
    return False


LONG_WORD = "b" + "a" * 3999


class SearchWithoutRecursion(Search):
    def objections(self, attempt: Attempt) -> list[Finding]:
        """Told from the source, since code that raises Python's limit would get by in a run."""
        recursive = (
            f"`{function.name}` calls itself, so it needs a waiting call for each letter. "
            "Keep the waiting work in a list of your own, and use a `while` loop."
            for function in all_of(ast.FunctionDef, *attempt.trees)
            for call in all_of(ast.Call, function)
            if ast.unparse(call.func).removeprefix("self.") == function.name
        )
        return super().objections(attempt) or [*islice(recursive, 1)]

    def remark(self, trials: list[Trial]) -> str:
        only_misses = all(outcome.value is False for _, outcome, fault in trials if fault)
        advice = "Your code misses words. When a list leaves the stack, is its tile unmarked?"
        return super().remark(trials) or advice * only_misses

    # The long case is too slow to shrink, and too large to show.

    def smaller(self, case: Case) -> Iterator[Case]:
        return iter([]) if case["word"] == LONG_WORD else super().smaller(case)

    def picture(self, case: Case, fault: Fault, mistake: str) -> Picture | None:
        return None if case["word"] == LONG_WORD else super().picture(case, fault, mistake)

    def call_text(self, called: str, case: Case) -> str:
        if case["word"] == LONG_WORD:
            return f"{called}(wg.Board([long_word]), long_word)"
        return super().call_text(called, case)


LONG_EXISTS = Exercise(
    "long_exists",
    answer=long_exists,
    judge=SearchWithoutRecursion(
        lambda rows, word: long_exists(Board(rows), word),
        name="long_exists",
        shared_cases=cases.single_words,
        answer_from=bool,
        takes_board=True,
        replayed=False,  # a replay finds its paths in recursive calls
        workloads=[
            Workload(
                "a word of 4,000 letters",
                lambda: ((tuple(LONG_WORD),), LONG_WORD),
                "Does each step go over the whole path again?",
                lines=1_000_000,
                is_required=True,
            )
        ],
    ),
    hints=[
        "Start from `paths_by_stack`. The next letter to match is `word[len(path)]`.",
        "When you take a cell with the wrong letter, do not mark it or push anything.",
        "When you take a cell with the last letter, return `True`. If the stack empties, there is "
        "no path.",
    ],
    why="Each list on the stack is the rest of one waiting call's loop. Pushing a list is a call, "
    "and popping one is a return, so that is where the unmark goes.",
)
