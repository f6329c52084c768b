"""The cures for the commonest faults. Most are so particular that their success names the fault."""

import ast
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from wordgrid.practice.attempts.program import Edit
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.judging.edits.marks import cleared, marked, undone
from wordgrid.practice.judging.edits.sites import (
    ADDING,
    CONTAINER,
    LOOP,
    Site,
    changed,
    name_called,
)

# A decorator like the one in the braces, which first turns each list or set into a tuple.
WITH_TUPLES = (
    "lambda plain: (lambda cached: lambda *given: "
    "cached(*(each if each.__hash__ else tuple(each) for each in given)))({}(plain))"
)


def edits_at(site: Site) -> Iterator[Edit]:
    node = site.node
    if isinstance(node, ast.expr):
        yield from _in_an_expression(site)
        yield from _with_a_twin(site)
        yield from _in_a_test(site)
    elif isinstance(node, ast.FunctionDef):
        yield from _in_a_definition(site)
        yield from _with_a_lost_return(site)
    elif isinstance(site.holder, ast.ClassDef):
        yield from _made_for_each_instance(site)
    elif site.around(ast.FunctionDef):
        for edits in (_in_a_return, _in_an_assignment, _with_a_twin_line, undone, marked, cleared):
            yield from edits(site)
        yield site.becomes("extra line", "pass")
        match node:
            case ast.Expr(ast.Call(ast.Name("print"), [*_, value])):
                yield site.becomes("print", f"return {ast.unparse(value)}")


def _in_an_expression(site: Site) -> Iterator[Edit]:
    node, holder = site.node, site.holder
    match node:
        case ast.Subscript(rows, ast.Tuple([row, column])):
            inner = changed(node, value=rows, slice=row, ctx=ast.Load())
            yield site.becomes("pair as index", changed(node, value=inner, slice=column))
        case ast.Call(ast.Attribute(items, "sort"), []) if not isinstance(holder, ast.Expr):
            [function] = site.parsed("sorted")
            yield site.becomes("sorted in place", changed(node, func=function, args=[items]))
        case ast.BinOp(op=ast.BitXor()):
            # `^` binds more loosely than `**`, so the whole expression is read again.
            yield site.becomes("power", ast.unparse(node).replace("^", "**"))
            if isinstance(node.right, ast.BinOp):  # and its brackets were not kept
                text = f"{ast.unparse(node.left)} ** ({ast.unparse(node.right)})"
                yield site.becomes("power", text)
        case ast.BinOp(ast.List([ast.BinOp() | ast.List() | ast.ListComp() as row]), _, times):
            yield site.becomes(
                "shared rows", f"[{ast.unparse(row)} for _ in range({ast.unparse(times)})]"
            )
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) if site.field != "func":
            adds = isinstance(holder, ast.Call) and getattr(holder.func, "attr", "") in ADDING
            fills = isinstance(holder, ast.Assign) and isinstance(holder.targets[0], ast.Subscript)
            if adds or fills or isinstance(holder, ast.Yield):
                yield site.becomes("stored without a copy", f"{ast.unparse(node)}.copy()")


def _in_a_test(site: Site) -> Iterator[Edit]:
    node, holder = site.node, site.holder
    if site.field in ("test", "ifs") or isinstance(holder, ast.BoolOp):
        match node:
            case ast.Name() | ast.Subscript():
                yield site.becomes("truthiness", f"{ast.unparse(node)} is not None")
            case ast.UnaryOp(ast.Not(), ast.Name() | ast.Subscript() as value):
                yield site.becomes("truthiness", f"{ast.unparse(value)} is None")
    if site.field == "test" and isinstance(node, ast.BoolOp):
        is_refusal = isinstance(node.op, ast.Or)
        upper = (ast.GtE, ast.Gt, ast.Eq) if is_refusal else (ast.Lt, ast.LtE)
        tests = [each for each in node.values if isinstance(each, ast.Compare)]
        indexes = [t.left for t in tests if len(t.ops) == 1 and isinstance(t.ops[0], upper)]
        if lower := [f"{ast.unparse(index)} {'<' if is_refusal else '>='} 0" for index in indexes]:
            values = [*(site.parsed(test)[0] for test in lower[:2]), *node.values]
            yield site.becomes("no lower bound", changed(node, values=values))


