"""Runner: the seam between judging an attempt and running it."""

import ast
import pickle
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Self

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.packing import pack
from wordgrid.practice.attempts.program import Program
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.findings import Unjudged
from wordgrid.practice.running.jobs import Batch, Budget, Copies, Job, Limit, Outcome, do_batch
from wordgrid.practice.running.meter import UNCOUNTED, Meter

ONE_JOB = Limit(lines=2_000_000)
QUICK = Limit(lines=30_000, seconds=1)
NO_LIMIT = Limit(UNCOUNTED, seconds=float("inf"))
BATCH_SIZE = 128
PATIENCE = 30  # seconds on the clock, for code that sleeps or waits
MOST_CROWDING = 50  # a job may get as little as one part in this many of a processor


class NotJudged(Exception):
    """The attempt could not be run to the end, and its code may well be right."""

    def __init__(self, why: Unjudged) -> None:
        self.why = why


class Runner:
    """Runs jobs on copies of an attempt, within a budget. Use it in a `with`."""

    # What a right answer may take on one case, and on all of them.
    ALLOWED = ONE_JOB, Limit(lines=8_000_000, seconds=20)
    HAS_PROCESSOR_CLOCK = True  # otherwise its seconds pass while other programs run

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._idle = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        pass

    def run(self, job: Job, limit: Limit = ONE_JOB, *, fresh: bool = True) -> Outcome:
        """Call job(attempt). Unless `fresh`, the last job's copy is used again."""
        return next(self.run_each([job], Budget(limit, NO_LIMIT), fresh=fresh))

    def run_each(
        self, jobs: Iterable[Job], budget: Budget, *, fresh: bool = True, sealed: bool = False
    ) -> Iterator[Outcome]:
        """Each job's outcome. They go in batches, and only as far as the caller reads."""
        jobs, waiting = iter(jobs), list[Job]()
        while waiting := waiting or list(islice(jobs, BATCH_SIZE)):
            batch = Batch(waiting, fresh, budget, self.attempt.lacks, sealed)
            outcomes = [budget.overspent()] * len(waiting) if budget.spent else self._do(batch)
            waiting = waiting[len(outcomes) :]
            for outcome in outcomes:
                budget.charge(outcome)
            yield from outcomes

    def require_a_true_clock(self, out_of_time: bool) -> None:
        """Call this before a verdict rests on a limit in seconds."""
        if out_of_time and not self.HAS_PROCESSOR_CLOCK:
            raise NotJudged(Unjudged.CLOCK)

    def can_repeat(self, outcome: Outcome) -> bool:
        """Would a count of lines stop the job in good time, if it were run again and again?"""
        if not outcome.costly:
            return True
        handlers = all_of(ast.ExceptHandler, *self.attempt.trees)
        return outcome.lines >= QUICK.lines and all(handler.type for handler in handlers)

    def _do(self, batch: Batch) -> list[Outcome]:
        """The outcomes up to the one that ends the batch, each of them passed through `_noted`."""
        raise NotImplementedError

    def _packed(self, batch: Batch) -> bytes:
        """Syntax trees need no cloudpickle, which would take longer than running them."""
        return pickle.dumps(batch) if batch.sealed else pack(batch, self.attempt.whole_modules).data

    def _noted(self, outcome: Outcome) -> Outcome:
        self._idle = self._idle_after(outcome.clock_seconds, outcome.seconds)
        return outcome

    def _idle_after(self, clock_seconds: float, processor_seconds: float) -> float:
        """The backstop. Time in the queue for a processor is forgiven; time asleep is not."""
        idle = self._idle + clock_seconds - MOST_CROWDING * processor_seconds
        if idle > PATIENCE:
            raise NotJudged(Unjudged.IDLE)
        return idle


class ProgramRunner(Runner):
    """Runs each job on a sealed copy of an edited program, in place of the attempt."""

    def __init__(self, runner: Runner, program: Program) -> None:
        super().__init__(runner.attempt)
        self._runner, self._program, self.ALLOWED = runner, program, runner.ALLOWED

    def _do(self, batch: Batch) -> list[Outcome]:
        modules = self.attempt.whole_modules
        jobs: list[Job] = [partial(self._program.do, pack(job, modules).data) for job in batch.jobs]
        return self._runner._do(batch._replace(jobs=jobs, fresh=False, sealed=True))


class InterpreterRunner(Runner):
    """Runs jobs in this interpreter, as a browser must. It needs Python 3.12 or later.

    Nothing here can end one long call into C, or one long sleep.
    """

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._copies = Copies(attempt.packed)

    def _do(self, batch: Batch) -> list[Outcome]:
        outcomes: list[Outcome] = []
        copy = pickle.loads(self._packed(batch))  # a job may change its arguments
        do_batch(copy, self._copies, Meter(), lambda outcome: outcomes.append(self._noted(outcome)))
        return outcomes
