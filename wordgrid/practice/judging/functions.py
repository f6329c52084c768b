"""Judging an exercise whose answer is code."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from wordgrid.practice.judging.inquiry import Inquiry
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.report import Part, Report, Shortcut, failed, passed, with_parts
from wordgrid.practice.running.jobs import Budget
from wordgrid.practice.running.packing import Unsendable
from wordgrid.practice.running.process import ProcessRunner
from wordgrid.practice.running.runner import ONE_JOB, QUICK, InterpreterRunner, NotJudged, Runner
from wordgrid.practice.source import (
    PACKAGE,
    functions_in,
    is_within,
    leans_on_wordgrid,
    leftovers_read_by,
    names_read_by,
    tree_holding,
)

LastWord = Callable[[Problem, Runner, list[Part]], Report]  # given what has been said so far

RUNNER: type[Runner] = InterpreterRunner if sys.platform == "emscripten" else ProcessRunner
BORROWED = Shortcut(
    "Note: your code uses wordgrid, which LeetCode will not have. Can you do without it?"
)
SOLVED = Shortcut(
    "Note: your code uses wordgrid's own answer to this problem. Can you write yours?"
)


def with_runner(attempt: object, judge: Callable[[Runner], Report]) -> Report:
    try:
        with RUNNER(attempt) as runner:
            return judge(runner)
    except Unsendable as error:
        return failed(str(error))
    except NotJudged as error:
        return Report("not judged", (str(error),))


@dataclass(frozen=True)
class Code:
    """Judges an attempt at `task`. If its answers are all right, `then` has the last word."""

    task: Problem
    then: LastWord | None = None
    standalone: bool = False  # an answer should paste into LeetCode

    def __call__(self, attempt: object) -> Report:
        if objection := self.task.objection(attempt):
            return failed(objection)
        return with_runner(attempt, self._judge)

    def _judge(self, runner: Runner) -> Report:
        problem, trials = self.task.named_for(runner.attempt), []
        for trial in problem.trials(runner, problem.cases(), Budget(*runner.ALLOWED), fresh=False):
            trials.append(trial)
            if trial.fault:
                report = Inquiry(problem, runner).report(trials)
                report = with_parts(report, first=_note_on_other_cells(runner.attempt))
                return with_parts(report, first=_note_on_imports(runner))
        count = "its one case" if len(trials) == 1 else f"all {len(trials):,} cases"
        parts: list[Part] = [
            f"Right on {count}." + (problem.own_name and f" This checked `{problem.own_name}`."),
            _note_on_imports(runner),
            *problem.notes(runner.attempt, trials),
            self._note_on_borrowing(problem, runner),
        ]
        return self.then(problem, runner, parts) if self.then else passed(*parts)

    def _note_on_borrowing(self, problem: Problem, runner: Runner) -> str:
        if self.standalone and leans_on_wordgrid(runner.attempt):
            return BORROWED
        if not problem.solved_in:
            return ""
        jobs = map(problem.job, problem.cases()[:: len(problem.cases()) // 4 + 1])
        outcomes = runner.run_each(jobs, Budget(QUICK, ONE_JOB, covering=True), fresh=False)
        ran = {filename for outcome in outcomes for filename, _ in outcome.covered}
        borrows = any(is_within(file, PACKAGE, ours) for file in ran for ours in problem.solved_in)
        return SOLVED if borrows else ""


def _note_on_imports(runner: Runner) -> str:
    """Only the source can tell `sqrt` from `math.sqrt`."""
    readable = filter(tree_holding, functions_in(runner.attempt))
    read = {name for function in readable for name in names_read_by(function)}
    names = " and ".join(f"`{name}`" for name in sorted(read & runner.supplied.keys()))
    return names and (
        f"Note: your code uses {names} with no import. LeetCode allows that, and so does this "
        "check. Anywhere else you will need the import."
    )


def _note_on_other_cells(attempt: object) -> str:
    names = " and ".join(f"`{name}`" for name in leftovers_read_by(attempt))
    return names and f"Your code reads {names} from another cell. Did you mean to use its own?"
