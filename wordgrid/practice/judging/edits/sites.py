"""Site: a node of a learner's syntax tree, with all that an edit there needs to know."""

import ast
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeVar

from wordgrid.practice.attempts.program import Edit
from wordgrid.practice.attempts.trees import all_of

Kind = TypeVar("Kind", bound=ast.AST)
ADDING, REMOVING = ("add", "append"), ("remove", "discard")
LOOP = ast.For | ast.While
CONTAINER = ast.Dict | ast.List | ast.Set | ast.Call | ast.BinOp | ast.ListComp
NEVER_RUN = ("annotation", "returns")


@dataclass(eq=False)
class Site:
    node: Any
    parent: "Site | None"
    field: str  # of the parent's node
    anywhere: Callable[[Any], list[Any]]  # gives each node of a kind in the whole program
    in_the_model: Callable[[Any], list[Any]]  # and in the model answer

    @property
    def holder(self) -> Any:
        return self.parent and self.parent.node

    @property
    def siblings(self) -> list[Any]:
        """The list that holds the node, such as a block of statements."""
        held = getattr(self.holder, self.field)
        return held if isinstance(held, list) else [held]

    @property
    def index(self) -> int:
        return self.siblings.index(self.node)

    @property
    def is_read(self) -> bool:
        """And not assigned to, or deleted."""
        return isinstance(getattr(self.node, "ctx", ast.Load()), ast.Load)

    def around(self, kind: Any) -> list["Site"]:
        """The sites of this kind that hold this one, or are it. The innermost is first."""
        outer = self.parent.around(kind) if self.parent else []
        return [self, *outer] if isinstance(self.node, kind) else outer

    @cached_property
    def statement(self) -> Any:
        return self.around(ast.stmt)[0].node

    @cached_property
    def variables(self) -> list[str]:
        """The parameters and variables of the functions round this site."""
        if self.parent and not isinstance(self.node, ast.FunctionDef):
            return self.parent.variables
        outer = self.parent.variables if self.parent else []
        return distinct([*_bound_in(self.node), *outer])

    @cached_property
    def nearby_variables(self) -> list[str]:
        """Those that the innermost function has or mentions."""
        if self.parent and not isinstance(self.node, ast.FunctionDef):
            return self.parent.nearby_variables
        mentioned = {*_bound_in(self.node), *(name.id for name in all_of(ast.Name, self.node))}
        return [name for name in self.variables if name in mentioned and name != "self"]

    def becomes(self, kind: str, *new: Any, lines: Iterable[int] = ()) -> Edit:
        """The edit that puts `new` in place of the node. Each is a node, or Python as text."""
        nodes = [node for each in new for node in self.parsed(each)]
        value = nodes[0] if getattr(self.holder, self.field) is self.node else None
        block = [*self.siblings[: self.index], *nodes, *self.siblings[self.index + 1 :]]
        change = (self.holder, self.field, value or block)
        return Edit(kind, tuple(lines) or (self.node.lineno,), (change,))

    def parsed(self, code: Any) -> list[Any]:
        if not isinstance(code, str):
            return [code]
        nodes: list[Any] = ast.parse("\n" * (self.node.lineno - 1) + code).body  # on the same line
        return nodes if isinstance(self.node, ast.stmt) else [nodes[0].value]


def sites_in(program: list[ast.Module], model: ast.Module) -> Iterator[tuple[int, Site]]:
    """Every statement and expression, with the number of the tree that it is in."""
    anywhere = cache(lambda kind: all_of(kind, *program))
    in_the_model = cache(lambda kind: all_of(kind, model))
    for index, tree in enumerate(program):
        for site in _below(Site(tree, None, "", anywhere, in_the_model)):
            if isinstance(site.node, ast.stmt | ast.expr):
                yield index, site


def _below(site: Site) -> Iterator[Site]:
    for field, held in ast.iter_fields(site.node):
        for node in held if isinstance(held, list) else [held]:
            if isinstance(node, ast.AST) and field not in NEVER_RUN and not _is_idle(node):
                yield (child := Site(node, site, field, site.anywhere, site.in_the_model))
                yield from _below(child)


def _is_idle(node: ast.AST) -> bool:
    """A docstring, or text for a person to read."""
    match node:
        case ast.Expr(ast.Constant()) | ast.JoinedStr():
            return True
    return False


def _bound_in(scope: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield from _bound_in(node)


def name_called(call: ast.Call) -> str:
    """Of the function or the method, without its owner."""
    return getattr(call.func, "id", getattr(call.func, "attr", ""))


def changed(node: Kind, **fields: object) -> Kind:
    vars(twin := copy(node)).update(fields)
    return twin


def distinct(items: Iterable[Any]) -> list[Any]:
    return list(dict.fromkeys(items))
