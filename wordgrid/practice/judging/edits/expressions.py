"""Edits that change, reorder or remove something within a line."""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import combinations, permutations
from string import ascii_lowercase
from typing import Any

from wordgrid.practice.attempts.program import Edit
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.judging.edits.sites import Site, changed, distinct

Rewrites = Iterator[tuple[str, Any]]  # a kind of edit, and the new node or its text

# Things that are taken for one another.
LOOKALIKES: list[list[Any]] = [
    [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq],
    [ast.In, ast.NotIn, ast.Eq],
    [ast.Is, ast.IsNot, ast.Eq],
    [ast.And, ast.Or],
    [ast.Add, ast.Sub, ast.Mult],
    [ast.Mult, ast.Pow],
    [ast.LShift, ast.RShift],
    [ast.Div, ast.FloorDiv, ast.Mod],
    [ast.BitOr, ast.BitAnd, ast.BitXor],
    ["len", "list", "set", "tuple", "sorted", "sum", "bool"],
    ["any", "all", "sum"],
    ["min", "max"],
    ["ord", "chr"],
    ["range", "enumerate"],
    ["append", "add", "extend", "update", "remove", "discard", "pop"],
    ["pop", "popleft", "clear"],
    ["get", "setdefault", "pop"],
    ["keys", "values", "items"],
    ["startswith", "endswith"],
    ["strip", "lstrip", "rstrip", "removeprefix", "removesuffix"],
    ["bisect", "bisect_left", "bisect_right"],
    ["sort", "reverse"],
]
SEQUENCES = ("elts", "values", "args")  # the fields that list a node's parts
METHODS = {name for kind in (str, list, set, dict) for name in dir(kind) if name[0] != "_"}
BUILT_IN = [name for name in vars(builtins) if name.islower() and name[0] != "_"]


def edits_at(site: Site) -> Iterator[Edit]:
    if isinstance(site.node, ast.expr):
        for rewrites in [_replaced, _reordered, _all_through_the_line, _lessened]:
            yield from (site.becomes(kind, new) for kind, new in rewrites(site))


def lookalikes(thing: Any) -> list[Any]:
    return distinct(o for group in LOOKALIKES if thing in group for o in group if o != thing)


def _replaced(site: Site) -> Rewrites:
    node, is_called = site.node, site.field == "func"
    defined = [each.name for each in site.anywhere(ast.FunctionDef | ast.ClassDef)]
    match node:
        case ast.Name(name):
            others = [*lookalikes(name), *defined] if is_called else site.variables
            if name not in (*site.variables, *defined, *BUILT_IN):
                others = [*others, *get_close_matches(name, BUILT_IN, n=2)]
            yield from (("name", changed(node, id=other)) for other in others if other != name)
            if site.field == "args":  # such as the factory of a defaultdict
                yield from (("name", each.name) for each in site.anywhere(ast.ClassDef))
            if any(each.attr == name for each in site.anywhere(ast.Attribute)) or name in defined:
                own = site.parsed(f"self.{name}")[0]
                yield "name", changed(own, ctx=node.ctx)
        case ast.Attribute(_, name):
            others = [*lookalikes(name), *defined] if is_called else fields_known(site)
            if is_called and name not in (*METHODS, *defined):
                others += [*get_close_matches(name, sorted(METHODS), n=2), "append", "add"]
            yield from (("name", changed(node, attr=other)) for other in others if other != name)
        case ast.Constant(value):
            yield from (("constant", changed(node, value=v)) for v in _near(value, site))
        case ast.Compare(_, ops):
            for at, op in enumerate(ops):
                for other in lookalikes(type(op)):
                    yield "operator", changed(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op):
            yield from (("operator", changed(node, op=other())) for other in lookalikes(type(op)))


def _all_through_the_line(site: Site) -> Rewrites:
    """A slip made twice over: such as two variables exchanged, or `>` for `>=`."""
    if not isinstance(site.holder, ast.stmt) or site.field in ("targets", "target"):
        return
    text = ast.unparse(site.node)
    names = [each.id for each in all_of(ast.Name, site.node) if each.id in site.variables]
    renamings = [{a: b, b: a} for a, b in combinations(distinct(names)[:6], 2)]
    repeated = distinct(name for name in names if names.count(name) > 1)
    renamings += [{a: b} for a in repeated for b in site.nearby_variables if a != b]
    pieces: list[str] = re.split(r"(?<![\w.'])(\w+)", text)
    for renaming in renamings:
        yield "name", "".join(renaming.get(piece, piece) for piece in pieces)
    for method in distinct(re.findall(r"\.\w+\(\)", text)):
        if text.count(method) > 1:
            yield "excess", text.replace(method, "")
    for one, other in [(" > ", " >= "), (" < ", " <= ")]:
        for old, new in [(one, other), (other, one)]:
            if text.count(old) > 1:
                yield "operator", text.replace(old, new)


