"""Reading a learner's code without running it."""

import ast
import dis
import inspect
import linecache
import re
import sysconfig
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from textwrap import dedent
from types import CodeType, FunctionType

Definition = ast.FunctionDef | ast.AsyncFunctionDef

PATIENTS = Path(__file__).with_name("patients.py")
LIBRARIES = [str(PATIENTS.parents[1]), *map(sysconfig.get_path, ["stdlib", "purelib", "platlib"])]
IDLE_OPERATIONS = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


@cache
def is_theirs(filename: str) -> bool:
    """Is this the learner's file or cell (or a patient's), rather than a library's?"""
    if Path(filename) == PATIENTS:
        return True
    return not filename.startswith("<frozen") and not any(
        Path(filename).is_relative_to(library) for library in LIBRARIES
    )


def functions_of(thing: object) -> list[FunctionType]:
    """The learner's own functions in a function, a method, a class or an instance."""
    if inspect.isroutine(thing) or inspect.isfunction(getattr(thing, "__wrapped__", None)):
        members = [thing]
    else:
        kind = thing if isinstance(thing, type) else type(thing)
        members = [member for base in kind.__mro__ for member in vars(base).values()]
    members = [getattr(member, "__func__", member) for member in members]
    members = [inspect.unwrap(member) for member in members if callable(member)]
    return [f for f in members if inspect.isfunction(f) and is_theirs(f.__code__.co_filename)]


def nested_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def leftovers_read_by(attempt: object) -> list[str]:
    """The variables that `attempt` reads from other cells, perhaps in place of its own."""
    names = set()
    for function in functions_of(attempt):
        cell = "".join(linecache.getlines(function.__code__.co_filename))
        for name, value in _globals_read_by(function).items():
            is_data = not (callable(value) or inspect.ismodule(value) or name.isupper())
            if is_data and cell and not re.search(rf"^(\w+, *)*{name}\b", cell, re.M):
                names.add(name)
    return sorted(names)


def definitions_around(filename: str, line: int) -> list[Definition]:
    """The functions whose text includes `line`, outermost first. Empty if there is no source."""
    try:
        tree = ast.parse("".join(linecache.getlines(filename)))
    except (SyntaxError, ValueError):
        return []
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, Definition)
        and min(part.lineno for part in [node, *node.decorator_list]) <= line
        and line <= (node.end_lineno or 0)
    ]


def text_of(filename: str, definition: Definition) -> str:
    text = dedent(
        "".join(linecache.getlines(filename)[definition.lineno - 1 : definition.end_lineno])
    )
    return without_annotations(text) if Path(filename) == PATIENTS else text


def without_annotations(source: str) -> str:
    """`source` as a lesson shows it. Comments and layout are kept."""
    text = source.encode()  # the parser counts columns in bytes
    starts = [0]
    for line in text.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    spans = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.AnnAssign) and node.value is None:
            continue
        for field, sign in [("annotation", b":"), ("returns", b"->")]:
            if note := getattr(node, field, None):
                start = text.rindex(sign, 0, starts[note.lineno - 1] + note.col_offset)
                spans.append((start, starts[note.end_lineno - 1] + note.end_col_offset))
    for start, end in sorted(spans, reverse=True):
        text = text[:start].rstrip(b" ") + text[end:]
    return text.decode()


def is_unedited(attempt: object, starter: object) -> bool:
    """Is `attempt` a copy of `starter`, but for its name, comments and annotations?"""
    return attempt is starter or _shape(attempt) == _shape(starter) != []


def is_blank(attempt: object) -> bool:
    """Is there nothing here yet, or a `...` still to fill in?"""
    if attempt is None or _holds_ellipsis(attempt):
        return True
    functions = functions_of(attempt)
    working = [function for function in functions if function.__name__ != "__init__"]
    if isinstance(attempt, type) and not functions:
        return (
            attempt.__bases__ == (object,)
            and not any(
                callable(member) or not name.startswith("__")
                for name, member in vars(attempt).items()
            )
            and attempt.__module__ != "builtins"
        )
    return any(map(_has_gap, functions)) or (bool(functions) and all(map(_is_empty, working)))


def gaps_in(attempt: object) -> list[int]:
    """The line of each `...` still to fill in, where the source can be read."""
    return sorted(
        node.lineno
        for definition in filter(None, map(_definition, functions_of(attempt)))
        for node in _bare_nodes(definition)
        if isinstance(node, ast.Constant) and node.value is ...
    )


def leans_on_wordgrid(attempt: object) -> bool:
    """Does the attempt's own code name this package, or something from it?"""
    named = (value for each in functions_of(attempt) for value in _globals_read_by(each).values())
    homes = (getattr(inspect.getmodule(thing), "__name__", "") for thing in named)
    return any(home.partition(".")[0] == "wordgrid" for home in homes)


def _globals_read_by(function: FunctionType) -> dict[str, object]:
    return {
        step.argval: function.__globals__[step.argval]
        for code in nested_code(function.__code__)
        for step in dis.get_instructions(code)
        if step.opname == "LOAD_GLOBAL" and step.argval in function.__globals__
    }


def _holds_ellipsis(value: object, depth: int = 3) -> bool:
    if depth and isinstance(value, list | tuple | set):
        return any(_holds_ellipsis(item, depth - 1) for item in value)
    return value is ...


def _definition(function: FunctionType) -> Definition | None:
    code = function.__code__
    around = definitions_around(code.co_filename, code.co_firstlineno)
    return next((node for node in reversed(around) if node.name == code.co_name), None)


def _bare_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Everything in `node` but its annotations, where `tuple[int, ...]` is no gap."""
    yield node
    annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child is not annotation:
            yield from _bare_nodes(child)


def _has_gap(function: FunctionType) -> bool:
    if _definition(function):
        return bool(gaps_in(function))
    return any(
        step.argval is ...
        for code in nested_code(function.__code__)
        for step in dis.get_instructions(code)
    )


def _is_empty(function: FunctionType) -> bool:
    steps = list(dis.get_instructions(function))
    if function.__code__.co_names == ("NotImplementedError",):  # as nbgrader leaves a stub
        return not any("JUMP" in step.opname or "RETURN" in step.opname for step in steps)
    return all(
        step.opname in IDLE_OPERATIONS and ("CONST" not in step.opname or step.argval is None)
        for step in steps
    )


def _shape(thing: object) -> list[tuple[object, ...]]:
    if not inspect.isfunction(thing) or not (definition := _definition(thing)):
        return []
    return [
        (
            ast.Assign if isinstance(node, ast.AnnAssign) else type(node),
            *(getattr(node, field, None) for field in ("id", "attr", "arg")),
            node.value if isinstance(node, ast.Constant) else None,
            len(body) if isinstance(body := getattr(node, "body", None), list) else 0,
        )
        for statement in definition.body[ast.get_docstring(definition) is not None :]
        for node in _bare_nodes(statement)
    ]
