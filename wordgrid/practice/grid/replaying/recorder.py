"""Recording a search in the worker: each call, return, look at a tile and change, in order."""

import inspect
import sys
from dataclasses import dataclass
from itertools import islice
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgrid.board import Board, Cell
from wordgrid.practice.attempts.origins import is_theirs
from wordgrid.practice.grid.replaying.holdings import Finds, Nodes, cells_in, held_by, marks_in
from wordgrid.practice.grid.replaying.scenes import Scene, interpret
from wordgrid.practice.grid.replaying.walk import (
    BOARD,
    Call,
    Function,
    Happening,
    Puzzle,
    Style,
    style_of,
)
from wordgrid.practice.grid.replaying.watched_board import watched_board, watched_rows
from wordgrid.practice.running.calling import function_in, plain
from wordgrid.practice.running.jobs import Outcome, outcome_of
from wordgrid.watching.origins import nested_code
from wordgrid.watching.shown import shown
from wordgrid.watching.tracing import Runaway, Tracer

Span = tuple[int | None, ...]  # a piece of source, as a code object gives its position

MOST_HAPPENINGS = 6000
MOST_REHEARSED = 1000
MOST_LINES_REHEARSED = 20_000
DEEPEST = 60  # calls


@dataclass(frozen=True)
class Recording:
    scenes: list[Scene]
    ending: Outcome | None  # None if the recording was cut


class Brief(NamedTuple):
    """What the recorder must be told, since a worker cannot read the learner's source."""

    method_names: tuple[str, ...]
    equalities: set[Span]  # where the source says ==
    most_lines: int


def rehearse(brief: Brief, arguments: list[Any], attempt: object) -> Style:
    """A job, like calling.Call."""
    most_lines = min(brief.most_lines, MOST_LINES_REHEARSED)
    recorder = WalkRecorder(brief._replace(most_lines=most_lines), arguments, None)
    recorder.outcome_for(attempt)
    return style_of(recorder.happenings, recorder.walkers, recorder.puzzle)


def record(brief: Brief, arguments: list[Any], style: Style, attempt: object) -> Recording:
    """A job for an attempt whose style is known."""
    recorder = WalkRecorder(brief, arguments, style)
    ending = recorder.outcome_for(attempt)
    scenes = interpret(recorder.kept(ending.value), style, recorder.puzzle, recorder.nodes)
    return Recording(scenes, None if recorder.cut else ending)


