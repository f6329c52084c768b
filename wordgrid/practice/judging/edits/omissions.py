"""Edits that add a test or a line, made from what the program says elsewhere."""

import ast
from collections.abc import Callable, Iterator
from functools import lru_cache

from wordgrid.practice.attempts.program import Edit
from wordgrid.practice.attempts.trees import all_of, lines_of
from wordgrid.practice.judging.edits.additions import memberships
from wordgrid.practice.judging.edits.sites import ADDING, LOOP, REMOVING, Site, distinct

EXIT = ast.Return | ast.Break | ast.Continue
JOININGS = ["({new}) or ({old})", "({old}) or ({new})", "not ({new}) and ({old})",
            "({old}) and not ({new})"]  # fmt: skip


def edits_at(site: Site) -> Iterator[Edit]:
    node, functions = site.node, site.around(ast.FunctionDef)
    if not functions or isinstance(node, ast.FunctionDef):
        return
    if isinstance(node, ast.Constant) and isinstance(site.holder, ast.Return):
        for test, ready in _timed(_tests, functions[0]):
            if ready <= node.lineno:
                yield site.becomes("missing test", f"not ({test})")
    if site.field == "test":
        text = ast.unparse(node)
        for test, ready in _timed(_tests, functions[0]):
            for form in JOININGS if ready <= node.lineno else []:
                yield site.becomes("missing test", form.format(new=test, old=text))
    elif isinstance(node, ast.stmt):
        last = lines_of(node)[-1]
        following = [each.lineno for each in site.siblings[site.index + 1 :][:1]]
        for test, ready in _timed(_tests, functions[0]) if isinstance(node, ast.Delete) else []:
            if ready <= node.lineno:
                yield site.becomes("missing test", f"if {test}: {ast.unparse(node)}")
        for line, ready in _timed(_lines, functions[0]):
            if line in ("break", "continue") and not site.around(LOOP):
                continue
            if site.index == 0 and ready < node.lineno:
                near = [node.lineno, node.lineno - 1]
                yield site.becomes("missing line", line, node, lines=near)
            if ready <= last and not isinstance(node, EXIT):
                yield site.becomes("missing line", node, line, lines=[last, *following])


def lost_terms_at(site: Site) -> Iterator[Edit]:
    if isinstance(site.node, ast.expr):
        yield from (site.becomes("missing part", text) for text in _with_a_variable(site))


def _with_a_variable(site: Site) -> Iterator[str]:
    """An index, a bound or an argument that has lost a term, as `len(word)` for `i + len(word)`."""
    node, holder = site.node, site.holder
    is_index = site.field in ("slice", "lower", "upper") or isinstance(holder, ast.Compare)
    is_argument = site.field == "args" and not isinstance(node, ast.Starred | ast.GeneratorExp)
    if site.field == "value" and isinstance(holder, ast.stmt) and not isinstance(holder, ast.Expr):
        yield from _items_read(site)
    if is_argument and isinstance(node, ast.Name):
        yield from _items_read(site)
    if (is_index or is_argument) and not isinstance(node, ast.Slice | ast.Tuple):
        for name in site.nearby_variables:
            yield from (f"({ast.unparse(node)}) {sign} {name}" for sign in "+-")
            if isinstance(node, ast.Constant | ast.BinOp | ast.Call):
                yield from (name, f"len({name})", f"{name} + 1")
        if is_argument and isinstance(node, ast.Name):
            yield from (f"{node.id} + [{name}]" for name in site.nearby_variables)


def _items_read(site: Site) -> list[str]:
    """Each table that the program indexes or measures, at each variable."""
    tables = [each.value for each in site.anywhere(ast.Subscript)]
    measured = (call for call in site.anywhere(ast.Call) if ast.unparse(call.func) == "len")
    tables += [argument for call in measured for argument in call.args]
    names = distinct(ast.unparse(each) for each in tables if not isinstance(each, ast.Subscript))
    return [f"{table}[{index}]" for table in names for index in site.nearby_variables]


@lru_cache(maxsize=8)
def _timed(source: Callable[[Site], Iterator[str]], function: Site) -> list[tuple[str, int]]:
    """Each piece of code, with the line by which all the variables that it reads have values."""
    stored = [name for name in all_of(ast.Name, function.node) if type(name.ctx) is ast.Store]
    first = {name.id: name.lineno for name in sorted(stored, key=lambda name: -name.lineno)}
    first |= {each.arg: 0 for each in function.node.args.args}
    timed = []
    for code in distinct(source(function)):
        read = [name.id for name in all_of(ast.Name, ast.parse(code)) if type(name.ctx) is ast.Load]
        timed.append((code, max((first.get(name, 0) for name in read), default=0)))
    return timed


