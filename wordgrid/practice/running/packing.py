"""Turning an attempt, or a job for it, into bytes. Each unpacking is a copy of its own."""

import io
import marshal
import sys
import threading
from functools import cached_property, lru_cache
from types import CodeType, FunctionType
from typing import Any
from weakref import WeakSet

import cloudpickle

from wordgrid.practice.source import functions_of, unannotated

CACHED_FUNCTION = type(lru_cache(len))

_shared: WeakSet[type] = WeakSet()
_registering = threading.Lock()  # cloudpickle has one register for all threads


class Unsendable(Exception):
    """The attempt uses something that cannot be copied."""


def pack(thing: object, *, beside: object = None) -> bytes:
    """`thing` and all that it uses. Its file, or that of an attempt `beside` it, goes whole."""
    names = {function.__module__ for function in functions_of(thing) + functions_of(beside)}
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


def share_classes_in(cases: object) -> None:
    """An argument must be an instance of the very class that the attempt's copy knows."""

    class Noting(_Pickler):
        def reducer_override(self, thing: Any) -> Any:
            _shared.update([thing] if isinstance(thing, type) else [])
            return super().reducer_override(thing)

    Noting(io.BytesIO()).dump(cases)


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
        if type(thing).__name__ == "ForwardRef":  # from Python 3.14 it holds a whole namespace
            return str, (thing.__forward_arg__,)
        try:
            reduced = super().reducer_override(thing)
        except NameError:  # from Python 3.14, an annotation is first worked out here
            assert isinstance(thing, FunctionType)
            return super().reducer_override(unannotated(thing))
        if isinstance(thing, type) and reduced is not NotImplemented and len(reduced) > 2:
            # Given its tracking number, unpacking would refill the learner's own class.
            make, (*arguments, number, extra), *rest = reduced
            number = number.removesuffix(" copy") + " copy" if thing in _shared else None
            return make, (*arguments, number, extra), *rest
        return reduced


def _cached(function: Any, parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _exit_function() -> object:
    return sys.exit
