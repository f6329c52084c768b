"""ProcessRunner: runs jobs in a worker, which can be ended whatever the attempt is doing."""

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from wordgrid.practice.running.jobs import Batch, Limit, Outcome
from wordgrid.practice.running.meter import UNCOUNTED
from wordgrid.practice.running.packing import pack
from wordgrid.practice.running.runner import NotJudged, Runner

START = (
    "import gc, sys; gc.disable(); sys.path[:] = sys.argv[1:]; "
    "from wordgrid.practice.running.worker import serve; gc.freeze(); gc.enable(); serve()"
)
LOOK_EVERY = 0.25  # seconds
QUICK_JOB = 0.0002  # seconds
GRACE = 0.25  # seconds, so that the worker's own meter has the first chance to stop a job
NO_WORKER = (
    "This computer could not start the process in which answers are checked. "
    "It may be short of memory. Please run the check again."
)


class ProcessRunner(Runner):
    # Counting lines would slow every right answer, and here a job can be ended without that.
    ALLOWED = Limit(UNCOUNTED, seconds=2.5), Limit(UNCOUNTED, seconds=6)

    _worker: "subprocess.Popen[bytes] | None" = None

    def __exit__(self, *exception: object) -> None:
        self._stop()

    def _do(self, batch: Batch) -> list[Outcome]:
        if self._worker is None:
            self._start()
        with self._head_start:  # to wake for each quick reply would cost more than its job
            self._send(pack(batch, beside=self.attempt))
            time.sleep(QUICK_JOB * (len(batch.jobs) - 1))
        outcomes: list[Outcome] = []
        for _ in batch.jobs:
            outcomes.append(self._noted(self._receive(batch.budget.each.seconds + GRACE)))
            if batch.budget.ends_batch(outcomes[-1]):
                break
        return outcomes

    def _start(self) -> None:
        # The working folder goes last, or a learner's own queue.py would hide the real one.
        path = sorted(map(os.path.abspath, sys.path), key=lambda folder: folder == os.getcwd())
        try:
            self._worker = subprocess.Popen(
                [sys.executable, "-P", "-c", START, *path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "PYTHONHASHSEED": "0"},  # the same code gets the same report
            )
        except OSError:
            raise NotJudged(NO_WORKER) from None
        self._replies: SimpleQueue[Outcome] = SimpleQueue()
        self._head_start = threading.Lock()
        listening = (self._worker.stdout, self._replies, self._head_start)
        threading.Thread(target=_listen, args=listening, daemon=True).start()
        self._send(self._packed)
        if self._receive(most_seconds=60).error:  # its start is charged to nobody
            raise NotJudged(NO_WORKER)

    def _send(self, request: bytes) -> None:
        assert self._worker and self._worker.stdin
        with suppress(OSError):  # a worker that has died is reported by _listen
            pickle.dump(request, self._worker.stdin)
            self._worker.stdin.flush()

    def _receive(self, most_seconds: float) -> Outcome:
        """The next reply. While it is late, watch how much processor time the worker uses."""
        began, first_reading = time.monotonic(), None
        while True:
            with suppress(Empty):
                outcome = self._replies.get(timeout=LOOK_EVERY)
                break
            reading = self._processor_seconds()
            first_reading = reading if first_reading is None else first_reading
            if (seconds := reading - first_reading) > most_seconds:
                self._stop()
                return Outcome(error="hang", seconds=seconds)
            self._idle_after(time.monotonic() - began, max(0, seconds))
        if outcome.error == "crash":
            self._stop()
        return outcome

    def _processor_seconds(self) -> float:
        import psutil  # only a late reply pays for this import

        assert self._worker
        with suppress(psutil.Error):  # it has just ended
            worker = psutil.Process(self._worker.pid)
            # On Windows, a virtual environment's python.exe starts the real one as its child.
            family = [worker, *(worker.children() if os.name == "nt" else [])]
            return float(sum(sum(process.cpu_times()[:2]) for process in family))
        return 0

    def _stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker and worker.stdin:
            worker.kill()
            worker.wait()
            with suppress(OSError):
                worker.stdin.close()


def _listen(pipe: IO[bytes], replies: SimpleQueue[Outcome], head_start: "threading.Lock") -> None:
    with pipe, suppress(Exception):
        while True:
            outcome = Outcome._make(pickle.load(pipe))
            with head_start:
                replies.put(outcome)
    replies.put(Outcome(error="crash"))
