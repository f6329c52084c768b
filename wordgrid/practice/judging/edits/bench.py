"""Bench: tries edits of a program on cases, within one budget of work."""

import ast
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from wordgrid.practice.judging.problem import Problem, Trial
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.editing import Edit, Program
from wordgrid.practice.running.jobs import Budget, Limit, Outcome
from wordgrid.practice.running.packing import pack
from wordgrid.practice.running.runner import Runner

MOST_COMPILED = 2_000_000  # nodes of syntax trees, over all the edits tried
MOST_RUN = Limit(lines=3_000_000, seconds=30)
AFTER_A_RUNAWAY = Limit(lines=1_000_000, seconds=30)  # the learner has waited already
STUCK_EDIT = 100_000  # lines, charged for an edit that had to be stopped by processor time
MOST_FOR_AN_EDIT = 1_500_000  # lines
SLOWEST_LINE = 1e-5  # seconds; an edit that doubles a list at each turn runs few lines
SPARE_LINES = 1500  # for each case, beyond three times what the learner's own code took


class Result(NamedTuple):
    edit: Edit
    outcome: Outcome
    wrong: list[Case]


class Bench:
    """The last of the `known` trials is the counter-example."""

    def __init__(self, problem: Problem, runner: Runner, program: Program, known: list[Trial]):
        self.problem, self.runner, self.program = problem, runner, program
        self._sizes = [sum(1 for _ in ast.walk(tree)) for _, tree in program.pieces]
        self._lines = {id(t.case): t.outcome.lines for t in known if not _ran_away(t.outcome)}
        self._after_a_runaway = _ran_away(known[-1].outcome)
        self._to_compile = MOST_COMPILED // 2 if known[-1].outcome.costly else MOST_COMPILED
        self._to_run = AFTER_A_RUNAWAY if self._after_a_runaway else MOST_RUN

    def try_all(self, edits: list[Edit], cases: Sequence[Case]) -> list[Result]:
        """As many of the edits as a share of the budget allows: survivors must be tried again."""
        floor, afforded = self._to_compile // 3, []
        for edit in edits:
            if self._to_compile > floor:
                self._to_compile -= self._sizes[edit.piece]
                afforded.append(edit)
        # Most edits of a runaway run away too, and use up whatever they are allowed.
        spare_lines = SPARE_LINES // 5 if self._after_a_runaway else SPARE_LINES
        kept = self._to_run.lines // 3
        return self._run(afforded, cases, spare_lines, covering=False, kept=kept)

    def try_one(self, edit: Edit, cases: Sequence[Case], spare_lines: int = SPARE_LINES) -> Result:
        """Its outcome says which lines ran."""
        return self._run([edit], cases, spare_lines, covering=True)[0]

    def _run(
        self,
        edits: list[Edit],
        cases: Sequence[Case],
        spare_lines: int,
        covering: bool,
        kept: int = 0,
    ) -> list[Result]:
        lines = spare_lines + sum(3 * self._lines.get(id(case), 0) + spare_lines for case in cases)
        each = Limit(min(lines, MOST_FOR_AN_EDIT), seconds=0.25 + lines * SLOWEST_LINE)
        left = self._to_run._replace(lines=self._to_run.lines - kept)
        budget = Budget(each, left, covering=covering, through_hangs=True)
        packed = pack(list(map(self.problem.job, cases)))
        jobs = (partial(self.program.answers, edit, packed) for edit in edits)
        results = []
        for edit, outcome in zip(
            edits, self.runner.run_each(jobs, budget, fresh=False), strict=True
        ):
            if outcome.error != "too slow" and budget.ends_batch(outcome):
                budget.charge(Outcome(lines=STUCK_EDIT))
            results.append(Result(edit, outcome, self._wrong(cases, outcome)))
        self._to_run = budget.left._replace(lines=budget.left.lines + kept)
        return results

    def _wrong(self, cases: Sequence[Case], outcome: Outcome) -> list[Case]:
        answers = zip(cases, outcome.value or [None] * len(cases), strict=True)
        return [case for case, got in answers if not got or self.problem.fault(case, got.value)]


def _ran_away(outcome: Outcome) -> bool:
    return outcome.costly or outcome.error == "RecursionError"
