"""Edits that give a recursive function its first call, or its base case."""

import ast
from collections.abc import Iterator
from itertools import islice, permutations, product

from wordgrid.practice.attempts.program import Edit
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.judging.edits.sites import Site, distinct, name_called

MOST_FIRST_CALLS = 400
ANSWERS = ["", "True", "False", "0", "1", "[]", "[[]]"]


def edits_at(site: Site) -> Iterator[Edit]:
    if isinstance(site.node, ast.FunctionDef):
        calls = [each for each in site.anywhere(ast.Call) if name_called(each) == site.node.name]
        own = [each for each in all_of(ast.Call, site.node) if each in calls]
        if own:
            yield from _with_a_base_case(site)
        if len(own) == len(calls) and site.parent and site.parent.around(ast.FunctionDef):
            yield from _with_a_first_call(site)


def _with_a_first_call(site: Site) -> Iterator[Edit]:
    assert site.parent
    function, last = site.node, site.siblings[-1]
    choices = []
    for parameter in function.args.args[: len(function.args.args) - len(function.args.defaults)]:
        outer = [name for name in site.parent.variables if name != "self"]
        choices.append([parameter.arg] if parameter.arg in outer else ["0", "[]", "set()", *outer])
    for arguments in islice(product(*choices), MOST_FIRST_CALLS):
        call = f"{function.name}({', '.join(arguments)})"
        if isinstance(last, ast.Return):
            block = [*site.siblings[:-1], *site.parsed(call), last]
        else:
            block = [*site.siblings, *site.parsed(f"return {call}")]
        line = last.lineno if isinstance(last, ast.Return) else last.end_lineno
        yield Edit("no call", (line, function.lineno), ((site.holder, site.field, block),))


def _with_a_base_case(site: Site) -> Iterator[Edit]:
    function = site.node
    parameters = [each.arg for each in function.args.args if each.arg != "self"]
    names = distinct(
        [*parameters, *(name for name in site.nearby_variables if name in _outer(site))]
    )
    tests = [f"{name} {test}" for name in names for test in ("in (0, '', [])", "< 0")]
    for one, other in permutations(names, 2):
        tests += [f"{one} == len({other})"] * (one in parameters)
        tests += [f"len({one}) == {other}", f"len({one}) == len({other})", f"{one} == {other}"][
            : 3 if names.index(one) < names.index(other) else 1
        ]
    is_valued = any(each.value for each in all_of(ast.Return, function))
    endings = [f"return {answer}" for answer in (ANSWERS[1:] if is_valued else ANSWERS[:1])]
    if not is_valued:
        endings += [f"{store}; return" for store in _ways_to_store(site, names)]
    lines = (function.body[0].lineno, function.lineno)
    for test, ending in product(tests, endings):
        body = site.parsed(f"if {test}: {ending}") + function.body
        yield Edit("no base case", lines, ((function, "body", body),))


def _outer(site: Site) -> list[str]:
    return site.parent.variables if site.parent else []


def _ways_to_store(site: Site, names: list[str]) -> Iterator[str]:
    """In a list that begins empty and is returned, but that nothing is ever added to."""
    returned = {ast.unparse(each.value) for each in site.anywhere(ast.Return) if each.value}
    added_to = {
        ast.unparse(c.func.value) for c in site.anywhere(ast.Call) if hasattr(c.func, "attr")
    }
    for results in sorted(
        name for name in returned - added_to if name.replace(".", "").isidentifier()
    ):
        yield from (f"{results}.append(list({name}))" for name in names)
