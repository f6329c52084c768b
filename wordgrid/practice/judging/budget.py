"""Budgets of work, for solvers whose answers are already known to be right."""

from itertools import permutations

from wordgrid.practice.judging.nudges import NUDGES
from wordgrid.practice.judging.task import Case, Task, difference
from wordgrid.practice.report import Part, Report, facts, passed
from wordgrid.practice.running.meter import OVER_BUDGET, metered
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.running.trouble import trouble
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


def within_budget(task: Task, runner: Runner, parts: list[Part]) -> Report:
    spent = {}
    for _, case, words in WORKLOADS:
        outcome = runner.run(metered, BUDGET, task.call, case)
        board = draw(case["board"], caption=f"With {words}.")
        if outcome.error == OVER_BUDGET:
            mistake = _why_over_budget(task, runner, case)
            over = f"Your answers are right, but this board takes over {BUDGET:,} lines of Python."
            nudge = NUDGES[mistake] if mistake else "Does a path end as soon as no word can follow?"
            return Report("failed", (over, nudge, board), *task.example(case), mistake)
        if outcome.error:
            return Report("failed", (*trouble(outcome), board), *task.example(case))
        answer, lines = outcome.value
        if fault := difference(find_words_trimmed(case["board"], case["words"]), answer.value):
            return Report("failed", (fault.sentence, board), *task.example(case))
        spent[words] = f"{lines:>9,}"
    return passed(
        *parts, f"Lines of Python run, of {BUDGET:,} allowed on each board:", facts(spent)
    )


def noting_a_naive_loop(task: Task, runner: Runner, parts: list[Part]) -> Report:
    over = runner.run(metered, BUDGET, task.call, SHARED_PREFIXES).error == OVER_BUDGET
    if over and _why_over_budget(task, runner, SHARED_PREFIXES):
        return passed(*parts, f"Note: the answers are right, but slow. {NUDGES['no sharing']}")
    return passed(*parts)


def _why_over_budget(task: Task, runner: Runner, case: Case) -> str | None:
    """Name the cause only if taking it away brings the work within the budget."""
    mistake = next(name for name, workload, _ in WORKLOADS if workload is case)
    eased = {**case, "words": case["words"][-1:]}
    return None if runner.run(metered, BUDGET, task.call, eased).error else mistake
