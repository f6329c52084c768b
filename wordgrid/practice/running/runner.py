"""Runner: the seam between judging an attempt and running it."""

import ast
import pickle
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Self

from wordgrid.practice.leetcode import names_to_supply
from wordgrid.practice.running.jobs import Batch, Budget, Copies, Job, Limit, Outcome, do_batch
from wordgrid.practice.running.meter import UNCOUNTED, Meter
from wordgrid.practice.running.packing import pack
from wordgrid.practice.source import all_of, definitions_in

ONE_JOB = Limit(lines=2_000_000)
QUICK = Limit(lines=30_000, seconds=1)
NO_LIMIT = Limit(UNCOUNTED, seconds=float("inf"))
BATCH_SIZE = 128
PATIENCE = 30  # seconds on the clock, for code that sleeps or waits
MOST_CROWDING = 50  # a job may get as little as one part in this many of a processor


class NotJudged(Exception):
    """The attempt could not be run to the end, and its code may well be right."""


class Runner:
    """Runs jobs on copies of an attempt, within a budget. Use it in a `with`."""

    # What a right answer may take on one case, and on all of them.
    ALLOWED = ONE_JOB, Limit(lines=8_000_000, seconds=20)

    def __init__(self, attempt: object) -> None:
        self.attempt = attempt
        self.supplied = names_to_supply(attempt)
        self._packed = pack(attempt)
        self._idle = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        pass

    def run(self, job: Job, limit: Limit = ONE_JOB, *, fresh: bool = True) -> Outcome:
        """Call job(attempt). Unless `fresh`, the last job's copy is used again."""
        return next(self.run_each([job], Budget(limit, NO_LIMIT), fresh=fresh))

    def run_each(
        self, jobs: Iterable[Job], budget: Budget, *, fresh: bool = True
    ) -> Iterator[Outcome]:
        """Each job's outcome. They go in batches, and only as far as the caller reads."""
        jobs, waiting = iter(jobs), list[Job]()
        while waiting := waiting or list(islice(jobs, BATCH_SIZE)):
            unrun = [Outcome(error="too slow")] * len(waiting)
            batch = Batch(waiting, fresh, budget, self.supplied)
            outcomes = unrun if budget.spent else self._do(batch)
            waiting = waiting[len(outcomes) :]
            for outcome in outcomes:
                budget.charge(outcome)
            yield from outcomes

    def can_repeat(self, outcome: Outcome) -> bool:
        """Would a count of lines stop the job in good time, if it were run again and again?"""
        if not outcome.costly:
            return True
        handlers = all_of(ast.ExceptHandler, *definitions_in(self.attempt))
        return outcome.lines >= QUICK.lines and all(handler.type for handler in handlers)

    def _do(self, batch: Batch) -> list[Outcome]:
        """The outcomes up to the one that ends the batch, each of them passed through `_noted`."""
        raise NotImplementedError

    def _noted(self, outcome: Outcome) -> Outcome:
        self._idle = self._idle_after(outcome.clock_seconds, outcome.seconds)
        return outcome

    def _idle_after(self, clock_seconds: float, processor_seconds: float) -> float:
        """The backstop. Time in the queue for a processor is forgiven; time asleep is not."""
        idle = self._idle + clock_seconds - MOST_CROWDING * processor_seconds
        if idle > PATIENCE:
            raise NotJudged(
                "The check waited a long time with almost no work being done, so it stopped. "
                "The computer may be very busy, or a call such as `time.sleep` may be waiting. "
                "This says nothing about whether the answer is right. Please run it again."
            )
        return idle


class InterpreterRunner(Runner):
    """Runs jobs in this interpreter, as a browser must. It needs Python 3.12 or later.

    Nothing here can end one long call into C, or one long sleep.
    """

    def __init__(self, attempt: object) -> None:
        super().__init__(attempt)
        self._copies = Copies(self._packed)

    def _do(self, batch: Batch) -> list[Outcome]:
        outcomes: list[Outcome] = []
        copy = pickle.loads(pack(batch, beside=self.attempt))  # its arguments may be changed
        do_batch(copy, self._copies, Meter(), lambda outcome: outcomes.append(self._noted(outcome)))
        return outcomes
