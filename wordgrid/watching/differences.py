"""How one variable differs, as a call begins, from what it was for the caller."""

from enum import IntEnum
from typing import Any, NamedTuple

from wordgrid.watching.shown import shortened, shown
from wordgrid.watching.snapshots import SCALARS, Snapshot

LONGEST_VALUE = 24


class Kind(IntEnum):
    """The earlier a kind of difference, the more plainly it says what was chosen."""

    APPENDED, SLOT_SET, SWAPPED, ADDED, ROUTE, TAKEN, FLAG_SET, NEW_VALUE, NONE = range(9)


class Difference(NamedTuple):
    kind: Kind
    text: str  # what happened
    value: str  # the variable's name and new value
    was: Any = None
    now: Any = None


def difference(name: str, was: Snapshot | None, now: Snapshot, route: str = "") -> Difference:
    name = name.removeprefix("self.")
    value = f"{name} = {shortened(now.text, LONGEST_VALUE)}"
    if route:
        return Difference(Kind.ROUTE, route, route)
    if not was:
        return Difference(Kind.NEW_VALUE, value, value, None, now.value)
    if was is now or was[:2] == now[:2]:
        return Difference(Kind.NONE, value, value, was.value, now.value)
    kind, text = _within(name, was.value, now.value) or (Kind.NEW_VALUE, value)
    return Difference(kind, text, value, was.value, now.value)


def route_between(parent: object, child: object) -> str:
    """Where `child` is a node of a tree: the key or the attribute that leads to it."""
    fields = _fields_of(parent)
    for table in [fields, *(each for each in fields.values() if isinstance(each, dict))]:
        for key, value in table.items() if len(table) < 100 else ():
            if value is child and (table is not fields or fields is parent):
                return f"→ {_short(key)}"
            if value is child:
                held = [v for v in _fields_of(child).values() if type(v) in SCALARS - {type(None)}]
                return f".{key}" + "".join(f" ({_short(each)})" for each in held[:1])
    return ""


def _fields_of(value: Any) -> dict[Any, Any]:
    if isinstance(value, dict):
        return value
    slots = getattr(type(value), "__slots__", ())
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots}


def _within(name: str, was: Any, now: Any) -> tuple[Kind, str] | None:
    """What happened inside a collection or a text, if it is simply said."""
    if type(was) is not type(now) or type(now) is int:
        return None
    if isinstance(now, set | frozenset) and (was < now or now < was):
        items = ", ".join(sorted(map(_short, was ^ now)))
        return (Kind.ADDED, f"+ {items}") if was < now else (Kind.TAKEN, f"took {items}")
    if isinstance(now, str | list | tuple) and len(was) != len(now):
        return _run_added_or_taken(was, now)
    slots = _slots_set(was, now) if isinstance(now, list | dict) else []
    if len(slots) == 1:
        [(index, value)] = slots
        kind = Kind.FLAG_SET if isinstance(value, bool) else Kind.SLOT_SET
        return kind, f"{name}{index} = {_short(value)}"
    if (
        len(slots) == 2
        and isinstance(now, list)
        and sorted(map(repr, was)) == sorted(map(repr, now))
    ):
        return Kind.SWAPPED, f"swap {_short(slots[1][1])}, {_short(slots[0][1])}"
    return None


def _run_added_or_taken(was: Any, now: Any) -> tuple[Kind, str] | None:
    """One item anywhere; or several, added at the end or taken from the front."""
    shorter, longer = sorted((was, now), key=len)
    extra, usual = len(longer) - len(shorter), len(shorter) if longer is now else 0
    for at in [usual, *range(len(longer) if extra == 1 else 0)]:
        if longer[:at] + longer[at + extra :] == shorter:
            run = longer[at : at + extra]
            items = _short(run) if isinstance(run, str) else ", ".join(map(_short, run))
            return (Kind.APPENDED, f"+ {items}") if longer is now else (Kind.TAKEN, f"took {items}")
    return None


def _slots_set(was: Any, now: Any) -> list[tuple[str, Any]]:
    """Each index, such as "[1][2]", at which two tables differ, with its new value."""
    if isinstance(was, dict) and isinstance(now, dict):
        pairs = [(key, was.get(key), now.get(key)) for key in was | now]
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        pairs = list(zip(range(len(now)), was, now, strict=True))
    else:
        return [("", now)]
    return [
        (f"[{key!r}]{inner}", value)
        for key, old, new in pairs
        if old != new
        for inner, value in _slots_set(old, new)
    ]


def _short(value: object) -> str:
    return shown(value, LONGEST_VALUE)
