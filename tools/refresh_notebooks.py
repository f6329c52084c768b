"""Run the notebooks and store clean outputs. A second run changes nothing.

python run.py tools/refresh_notebooks.py [--retime] [NOTEBOOK ...]
"""

import argparse
import sys
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from wordgrid.course import lessons
from wordgrid.course.edition import running
from wordgrid.course.edition.answers import answered
from wordgrid.course.edition.beside import files_in
from wordgrid.course.edition.notebooks import SEAL, CellError, clean, seal_for, tags_of
from wordgrid.course.edition.probe import Effects


def run(notebook: NotebookNode) -> None:
    running.run({"the notebook": notebook}, files={})


def refresh(path: Path, *, retime: bool) -> bool:
    """Returns whether the file changed."""
    before = path.read_text("utf-8")
    notebook = nbformat.reads(before, as_version=4)
    # A chart of measured times differs on every run, so it is redrawn only on request.
    timed = [
        (cell, list(cell.outputs))
        for cell in notebook.cells
        if "timed" in tags_of(cell) and cell.outputs and not retime
    ]
    files = files_in(path.parent)
    effects = running.run({path.name: notebook}, files)[path.name]
    for cell, outputs in timed:
        cell.outputs = outputs
    clean(notebook)
    # An export runs any other lesson again, to learn what it needs and what it gives away.
    is_answered = answered(notebook, effects, rightly=True)
    if not (is_answered or any(_needs_more(each, files) for each in effects)):
        notebook.metadata[SEAL] = seal_for(notebook)
    after = nbformat.writes(notebook) + "\n"
    path.write_text(after, "utf-8", newline="\n")
    return bool(after != before)


def _needs_more(effects: Effects, files: running.Files) -> bool:
    return bool(effects.defined or files.keys() & effects.read)


def main() -> None:
    parser = argparse.ArgumentParser(description="Run the notebooks and store clean outputs.")
    parser.add_argument("notebooks", nargs="*", type=Path, metavar="NOTEBOOK")
    parser.add_argument("--retime", action="store_true", help="redraw the cells tagged 'timed'")
    args = parser.parse_args()
    for path in args.notebooks or lessons():
        try:
            print(path.name, "refreshed" if refresh(path, retime=args.retime) else "unchanged")
        except CellError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
