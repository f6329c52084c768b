"""Finding a cell that ran for the teacher, and yet would fail for students."""

import ast
import posixpath

from nbformat import NotebookNode

from wordgrid.course.edition.beside import needed_by
from wordgrid.course.edition.imports import import_trouble, tree_of
from wordgrid.course.edition.notebooks import CellError, exercises_in, tags_of
from wordgrid.course.edition.probe import Effects
from wordgrid.course.edition.running import Files


def check_cells(
    lesson: str, notebook: NotebookNode, effects: list[Effects], files: Files, live: bool
) -> None:
    present = {*files, *(path for effect in effects for path in effect.written)}
    for index, (cell, effect) in enumerate(zip(notebook.cells, effects, strict=True)):
        if cell.cell_type != "code" or {"raises-exception", "skip-execution"} & {*tags_of(cell)}:
            continue
        is_in_page = live and "jupyter-only" not in tags_of(cell)
        troubles = []
        if trouble := import_trouble(tree_of(cell.source), "", present, is_in_page):
            troubles.append(f"it {trouble}")
        for path in sorted(needed_by(cell.source, effect.read, files)):
            tree = tree_of(files[path].read_bytes() if path.endswith(".py") else "")
            if trouble := import_trouble(tree, posixpath.dirname(path), present, is_in_page):
                troubles.append(f"it needs {path}, which {trouble}")
        if is_in_page and not _is_plain_python(cell.source):
            troubles.append(
                "a live page runs only plain Python, with no %, ! or bare await; "
                "do without, or tag the cell jupyter-only"
            )
        if live and not is_in_page and {*effect.defined} & _checked_in_the_page(notebook):
            troubles.append("the page needs the exercise that it defines; take off jupyter-only")
        if troubles:
            raise CellError(lesson, notebook, index, troubles[0])


def _checked_in_the_page(notebook: NotebookNode) -> set[str]:
    cells = (cell for cell in notebook.cells if "jupyter-only" not in tags_of(cell))
    return {name for cell in cells for name in exercises_in(cell)}


def _is_plain_python(source: str) -> bool:
    try:
        compile(ast.parse(source), "<cell>", "exec", dont_inherit=True)
    except SyntaxError:
        return False
    return True
