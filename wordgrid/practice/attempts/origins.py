"""Whose code is whose: the learner's, ours or a library's."""

import inspect
import os
from functools import cache, cached_property
from types import FunctionType

from wordgrid.watching.origins import PACKAGE, is_a_library, is_within

PRACTICE = os.path.join(PACKAGE, "practice")


@cache
def is_theirs(filename: str) -> bool:
    """Is this the learner's file or cell (or a patient's), rather than a library's?"""
    return not is_a_library(filename) or is_within(filename, PRACTICE, "patients.py")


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
