"""The small edits that might mend a program, and what to say when one does."""

import ast
from collections.abc import Callable, Collection, Iterator

from wordgrid.practice.judging.edits import expressions, omissions, statements
from wordgrid.practice.judging.edits.sites import Site, sites_in
from wordgrid.practice.running.editing import Edit, Program
from wordgrid.practice.source import lines_of

Editor = Callable[[Site], Iterator[Edit]]

# For each kind of edit, a nudge that stops short of it. The likelier a kind, the earlier it is.
NUDGES = {
    "no self": "A method is handed its own object before any other argument. Where does it go?",
    "shared rows": "How many different lists does this line make?",
    "shared value": "A value made on this line is made only once. Who shares it?",
    "overwritten result": "This line runs more than once. What becomes of an earlier success?",
    "operator": "Check each comparison and operator. Does it say just what you mean?",
    "constant": "Check each fixed value. Work the line through by hand, on the case above.",
    "name": "Check each name. What does it hold at this moment, and is it the one you mean?",
    "order": "The right things are on this line. Is each in its place?",
    "no return": "A result is worked out here. Where does it go?",
    "early return": "This line ends the function. Is there nothing left to try?",
    "return after a find": "This line ends the function. Is there nothing left to find?",
    "overwritten entry": "This line stores something. What if something is there already?",
    "carried over": "This line changes a variable. What does it hold on the loop's next turn?",
    "excess": "Something on this line does not belong. What is each part for?",
    "lack": "Something small is missing from this line. Work it through on the case above.",
    "indent": "See how far this line is indented. When should it run, and how often?",
    "no twin": "This line lists some possibilities. Tick them off: are they all there?",
    "no undo": "This line changes something that other calls share. Is it always changed back?",
    "no copy": "This line keeps hold of a list. Does that list change afterwards?",
    "place": "This line may be right, but not here. What must come before it, and what after?",
    "value": "Think about the value on this line. Is it always what the other lines expect?",
    "extra line": "Think about when this line runs, and what it does. Should it?",
    "missing test": "This test leaves something out. What else must be true, or false, here?",
    "missing line": "Something should happen next to this line, and does not.",
}
# The second round is long, and is needed only if the first cures nothing.
ROUNDS: list[list[Editor]] = [[expressions.edits_at, statements.edits_at], [omissions.edits_at]]


def edits_of(
    program: Program, editors: list[Editor], ran: Collection[tuple[str, int]]
) -> list[Edit]:
    """Likeliest first. `ran` has the lines that a failing case ran: others cannot be at fault."""
    edits = []
    for index, site in sites_in([tree for _, tree in program.pieces]):
        filename = program.pieces[index].filename
        is_statement = isinstance(site.node, ast.stmt)  # moving it may be what makes it run
        if is_statement or any((filename, line) in ran for line in lines_of(site.statement)):
            edits += [edit._replace(piece=index) for each in editors for edit in each(site)]
    return sorted(edits, key=lambda edit: list(NUDGES).index(edit.kind))
