"""Runner: our end of the worker. Whatever the learner's code does, it answers in time."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Self

import cloudpickle

from wordgrid.practice.running.packing import pack
from wordgrid.practice.running.worker import WAITING_SECONDS, Outcome

SECONDS_IN_ALL = 8
START = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from wordgrid.practice.running.worker import serve; serve()"
)


class Unsendable(Exception):
    """The attempt uses something that cannot be copied to another process."""


class Runner:
    """Runs jobs on copies of an attempt, for SECONDS_IN_ALL at most. Use it in a `with`."""

    def __init__(self, attempt: object) -> None:
        self._deadline = time.monotonic() + SECONDS_IN_ALL
        self._worker: subprocess.Popen[bytes] | None = None
        try:
            self._packed = pack(attempt)
        except Exception as error:
            raise Unsendable(
                "Your code runs in a separate process, but it uses a variable that cannot be "
                f"copied there ({error}). Make that value inside your function, or do without it."
            ) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop()

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() >= self._deadline

    def hurry(self, seconds: float) -> None:
        """Allow no more than `seconds` from now."""
        self._deadline = min(self._deadline, time.monotonic() + seconds)

    def run(self, job: Callable[..., object], *arguments: object, fresh: bool = True) -> Outcome:
        """Call job(attempt, *arguments). Unless `fresh`, the last job's copy is used again."""
        left = self._deadline - time.monotonic()
        if left <= 0:
            return Outcome(error="out of time")
        with suppress(OSError):  # a worker that has died is reported by _listen
            if self._worker is None:
                self._start()
            self._send((job, arguments, fresh))
        try:
            outcome = self._replies.get(timeout=min(left, WAITING_SECONDS + 0.9))
        except Empty:
            outcome = Outcome(error="hang" if left > WAITING_SECONDS else "out of time", last=True)
        if outcome.last:
            self._stop()
        return outcome

    def _start(self) -> None:
        self._replies: SimpleQueue[Outcome] = SimpleQueue()
        # The working folder goes last, or a learner's own queue.py would hide the real one.
        path = sorted(map(os.path.abspath, sys.path), key=lambda folder: folder == os.getcwd())
        self._worker = subprocess.Popen(
            [sys.executable, "-P", "-c", START, *path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONHASHSEED": "0"},  # the same code gets the same report
        )
        listening = (self._worker.stdout, self._replies)
        threading.Thread(target=_listen, args=listening, daemon=True).start()
        self._send(self._packed)

    def _send(self, request: object) -> None:
        assert self._worker and self._worker.stdin
        self._worker.stdin.write(cloudpickle.dumps(request))
        self._worker.stdin.flush()

    def _stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker and worker.stdin:
            worker.kill()
            worker.wait()
            with suppress(OSError):
                worker.stdin.close()


def _listen(pipe: IO[bytes], replies: SimpleQueue[Outcome]) -> None:
    with pipe, suppress(Exception):
        while True:
            replies.put(pickle.load(pipe))
    replies.put(Outcome(error="crash", last=True))
