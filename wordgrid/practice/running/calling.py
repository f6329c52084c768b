"""Jobs that call an attempt, and hand back its answer as plain data."""

import inspect
import io
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, MappingView, Sequence, Set
from contextlib import redirect_stdout, suppress
from enum import Enum
from itertools import islice
from types import CodeType, FrameType, SimpleNamespace
from typing import Any

from wordgrid.practice.attempts.leetcode import spellings
from wordgrid.watching.origins import Place

MOST_YIELDED = 10_000
SIMPLE = {type(None), bool, int, float, complex, str, bytes}
VALUE_MODULES = ("datetime", "decimal", "fractions")


class Call:
    """The usual job: call the attempt, or its method that has one of `names`."""

    def __init__(self, names: Sequence[str], arguments: list[Any]) -> None:
        self.names, self.arguments = names, arguments

    def __call__(self, attempt: Any) -> Any:
        return plain(function_in(attempt, self.names)(*self.arguments))


class Instance(SimpleNamespace):
    """Stands for an object in an answer: the name of its class, and its attributes."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._kind)

    def __repr__(self) -> str:
        parts = [f"{name}={value!r}" for name, value in vars(self).items() if name != "_kind"]
        return f"{self._kind}({', '.join(parts)})" if parts else f"<{self._kind}>"


def function_in(attempt: Any, names: Sequence[str]) -> Any:
    """The attempt, or its method with one of `names`. Each call is made on a new instance."""
    owner = attempt.__self__ if inspect.ismethod(attempt) else attempt
    for name in [attempt.__name__] if inspect.ismethod(attempt) else names:
        if callable(getattr(owner, name, None)):
            if isinstance(owner, type):
                owner = owner()
            elif not inspect.ismodule(owner):
                with suppress(TypeError):
                    owner = type(owner)()
            return getattr(owner, name)
    return attempt


def new_instance(attempt: Any) -> Any:
    return attempt() if isinstance(attempt, type) else type(attempt)()


def method_of(owner: object, method: str) -> Any:
    """Under either of its spellings, or else None."""
    return getattr(owner, method, None) or getattr(owner, spellings(method)[1], None)


def changes_its_first_argument(calls: Sequence[Call], attempt: Any) -> bool:
    before = [repr(call.arguments[0]) for call in calls]
    for call in calls:
        call(attempt)
    return [repr(call.arguments[0]) for call in calls] != before


def functions_run(jobs: Sequence[Callable[[Any], object]], attempt: Any) -> Counter[Place]:
    """How often each function written in Python is called, while the jobs are done."""
    calls: Counter[CodeType] = Counter()

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            calls[frame.f_code] += 1

    sys.setprofile(note)
    try:
        for job in jobs:
            job(attempt)
    finally:
        sys.setprofile(None)
    return Counter({Place.of(code): times for code, times in calls.items()})


def call_for_its_effect(call: Call, changed: int | None, attempt: Any) -> Any:
    return effect_of(function_in(attempt, call.names), call.arguments, changed)


def effect_of(function: Any, arguments: list[Any], changed: int | None) -> Any:
    """What the call makes of the argument in that place, or with no place, what it prints."""
    if changed is not None:
        function(*arguments)
        return plain(arguments[changed])
    with redirect_stdout(io.StringIO()) as printed:
        function(*arguments)
    return printed.getvalue()


def call_methods(calls: Sequence[tuple[str, Any]], ignored: Sequence[str], attempt: Any) -> Any:
    """Make one instance, and give what each call on it returns, but for the `ignored` methods."""
    instance = new_instance(attempt)
    results = [(method, method_of(instance, method)(argument)) for method, argument in calls]
    return tuple(plain(result) for method, result in results if method not in ignored)


def plain(value: Any, within: frozenset[int] = frozenset()) -> Any:
    """`value` in standard types alone, so that none of the learner's code comes back with it."""
    kind = type(value)
    if kind in (list, tuple) and SIMPLE.issuperset(map(type, value)):  # the commonest, for speed
        return kind(value)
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