class WalkRecorder(Tracer):
    def __init__(self, brief: Brief, arguments: list[Any], style: Style | None) -> None:
        super().__init__(is_theirs, brief.most_lines)
        self.brief = brief
        board, self.wanted = arguments
        words = [self.wanted] if isinstance(self.wanted, str) else list(self.wanted)
        self.puzzle, self.style = Puzzle(Board(board).rows, words), style
        self.board = (watched_board if isinstance(board, Board) else watched_rows)(board, self.look)
        self.collecting = style is not None and not isinstance(self.wanted, str)
        self.walkers = [style.walker] if style and style.walker else []  # or else the candidates
        self.happenings: list[Happening] = []
        self.calls: dict[FrameType, Call] = {}
        self.last_lines: dict[FrameType, int] = {}
        self.marks: dict[str, frozenset[Cell]] = {}  # most states of the marks come up many times
        self.nodes, self.finds = Nodes(words), Finds()
        self.cut = False
        self.searching = False  # until then, words that are added are only being stored

    def outcome_for(self, attempt: object) -> Outcome:
        function = function_in(attempt, self.brief.method_names)
        answer, error = self.run(lambda: plain(function(self.board, self.wanted)))
        self.is_paused, self.cut = True, self.cut or isinstance(error, Runaway)
        return outcome_of(error) if error else Outcome(answer)

    def on_call(self, frame: FrameType, is_resumed: bool) -> bool:
        if not is_resumed:
            self.is_paused, code = True, frame.f_code
            function = Function(code.co_name, (code.co_filename, code.co_firstlineno))
            stack = self._stack(frame)
            names, rest, _, values = inspect.getargvalues(frame)
            given = {name: values.get(name) for name in [*names, rest] if name}
            cells = cells_in(given, len(self.puzzle.rows[0]))
            parent = self.calls[stack[0]] if stack else None
            self.calls[frame] = Call(function, parent, given, cells)
            if function in self.walkers:
                self.searching = True
                self.nodes.meet(given.values(), [*reversed(stack), frame])
            elif not self.style and (_names_itself(code) or any(f.f_code is code for f in stack)):
                self.walkers.append(function)
            if len(stack) > DEEPEST:
                self._cut()
            self._note("call", frame)
            self.is_paused = False
        return True

    def on_line(self, frame: FrameType) -> None:
        if self.searching:
            self.is_paused = True
            self._note_changes(frame)
            self.is_paused = False
        self.last_lines[frame] = frame.f_lineno

    def on_leaving(self, frame: FrameType, how: str, value: object) -> None:
        self.on_line(frame)
        if how == "return" and not frame.f_code.co_flags & inspect.CO_GENERATOR:
            self.is_paused = True
            self._note("return", frame, text="" if value is None else shown(value))
            self.is_paused = False

    def look(self, cell: Cell, may_be_a_key: bool = False) -> None:
        if self.is_paused:  # our own looks at the tiles are not the learner's
            return
        frame: FrameType | None = sys._getframe()
        while frame and not is_theirs(frame.f_code.co_filename):
            if frame.f_globals.get("__name__") == "wordgrid.solvers":  # our search, not theirs
                return
            frame = frame.f_back
        # A dict compares its keys unasked, and a tile that has become one is not being looked at.
        if frame and may_be_a_key and _span_running_in(frame) not in self.brief.equalities:
            return
        if frame and (stack := self._stack(frame)):
            self.is_paused = self.searching = True
            self._note("look", stack[0], frame.f_lineno, cell=cell)
            self.is_paused = False

    def kept(self, answer: Any) -> list[Happening]:
        """What happened, less additions to collections that turned out to hold no results."""
        found = answer if isinstance(answer, list | set | tuple | dict) else ()
        found = sorted(word for word in found if isinstance(word, str))
        words = {*self.puzzle.words, *found}
        others = {h.holder for h in self.happenings if h.holder and h.text not in words}
        others |= self.finds.shrunk | self.nodes.prefixes.keys()
        kept = [happening for happening in self.happenings if happening.holder not in others]
        return kept + [
            h._replace(kind="answer", cell=None, text=word) for h in kept[-1:] for word in found
        ]

    def _note_changes(self, frame: FrameType) -> None:
        line = self.last_lines.get(frame)
        if self.collecting:
            for holder, text in self.finds.additions(held_by(frame).values()):
                if text in self.puzzle.words or self._walking(frame):
                    self._note("find", frame, line, text=text, holder=holder)
        for removal in self.nodes.removals():
            self._note("change", frame, line, text=removal)

    def _note(self, kind: str, frame: FrameType, line: int | None = None, **details: Any) -> None:
        held = (held_by(walking) if (walking := self._walking(frame)) else {}) | {BOARD: self.board}
        names = self.style.markers if self.style else held
        marks = {name: self._marks(held.get(name)) for name in names}
        place = frame.f_code.co_filename, line or frame.f_lineno
        self.happenings.append(Happening(kind, self.calls[frame], place, marks, **details))
        if len(self.happenings) > (MOST_HAPPENINGS if self.style else MOST_REHEARSED):
            self._cut()

    def _marks(self, value: object) -> frozenset[Cell]:
        if not self.style:  # it may be anything, with a __repr__ of the learner's own
            return marks_in(value, self.puzzle.rows)
        if (text := repr(value)) not in self.marks:
            self.marks[text] = marks_in(value, self.puzzle.rows)
        return self.marks[text]

    def _cut(self) -> None:
        self.is_paused = self.cut = True
        raise Runaway

    def _walking(self, frame: FrameType) -> FrameType | None:
        return next((f for f in self._stack(frame) if self.calls[f].function in self.walkers), None)

    def _stack(self, frame: FrameType | None) -> list[FrameType]:
        """The learner's calls from `frame` outwards."""
        stack = []
        while frame:
            if frame in self.calls:
                stack.append(frame)
            frame = frame.f_back
        return stack


def _span_running_in(frame: FrameType) -> Span:
    return next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))


def _names_itself(code: CodeType) -> bool:
    """On a small board, a recursive function may never get as far as calling itself."""
    names = [name for part in nested_code(code) for name in part.co_names + part.co_freevars]
    private = code.co_name.startswith("__")  # then Python puts the class's name in front
    return any(name == code.co_name or (private and name.endswith(code.co_name)) for name in names)