def _tests(function: Site) -> Iterator[str]:
    """Reasons to stop: something is marked, absent or out of range."""
    for node in function.anywhere(ast.Subscript):  # a mark that is kept under a key
        match node:
            case ast.Subscript(_, ast.Constant(str(mark)), ast.Store()):
                yield from (f"{mark!r} not in {each.arg}" for each in function.node.args.args)
    for node in ast.walk(function.node):
        match node:
            case ast.Call(ast.Attribute(marks, method), [item]) if method in ADDING:
                yield f"({ast.unparse(item)}) in {ast.unparse(marks)}"
            case ast.Subscript(table, key) if not all_of(ast.Slice, node):
                whole, index = f"({ast.unparse(table)})", f"({ast.unparse(key)})"
                yield from (ast.unparse(node), f"not {ast.unparse(node)}")
                yield from (f"{index} not in {whole}", f"{index} < 0")
                first = f"({ast.unparse(table.value)})[0]" if hasattr(table, "slice") else whole  # type: ignore[attr-defined]
                yield f"{index} >= len({first})"
            case ast.Attribute(ast.Name(name), attribute):
                yield from (f"{name} is None", f"{name}.{attribute}", f"not {name}.{attribute}")


def _lines(site: Site) -> Iterator[str]:
    function = site.node
    variables = distinct(
        node.id for node in all_of(ast.Name, function) if node.id in site.variables
    )
    parameters = [each.arg for each in function.args.args if each.arg != "self"]
    values = ["True", "False", "None", *distinct([*parameters, *_loop_variables(function)])]
    tables = distinct(
        node.value.id
        for node in all_of(ast.Attribute | ast.Subscript, function)
        if isinstance(node.value, ast.Name)
    )
    yield from (f"return {value}" for value in ["True", "False", "", *variables])
    yield from ["break", "continue"]
    yield from (f"{name} = sorted({name})" for name in distinct(parameters + tables))
    for key, table in memberships(site):  # what is asked about is then stored, or stepped into
        yield from (f"{table}.{method}({key})" for method in ADDING)
        yield from (f"{name} = {table}[{key}]" for name in variables if name in table)
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Attribute(marks, method), [mark]) if method in REMOVING:
                yield f"{ast.unparse(marks)}.add({ast.unparse(mark)})"
            case ast.Assign([ast.Subscript() as place]) | ast.AugAssign(ast.Subscript() as place):
                yield from (f"{ast.unparse(place)} = {value}" for value in ("True", "'#'"))
                yield f"{ast.unparse(place.value)}[0] = 1"  # a table's base case
            case ast.If(ast.BoolOp(_, [ast.Name(name), *_]) | ast.Name(name)):
                yield f"{name} = None"
            case ast.Call(ast.Attribute(path, "pop"), []):
                read = [ast.unparse(each) for each in all_of(ast.Subscript, function)]
                yield from (f"{ast.unparse(path)}.append({item})" for item in variables + read)
            case ast.While(test):
                yield from (f"{name.id} += 1" for name in all_of(ast.Name, test))
        if isinstance(node, ast.Subscript) and not all_of(ast.Slice, node):  # a step down a tree
            yield from (f"{name.id} = {ast.unparse(node)}" for name in all_of(ast.Name, node)[:3])
            yield from (f"{ast.unparse(node)} = {new}" for new in _new_objects(site))
    for node in site.anywhere(ast.Assign | ast.Compare):
        match node:
            case ast.Assign([ast.Attribute(_, field)], ast.Constant()):  # a flag
                yield from (f"{t}.{field} = {value}" for t in tables for value in values)
            case ast.Compare(ast.Constant(str(key)), [ast.In() | ast.NotIn()]):
                yield from (f"{t}[{key!r}] = {value}" for t in tables for value in values)
            case ast.Assign([ast.Name() | ast.Attribute()], ast.Name() | ast.Attribute()):
                yield ast.unparse(node)
            case ast.Assign([results], ast.List([]) | ast.Call(ast.Name("set"), [])):
                method = "append" if isinstance(node.value, ast.List) else "add"
                read = [ast.unparse(test.test) for test in all_of(ast.If, function)]
                for item in [*variables, *(text for text in read if " " not in text)]:
                    yield f"{ast.unparse(results)}.{method}({item})"


def _new_objects(function: Site) -> Iterator[str]:
    """A new instance of each class, and each variable that holds one."""
    classes = [each.name for each in function.anywhere(ast.ClassDef)]
    yield from ["{}", *(f"{name}()" for name in classes)]
    for node in ast.walk(function.node):
        match node:
            case ast.Assign([ast.Name(variable)], ast.Call(ast.Name(name))) if name in classes:
                yield variable


def _loop_variables(function: ast.FunctionDef) -> list[str]:
    return [name.id for loop in all_of(ast.For, function) for name in all_of(ast.Name, loop.target)]
