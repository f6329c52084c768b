"""Keeping answers out of what is published: the teacher's own, and those that are left out."""

import ast
import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path

from nbformat import NotebookNode

from wordgrid.course.edition.beside import NO_SOLUTIONS
from wordgrid.course.edition.imports import tree_of
from wordgrid.course.edition.notebooks import CellError, exercises_in, tags_of
from wordgrid.course.edition.probe import Effects
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.exercises import is_an_exercise
from wordgrid.practice.exercises.edition_record import EVERY_EXERCISE, EditionRecord, record_in
from wordgrid.reading.text import load

WORKED = "worked"  # the tag of a cell whose answer is meant to be seen
ASKS_FOR_HELP = re.compile(r"""^[^#\n]*\b(hint|solution)\(\s*["']""", re.MULTILINE)
FOLDED = "# This sets up an exercise. Run it, but leave it folded: it may give the answer away.\n"


def solutions_left_out(folder: Path) -> list[str]:
    """A folder that was itself made from an edition keeps that edition's choice."""
    if not (path := folder / NO_SOLUTIONS).is_file():
        return record_in(folder).no_solutions
    return re.findall(r"[^\s,;\ufeff]+", re.sub("#.*", "", load(path, [])))


def check_names(left_out: list[str], known: Collection[str]) -> None:
    """A slip of the keyboard would publish the solution."""
    for name in left_out:
        if name != EVERY_EXERCISE and name not in known and not is_an_exercise(name):
            close = get_close_matches(name.lower(), known, n=1)
            advice = f"did you mean {close[0]!r}?" if close else "use the name in its check line"
            raise ValueError(f"{NO_SOLUTIONS} names {name!r}, which is no exercise; {advice}")


def check_nothing_private(beside: Mapping[str, bytes]) -> None:
    for path in (path for path in beside if path.endswith(".py")):
        calls = all_of(ast.Call, tree_of(beside[path]))
        if any(ast.unparse(call.func).rpartition(".")[2] == "add_cases" for call in calls):
            raise ValueError(
                f"{path} calls add_cases, and a lesson needs that file, so students could read "
                "your private cases; move them to a file of their own, which no lesson imports"
            )


def answered(notebook: NotebookNode, effects: list[Effects], rightly: bool) -> dict[int, str]:
    """The exercise that each cell has an answer to, by the cell's index."""
    return {
        index: name
        for index, (cell, effect) in enumerate(zip(notebook.cells, effects, strict=True))
        for name, status in effect.verdicts.items()
        if (status == "passed" if rightly else status != "not started")
        and WORKED not in tags_of(cell)
    }


def put_back_blank(notebook: NotebookNode, index: int, blanks: dict[str, NotebookNode]) -> bool:
    """Returns whether the cell changed. The exercise must be ours, and checked only there."""
    cell = notebook.cells[index]
    names = exercises_in(cell)
    everywhere = [name for each in notebook.cells for name in exercises_in(each)]
    if len(names) != 1 or names[0] not in blanks or everywhere.count(names[0]) > 1:
        return False
    before, cell.source = cell.source, blanks[names[0]].source
    return bool(cell.source != before)


def hide_answers(
    lesson: str, notebook: NotebookNode, effects: list[Effects], record: EditionRecord
) -> None:
    """Fold what defines an exercise, and clear what `solution` showed. Raise at what remains."""
    for index, name in answered(notebook, effects, rightly=True).items():
        trouble = (
            f"it passes {name!r} already, so students would see an answer; put ... in place of "
            f"the answer, or tag the cell {WORKED} if they should see it. To keep the whole "
            "notebook back, put _ at the start of its name"
        )
        raise CellError(lesson, notebook, index, trouble)
    for index, (cell, effect) in enumerate(zip(notebook.cells, effects, strict=True)):
        for name in filter(record.leaves_out_solution, effect.answers_in_cells):
            trouble = (
                f"the solution to {name!r} is to be left out, but it stands in this lesson; "
                "move it and its `define` to a .py file beside the lesson, and import that"
            )
            raise CellError(lesson, notebook, index, trouble)
        if effect.answers_in_cells and not effect.verdicts and WORKED not in tags_of(cell):
            cell.metadata["jupyter"] = {"source_hidden": True}
            # JupyterLab shows a folded cell's first line.
            cell.source = FOLDED * (not cell.source.startswith("#")) + cell.source
        is_for_show = effect.verdicts or {"reveal", WORKED} & {*tags_of(cell)}
        if cell.cell_type == "code" and ASKS_FOR_HELP.search(cell.source) and not is_for_show:
            cell.outputs = []
        if any(map(record.leaves_out_solution, exercises_in(cell))) and WORKED not in tags_of(cell):
            cell.outputs = []  # the stored report offers the solution
