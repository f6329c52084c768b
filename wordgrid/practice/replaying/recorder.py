"""Recording a search in the worker: each call, return and look at a tile, in order."""

import inspect
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from types import CodeType, FrameType
from typing import Any

from wordgrid.board import Board, Cell
from wordgrid.practice.replaying.scenes import Call, Happening, Place, Scene, interpret
from wordgrid.practice.replaying.variables import Finds, Rooms
from wordgrid.practice.replaying.watched_board import watched_board, watched_rows
from wordgrid.practice.report import shown
from wordgrid.practice.running.calling import function_in, plain
from wordgrid.practice.running.jobs import Outcome, outcome_of
from wordgrid.practice.running.meter import Stop
from wordgrid.practice.source import is_theirs, nested_code

MOST_HAPPENINGS = 6000
MOST_LINES = 100_000
DEEPEST = 60  # calls


@dataclass(frozen=True)
class Recording:
    scenes: list[Scene]
    ending: Outcome | None  # None if the recording was cut


def record(names: tuple[str, ...], arguments: list[Any], attempt: object) -> Recording:
    """A job, like calling.call_function."""
    board, words = arguments
    recorder = Recorder(Board(board).rows)
    if isinstance(board, Board):
        board = watched_board(board, recorder.look)
    else:
        board = recorder.board = watched_rows(board, recorder.look)
    function = function_in(attempt, names)
    sys.settrace(recorder.enter)
    try:
        ending = Outcome(plain(function(board, words)))
    except BaseException as error:
        ending = outcome_of(error)
    finally:
        sys.settrace(None)
        recorder.busy = True
    return Recording(interpret(recorder.happenings), None if recorder.cut else ending)


class Recorder:
    def __init__(self, rows: Any) -> None:
        self.rows, self.height, self.width = rows, len(rows), len(rows[0])
        self.board: Any = rows
        self.happenings: list[Happening] = []
        self.calls: dict[FrameType, Call] = {}
        self.raising: set[FrameType] = set()
        self.rooms, self.finds = Rooms(), Finds()
        self.last_line = ("", 0)
        self.lines, self.cut = 0, False
        self.busy = False  # our own looks at the tiles are not the learner's

    def enter(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if not is_theirs(code.co_filename):
            return None
        if not code.co_name.startswith("<") and frame not in self.calls:
            self.busy = True
            values = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
            parent = next(self._calls_from(frame), None)
            depth = parent.depth + 1 if parent else 0
            cells, recursive = self._cells(values), _is_recursive(code)
            given = self._given(frame, values) if recursive else {}
            self.calls[frame] = Call(code, parent, depth, cells, recursive, given)
            self._note("call", frame, self.calls[frame])
        return self.follow

    def follow(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame in self.calls and self.calls[frame].recursive:
            for change in [*self.finds.additions(frame), *self.rooms.removals()]:
                self.busy = True
                self._note("change", frame, self.calls[frame], self.last_line, result=change)
            self.last_line = _place(frame)
        if event == "line":
            self.raising.discard(frame)
            self.lines += 1
            if self.lines > MOST_LINES:
                self._cut()
        elif event == "exception":
            self.raising.add(frame)
        elif event == "return" and frame in self.calls and not self._only_leaving(frame):
            self.busy = True
            result = "" if argument is None else shown(argument)
            self._note("return", frame, self.calls[frame], result=result)
        return self.follow

    def look(self, cell: Cell) -> None:
        if not self.busy:
            frame: FrameType | None = sys._getframe()
            while frame and not is_theirs(frame.f_code.co_filename):
                if frame.f_globals.get("__name__") == "wordgrid.solvers":  # our search, not theirs
                    return
                frame = frame.f_back
            if frame and (call := next(self._calls_from(frame), None)):
                self.busy = True
                self._note("look", frame, call, cell=cell)

    def _only_leaving(self, frame: FrameType) -> bool:
        """Python reports an exception or a yield as a return too."""
        return frame in self.raising or bool(frame.f_code.co_flags & inspect.CO_GENERATOR)

    def _note(
        self, kind: str, frame: FrameType, call: Call, place: Place | None = None, **details: Any
    ) -> None:
        place = place or _place(frame)
        self.happenings.append(Happening(kind, call, place, self._marks(frame), **details))
        if len(self.happenings) > MOST_HAPPENINGS or call.depth > DEEPEST:
            self._cut()
        self.busy = False

    def _cut(self) -> None:
        self.busy = self.cut = True
        sys.settrace(None)
        raise Stop

    def _calls_from(self, frame: FrameType | None) -> Iterator[Call]:
        while frame:
            if frame in self.calls:
                yield self.calls[frame]
            frame = frame.f_back

    def _given(self, frame: FrameType, values: list[Any]) -> dict[int, str]:
        """The arguments that are worth saying aloud, by position."""
        given, outermost = {}, next(iter(self.calls), frame)
        for index, (name, value) in enumerate(zip(frame.f_code.co_varnames, values, strict=False)):
            if type(value) in (int, str):
                given[index] = f"{name} = {shown(value)}"
            elif room := self.rooms.name(value, outermost):
                given[index] = f"{name} = {room}"
        return given

    def _cells(self, values: list[Any]) -> dict[str, Cell]:
        """Every way in which a call's arguments might name a cell."""
        cells = {}
        for index, (first, second) in enumerate(pairwise(values)):
            if type(first) is type(second) is int:
                cells[f"{index}, down first"] = first, second
                cells[f"{index}, across first"] = second, first
                cells[f"{index}, inside a border"] = first - 1, second - 1
        for index, value in enumerate(values):
            if _is_cell(value):
                cells[f"{index}, pair"] = value
            elif isinstance(value, list | tuple) and len(value) and _is_cell(last := [*value][-1]):
                cells[f"{index}, end of path"] = last
            elif type(value) is complex and value.real % 1 == value.imag % 1 == 0:
                cells[f"{index}, real down"] = int(value.real), int(value.imag)
                cells[f"{index}, real across"] = int(value.imag), int(value.real)
            elif type(value) is int:
                cells[f"{index}, flat"] = divmod(value, self.width)
        return cells

    def _marks(self, frame: FrameType) -> tuple[Cell, ...]:
        """The tiles that are written over, or else held in a set or a table of booleans."""
        everywhere = [(r, c) for r in range(self.height) for c in range(self.width)]
        written = [
            (r, c)
            for r, (now, before) in enumerate(zip(self.board, self.rows, strict=False))
            for c, (tile, original) in enumerate(zip(now, before, strict=False))
            if tile != original
        ]
        if written:
            return tuple(written)
        for name, value in frame.f_locals.items():
            if any(hint in name.lower() for hint in ("use", "vis", "seen", "mark", "path")):
                if isinstance(value, set | frozenset) and all(map(_is_cell, value)):
                    return tuple(cell for cell in everywhere if cell in value)
                if self._is_table(value):
                    return tuple((r, c) for r, c in everywhere if value[r][c])
        return ()

    def _is_table(self, value: object) -> bool:
        return (
            isinstance(value, list)
            and len(value) == self.height
            and all(type(row) is list and len(row) == self.width for row in value)
            and all(isinstance(item, int) for row in value for item in row)
        )


def _place(frame: FrameType) -> Place:
    return frame.f_code.co_filename, frame.f_lineno


def _is_cell(value: object) -> bool:
    return type(value) is tuple and len(value) == 2 and all(type(part) is int for part in value)


def _is_recursive(code: CodeType) -> bool:
    return any(code.co_name in part.co_names + part.co_freevars for part in nested_code(code))
