"""The small edits that might mend a program."""

import ast
from collections.abc import Callable, Collection, Iterator, Sequence

from wordgrid.practice.attempts.program import Edit, Program
from wordgrid.practice.attempts.trees import all_of, lines_of
from wordgrid.practice.judging.edits import (
    additions,
    classics,
    expressions,
    omissions,
    recursion,
    statements,
)
from wordgrid.practice.judging.edits.kinds import QUESTION_FOR
from wordgrid.practice.judging.edits.sites import Site, sites_in

Editor = Callable[[Site], Iterator[Edit]]

# With how many of each there are, in a program of 25 lines.
CLASSICS: list[Editor] = [classics.edits_at]  # 30, each the cure for a common fault
SMALL_CHANGES: list[Editor] = [expressions.edits_at, statements.edits_at]  # 700
ADDITIONS: list[Editor] = [additions.edits_at]  # 500
OMISSIONS: list[Editor] = [recursion.edits_at, omissions.edits_at]  # 1,000
LOST_TERMS: list[Editor] = [omissions.lost_terms_at]  # 600

LIKELIHOOD = {kind: rank for rank, kind in enumerate(QUESTION_FOR)}


def edits_of(
    program: Program,
    editors: Sequence[Editor],
    ran: Collection[tuple[str, int]] | None,
    model: str,
    near: int | None = None,
) -> list[Edit]:
    """Likeliest first. An expression cannot be at fault unless the failing case `ran` its line."""
    edits, model_tree = [], ast.parse(model)
    for index, site in sites_in([tree for _, tree in program.pieces], model_tree):
        filename, lines = program.pieces[index].filename, lines_of(site.statement)
        if near is not None and not lines.start - 2 <= near <= lines.stop:
            continue
        is_statement = isinstance(site.node, ast.stmt)  # moving it may be what makes it run
        if is_statement or ran is None or any((filename, line) in ran for line in lines):
            edits += [edit._replace(piece=index) for each in editors for edit in each(site)]
    ours = _lines_from(model_tree, program)
    return sorted(edits, key=lambda e: ((e.piece, e.lines[0]) in ours, LIKELIHOOD[e.kind]))


def copies_of(first: Edit) -> Editor:
    """The same kind of small change, on a line next to it: a slip is often copied."""

    def edits_at(site: Site) -> Iterator[Edit]:
        if abs(site.node.lineno - first.lines[0]) == 1:
            yield from (edit for edit in expressions.edits_at(site) if edit.kind == first.kind)

    return edits_at


def _lines_from(model: ast.Module, program: Program) -> set[tuple[int, int]]:
    """Where the code is mostly the model answer's, as in a lesson's starter: the lines that are."""

    def heading(node: ast.stmt) -> tuple[int, str]:
        return node.col_offset, ast.unparse(node).partition("\n")[0]

    supplied = set(map(heading, all_of(ast.stmt, model)))
    is_supplied = {
        (index, node.lineno): heading(node) in supplied
        for index, (_, tree) in enumerate(program.pieces)
        for node in all_of(ast.stmt, tree)
    }
    lines = {line for line, holds in is_supplied.items() if holds}
    return lines if 2 * len(lines) > len(is_supplied) else set()
