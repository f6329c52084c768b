"""Jobs that experiment on a copy of the attempt: if a repair cures it, that was the fault."""

import inspect
import sys
from collections.abc import Iterable
from contextlib import suppress
from copy import copy, deepcopy
from functools import wraps
from types import FrameType
from typing import Any

from wordgrid.practice.running.jobs import Job
from wordgrid.practice.source import CONTAINER, Place, is_theirs, reachable_from


def with_leftovers_cleared(jobs: list[Job], attempt: object) -> list[object]:
    """Before each job, empty every lasting container that the code changes."""
    containers = _lasting_containers(attempt)
    changing = {}
    for job in deepcopy(jobs):
        before = list(map(copy, containers))
        with suppress(Exception):
            job(attempt)
        for old, new in zip(before, containers, strict=True):
            if len(old) != len(new):
                changing[id(new)] = new
    results = []
    for job in jobs:
        for container in changing.values():
            container.clear()
        results.append(job(attempt))
    return results


def with_instances_unshared(jobs: list[Job], attempt: object) -> list[object]:
    """Give each instance its own copy of what its class, or a default value, lets them share."""
    for thing in reachable_from(attempt):
        if isinstance(thing, type):
            _unshare(thing)
    return [job(attempt) for job in jobs]


def origin_of_none(job: Job, attempt: object) -> list[Place]:
    """The lines through which the answer, a None, was handed back. The outermost comes last."""
    chain: list[Place] = []
    origin: list[Place] = []

    def watch(frame: FrameType, event: str, value: object) -> None:
        code = frame.f_code
        if not is_theirs(code.co_filename):
            return
        if event != "return" or value is not None:  # a built-in such as dict.get breaks the chain
            chain.clear()
        else:
            chain.append(Place(code.co_filename, frame.f_lineno, code.co_name))
            if frame.f_back and not is_theirs(frame.f_back.f_code.co_filename):
                origin[:] = chain

    sys.setprofile(watch)
    try:
        job(attempt)
    finally:
        sys.setprofile(None)
    return origin


def _unshare(kind: Any) -> None:
    original = kind.__init__
    shared = {name: value for name, value in _attributes(kind) if _is_table(value)}

    @wraps(original)
    def initialise(self: object, *arguments: object, **keywords: object) -> None:
        for name, value in shared.items():
            setattr(self, name, _emptied(value))
        if defaults := getattr(original, "__defaults__", None):
            original.__defaults__ = tuple(_emptied(v) if _is_table(v) else v for v in defaults)
        original(self, *arguments, **keywords)

    kind.__init__ = initialise


def _is_table(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and len(value) >= 26)


def _emptied(table: Any) -> object:
    if isinstance(table, list):
        return [None] * len(table)
    table = copy(table)
    table.clear()
    return table


def _attributes(kind: type) -> Iterable[tuple[str, object]]:
    return [(name, value) for name, value in vars(kind).items() if not name.startswith("__")]


def _lasting_containers(attempt: object) -> list[Any]:
    things = reachable_from(attempt)
    members = [v for thing in things if inspect.isclass(thing) for _, v in _attributes(thing)]
    return [thing for thing in things + members if isinstance(thing, CONTAINER)]
