"""Naming a mistake, but only when the evidence from every case agrees."""

from collections.abc import Callable
from typing import Any, NamedTuple

from wordgrid.practice.judging.searches import SearchTask
from wordgrid.practice.judging.task import Case, Fault, Model, Task
from wordgrid.practice.running import repairs
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.running.worker import Outcome
from wordgrid.practice.watching.recorder import record
from wordgrid.practice.watching.sights import Sight

ENOUGH_FAILURES = 10  # fewer, and it may be luck that none is on a square board


class Trial(NamedTuple):
    case: Case
    outcome: Outcome
    fault: Fault | None


def diagnose(task: Task, runner: Runner, trials: list[Trial]) -> str | None:
    """`trials` holds every case, each tried on a fresh copy of the attempt."""
    failures = [trial for trial in trials if trial.fault]
    kinds = {trial.fault.kind for trial in failures if trial.fault}
    if kinds == {"repeat"}:
        return "collected twice"
    if kinds == {"none"}:
        computed = runner.run(repairs.computes_none, task.call, failures[0].case)
        return None if computed.error or computed.value else "no return value"

    cases = [trial.case for trial in trials]
    if _cured(task, runner, repairs.with_leftovers_cleared, cases):
        return "state shared between calls"
    if _cured(task, runner, repairs.with_nodes_unshared, cases):
        return "state shared between nodes"

    if not any(trial.outcome.value and trial.outcome.value.value for trial in trials):
        return None  # code that never finds anything could be wrong in any way at all

    telling_first = failures + [trial for trial in trials if not trial.fault]
    fitting: set[str] = set()
    for mistake, model in task.models():
        if mistake not in fitting and _fits(mistake, model, telling_first):
            fitting.add(mistake)
    if fitting:
        return _between_lookalikes(task, runner, fitting)

    if "board" in cases[0] and _only_oblongs_fail(trials, kinds):
        return "rows and columns confused"
    if isinstance(task, SearchTask):
        if kinds == {"IndexError"} and _cured_by_a_border(task, runner, cases):
            return "wrong bounds"
        if "words" in cases[0] and _stays_at_the_root(task, runner, trials):
            return "node off by one"
    return None


def _fits(mistake: str, model: Model, trials: list[Trial]) -> bool:
    if mistake == "negative-index wrap":  # wrapping twice over is an IndexError, if it gets so far
        trials = [trial for trial in trials if trial.outcome.error != "IndexError"]
    return any(
        trial.fault and trial.fault.kind in ("missing", "extra") for trial in trials
    ) and all(
        not outcome.error and _gist(outcome.value.value) == _gist(model(case))
        for case, outcome, _ in trials
    )


def _gist(answer: Any) -> object:
    """An answer without its order or its repeats, which no model tries to match."""
    return set(map(repr, answer)) if isinstance(answer, list | dict) else answer


def _cured(task: Task, runner: Runner, repair: Callable[..., object], cases: list[Case]) -> bool:
    outcome = runner.run(repair, task.call, cases)
    return not outcome.error and not any(
        task.fault(case, answer.value) for case, answer in zip(cases, outcome.value, strict=True)
    )


def _only_oblongs_fail(trials: list[Trial], kinds: set[str]) -> bool:
    boards = [trial.case["board"] for trial in trials if trial.fault]
    return (
        len(boards) >= ENOUGH_FAILURES
        and all(len(rows) != len(rows[0]) for rows in boards)
        and kinds <= {"IndexError", "missing", "extra"}
    )


def _cured_by_a_border(task: Task, runner: Runner, cases: list[Case]) -> bool:
    """With a border of a letter that no word has, no path comes near the edge."""
    for case in cases:
        letters = "".join(case["words"] if "words" in case else case["word"])
        spare = next((letter for letter in "zyxwv" if letter not in letters), None)
        if spare:
            edge = (spare,) * (len(case["board"][0]) + 2)
            rows = (edge, *((spare, *row, spare) for row in case["board"]), edge)
            outcome = runner.run(task.call, {**case, "board": rows})
            if outcome.error or task.fault(case, outcome.value.value):
                return False
    return True


def finds_only_single_letters(task: Task, trials: list[Trial]) -> bool:
    def one_letter_words(case: Case) -> object:
        if "word" in case:
            return len(case["word"]) == 1 and task.expected(case)
        return task.expected({**case, "words": [word for word in case["words"] if len(word) == 1]})

    return isinstance(task, SearchTask) and _fits("", one_letter_words, trials)


def _stays_at_the_root(task: SearchTask, runner: Runner, trials: list[Trial]) -> bool:
    """Many faults find only one-letter words. Only this one walks on where no word does."""
    if not finds_only_single_letters(task, trials):
        return False
    return any(len(sight.path) > 2 for sight in _sights(task, runner, ["aaaaa"], "a"))


def _between_lookalikes(task: Task, runner: Runner, fitting: set[str]) -> str | None:
    """Some different mistakes always give the same answers, so look at how the code gets there."""
    if "one row shared by all" in fitting:
        sights = _sights(task, runner, ["a", "a", "a"], "aaa")
        if any(len(sight.marked) == 3 and len(sight.path) == 1 for sight in sights):
            return "one row shared by all"
    if fitting == {"returning at the first neighbour"}:
        pairs = {sight.path[:2] for sight in _sights(task, runner, ["bab", "ada", "bab"], "dabc")}
        if sum(len(pair) == 2 and pair[0] == (1, 1) for pair in pairs) > 1:
            return "only the last neighbour counts"
    if fitting == {"returning at the first word"} and runner.run(repairs.wipes_doors).value:
        return None
    return min(fitting) if len(fitting) == 1 else None


def _sights(task: Task, runner: Runner, rows: list[str], word: str) -> list[Sight]:
    wanted = {"words": (word,)} if "words" in task.parameters() else {"word": word}
    recording = runner.run(record, task, {"board": tuple(map(tuple, rows)), **wanted}).value
    return recording.sights if recording else []
