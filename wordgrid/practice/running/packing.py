"""Turning an attempt into bytes for the worker, and its answers into plain data for us."""

import io
import sys
from collections.abc import Iterator, KeysView, Mapping, Sequence, Set, ValuesView
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

import cloudpickle

from wordgrid.practice.source import functions_of

MOST_ITEMS = 2000
CACHED_FUNCTION = type(lru_cache(len))


@dataclass(frozen=True, repr=False)
class Opaque:
    """Stands for an answer that is not plain data."""

    kind: str

    def __repr__(self) -> str:
        return f"<{self.kind}>"


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, thing: Any) -> Any:
        if type(thing) is CACHED_FUNCTION:  # would go by name, which the worker cannot look up
            return _cached, (thing.__wrapped__, thing.cache_parameters())
        if type(thing).__name__.endswith("ExitAutocall"):  # a notebook's exit holds the kernel
            return _exit_function, ()
        return super().reducer_override(thing)


def _cached(function: Any, parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _exit_function() -> object:
    return sys.exit


def pack(attempt: object) -> bytes:
    """The attempt and all that it uses. Each unpacking gives a copy with state of its own."""
    names = {function.__module__ for function in functions_of(attempt)}
    names -= {"__main__", "wordgrid.practice.patients"}
    names -= cloudpickle.list_registry_pickle_by_value()
    modules = [sys.modules[name] for name in names if name in sys.modules]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        _Pickler(packed := io.BytesIO()).dump(attempt)
        return packed.getvalue()
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def plain(value: Any, depth: int = 5) -> Any:
    """`value` in built-in types alone, so that none of the learner's code comes back with it."""
    if value is None or type(value) in (bool, float, Opaque):
        return value
    if isinstance(value, int):
        return int(value) if value.bit_length() < 4000 else Opaque("a huge number")
    if isinstance(value, str):
        return "".join(value[:MOST_ITEMS])
    if depth and type(value).__module__ == "numpy":
        return plain(value.tolist(), depth - 1)
    if depth and isinstance(value, Mapping):
        pairs = islice(value.items(), MOST_ITEMS)
        return {_key(plain(key, depth - 1)): plain(item, depth - 1) for key, item in pairs}
    if depth and isinstance(value, Sequence | Set | Iterator | KeysView | ValuesView):
        items = [plain(item, depth - 1) for item in islice(value, MOST_ITEMS)]
        if isinstance(value, tuple):
            return tuple(items)
        return sorted(items, key=repr) if isinstance(value, set | frozenset) else items
    return Opaque(type(value).__name__)


def _key(value: object) -> object:
    return value if isinstance(value, str | int | None) else repr(value)
