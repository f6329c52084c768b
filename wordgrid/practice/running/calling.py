"""Jobs that call an attempt, and hand back its answer as plain data."""

import inspect
import io
from collections.abc import Iterator, Mapping, MappingView, Sequence, Set
from contextlib import redirect_stdout, suppress
from enum import Enum
from itertools import islice
from types import SimpleNamespace
from typing import Any, NamedTuple

from wordgrid.practice.leetcode import spellings

MOST_YIELDED = 10_000
SIMPLE = {type(None), bool, int, float, complex, str, bytes}
VALUE_MODULES = ("datetime", "decimal", "fractions")


class Answer(NamedTuple):
    value: Any
    changed_input: bool = False  # the first argument


class Instance(SimpleNamespace):
    """Stands for an object in an answer: the name of its class, and its attributes."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._kind)

    def __repr__(self) -> str:
        parts = [f"{name}={value!r}" for name, value in vars(self).items() if name != "_kind"]
        return f"{self._kind}({', '.join(parts)})" if parts else f"<{self._kind}>"


def function_in(attempt: Any, names: Sequence[str], construct: bool = True) -> Any:
    """The attempt, or its method with one of `names`. Each call is made on a new instance."""
    owner = attempt.__self__ if inspect.ismethod(attempt) else attempt
    for name in [attempt.__name__] if inspect.ismethod(attempt) else names:
        if callable(getattr(owner, name, None)):
            if construct and isinstance(owner, type):
                owner = owner()
            elif construct and not inspect.ismodule(owner):
                with suppress(TypeError):
                    owner = type(owner)()
            return getattr(owner, name)
    return attempt if callable(attempt) and not isinstance(attempt, type) else None


def new_instance(attempt: Any) -> Any:
    return attempt() if isinstance(attempt, type) else type(attempt)()


def method_of(owner: object, method: str) -> Any:
    """Under either of its spellings, or else None."""
    return getattr(owner, method, None) or getattr(owner, spellings(method)[1], None)


def call_function(names: Sequence[str], arguments: list[Any], attempt: Any) -> Answer:
    before = repr(arguments[:1])
    value = plain(function_in(attempt, names)(*arguments))
    return Answer(value, repr(arguments[:1]) != before)


def call_for_its_effect(
    changed: int | None, names: Sequence[str], arguments: list[Any], attempt: Any
) -> Answer:
    return Answer(effect_of(function_in(attempt, names), arguments, changed))


def effect_of(function: Any, arguments: list[Any], changed: int | None) -> Any:
    """What the call makes of the argument in that place, or with no place, what it prints."""
    if changed is not None:
        function(*arguments)
        return plain(arguments[changed])
    with redirect_stdout(io.StringIO()) as printed:
        function(*arguments)
    return printed.getvalue()


def call_methods(calls: Sequence[tuple[str, Any]], ignored: Sequence[str], attempt: Any) -> Answer:
    """Make one instance, and give what each call on it returns, but for the `ignored` methods."""
    instance = new_instance(attempt)
    results = [(method, method_of(instance, method)(argument)) for method, argument in calls]
    return Answer(tuple(plain(result) for method, result in results if method not in ignored))


def plain(value: Any, within: frozenset[int] = frozenset()) -> Any:
    """`value` in standard types alone, so that none of the learner's code comes back with it."""
    kind = type(value)
    if kind in SIMPLE or kind is Instance or kind.__module__ in VALUE_MODULES:
        return value
    if id(value) in within:
        return Instance(_kind="itself")
    within |= {id(value)}
    if kind.__module__ == "numpy":
        return plain(value.tolist(), within)
    for simple, convert in [(int, int), (float, float), (str, "".join)]:
        if isinstance(value, simple):
            return convert(value)  # type: ignore[operator]
    if isinstance(value, Enum):
        return Instance(_kind=str(value))
    if isinstance(value, Iterator):
        value = list(islice(value, MOST_YIELDED + 1))
        if len(value) > MOST_YIELDED:
            return Instance(_kind="an endless iterator")
    if isinstance(value, Mapping):
        return {plain(key, within): plain(item, within) for key, item in value.items()}
    if isinstance(value, Sequence | Set | MappingView):
        container: Any = next((c for c in (tuple, set, frozenset) if isinstance(value, c)), list)
        return container(plain(item, within) for item in value)  # type: ignore[union-attr]
    names = (
        []
        if callable(value)
        else [*getattr(value, "__dict__", ()), *getattr(kind, "__slots__", ())]
    )
    fields = {name: getattr(value, name, None) for name in names if not name.startswith("__")}
    return Instance(_kind=kind.__name__, **plain(fields, within))
