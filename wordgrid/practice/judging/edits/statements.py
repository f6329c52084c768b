"""Edits that change, move or remove whole lines."""

import ast
from collections.abc import Iterator
from typing import Any

from wordgrid.practice.judging.edits.expressions import lookalikes, reorderings, twins
from wordgrid.practice.judging.edits.sites import ADDING, Site, changed
from wordgrid.practice.running.editing import Edit
from wordgrid.practice.source import all_of

LOOP = ast.For | ast.While
CONTAINER = ast.Dict | ast.List | ast.Set | ast.Call | ast.BinOp | ast.ListComp


def edits_at(site: Site) -> Iterator[Edit]:
    if isinstance(site.node, ast.FunctionDef):
        yield from _signatures(site)
    elif isinstance(site.holder, ast.ClassDef):
        yield from _made_for_each_instance(site)
    elif isinstance(site.node, ast.stmt) and site.around(ast.FunctionDef):
        for edits in (_rewritten, undone, _moved, _indented):
            yield from edits(site)


def _rewritten(site: Site) -> Iterator[Edit]:
    node, in_a_loop = site.node, bool(site.around(LOOP))
    is_exit = isinstance(node, ast.Return | ast.Break | ast.Continue)
    follows_a_find = any(
        getattr(call.func, "attr", "") in ADDING
        for call in all_of(ast.Call, *site.siblings[: site.index][-2:])
    )
    if isinstance(node, ast.Return) and follows_a_find and isinstance(site.holder, ast.If):
        yield site.becomes("return after a find", "pass")
    yield site.becomes("extra line", "pass")
    if is_exit:
        exits = ["return False", "return True", "return", *["break", "continue"] * in_a_loop]
        kind = "early return" if isinstance(node, ast.Return) and in_a_loop else "value"
        yield from (site.becomes(kind, text) for text in exits[3 * isinstance(node, ast.Return) :])
    match node:
        case ast.Return(ast.Call() as call):
            yield site.becomes("early return", f"if {ast.unparse(call)}: return True")
            yield site.becomes("early return", ast.unparse(call))
        case ast.Expr(ast.Call(ast.Name("print"), [*_, value])):
            yield site.becomes("no return", f"return {ast.unparse(value)}")
        case ast.Expr(value) if not isinstance(value, ast.Yield | ast.YieldFrom):
            text = ast.unparse(value)
            yield site.becomes("no return", f"return {text}")
            yield site.becomes("no return", f"if {text}: return True")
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
        case ast.Assign([target], value):
            yield from _gentler_assignments(site, target, ast.unparse(value))
        case ast.If(test, body, orelse):
            yield site.becomes("excess", *body, *orelse)
            if orelse:  # the second branch is to run after the first, and not in place of it
                line = [orelse[0].lineno - (not isinstance(orelse[0], ast.If))]
                yield site.becomes("excess", changed(node, orelse=[]), *orelse, lines=line)
            yield site.becomes("operator", ast.copy_location(ast.While(test, body, []), node))
            if following := site.siblings[site.index + 1 :]:  # or in place of it, and not after
                block = [*site.siblings[: site.index], changed(node, orelse=following)]
                yield Edit("indent", (following[0].lineno,), ((site.holder, site.field, block),))
    alike = [other for other in site.siblings if type(other) is type(node)]
    if len(alike) > 2 and isinstance(node, ast.Expr | ast.If | ast.Assign | ast.AugAssign):
        known = set(map(ast.unparse, alike))
        for twin in twins([node]):
            if ast.unparse(twin) not in known:
                yield site.becomes("no twin", node, twin, lines=[node.lineno, alike[-1].lineno])


def _assignment(site: Site, target: ast.expr, value: ast.expr) -> Iterator[Edit]:
    if isinstance(target, ast.Name | ast.Attribute | ast.Subscript):
        yield site.becomes("operator", f"{ast.unparse(target)} = {ast.unparse(value)}")


def _gentler_assignments(site: Site, target: ast.expr, value: str) -> Iterator[Edit]:
    """Ones that keep what was there."""
    if isinstance(target, ast.Name) and all_of(ast.Call, site.node):
        yield site.becomes("overwritten result", f"{target.id} = {target.id} or ({value})")
    if isinstance(target, ast.Name | ast.Attribute):
        yield site.becomes("operator", f"{ast.unparse(target)} += {value}")
    if isinstance(target, ast.Subscript) and isinstance(site.node.value, ast.Call | ast.Dict):
        table, key = f"({ast.unparse(target.value)})", ast.unparse(target.slice)
        if not all_of(ast.Slice, target):
            for text in [
                f"{table}.setdefault({key}, {{}}).update({value})",
                f"{table}.setdefault({key}, {value})",
                f"{table}[{key}] = {table}[{key}] or {value}",
            ]:
                yield site.becomes("overwritten entry", text)