def _in_a_return(site: Site) -> Iterator[Edit]:
    node, before = site.node, site.siblings[: site.index]
    if not isinstance(node, ast.Return):
        return
    adds = (getattr(call.func, "attr", "") in ADDING for call in all_of(ast.Call, *before[-2:]))
    if isinstance(site.holder, ast.If) and any(adds):
        yield site.becomes("return after a find", "pass")
    if isinstance(node.value, ast.List) and not node.value.elts:
        yield site.becomes("empty base case", "return [[]]")
    # It is the last line of a loop, or the `else` of that line, and belongs after the loop.
    is_else = site.field == "orelse" and isinstance(site.holder, ast.If)
    last = site.parent if is_else else site
    if last and last.parent and isinstance(last.holder, LOOP) and last.node is last.siblings[-1]:
        rest = (site.holder, site.field, before or ([] if is_else else site.parsed("pass")))
        for loop in last.parent.around(LOOP)[:2]:
            after = loop.becomes("return in a loop", loop.node, node, lines=[node.lineno])
            yield after._replace(changes=(rest, *after.changes))


def _in_an_assignment(site: Site) -> Iterator[Edit]:
    node, (function, *outer) = site.node, site.around(ast.FunctionDef)
    match node:
        case ast.Assign([_, _, *_] as targets, value) if isinstance(value, CONTAINER):
            each_its_own = (f"{ast.unparse(each)} = {ast.unparse(value)}" for each in targets)
            yield site.becomes("one object", *each_its_own)
        case ast.Assign([ast.Name(name)]) | ast.AugAssign(ast.Name(name)):
            is_given = name in [each.arg for each in function.node.args.args]
            if outer and name in outer[0].variables and not is_given:
                body = site.parsed(f"nonlocal {name}") + function.node.body
                yield Edit("no nonlocal", (node.lineno,), ((function.node, "body", body),))
    if isinstance(node, ast.Assign):
        yield from _keeping_what_was_there(site, node.targets[0], ast.unparse(node.value))
        if isinstance(node.value, CONTAINER) and isinstance(target := node.targets[0], ast.Name):
            for inner in all_of(ast.FunctionDef, *site.siblings):
                if any(each.id == target.id for each in all_of(ast.Name, inner)):
                    yield Edit("made once", (node.lineno,), ((inner, "body", [node, *inner.body]),))


def _keeping_what_was_there(site: Site, target: ast.expr, value: str) -> Iterator[Edit]:
    node = site.node
    name = ast.unparse(target)
    if isinstance(target, ast.Name | ast.Attribute) and value.startswith(
        (f"{name}[", f"{name} + [")
    ):
        yield site.becomes("rebinding", f"{name}[:] = {value}")
    if isinstance(target, ast.Name) and all_of(ast.Call, node):
        yield site.becomes("overwritten result", f"{name} = {name} or ({value})")
    if isinstance(target, ast.Subscript) and isinstance(node.value, ast.Call | ast.Dict | ast.List):
        table, key = f"({ast.unparse(target.value)})", ast.unparse(target.slice)
        for text in [
            f"{table}.setdefault({key}, {{}}).update({value})",
            f"{table}.setdefault({key}, {value})",
            f"{table}[{key}] = {table}[{key}] or {value}",
            f"{table}[{key}] = {table}.get({key}, []) + {value}",
        ] * (not all_of(ast.Slice, target)):
            yield site.becomes("overwritten entry", text)


