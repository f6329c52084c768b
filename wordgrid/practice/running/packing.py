"""Turning an attempt, or a job for it, into bytes. Each unpacking is a copy of its own."""

import io
import marshal
import sys
import threading
from functools import cached_property, lru_cache
from types import CodeType, FunctionType
from typing import Any

import cloudpickle

from wordgrid.practice.source import functions_of, unannotated

CACHED_FUNCTION = type(lru_cache(len))

_registering = threading.Lock()  # cloudpickle has one register for all threads


class Unsendable(Exception):
    """The attempt uses something that cannot be copied."""


def pack(thing: object) -> bytes:
    """`thing` and all that it uses. The learner's own file goes whole, not by its name."""
    names = {function.__module__ for function in functions_of(thing)}
    names -= {"__main__", "wordgrid.practice.patients"}
    with _registering:
        names -= cloudpickle.list_registry_pickle_by_value()
        modules = [sys.modules[name] for name in names if name in sys.modules]
        for module in modules:
            cloudpickle.register_pickle_by_value(module)
        try:
            _Pickler(packed := io.BytesIO()).dump(thing)
            return packed.getvalue()
        except Exception as error:
            raise Unsendable(
                "Your code runs on copies of its variables, but it uses one that cannot be "
                f"copied ({error}). Make that value inside your function, or do without it."
            ) from None
        finally:
            for module in modules:
                cloudpickle.unregister_pickle_by_value(module)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, thing: Any) -> Any:
        if type(thing) is CodeType:  # newer cloudpickles drop its filename, which reports need
            return marshal.loads, (marshal.dumps(thing),)
        if type(thing) is CACHED_FUNCTION:  # would go by name, which the worker cannot look up
            return _cached, (thing.__wrapped__, thing.cache_parameters())
        if type(thing) is cached_property:  # it holds a lock before Python 3.12
            return cached_property, (thing.func,), {"attrname": thing.attrname}
        if type(thing).__name__.endswith("ExitAutocall"):  # a notebook's exit holds the kernel
            return _exit_function, ()
        try:
            reduced = super().reducer_override(thing)
        except NameError:  # from Python 3.14, an annotation is first worked out here
            assert isinstance(thing, FunctionType)
            return super().reducer_override(unannotated(thing))
        if isinstance(thing, type) and reduced is not NotImplemented and len(reduced) > 2:
            # Given its tracking number, unpacking would refill the learner's own class.
            make, (*arguments, _, extra), *rest = reduced
            return make, (*arguments, None, extra), *rest
        return reduced


def _cached(function: Any, parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _exit_function() -> object:
    return sys.exit
