"""A value as text that is short, and the same on every run."""

import inspect
import re
from itertools import islice


def shown(value: object, length: int = 160) -> str:
    if callable(value) and (isinstance(value, type) or inspect.isroutine(value)):
        return getattr(value, "__name__", "a function")
    return shortened(_written(value, depth=10, most=min(length // 3 + 1, 1000)), length)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _written(value: object, depth: int, most: int) -> str:
    """Like repr, but a set is sorted, and an address left out."""
    if isinstance(value, int):
        return repr(value) if value.bit_length() <= 4000 else "<a huge number>"
    if isinstance(value, str):
        return repr(value)
    if not isinstance(value, list | tuple | set | frozenset | dict) or not value:
        try:
            return re.sub(r" at 0x\w+", "", repr(value))
        except Exception:  # the fault in its __repr__ is not what is being looked at
            return f"<{type(value).__name__}>"
    if not depth:
        return "…"
    most_here = 1000 if isinstance(value, set | frozenset) else most  # no more would be seen
    items = [_written(item, depth - 1, most) for item in islice(value, most_here)]
    if isinstance(value, dict):
        pairs = zip(items, value.values(), strict=False)
        return (
            "{"
            + ", ".join(f"{key}: {_written(item, depth - 1, most)}" for key, item in pairs)
            + "}"
        )
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(items, key=_with_numbers_read)) + "}"
    inside = ", ".join(items)
    return f"[{inside}]" if isinstance(value, list) else f"({inside}{',' * (len(items) == 1)})"


def _with_numbers_read(text: str) -> list[str | int]:
    """So that -2 comes before -1, and 9 before 10."""
    return [
        int(part) if at % 2 else part for at, part in enumerate(re.split(r"(-?\d{1,18})", text))
    ]