def undone(site: Site) -> Iterator[Edit]:
    """Undo this line's change after some of those that follow. A second undo does no harm."""
    node, kind = site.node, "no undo"
    match node:
        case ast.Expr(ast.Call(ast.Attribute(marks, "add"), [mark])):
            saving, undoing = "pass", f"{ast.unparse(marks)}.discard({ast.unparse(mark)})"
        case ast.Expr(ast.Call(ast.Attribute(path, "append"))) | ast.AugAssign(path, _, ast.List()):
            saving, undoing = f"_was = len({ast.unparse(path)})", f"del {ast.unparse(path)}[_was:]"
        case ast.Assign([ast.Subscript(_, key) as place]) if not isinstance(key, ast.Slice):
            saving, undoing = f"_was = {ast.unparse(place)}", f"{ast.unparse(place)} = _was"
        case ast.Assign([ast.Tuple(places)]) | ast.Assign([_, *places]) if places:
            text = ast.unparse(max(places, key=lambda each: isinstance(each, ast.Subscript)))
            saving, undoing = f"_was = {text}", f"{text} = _was"
        case ast.Assign([ast.Name(name)]) | ast.AugAssign(ast.Name(name)) if _builds_on(site, name):
            saving, undoing, kind = f"_was = {name}", f"{name} = _was", "carried over"
        case _:
            return
    rest = site.siblings[site.index + 1 :]
    for end in range(len(rest), 0, -1) if "*" not in saving else []:
        during, after = rest[:end], rest[end:]
        if all_of(ast.Call, *(during[-1:] if after else during)):
            guarded = ast.copy_location(ast.Try(during, [], [], site.parsed(undoing)), node)
            block = [*site.siblings[: site.index], *site.parsed(saving), node, guarded, *after]
            ends = [each.end_lineno for each in during[-1 - isinstance(during[-1], ast.Return) :]]
            yield Edit(kind, (node.lineno, *ends), ((site.holder, site.field, block),))


def _builds_on(site: Site, name: str) -> bool:
    """Is the line in a loop, and does it make the variable's new value from its old one?"""
    read = [each.id for each in all_of(ast.Name, site.node.value)]
    return bool(site.around(LOOP)) and (isinstance(site.node, ast.AugAssign) or name in read)


def _moved(site: Site) -> Iterator[Edit]:
    others = [other for other in site.siblings if other is not site.node]
    for at in sorted(range(len(others) + 1), key=lambda at: abs(at - site.index))[1:7]:
        block = [*others[:at], site.node, *others[at:]]
        yield Edit("place", (site.node.lineno,), ((site.holder, site.field, block),))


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
        for outer in site.parent.around(ast.If | LOOP)[:2]:
            for order in ([outer.node, *moving], [*moving, outer.node]):
                [change] = outer.becomes("indent", *order).changes
                yield Edit("indent" if order[0] is outer.node else "place", lines, (left, change))


def _signatures(site: Site) -> Iterator[Edit]:
    node, given = site.node, site.node.args
    if isinstance(site.holder, ast.ClassDef) and "self" not in [each.arg for each in given.args]:
        own = ast.copy_location(ast.arg("self"), node)
        yield site.becomes("no self", changed(node, args=changed(given, args=[own, *given.args])))
    for order in reorderings(given.args) if len(given.args) < 7 else []:
        yield site.becomes("order", changed(node, args=changed(given, args=order)))
    for parameter, default in zip(given.args[::-1], given.defaults[::-1], strict=False):
        if isinstance(default, CONTAINER):
            name, text = parameter.arg, ast.unparse(default)
            anew = site.parsed(f"if {name} is None: {name} = {text}")
            none = ast.copy_location(ast.Constant(None), default)
            defaults = [none if each is default else each for each in given.defaults]
            twin = changed(node, args=changed(given, defaults=defaults), body=anew + node.body)
            yield site.becomes("shared value", twin)


def _made_for_each_instance(site: Site) -> Iterator[Edit]:
    match site.node:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
            if isinstance(value, CONTAINER):
                anew = f"self = object.__new__(kind); self.{name} = {ast.unparse(value)}"
                text = f"def __new__(kind, *_, **__): {anew}; return self"
                yield site.becomes("shared value", text)
