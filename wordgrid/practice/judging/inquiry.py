"""From a failed case to findings: gather evidence, name the mistake, shrink, find the line.

The name, the line, the example and the replay are all of one fault. Every budget here is in lines,
so the findings are the same however busy the computer is.
"""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from wordgrid.practice.attempts.program import Program
from wordgrid.practice.findings import Accident, Example, Finding, Location, Named, Notice, Output
from wordgrid.practice.judging import naming
from wordgrid.practice.judging.calls import replay_of
from wordgrid.practice.judging.edits.bench import behaves_alike
from wordgrid.practice.judging.locating import Locator, Suspect
from wordgrid.practice.judging.mistakes import LEFT_OVER, NO_RETURN_VALUE, Mistake, advice_on
from wordgrid.practice.judging.problem import ModelAnswer, Problem, Trial
from wordgrid.practice.judging.shrinking import Case, shrink
from wordgrid.practice.running.jobs import Budget, Limit, Outcome
from wordgrid.practice.running.runner import ONE_JOB, QUICK, NotJudged, ProgramRunner, Runner

EVIDENCE = Limit(lines=3_000_000, seconds=8)
SHRINKING = Limit(lines=500_000)
MOST_LEFT_OUT = 0.2  # of the cases


class Depth(Enum):
    """How far a wrong answer is looked into. The mark is the same at every depth."""

    MARK = auto()  # only the first case that fails, which costs almost nothing
    FAULT = auto()  # its name, a smallest case, the line and a replay
    CURE = auto()  # and whether one edit would earn the mark


class Diagnosis(NamedTuple):
    example: Trial
    mistake: Mistake | None = None
    location: Location | None = None
    remark: Finding = ""  # for want of a name
    earlier: Case | None = None  # a call that must come before the example


