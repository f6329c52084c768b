"""A cell's top-level statements, and which of them a name depends on."""

import ast
import builtins
import re
import symtable
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from textwrap import dedent

from wordgrid.practice.attempts.trees import all_of, lines_of

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)

warnings.filterwarnings("ignore", category=SyntaxWarning, module="<statements>")


@dataclass(eq=False)
class Statement:
    filename: str
    source: str  # of its whole cell or file
    node: ast.stmt | SyntaxError  # a cell that Python cannot read is a single statement

    @property
    def lines(self) -> range:
        line = self.node.lineno or 1
        return range(line, line + 1) if isinstance(self.node, SyntaxError) else lines_of(self.node)

    @property
    def as_typed(self) -> str:
        """With its comments."""
        return dedent("\n".join(self.source.split("\n")[self.lines.start - 1 : self.lines[-1]]))

    @cached_property
    def text(self) -> str:
        """The same, however it was laid out."""
        return self.source if isinstance(self.node, SyntaxError) else ast.unparse(self.node)

    @cached_property
    def binds(self) -> set[str]:
        if isinstance(self.node, SyntaxError):
            named = re.findall(r"^(?:def|class) +(\w+)|^(\w+) *=", self.source, re.M)
            return set(map("".join, named))
        if isinstance(self.node, DEFINITIONS):
            return {self.node.name}
        symbols = _scopes(self.text)[0].get_symbols()
        return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}

    @cached_property
    def reads(self) -> set[str]:
        if isinstance(self.node, SyntaxError):
            return set()
        declared = (name for each in all_of(ast.Global, self.node) for name in each.names)
        return {*global_names(self.text), *declared}

    @property
    def may_bind_anything(self) -> bool:
        """As `exec` and `import *` may."""
        if isinstance(self.node, ast.ImportFrom):
            return self.node.names[0].name == "*" or self.node.module == "__future__"
        return not isinstance(self.node, DEFINITIONS) and bool(self.reads & {"exec", "globals"})


@lru_cache(maxsize=64)
def statements_in(filename: str, source: str) -> list[Statement]:
    try:
        body = ast.parse(source, "<statements>").body
    except (SyntaxError, ValueError, RecursionError):
        return []
    return [Statement(filename, source, node) for node in _flat(body)]


def _flat(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            yield from node.body
        else:
            yield node


def global_names(source: str) -> set[str]:
    """The names that `source` reads from outside its functions and classes."""
    symbols = (symbol for scope in _scopes(source) for symbol in scope.get_symbols())
    return {each.get_name() for each in symbols if each.is_global() and each.is_referenced()}


def _scopes(source: str) -> list[symtable.SymbolTable]:
    scopes = [symtable.symtable(source, "<statements>", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    return scopes


def named_by(names: set[str], statements: Iterable[Statement]) -> set[str]:
    """`names`, and every name that their definitions lead to."""
    while more := {n for each in statements if each.binds & names for n in each.reads} - names:
        names = names | more
    return names


def defining(names: set[str], statements: list[Statement]) -> list[Statement]:
    """The statements that give `names` their values, and those that these depend on."""
    names = named_by(names, statements)
    return [each for each in statements if each.binds & names]


def needed_by(names: set[str], statements: list[Statement], place: int) -> list[Statement]:
    """What to run, in order, so that `names` mean what they do just before statements[place].

    It leaves out the rest, so that a slow chart or a broken experiment elsewhere costs nothing.
    """
    earlier = statements[:place]
    changes = _changes(earlier)
    needed, names = {each for each in earlier if each.may_bind_anything}, set(names)
    while True:
        # What is bound counts too: after `steps = MOVES`, a change to `steps` changes `MOVES`.
        aliases = (each.binds for each in needed if changes.get(each, set()) & names)
        names = names.union(*(each.reads for each in needed), *aliases)
        # Cells get run out of order, so a helper may stand below the check that uses it.
        unbound = names.difference(vars(builtins), *(each.binds for each in earlier))
        found = {each for each in earlier if names & (each.binds | changes[each])}
        found |= {each for each in statements[place:] if unbound & each.binds}
        if found <= needed:
            return [each for each in statements if each in needed]
        needed |= found


def _changes(statements: list[Statement]) -> dict[Statement, set[str]]:
    """The values that each statement may alter without binding them, as `append` does."""
    imports = [each for each in statements if isinstance(each.node, IMPORTS)]
    definitions = [each for each in statements if isinstance(each.node, DEFINITIONS)]
    ours = {name for each in imports if "wordgrid" in each.text for name in each.binds}
    defined = {name for each in definitions for name in each.binds}
    data = {name for each in {*statements} - {*imports, *definitions} for name in each.binds}

    def changed_by(statement: Statement) -> set[str]:
        run = _run_at_once(statement.node)
        stored = {_first_name(node) for node in _targets(*run)}
        call = getattr(statement.node, "value", None)
        if isinstance(call, ast.Call) and _first_name(call) in {*ours, "print", "check"}:
            return stored & (data | defined)
        mentioned = {name.id for name in all_of(ast.Name, *run)} & statement.reads
        reached = named_by(mentioned, definitions)
        bodies = [each.node for each in definitions if each.binds & reached]
        stored |= {_first_name(node) for node in _targets(*bodies)} & reached
        # A function or a class is changed by `setattr(it, ...)` or `it.register(...)`, not a call.
        called = [call.func for call in all_of(ast.Call, *run)]
        handed = {name.id for name in all_of(ast.Name, *run) if name not in called} & mentioned
        return ((stored | handed) & (data | defined)) | (reached & data)

    return {each: changed_by(each) for each in statements}


def _run_at_once(node: ast.stmt | SyntaxError) -> list[ast.AST]:
    """The parts of a statement that may change something as it is run: not a function's body."""
    match node:
        case SyntaxError() | ast.Assert():
            return []
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            return [*node.decorator_list, *all_of(ast.Call, node.args)]
        case ast.ClassDef():
            inside = (part for member in node.body for part in _run_at_once(member))
            return [*node.decorator_list, *node.bases, *node.keywords, *inside]
    return [node]


def _targets(*within: ast.AST | SyntaxError) -> list[ast.AST]:
    """Each attribute or item that is assigned to or deleted, as in `Trie.search = search`."""
    trees = [each for each in within if isinstance(each, ast.AST)]
    places = all_of(ast.Attribute | ast.Subscript, *trees)
    return [place for place in places if not isinstance(place.ctx, ast.Load)]


def _first_name(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return getattr(node, "id", "")
