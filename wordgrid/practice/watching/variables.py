"""Reading what a search has in hand from its variables: which room, and which words so far."""

from collections import deque
from collections.abc import Iterator
from types import FrameType
from typing import Any

from wordgrid.show.picture import quoted

MOST_ROOMS = 5000
ROOT_NAMES = ("root", "trie")
RESULT_HINTS = ("found", "res", "ans", "out")


class Rooms:
    """Names the nodes of a learner's trie by their prefixes, where its root can be found."""

    def __init__(self) -> None:
        self.known: dict[int, tuple[str, object]] = {}  # holding a node keeps its id from reuse

    def name(self, value: object, outermost: FrameType) -> str | None:
        """Only the outermost call is asked for the root: a recursive one may call any room that."""
        if _doors(value) is None:
            return None
        if id(value) not in self.known:
            for root in _roots(outermost):
                self._survey(root)
        if id(value) not in self.known:
            return None
        prefix = self.known[id(value)][0]
        return f"room {quoted(prefix)}" if prefix else "the root"

    def _survey(self, root: object) -> None:
        waiting = deque([("", root)])
        while waiting and len(self.known) < MOST_ROOMS:
            prefix, node = waiting.popleft()
            if id(node) not in self.known and (doors := _doors(node)) is not None:
                self.known[id(node)] = prefix, node
                waiting += ((f"{prefix}{letter}", room) for letter, room in doors.items())


class Finds:
    """Notices a word being added to a list or a set whose name says that it holds results."""

    def __init__(self) -> None:
        self.seen: dict[int, tuple[list[Any], object]] = {}

    def new_in(self, frame: FrameType) -> list[str]:
        added: list[Any] = []
        for name, value in frame.f_locals.items():
            if type(value) in (list, set) and name.lower().startswith(RESULT_HINTS):
                before, _ = self.seen.setdefault(id(value), (list(value), value))
                if len(value) != len(before):
                    added += value[len(before) :] if type(value) is list else value - set(before)
                    self.seen[id(value)] = list(value), value
        return sorted(word for word in added if type(word) is str)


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
