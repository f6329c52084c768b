"""Values as they were at one moment, though the search goes on to change them in place."""

import io
import pickle
from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from operator import is_
from types import FunctionType
from typing import Any, NamedTuple

from wordgrid.watching.shown import shortened, shown

SCALARS = {type(None), bool, int, float, complex, str, bytes}
CHANGEABLE = (list, set, dict, deque, bytearray)
MOST_COPIED = 200  # items in one collection
MOST_ROWS = 30  # collections inside one, that are watched for changes too
MOST_COMPARED = 20_000  # bytes; a larger value is never known to be the same as before
LONGEST_TEXT = 120


class Snapshot(NamedTuple):
    value: Any  # a copy in plain data; or None, for an object or a large collection
    text: str
    is_whole: bool  # the copy has all of it


class Shared:
    """A collection that the search may change. It is copied again only when it has changed."""

    def __init__(self, name: str, live: Any) -> None:
        self.name, self.live = name, live
        self.has_shrunk = False  # or has had an item replaced
        self.is_watched = len(live) <= 5 * MOST_COPIED  # comparing it at each line must be cheap
        self._copy()

    def changes(self) -> list[Any] | None:
        """None if there are none; otherwise the items that it has gained at its end."""
        if not have_changed(self.parts, self.copies):
            return None
        before, live = self.copies[0], self.live
        if isinstance(live, set):
            gained, is_kept = sorted(live - before, key=shown), before <= live
        else:
            old, new = (
                (before.values(), live.values()) if isinstance(live, dict) else (before, live)
            )
            gained, is_kept = list(live)[len(before) :], all(map(is_, old, new))
        self.has_shrunk |= len(live) < len(before) or not is_kept
        self._copy()
        return gained

    def _copy(self) -> None:
        live = self.live
        inside = [] if _is_flat(live) else list(islice(_collections_in(live), MOST_ROWS + 1))
        if self.is_watched and len(inside) <= MOST_ROWS:
            self.parts, self.snapshot = [live, *inside], snapshot_of(live)
        else:  # a change inside it could be missed, so only its size is told
            self.parts, self.snapshot = [live] * self.is_watched, _summary_of(live)
        self.copies = [part.copy() for part in self.parts]


def have_changed(parts: list[Any], copies: list[Any]) -> bool:
    try:
        return parts != copies
    except Exception:  # an item has been replaced by one that cannot be compared, as NumPy's
        return True


def snapshot_of(value: Any) -> Snapshot:
    if type(value) in SCALARS:
        return _snapshot_of_scalar(value)
    if type(value) is list and len(value) < 20 and {int}.issuperset(map(type, value)):  # for speed
        with suppress(ValueError):  # a number too long to write
            return Snapshot(value.copy(), shortened(repr(value), LONGEST_TEXT), is_whole=True)
    try:
        copy = _plain_copy(value, depth=4)
        return Snapshot(copy, shown(copy, LONGEST_TEXT), is_whole=True)
    except TypeError:
        return _summary_of(value)


def _summary_of(value: Any) -> Snapshot:
    size = ""
    if isinstance(value, (*CHANGEABLE, tuple, frozenset)):
        size = " of 1 item" if len(value) == 1 else f" of {len(value):,} items"
    return Snapshot(None, f"<{type(value).__name__}{size}>", is_whole=False)


@lru_cache(maxsize=1024, typed=True)
def _snapshot_of_scalar(value: Any) -> Snapshot:
    return Snapshot(value, shown(value, LONGEST_TEXT), is_whole=True)


class Fingerprints:
    """Two values with the same fingerprint are equal. None is for one that cannot be told."""

    def __init__(self) -> None:
        self._too_large: dict[int, object] = {}

    def give_up_on(self, live: object) -> None:
        self._too_large[id(live)] = live  # holding a value keeps its id from reuse

    def of(self, live: object, snapshot: Snapshot) -> Hashable | None:
        if snapshot.is_whole:
            return snapshot.text if len(snapshot.text) < LONGEST_TEXT else repr(snapshot.value)
        if id(live) not in self._too_large:
            with suppress(Exception):  # such as a generator, or a long chain of objects
                _Pickler(file := io.BytesIO()).dump(live)
                if file.tell() <= MOST_COMPARED:
                    return file.getvalue()
            self.give_up_on(live)
        return None


class _Pickler(pickle.Pickler):
    """These bytes are only compared, so a class need not be one that pickle could find again."""

    def reducer_override(self, thing: Any) -> Any:
        is_code = isinstance(thing, type | FunctionType) and thing is not int
        return (int, (id(thing),)) if is_code else NotImplemented


def _plain_copy(value: Any, depth: int) -> Any:
    """It raises TypeError for anything but small collections of numbers and text."""
    if type(value) in SCALARS:
        return value
    if (
        not isinstance(value, (*CHANGEABLE, tuple, frozenset))
        or len(value) > MOST_COPIED
        or not depth
    ):
        raise TypeError
    if isinstance(value, dict):
        return {_plain_copy(k, depth - 1): _plain_copy(v, depth - 1) for k, v in value.items()}
    kind = next((each for each in (tuple, set, frozenset) if isinstance(value, each)), list)
    if _is_flat(value):
        return kind(value)
    return kind(_plain_copy(item, depth - 1) for item in value)


def _is_flat(items: Any) -> bool:
    return SCALARS.issuperset(map(type, items.values() if isinstance(items, dict) else items))


def _collections_in(value: Any, depth: int = 3) -> Iterator[Any]:
    """The changeable ones, such as the rows of a board."""
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, CHANGEABLE):
            yield item
        if depth and isinstance(item, (*CHANGEABLE, tuple)) and not _is_flat(item):
            yield from _collections_in(item, depth - 1)
