"""Turning an attempt, or a job for it, into bytes. Each unpacking is a copy of its own."""

import io
import marshal
import sys
import threading
from collections.abc import Iterable
from functools import cached_property, lru_cache
from types import CodeType, FunctionType
from typing import Any, NamedTuple
from weakref import WeakSet

import cloudpickle

from wordgrid.practice.attempts.origins import functions_of
from wordgrid.practice.attempts.printed import stand_in_for

CACHED_FUNCTION = type(lru_cache(len))

_shared: WeakSet[type] = WeakSet()
_registering = threading.Lock()  # cloudpickle has one register for all threads


class Uncopyable(Exception):
    """The attempt uses something that cannot be copied."""


class Packed(NamedTuple):
    data: bytes
    parts: list[object]  # each function, class, module and instance that went in


def pack(thing: object, whole_modules: Iterable[str] = ()) -> Packed:
    """`thing` and all that it uses. Other modules than `whole_modules` go by their names."""
    with _registering:
        names = set(whole_modules) - cloudpickle.list_registry_pickle_by_value()
        modules = [sys.modules[name] for name in names if name in sys.modules]
        for module in modules:
            cloudpickle.register_pickle_by_value(module)
        try:
            (pickler := _Pickler(file := io.BytesIO())).dump(thing)
            return Packed(file.getvalue(), pickler.parts)
        except Exception as error:
            raise Uncopyable(str(error)) from None
        finally:
            for module in modules:
                cloudpickle.unregister_pickle_by_value(module)


def modules_holding(thing: object) -> frozenset[str]:
    """Those that must go whole, since a worker could not import them, or not as they now are."""
    names = frozenset(function.__module__ for function in functions_of(thing))
    return names - {"__main__", "wordgrid.practice.patients"}


def share_classes_in(cases: object) -> None:
    """An argument must be an instance of the very class that the attempt's copy knows."""
    _shared.update(part for part in pack(cases).parts if isinstance(part, type))


def unannotated(function: FunctionType) -> FunctionType:
    """A copy without annotations, which from Python 3.14 may raise when they are read."""
    copy = FunctionType(
        function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
    )
    copy.__kwdefaults__ = function.__kwdefaults__
    vars(copy).update({key: value for key, value in vars(function).items() if key != "__wrapped__"})
    return copy


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.parts: list[object] = []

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
        if make_stand_in := stand_in_for(thing):
            return make_stand_in, ()
        self.parts.append(thing)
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