def _in_a_definition(site: Site) -> Iterator[Edit]:
    node, given = site.node, site.node.args
    makes_instances = node.name == "__init__"
    if isinstance(site.holder, ast.ClassDef) and "self" not in [each.arg for each in given.args]:
        own = ast.copy_location(ast.arg("self"), node)
        yield site.becomes("no self", changed(node, args=changed(given, args=[own, *given.args])))
    for decorator in node.decorator_list:
        if "cache" in ast.unparse(decorator):
            guard = site.parsed(WITH_TUPLES.format(ast.unparse(decorator)))[0].value
            decorators = [guard if each is decorator else each for each in node.decorator_list]
            twin = changed(node, decorator_list=decorators)
            yield site.becomes("cached list", twin, lines=[decorator.lineno, node.lineno])
    for parameter, default in zip(given.args[::-1], given.defaults[::-1], strict=False):
        if isinstance(default, CONTAINER):
            name, text = parameter.arg, ast.unparse(default)
            anew = site.parsed(f"if {name} is None: {name} = {text}")
            none = ast.copy_location(ast.Constant(None), default)
            defaults = [none if each is default else each for each in given.defaults]
            twin = changed(node, args=changed(given, defaults=defaults), body=anew + node.body)
            yield site.becomes("shared by instances" if makes_instances else "shared value", twin)


def _with_a_lost_return(site: Site) -> Iterator[Edit]:
    """At the end of a function that elsewhere gives a value, or of a base case that comes first."""
    function, last = site.node, site.node.body[-1]
    is_valued = any(each.value for each in all_of(ast.Return, function))
    if is_valued and not isinstance(last, ast.Return):
        for name in site.nearby_variables:
            body = function.body + site.parsed(f"return {name}")
            yield Edit("no return", (last.end_lineno,), ((function, "body", body),))
    callers = (each for each in function.body if function.name in _names_called(each))
    for test in function.body[: function.body.index(next(callers, function.body[0]))]:
        if isinstance(test, ast.If) and not all_of(ast.Return, test):
            lines = test.body[-1].end_lineno or test.lineno, test.lineno
            yield Edit("no stop", lines, ((test, "body", test.body + site.parsed("return")),))


def _names_called(node: ast.AST) -> set[str]:
    return set(map(name_called, all_of(ast.Call, node)))


def _made_for_each_instance(site: Site) -> Iterator[Edit]:
    match site.node:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
            if isinstance(value, CONTAINER):
                anew = f"self = object.__new__(kind); self.{name} = {ast.unparse(value)}"
                text = f"def __new__(kind, *_, **__): {anew}; return self"
                yield site.becomes("shared by instances", text)


def _with_a_twin(site: Site) -> Iterator[Edit]:
    if isinstance(site.node, ast.List | ast.Tuple | ast.Set | ast.BoolOp):
        field = "values" if isinstance(site.node, ast.BoolOp) else "elts"
        parts = getattr(site.node, field)
        for twin in _twins(parts) if site.is_read and 1 < len(parts) < 8 else []:
            yield site.becomes("no twin", changed(site.node, **{field: [*parts, twin]}))


def _with_a_twin_line(site: Site) -> Iterator[Edit]:
    node = site.node
    alike = [other for other in site.siblings if type(other) is type(node)]
    if len(alike) > 2 and isinstance(node, ast.Expr | ast.If | ast.Assign | ast.AugAssign):
        known = set(map(ast.unparse, alike))
        for twin in _twins([node]):
            if ast.unparse(twin) not in known:
                yield site.becomes("no twin", node, twin, lines=[node.lineno, alike[-1].lineno])


def _twins(parts: list[Any]) -> Iterator[Any]:
    """Each part with a step turned round, as `(r - 1, c)` for `(r + 1, c)`, if that is new."""
    known = set(map(ast.unparse, parts))
    for part in parts:
        for at, node in enumerate(ast.walk(part)):
            change: dict[str, object]
            match node:
                case ast.BinOp(op=ast.Add() | ast.Sub() as op):
                    change = {"op": ast.Add() if isinstance(op, ast.Sub) else ast.Sub()}
                case ast.Constant(1) if isinstance(part, ast.Tuple | ast.List):
                    change = {"value": -1}
                case _:
                    continue
            vars(list(ast.walk(twin := deepcopy(part)))[at]).update(change)
            if ast.unparse(twin).replace("--", "") not in known:
                yield twin
