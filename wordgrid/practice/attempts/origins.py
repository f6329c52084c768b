"""Whose code is whose: the learner's, ours or a library's."""

import inspect
import os
from collections.abc import Iterator
from functools import cache, cached_property
from types import CodeType, FunctionType
from typing import NamedTuple

# Paths are text here, as importing pathlib would add to the cost of every worker.
PRACTICE = os.path.dirname(os.path.dirname(__file__))
PACKAGE = os.path.dirname(PRACTICE)
STANDARD_LIBRARY = os.path.dirname(inspect.__file__)
INSTALLED = {"site-packages", "dist-packages"}  # the folders that pip and Debian install into


class Place(NamedTuple):
    filename: str
    line: int
    function: str

    @classmethod
    def of(cls, code: CodeType) -> "Place":
        return cls(code.co_filename, code.co_firstlineno, code.co_name)


def is_within(filename: str, *path: str) -> bool:
    """Is this the file at `path`, or one in the folder there?"""
    file, place = map(os.path.normcase, map(os.path.normpath, [filename, os.path.join(*path)]))
    return (file + os.sep).startswith(place + os.sep)


@cache
def is_theirs(filename: str) -> bool:
    """Is this the learner's file or cell (or a patient's), rather than a library's?"""
    is_library = (
        filename.startswith("<frozen")
        or any(is_within(filename, folder) for folder in (PACKAGE, STANDARD_LIBRARY))
        or not INSTALLED.isdisjoint(filename.split(os.sep))
    )
    return not is_library or is_within(filename, PRACTICE, "patients.py")


def functions_of(thing: object) -> list[FunctionType]:
    """The learner's own functions in a function, a method, a class or an instance."""
    if inspect.isroutine(thing) or inspect.isfunction(getattr(thing, "__wrapped__", None)):
        members = [thing]
    else:
        kind = thing if isinstance(thing, type) else type(thing)
        members = [member for base in kind.__mro__ for member in vars(base).values()]
    members = [getattr(member, "__func__", member) for member in members]
    members = [m.func if isinstance(m, cached_property) else m for m in members]
    members = [inspect.unwrap(member) for member in members if callable(member)]
    return [f for f in members if inspect.isfunction(f) and is_theirs(f.__code__.co_filename)]


def nested_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)
