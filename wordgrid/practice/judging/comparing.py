"""Ways of comparing an answer with the right one. Each gives a Fault, or None if all is well."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from wordgrid.practice.report import shown

KINDS: list[tuple[Any, Any, str]] = [  # what is expected, what is near enough to it, and its name
    (bool, int | float, "`True` or `False`"),
    (int | float, int | float, "a number"),
    (str, str, "a string"),
    (list, list, "a list"),
    (tuple, tuple, "a tuple"),
    (dict, dict, "a dictionary"),
    (set | frozenset, set | frozenset, "a set"),
]


class Fault(NamedTuple):
    kind: str  # shrinking keeps the kind, so that the small case shows the same fault
    sentence: str = ""
    item: Any = None  # what is missing, extra or repeated


Comparison = Callable[[Any, Any], Fault | None]  # of the expected answer and the learner's


def exactly(expected: Any, actual: Any) -> Fault | None:
    if actual == expected:
        return None
    if actual is None:
        return Fault("none", "Your code returned `None`.")
    for kind, near_enough, name in KINDS:
        if isinstance(expected, kind) and not isinstance(actual, near_enough):
            return Fault("shape", f"The answer should be {name}.")
    if isinstance(expected, int | float | str):
        return Fault("missing" if actual < expected else "extra")
    if isinstance(expected, list | tuple):
        order = Fault("order", "These are the right items, but their order matters.")
        return _in_items(expected, actual, partial(shown, length=10_000)) or order
    return Fault("wrong")


def in_any_order(expected: Any, actual: Any) -> Fault | None:
    """A list may come in any order or any collection, and a pair in it may be a list."""
    if not isinstance(expected, list) or not isinstance(actual, list | tuple | set | frozenset):
        return exactly(expected, actual)
    return _in_items(expected, sorted(actual, key=shown), label)


def by(same: Callable[[Any, Any], object]) -> Comparison:
    """A teacher's own test, which may well raise on an answer of the wrong kind."""

    def compare(expected: Any, actual: Any) -> Fault | None:
        with suppress(Exception):
            if same(deepcopy(expected), deepcopy(actual)):
                return None
        fault = exactly(expected, actual)
        return fault if fault and fault.kind in ("none", "shape") else Fault("wrong")

    return compare


def label(item: object) -> str:
    return shown(tuple(item) if isinstance(item, list) else item, length=10_000)


def _in_items(expected: Any, actual: Any, label: Callable[[Any], str]) -> Fault | None:
    wanted, given = Counter(map(label, expected)), Counter(map(label, actual))
    if wanted == given:
        return None
    for item in actual:
        if label(item) not in wanted:
            return Fault("extra", f"`{shown(item)}` should not be in the answer.", item)
    for item in expected:
        if label(item) not in given:
            return Fault("missing", f"`{shown(item)}` is missing from the answer.", item)
    item = next(item for item in expected if given[label(item)] != wanted[label(item)])
    times, yours = wanted[label(item)], given[label(item)]
    often = "only once" if times == 1 else f"{times} times, not {yours}"
    kind = "repeat" if yours > times else "missing"
    return Fault(kind, f"`{shown(item)}` should be in the answer {often}.", item)
