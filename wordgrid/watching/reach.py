"""What a call can reach by name: the functions that it may call, and their variables."""

import dis
import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from wordgrid.watching.origins import nested_code

Getter = Callable[[], object]
Followed = Callable[[str], bool]  # of a file's name

NOT_DATA = (ModuleType, classmethod, property, cached_property)


def leads_back(frame: FrameType, is_followed: Followed) -> bool:
    """Does its function name itself, or a function that leads to it?"""
    return any(each.__code__ is frame.f_code for each in _functions_reached(frame, is_followed))


def outer_variables(frame: FrameType, is_followed: Followed) -> dict[str, Getter]:
    """Those that are used by its function, or by one that it may call."""
    getters = _globals_of(frame.f_code, frame.f_globals)
    for function in _functions_reached(frame, is_followed):
        getters = _outside(function) | getters
        for name in vars(function):  # as after `explore.count = 0`
            getters[f"{function.__name__}.{name}"] = partial(getattr, function, name, None)
    return {name: get for name, get in getters.items() if _is_data(value_of(get))}


def own_variables(frame: FrameType) -> dict[str, object]:
    """Its arguments and the variables of the functions round it, with `self` taken apart."""
    code, values = frame.f_code, frame.f_locals
    names = parameters_of(code) + code.co_freevars
    own = {name: values[name] for name in names if name in values and _is_data(values[name])}
    if hasattr(own.get("self"), "__dict__"):
        owner = own.pop("self")
        attributes = vars(type(owner)) | vars(owner)
        own |= {f"self.{k}": v for k, v in attributes.items() if k[:2] != "__" and _is_data(v)}
    return own


def caches_of(frame: FrameType) -> list[Any]:
    """The functions under `@cache` that it names."""
    named = _named_by(frame.f_code, frame.f_globals, dict(frame.f_locals))
    return [each for each in named if hasattr(type(each), "cache_info")]


def _functions_reached(frame: FrameType, is_followed: Followed) -> list[FunctionType]:
    owner = {name: value for name, value in frame.f_locals.items() if name in ("self", "cls")}
    functions: list[FunctionType] = []
    things = list(_named_by(frame.f_code, frame.f_globals, dict(frame.f_locals)))
    for thing in things:
        function = getattr(thing, "__func__", thing) if callable(thing) else None
        function = inspect.unwrap(function) if function else None
        is_new = isinstance(function, FunctionType) and function not in functions
        if function and is_new and is_followed(function.__code__.co_filename):
            functions.append(function)
            outside = {name: value_of(get) for name, get in _outside(function).items()}
            things += _named_by(function.__code__, function.__globals__, owner | outside)
    return functions


def _named_by(
    code: CodeType, namespace: dict[str, Any], variables: dict[str, Any]
) -> Iterator[Any]:
    """The values of its names, and of its variables' methods with those names."""
    names = _names_in(code)
    values = [*variables.values(), *(namespace[name] for name in names if name in namespace)]
    yield from values
    for value in values:
        kind = value if isinstance(value, type) else type(value)
        if kind.__module__ != "builtins":
            yield from (inspect.getattr_static(kind, name, None) for name in names)


def _outside(function: FunctionType) -> dict[str, Getter]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    inner: dict[str, Getter] = {n: partial(getattr, cell, "cell_contents") for n, cell in cells}
    return _globals_of(function.__code__, function.__globals__) | inner


def _globals_of(code: CodeType, namespace: dict[str, Any]) -> dict[str, Getter]:
    return {name: partial(namespace.get, name) for name in _global_names(code) if name in namespace}


def value_of(get: Getter) -> object:
    with suppress(ValueError):  # a variable that has no value yet
        return get()
    return None


def _is_data(value: object) -> bool:
    return not (callable(value) or isinstance(value, NOT_DATA))


@cache
def assigns_outside(code: CodeType) -> bool:
    """Does it assign to a global, a nonlocal or an attribute?"""
    return any(
        step.opname in ("STORE_GLOBAL", "STORE_ATTR")
        or (step.opname == "STORE_DEREF" and step.argval in code.co_freevars)
        for step in dis.get_instructions(code)
    )


@cache
def parameters_of(code: CodeType) -> tuple[str, ...]:
    starred = bool(code.co_flags & inspect.CO_VARARGS) + bool(
        code.co_flags & inspect.CO_VARKEYWORDS
    )
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]


def _names_in(code: CodeType) -> list[str]:
    """Of globals and attributes alike."""
    return list(dict.fromkeys(name for part in nested_code(code) for name in part.co_names))


@cache
def _global_names(code: CodeType) -> list[str]:
    """A notebook has many variables, and `node.word` must not bring in one called `word`."""
    steps = (step for part in nested_code(code) for step in dis.get_instructions(part))
    return list(dict.fromkeys(step.argval for step in steps if step.opname.endswith("_GLOBAL")))
