"""A budget of work on large cases, for code whose answers are right on small ones."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from wordgrid.practice.judging.accidents import accident
from wordgrid.practice.judging.comparing import Fault
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.report import Part, Report, passed
from wordgrid.practice.running.jobs import Limit
from wordgrid.practice.running.runner import Runner


@dataclass(frozen=True)
class WithinBudget:
    lines: int  # of Python, for each workload
    workloads: Mapping[str, Case]  # by description
    advice: str  # for code that takes more, unless `diagnose` names its mistake
    diagnose: Callable[[Problem, Runner, Case], str | None] | None = None

    def __call__(self, problem: Problem, runner: Runner, parts: list[Part]) -> Report:
        for what, case in self.workloads.items():
            outcome = runner.run(problem.job(case), Limit(self.lines))
            fault = problem.trial(case, outcome).fault
            if not fault:
                spent = f"For {what}, it ran {outcome.lines:,} lines of the {self.lines:,} allowed."
                parts = [*parts, spent]
                continue
            mistake = None
            if outcome.error == "hang":
                mistake = self.diagnose(problem, runner, case) if self.diagnose else None
                over = f"it takes over {self.lines:,} lines of Python for {what}"
                advice = problem.advice[mistake] if mistake else self.advice
                parts = [f"Your answers are right, but {over}.", advice]
            elif outcome.error:
                parts = [*accident(outcome, problem.advice_on), f"That was for {what}."]
            else:
                wrong = f"Small cases are right, but the answer is wrong for {what}."
                parts = [wrong, fault.sentence]
            picture = problem.picture(case, Fault("too large to explain"), None)
            return Report("failed", (*parts, picture), *problem.example(case), mistake)
        return passed(*parts)
