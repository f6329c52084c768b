"""Running a learner's code afresh from its syntax tree, with a small edit made to it."""

import __future__

import ast
import inspect
import pickle
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from types import CodeType
from typing import Any, NamedTuple

from wordgrid.practice.running.packing import pack
from wordgrid.practice.source import (
    functions_of,
    global_names,
    lines_of,
    statements_defining,
    tree_of,
)

# Edited code could lose a file, keep the learner waiting, or be right by luck.
UNFIT_TO_EDIT = {"open", "os", "pathlib", "Path", "shutil", "subprocess", "sleep", "random"}


class Piece(NamedTuple):
    """One top-level statement, in a module of its own."""

    filename: str
    tree: ast.Module


class Edit(NamedTuple):
    kind: str
    lines: tuple[int, ...]  # where a learner should look, the best first
    changes: tuple[tuple[ast.AST, str, Any], ...]  # a node, one of its fields, and the new value
    piece: int = 0

    @contextmanager
    def made(self) -> Iterator[None]:
        before = [(node, field, getattr(node, field)) for node, field, _ in self.changes]
        for change in self.changes:
            setattr(*change)
        try:
            yield
        finally:
            for change in before:
                setattr(*change)


class Program:
    """The statements that make an attempt, and the values that they need from elsewhere."""

    def __init__(self, attempt: Any) -> None:
        owner = attempt.__self__ if inspect.ismethod(attempt) else attempt
        self.name: str = getattr(owner, "__name__", type(owner).__name__)
        self.method = attempt.__name__ if inspect.ismethod(attempt) else ""
        self.pieces: list[Piece] = []
        self._compiled: dict[int, CodeType] = {}
        others: dict[str, object] = {"__name__": "__main__"}
        if functions := functions_of(attempt):
            self._gather(functions[0].__code__.co_filename, functions[0].__globals__, others)
        self._others = pack(others)

    def _gather(self, home: str, namespace: dict[str, Any], others: dict[str, object]) -> None:
        found: dict[ast.stmt, str] = {}
        wanted = [(self.name, home)]
        for name, reader in wanted:
            if name in namespace and name not in others:
                filename, statement = _origin(name, namespace[name], reader)
                if statement is None:
                    others[name] = namespace[name]
                elif statement not in found:
                    found[statement] = filename
                    wanted += [(n, filename) for n in sorted(global_names(ast.unparse(statement)))]
        nodes = [node for statement in found for node in ast.walk(statement)]
        words = {getattr(node, field, "") for node in nodes for field in ("id", "attr")}
        if self.name not in others and not words & UNFIT_TO_EDIT:
            in_order = sorted(found, key=lambda each: (found[each] == home, each.lineno))
            self.pieces = [Piece(found[s], ast.Module([deepcopy(s)], [])) for s in in_order]

    def answers(self, edit: Edit, packed_jobs: bytes, _: object) -> list[Any]:
        """A job: what each of the packed jobs gives after `edit`, or None where it raises."""
        namespace = pickle.loads(self._others)
        for index in range(len(self.pieces)):
            if index == edit.piece:
                with edit.made():
                    code = self._compile(index)
            elif not (code := self._compiled.get(index)):  # type: ignore[assignment]
                code = self._compiled[index] = self._compile(index)
            exec(code, namespace)
        attempt = namespace[self.name]
        if self.method:
            attempt = getattr(attempt(), self.method)
        answers: list[Any] = []
        for job in pickle.loads(packed_jobs):
            try:
                answers.append(job(attempt))
            except Exception:
                answers.append(None)
        return answers

    def _compile(self, index: int) -> CodeType:
        filename, tree = self.pieces[index]
        code: CodeType = compile(tree, filename, "exec", __future__.annotations.compiler_flag)
        return code


def _origin(name: str, value: object, reader: str) -> tuple[str, ast.stmt | None]:
    """The statement that made `value`, if it is safe to run again. `reader` is a file using it."""
    if callable(value) and getattr(value, "__name__", "") == name:
        for function in functions_of(value)[:1]:
            filename, line = function.__code__.co_filename, function.__code__.co_firstlineno
            around = (each for each in tree_of(filename).body if line in lines_of(each))
            if getattr(statement := next(around, None), "name", "") == name:
                return filename, statement
    for statement in statements_defining(reader, {name})[-1:]:
        if isinstance(statement, ast.ClassDef) and isinstance(value, type):
            return reader, statement
        with suppress(ValueError, TypeError):  # it is no plain constant
            if ast.literal_eval(getattr(statement, "value", "...")) == value:
                return reader, statement
    return reader, None
