"""Ways of comparing an answer with the right one. Each gives a Fault, or None if all is well."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any

from wordgrid.practice.findings import Fault
from wordgrid.watching.shown import shown

Comparison = Callable[[Any, Any], Fault | None]  # of the expected answer and the learner's

COLLECTION = (list, tuple, set, frozenset)
TYPES: list[tuple[str, Any, Any]] = [  # its name, what is expected, and what is near enough to it
    ("bool", bool, int | float),
    ("int", int | float, int | float),
    ("str", str, str),
    ("list", list, list),
    ("tuple", tuple, tuple),
    ("dict", dict, dict),
    ("set", set | frozenset, set | frozenset),
]
LONG_TEXT = 40  # characters: past this, a difference is hard to find by eye


def exactly(expected: Any, actual: Any) -> Fault | None:
    if actual == expected:
        return None
    if actual is None:
        return Fault("none")
    for name, kind, near_enough in TYPES:
        if isinstance(expected, kind) and not isinstance(actual, near_enough):
            return Fault("shape", name)
    if isinstance(expected, str) and len(expected) > LONG_TEXT:
        at = next((i for i, letter in enumerate(actual) if letter != expected[i : i + 1]), None)
        at = len(actual) if at is None else at
        return Fault("differs", (expected[at : at + 20], actual[at : at + 20]), position=at)
    if isinstance(expected, int | float | str):
        return Fault("missing" if actual < expected else "extra")
    if isinstance(expected, list | tuple):
        miscount = _in_items(expected, actual, partial(shown, length=10_000))
        if not miscount or len(actual) != len(expected):
            return miscount or Fault("order")
        at = next(index for index, item in enumerate(expected) if item != actual[index])
        return Fault("differs", (expected[at], actual[at]), position=at)
    return Fault("differs")


def in_any_order(expected: Any, actual: Any) -> Fault | None:
    """A list may come in any order or any collection, and a pair in it may be a list."""
    if not isinstance(expected, list) or not isinstance(actual, COLLECTION):
        return exactly(expected, actual)
    with suppress(TypeError):  # a right answer is seldom slow to tell
        if sorted(actual) == sorted(expected):
            return None
    if {*map(type, expected)} == {str} and any(isinstance(item, COLLECTION) for item in actual):
        return Fault("item shape", "str")
    return _in_items(expected, sorted(actual, key=shown), _label)


def as_bags(expected: Any, actual: Any) -> Fault | None:
    """Neither the order of the answers matters, nor the order inside one."""
    with suppress(TypeError):  # an answer of the wrong shape is compared as it is
        if isinstance(actual, COLLECTION):
            expected, actual = list(map(sorted, expected)), list(map(sorted, actual))
    fault = in_any_order(expected, actual)
    if fault and fault.kind == "repeat":
        once = f"`{shown(fault.item)}` should be in the answer only once."
        return fault._replace(remark=f"{once} In another order, it is still the same.")
    return fault


def as_on_leetcode(expected: Any, actual: Any) -> Fault | None:
    """A list may come in any order, and anything falsy will do for False."""
    return None if expected is False and not actual else in_any_order(expected, actual)


def by(same: Callable[[Any, Any], object]) -> Comparison:
    """A teacher's own test, which may well raise on an answer of the wrong kind."""

    def compare(expected: Any, actual: Any) -> Fault | None:
        with suppress(Exception):
            if same(deepcopy(expected), deepcopy(actual)):
                return None
        fault = exactly(expected, actual)
        return fault if fault and fault.kind in ("none", "shape") else Fault("differs")

    return compare


def _label(item: object) -> str:
    return shown(tuple(item) if isinstance(item, list) else item, length=10_000)


def _in_items(expected: Any, actual: Any, label: Callable[[Any], str]) -> Fault | None:
    labels, items = list(map(label, [*expected, *actual])), [*expected, *actual]
    wanted, given = Counter(labels[: len(expected)]), Counter(labels[len(expected) :])
    miscounted = [text for text in wanted | given if wanted[text] != given[text]]
    if not miscounted:
        return None
    # An item that has no place there says the most, and next one that is absent.
    text = min(miscounted, key=lambda text: (text in wanted, text in given))
    kind = "extra" if not wanted[text] else "repeat" if given[text] > wanted[text] else "missing"
    return Fault(kind, items[labels.index(text)], (wanted[text], given[text]))
