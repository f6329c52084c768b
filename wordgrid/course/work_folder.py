"""The learner's own copy of the lessons."""

import json
import os
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from wordgrid.course import lessons
from wordgrid.course.files import write_whole

MARKER = ".wordgrid"  # a folder inside each work folder; exercise progress is kept there


def copy_lessons(folder: Path) -> tuple[list[str], list[str]]:
    """Give `folder` the lessons it lacks. Returns the names copied, and the names that differ."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the lessons")
    (folder / MARKER).mkdir(parents=True, exist_ok=True)
    copied, differing = [], []
    for lesson in lessons():
        target = folder / lesson.name
        if not os.path.lexists(target):  # a broken link is the learner's too
            _trust(lesson)  # first, so that no copy is ever left untrusted
            write_whole({target: lesson.read_bytes()})
            copied.append(lesson.name)
        elif _cell_sources(target) != _cell_sources(lesson):
            differing.append(lesson.name)
    return copied, differing


def _trust(notebook: Path) -> None:
    """Sign the notebook's content, so that the stored players run when a copy is opened."""
    notary = NotebookNotary()
    notary.sign(nbformat.read(notebook, as_version=4))
    notary.store.close()


def _cell_sources(notebook: Path) -> list[str] | None:
    """What the author wrote, without outputs: merely running a lesson does not change it."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        return [text for cell in cells if (text := "".join(cell["source"]))]
    except (OSError, ValueError, LookupError, TypeError):
        return None
