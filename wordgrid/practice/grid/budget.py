"""Budgets of work, for solvers whose answers are already known to be right."""

import ast
from itertools import permutations

from wordgrid.practice.grid.advice import FOR_MISTAKES
from wordgrid.practice.grid.cases import SPENT_AT_ONCE
from wordgrid.practice.judging.accidents import accident
from wordgrid.practice.judging.comparing import in_any_order
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.report import Part, Report, Shortcut, facts, passed
from wordgrid.practice.running.jobs import Budget, Outcome
from wordgrid.practice.running.runner import ONE_JOB, Runner
from wordgrid.practice.source import definitions_in
from wordgrid.show import draw
from wordgrid.solvers import find_words_trimmed

BUDGET = 1_000_000  # lines of Python, on each board
GLANCE = 25_000  # lines: enough to see whether a search stops early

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
WORKLOADS = [
    ("no sharing", SHARED_PREFIXES, "552 words that all begin with “aaaa”"),
    ("no trimming", SPENT_BRANCHES, "the words “aaaaa”, “aaaaaaaaaa” and “bc”"),
]


def within_budget(problem: Problem, runner: Runner, parts: list[Part]) -> Report:
    spent = {}
    for _, case, words in WORKLOADS:
        outcome = _metered(problem, runner, case)
        board = draw(case["board"], caption=f"With {words}.")
        if outcome.error == "hang":
            mistake = _why_over_budget(problem, runner, case)
            over = f"Your answers are right, but this board takes over {BUDGET:,} lines of Python."
            advice = (
                FOR_MISTAKES[mistake]
                if mistake
                else "Does a path end as soon as no word can follow?"
            )
            return Report("failed", (over, advice, board), *problem.example(case), mistake)
        if outcome.error:
            return Report(
                "failed", (*accident(outcome, problem.advice_on), board), *problem.example(case)
            )
        if fault := in_any_order(
            find_words_trimmed(case["board"], case["words"]), outcome.value.value
        ):
            return Report("failed", (fault.sentence, board), *problem.example(case))
        spent[words] = f"{outcome.lines:>9,}"
    return passed(
        *parts, f"Lines of Python run, of {BUDGET:,} allowed on each board:", facts(spent)
    )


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
    return passed(
        *parts, COPIES if any(map(_copies_deeply, definitions_in(runner.attempt))) else ""
    )


def _all_a(size: int, **wanted: object) -> Case:
    return {"board": (("a",) * size,) * size, **wanted}


def _copies_deeply(function: ast.AST) -> bool:
    """Does it, or a function inside it, both call itself and call deepcopy?"""
    for each in (node for node in ast.walk(function) if isinstance(node, ast.FunctionDef)):
        calls = (node for node in ast.walk(each) if isinstance(node, ast.Call))
        if {each.name, "deepcopy"} <= {ast.unparse(call.func).split(".")[-1] for call in calls}:
            return True
    return False


def _why_over_budget(problem: Problem, runner: Runner, case: Case) -> str | None:
    """Name the cause only if taking it away brings the work within the budget."""
    mistake = next(name for name, workload, _ in WORKLOADS if workload is case)
    eased = {**case, "words": case["words"][-1:]}
    if _metered(problem, runner, eased).error:
        return None
    return (
        "incomplete trimming" if mistake == "no trimming" and _trims(problem, runner) else mistake
    )


def _trims(problem: Problem, runner: Runner) -> bool:
    """Does the code remove a child anywhere, or do less work for a word that it has found?"""
    for node in (node for each in definitions_in(runner.attempt) for node in ast.walk(each)):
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
    return runner.run(problem.job(case), Budget(ONE_JOB._replace(lines=lines), ONE_JOB))
