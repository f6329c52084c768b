"""What the readers say: an error when they must stop, and a note when they go on."""

from collections.abc import Sequence
from typing import NamedTuple


class ReadError(ValueError):
    """The input is broken, ambiguous or too large. The message gives the cause and a way out."""


class Line(NamedTuple):
    number: int  # counted from 1, as editors do
    text: str


def note_skipped(lines: Sequence[Line], reason: str, notes: list[str]) -> None:
    if lines:
        more = f" and {len(lines) - 1:,} more" if len(lines) > 1 else ""
        notes.append(f"Skipped line {lines[0].number} ({quoted(lines[0].text)}){more} {reason}.")


def quoted(text: str) -> str:
    """Enough of `text` to recognise it in a message."""
    text = text.strip()
    return repr(text if len(text) <= 40 else text[:37] + "...")


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def some(things: list[str]) -> str:
    things = list(dict.fromkeys(things))
    return ", ".join(map(quoted, things[:5])) + (" and more" if things[5:] else "")
