"""Reading a learner's code without running it. Bytecode changes with each Python; trees do not."""

import ast
import inspect
import linecache
import os
import re
import symtable
import sysconfig
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from textwrap import dedent
from types import CodeType, FunctionType
from typing import Any, NamedTuple

Definition = ast.FunctionDef | ast.AsyncFunctionDef

# Paths are text here, as importing pathlib would add to the cost of every worker.
PRACTICE = os.path.dirname(__file__)
PACKAGE = os.path.dirname(PRACTICE)
# In a browser the standard library is a zip file, and these folders are given as //lib/...
FOLDERS = [sysconfig.get_path(name).replace("//", "/") for name in ("stdlib", "purelib", "platlib")]
LIBRARIES = [PACKAGE, os.path.dirname(ast.__file__), *FOLDERS]
CONTAINER = (list, set, dict)


class Place(NamedTuple):
    filename: str
    line: int
    function: str


def is_within(filename: str, *path: str) -> bool:
    """Is this the file at `path`, or one in the folder there?"""
    file, place = map(os.path.normcase, map(os.path.normpath, [filename, os.path.join(*path)]))
    return (file + os.sep).startswith(place + os.sep)


@cache
def is_theirs(filename: str) -> bool:
    """Is this the learner's file or cell (or a patient's), rather than a library's?"""
    is_library = filename.startswith("<frozen") or any(is_within(filename, at) for at in LIBRARIES)
    return not is_library or is_within(filename, PRACTICE, "patients.py")


def functions_of(thing: object) -> list[FunctionType]:
    """The learner's own functions in a function, a method, a class or an instance."""
    if inspect.isroutine(thing) or inspect.isfunction(getattr(thing, "__wrapped__", None)):
        members = [thing]
    else:
        kind = thing if isinstance(thing, type) else type(thing)
        members = [member for base in kind.__mro__ for member in vars(base).values()]
    members = [getattr(member, "__func__", member) for member in members]
    members = [m.func if isinstance(m, cached_property) else m for m in members]
    members = [inspect.unwrap(member) for member in members if callable(member)]
    return [f for f in members if inspect.isfunction(f) and is_theirs(f.__code__.co_filename)]


def reachable_from(attempt: object) -> list[object]:
    """The attempt, and the learner's code and containers that it names outside itself."""
    things = [getattr(attempt, "__self__", attempt)]
    for thing in things:
        for function in functions_of(thing):
            for other in [*globals_read_by(function).values(), *(function.__defaults__ or ())]:
                is_class = isinstance(other, type) and other.__module__ == function.__module__
                wanted = is_class or isinstance(other, CONTAINER) or functions_of(other)
                if wanted and not any(other is known for known in things):
                    things.append(other)
    return things


def nested_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def names_read_by(function: FunctionType) -> list[str]:
    """The names that it reads from outside itself."""
    names = [name for code in nested_code(function.__code__) for name in code.co_names]
    if tree := tree_holding(function):  # co_names also holds the names of attributes
        read = _globals_in(tree)
        return [name for name in names if name in read]
    return names


@lru_cache(maxsize=64)
def _globals_in(tree: ast.AST) -> set[str]:
    return global_names(ast.unparse(tree))


def globals_read_by(function: FunctionType) -> dict[str, object]:
    namespace = function.__globals__
    return {name: namespace[name] for name in names_read_by(function) if name in namespace}


@lru_cache(maxsize=64)
def global_names(source: str) -> set[str]:
    """The names that `source` reads from outside its functions and classes."""
    try:
        tables = [symtable.symtable(source, "", "exec")]
    except SyntaxError:  # such as `nonlocal`, away from the function round it
        return set(re.findall(r"\w+", source))
    for table in tables:
        tables += table.get_children()
    symbols = (symbol for table in tables for symbol in table.get_symbols())
    return {each.get_name() for each in symbols if each.is_global() and each.is_referenced()}


