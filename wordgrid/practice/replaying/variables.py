"""Reading what a search has in hand from its variables: its rooms, and its finds so far."""

import re
from collections import deque
from collections.abc import Iterator
from types import FrameType
from typing import Any

from wordgrid.show.picture import quoted, room_name

MOST_ROOMS = 5000
MOST_ROOMS_WATCHED = 50  # they are all looked at after every line
ROOT_NAMES = ("root", "trie")
RESULT_NAME = re.compile("found|result|res$|ans|out", re.IGNORECASE)  # but not "rest"


class Rooms:
    """Names the nodes of a learner's trie by their prefixes, where its root can be found."""

    def __init__(self) -> None:
        self.known: dict[int, tuple[str, object]] = {}  # holding a node keeps its id from reuse
        self.doors: list[tuple[str, dict[Any, Any], Any]] = []  # prefix, its doors, one letter

    def name(self, value: object, outermost: FrameType) -> str | None:
        """Only the outermost call is asked for the root: a deeper one may call any room so."""
        if _doors(value) is None:
            return None
        if id(value) not in self.known:
            for root in _roots(outermost):
                self._survey(root)
        if id(value) not in self.known:
            return None
        return room_name(self.known[id(value)][0])

    def removals(self) -> Iterator[str]:
        """Each door that has gone since the last call."""
        if len(self.known) <= MOST_ROOMS_WATCHED:
            for door in self.doors.copy():
                prefix, doors, letter = door
                if letter not in doors:
                    self.doors = [other for other in self.doors if other is not door]
                    yield f"removes door {quoted(str(letter))} from {room_name(prefix)}"

    def _survey(self, root: object) -> None:
        waiting = deque([("", root)])
        while waiting and len(self.known) < MOST_ROOMS:
            prefix, node = waiting.popleft()
            if id(node) not in self.known and (doors := _doors(node)) is not None:
                self.known[id(node)] = prefix, node
                for letter, room in doors.items():
                    if _doors(room) is not None:  # a plain dict may hold its flag there too
                        waiting.append((f"{prefix}{letter}", room))
                        self.doors.append((prefix, doors, letter))


class Finds:
    """Notices a word being added to a list or a set whose name says that it holds results."""

    def __init__(self) -> None:
        self.seen: dict[int, tuple[list[Any], object]] = {}

    def additions(self, frame: FrameType) -> list[str]:
        """Each word that has been collected since the last call."""
        added: list[Any] = []
        for name, value in frame.f_locals.items():
            if type(value) in (list, set) and RESULT_NAME.match(name):
                before, _ = self.seen.setdefault(id(value), (list(value), value))
                if len(value) != len(before):
                    added += value[len(before) :] if type(value) is list else value - set(before)
                    self.seen[id(value)] = list(value), value
        return sorted(f"collects {quoted(word)}" for word in added if type(word) is str)


def _inside(value: object, attribute: str) -> object:
    """The attribute, or else the value itself."""
    try:
        return getattr(value, attribute)
    except Exception:  # a learner's own __getattr__ may raise anything
        return value


def _doors(node: object) -> dict[Any, Any] | None:
    doors = _inside(node, "children")
    return doors if isinstance(doors, dict) else None


def _roots(frame: FrameType) -> Iterator[object]:
    for name in ROOT_NAMES:
        if name in frame.f_locals:
            yield _inside(frame.f_locals[name], "root")
