"""The learner's own copy of the lessons, and how far they have come."""

import json
import os
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from nbformat import NotebookNode
from nbformat.sign import NotebookNotary

from wordgrid.course import lessons
from wordgrid.course.files import write_whole
from wordgrid.practice import saved_passes
from wordgrid.practice.exercises import EXERCISES

MARKER = ".wordgrid"  # a folder inside each work folder; exercise progress is kept there
STAMP = "wordgrid_edition"  # in a copy's metadata: which text of the lesson it was made from


class Copy(NamedTuple):
    edition: str
    worked_in: bool


def folder_around(place: Path) -> Path | None:
    """The work folder that `place` is, or is inside."""
    return next((each for each in [place, *place.parents] if (each / MARKER).is_dir()), None)


def copy_lessons(folder: Path) -> tuple[list[str], list[str], list[str]]:
    """Give `folder` the lessons it lacks. Returns the names copied, outdated and unreadable."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the lessons")
    (folder / MARKER).mkdir(parents=True, exist_ok=True)
    copied, outdated, unreadable = [], [], []
    for lesson in lessons():
        target = folder / lesson.name
        if not os.path.lexists(target):  # a broken link is the learner's too
            text = nbformat.writes(_for_a_learner(lesson)) + "\n"
            _trust(text)  # first, so that no copy is ever left untrusted
            write_whole({target: text.encode()})
            copied.append(lesson.name)
        elif (copy := _read(target)) is None:
            unreadable.append(lesson.name)
        elif copy.edition != _edition(json.loads(lesson.read_bytes())):
            outdated.append(lesson.name)
    return copied, outdated, unreadable


def passes_in(folder: Path) -> list[str]:
    """The course's exercises that have been passed there, the latest last."""
    return [name for name in saved_passes.saved_in(folder) if name in EXERCISES]


def latest_lesson(folder: Path) -> str:
    """The lesson in which the learner last saved some work or passed an exercise."""
    numbered = {int(path.name[:2]): path.name for path in lessons() if path.name[0].isdigit()}
    moments = [(0, numbered[0])]
    for name in numbered.values():
        if (copy := _read(folder / name)) and copy.worked_in:
            moments.append(((folder / name).stat().st_mtime_ns, name))
    if passes := passes_in(folder):
        when = (folder / saved_passes.FILE).stat().st_mtime_ns
        moments.append((when, numbered[EXERCISES[passes[-1]].lesson or 0]))
    return max(moments)[1]


def _for_a_learner(lesson: Path) -> NotebookNode:
    """Unrun, and without the outputs that would answer a prediction or misstate their progress."""
    notebook: NotebookNode = nbformat.read(lesson, as_version=4)
    notebook.metadata[STAMP] = _edition(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            if "reveal" in cell.metadata.get("tags", []) or cell.source == "progress()":
                cell.outputs = []
            for part in [cell, *cell.outputs]:
                if "execution_count" in part:
                    part.execution_count = None
    return notebook


def _trust(text: str) -> None:
    """Sign the notebook's content, so that the stored players run when a copy is opened."""
    notary = NotebookNotary()
    notary.sign(nbformat.reads(text, as_version=4))
    notary.store.close()


def _edition(notebook: Any) -> str:
    """A digest of what the author wrote, without outputs: running a lesson does not change it."""
    sources = [text for cell in notebook["cells"] if (text := "".join(cell["source"]))]
    return sha256(json.dumps(sources).encode()).hexdigest()[:16]


def _read(path: Path) -> Copy | None:
    try:
        notebook = json.loads(path.read_bytes())
        now, metadata = _edition(notebook), notebook["metadata"]
        if STAMP in metadata:
            was_run = any(cell.get("execution_count") for cell in notebook["cells"])
            return Copy(metadata[STAMP], was_run or now != metadata[STAMP])
        # Release 1's copies have no stamp, and came run. Jupyter adds this field when it saves one.
        return Copy(now, "version" in metadata.get("language_info", {}))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
