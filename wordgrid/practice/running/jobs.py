"""Doing a batch of jobs on an attempt. Both runners use this, so their outcomes are the same."""

import builtins
import io
import os
import pickle
import re
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from itertools import dropwhile, islice
from types import FrameType
from typing import Any, NamedTuple

from wordgrid.practice.attempts.leetcode import hidden_names
from wordgrid.practice.attempts.origins import is_theirs
from wordgrid.practice.attempts.printed import PRINTED
from wordgrid.practice.running.meter import UNCOUNTED, Meter
from wordgrid.practice.running.sealing import sealed
from wordgrid.watching.origins import Place

Job = Callable[[Any], object]  # given the attempt; returns plain data

MOST_MEMORY = int(os.environ.get("WORDGRID_MEMORY_MB") or 2048) * 1024**2  # bytes
# In a browser, deep recursion through C code would overflow the page's own stack.
DEEPEST = 200 if sys.platform == "emscripten" else 1000


class Limit(NamedTuple):
    lines: int
    seconds: float = 5  # of processor time


@dataclass
class Budget:
    """A limit for each job, and what is left for them all."""

    each: Limit
    left: Limit
    covering: bool = False  # note which lines run
    through_hangs: bool = False  # the limit for each job is so small that hangs are cheap

    @property
    def spent(self) -> bool:
        return min(self.left) <= 0

    def charge(self, outcome: "Outcome") -> None:
        self.left = Limit(self.left.lines - outcome.lines, self.left.seconds - outcome.seconds)

    def overspent(self) -> "Outcome":
        return Outcome(error="too slow", out_of_time=self.left.lines > 0)

    def ends_batch(self, outcome: "Outcome") -> bool:
        is_cheap = outcome.lines >= self.each.lines and outcome.seconds < self.each.seconds
        return outcome.costly and not (self.through_hangs and is_cheap)


class Batch(NamedTuple):
    jobs: list[Job]
    fresh: bool  # each job gets a new copy of the attempt; otherwise it gets the last job's
    budget: Budget
    names: frozenset[str]  # of LeetCode's, that the attempt uses and has not imported
    sealed: bool  # the jobs run edited code, which may touch nothing


class Outcome(NamedTuple):
    """What came of one job."""

    value: Any = None
    error: str = ""  # the name of an exception, "hang", "crash" or "too slow"
    message: str = ""
    places: tuple[Place, ...] = ()  # the learner's lines that led to the error, innermost last
    printed: str = ""
    out_of_time: bool = False  # it was stopped by a limit in seconds, and not by one in lines
    lines: int = 0
    seconds: float = 0  # of processor time
    clock_seconds: float = 0
    covered: frozenset[tuple[str, int]] = frozenset()  # files and lines, if the budget asks

    @property
    def costly(self) -> bool:
        """Is this too slow to provoke again and again?"""
        return self.error in ("hang", "crash", "too slow", "MemoryError")


class Copies:
    """A packed attempt, and the copy of it that is in use."""

    def __init__(self, packed: bytes) -> None:
        self._packed = packed
        self._copy: object = None

    def get(self, fresh: bool) -> object:
        if fresh or self._copy is None:
            self._copy = pickle.loads(self._packed)
        return self._copy


def do_batch(
    batch: Batch, copies: Copies, meter: Meter, reply: Callable[[Outcome], object]
) -> None:
    """Reply to each job in turn. A costly outcome ends the batch."""
    budget = batch.budget
    counting = meter.installed() if budget.each.lines < UNCOUNTED else nullcontext()
    with _set_apart({name: hidden_names()[name] for name in batch.names}), counting:
        for job in batch.jobs:
            meter.covered = set() if budget.covering else None
            with sealed() if batch.sealed else nullcontext():
                outcome = _do_job(job, copies, batch.fresh, meter, budget.each)
            budget.charge(outcome)
            if budget.spent and not outcome.costly:
                outcome = budget.overspent()._replace(lines=outcome.lines, seconds=outcome.seconds)
            reply(outcome)
            if budget.ends_batch(outcome):
                return


def _do_job(job: Job, copies: Copies, fresh: bool, meter: Meter, limit: Limit) -> Outcome:
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = PRINTED
    began, clock_began = time.process_time(), time.monotonic()
    value = error = None
    meter.start(*limit)
    try:
        value = job(copies.get(fresh))
    except BaseException as raised:
        error = raised
    lines, stack = meter.stop()
    if stack:
        in_the_job = dropwhile(lambda entry: entry[0].f_code is not _do_job.__code__, stack)
        outcome = Outcome(error="hang", places=_places(in_the_job))
    else:
        outcome = outcome_of(error) if error else Outcome(value)
    return Outcome(
        *outcome[:4],
        printed=PRINTED.take(),
        out_of_time=bool(stack) and lines < limit.lines,
        lines=lines,
        seconds=time.process_time() - began,
        clock_seconds=time.monotonic() - clock_began,
        covered=frozenset(meter.covered or ()),
    )


def outcome_of(error: BaseException) -> Outcome:
    message = traceback.format_exception_only(error)[0].partition(": ")[2].strip()
    frames = traceback.walk_tb(error.__traceback__)
    if isinstance(error, RecursionError):  # which call is the last depends on the computer
        frames, message = islice(frames, 100), ""
    message = re.sub(r" at 0x\w+", "", message[:300])
    return Outcome(error=type(error).__name__, message=message, places=_places(frames))


def _places(frames: Iterable[tuple[FrameType, int]]) -> tuple[Place, ...]:
    places = [Place(f.f_code.co_filename, line or 0, f.f_code.co_name) for f, line in frames]
    theirs = [place for place in places if is_theirs(place.filename)]
    return tuple(reversed(dict.fromkeys(reversed(theirs))))[-2:]


def _print_until_full(*values: object, _print: Any = print, **options: Any) -> None:
    """What nobody will see is not even made into text, which for a whole trie is slow."""
    if (options.get("file") or sys.stdout) is not PRINTED or not PRINTED.is_full:
        _print(*values, **options)


class Debugger(BaseException):
    """The attempt called breakpoint()."""


def _raises(error: type[BaseException]) -> Callable[..., None]:
    def refuse(*_: object, **__: object) -> None:
        raise error

    return refuse


@contextmanager
def _set_apart(supplied: dict[str, object]) -> Iterator[None]:
    """Keep the attempt from the keyboard and the screen, and give it the same depth of stack."""
    before = sys.stdin, sys.stdout, sys.stderr, sys.unraisablehook
    names, limit = vars(builtins), sys.getrecursionlimit()
    ours: dict[str, object] = {
        "input": _raises(EOFError),
        "breakpoint": _raises(Debugger),
        "print": _print_until_full,
        "display": _print_until_full,
    }
    ours |= supplied
    theirs = {name: names[name] for name in ours if name in names}
    names.update(ours)
    sys.unraisablehook = lambda _: None  # Stop may be raised while a generator is being thrown away
    sys.setrecursionlimit(DEEPEST + sum(1 for _ in traceback.walk_stack(sys._getframe())))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        sys.stdin, sys.stdout, sys.stderr, sys.unraisablehook = before
        for name in ours.keys() - theirs.keys():
            del names[name]
        names.update(theirs)


def result_within(limit: Limit, function: Callable[[], object]) -> object:
    """What trusted code returns, such as a teacher's reference; None if it raises or overruns."""
    meter = Meter()
    with _set_apart({}), meter.installed():
        copies = Copies(pickle.dumps(None))
        return _do_job(lambda _: function(), copies, True, meter, limit).value
