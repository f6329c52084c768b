"""Small helpers for syntax trees. Bytecode changes with each Python; trees do not."""

import ast
from collections.abc import Callable, Iterator
from typing import Any

from wordgrid.watching.origins import PACKAGE, is_within

Function = ast.FunctionDef | ast.AsyncFunctionDef


def all_of(kind: Any, *within: ast.AST) -> list[Any]:
    return [node for each in within for node in ast.walk(each) if isinstance(node, kind)]


def lines_of(node: ast.stmt) -> range:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return range(first, (node.end_lineno or 0) + 1)


def bare_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Everything in `node` but its annotations and docstrings."""
    match node:
        case ast.Expr(ast.Constant(str())):
            return
    yield node
    annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child is not annotation:
            yield from bare_nodes(child)


def shape_of(node: ast.AST, renamed: Callable[[str], str]) -> tuple[object, ...]:
    """The same for two definitions that differ only in comments and annotations, once `renamed`."""
    return tuple(
        (
            type(each).__name__.removeprefix("Ann"),
            renamed(getattr(each, "id", "") or getattr(each, "attr", "")),
            repr(each.value) if isinstance(each, ast.Constant) else "",
            _statements_within(each),
        )
        for each in bare_nodes(node)
    )


def _statements_within(node: ast.AST) -> int:
    """This tells a line inside a block from the same line after it."""
    is_block = isinstance(node, ast.stmt)
    return sum(isinstance(each, ast.stmt) for each in bare_nodes(node)) if is_block else 0


def as_in_a_lesson(filename: str, source: str) -> str:
    """Our own code is shown without its annotations."""
    return without_annotations(source) if is_within(filename, PACKAGE) else source


def without_annotations(source: str) -> str:
    """Comments and layout are kept."""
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
