"""A solver's source for the code pane, and the line that each kind of event stands on."""

import ast
import inspect
from collections.abc import Callable
from functools import cache

from wordgrid import instrumented, solvers


@cache
def listing(solver: str) -> tuple[str, dict[str, int]]:
    """The source, and a line number (from 1) for each kind of frame."""
    name = "find_path" if solver == "naive" else solvers.TEXTBOOK_SOLVERS[solver].__name__
    source = _plain_source(getattr(solvers, name))
    own = _statements(source)
    lines: dict[str, int] = {}
    passed = 0  # a twin's other statements are the solver's, in the same order
    for statement in _statements(inspect.getsource(getattr(instrumented, name))):
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("probe"), kind))):
                lines[kind] = own[passed].lineno
            case _:
                passed += 1
    # The line before the test, whose comment would put "prune" into the voters' minds.
    lines["ask"] = lines["prune"] - 2
    lines["stuck"] = lines["back"]  # the question before a backtrack
    if solver != "naive":  # find_path may end on either of two returns
        lines["end"] = own[-1].lineno
    return source, lines


def _statements(source: str) -> list[ast.stmt]:
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt))
    return sorted(nodes, key=lambda node: node.lineno)


def _plain_source(function: Callable[..., object]) -> str:
    """The source without its decorator, docstring and annotations. Each is one line long."""
    source = inspect.getsource(function)
    lines: dict[int, str] = dict(enumerate(source.splitlines(), start=1))
    for node in _statements(source):
        indent = " " * node.col_offset
        match node:
            case ast.FunctionDef(name, arguments):
                names = ", ".join(argument.arg for argument in arguments.args)
                lines[node.lineno] = f"{indent}def {name}({names}):"
                for decorator in node.decorator_list:
                    del lines[decorator.lineno]
            case ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                lines[node.lineno] = f"{indent}{name} = {ast.unparse(value)}"
            case ast.Expr(ast.Constant(str())):
                del lines[node.lineno]
    return "\n".join(lines.values())
