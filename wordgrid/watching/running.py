"""`watch`: run a function once, and keep its tree of calls."""

import gc
import inspect
import linecache
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any

from wordgrid.watching.building import tree_from
from wordgrid.watching.listings import listings_of
from wordgrid.watching.origins import is_a_library, nested_code
from wordgrid.watching.recorder import Recorder
from wordgrid.watching.shown import shown
from wordgrid.watching.tree import CallTree

MOST_LINES = 20_000_000  # the budget of work
MOST_CALLS_KEPT = 50_000


@contextmanager
def _garbage_collected_seldom() -> Iterator[None]:
    """A recording only grows, and Python would search it for garbage again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def watch(function: Any, *arguments: object, limit: int = 5000) -> CallTree:
    """Call `function` once, and give the tree of its recursive calls. The first `limit` are kept.

    It may be a bound method, or a class like LeetCode's. An error ends the tree, and is not raised.
    """
    if type(limit) is not int or not 0 <= limit <= MOST_CALLS_KEPT:
        raise ValueError(f"limit must be a whole number up to {MOST_CALLS_KEPT:,}, not {limit!r}")
    function = _to_call(function, arguments)
    own = _code_of(function)
    heading = f"{getattr(function, '__name__', 'it')}({', '.join(shown(a, 60) for a in arguments)})"

    def run() -> object:
        result = function(*arguments)
        return list(result) if isinstance(result, Iterator) else result

    is_warm = hasattr(function, "cache_info") and function.cache_info().currsize > 0
    recorder = Recorder(following(own), MOST_LINES, limit)
    with _garbage_collected_seldom():
        result, error = recorder.run(run)
        if isinstance(error, KeyboardInterrupt):  # Stop must stop the rest of the cell too
            raise error
        tree = tree_from(recorder, heading, result, error)
    tree.had_a_warm_cache = is_warm
    places = (event.place for event in tree.events)
    tree.listings = listings_of(places, lambda filename: "".join(linecache.getlines(filename)))
    return tree


def following(own: CodeType | None) -> Callable[[str], bool]:
    """A library's code is followed only if it is the very function that was asked for."""
    return lambda filename: not is_a_library(filename) or bool(own and own.co_filename == filename)


def _code_of(function: Any) -> CodeType | None:
    return getattr(inspect.unwrap(getattr(function, "func", function)), "__code__", None)


def _to_call(thing: Any, arguments: tuple[object, ...]) -> Any:
    """The function itself, or the one method of a class that no other of its methods uses."""
    if callable(thing) and not isinstance(thing, type):
        return thing
    kind = thing if isinstance(thing, type) else type(thing)
    methods = {
        name: code
        for name in dir(kind)
        if name[0] != "_" and (code := _code_of(getattr(kind, name)))
    }
    if not methods:
        raise TypeError(
            "watch takes a function and then its arguments, as in watch(queens, 6), "
            f"but it was given {shown(thing, 40)}"
        )
    used = {
        name
        for user, code in methods.items()
        for part in nested_code(code)
        for name in set(part.co_names) - {user}
    }
    owner = kind() if thing is kind else thing
    fitting = [name for name in methods if _takes(getattr(owner, name), arguments)]
    entries = [name for name in fitting if name not in used] or fitting
    if len(entries) != 1:
        example = f"{kind.__name__}().{min(entries or methods)}"
        raise TypeError(f"say which method to watch, and give all its arguments: {example}")
    return getattr(owner, entries[0])


def _takes(method: Any, arguments: tuple[object, ...]) -> bool:
    code = _code_of(method)
    given = len(arguments) + inspect.ismethod(method)
    defaults = getattr(inspect.unwrap(method), "__defaults__", None) or ()
    return code is not None and code.co_argcount - len(defaults) <= given <= code.co_argcount
