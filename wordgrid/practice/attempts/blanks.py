"""Telling an attempt that has not been started from one that is wrong."""

import ast
import re
from types import FunctionType

from wordgrid.practice.attempts.origins import functions_of
from wordgrid.practice.attempts.sources import definition_of
from wordgrid.practice.attempts.trees import bare_nodes
from wordgrid.watching.origins import nested_code

IDLE_STATEMENT = re.compile(r"pass|return|return None|raise NotImplementedError(\(.*\))?")


def is_blank(thing: object) -> bool:
    """Is there nothing here yet, or a `...` still to fill in?"""
    if thing is None or _holds_ellipsis(thing):
        return True
    functions = functions_of(thing)
    working = [function for function in functions if function.__name__ != "__init__"]
    if isinstance(thing, type) and not functions:
        is_bare = all(name.startswith("__") for name in vars(thing))
        return is_bare and thing.__bases__ == (object,) and thing.__module__ != "builtins"
    return any(map(_has_gap, functions)) or (bool(functions) and all(map(_is_empty, working)))


def gaps_in(thing: object) -> list[int]:
    """The line of each `...` still to fill in, where the source can be read."""
    return sorted(
        node.lineno
        for definition in filter(None, map(definition_of, functions_of(thing)))
        for node in bare_nodes(definition)
        if isinstance(node, ast.Constant) and node.value is ...
    )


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
        return all(
            not hasattr(each, "body") and IDLE_STATEMENT.fullmatch(ast.unparse(each))
            for each in body
        )
    # There is no source at a plain prompt, so compare with stubs that this Python compiled.
    code = function.__code__
    is_stub = code.co_code in (_stub.__code__.co_code, (lambda: None).__code__.co_code)
    says_nothing = is_stub and set(code.co_consts) <= {None, function.__doc__}
    return says_nothing or code.co_names == ("NotImplementedError",)


def _stub() -> None:
    """A function with a docstring and nothing else."""
