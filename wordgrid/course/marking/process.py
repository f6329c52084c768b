"""Supervisor: does each task in a process of its own, and ends whatever that process started.

    grade or check ── a supervisor for each core ── a judge for each submission ── its workers

A supervisor runs no student's code. When its input closes, for whatever reason, it clears up.
"""

import ctypes
import os
import pickle
import sys
import threading
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, Self, TypeVar
from uuid import uuid4

import psutil

from wordgrid.practice.running.launching import CAN_FORK, Child, fork_from_now_on, launch

Reply = TypeVar("Reply")

LONGEST_WAIT = 300  # seconds for each exercise; the limits on work should all come first
SIGN = "WORDGRID_SUPERVISOR"  # in the environment of all that a supervisor starts
ADOPTS_ORPHANS = sys.platform == "linux"
PR_SET_CHILD_SUBREAPER = 36


class Closed(Exception):
    """The marking was called off."""


class Supervisor:
    """Use it in a `with`. `prepare` is called before any task, and only once where forks work."""

    def __init__(self, prepare: Callable[[], object], without_folder: str = "") -> None:
        self._prepare, self._without_folder = pickle.dumps(prepare), without_folder
        self._process: Child | None = None
        self._is_closed, self._lock = False, threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """Another thread may be waiting for a reply, and gets Closed."""
        self._is_closed = True
        self._stop()

    def replies(
        self, task: Callable[[list[str]], Iterable[Reply]], exercises: list[str]
    ) -> list[Reply | None]:
        """What `task` yields for each exercise, or None where its process stopped."""
        replies: list[Reply | None] = []
        while left := exercises[len(replies) :]:
            replies += map(pickle.loads, self._ask(pickle.dumps((task, left)), len(left)))
            replies += [None] * (len(replies) < len(exercises))
        return replies

    def _ask(self, task: bytes, exercises: int) -> list[bytes]:
        with self._lock:
            if self._is_closed:
                raise Closed
            process = self._process = self._process or launch(
                __name__, "supervise", without_folder=self._without_folder, apart=True
            )
        assert process.stdin and process.stdout
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            _send((self._prepare, task, LONGEST_WAIT * exercises), process.stdin)
            return list(pickle.load(process.stdout))
        self._stop()
        if self._is_closed:
            raise Closed
        return []

    def _stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
            if process and process.stdin and process.stdout:
                with suppress(OSError):
                    process.stdin.close()
                process.wait()
                process.stdout.close()


def supervise() -> None:
    requests, replies = _pipes_moved_aside()
    os.environ[SIGN] = uuid4().hex
    if ADOPTS_ORPHANS:
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    waiting, starting = SimpleQueue[Any](), threading.Lock()

    def listen() -> None:
        with suppress(Exception):
            while True:
                waiting.put(pickle.load(requests))
        with starting:
            _end_descendants()
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        prepare, task, seconds = waiting.get()
        if CAN_FORK:
            pickle.loads(prepare)()
            fork_from_now_on()
        with starting:
            judge = launch(__name__, "serve")
        answers = _answers_from(judge, (prepare, task), seconds)
        with starting:
            _end_descendants()
        with suppress(OSError):  # `listen` is about to find that nobody is there
            _send(answers, replies)


def _answers_from(judge: Child, request: object, seconds: float) -> list[bytes]:
    assert judge.stdin and judge.stdout
    answers: list[bytes] = []
    (timer := threading.Timer(seconds, judge.kill)).start()
    with suppress(OSError, EOFError, pickle.UnpicklingError), judge.stdin, judge.stdout:
        _send(request, judge.stdin)
        while True:
            answers.append(pickle.load(judge.stdout))
    timer.cancel()
    timer.join()
    return answers


def serve() -> None:
    requests, replies = _pipes_moved_aside()
    prepare, request = pickle.load(requests)
    pickle.loads(prepare)()
    task, exercises = pickle.loads(request)
    for reply in task(exercises):
        _send(pickle.dumps(reply), replies)
    os._exit(0)  # without waiting for any thread that a teacher's module started


def _pipes_moved_aside() -> tuple[IO[bytes], IO[bytes]]:
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    warnings.simplefilter("ignore")
    return pipes


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _end_descendants() -> None:
    """Again and again, as one may start another meanwhile."""
    for _ in range(100):
        if not (left := _descendants()):
            return
        for process in left:
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(left, timeout=0.05)


def _descendants() -> list[Any]:
    """Where a process cannot adopt its orphaned descendants, their environment tells them."""
    if ADOPTS_ORPHANS:
        return list(psutil.Process().children(recursive=True))
    return [
        each
        for each in psutil.process_iter(["environ"])
        if (each.info["environ"] or {}).get(SIGN) == os.environ[SIGN] and each.pid != os.getpid()
    ]
