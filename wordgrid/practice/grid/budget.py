"""Budgets of work, for solvers whose answers are already known to be right."""

from itertools import permutations

from wordgrid.practice.grid.advice import FOR_MISTAKES
from wordgrid.practice.judging.accidents import accident
from wordgrid.practice.judging.comparing import in_any_order
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.report import Part, Report, facts, passed
from wordgrid.practice.running.jobs import Budget, Outcome
from wordgrid.practice.running.runner import ONE_JOB, Runner
from wordgrid.show import draw
from wordgrid.solvers import find_words_trimmed

BUDGET = 1_000_000  # lines of Python, on each board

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


def noting_a_naive_loop(problem: Problem, runner: Runner, parts: list[Part]) -> Report:
    over = _metered(problem, runner, SHARED_PREFIXES).error == "hang"
    if over and _why_over_budget(problem, runner, SHARED_PREFIXES):
        return passed(
            *parts, f"Note: the answers are right, but slow. {FOR_MISTAKES['no sharing']}"
        )
    return passed(*parts)


def _why_over_budget(problem: Problem, runner: Runner, case: Case) -> str | None:
    """Name the cause only if taking it away brings the work within the budget."""
    mistake = next(name for name, workload, _ in WORKLOADS if workload is case)
    eased = {**case, "words": case["words"][-1:]}
    return None if _metered(problem, runner, eased).error else mistake


def _metered(problem: Problem, runner: Runner, case: Case) -> Outcome:
    return runner.run(problem.job(case), Budget(ONE_JOB._replace(lines=BUDGET), ONE_JOB))
