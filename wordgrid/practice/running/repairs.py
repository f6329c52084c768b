"""Experiments on the worker's copy of an attempt: if a repair cures it, that was the fault."""

import dis
import inspect
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from functools import wraps
from types import FrameType
from typing import Any

from wordgrid.practice.source import functions_of, is_theirs, nested_code

CONTAINER = (list, set, dict)
Job = Callable[[Any, Any], object]


def with_leftovers_cleared(attempt: object, job: Job, cases: list[object]) -> list[object]:
    """Before each case, empty every lasting container that the code changes."""
    containers = _lasting_containers(attempt)
    changing = {}
    for case in cases:
        before = list(map(copy, containers))
        with suppress(Exception):
            job(attempt, case)
        for old, new in zip(before, containers, strict=True):
            if len(old) != len(new):
                changing[id(new)] = new
    results = []
    for case in cases:
        for container in changing.values():
            container.clear()
        results.append(job(attempt, case))
    return results


def with_nodes_unshared(attempt: object, job: Job, cases: list[object]) -> list[object]:
    """Give each instance its own copy of what its class, or a default value, lets them share."""
    for thing in _reachable(attempt):
        if isinstance(thing, type):
            _unshare(thing)
    return [job(attempt, case) for case in cases]


def wipes_doors(attempt: object) -> bool:
    """Might the code empty a room's doors? From outside, that looks like turning back there."""
    for thing in _reachable(attempt):
        for function in functions_of(thing):
            for code in nested_code(function.__code__):
                steps = [step.opname for step in dis.get_instructions(code)]
                replaces = ("BUILD_MAP", "STORE_ATTR") in zip(steps, steps[2:], strict=False)
                if "clear" in code.co_names or (replaces and code.co_name != "__init__"):
                    return True
    return False


def computes_none(attempt: object, job: Job, case: object) -> bool:
    """Does the code answer with an expression that is None, such as `node and node.end`?"""
    depth, bare, computed = 0, False, False

    def watch(frame: FrameType, event: str, value: object) -> None:
        nonlocal depth, bare, computed
        if not is_theirs(frame.f_code.co_filename):
            return
        if event == "call":
            depth += 1
        elif event == "return":
            depth -= 1
            steps = [s for s in dis.get_instructions(frame.f_code) if s.offset <= frame.f_lasti]
            before, last = steps[-2:]
            constant = last.opname == "RETURN_CONST" or before.opname == "LOAD_CONST"
            passed_on = bare and before.opname.startswith("CALL") and not last.is_jump_target
            bare = value is None and (constant or passed_on)
            computed |= depth == 0 and value is None and not bare
        else:  # a built-in function, such as dict.get
            bare = False

    sys.setprofile(watch)
    try:
        job(attempt, case)
    finally:
        sys.setprofile(None)
    return computed


def _unshare(kind: Any) -> None:
    original = kind.__init__
    shared = {name: value for name, value in _attributes(kind) if _holds_doors(value)}

    @wraps(original)
    def initialise(self: object, *arguments: object, **keywords: object) -> None:
        for name, value in shared.items():
            setattr(self, name, _emptied(value))
        if defaults := getattr(original, "__defaults__", None):
            original.__defaults__ = tuple(_emptied(v) if _holds_doors(v) else v for v in defaults)
        original(self, *arguments, **keywords)

    kind.__init__ = initialise


def _holds_doors(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and len(value) >= 26)


def _emptied(doors: Any) -> object:
    if isinstance(doors, list):
        return [None] * len(doors)
    doors = copy(doors)
    doors.clear()
    return doors


def _attributes(kind: type) -> Iterable[tuple[str, object]]:
    return [(name, value) for name, value in vars(kind).items() if not name.startswith("__")]


def _reachable(attempt: object) -> list[object]:
    """The attempt, and whatever its code names outside itself."""
    things = [getattr(attempt, "__self__", attempt)]
    for thing in things:
        for function in functions_of(thing):
            names = [name for code in nested_code(function.__code__) for name in code.co_names]
            named = [function.__globals__.get(name) for name in names]
            for other in [*named, *(function.__defaults__ or ())]:
                if not isinstance(other, CONTAINER) and not functions_of(other):
                    theirs = isinstance(other, type) and other.__module__ == function.__module__
                    if not theirs:
                        continue
                if not any(other is known for known in things):
                    things.append(other)
    return things


def _lasting_containers(attempt: object) -> list[Any]:
    things = _reachable(attempt)
    members = [v for thing in things if inspect.isclass(thing) for _, v in _attributes(thing)]
    return [thing for thing in things + members if isinstance(thing, CONTAINER)]
