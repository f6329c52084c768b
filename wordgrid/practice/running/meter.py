"""Counting the lines of Python that an attempt runs, and stopping it at a limit.

Lines are the same on a busy computer as on a quiet one. Processor time is only a second limit,
for lines that each do a great deal.
"""

import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from types import CodeType, FrameType
from typing import Any

from wordgrid.practice.attempts.origins import PRACTICE, is_theirs
from wordgrid.watching.origins import PACKAGE, is_within

TOOL = 4  # our number in sys.monitoring; Python has given it to nobody
CHECK_EVERY = 2000  # lines
CHECK_OFTEN = 8  # for a limit of under a second: edited code may double a string at every turn
UNCOUNTED = 10**18  # as a limit on lines, it lets the code run at full speed


class Stop(BaseException):
    """Raised inside code that has reached its limit."""


@cache
def is_counted(filename: str) -> bool:
    """The learner's lines and our solvers' count. A library's vary with what it has cached."""
    ours = is_within(filename, PACKAGE) and not is_within(filename, PRACTICE)
    return ours or is_theirs(filename)


class Meter:
    """Use it inside `with meter.installed()`, with each job between `start` and `stop`."""

    def __init__(self) -> None:
        self.covered: set[tuple[str, int]] | None = None  # give it a set to have lines noted
        self.start(UNCOUNTED, float("inf"))

    def start(self, most_lines: int, most_seconds: float) -> None:
        self.lines = 0
        self.stack: list[tuple[FrameType, int]] = []  # where the code was stopped, if it was
        self._interval = CHECK_EVERY if most_seconds >= 1 else CHECK_OFTEN
        self._most_lines, self._next_check = most_lines, min(self._interval, most_lines)
        self._deadline = time.process_time() + most_seconds
        if sys.version_info < (3, 12) and most_lines < UNCOUNTED:
            sys.settrace(self._on_call)  # afresh, as Python drops a trace function that raises

    def stop(self) -> tuple[int, list[tuple[FrameType, int]]]:
        """The lines counted since `start`, and the stack if a limit was reached."""
        reading = self.lines, self.stack
        self.start(UNCOUNTED, float("inf"))
        return reading

    def on_timer(self, signal: int, frame: FrameType | None) -> None:
        """For code whose lines are not being counted, or that stays on one."""
        if frame and is_counted(frame.f_code.co_filename):
            self._check()

    def _check(self) -> None:
        if self.stack or self.lines >= self._most_lines or time.process_time() > self._deadline:
            self.stack = self.stack or list(traceback.walk_stack(sys._getframe()))[::-1]
            raise Stop
        self._next_check = min(self.lines + self._interval, self._most_lines)

    if sys.version_info >= (3, 12):

        @contextmanager
        def installed(self) -> Iterator[None]:
            """These callbacks raise again at every line, so even `except:` cannot carry on."""
            monitoring, events = sys.monitoring, sys.monitoring.events
            monitoring.use_tool_id(TOOL, "wordgrid")
            try:
                monitoring.register_callback(TOOL, events.LINE, self._on_line)
                monitoring.register_callback(TOOL, events.JUMP, self._on_jump)
                monitoring.register_callback(TOOL, events.PY_START, self._on_start)
                monitoring.set_events(TOOL, events.LINE | events.JUMP | events.PY_START)
                yield
            finally:
                monitoring.set_events(TOOL, 0)
                monitoring.free_tool_id(TOOL)

        def _on_line(self, code: CodeType, line: int) -> object:
            if not is_counted(code.co_filename):
                return sys.monitoring.DISABLE
            self.lines += 1
            if self.covered is not None:
                self.covered.add((code.co_filename, line))
            if self.lines >= self._next_check:
                self._check()
            return None

        def _on_start(self, code: CodeType, offset: int) -> object:
            """From Python 3.13, a function that is all on one line begins no line either."""
            if {line for *_, line in code.co_lines()} <= {code.co_firstlineno, None}:
                return self._on_line(code, code.co_firstlineno)
            return sys.monitoring.DISABLE

        def _on_jump(self, code: CodeType, source: int, target: int) -> object:
            """A loop that is all on one line never begins a new line, so count its turns."""
            if target <= source and _line_at(code, source) == _line_at(code, target):
                return self._on_line(code, 0)
            return sys.monitoring.DISABLE

    else:

        @contextmanager
        def installed(self) -> Iterator[None]:
            """This misses `while True: pass`, and code that catches Stop runs on uncounted."""
            previous = sys.gettrace()
            try:
                yield
            finally:
                sys.settrace(previous)

        def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
            return self._on_event if is_counted(frame.f_code.co_filename) else None

        def _on_event(self, frame: FrameType, event: str, argument: object) -> Any:
            if event == "line":
                self.lines += 1
                if self.covered is not None:
                    self.covered.add((frame.f_code.co_filename, frame.f_lineno))
                if self.lines >= self._next_check:
                    self._check()
            return frame.f_trace


@lru_cache(maxsize=512)
def _line_at(code: CodeType, offset: int) -> int | None:
    return next(line for start, end, line in code.co_lines() if start <= offset < end)
