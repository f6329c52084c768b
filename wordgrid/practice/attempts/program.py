"""Program: an attempt's source, in a form that can be edited and run afresh."""

import __future__

import ast
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from types import CodeType
from typing import Any, NamedTuple


class Piece(NamedTuple):
    """One top-level statement, in a module of its own."""

    filename: str
    tree: ast.Module


class Edit(NamedTuple):
    kind: str
    lines: tuple[int, ...]  # where a learner should look, the best first
    changes: tuple[tuple[ast.AST, str, Any], ...]  # a node, one of its fields, and the new value
    piece: int = 0

    @property
    def effect(self) -> list[str]:
        """The text that it puts in, by which the same edit is known in a copy of the program."""
        new = [
            node
            for holder, field, value in self.changes
            for node in (value if isinstance(value, list) else [value])
            if not isinstance(old := getattr(holder, field), list) or node not in old
        ]
        return [ast.unparse(node).partition("\n")[0] for node in new]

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


class Raised(NamedTuple):
    """Stands for the answer of a job that gave none."""

    error: str


UNEDITED = Edit("", (), (), piece=-1)


@dataclass(eq=False)
class Program:
    """It may not behave as the attempt does, so it is tried before it is trusted."""

    name: str  # of the variable that holds the attempt, once the pieces have run
    method: str  # if the attempt is a method of that class
    pieces: list[Piece]
    others: bytes  # the values that the pieces need from elsewhere, packed
    libraries: bytes  # the modules among them that are not the learner's own
    _compiled: dict[int, CodeType] = field(default_factory=dict, init=False)

    def after(self, edit: Edit = UNEDITED) -> "Program":
        """A copy with trees of its own, and `edit` made for good."""
        with edit.made():
            return replace(self, pieces=pickle.loads(pickle.dumps(self.pieces)))

    def do(self, packed_job: bytes, _: object) -> object:
        """A job that does the packed one on this program, in place of the attempt."""
        return pickle.loads(packed_job)(self._built(UNEDITED))

    def answers(self, edit: Edit, packed_jobs: bytes, _: object) -> list[object]:
        """A job: what each of the packed jobs gives after `edit`."""
        attempt, answers = self._built(edit), []
        for job in pickle.loads(packed_jobs):
            try:
                answers.append(job(attempt))
            except Exception as error:
                answers.append(Raised(type(error).__name__))
        return answers

    def _built(self, edit: Edit) -> object:
        namespace = pickle.loads(self.others)
        for index in range(len(self.pieces)):
            if index == edit.piece:
                with edit.made():
                    code = self._compile(index)
            elif index in self._compiled:
                code = self._compiled[index]
            else:
                code = self._compiled[index] = self._compile(index)
            exec(code, namespace)
        return getattr(namespace[self.name](), self.method) if self.method else namespace[self.name]

    def _compile(self, index: int) -> CodeType:
        filename, tree = self.pieces[index]
        code: CodeType = compile(tree, filename, "exec", __future__.annotations.compiler_flag)
        return code
