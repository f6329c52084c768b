"""Labelling each call with the choice that led to it, taken from how its state differs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import combinations
from typing import Any, NamedTuple

from wordgrid.watching.shown import shortened, shown
from wordgrid.watching.snapshots import Snapshot

LONGEST_VALUE = 24
MOST_FAMILIES, MOST_VARIABLES = 40, 8  # that are looked at, to choose the variables
MOST_PARTS = 3  # variables in one label


class Kind(IntEnum):
    """The earlier a kind of difference, the more plainly it says what was chosen."""

    APPENDED, SLOT_SET, ADDED, ROUTE, TAKEN_OUT, FLAG_SET, NEW_VALUE, NONE = range(8)


class Difference(NamedTuple):
    """Between one variable as a call begins, and as it was for its caller."""

    kind: Kind
    text: str
    step: int = 0  # by which a number has moved


Differences = dict[str, Difference]  # by variable


def differences(
    before: Mapping[str, Snapshot], after: Mapping[str, Snapshot], routes: Mapping[str, str]
) -> Differences:
    found = {name: Difference(Kind.ROUTE, route) for name, route in routes.items()}
    for name, now in after.items():
        if name not in found and now.text[0] != "<":
            found[name] = _difference(name.removeprefix("self."), before.get(name), now)
    return found


def labels_for(families: Sequence[Sequence[Differences]]) -> list[list[str]]:
    """A family is the calls that one call makes. The variables that tell them apart are used."""
    some = sorted(families, key=len, reverse=True)[:: len(families) // MOST_FAMILIES + 1]
    chosen = _telling_variables(some)
    changes = [own[name] for f in families for own in f for name in chosen if name in own]
    # A number or a whole list is worth giving even where it has not changed.
    are_values = all(each.kind >= Kind.NEW_VALUE for each in changes)
    swaps = any(each.text.startswith("swap ") for each in changes)
    shows_steps = len(chosen) == 1 and len({each.step for each in changes}) > 1

    def label(own: Differences, family: Sequence[Differences]) -> str:
        parts = [own[name] for name in chosen if name in own]
        parts = [each for each in parts if are_values or each.kind < Kind.NONE]
        if shows_steps and parts and parts[0].step:
            return f"{parts[0].text} ({parts[0].step:+})".replace("(-", "(−")
        return ", ".join(each.text for each in parts) or _label_for_no_change(
            own, family, chosen, swaps
        )

    return [[label(own, family) for own in family] for family in families]


def route_between(parent: object, child: object) -> str:
    """Where `child` is a node of a tree: the key or the attribute that leads to it."""
    fields = _fields_of(parent)
    for table in [fields, *(each for each in fields.values() if isinstance(each, dict))]:
        for key, value in table.items() if len(table) < 100 else ():
            if value is child:
                return f".{key}" if table is fields and fields is not parent else f"→ {_short(key)}"
    return ""


def _fields_of(value: Any) -> dict[Any, Any]:
    if isinstance(value, dict):
        return value
    slots = getattr(type(value), "__slots__", ())
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots}


def _telling_variables(families: Sequence[Sequence[Differences]]) -> list[str]:
    """The fewest that tell siblings apart; among those, the ones that say most plainly how."""
    changes: dict[str, list[Difference]] = defaultdict(list)
    for own in (own for family in families for own in family):
        for name, difference in own.items():
            changes[name] += [difference] * (difference.kind < Kind.NONE)

    def told_apart(some: Sequence[str]) -> int:
        return sum(len({tuple(map(own.get, some)) for own in family}) for family in families)

    names = [name for name in changes if changes[name]]
    names = ([name for name in names if told_apart([name]) > len(families)] or names)[
        :MOST_VARIABLES
    ]

    def merit(some: tuple[str, ...]) -> tuple[float, ...]:
        theirs = [each for name in some for each in changes[name]]
        kinds = {each.kind for each in theirs}
        always = len(theirs) == len(some) * sum(map(len, families))  # it changes at every call
        # A row that has stayed the same says nothing without its column.
        is_mute = kinds == {Kind.NEW_VALUE} and len(some) == 1 and not always
        # A queen's column has fewer values than her diagonal.
        return (
            told_apart(some),
            not is_mute,
            -len(some),
            len(kinds) == 1,
            always,
            -max(kinds),
            -len(set(theirs)),
        )

    choices = (some for size in range(1, MOST_PARTS + 1) for some in combinations(names, size))
    return list(max(choices, key=merit, default=()))


def _label_for_no_change(
    own: Differences, family: Sequence[Differences], chosen: list[str], swaps: bool
) -> str:
    """The branch that leaves an item out is known by the one that takes it."""
    siblings = [each[name].text for each in family for name in chosen if name in each]
    if len(taken := [text for text in siblings if text.startswith("+ ")]) == 1:
        return "not " + taken[0].removeprefix("+ ")
    if swaps:
        return "no swap"
    return ", ".join(each.text for each in sorted(own.values())[:2] if each.kind < Kind.NONE)


def _difference(name: str, was: Snapshot | None, now: Snapshot) -> Difference:
    text = f"{name} = {shortened(now.text, LONGEST_VALUE)}"
    if was and (was is now or was[:2] == now[:2]):
        return Difference(Kind.NONE, text)
    if was and type(now.value) is not int and (within := _within(name, was.value, now.value)):
        return within
    is_a_step = was and type(was.value) is type(now.value) is int
    return Difference(Kind.NEW_VALUE, text, now.value - was.value if was and is_a_step else 0)


def _within(name: str, was: Any, now: Any) -> Difference | None:
    """What happened inside a collection or a text, if it is simply said."""
    if type(was) is not type(now):
        return None
    if isinstance(now, set | frozenset):
        if was < now or now < was:
            items = ", ".join(sorted(map(_short, was ^ now)))
            return (
                Difference(Kind.ADDED, f"+ {items}")
                if was < now
                else Difference(Kind.TAKEN_OUT, f"− {items}")
            )
    elif isinstance(now, str | list | tuple) and len(was) != len(now):
        shorter, longer = sorted((was, now), key=len)
        if (run := _run_lacking(shorter, longer)) is not None:
            items = _short(run) if isinstance(run, str) else ", ".join(map(_short, run))
            return (
                Difference(Kind.APPENDED, f"+ {items}")
                if longer is now
                else Difference(Kind.TAKEN_OUT, f"− {items}")
            )
    elif isinstance(now, list | dict):
        slots = _slots_set(was, now)
        if (
            len(slots) == 2
            and isinstance(now, list)
            and sorted(map(repr, was)) == sorted(map(repr, now))
        ):
            return Difference(Kind.SLOT_SET, f"swap {_short(slots[1][1])}, {_short(slots[0][1])}")
        if len(slots) == 1:
            [(index, value)] = slots
            return Difference(
                Kind.FLAG_SET if value is True else Kind.SLOT_SET,
                f"{name}{index} = {_short(value)}",
            )
    return None


def _run_lacking(shorter: Any, longer: Any) -> Any:
    """The items, side by side, that the longer has beyond the shorter. The end is tried first."""
    extra = len(longer) - len(shorter)
    for at in [len(shorter), *range(len(shorter))]:
        if longer[:at] + longer[at + extra :] == shorter:
            return longer[at : at + extra]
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
