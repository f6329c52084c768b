"""Making an Attempt from what a cell, a page or a file has defined."""

import ast
import builtins
import inspect
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any

from wordgrid.practice.attempts import fetched
from wordgrid.practice.attempts.attempt import Attempt, Kind, Parameters
from wordgrid.practice.attempts.blanks import gaps_in, is_blank
from wordgrid.practice.attempts.leetcode import hidden_names
from wordgrid.practice.attempts.origins import functions_of, is_theirs
from wordgrid.practice.attempts.packing import Uncopyable, modules_holding, pack, unannotated
from wordgrid.practice.attempts.program import Piece, Program
from wordgrid.practice.attempts.sources import (
    definition_of,
    globals_read_by,
    names_read_by,
    source_in,
    statement_holding,
    statements_beside,
)
from wordgrid.practice.attempts.statements import Statement, defining
from wordgrid.practice.attempts.trees import shape_of
from wordgrid.watching.origins import nested_code
from wordgrid.watching.shown import shown


def attempt_from(thing: object) -> Attempt:
    """It runs none of the learner's functions, and raises for no fault in them."""
    whole_modules, packed, parts, uncopyable = modules_holding(thing), b"", list[object](), ""
    try:
        packed, parts = pack(thing, whole_modules)
    except Uncopyable as error:
        uncopyable = str(error)
    # Packing meets all that the attempt can reach, by whatever road.
    code = [thing, *(part for part in parts if inspect.isfunction(part) or inspect.isclass(part))]
    functions = list(dict.fromkeys(function for each in code for function in functions_of(each)))
    holders = list(dict.fromkeys(filter(None, map(statement_holding, functions))))
    files = [function.__code__.co_filename for function in functions]
    modules = {
        getattr(part, "__file__", None) or "": part for part in parts if inspect.ismodule(part)
    }
    libraries = [module for file, module in modules.items() if not is_theirs(file)]
    owner = thing.__self__ if inspect.ismethod(thing) else thing
    kind = _kind_of(owner)
    return Attempt(
        packed=packed,
        uncopyable=uncopyable,
        whole_modules=whole_modules,
        kind=kind,
        name=_name_of(owner, kind),
        bound_method=thing.__name__ if inspect.ismethod(thing) else "",
        parameters=_parameters_of(thing),
        members=_members_of(owner) if kind in ("class", "instance") else {},
        sources={
            name: source_in(name) for name in dict.fromkeys([*files, *modules]) if is_theirs(name)
        },
        trees=tuple(each.node for each in holders if isinstance(each.node, ast.stmt)),
        program=None if uncopyable else _program_of(thing, functions, libraries),
        shape=_shape_of(thing),
        is_blank=is_blank(thing),
        gaps=tuple(gaps_in(thing)),
        lacks=frozenset(_hidden_names_lacking(functions)),
        unimported=tuple(_hidden_names_lacking(list(filter(statement_holding, functions)))),
        from_other_cells=tuple(_read_from_other_cells(thing)),
        names_wordgrid=_names_wordgrid(functions),
        holds_fetched_code=fetched.holds_fetched_code(functions),
        fetched_for=fetched.exercises_answered_by(thing) if kind == "value" else frozenset(),
        unchecked_methods=_unchecked_methods(thing),
    )


def _kind_of(owner: object) -> Kind:
    if inspect.isclass(owner):
        return "class"
    if inspect.isroutine(owner) or hasattr(owner, "__wrapped__"):
        return "function"
    if functions_of(owner) or inspect.ismodule(owner):
        return "instance"
    return "function" if callable(owner) else "value"


def _name_of(owner: object, kind: Kind) -> str:
    if kind == "value":
        return shown(owner)
    return getattr(owner, "__name__", type(owner).__name__ if kind == "instance" else "")


