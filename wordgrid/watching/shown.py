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
        return re.sub(r" at 0x\w+", "", repr(value))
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
        return "{" + ", ".join(sorted(items)) + "}"
    inside = ", ".join(items)
    return f"[{inside}]" if isinstance(value, list) else f"({inside}{',' * (len(items) == 1)})"
