"""Edits that make or undo a mark, which cure the commonest faults of all."""

import ast
from collections.abc import Iterator

from wordgrid.practice.attempts.program import Edit
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.judging.edits.sites import ADDING, LOOP, REMOVING, Site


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
    for end in range(1, len(rest) + 1) if "*" not in saving else []:
        during, after = rest[:end], rest[end:]
        if all_of(ast.Call, *(during[-1:] if after else during)):
            guarded = ast.copy_location(ast.Try(during, [], [], site.parsed(undoing)), node)
            block = [*site.siblings[: site.index], *site.parsed(saving), node, guarded, *after]
            # The undo belongs after the last of those lines, or before it if that is a `return`.
            ends = [each.end_lineno for each in during[-1 - isinstance(during[-1], ast.Return) :]]
            ends += [each.lineno for each in after[:1]]
            yield Edit(kind, (node.lineno, *ends), ((site.holder, site.field, block),))


def marked(site: Site) -> Iterator[Edit]:
    """Where this line undoes a mark, make that mark before one of the calls above it."""
    match site.node:
        case ast.Expr(ast.Call(ast.Attribute(marks, method), [mark])) if method in REMOVING:
            marking = f"{ast.unparse(marks)}.add({ast.unparse(mark)})"
        case ast.Assign([ast.Subscript() as place], ast.Name() | ast.Constant(False | 0)):
            marking = f"{ast.unparse(place)} = '#'"
        case _:
            return
    for at, above in reversed([*enumerate(site.siblings[: site.index])]):
        if all_of(ast.Call, above):
            block = [*site.siblings[:at], *site.parsed(marking), *site.siblings[at:]]
            yield Edit(
                "no mark", (above.lineno, above.lineno - 1), ((site.holder, site.field, block),)
            )


def cleared(site: Site) -> Iterator[Edit]:
    """Where this line collects something that is stored, take it out of its store."""
    match site.node:
        case ast.Expr(ast.Call(ast.Attribute(_, method), [ast.Attribute() as stored])):
            clearing = f"{ast.unparse(stored)} = None"
        case ast.Expr(
            ast.Call(ast.Attribute(_, method), [ast.Subscript(_, ast.Constant()) as stored])
        ):
            clearing = f"del {ast.unparse(stored)}"
        case _:
            return
    if method in ADDING:
        line = site.node.lineno
        yield site.becomes("not cleared", site.node, clearing, lines=[line, line + 1])


def _builds_on(site: Site, name: str) -> bool:
    """Is the line in a loop, and does it make the variable's new value from its old one?"""
    read = [each.id for each in all_of(ast.Name, site.node.value)]
    return bool(site.around(LOOP)) and (isinstance(site.node, ast.AugAssign) or name in read)
