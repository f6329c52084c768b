"""The stream that stands for the screen while an attempt runs."""

import io
import sys
from collections.abc import Callable
from types import FunctionType
from typing import Any

MOST_KEPT = 600  # bytes


class _Beginning(io.RawIOBase):
    """Keeps the first of what is written to it."""

    name, kept = "<printed>", b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.kept += bytes(data[: MOST_KEPT - len(self.kept)])
        return len(data)

    def close(self) -> None:
        """The next job needs it too."""


class Printed(io.TextIOWrapper):
    """A real text stream, so that `reconfigure` and `buffer` work as they do on `sys.stdout`."""

    def __init__(self) -> None:
        self._beginning = _Beginning()
        super().__init__(self._beginning, "utf-8", "replace", newline="\n", write_through=True)

    def detach(self) -> Any:
        return self.buffer

    @property
    def is_full(self) -> bool:
        return len(self._beginning.kept) >= MOST_KEPT

    def take(self) -> str:
        """What was printed since the last time."""
        self.flush()
        kept, self._beginning.kept = self._beginning.kept, b""
        return kept.decode(errors="ignore")


PRINTED = Printed()


def stand_in_for(thing: object) -> Callable[[], object] | None:
    """What makes one, if `thing` cannot be copied and is only a way to show or log something."""
    if isinstance(thing, io.IOBase) and not thing.closed:
        if thing is sys.stdin or thing is sys.__stdin__:
            return io.StringIO
        if _is_a_screen(thing) or (thing.writable() and not thing.readable()):
            return _the_stream if isinstance(thing, io.TextIOBase) else _the_bytes
    if isinstance(thing, FunctionType) and thing.__name__ == "write":
        # While a cell runs, IPython has a function of its own in place of `sys.stdout.write`.
        return _the_writer if (thing.__module__ or "").startswith("IPython.") else None
    kind = type(thing)
    is_for_show = kind.__name__ in ("Output", "IntProgress", "FloatProgress")
    return _a_dummy if is_for_show and kind.__module__.startswith("ipywidgets.") else None


def _is_a_screen(stream: io.IOBase) -> bool:
    """Is this what `from sys import stderr` gives, in a terminal, a notebook or a page?"""
    is_current = stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__)
    return is_current or type(stream).__module__.startswith(("wordgrid.", "ipykernel."))


def _the_stream() -> Printed:
    return PRINTED


def _the_bytes() -> object:
    return PRINTED.buffer


def _the_writer() -> object:
    return PRINTED.write


def _a_dummy() -> object:
    from unittest.mock import MagicMock  # slow to import

    return MagicMock()
