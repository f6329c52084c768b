"""A file's top-level statements, and which of them an attempt depends on.

Only those are run, so a slow chart or a broken experiment elsewhere costs nothing.
"""

import ast
import builtins
import linecache
import re
import symtable
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from wordgrid.course.marking.cells import Cell, syntax_error
from wordgrid.practice.source import global_names

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


@dataclass(eq=False)
class Statement:
    filename: str
    node: ast.stmt | SyntaxError  # a cell that Python cannot read is a single statement
    text: str
    binds: set[str]
    reads: set[str] = field(default_factory=set)

    @property
    def line(self) -> int:
        return self.node.lineno or 1

    @property
    def may_bind_anything(self) -> bool:
        """As `exec` and `import *` may."""
        if isinstance(self.node, ast.ImportFrom):
            return self.node.names[0].name == "*" or self.node.module == "__future__"
        return not isinstance(self.node, DEFINITIONS) and bool(self.reads & {"exec", "globals"})


def statements_in(cells: Iterable[Cell]) -> list[Statement]:
    """Also puts each cell where reports look for source."""
    statements = []
    for filename, source in cells:
        lines = [line + "\n" for line in source.split("\n")]
        linecache.cache[filename] = len(source), None, lines, filename
        if error := syntax_error(source):
            named = re.findall(r"^(?:def|class) +(\w+)|^(\w+) *=", source, re.M)
            statements.append(Statement(filename, error, source, set(map("".join, named))))
        else:
            statements += [statement(filename, node) for node in _flat(ast.parse(source).body)]
    return statements


def _flat(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            yield from node.body
        else:
            yield node


def statement(filename: str, node: ast.stmt) -> Statement:
    text = ast.unparse(node)
    symbols = symtable.symtable(text, filename, "exec").get_symbols()
    binds = {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
    declared = (name for n in ast.walk(node) if isinstance(n, ast.Global) for name in n.names)
    return Statement(filename, node, text, binds, {*global_names(text), *declared})


def needed_by(names: set[str], statements: list[Statement], place: int) -> list[Statement]:
    """What to run, in order, so that `names` mean what they do just before statements[place]."""
    earlier = statements[:place]
    changes = _changes(earlier)
    needed, names = {each for each in earlier if each.may_bind_anything}, set(names)
    while True:
        names = names.union(*(each.reads for each in needed))
        # Cells get run out of order, so a helper may stand below the check that uses it.
        unbound = names.difference(vars(builtins), *(each.binds for each in earlier))
        found = {each for each in earlier if names & (each.binds | changes[each])}
        found |= {each for each in statements[place:] if unbound & each.binds}
        if found <= needed:
            return [each for each in statements if each in needed]
        needed |= found


def named_by(names: set[str], statements: list[Statement]) -> set[str]:
    """`names`, and every name that their definitions lead to."""
    while more := {n for each in statements if each.binds & names for n in each.reads} - names:
        names = names | more
    return names


def _changes(statements: list[Statement]) -> dict[Statement, set[str]]:
    """The values that each statement may alter without binding them, as `append` does."""
    imports = [each for each in statements if isinstance(each.node, IMPORTS)]
    definitions = [each for each in statements if isinstance(each.node, DEFINITIONS)]
    imported = {name for each in imports for name in each.binds}
    code = imported | {name for each in definitions for name in each.binds} | set(vars(builtins))
    code -= {name for each in {*statements} - {*imports, *definitions} for name in each.binds}
    ours = {name for each in imports if "wordgrid" in each.text for name in each.binds}
    changes: dict[Statement, set[str]] = {each: set() for each in statements}
    for each in statements:
        if isinstance(each.node, (*DEFINITIONS, SyntaxError, ast.Assert)):
            continue
        stored = (n for n in ast.walk(each.node) if isinstance(getattr(n, "ctx", 0), ast.Store))
        changes[each] = set(map(_first_name, stored)) - imported  # such as `Trie.search = search`
        value = getattr(each.node, "value", None)
        if not (isinstance(value, ast.Call) and _first_name(value) in {*ours, "print", "check"}):
            changes[each] |= named_by(each.reads, definitions) - code
    return changes


def _first_name(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return getattr(node, "id", "")
