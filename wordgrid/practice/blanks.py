"""Telling an attempt that has not been started from one that is wrong."""

import ast
import inspect
import re
from types import FunctionType

from wordgrid.practice.source import (
    bare_nodes,
    definition_of,
    functions_of,
    globals_read_by,
    nested_code,
)

IDLE_STATEMENT = re.compile(r"pass|return|return None|raise NotImplementedError(\(.*\))?")


def is_blank(attempt: object) -> bool:
    """Is there nothing here yet, or a `...` still to fill in?"""
    if attempt is None or _holds_ellipsis(attempt):
        return True
    functions = functions_of(attempt)
    working = [function for function in functions if function.__name__ != "__init__"]
    if isinstance(attempt, type) and not functions:
        is_bare = all(name.startswith("__") for name in vars(attempt))
        return is_bare and attempt.__bases__ == (object,) and attempt.__module__ != "builtins"
    return any(map(_has_gap, functions)) or (bool(functions) and all(map(_is_empty, working)))


def gaps_in(attempt: object) -> list[int]:
    """The line of each `...` still to fill in, where the source can be read."""
    return sorted(
        node.lineno
        for definition in filter(None, map(definition_of, functions_of(attempt)))
        for node in bare_nodes(definition)
        if isinstance(node, ast.Constant) and node.value is ...
    )


def is_unedited(attempt: object, starter: object) -> bool:
    """Is `attempt` a copy of `starter`, but for its name, comments and annotations?"""
    return attempt is starter or _shape(attempt) == _shape(starter) != []


def _holds_ellipsis(value: object, depth: int = 3) -> bool:
    if depth and isinstance(value, list | tuple | set):
        return any(_holds_ellipsis(item, depth - 1) for item in value)
    return value is ...


def _has_gap(function: FunctionType) -> bool:
    if definition_of(function):
        return bool(gaps_in(function))
    return any(each is ... for code in nested_code(function.__code__) for each in code.co_consts)


def _is_empty(function: FunctionType) -> bool:
    if definition := definition_of(function):
        body = definition.body[ast.get_docstring(definition) is not None :]
        return all(IDLE_STATEMENT.fullmatch(ast.unparse(statement)) for statement in body)
    # There is no source at a plain prompt, so compare with stubs that this Python compiled.
    code = function.__code__
    is_stub = code.co_code in (_stub.__code__.co_code, (lambda: None).__code__.co_code)
    says_nothing = is_stub and set(code.co_consts) <= {None, function.__doc__}
    return says_nothing or code.co_names == ("NotImplementedError",)


def _stub() -> None:
    """A function with a docstring and nothing else."""


def _shape(thing: object) -> list[tuple[object, ...]]:
    if not inspect.isfunction(thing) or not (definition := definition_of(thing)):
        return []
    called = {k: v.__name__ for k, v in globals_read_by(thing).items() if inspect.isfunction(v)}
    return [
        (
            ast.Assign if isinstance(node, ast.AnnAssign) else type(node),
            called.get(node.id, node.id) if isinstance(node, ast.Name) else None,
            *(getattr(node, field, None) for field in ("attr", "arg")),
            node.value if isinstance(node, ast.Constant) else None,
            len(body) if isinstance(body := getattr(node, "body", None), list) else 0,
        )
        for statement in definition.body[ast.get_docstring(definition) is not None :]
        for node in bare_nodes(statement)
    ]
