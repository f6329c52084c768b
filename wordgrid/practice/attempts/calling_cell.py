"""The notebook cell from which `check` was called, as far as its text can be had."""

import ast
import builtins
from types import FrameType
from typing import NamedTuple

from wordgrid.practice.attempts.check_lines import check_lines, only_checks
from wordgrid.practice.attempts.origins import functions_of
from wordgrid.practice.attempts.sources import names_read_by, source_in
from wordgrid.practice.attempts.statements import DEFINITIONS, Statement, statements_in
from wordgrid.practice.attempts.trees import all_of, lines_of


class Home(NamedTuple):
    """A cell that both defined an attempt and checked it."""

    cell_id: str
    value: object


_homes: dict[tuple[str, str], Home] = {}  # by exercise, and the attempt's name


class CallingCell:
    def __init__(self, frame: FrameType) -> None:
        filename = frame.f_code.co_filename
        self._source, self._line, self._names = source_in(filename), frame.f_lineno, frame.f_globals
        self.statements = statements_in(filename, self._source)

    @property
    def drops_the_report(self) -> bool:
        """A notebook shows the value of a cell's last statement, and of no other."""
        body = ast.parse(self._source).body if self.statements else []
        checks = filter(only_checks, all_of(ast.Expr, *body))
        return any(self._line in lines_of(each) and each is not body[-1] for each in checks)

    def name_left_over(self, exercise: str) -> str:
        """The name that is checked, if only an earlier run of this same cell defined it."""
        name = self._name_checked(exercise)
        if name not in self._names:
            return ""
        if any(name in each.binds or each.may_bind_anything for each in self.statements):
            _homes[exercise, name] = Home(_cell_id(), self._names[name])
            return ""
        home = _homes.get((exercise, name))
        if not home or home.value is not self._names[name]:
            return ""
        if home.cell_id:
            return name if home.cell_id == _cell_id() else ""
        # With no id to go by, it is the same cell if it defines something that the check ignores.
        used = (each for function in functions_of(home.value) for each in names_read_by(function))
        return name if set(defined_in(self.statements)).difference(used) else ""

    def _name_checked(self, exercise: str) -> str:
        holders = (each for each in self.statements if self._line in each.lines)
        lines = (line for each in holders for line in check_lines(each))
        return next((line.name for line in lines if line.exercise == exercise), "")


def defined_in(statements: list[Statement]) -> tuple[str, ...]:
    """The functions and classes."""
    return tuple(each.node.name for each in statements if isinstance(each.node, DEFINITIONS))


def _cell_id() -> str:
    """JupyterLab and VS Code send one with each cell that they run. Not every front end does."""
    shell = getattr(builtins, "get_ipython", lambda: None)()
    return str(getattr(shell, "parent_header", {}).get("metadata", {}).get("cellId", ""))
