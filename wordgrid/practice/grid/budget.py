"""Budgets of work, for solvers whose answers are already known to be right."""

import ast
from itertools import permutations

from wordgrid.practice.grid.advice import FOR_MISTAKES
from wordgrid.practice.grid.cases import SPENT_AT_ONCE
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.judging.workloads import WithinBudget
from wordgrid.practice.report import Part, Report, Shortcut, passed
from wordgrid.practice.running.jobs import Limit, Outcome
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.source import all_of, definitions_in

BUDGET = 1_000_000  # lines of Python, on each board
GLANCE = 25_000  # lines: enough to see whether a search stops early

UNPRUNED = "Does a path end as soon as no word can follow?"
UNTRIMMED = (
    "A note on speed: this walk goes on into branches whose words are all found, so it will be "
    "slow on LeetCode's hardest boards. Lesson 07 shows how to trim them."
)
SEARCHES_ON = (
    "Note: the answers are right, but this would time out on LeetCode. On 6×6 tiles of “a”, the "
    "first path that it tries could spell “aaaaaaaaaaaaaaa”, yet it tries thousands. Does your "
    "search follow one path to its end, and stop at the first success?"
)
COPIES = (
    "Note: the answers are right, but this is likely to time out on LeetCode, whose hard boards "
    "take millions of calls, since it makes a deep copy in each. Could they share one board?"
)

# Both words of "a" are found at once, and all later work on them is waste. "bc" is never found,
# so that stopping when every word is found does not help.
SPENT_BRANCHES: Case = {
    "board": tuple(map(tuple, ["a" * 11 + "b", *["a" * 12] * 10, "c" + "a" * 11])),
    "words": ("aaaaa", "aaaaaaaaaa", "bc"),
}
# Every letter is on the board and the words end as they begin, so that neither counting letters
# nor searching backwards rescues a search for each word.
SHARED_PREFIXES: Case = {
    "board": tuple(map(tuple, [*["a" * 8] * 5, "bcdefghi", "jklmnopq", "rstuvwxy"])),
    "words": tuple(f"aaaa{x}{y}aaaa" for x, y in permutations("bcdefghijklmnopqrstuvwxy", 2)),
}
WORKLOADS = {
    "552 words that all begin with “aaaa”": SHARED_PREFIXES,
    "the words “aaaaa”, “aaaaaaaaaa” and “bc”": SPENT_BRANCHES,
}


def noting_a_slow_walk(problem: Problem, runner: Runner, parts: list[Part]) -> Report:
    over = _metered(problem, runner, SHARED_PREFIXES).error == "hang"
    if over and _why_over_budget(problem, runner, SHARED_PREFIXES):
        slow = f"Note: the answers are right, but slow. {FOR_MISTAKES['no sharing']}"
        return passed(*parts, Shortcut(slow))
    untrimmed = _metered(problem, runner, SPENT_AT_ONCE, GLANCE).error == "hang"
    return passed(*parts, UNTRIMMED if untrimmed else "")


def noting_a_slow_search(problem: Problem, runner: Runner, parts: list[Part]) -> Report:
    """LeetCode's hard boards are 6x6, with one letter nearly everywhere and a word of 15."""
    if _metered(problem, runner, _all_a(6, word="a" * 15), 4 * GLANCE).error == "hang":
        return passed(*parts, SEARCHES_ON)
    functions = all_of(ast.FunctionDef, *definitions_in(runner.attempt))
    copies = any({each.name, "deepcopy"} <= _names_called_by(each) for each in functions)
    return passed(*parts, COPIES if copies else "")


def _all_a(size: int, **wanted: object) -> Case:
    return {"board": (("a",) * size,) * size, **wanted}


def _names_called_by(function: ast.AST) -> set[str]:
    return {ast.unparse(call.func).split(".")[-1] for call in all_of(ast.Call, function)}


def _why_over_budget(problem: Problem, runner: Runner, case: Case) -> str | None:
    """Name the cause only if taking it away brings the work within the budget."""
    if _metered(problem, runner, {**case, "words": case["words"][-1:]}).error:
        return None
    if case is SHARED_PREFIXES:
        return "no sharing"
    return "incomplete trimming" if _trims(problem, runner) else "no trimming"


def _trims(problem: Problem, runner: Runner) -> bool:
    """Does the code remove a child anywhere, or do less work for a word that it has found?"""
    for node in all_of(ast.Delete | ast.Call, *definitions_in(runner.attempt)):
        match node:
            case ast.Delete([ast.Subscript(_, key)]) | ast.Call(ast.Attribute(_, "pop"), [key, *_]):
                if not isinstance(key, ast.Constant) and not ast.unparse(key).isupper():
                    return True  # a constant key would be an end-of-word mark
    found, unfound = (
        _metered(problem, runner, _all_a(4, words=(word, "bc"))).lines
        for word in ("aaaaa", "aaaaab")
    )
    return found < 0.7 * unfound


def _metered(problem: Problem, runner: Runner, case: Case, lines: int = BUDGET) -> Outcome:
    return runner.run(problem.job(case), Limit(lines))


within_budget = WithinBudget(BUDGET, WORKLOADS, UNPRUNED, diagnose=_why_over_budget)
