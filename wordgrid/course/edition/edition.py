"""An edition, as a site or a work folder is made from it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from wordgrid.course.edition.help import Help
from wordgrid.course.edition.links import mend_links
from wordgrid.course.edition.notebooks import exercises_in, read_notebook
from wordgrid.practice.exercises.edition_record import EditionRecord


class Edition(NamedTuple):
    lessons: dict[str, NotebookNode]  # by file name, in course order
    beside: dict[str, bytes]  # the other files, by path
    defined: Mapping[str, Help]  # the exercises that `define` makes
    record: EditionRecord


def record_of(
    lessons: Mapping[str, NotebookNode], is_own: bool, left_out: list[str]
) -> EditionRecord:
    exercises = {
        name: list(dict.fromkeys(each for cell in notebook.cells for each in exercises_in(cell)))
        for name, notebook in lessons.items()
    }
    return EditionRecord(is_own, exercises, left_out)


def as_stored(
    notebooks: Iterable[Path], files: Mapping[str, Path], left_out: Iterable[str] = ()
) -> Edition:
    """With the outputs that the notebooks hold. Nothing is run."""
    lessons = {path.name: read_notebook(path) for path in notebooks}
    mend_links(lessons, files, ours=lessons)
    beside = {name: path.read_bytes() for name, path in files.items()}
    return Edition(lessons, beside, {}, record_of(lessons, False, list(left_out)))
