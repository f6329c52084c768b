"""Edits that add something within a line, or put quite another value there."""

import ast
from collections.abc import Iterator

from wordgrid.practice.attempts.program import Edit
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.judging.edits.expressions import Rewrites, fields_known
from wordgrid.practice.judging.edits.sites import Site, changed, distinct, name_called

VIEWS = (".keys()", ".values()", ".items()")
PLAIN_VALUES = ["True", "False", "None", "'#'", "0", "1", "[]", "[[]]", "{}", "set()"]


def edits_at(site: Site) -> Iterator[Edit]:
    if isinstance(site.node, ast.expr) and site.is_read:
        for rewrites in [_other_values, _added_to]:
            yield from (site.becomes(kind, new) for kind, new in rewrites(site))


def _other_values(site: Site) -> Rewrites:
    node = site.node
    match node:
        case ast.Subscript(table, key) if not isinstance(key, ast.Slice | ast.Tuple):
            for method in ["get", "pop"] if isinstance(key, ast.Constant) else ["get"]:
                yield "value", f"({ast.unparse(table)}).{method}({ast.unparse(key)})"
        case ast.Call(ast.Attribute(table, "get" | "pop"), [key, *_]):
            for form in ("({})[{}]", "({}).pop({}, None)"):
                yield "value", form.format(ast.unparse(table), ast.unparse(key))
        case ast.Compare(part, [ast.In()], [whole]):
            yield "operator", f"({ast.unparse(whole)}).startswith({ast.unparse(part)})"
        case ast.Call(ast.Name(name), [index]) if name in site.variables:
            yield "operator", f"{name}[{ast.unparse(index)}]"
    if isinstance(node, ast.Subscript):
        yield from (("value", f"({ast.unparse(node.value)}){how}") for how in _other_slices(node))
    if isinstance(node, ast.Name) and site.field == "args":
        yield "value", "0"
    if site.field == "value" and isinstance(site.holder, ast.Assign | ast.AnnAssign | ast.Return):
        yield from (("value", text) for text in PLAIN_VALUES if text != ast.unparse(node))
        if isinstance(node, ast.Constant):
            yield from (("value", text) for text in [*site.variables, *_readings(site)])
        elif isinstance(node, ast.Attribute):
            yield from (("value", name) for name in site.variables)
    if isinstance(node, ast.Call | ast.Name) and isinstance(
        site.holder, ast.Attribute | ast.Assign
    ):
        is_read = site.field == "value" and "self" in site.variables
        yield from (("value", f"self.{field}") for field in fields_known(site) if is_read)
    if site.field in ("args", "slice") and isinstance(node, ast.Constant | ast.Attribute):
        yield from (("value", name) for name in site.variables)
    if isinstance(node, ast.Name) and site.field in ("args", "elts"):
        yield from (("lack", f"{t}[{key}]") for key, t in memberships(site) if node.id in t)


def memberships(site: Site) -> list[tuple[str, str]]:
    """The key and the table of each `key in table` that this function asks."""
    functions = (each.node for each in site.around(ast.FunctionDef)[:1])
    return distinct(
        (ast.unparse(test.left), f"({ast.unparse(test.comparators[0])})")
        for test in all_of(ast.Compare, *functions)
        if isinstance(test.ops[0], ast.In | ast.NotIn)
    )


def _other_slices(node: ast.Subscript) -> list[str]:
    """With a colon gained or lost."""
    match node.slice:
        case ast.Slice(ast.BinOp(gap, ast.Add()) as after, None, None):  # all but one item
            before = f"[:{ast.unparse(gap)}] + {ast.unparse(node)}"
            return [f"[{ast.unparse(after)}]", before]
        case ast.Slice(None, end, None) | ast.Slice(end, None, None) if end:
            return [f"[{ast.unparse(end)}]"]
        case ast.Slice(ast.expr() as lower, ast.expr() as upper):
            return [f"[{ast.unparse(lower)}:]", f"[:{ast.unparse(upper)}]"]
        case ast.Slice() | ast.Tuple():
            return []
    return [f"[{ast.unparse(node.slice)}:]", f"[:{ast.unparse(node.slice)}]"]


def _readings(site: Site) -> list[str]:
    """Such as `node.is_word`, for each variable that has its attributes read."""
    nodes = (
        node for each in site.around(ast.FunctionDef) for node in all_of(ast.Attribute, each.node)
    )
    owners = distinct(node.value.id for node in nodes if isinstance(node.value, ast.Name))
    return [f"{owner}.{field}" for owner in owners for field in fields_known(site)]


def _added_to(site: Site) -> Rewrites:
    node, holder = site.node, site.holder
    if site.field == "func" or isinstance(node, ast.Slice | ast.Starred):
        return
    forms = []
    is_simple = isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call)
    if site.field == "test" or isinstance(holder, ast.BoolOp | ast.Return):
        forms += ["not {}"]
    if is_simple and not isinstance(holder, ast.Expr):
        forms += ["{}[0]", *(f"{{}}.{field}" for field in fields_known(site))]
        if site.field != "value" or isinstance(holder, ast.stmt):
            forms += ["{} + 1", "{} - 1", "{}[1:]", "{}()", "len({})"]
        if site.field == "args" or isinstance(holder, ast.BinOp | ast.Return | ast.AugAssign):
            forms += ["[{}]", "tuple({})", "''.join({})"]
        if site.field in ("iter", "args") or isinstance(holder, ast.Assign | ast.Return):
            forms += ["sorted({})", "{}[:-1]"]
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
        forms += ["abs({})"]
    if isinstance(node, ast.BinOp) and not isinstance(holder, ast.BinOp):
        forms += ["{} + 1", "{} - 1"]
    if site.field == "iter":
        forms += ["range({})", "range(len({}))", "enumerate({})", "{}.values()", "{}.items()"]
    is_finite = not isinstance(node, ast.Call) or ast.unparse(node).endswith(VIEWS)
    if is_finite and (site.field == "iter" or isinstance(holder, ast.Return)):
        forms += ["list({})"]
    if isinstance(holder, ast.Compare):
        forms += ["ord({})"] * (not isinstance(node, ast.Constant))
    text = f"({ast.unparse(node)})"
    yield from (("lack", form.format(text)) for form in forms)
    if isinstance(holder, ast.Call | ast.Assign) and isinstance(node, ast.Name | ast.Attribute):
        yield "no copy", f"{text}.copy()"
    if isinstance(node, ast.Call):
        for name in site.variables if _takes_more(node, site) else []:
            yield "lack", changed(node, args=[*node.args, *site.parsed(name)])
        for default in ["0", "[]"] if text.count(".get(") and len(node.args) == 1 else []:
            yield "lack", changed(node, args=[*node.args, *site.parsed(default)])
        for first in ["1", *site.nearby_variables] if text.startswith("(range(") else []:
            yield "lack", changed(node, args=[*site.parsed(first), *node.args[-1:]])
        if len(node.args) > 1:
            yield "lack", changed(node, args=site.parsed(ast.unparse(ast.Tuple(node.args))))


def _takes_more(call: ast.Call, site: Site) -> bool:
    name = name_called(call)
    theirs = [each for each in site.anywhere(ast.FunctionDef) if each.name == name]
    room = (sum(given.arg != "self" for given in each.args.args) for each in theirs)
    return any(len(call.args) < most for most in room) or name in ("startswith", "find", "get")
