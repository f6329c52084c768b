"""The process in which a learner's code runs. It does one job for each request."""

import builtins
import faulthandler
import io
import os
import pickle
import re
import sys
import threading
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from types import FrameType
from typing import Any, BinaryIO, NamedTuple, NoReturn

from wordgrid.practice.source import is_theirs

BUSY_SECONDS = 2  # of processor time for one job, so that a crowded machine fails nobody
WAITING_SECONDS = 4
MOST_PRINTED = 600  # characters
MOST_MEMORY = 2 * 1024**3  # bytes


class Place(NamedTuple):
    filename: str
    line: int
    function: str


@dataclass(frozen=True)
class Outcome:
    """What came of one job."""

    value: Any = None
    error: str = ""  # the name of an exception, "hang" or "crash"
    message: str = ""
    places: tuple[Place, ...] = ()  # the learner's lines that led to the error, innermost last
    printed: str = ""
    last: bool = False  # the worker has gone


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


_replies: BinaryIO
_replying = threading.Lock()
_job_began: tuple[float, float] | None = None  # processor time, and time on the clock


def serve() -> None:
    global _replies, _job_began
    # The pipes move aside, out of the reach of print() and input().
    requests, _replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    vars(builtins)["display"] = print  # a notebook has it without an import
    _limit_memory()
    threading.Thread(target=_watch, daemon=True).start()

    packed, attempt = pickle.load(requests), None
    while requests.peek(1):
        job, arguments, fresh = pickle.load(requests)
        sys.stdin = io.StringIO()
        sys.stdout = sys.stderr = printed = _Printed()
        # This timer needs no Python, so it ends even a worker whose parent has died.
        faulthandler.dump_traceback_later(WAITING_SECONDS + 1, exit=True, file=nowhere)
        _job_began = time.process_time(), time.monotonic()
        try:
            if fresh or attempt is None:
                attempt = pickle.loads(packed)
            outcome = Outcome(job(attempt, *arguments))
        except BaseException as error:
            outcome = outcome_of(error)
        _job_began = None
        faulthandler.cancel_dump_traceback_later()
        with _replying:
            _reply(replace(outcome, printed="" if printed.closed else printed.getvalue()))
    os._exit(0)


def outcome_of(error: BaseException) -> Outcome:
    message = traceback.format_exception_only(error)[0].partition(": ")[2].strip()
    return Outcome(
        error=type(error).__name__,
        message=re.sub(r" at 0x\w+", "", message[:300]),
        places=_places(traceback.walk_tb(error.__traceback__)),
    )


def leave_with(outcome: Outcome) -> NoReturn:
    """End the job from anywhere. Unlike an exception, this cannot be caught."""
    with _replying:
        _reply(replace(outcome, last=True))
        os._exit(0)


def _reply(outcome: Outcome) -> None:
    _replies.write(pickle.dumps(outcome))
    _replies.flush()


def _places(frames: Iterable[tuple[FrameType, int]]) -> tuple[Place, ...]:
    places = [Place(f.f_code.co_filename, line or 0, f.f_code.co_name) for f, line in frames]
    theirs = [place for place in places if is_theirs(place.filename)]
    return tuple(reversed(dict.fromkeys(reversed(theirs))))[-2:]


def _watch() -> None:
    while True:
        time.sleep(0.05)
        if (began := _job_began) and (
            time.process_time() - began[0] > BUSY_SECONDS
            or time.monotonic() - began[1] > WAITING_SECONDS
        ):
            frame = sys._current_frames()[threading.main_thread().ident or 0]
            stack = traceback.walk_stack(frame)
            in_the_job = takewhile(lambda entry: entry[0].f_code is not serve.__code__, stack)
            places = _places(reversed(list(in_the_job)))
            printed = sys.stdout.getvalue() if isinstance(sys.stdout, _Printed) else ""
            leave_with(Outcome(error="hang", places=places, printed=printed))


def _limit_memory() -> None:
    """Where the system allows it, turn a runaway list into a MemoryError."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
