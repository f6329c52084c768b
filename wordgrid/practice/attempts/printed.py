"""The stream that stands for the screen while an attempt runs."""

import io
import sys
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


def the_stream() -> Printed:
    return PRINTED


def is_a_screen(thing: object) -> bool:
    """Is this what `from sys import stderr` gives, in a terminal, a notebook or a page?"""
    if not isinstance(thing, io.TextIOBase):
        return False
    is_current = thing in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__)
    return is_current or type(thing).__module__.startswith(("wordgrid.", "ipykernel."))
