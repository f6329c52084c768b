"""What a student wrote in words: the lines of text cells and comments that are not the lesson's."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordgrid.course.marking import our_lessons
from wordgrid.course.marking.candidates import exercises_in
from wordgrid.course.marking.cells import Cell, Document, statements_spared
from wordgrid.practice.attempts.statements import Statement
from wordgrid.show.picture import shortened

HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
CHECKED = re.compile(r"""\bcheck\(\s*["']([\w-]+)["']""")
FEWEST_WORDS = 5  # in a string that is given a name, for it to be taken for an explanation
LONGEST = 20_000  # characters in one passage


class Passage(NamedTuple):
    text: str
    about: list[str]  # the exercises that it stands beside


def passages_in(document: Document) -> list[Passage]:
    texts = {
        cell: text
        for cell in document.cells
        if (text := _not_ours(_words_in(cell)) if cell in document.code else _added_to(cell))
    }
    if not texts:
        return []
    exercises = {cell: CHECKED.findall(cell.source) for cell in document.code}
    if not any(exercises.values()):
        exercises = {cell: exercises_in(statements_spared([cell])) for cell in document.code}
    passages = []
    for place, cell in enumerate(document.cells):
        if cell in texts:
            above, is_parted = _nearest(document.cells[place::-1], exercises)
            below, is_parted_below = _nearest(document.cells[place + 1 :], exercises)
            leads_on = not above or (is_parted and not is_parted_below)
            passages.append(Passage(texts[cell], above + below if leads_on else above))
    return passages


def _nearest(cells: list[Cell], exercises: dict[Cell, list[str]]) -> tuple[list[str], bool]:
    """The exercises of the first cell that has any, and whether a heading comes before it."""
    is_parted = False
    for cell in cells:
        if exercises.get(cell):
            return exercises[cell], is_parted
        is_parted |= cell not in exercises and bool(HEADING.search(cell.source))
    return [], is_parted


def _added_to(cell: Cell) -> str:
    """In a cell of the student's own, a short line that is also one of ours is theirs."""
    lines = cell.source.split("\n")
    ours = list(filter(our_lessons.has_the_line, lines))
    if ours == lines or any(len(line) >= our_lessons.SURELY_QUOTED for line in ours):
        return _not_ours(cell.source)
    return shortened(cell.source.strip("\n"), LONGEST)


def _not_ours(text: str) -> str:
    lines = (line for line in text.split("\n") if not our_lessons.has_the_line(line))
    return shortened("\n".join(lines), LONGEST)


def _words_in(cell: Cell) -> str:
    """A comment inside a definition is left there, since it is shown with the code."""
    if all(map(our_lessons.has_the_line, lines := cell.source.split("\n"))):
        return ""
    words = {number: line for number, line in enumerate(lines, 1) if line.lstrip().startswith("#")}
    for statement in statements_spared([cell]):
        for number in statement.lines:
            words.pop(number, None)
        words.update((statement.lines.start, text) for text in _prose_of(statement))
    return "\n".join(words[number] for number in sorted(words))


def _prose_of(statement: Statement) -> Iterator[str]:
    match statement.node:
        case ast.Expr(ast.Constant(str(text))):
            yield text
        case ast.Assign(value=ast.Constant(str(text))) if len(text.split()) >= FEWEST_WORDS:
            yield text
        case ast.Expr(ast.Name() | ast.Compare() | ast.BoolOp()) if (
            ", cell" not in statement.filename
        ):
            yield statement.as_typed  # a few words in a text box may happen to be Python
        case SyntaxError() if not statement.binds:
            yield statement.source.strip("\n")
