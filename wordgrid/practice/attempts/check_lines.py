"""Finding the lines that call `check`."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordgrid.practice.attempts.statements import Statement
from wordgrid.practice.attempts.trees import all_of

IN_UNREADABLE_CODE = re.compile(r"""^[^#\n]*\bcheck\(\s*["']([\w-]+)["']\s*,\s*(\w+)""", re.M)


class CheckLine(NamedTuple):
    exercise: str
    expression: str  # that gives the attempt

    @property
    def name(self) -> str:
        """With which the expression starts, as `Solution().exist` does with Solution."""
        return re.split(r"\W", self.expression)[0]


def check_lines(statement: Statement) -> Iterator[CheckLine]:
    if isinstance(statement.node, SyntaxError):
        yield from map(CheckLine._make, IN_UNREADABLE_CODE.findall(statement.source))
        return
    yield from filter(None, map(_check_line, all_of(ast.Call, statement.node)))


def only_checks(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and _check_line(node.value) is not None


def _check_line(node: ast.expr) -> CheckLine | None:
    match node:
        case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), arguments, keywords):
            by_name = {keyword.arg: keyword.value for keyword in keywords}
            match [*arguments, *filter(None, map(by_name.get, ["name", "attempt"]))]:
                case [ast.Constant(str(exercise)), attempt, *_]:
                    return CheckLine(exercise, ast.unparse(attempt))
    return None
