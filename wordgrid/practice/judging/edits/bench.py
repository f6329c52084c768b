"""Bench: tries edits of a program on cases, within one budget of work."""

import ast
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from wordgrid.practice.attempts.packing import pack
from wordgrid.practice.attempts.program import UNEDITED, Edit, Program, Raised
from wordgrid.practice.judging.problem import Problem, Trial, spread
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.jobs import Budget, Limit, Outcome
from wordgrid.practice.running.runner import ONE_JOB, QUICK, ProgramRunner, Runner
from wordgrid.watching.shown import shown

MOST_COMPILED = 2_000_000  # nodes of syntax trees, over all the edits tried
MOST_RUN = Limit(lines=3_000_000, seconds=30)
AFTER_A_RUNAWAY = Limit(lines=1_000_000, seconds=30)  # the learner has waited already
STUCK_EDIT = 100_000  # lines, charged for an edit that had to be stopped by processor time
MOST_FOR_AN_EDIT = 1_500_000  # lines
SLOWEST_LINE = 1e-5  # seconds; an edit that doubles a list at each turn runs few lines
ROOM_FOR_A_SAMPLE = 40_000  # lines, however few the learner's own code ran before it crashed
SPARE_LINES = 1500  # for each case, beyond three times what the learner's own code took


class Result(NamedTuple):
    edit: Edit
    outcome: Outcome
    wrong: list[Case]


class Bench:
    def __init__(self, problem: Problem, runner: Runner, known: list[Trial], example: Trial):
        self.problem, self.runner, self.known, self.example = problem, runner, known, example
        self._lines = {
            id(trial.case): trial.outcome.lines
            for trial in [*known, example]
            if not _ran_away(trial.outcome)
        }
        self._after_a_runaway = _ran_away(example.outcome)
        self._to_compile = MOST_COMPILED // 2 if example.outcome.costly else MOST_COMPILED
        self._to_run = AFTER_A_RUNAWAY if self._after_a_runaway else MOST_RUN

    def trusts(self, program: Program, example: list[Case]) -> bool:
        """Only if, unedited, it behaves as the attempt does. The source may not tell all."""
        trials = spread([trial for trial in self.known if trial.outcome.lines < QUICK.lines], 48)
        if len(example) == 1:
            trials.append(self.example)
        elif not self.try_one(program, UNEDITED, example).wrong:
            return False
        limit = QUICK if self.example.outcome.costly else ONE_JOB
        cases, rebuilt = [trial.case for trial in trials], ProgramRunner(self.runner, program)
        return all(
            map(behaves_alike, trials, self.problem.trials(rebuilt, cases, Budget(limit, ONE_JOB)))
        )

    def try_all(self, program: Program, edits: list[Edit], cases: Sequence[Case]) -> list[Result]:
        """As many of the edits as the budget allows."""
        sizes = [sum(1 for _ in ast.walk(tree)) for _, tree in program.pieces] if edits else []
        afforded = []
        for edit in edits:
            if self._to_compile > 0:
                self._to_compile -= sizes[edit.piece]
                afforded.append(edit)
        # Most edits of a runaway run away too, and use up whatever they are allowed.
        lines = self._lines_for(cases, SPARE_LINES // 5 if self._after_a_runaway else SPARE_LINES)
        lines += ROOM_FOR_A_SAMPLE * (len(cases) > 1 and len(edits) < 30)
        return self._run(program, afforded, cases, lines, covering=False)

    def try_one(
        self, program: Program, edit: Edit, cases: Sequence[Case], lines: int = 0
    ) -> Result:
        """Its outcome says which lines ran."""
        lines = lines or self._lines_for(cases, SPARE_LINES) + ROOM_FOR_A_SAMPLE
        return self._run(program, [edit], cases, lines, covering=True)[0]

    def _lines_for(self, cases: Sequence[Case], spare: int) -> int:
        return spare + sum(3 * self._lines.get(id(case), 0) + spare for case in cases)

    def _run(
        self,
        program: Program,
        edits: list[Edit],
        cases: Sequence[Case],
        lines: int,
        *,
        covering: bool,
    ) -> list[Result]:
        if not edits or not cases:
            return [Result(edit, Outcome(), []) for edit in edits]
        kept = 0 if covering else self._to_run.lines // 3  # for trying a cure in full
        each = Limit(min(lines, MOST_FOR_AN_EDIT), seconds=0.25 + lines * SLOWEST_LINE)
        left = self._to_run._replace(lines=self._to_run.lines - kept)
        budget = Budget(each, left, covering=covering, through_hangs=True)
        packed = pack(list(map(self.problem.job, cases)), self.runner.attempt.whole_modules).data
        jobs = (partial(program.answers, edit, packed) for edit in edits)
        outcomes, results = self.runner.run_each(jobs, budget, fresh=False, sealed=True), []
        for edit, outcome in zip(edits, outcomes, strict=True):
            if outcome.error != "too slow" and budget.ends_batch(outcome):
                budget.charge(Outcome(lines=STUCK_EDIT))
            results.append(Result(edit, outcome, self._wrong(cases, outcome)))
        self._to_run = budget.left._replace(lines=budget.left.lines + kept)
        return results

    def _wrong(self, cases: Sequence[Case], outcome: Outcome) -> list[Case]:
        if outcome.error:
            return list(cases)
        return [
            case
            for case, answer in zip(cases, outcome.value, strict=True)
            if isinstance(answer, Raised) or self.problem.fault(case, answer)
        ]


def behaves_alike(one: Trial, other: Trial | None) -> bool:
    """A list made from a set of objects has no fixed order, so that may differ."""
    if other is None or one.outcome.error != other.outcome.error:
        return False
    first, second = one.outcome.value, other.outcome.value
    if first == second or not (one.fault or other.fault):
        return True
    are_lists = isinstance(first, list) and isinstance(second, list)
    return (
        are_lists
        and one.fault == other.fault
        and sorted(map(shown, first)) == sorted(map(shown, second))
    )


def _ran_away(outcome: Outcome) -> bool:
    return outcome.costly or outcome.error == "RecursionError"
