"""Judging an exercise whose answer is code."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from wordgrid.practice.judging.inquiry import Inquiry
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.report import Part, Report, failed, passed, with_parts
from wordgrid.practice.running.jobs import Budget
from wordgrid.practice.running.packing import Unsendable
from wordgrid.practice.running.process import ProcessRunner
from wordgrid.practice.running.runner import InterpreterRunner, NotJudged, Runner
from wordgrid.practice.source import leans_on_wordgrid, leftovers_read_by

RUNNER: type[Runner] = InterpreterRunner if sys.platform == "emscripten" else ProcessRunner
BORROWED = "Note: your code uses wordgrid, which LeetCode will not have. Can you do without it?"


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
    then: Callable[[Problem, Runner, list[Part]], Report] | None = None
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
                return with_parts(report, first=_note_on_other_cells(runner.attempt))
        count = "its one case" if len(trials) == 1 else f"all {len(trials):,} cases"
        parts: list[Part] = [f"Right on {count}.", *problem.notes(trials)]
        if self.standalone and leans_on_wordgrid(runner.attempt):
            parts.append(BORROWED)
        return self.then(problem, runner, parts) if self.then else passed(*parts)


def _note_on_other_cells(attempt: object) -> str:
    names = " and ".join(f"`{name}`" for name in leftovers_read_by(attempt))
    return names and f"Your code reads {names} from another cell. Did you mean to use its own?"
