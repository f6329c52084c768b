"""The source of a live function, which a notebook keeps only in `linecache`."""

import ast
import inspect
import linecache
import sys
from types import FunctionType
from typing import Any

from wordgrid.practice.attempts.statements import Statement, defining, statements_in
from wordgrid.practice.attempts.trees import Function, all_of, as_in_a_lesson, lines_of
from wordgrid.watching.origins import nested_code


def remember(filename: str, source: str) -> None:
    """Keep a cell's text where Python's tracebacks look for it, and so does the door."""
    linecache.cache[filename] = len(source), None, source.splitlines(keepends=True), filename


def source_in(filename: str) -> str:
    """It is empty if there is none, as for code given to `exec`."""
    return "" if filename == "<string>" else "".join(linecache.getlines(filename))


def every_source() -> list[str]:
    return list(map(source_in, list(linecache.cache)))


def statements_beside(function: FunctionType) -> list[Statement]:
    filename = function.__code__.co_filename
    return statements_in(filename, source_in(filename))


def statement_holding(function: FunctionType) -> Statement | None:
    line = function.__code__.co_firstlineno
    return next((each for each in statements_beside(function) if line in each.lines), None)


def definition_of(function: FunctionType) -> Function | None:
    """A lambda has none."""
    code, statement = function.__code__, statement_holding(function)
    inside = all_of(Function, statement.node) if statement else []  # type: ignore[arg-type]
    named = (node for node in reversed(inside) if node.name == code.co_name)
    return next((node for node in named if code.co_firstlineno in lines_of(node)), None)


def names_read_by(function: FunctionType) -> set[str]:
    """From outside itself. Without source, the names of attributes cannot be told from these."""
    names = {name for code in nested_code(function.__code__) for name in code.co_names}
    return names & statement.reads if (statement := statement_holding(function)) else names


def globals_read_by(function: FunctionType) -> dict[str, object]:
    namespace = function.__globals__
    return {name: namespace[name] for name in sorted(names_read_by(function) & namespace.keys())}


def quoted_source(thing: Any) -> str:
    """A function or a class, after whatever it needs from the same file."""
    thing = inspect.unwrap(thing)
    filename = ""
    if inspect.isfunction(thing):
        filename = thing.__code__.co_filename
    elif inspect.isclass(thing):
        filename = getattr(sys.modules.get(thing.__module__), "__file__", "")
    statements = statements_in(filename, as_in_a_lesson(filename, source_in(filename)))
    if not (last := _statement_defining(thing, statements)):
        return f"# The source of {getattr(thing, '__name__', 'it')} cannot be shown.\n"
    helpers = defining(last.reads - last.binds, statements)
    texts = [each.as_typed.rstrip() for each in [*(e for e in helpers if e is not last), last]]
    return "".join(text + "\n" * (3 if "\n" in text else 2) for text in texts).rstrip() + "\n"


def _statement_defining(thing: Any, statements: list[Statement]) -> Statement | None:
    if not inspect.isfunction(thing):
        classes = (each for each in statements if isinstance(each.node, ast.ClassDef))
        return next((each for each in classes if thing.__name__ in each.binds), None)
    outer = next((e for e in statements if thing.__code__.co_firstlineno in e.lines), None)
    if outer and thing.__name__ not in outer.binds and (inner := definition_of(thing)):
        return Statement(outer.filename, outer.source, inner)
    return outer
