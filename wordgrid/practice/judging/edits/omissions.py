"""Edits that add a test or a line, made from what the program says elsewhere."""

import ast
from collections.abc import Iterator

from wordgrid.practice.judging.edits.sites import Site, all_of, distinct
from wordgrid.practice.running.editing import Edit

ADDING, REMOVING = ("add", "append"), ("remove", "discard")


def edits_at(site: Site) -> Iterator[Edit]:
    if not (functions := site.around(ast.FunctionDef)):
        return
    function = functions[0].node
    if site.field == "test":
        text = ast.unparse(site.node)
        for test in distinct(_tests(function)):
            if _is_ready(test, site):
                yield site.becomes("missing test", f"({test}) or ({text})")
                yield site.becomes("missing test", f"({text}) or ({test})")
                yield site.becomes("missing test", f"not ({test}) and ({text})")
                yield site.becomes("missing test", f"({text}) and not ({test})")
    elif isinstance(site.node, ast.stmt) and site.node is not function:
        node, following = site.node, site.siblings[site.index + 1 :][:1]
        for line in distinct(_lines(function, site)):
            if _is_ready(line, site):
                if site.index == 0:
                    near = [node.lineno, site.holder.lineno]
                    yield site.becomes("missing line", line, node, lines=near)
                if not isinstance(node, ast.Return | ast.Break | ast.Continue):
                    near = [node.end_lineno, *(each.lineno for each in following)]
                    yield site.becomes("missing line", node, line, lines=near)


def _is_ready(code: str, site: Site) -> bool:
    """Has each of the function's variables that `code` reads been given a value by now?"""
    names = all_of(ast.Name, site.around(ast.FunctionDef)[0].node)
    stored = [name for name in names if isinstance(name.ctx, ast.Store)]
    early = {name.id for name in stored if name.lineno <= site.statement.end_lineno}
    early |= {each.arg for each in all_of(ast.arg, site.around(ast.FunctionDef)[-1].node)}
    read = {name.id for name in all_of(ast.Name, ast.parse(code)) if type(name.ctx) is ast.Load}
    return not read & {name.id for name in stored} - early


def _tests(function: ast.FunctionDef) -> Iterator[str]:
    """Reasons to stop: something is marked, absent or out of range."""
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Attribute(marks, method), [mark]) if method in ADDING:
                yield f"({ast.unparse(mark)}) in {ast.unparse(marks)}"
            case ast.Subscript(table, key) if not all_of(ast.Slice, node):
                whole, index = f"({ast.unparse(table)})", f"({ast.unparse(key)})"
                yield from (ast.unparse(node), f"not {ast.unparse(node)}")
                yield from (f"{index} not in {whole}", f"{index} < 0")
                first = f"({ast.unparse(table.value)})[0]" if hasattr(table, "slice") else whole  # type: ignore[attr-defined]
                yield f"{index} >= len({first})"
            case ast.Attribute(ast.Name(name), attribute):
                yield from (f"{name} is None", f"{name}.{attribute}", f"not {name}.{attribute}")


def _lines(function: ast.FunctionDef, site: Site) -> Iterator[str]:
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
    yield from ("break", "continue") if site.around(ast.For | ast.While) else ()
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Attribute(marks, method), [mark]) if method in REMOVING:
                yield f"{ast.unparse(marks)}.add({ast.unparse(mark)})"
            case ast.Assign([ast.Subscript() as place]):
                yield from (f"{ast.unparse(place)} = {value}" for value in ("True", "'#'"))
            case ast.While(test):
                yield from (f"{name.id} += 1" for name in all_of(ast.Name, test))
        if isinstance(node, ast.Subscript) and not all_of(ast.Slice, node):  # a step down a tree
            yield from (f"{name.id} = {ast.unparse(node)}" for name in all_of(ast.Name, node)[:3])
    for node in site.everything:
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


def _loop_variables(function: ast.FunctionDef) -> list[str]:
    return [name.id for loop in all_of(ast.For, function) for name in all_of(ast.Name, loop.target)]
