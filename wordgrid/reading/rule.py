"""The one rule: a form reads all of the text or declines, and two readings are a question."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar


class ReadError(ValueError):
    """The input is broken, ambiguous or too large. The message gives the cause and a way out."""


class Line(NamedTuple):
    number: int  # counted from 1, as editors do
    text: str


Reading = TypeVar("Reading")
# A form adds to the notes what it skips. It declines with None, or with a ReadError if the text
# is in its form but broken.
Form = Callable[[list[Line], list[str]], Reading | None]


def one_reading(
    lines: list[Line],
    notes: list[str],
    marked: Sequence[Form[Reading]],
    plain: Mapping[Form[Reading], str],
    describe: Callable[[Reading], str],
) -> Reading | None:
    """The reading of the first form whose mark is in the text, else that of the plain forms.

    The plain forms must agree, so each comes with the way for a person to choose it.
    """
    for rivals in [*([form] for form in marked), list(plain)]:
        readings, faults = [], []
        for form in rivals:
            said: list[str] = []
            try:
                if (reading := form(lines, said)) is not None:
                    readings.append((form, reading, said))
            except ReadError as fault:
                faults.append(fault)
        if readings:
            first, reading, said = readings[0]
            for second, other, _ in readings:
                if other != reading:
                    raise ReadError(
                        f"this could be {_name(first)} ({describe(reading)}) or {_name(second)} "
                        f"({describe(other)}); for the first, {plain[first]}, "
                        f"and for the second, {plain[second]}"
                    )
            notes += said
            return reading
        if faults:
            raise faults[0]
    return None


def _name(form: Form[Reading]) -> str:
    return form.__name__.replace("_", " ")


def note_skipped(texts: Iterable[str], reason: str, notes: list[str]) -> None:
    if skipped := [text for text in texts if text.strip()]:
        notes.append(f"Skipped {some(skipped)} {reason}.")


def note_unmarked(bare: Mapping[str, str], noun: str, notes: list[str]) -> None:
    """`bare` maps each marked tile or word to what it was read as."""
    if marked := next(iter(bare), None):
        example = f"{quoted(marked)} was read as {quoted(bare[marked])}"
        notes.append(f"Dropped the marks from {counted(len(bare), noun)}: {example}.")


def some(texts: Iterable[str]) -> str:
    texts = list(dict.fromkeys(texts))
    return ", ".join(map(quoted, texts[:5])) + (f" and {len(texts) - 5:,} more" * (len(texts) > 5))


def quoted(text: str) -> str:
    """Enough of `text` to recognise it in a message."""
    text = text.strip() or text
    return repr(text if len(text) <= 40 else text[:37] + "...")


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