def leftovers_read_by(attempt: object) -> list[str]:
    """The variables that `attempt` reads from other cells, perhaps in place of its own."""
    names = set()
    for function in functions_of(attempt):
        cell = "".join(linecache.getlines(function.__code__.co_filename))
        for name, value in globals_read_by(function).items():
            is_data = not (callable(value) or inspect.ismodule(value) or name.isupper())
            if is_data and cell and not re.search(rf"^(\w+, *)*{name}\b", cell, re.M):
                names.add(name)
    return sorted(names)


def functions_in(attempt: object) -> list[FunctionType]:
    """Each function of the learner's that `attempt` is made of or calls."""
    return [function for thing in reachable_from(attempt) for function in functions_of(thing)]


def definitions_in(attempt: object) -> list[Definition]:
    return list(filter(None, map(definition_of, functions_in(attempt))))


def leans_on_wordgrid(attempt: object) -> bool:
    """Does the attempt's own code name this package, or something from it?"""
    functions = functions_in(attempt)
    named = [value for function in functions for value in globals_read_by(function).values()]
    homes = [getattr(inspect.getmodule(thing), "__name__", "") for thing in named]
    homes += [name for f in functions for code in nested_code(f.__code__) for name in code.co_names]
    return not functions or any(home.partition(".")[0] == "wordgrid" for home in homes)


def unannotated(function: FunctionType) -> FunctionType:
    """A copy without annotations, which from Python 3.14 may raise when they are read."""
    copy = FunctionType(
        function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
    )
    copy.__kwdefaults__ = function.__kwdefaults__
    vars(copy).update({key: value for key, value in vars(function).items() if key != "__wrapped__"})
    return copy


def tree_of(filename: str) -> ast.Module:
    """The syntax tree of a file or a cell. It is empty if there is no source."""
    return _parsed("".join(linecache.getlines(filename)))


@lru_cache(maxsize=64)
def _parsed(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def statements_defining(filename: str, names: set[str]) -> list[ast.stmt]:
    return [node for node in tree_of(filename).body if names & _names_defined_by(node)]


def _names_defined_by(node: ast.stmt) -> set[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.AnnAssign(ast.Name(name)):
            return {name}
        case ast.Assign([ast.Name(name)]):
            return {name}
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return {alias.asname or alias.name.partition(".")[0] for alias in aliases}
    return set()


def lines_of(node: ast.stmt) -> range:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return range(first, (node.end_lineno or 0) + 1)


def definitions_around(filename: str, line: int) -> list[Definition]:
    """The functions whose text includes `line`, outermost first."""
    return [node for node in _definitions(tree_of(filename)) if line in lines_of(node)]


@lru_cache(maxsize=64)
def _definitions(tree: ast.Module) -> list[Definition]:
    return all_of(Definition, tree)


def definition_of(function: FunctionType) -> Definition | None:
    code = function.__code__
    around = definitions_around(code.co_filename, code.co_firstlineno)
    return next((node for node in reversed(around) if node.name == code.co_name), None)


def tree_holding(function: FunctionType) -> ast.AST | None:
    """Its definition or, for a lambda, its whole cell. None if there is no source."""
    code = function.__code__
    cell = tree_of(code.co_filename)
    return cell if code.co_name == "<lambda>" and cell.body else definition_of(function)


def text_of(filename: str, node: ast.stmt) -> str:
    """A statement with its comments. Our own is shown as in a lesson, with no annotations."""
    lines = lines_of(node)
    text = dedent("".join(linecache.getlines(filename)[lines.start - 1 : lines.stop - 1]))
    return without_annotations(text) if is_within(filename, PACKAGE) else text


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


def all_of(kind: Any, *within: ast.AST) -> list[Any]:
    return [node for each in within for node in ast.walk(each) if isinstance(node, kind)]


def bare_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Everything in `node` but its annotations."""
    yield node
    annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child is not annotation:
            yield from bare_nodes(child)
