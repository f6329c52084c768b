"""Keeping an edited copy of a learner's code from touching anything outside Python.

An edit may turn `open("log", "w")` into `open("a", "w")`, in any library. Python raises an audit
event beneath them all, so a sealed job is refused every event that is not known to be harmless.
"""

import builtins
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

HARMLESS = (
    *("array.", "builtins.id", "code.", "compile", "exec", "function.", "gc.", "import"),
    *("marshal.", "object.", "os.listdir", "os.scandir", "pickle.", "resource.setrlimit", "sys."),
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC

_seals = 0


class Forbidden(BaseException):
    """Raised inside sealed code, before the thing that it tried is done."""


@contextmanager
def sealed() -> Iterator[None]:
    global _seals
    _listen()
    _seals += 1
    try:
        yield
    finally:
        _seals -= 1


def seal_this_process() -> None:
    """For good, so that nothing put off until later gets through."""
    global _seals
    sys.dont_write_bytecode = True
    time.sleep = lambda seconds: None  # thousands of copies are run
    if sys.platform != "win32":
        _refuse_new_descriptors()
    _listen()
    _seals += 1


@cache
def _listen() -> None:
    sys.addaudithook(_on_event)  # a hook cannot be removed, so it reads a count


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if _seals and not event.startswith(HARMLESS):
        only_reads = event == "open" and not arguments[2] & WRITING
        if not only_reads:
            raise Forbidden(event)


def _refuse_new_descriptors() -> None:
    """A compiled library may open a file or a socket with no event. Only imports get through."""
    import resource

    files = resource.RLIMIT_NOFILE
    usual, real_import = resource.getrlimit(files), builtins.__import__

    def importing(name: str, *arguments: Any, **options: Any) -> Any:
        if name in sys.modules and not hasattr(sys.modules[name], "__path__"):  # for speed
            return real_import(name, *arguments, **options)
        before = resource.getrlimit(files)
        resource.setrlimit(files, usual)
        try:
            return real_import(name, *arguments, **options)
        finally:
            resource.setrlimit(files, before)

    builtins.__import__ = importing
    resource.setrlimit(files, (0, usual[1]))
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
