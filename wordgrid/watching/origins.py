"""Where code comes from."""

import inspect
import os
from collections.abc import Iterator
from functools import cache
from types import CodeType
from typing import NamedTuple

# Paths are text here, as importing pathlib would add to the cost of every check.
PACKAGE = os.path.dirname(os.path.dirname(__file__))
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
def is_a_library(filename: str) -> bool:
    """This package counts as one."""
    return (
        filename.startswith("<frozen")
        or any(is_within(filename, folder) for folder in (PACKAGE, STANDARD_LIBRARY))
        or not INSTALLED.isdisjoint(filename.split(os.sep))
    )


def nested_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)