def fields_known(site: Site) -> list[str]:
    """The attributes of the learner's classes, and of any that the model answer is given."""
    stored = [each.attr for each in site.anywhere(ast.Attribute) if type(each.ctx) is ast.Store]
    members = (member for kind in site.anywhere(ast.ClassDef) for member in kind.body)
    declared = [ast.unparse(each.target) for each in members if isinstance(each, ast.AnnAssign)]
    called = [call.func for call in site.in_the_model(ast.Call)]
    read = [each.attr for each in site.in_the_model(ast.Attribute) if each not in called]
    return distinct(stored + declared or read * bool(site.anywhere(ast.Attribute)))


def _near(value: object, site: Site) -> Iterable[object]:
    if value is None or isinstance(value, bool):
        return [other for other in (True, False, None) if other is not value]
    constants = [node.value for node in site.anywhere(ast.Constant)]
    if isinstance(value, int):
        return [n for n in distinct([value + 1, value - 1, -value, 0]) if n != value]
    texts = [text for text in constants if isinstance(text, str) and len(text) < 12]
    texts += (
        [ascii_lowercase] if isinstance(value, str) and len(value) > 20 else ["#", "a", ".", ""]
    )
    return [text for text in distinct(texts) if text != value]


def _reordered(site: Site) -> Rewrites:
    node = site.node
    for field in SEQUENCES:
        if isinstance(parts := getattr(node, field, None), list) and len(parts) < 7:
            yield from (("order", changed(node, **{field: new})) for new in reorderings(parts))
    match node:
        case ast.Subscript(ast.Subscript(_, row) as inner, column):
            yield "order", changed(node, value=changed(inner, slice=column), slice=row)
        case ast.BinOp(left, _, right):
            yield "order", changed(node, left=right, right=left)
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
            yield "order", changed(node, left=right, comparators=[left])
        case ast.Call(_, [ast.Subscript(whole) as part]):  # a bracket closed in the wrong place
            yield "order", changed(part, value=changed(node, args=[whole]))
        case ast.Subscript(ast.Call(_, [whole]) as call) if site.is_read:
            yield "order", changed(call, args=[changed(node, value=whole)])
        case ast.IfExp(_, yes, no):
            yield "order", changed(node, body=no, orelse=yes)
        case ast.Slice(lower, upper):
            yield "order", changed(node, lower=upper, upper=lower)


def reorderings(parts: list[Any]) -> list[list[Any]]:
    """With two parts swapped, or one moved."""
    orders = []
    for one, other in permutations(range(len(parts)), 2):
        swapped, moved = parts.copy(), parts.copy()
        swapped[one], swapped[other] = parts[other], parts[one]
        moved.insert(other, moved.pop(one))
        orders += [tuple(swapped), tuple(moved)]
    return list(map(list, distinct(orders)))


def _lessened(site: Site) -> Rewrites:
    node = site.node
    if not site.is_read:
        return
    match node:
        case ast.Call(ast.Attribute(owner), arguments):
            yield from (("excess", part) for part in [owner, *arguments])
        case (
            ast.Call()
            | ast.Attribute()
            | ast.Subscript()
            | ast.BinOp()
            | ast.UnaryOp()
            | ast.IfExp()
        ):
            inside = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
            yield from (("excess", part) for part in inside if not isinstance(part, ast.Slice))
    for field in (*SEQUENCES, "keywords"):
        if isinstance(parts := getattr(node, field, None), list) and not hasattr(node, "keys"):
            for at in range(len(parts) if len(parts) < 10 else 0):
                rest = parts[:at] + parts[at + 1 :]
                is_lone = isinstance(node, ast.BoolOp) and len(rest) == 1
                yield "excess", rest[0] if is_lone else changed(node, **{field: rest})
