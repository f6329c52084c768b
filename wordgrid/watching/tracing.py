"""Tracer: follows a run call by call and line by line. Every recording stands on it."""

import inspect
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

ROOM = 60  # calls deep, for the tracer's own work at the bottom of a deep recursion
ENDINGS = (StopIteration, GeneratorExit)  # Python reports these as exceptions, but they are none


class Runaway(BaseException):
    """Raised inside code that has used up its budget of work."""


class Tracer:
    """A subclass says what to do at each moment. Comprehensions are parts of their function."""

    def __init__(self, is_followed: Callable[[str], bool], most_lines: int) -> None:
        self.is_followed, self.lines_left = is_followed, most_lines
        self.is_paused = False  # while the subclass itself runs the traced code, as by `repr`
        self._roles: dict[int, str] = {}  # by the id of the code, which is slow to hash
        self._codes: list[CodeType] = []  # holding them keeps those ids from reuse
        self._raising: FrameType | None = None

    def on_call(self, frame: FrameType, is_resumed: bool) -> bool:
        """A function begins, or a generator goes on. Return True to hear of its lines."""
        raise NotImplementedError

    def on_line(self, frame: FrameType) -> None:
        """A line is about to run."""

    def on_leaving(self, frame: FrameType, how: str, value: object) -> None:
        """`how` is "return", "yield" or "raise"."""

    def run(self, function: Callable[[], Any]) -> tuple[Any, BaseException | None]:
        """What it returns, or else what it raises."""
        tracer, depth = sys.gettrace(), sys.getrecursionlimit()
        sys.setrecursionlimit(depth + ROOM)
        sys.settrace(self._enter)
        try:
            return function(), None
        except BaseException as error:
            return None, error
        finally:
            sys.settrace(tracer)
            sys.setrecursionlimit(depth)

    def _enter(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        role = self._roles.get(id(code)) or self._role_of(code)
        if role == "<genexpr>":  # it comes back here at each turn
            self.lines_left -= 1
            return self._count if self.lines_left < 0 else None
        if role == "unfollowed" or self.is_paused:
            return None
        if role != "function":
            return self._count
        return self._follow if self.on_call(frame, frame.f_trace is not None) else self._pass_by

    def _role_of(self, code: CodeType) -> str:
        is_named = code.co_name == "<lambda>" or code.co_name[0] != "<"
        role = "function" if is_named else code.co_name
        self._roles[id(code)] = role if self.is_followed(code.co_filename) else "unfollowed"
        self._codes.append(code)
        return self._roles[id(code)]

    def _count(self, frame: FrameType, event: str, _: object) -> Any:
        self.lines_left -= 1
        if self.lines_left < 0:
            raise Runaway("it used up the budget of work, and was stopped")
        return frame.f_trace

    def _follow(self, frame: FrameType, event: str, value: Any) -> Any:
        if event != "line" or self.lines_left <= 0:
            return self._pass_by(frame, event, value)
        self._raising = None
        self.lines_left -= 1
        self.on_line(frame)
        return frame.f_trace

    def _pass_by(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "line":
            self._raising = None
            self.lines_left -= 1
            if self.lines_left < 0:
                self._count(frame, event, value)
        elif event == "exception":
            self._raising = None if issubclass(value[0], ENDINGS) else frame
        elif frame is self._raising and value is None:
            self.on_leaving(frame, "raise", None)
        else:  # Python reports a yield as a return, and the generator's end as one of None
            is_yield = value is not None and frame.f_code.co_flags & inspect.CO_GENERATOR
            self.on_leaving(frame, "yield" if is_yield else "return", value)
        return frame.f_trace
