"""From a failed case to a report: gather evidence, name the mistake, shrink, find the line.

Every budget here is in lines, so the report is the same however busy the computer is.
"""

from functools import partial

from wordgrid.practice.judging.accidents import accident, printed
from wordgrid.practice.judging.diagnosis import ADVICE, diagnose
from wordgrid.practice.judging.locating import locate
from wordgrid.practice.judging.problem import Problem, Trial
from wordgrid.practice.judging.shrinking import Case, shrink
from wordgrid.practice.report import Part, Report, facts, failed, listing
from wordgrid.practice.running.jobs import Budget, Limit
from wordgrid.practice.running.runner import ONE_JOB, QUICK, Runner

EVIDENCE = Limit(lines=3_000_000, seconds=8)
MOST_LEFT_OUT = 0.2  # of the cases
UNSTEADY = "This case goes wrong only sometimes: it depends on chance, or on earlier calls."


class Inquiry:
    def __init__(self, problem: Problem, runner: Runner) -> None:
        self.problem, self.runner = problem, runner
        self.known: list[Trial] = []
        self.shrinking = Budget(Limit(lines=500_000), ONE_JOB)

    def report(self, so_far: list[Trial]) -> Report:
        """`so_far` were run in turn on a single copy of the attempt, and the last failed."""
        problem, last, self.known = self.problem, so_far[-1], so_far
        if last.outcome.error == "too slow":
            return failed(*accident(last.outcome, problem.advice_on))
        if last.outcome.error == "hang":  # to see where it is at a fixed moment
            again = self.runner.run(problem.job(last.case), QUICK)
            return self._written(last._replace(outcome=again) if again.error == "hang" else last)
        if last.outcome.costly:
            return self._written(last)
        alone = self._try(last.case)
        trials = self._evidence(problem.cases_like(last.case))
        self.known = trials or so_far
        failures = [trial for trial in trials if trial.fault]
        if not failures and not alone.fault:
            return self._leftovers(so_far)
        if not failures:
            return self._written(self._smallest([last if alone.outcome.costly else alone]))

        mistake = diagnose(problem, self.runner, trials)
        # Show what the name is about. Without a name, an exception says the most.
        failures.sort(
            key=lambda trial: (
                trial.fault is not None and trial.fault.kind == "repeat",
                bool(trial.outcome.error) == bool(mistake),
                not problem.shows(trial, mistake),
            )
        )
        return self._written(self._smallest(failures[:4], mistake), mistake, problem.remark(trials))

    def _evidence(self, cases: list[Case]) -> list[Trial]:
        """The cases, each tried on a fresh copy. It is empty if too many were not QUICK."""
        budget, trials = Budget(QUICK, EVIDENCE), []
        most_left_out = MOST_LEFT_OUT * len(cases)
        for tried, trial in enumerate(self.problem.trials(self.runner, cases, budget), start=1):
            if not trial.outcome.costly:
                trials.append(trial)
            elif trial.outcome.lines < QUICK.lines or tried - len(trials) > most_left_out:
                return []
        return trials

    def _try(self, case: Case, fresh: bool = True) -> Trial:
        return next(self.problem.trials(self.runner, [case], self.shrinking, fresh=fresh))

    def _smallest(self, failures: list[Trial], mistake: str | None = None) -> Trial:
        kind = failures[0].fault and failures[0].fault.kind
        smallest: list[Trial] = []

        def fails(case: Case) -> bool:
            trial = self._try(case)
            if trial.fault and trial.fault.kind == kind and self.problem.shows(trial, mistake):
                smallest[-1] = trial
            return smallest[-1] is trial

        for trial in failures:
            if trial.fault and trial.fault.kind == kind:
                smallest.append(trial)
                shrink(trial.case, self.problem.smaller, fails)
        return min(smallest, key=lambda trial: self.problem.size(trial.case))

    def _leftovers(self, so_far: list[Trial]) -> Report:
        """Every case is right on its own, so look for two that go wrong together."""
        *earlier, last = so_far

        def after(first: Case, second: Case) -> Trial:
            self._try(first)
            return self._try(second, fresh=False)

        def clash(first: Case, second: Case) -> bool:
            trial = after(first, second)
            return trial.fault is not None and not trial.outcome.costly

        first = next((trial.case for trial in earlier if clash(trial.case, last.case)), None)
        if first is not None:
            first = shrink(first, self.problem.smaller, lambda case: clash(case, last.case))
            second = shrink(last.case, self.problem.smaller, partial(clash, first))
            if clash(first, second) and not self._try(second).fault:
                return self._written(after(first, second), "state shared between calls", "", first)
        return self._written(last, remark=UNSTEADY)

    def _written(
        self,
        trial: Trial,
        mistake: str | None = None,
        remark: str = "",
        earlier: Case | None = None,
    ) -> Report:
        problem, (case, outcome, fault) = self.problem, trial
        assert fault
        cases = [case] if earlier is None else [earlier, case]
        calls = listing("\n".join(map(problem.call_text, cases)))
        can_be_stopped = self.runner.can_repeat(outcome)
        place = (
            locate(problem, self.runner, cases, [*self.known, trial]) if can_be_stopped else None
        )
        for kind in place.kinds if place else ():
            mistake = mistake or problem.mistake_mended_by(kind)
        parts: list[Part] = [{**ADVICE, **problem.advice}.get(mistake or "", remark)]
        if outcome.error:
            parts += [*accident(outcome, problem.advice_on), "It was called like this:", calls]
        else:
            comparison = facts(problem.comparison(case, outcome.value.value))
            parts += [fault.sentence or "Here is a small case that goes wrong.", calls, comparison]
        parts += [problem.picture(case, fault, mistake), *printed(outcome)]
        parts += place.parts(named=bool(mistake)) if place else []
        if earlier is None:
            parts += problem.replay(self.runner, case, outcome, "Your own code, step by step:")
        where = (place.lines, place.filename) if place else ((), "")
        return Report("failed", tuple(parts), *problem.example(case), mistake, *where)