class Inquiry:
    def __init__(self, problem: Problem, runner: Runner, model: ModelAnswer, depth: Depth) -> None:
        self.problem, self.runner, self.model, self.depth = problem, runner, model, depth
        self.cure: tuple[Location, Program] | None = None  # if one edit mends every small case

    def findings(self, so_far: list[Trial]) -> list[Finding]:
        """`so_far` were run in turn on a single copy of the attempt, and the last failed."""
        if so_far[-1].outcome.error == "too slow":
            return [accident(self.problem, self.runner, so_far[-1].outcome)]
        if self.depth is Depth.MARK:
            return [*self._shown(Diagnosis(so_far[-1])), Notice.UNEXAMINED]
        diagnosis = self._diagnose(so_far)
        return [*self._shown(diagnosis), *self._replayed(diagnosis)]

    def _diagnose(self, so_far: list[Trial]) -> Diagnosis:
        problem, last = self.problem, so_far[-1]
        if last.outcome.error == "hang":  # to see where it is at a fixed moment
            again = self.runner.run(problem.job(last.case), QUICK)
            last = last._replace(outcome=again) if again.error == "hang" else last
        if last.outcome.costly:
            return self._located(Diagnosis(last), so_far[:-1])
        alone = self._try(self.runner, last.case, Budget(SHRINKING, ONE_JOB))
        trials = self._evidence(self.runner, problem.cases_like(last.case))
        if not any(trial.fault for trial in trials):
            if not alone.fault:
                return self._after_another_call(so_far, trials or so_far)
            example = self._example([last if alone.outcome.costly else alone], None)
            return self._located(Diagnosis(example), trials or so_far[:-1])
        if leftovers := naming.leftovers_to_blame(problem, self.runner, trials):
            diagnosis = Diagnosis(self._example(trials, LEFT_OVER), LEFT_OVER)
            return self._left_over(diagnosis, leftovers, trials)
        mistake = naming.shown_by_answers(problem, self.runner, trials)
        example, remark = self._example(trials, mistake), problem.remark(trials)
        return self._located(Diagnosis(example, mistake, remark=remark), trials)

    def _evidence(self, runner: Runner, cases: list[Case]) -> list[Trial]:
        """The cases, each tried on a fresh copy. It is empty if too many were not QUICK."""
        budget, trials = Budget(QUICK, EVIDENCE), []
        most_left_out = MOST_LEFT_OUT * len(cases)
        for tried, trial in enumerate(self.problem.trials(runner, cases, budget), start=1):
            if not trial.outcome.costly:
                trials.append(trial)
            elif trial.outcome.lines < QUICK.lines or tried - len(trials) > most_left_out:
                return []
        return trials

    def _try(self, runner: Runner, case: Case, budget: Budget, fresh: bool = True) -> Trial:
        return next(self.problem.trials(runner, [case], budget, fresh=fresh))

    def _example(
        self, trials: list[Trial], mistake: Mistake | None, alone: Runner | None = None
    ) -> Trial:
        """The smallest failure. `alone` runs the code with its other fault mended."""
        problem, name = self.problem, mistake.name if mistake else ""
        failures = [trial for trial in trials if trial.fault]
        # Show what the name is about. Without a name, an exception says the most.
        failures.sort(
            key=lambda trial: (
                _kind(trial) == "repeat",
                bool(trial.outcome.error) == bool(mistake),
                not problem.shows(trial, name),
            )
        )
        budget, smallest = Budget(SHRINKING, ONE_JOB), list[Trial]()

        def fails(case: Case) -> bool:
            trial = self._try(self.runner, case, budget)
            is_alike = _kind(trial) == _kind(failures[0]) and problem.shows(trial, name)
            if is_alike and (not alone or behaves_alike(trial, self._try(alone, case, budget))):
                smallest[-1] = trial
            return smallest[-1] is trial

        for trial in failures[:4]:
            if _kind(trial) == _kind(failures[0]):
                smallest.append(trial)
                shrink(trial.case, problem.smaller, fails)
        return min(smallest, key=lambda trial: problem.size(trial.case))

    def _after_another_call(self, so_far: list[Trial], known: list[Trial]) -> Diagnosis:
        """Every case is right on its own, so look for two that go wrong together."""
        (*earlier, last), budget = so_far, Budget(SHRINKING, ONE_JOB)

        def after(first: Case, second: Case) -> Trial:
            self._try(self.runner, first, budget)
            return self._try(self.runner, second, budget, fresh=False)

        def clash(first: Case, second: Case) -> bool:
            trial = after(first, second)
            return trial.fault is not None and not trial.outcome.costly

        first = next((trial.case for trial in earlier if clash(trial.case, last.case)), None)
        if first is None:
            return Diagnosis(last, remark=Notice.UNSTEADY)
        first = shrink(first, self.problem.smaller, lambda case: clash(case, last.case))
        second = shrink(last.case, self.problem.smaller, partial(clash, first))
        if not clash(first, second) or self._try(self.runner, second, budget).fault:
            return Diagnosis(last, remark=Notice.UNSTEADY)
        diagnosis = Diagnosis(after(first, second), LEFT_OVER, earlier=first)
        leftovers = naming.leftovers_to_blame(self.problem, self.runner, known)
        return self._left_over(diagnosis, leftovers, known)

    def _left_over(self, diagnosis: Diagnosis, names: list[str], known: list[Trial]) -> Diagnosis:
        """The line that makes a lasting container needs no search, but a cure for it does."""
        location = naming.where_made(self.runner.attempt, names)
        if not location or self.depth is Depth.CURE:
            located = self._located(diagnosis, known)
        return diagnosis._replace(location=location) if location else located

    def _located(self, diagnosis: Diagnosis, known: list[Trial]) -> Diagnosis:
        """With its line, and any name that the cure gives it."""
        example, program = diagnosis.example, self.runner.attempt.program
        if program and self.runner.can_repeat(example.outcome):
            with suppress(NotJudged):  # an edit waits for ever, but the verdict stands
                locator = Locator(self.problem, self.runner, known, example, self.model.source)
                if suspects := locator.suspects(program, diagnosis.earlier):
                    if suspects[0].cured:
                        self.cure = suspects[0].location, suspects[0].cured
                    return self._blaming_one(suspects, diagnosis, known)
        answers = [trial.outcome for trial in [*known, example]]
        if not diagnosis.mistake and all(not a.error and a.value is None for a in answers):
            return diagnosis._replace(mistake=NO_RETURN_VALUE)
        return diagnosis

    def _blaming_one(
        self, suspects: list[Suspect], diagnosis: Diagnosis, known: list[Trial]
    ) -> Diagnosis:
        """Of two faults, one that can be shown apart from the other, and best of all has a name."""
        apart = [each for suspect in suspects if (each := self._apart(suspect, known))]
        whole = diagnosis.mistake
        for each in apart:  # a name may be for both, as "diagonals and reuse" is
            if whole and each.mistake and each.mistake.name in whole.name:
                return each._replace(mistake=whole)
        if apart:
            return min(apart, key=lambda each: not each.mistake)
        # The first suspect's edit cures the example. With two faults, a model may fit by chance.
        location, by_cure = (
            suspects[0].location,
            naming.shown_by_cures(self.problem, suspects[0].cures),
        )
        mistake = (whole or by_cure) if location.is_enough else (by_cure or whole)
        return diagnosis._replace(mistake=mistake, location=location)

    def _apart(self, suspect: Suspect, known: list[Trial]) -> Diagnosis | None:
        """The fault as it is with the other mended, on a case where the other changes nothing."""
        if not suspect.alone:
            return None
        alone = ProgramRunner(self.runner, suspect.alone)
        trials = self._evidence(alone, [trial.case for trial in known])
        by_case = {id(trial.case): trial for trial in trials}
        pure = [t for t in known if t.fault and behaves_alike(t, by_case.get(id(t.case)))]
        if not pure:
            return None
        mistake = naming.shown_by_answers(self.problem, alone, trials)
        mistake = mistake or naming.shown_by_cures(self.problem, suspect.cures)
        return Diagnosis(self._example(pure, mistake, alone), mistake, suspect.location)

    def _shown(self, diagnosis: Diagnosis) -> Iterator[Finding]:
        problem, runner, mistake = self.problem, self.runner, diagnosis.mistake
        case, outcome, fault = diagnosis.example
        assert fault
        yield Named(mistake.name, mistake.advice) if mistake else diagnosis.remark
        called = problem.called(runner.attempt)
        cases = [case] if diagnosis.earlier is None else [diagnosis.earlier, case]
        example = Example(
            problem.example_arguments(case),
            calls=tuple(problem.call_text(called, each) for each in cases),
            picture=problem.picture(case, fault, mistake.name if mistake else ""),
        )
        if outcome.error:
            stop = accident(problem, runner, outcome)
            yield from (stop._replace(advice="") if mistake else stop, example)
        else:
            yield example._replace(answers=problem.comparison(case, outcome.value), fault=fault)
        yield Output(outcome.printed)
        if location := diagnosis.location:  # a name's advice asks a better question
            yield location._replace(question="") if mistake else location

    def _replayed(self, diagnosis: Diagnosis) -> list[Finding]:
        problem, runner, example = self.problem, self.runner, diagnosis.example
        if diagnosis.earlier is not None:
            return []
        own = problem.replay(runner, example.case, example.outcome)
        return replay_of(problem, runner, example, diagnosis.mistake) if own is None else own


def accident(problem: Problem, runner: Runner, outcome: Outcome) -> Accident:
    frames = tuple((at, runner.attempt.line(at.filename, at.line)) for at in outcome.places)
    advice = advice_on(f"{outcome.error}: {outcome.message}", problem.for_errors)
    return Accident(outcome.error, outcome.message, frames, advice)


def _kind(trial: Trial) -> str:
    return trial.fault.kind if trial.fault else ""