def _parameters_of(function: object) -> Parameters | None:
    if not inspect.isfunction(function):
        return None
    parameters = inspect.signature(unannotated(function)).parameters.values()
    by_place = [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    has_rest = any(each.kind is each.VAR_POSITIONAL for each in parameters)
    return Parameters(
        names=tuple(each.name for each in parameters),
        least=sum(each.default is each.empty for each in by_place),
        most=float("inf") if has_rest else len(by_place),
    )


def _members_of(owner: object) -> dict[str, Parameters | None]:
    kind = owner if inspect.isclass(owner) else type(owner)
    names = [name for name in dir(owner) if name == "__call__" or not name.startswith("__")]
    return {name: _parameters_of(inspect.getattr_static(kind, name, None)) for name in names}


def _shape_of(thing: object) -> tuple[object, ...]:
    if not (inspect.isfunction(thing) and functions_of(thing) and (tree := definition_of(thing))):
        return ()
    real = {k: v.__name__ for k, v in globals_read_by(thing).items() if inspect.isfunction(v)}
    return shape_of(tree, lambda name: real.get(name, name))


def _hidden_names_lacking(functions: list[FunctionType]) -> list[str]:
    lacking = {
        name
        for function in functions
        for name in names_read_by(function) - function.__globals__.keys()
        if not hasattr(builtins, name)
    }
    return sorted(name for name in lacking if name in hidden_names())


def _read_from_other_cells(thing: object) -> list[str]:
    names = set()
    for function in filter(statement_holding, functions_of(thing)):
        for name, value in globals_read_by(function).items():
            is_data = not (callable(value) or inspect.ismodule(value) or name.isupper())
            if is_data and not any(name in each.binds for each in statements_beside(function)):
                names.add(name)
    return sorted(names)


def _names_wordgrid(functions: list[FunctionType]) -> bool:
    """Does the learner's own code name this package, or something from it?"""
    named = [value for function in functions for value in globals_read_by(function).values()]
    homes = [
        thing.__name__ if inspect.ismodule(thing) else getattr(thing, "__module__", None) or ""
        for thing in named
        if inspect.ismodule(thing) or inspect.isfunction(thing) or inspect.isclass(thing)
    ]
    homes += [name for f in functions for code in nested_code(f.__code__) for name in code.co_names]
    return any(home.partition(".")[0] == "wordgrid" for home in homes)


def _unchecked_methods(thing: object) -> frozenset[str]:
    """A class pasted above the cell's own check line leaves that line checking something older."""
    if inspect.isfunction(thing) and "Solution" not in names_read_by(thing):
        pasted = thing.__globals__.get("Solution")
        cells = {function.__code__.co_filename for function in functions_of(pasted)}
        if inspect.isclass(pasted) and thing.__code__.co_filename in cells and not is_blank(pasted):
            return frozenset(_members_of(pasted))
    return frozenset()


def _program_of(
    thing: Any, functions: list[FunctionType], libraries: list[ModuleType]
) -> Program | None:
    if not (own := functions_of(thing)):
        return None
    owner = thing.__self__ if inspect.ismethod(thing) else thing
    namespace = own[0].__globals__
    name = getattr(owner, "__name__", type(owner).__name__)
    if name not in namespace:  # as for a lambda
        name = next((each for each, value in namespace.items() if value is owner), "")
    beside = [function for function in functions if function.__module__ == own[0].__module__]
    statements = defining({name}, _safe_to_run_again(beside, namespace))
    bound = {name for each in statements for name in each.binds}
    if name not in bound:
        return None
    read = {name for each in statements for name in each.reads} - bound
    others = {"__name__": "__main__"} | {name: namespace[name] for name in read & namespace.keys()}
    home = own[0].__code__.co_filename
    statements.sort(key=lambda each: (each.filename == home, each.lines.start))
    pieces = [Piece(each.filename, ast.Module([each.node], [])) for each in statements]  # type: ignore[list-item]
    with suppress(Uncopyable):
        method = thing.__name__ if inspect.ismethod(thing) else ""
        return Program(
            name, method, pieces, pack(others, modules_holding(thing)).data, pack(libraries).data
        )
    return None


def _safe_to_run_again(functions: list[FunctionType], namespace: dict[str, Any]) -> list[Statement]:
    """The definitions of `functions`; and beside them, each class and each unchanged constant."""
    safe = []
    for function in functions:
        for statement in statements_beside(function):
            holds_it = function.__code__.co_firstlineno in statement.lines
            match statement.node:
                case ast.FunctionDef() | ast.ClassDef() | ast.Assign(value=ast.Lambda()) if (
                    holds_it
                ):
                    safe.append(statement)
                case ast.ClassDef(name, body=body) if name in namespace:
                    if not any(isinstance(member, ast.FunctionDef) for member in body):
                        safe.append(statement)
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                    with suppress(ValueError, TypeError, KeyError):  # it is no plain constant
                        if value and ast.literal_eval(value) == namespace[name]:
                            safe.append(statement)
    return list(dict.fromkeys(safe))
