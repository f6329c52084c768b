"""The large boards for a search whose answers are right, and why one takes too long on them."""

from functools import partial
from itertools import permutations

from wordgrid.board import Grid
from wordgrid.practice.findings import Example, Finding, Named, NoMark, OverBudget
from wordgrid.practice.grid.advice import FOR_MISTAKES
from wordgrid.practice.judging.problem import Problem, Workload
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.judging.workloads import measured
from wordgrid.practice.running.calling import functions_run
from wordgrid.practice.running.jobs import Limit
from wordgrid.practice.running.runner import Runner
from wordgrid.show import draw

BUDGET = 1_000_000  # lines of Python, on each board

UNPRUNED = "Does a path end as soon as no word can follow?"
UNTRIMMED = (
    "A note on speed: this walk goes on into branches whose words are all found, so it will be "
    "slow on LeetCode's hardest boards. Lesson 07 shows how to trim them."
)
COPIES = (
    "Note: the answers are right, but this is likely to time out on LeetCode, whose hard boards "
    "take millions of calls, since it makes a deep copy at each step. Could they share one board?"
)


def _grid(*rows: str) -> Grid:
    return tuple(map(tuple, rows))


def _all_a(size: int) -> Grid:
    return _grid(*["a" * size] * size)


# LeetCode 79's hard boards are 6x6, with one letter nearly everywhere and a word of 15.
ONE_LONG_WORD = Workload(
    "a word of 15 a's on 6×6 tiles of “a”",
    lambda: (_all_a(6), "a" * 15),
    "Does your search follow one path to its end, and stop at the first success?",
    lines=100_000,
)
# Every letter is on the board and the words end as they begin, so that neither counting letters
# nor searching backwards rescues a search for each word.
SHARED_PREFIXES = Workload(
    "552 words that all begin with “aaaa”",
    lambda: (
        _grid(*["a" * 8] * 5, "bcdefghi", "jklmnopq", "rstuvwxy"),
        tuple(f"aaaa{x}{y}aaaa" for x, y in permutations("bcdefghijklmnopqrstuvwxy", 2)),
    ),
    UNPRUNED,
    lines=BUDGET,
)
# Both words of "a" are found at once, and all later work on them is waste. "bc" is never found,
# so that stopping when every word is found does not help.
SPENT_BRANCHES = Workload(
    "the words “aaaaa”, “aaaaaaaaaa” and “bc”",
    lambda: (_grid("a" * 11 + "b", *["a" * 12] * 10, "c" + "a" * 11), ("a" * 5, "a" * 10, "bc")),
    UNPRUNED,
    lines=BUDGET,
    is_required=True,
)
# Trimming ends this at the first find. Without it there are some 20,000 paths to walk.
SPENT_AT_ONCE = Workload(
    "the words “aaaaaaaa” and “bc”", lambda: (_all_a(6), ("a" * 8, "bc")), lines=25_000
)
TRIMMING_REQUIRED = [SHARED_PREFIXES._replace(is_required=True), SPENT_BRANCHES]


def why_over_budget(
    problem: Problem, runner: Runner, workload: Workload, cost: OverBudget
) -> list[Finding]:
    """A cause is named only if taking it away brings the work well within the budget."""
    if workload is SPENT_AT_ONCE:
        return [UNTRIMMED]
    case, mistake = problem.case_of(workload.arguments()), ""
    if (
        "words" in case
        and _lines(problem, runner, {**case, "words": case["words"][-1:]}) < BUDGET / 4
    ):
        mistake = _how_untrimmed(problem, runner) if workload is SPENT_BRANCHES else "no sharing"
    if not workload.is_required:
        return [NoMark.WORD_BY_WORD] if mistake else [cost]
    example = Example(case, picture=draw(case["board"]))
    if not mistake:
        return [cost, example]
    return [cost._replace(advice=""), Named(mistake, FOR_MISTAKES[mistake]), example]


def of_deep_copies(problem: Problem, runner: Runner) -> list[Finding]:
    """A deep copy runs no lines of the learner's, so no count of them shows it."""
    job = problem.job({"board": _all_a(2), "word": "aaaa"})
    ran = runner.run(partial(functions_run, [job]), fresh=False).value or {}
    parts_copied = sum(times for place, times in ran.items() if place.function == "deepcopy")
    return [COPIES] if parts_copied > 2 * 7 else []  # that board is one list, two rows and 4 tiles


def _how_untrimmed(problem: Problem, runner: Runner) -> str:
    """Does the search do less work for a word that it has found than for one that it cannot?"""
    found, unfound = (
        _lines(problem, runner, {"board": _all_a(4), "words": (word, "bc")})
        for word in ("aaaaa", "aaaaab")
    )
    return "incomplete trimming" if found < 0.7 * unfound else "no trimming"


def _lines(problem: Problem, runner: Runner, case: Case) -> float:
    outcome = measured(problem, runner, case, Limit(BUDGET)).outcome
    runner.require_a_true_clock(outcome.out_of_time)
    return float("inf") if outcome.error else outcome.lines
