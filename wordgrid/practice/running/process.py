"""ProcessRunner: runs jobs in a worker, which can be ended whatever the attempt is doing."""

import os
import pickle
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.findings import Unjudged
from wordgrid.practice.running.jobs import MOST_MEMORY, Batch, Limit, Outcome
from wordgrid.practice.running.launching import Child, launch
from wordgrid.practice.running.meter import UNCOUNTED
from wordgrid.practice.running.runner import NotJudged, Runner

LOOK_EVERY = 0.25  # seconds
QUICK_JOB = 0.0002  # seconds
GRACE = 0.25  # seconds, so that the worker's own meter has the first chance to stop a job

Waiting = Callable[[float, float], object]  # is told the seconds so far, by clock and by processor


class ProcessRunner(Runner):
    # Counting lines would slow every right answer, and here a job can be ended without that.
    ALLOWED = Limit(UNCOUNTED, seconds=2.5), Limit(UNCOUNTED, seconds=6)

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._ordinary = Worker("serve", attempt.packed, self._idle_after)
        # Edited copies have a worker to themselves, in which the attempt has opened no file.
        # It imports the libraries before it is sealed, since that may take more than reading.
        libraries = attempt.program.libraries if attempt.program else pickle.dumps(None)
        self._sealed = Worker("serve_sealed", libraries, self._idle_after)

    def __exit__(self, *exception: object) -> None:
        self._ordinary.stop()
        self._sealed.stop()

    def _do(self, batch: Batch) -> list[Outcome]:
        worker = self._sealed if batch.sealed else self._ordinary
        try:
            worker.request(self._packed(batch), len(batch.jobs))
            outcomes: list[Outcome] = []
            for _ in batch.jobs:
                outcome = worker.reply(batch.budget.each.seconds + GRACE)
                outcomes.append(self._noted(outcome))
                if batch.budget.ends_batch(outcome):
                    break
            return outcomes
        except NotJudged:
            worker.stop()
            raise


class Worker:
    """A process that is started when it is needed, and again after it has been ended."""

    def __init__(self, function: str, packed: bytes, waiting: Waiting) -> None:
        self._function, self._packed, self._waiting = function, packed, waiting
        self._process: Child | None = None

    def request(self, packed_batch: bytes, jobs: int) -> None:
        if self._process is None:
            self._start()
        with self._head_start:  # to wake for each quick reply would cost more than its job
            self._send(packed_batch)
            time.sleep(QUICK_JOB * (jobs - 1))

    def reply(self, most_seconds: float) -> Outcome:
        """The next one. While it is late, watch how much time and memory the worker uses."""
        began, first_reading = time.monotonic(), None
        while True:
            with suppress(Empty):
                outcome = self._replies.get(timeout=LOOK_EVERY)
                break
            reading, memory = self._usage()
            first_reading = reading if first_reading is None else first_reading
            seconds = max(0, reading - first_reading)
            if memory > MOST_MEMORY:  # only Linux lets a process limit its own
                self.stop()
                return Outcome(error="MemoryError", seconds=seconds)
            if seconds > most_seconds:
                self.stop()
                return Outcome(error="hang", seconds=seconds, out_of_time=True)
            self._waiting(time.monotonic() - began, seconds)
        if outcome.error == "crash":
            self.stop()
        return outcome

    def stop(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def _start(self) -> None:
        try:
            module = "wordgrid.practice.running.worker"
            self._process = launch(module, self._function)
        except OSError:
            raise NotJudged(Unjudged.NO_WORKER) from None
        self._replies: SimpleQueue[Outcome] = SimpleQueue()
        self._head_start = threading.Lock()
        listening = (self._process.stdout, self._replies, self._head_start)
        threading.Thread(target=_listen, args=listening, daemon=True).start()
        self._send(self._packed)
        if self.reply(most_seconds=60).error:  # its start is charged to nobody
            raise NotJudged(Unjudged.NO_WORKER)

    def _send(self, request: bytes) -> None:
        assert self._process and self._process.stdin
        with suppress(OSError):  # a worker that has died is reported by _listen
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()

    def _usage(self) -> tuple[float, int]:
        """Seconds of processor time, and bytes of memory."""
        import psutil  # only a late reply pays for this import

        assert self._process
        with suppress(psutil.Error):  # it has just ended
            worker = psutil.Process(self._process.pid)
            # On Windows, a virtual environment's python.exe starts the real one as its child.
            family = [worker, *(worker.children() if os.name == "nt" else [])]
            seconds = sum(sum(process.cpu_times()[:2]) for process in family)
            return seconds, sum(process.memory_info().rss for process in family)
        return 0, 0


def _listen(pipe: IO[bytes], replies: SimpleQueue[Outcome], head_start: "threading.Lock") -> None:
    with pipe, suppress(Exception):
        while True:
            outcome = Outcome._make(pickle.load(pipe))
            with head_start:
                replies.put(outcome)
    replies.put(Outcome(error="crash"))
