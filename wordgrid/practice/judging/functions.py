"""Judging an exercise whose answer is code."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wordgrid.practice.judging.diagnosis import Trial, diagnose, finds_only_single_letters
from wordgrid.practice.judging.nudges import NUDGES
from wordgrid.practice.judging.searches import SearchTask
from wordgrid.practice.judging.shrinking import shrink, size
from wordgrid.practice.judging.task import Case, Fault, Task
from wordgrid.practice.report import Part, Report, facts, failed, listing, passed, prefaced
from wordgrid.practice.running.runner import Runner, Unsendable
from wordgrid.practice.running.trouble import printed, trouble
from wordgrid.practice.source import leans_on_wordgrid, leftovers_read_by
from wordgrid.practice.watching.replaying import watch

COSTLY = ("hang", "crash", "out of time", "MemoryError")  # too slow to provoke again and again
CHANGED_BOARD = (
    "Note: your code leaves the board changed. That is allowed here, "
    "but whoever called it may want to use the board again."
)
FIRST_TILE_ONLY = (
    "Your code finds words of one letter, and no others. Is the next tile ever accepted? "
    "If it is, does its success get back to the caller?"
)
BORROWED = "Note: your code uses wordgrid, which LeetCode will not have. Can you do without it?"


@dataclass(frozen=True)
class Code:
    """Judges an attempt at `task`. If its answers are all right, `then` has the last word."""

    task: Task
    then: Callable[[Task, Runner, list[Part]], Report] | None = None
    standalone: bool = False  # an answer should paste into LeetCode

    def __call__(self, attempt: object) -> Report:
        if objection := self.task.objection(attempt):
            return failed(objection)
        try:
            with Runner(attempt) as runner:
                return self._judge(runner, attempt)
        except Unsendable as error:
            return failed(str(error))

    def _judge(self, runner: Runner, attempt: object) -> Report:
        task, trials = self.task.named_for(attempt), []
        for case in task.cases():
            trials.append(_try(task, runner, case, fresh=False))
            if trials[-1].fault:
                return prefaced(_investigate(task, runner, trials), _note_on_other_cells(attempt))
        parts: list[Part] = [f"Right on all {len(trials):,} cases."]
        if any(trial.outcome.value.changed_board for trial in trials):
            parts.append(CHANGED_BOARD)
        if self.standalone and leans_on_wordgrid(attempt):
            parts.append(BORROWED)
        return self.then(task, runner, parts) if self.then else passed(*parts)


def _note_on_other_cells(attempt: object) -> str:
    names = " and ".join(f"`{name}`" for name in leftovers_read_by(attempt))
    return names and f"Your code reads {names} from another cell. Did you mean to use its own?"


def _try(task: Task, runner: Runner, case: Case, fresh: bool = True) -> Trial:
    outcome = runner.run(task.call, case, fresh=fresh)
    fault = Fault(outcome.error) if outcome.error else task.fault(case, outcome.value.value)
    return Trial(case, outcome, fault)


def _investigate(task: Task, runner: Runner, so_far: list[Trial]) -> Report:
    """`so_far` were run one after another on a single copy of the attempt, and the last failed."""
    if so_far[-1].outcome.error == "out of time":
        return failed(*trouble(so_far[-1].outcome))
    if so_far[-1].outcome.error in COSTLY:
        return _report(task, runner, so_far[-1], None)
    trials = []
    for case in task.cases():
        trials.append(_try(task, runner, case))
        if trials[-1].outcome.error in COSTLY:
            failures = [trial for trial in trials[:-1] if trial.fault] or so_far[-1:]
            return _report(task, runner, _smallest(task, runner, failures[:1]), None)
    failures = [trial for trial in trials if trial.fault]
    if not failures:
        return _leftovers(task, runner, so_far)

    mistake = diagnose(task, runner, trials)
    if runner.out_of_time:  # some of the evidence is missing
        mistake = None
    # Show what the name is about. Without a name, an exception says the most.
    failures.sort(
        key=lambda trial: (
            trial.fault is not None and trial.fault.kind == "repeat",
            bool(trial.outcome.error) == bool(mistake),
            not _shows(task, trial, mistake),
        )
    )
    remark = FIRST_TILE_ONLY if finds_only_single_letters(task, trials) else ""
    smallest = _smallest(task, runner, failures[:4], mistake)
    return _report(task, runner, smallest, mistake, remark=remark)


def _shows(task: Task, trial: Trial, mistake: str | None) -> bool:
    return trial.fault is not None and task.shows(trial.case, trial.fault, mistake)


def _smallest(
    task: Task, runner: Runner, failures: list[Trial], mistake: str | None = None
) -> Trial:
    kind = failures[0].fault and failures[0].fault.kind
    known = [trial for trial in failures if trial.fault and trial.fault.kind == kind]

    def fails(case: Case) -> bool:
        trial = _try(task, runner, case)
        if trial.fault and trial.fault.kind == kind and _shows(task, trial, mistake):
            known.append(trial)
        return known[-1] is trial

    for trial in known.copy():
        shrink(trial.case, task.smaller, fails)
    return min(known, key=lambda trial: size(trial.case))


def _leftovers(task: Task, runner: Runner, so_far: list[Trial]) -> Report:
    """Every case is right on its own, so look for two that go wrong together."""
    *earlier, last = so_far

    def after(first: Case, second: Case) -> Trial:
        _try(task, runner, first)
        return _try(task, runner, second, fresh=False)

    def clash(first: Case, second: Case) -> bool:
        trial = after(first, second)
        return trial.fault is not None and trial.outcome.error not in COSTLY

    first = next((trial.case for trial in earlier if clash(trial.case, last.case)), None)
    if first is not None:
        first = shrink(first, task.smaller, lambda case: clash(case, last.case))
        second = shrink(last.case, task.smaller, partial(clash, first))
        if (trial := after(first, second)).fault and not _try(task, runner, second).fault:
            return _report(task, runner, trial, "state shared between calls", first)
    unsteady = "This case goes wrong only sometimes: it depends on chance, or on earlier calls."
    return _report(task, runner, last, None, remark=unsteady)


def _report(
    task: Task,
    runner: Runner,
    trial: Trial,
    mistake: str | None,
    earlier: Case | None = None,
    remark: str = "",
) -> Report:
    case, outcome, fault = trial
    assert fault
    calls = listing("\n".join(task.call_text(each) for each in (earlier, case) if each))
    parts: list[Part] = [NUDGES[mistake] if mistake else remark]
    if outcome.error:
        parts += [*trouble(outcome), "It was called like this:", calls]
    else:
        comparison = facts(task.comparison(case, outcome.value.value))
        parts += [fault.sentence or "Here is a small case that goes wrong.", calls, comparison]
    parts += [task.picture(case, fault, mistake), *printed(outcome)]
    if isinstance(task, SearchTask) and task.replayed and not earlier and outcome.error != "crash":
        parts += watch(task, runner, case, outcome, "Your own code, step by step:")
    return Report("failed", tuple(parts), *task.example(case), mistake)
