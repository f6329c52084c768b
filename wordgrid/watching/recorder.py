"""Recorder: keeps each call of a recursive function, with its state and what it changes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from opcode import opmap
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgrid.watching.counter import CallCounter
from wordgrid.watching.differences import route_between
from wordgrid.watching.reach import (
    Getter,
    assigns_outside,
    caches_of,
    outer_variables,
    own_variables,
    value_of,
)
from wordgrid.watching.snapshots import (
    CHANGEABLE,
    SCALARS,
    Fingerprints,
    Shared,
    Snapshot,
    have_changed,
    snapshot_of,
)

MOMENTS_FOR_A_CALL = 20  # on average; a loop that only changes a list must not fill the memory
NEVER_RUN = Snapshot(None, "<generator, never looped over>", is_whole=False)


@dataclass(eq=False)
class Seen:
    """A call of a function that may turn out to be recursive."""

    code: CodeType
    parent: "Seen | None"
    state: dict[str, Snapshot]
    fingerprint: Hashable | None
    routes: dict[str, str]  # for an argument that is a node of a tree: the way from its parent's
    shared: dict[str, Shared]
    live: dict[str, Any]  # its variables themselves, for as long as it is waiting
    line: int
    finished: bool = False
    returned: Any = None  # a Snapshot
    left_changed: list[Shared] = field(default_factory=list)


class Moment(NamedTuple):
    kind: str  # as for an Event, but a "change" may turn out to collect an answer
    call: Seen
    line: int
    text: str = ""
    variable: str = ""
    shared: Shared | None = None
    snapshot: Snapshot | None = None  # of `shared`, after the change
    gained: tuple[Snapshot, ...] = ()


class Recorder(CallCounter):
    """After `limit` calls it only counts."""

    def __init__(self, is_followed: Callable[[str], bool], most_lines: int, limit: int) -> None:
        super().__init__(is_followed, most_lines)
        self.limit, self.is_cut = limit, False
        self._most_moments = MOMENTS_FOR_A_CALL * max(limit, 100)
        self.seen: list[Seen] = []
        self.moments: list[Moment] = []
        self.waiting: list[Seen] = []
        self.raiser: Seen | None = None  # the call in which the latest exception began
        self._by_frame: dict[FrameType, Seen] = {}
        self._outer: dict[CodeType, dict[str, Getter]] = {}
        self._caches: dict[Any, int] = {}  # each with the hits that it has had
        self._shared: dict[int, Shared] = {}  # by id, while a call that holds it is waiting
        self._fingerprints, self._last_yielded = Fingerprints(), object()
        # The running call's collections and their copies: one comparison tells of any change.
        self._parts: list[Any] = []
        self._copies: list[Any] = []

    def on_call(self, frame: FrameType, is_resumed: bool) -> bool:
        super().on_call(frame, is_resumed)
        code = frame.f_code
        if self.is_cut or not (self.may_recurse[code] or code in self.has_recursed):
            return False
        self.is_paused = True
        if not self.may_recurse[code]:  # it came by a road with no name, so take it up late
            self.may_recurse[code] = True
            for earlier in (each for each in self.stack[:-1] if each.f_code is code):
                self._begin(earlier)
                earlier.f_trace = self._follow
        self._note_changes()
        if frame in self._by_frame:
            self.waiting.append(self._by_frame[frame])
            self._attend()
        elif len(self.seen) >= self.limit:
            self._cut()
        else:
            self._begin(frame)
        self.raiser, self.is_paused = None, False
        return not self.is_cut

    def on_line(self, frame: FrameType) -> None:
        try:  # this is have_changed, written out because it is done for every line
            is_quiet = self._parts == self._copies and not self._caches
        except Exception:
            is_quiet = False
        if not is_quiet:
            self._note_changes()
        if self.waiting:
            self.waiting[-1].line = frame.f_lineno

    def on_leaving(self, frame: FrameType, how: str, value: object) -> None:
        super().on_leaving(frame, how, value)
        if self.is_cut or frame not in self._by_frame:
            return
        self.is_paused, call = True, self._by_frame[frame]
        self._note_changes()
        if how == "raise":
            self.raiser = self.raiser or call
        elif how == "yield":
            if value is not self._last_yielded:  # otherwise it is only passed up
                self._note("collect", call, snapshot_of(value).text)
            self._last_yielded = value
        else:
            self._finish(call, frame, value)
        if not self.is_cut:
            self.waiting.pop()
            if how != "yield":
                self._by_frame.pop(frame).live = {}
            if not self.waiting or self.waiting[-1].shared != call.shared:
                self._attend()
        self.is_paused = False

    def _begin(self, frame: FrameType) -> None:
        code, parent = frame.f_code, self.waiting[-1] if self.waiting else None
        is_own_child = parent and parent.code is code  # the usual case, and quick to tell
        if not is_own_child and all(each.code is not code for each in self.waiting):  # a new search
            self._outer[code] = outer_variables(frame, self.is_followed)
            self._caches |= {f: f.cache_info().hits for f in caches_of(frame)}
        live = self._variables(frame)
        shared = {
            name: self._sharing(name, value)
            for name, value in live.items()
            if isinstance(value, CHANGEABLE)
        }
        state = {n: shared[n].snapshot if n in shared else snapshot_of(v) for n, v in live.items()}
        prints = tuple(self._fingerprints.of(live[name], each) for name, each in state.items())
        routes = {
            name: route
            for name, value in live.items()
            if parent and type(value) not in SCALARS and value is not parent.live.get(name)
            if not isinstance(value, list | tuple | set)
            if (route := route_between(parent.live.get(name), value))
        }
        fingerprint = None if None in prints else (code, prints)
        call = Seen(code, parent, state, fingerprint, routes, shared, live, code.co_firstlineno)
        self.seen.append(call)
        self.waiting.append(call)
        self._by_frame[frame] = call
        self._note("call", call)
        if not parent or shared != parent.shared:
            self._attend()

    def _finish(self, call: Seen, frame: FrameType, value: object) -> None:
        """A number such as a count is not in any collection, so its change is seen only now."""
        for name, number in self._numbers(call, frame).items():
            self._note("change", call, snapshot_of(number).text, name)
        self.raiser = None  # it was caught
        if call.code.co_code[frame.f_lasti] == opmap["RETURN_GENERATOR"]:
            value = call.returned = NEVER_RUN
        call.finished, call.returned = True, call.returned or snapshot_of(value)
        call.left_changed = [
            shared
            for name, shared in call.shared.items()
            if shared.snapshot[:2] != call.state[name][:2]
            and (call.parent is None or shared in call.parent.shared.values())
        ]
        self._note("return", call, "" if value is None else call.returned.text)

    def _numbers(self, call: Seen, frame: FrameType) -> dict[str, object]:
        if self.seen[-1] is not call or not assigns_outside(call.code):  # a deeper call tells of it
            return {}
        given = frame.f_code.co_varnames + frame.f_code.co_cellvars
        return {
            name: value
            for name, value in self._variables(frame).items()
            if type(value) in SCALARS and name not in given and value != call.live.get(name, value)
        }

    def _variables(self, frame: FrameType) -> dict[str, Any]:
        variables = own_variables(frame)
        for name, get in self._outer[frame.f_code].items():
            if name not in variables and name != "self":
                variables[name] = value_of(get)
        return variables

    def _sharing(self, name: str, live: Any) -> Shared:
        if id(live) not in self._shared:
            self._shared[id(live)] = Shared(name, live)
        else:
            self._shared[id(live)].changes()  # while no call that holds it was running
        return self._shared[id(live)]

    def _attend(self) -> None:
        """Watch the collections of the call that is now running."""
        shared = self.waiting[-1].shared.values() if self.waiting else ()
        self._parts = [part for each in shared for part in each.parts]
        self._copies = [copy for each in shared for copy in each.copies]

    def _note_changes(self) -> None:
        if not self.waiting:
            return
        call = self.waiting[-1]
        for cached, hits in self._caches.items():
            self._caches[cached] = cached.cache_info().hits
            for _ in range(self._caches[cached] - hits):
                self._note("cached", call, variable=cached.__name__)
        if have_changed(self._parts, self._copies):
            for name, shared in call.shared.items():
                if (gained := shared.changes()) is not None:
                    items = tuple(map(snapshot_of, gained[:MOMENTS_FOR_A_CALL]))
                    now = shared.snapshot
                    self._note("change", call, now.text, name, shared, now, items)
                    if not now.is_whole and isinstance(shared.live, list):
                        self._fingerprints.give_up_on(shared.live)  # such as a pile of answers
            self._attend()

    def _note(self, kind: str, call: Seen, *details: Any, **named: Any) -> None:
        self.moments.append(Moment(kind, call, call.line, *details, **named))
        if len(self.moments) > self._most_moments:
            self._cut()

    def _cut(self) -> None:
        self.is_cut, self.waiting, self._by_frame = True, [], {}
        self._caches = {}
        self._attend()
