"""Edits that change, move or remove whole lines."""

import ast
from collections.abc import Iterator
from typing import Any

from wordgrid.practice.attempts.program import Edit
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.judging.edits.expressions import lookalikes, reorderings
from wordgrid.practice.judging.edits.sites import LOOP, Site, changed


def edits_at(site: Site) -> Iterator[Edit]:
    node = site.node
    if isinstance(node, ast.FunctionDef):
        for order in reorderings(node.args.args) if len(node.args.args) < 7 else []:
            yield site.becomes("order", changed(node, args=changed(node.args, args=order)))
        if node.decorator_list:
            lines = [node.decorator_list[0].lineno]
            yield site.becomes("extra line", changed(node, decorator_list=[]), lines=lines)
    elif isinstance(node, ast.stmt) and site.around(ast.FunctionDef):
        for edits in (_rewritten, _moved, _indented):
            yield from edits(site)


def _rewritten(site: Site) -> Iterator[Edit]:
    node, in_a_loop = site.node, bool(site.around(LOOP))
    is_exit = isinstance(node, ast.Return | ast.Break | ast.Continue)
    if is_exit:
        exits = ["return False", "return True", "return", *["break", "continue"] * in_a_loop]
        kind = "early return" if isinstance(node, ast.Return) and in_a_loop else "value"
        yield from (site.becomes(kind, text) for text in exits[3 * isinstance(node, ast.Return) :])
    match node:
        case ast.Return(ast.Call() as call):
            yield site.becomes("early return", f"if {ast.unparse(call)}: return True")
            yield site.becomes("early return", ast.unparse(call))
        case ast.Expr(ast.Yield(ast.expr() as value)):
            yield site.becomes("operator", f"yield from {ast.unparse(value)}")
        case ast.Expr(ast.YieldFrom(value)):
            yield site.becomes("operator", f"yield {ast.unparse(value)}")
        case ast.While(test, body):
            yield site.becomes("operator", ast.copy_location(ast.If(test, body, []), node))
        case ast.Expr(value):
            text = ast.unparse(value)
            yield site.becomes("no return", f"return {text}")
            yield site.becomes("no return", f"if {text}: return True")
            if any(all_of(ast.Yield, each.node) for each in site.around(ast.FunctionDef)[:1]):
                yield site.becomes("no return", f"yield from {text}")
            for name in site.variables if not isinstance(value, ast.Compare) else []:
                yield site.becomes("lack", f"{name} = {text}")
                yield site.becomes("lack", f"{name} += {text}")
            match value:
                case ast.Compare(left, [ast.Eq()], [right]) if not isinstance(left, ast.Call):
                    yield from _assignment(site, left, right)
        case ast.AugAssign(target, op, value):
            yield from (
                site.becomes("operator", changed(node, op=o())) for o in lookalikes(type(op))
            )
            yield from _assignment(site, target, value)
        case ast.Assign([ast.Name() | ast.Attribute() | ast.Subscript() as target], value):
            name, text = ast.unparse(target), ast.unparse(value)
            yield site.becomes("operator", f"{name} += {text}")
            yield site.becomes("operator", f"{name} |= {text}")
            if isinstance(value, ast.Call):  # such as `items = items.sort()`
                yield site.becomes("excess", text)
        case ast.If(test, body, orelse):
            yield site.becomes("excess", *body, *orelse)
            if orelse:  # the second branch is to run after the first, and not in place of it
                line = [orelse[0].lineno - (not isinstance(orelse[0], ast.If))]
                yield site.becomes("excess", changed(node, orelse=[]), *orelse, lines=line)
            yield site.becomes("operator", ast.copy_location(ast.While(test, body, []), node))
            if following := site.siblings[site.index + 1 :]:  # or in place of it, and not after
                block = [*site.siblings[: site.index], changed(node, orelse=following)]
                yield Edit("indent", (following[0].lineno,), ((site.holder, site.field, block),))


def _assignment(site: Site, target: ast.expr, value: ast.expr) -> Iterator[Edit]:
    if isinstance(target, ast.Name | ast.Attribute | ast.Subscript):
        yield site.becomes("operator", f"{ast.unparse(target)} = {ast.unparse(value)}")


def _moved(site: Site) -> Iterator[Edit]:
    others = [other for other in site.siblings if other is not site.node]
    for at in sorted(range(len(others) + 1), key=lambda at: abs(at - site.index))[1:7]:
        block = [*others[:at], site.node, *others[at:]]
        yield Edit("place", (site.node.lineno,), ((site.holder, site.field, block),))


def _inner_function(site: Site) -> list[Site]:
    functions = site.around(ast.FunctionDef)
    return functions[:1] if functions[1:] else []


def _indented(site: Site) -> Iterator[Edit]:
    """Move this line, alone or with those after it, into the block above or out of its own."""
    assert site.parent
    before, after = site.siblings[: site.index], site.siblings[site.index + 1 :]
    lines = (site.node.lineno,)
    for moving, staying in [([site.node], after), *[([site.node, *after], [])] * bool(after)]:
        left = (site.holder, site.field, [*before, *staying] or site.parsed("pass"))
        above: Any = before[-1] if before else None
        while isinstance(above, ast.If | LOOP | ast.FunctionDef):
            field = "orelse" if getattr(above, "orelse", None) else "body"
            yield Edit("indent", lines, (left, (above, field, getattr(above, field) + moving)))
            above = getattr(above, field)[-1]
        for outer in site.parent.around(ast.If | LOOP)[:2] or _inner_function(site):
            for order in ([outer.node, *moving], [*moving, outer.node]):
                [change] = outer.becomes("indent", *order).changes
                yield Edit("indent" if order[0] is outer.node else "place", lines, (left, change))
