"""Checks that end as they would in Jupyter, even when they take the interpreter with them.

The page is told which job is running. If that job sticks in one call into C, or kills Python,
the page starts another Python and runs the cell again, naming the job and how it died.
"""

import time
from collections.abc import Callable
from itertools import count
from typing import Any, ClassVar

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.running.jobs import Batch, Outcome
from wordgrid.practice.running.runner import InterpreterRunner

SLOWDOWN = 3  # of Python in a browser, roughly. The checker's limits are in a kernel's seconds.


class WatchedRunner(InterpreterRunner):
    HAS_PROCESSOR_CLOCK = False

    _send: ClassVar[Callable[..., None]]
    _death: ClassVar[dict[str, Any] | None]
    _checks: ClassVar["count[int]"]

    @classmethod
    def prepare(cls, send: Callable[..., None], death: dict[str, Any] | None) -> None:
        """Begin a cell. `death` has the `check`, the `job` and the `error` of its last run."""
        cls._send, cls._death, cls._checks = send, death, count()

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._check, self._job, self._slept = next(self._checks), 0, 0.0

    def _do(self, batch: Batch) -> list[Outcome]:
        if self._death and self._death["check"] == self._check:
            if self._job >= self._death["job"]:
                error = self._death["error"]
                return [Outcome(error=error, out_of_time=error == "hang")]
            batch = batch._replace(jobs=batch.jobs[: self._death["job"] - self._job])
        real = {"sleep": time.sleep, "process_time": time.process_time}
        vars(time).update(sleep=self._pretend_to_sleep, process_time=self._processor_time)
        self._announce(self._job)
        try:
            return super()._do(batch)
        finally:
            vars(time).update(real)
            self._announce(None)

    def _noted(self, outcome: Outcome) -> Outcome:
        self._job += 1
        self._announce(self._job)
        slept, self._slept = self._slept, 0
        return super()._noted(outcome._replace(clock_seconds=outcome.clock_seconds + slept))

    def _pretend_to_sleep(self, seconds: float) -> None:
        """A page cannot tell time asleep from time at work, so it is counted and not spent."""
        self._slept += seconds

    def _processor_time(self) -> float:
        """The meter asks often, which shows that a long job is not stuck."""
        if (now := time.monotonic()) > self._announced + 1:
            self._announce(self._job)
        return now / SLOWDOWN

    def _announce(self, job: int | None) -> None:
        self._announced = time.monotonic()
        type(self)._send("job", check=self._check, job=job)
