"""Finding a class's submissions, and marking each in a scratch folder."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wordgrid.course.files import is_litter
from wordgrid.course.marking.cells import holds_code, read_cells
from wordgrid.course.marking.marks import Mark, Note
from wordgrid.course.marking.out_folder import RECORD
from wordgrid.course.marking.process import Request, marks_for
from wordgrid.practice.findings import Notice, not_judged
from wordgrid.practice.report import for_a_teacher
from wordgrid.show.picture import printable

NO_FILE = "there is no notebook or .py file"
RANKS = ["not started", "failed", "not judged", "passed"]


class Graded(NamedTuple):
    name: str
    marks: list[Mark]
    problems: list[str]  # with the files themselves

    @property
    def total(self) -> int:
        return sum(mark.score or 0 for mark in self.marks)

    @property
    def notes(self) -> str:
        notes = [
            f"{mark.exercise}: {note}"
            for mark in self.marks
            for note in (for_a_teacher(mark.verdict), *mark.notes)
            if note and mark.verdict.findings != ("; ".join(self.problems),)  # that is said once
        ]
        return printable("; ".join([*self.problems, *notes]))


def find_submissions(folder: Path, ours: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """Each sub-folder, notebook and script; then the other files. `ours` are the teacher's."""
    ignored = set(map(os.path.realpath, ours))  # Path.resolve raises on a link to itself
    entries = [path for path in _entries(folder) if os.path.realpath(path) not in ignored]
    found = [path for path in entries if path.is_dir() or _may_hold_code(path)]
    return found, [path for path in entries if path not in found]


def grade(submission: Path, exercises: list[str], extra: Path | None) -> Graded:
    top = submission if submission.is_dir() else submission.parent
    files, problems = {}, list[str]()
    with TemporaryDirectory(prefix="wordgrid-", ignore_cleanup_errors=True) as scratch:
        for path in _files_in(submission, problems):
            name = path.relative_to(top).as_posix()
            if extra and name == extra.name:  # the teacher's, handed back
                continue
            try:
                Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, Path(scratch, name))
                if holds_code(path):
                    files[Path(scratch, name)] = read_cells(path, name)
            except OSError as error:
                problems.append(f"{name} could not be read: {error.strerror or 'it is no file'}")
            except ValueError as error:
                problems.append(str(error))
        if extra:
            shutil.copy(extra, scratch)
        if files:
            marks = list(map(_best, marks_for(Request(files, exercises, Path(scratch), extra))))
        else:
            problems = problems or [NO_FILE]
            marks = [Mark(name, not_judged("; ".join(problems))) for name in exercises]
    return Graded(printable(submission.name), marks, problems)


def _best(marks: list[Mark]) -> Mark:
    def rank(mark: Mark) -> tuple[int, bool]:
        return RANKS.index(mark.verdict.status), Notice.NO_ATTEMPT not in mark.verdict.findings

    best = max(map(Mark.strictly, marks), key=rank)
    if sum(mark.verdict.status != "not started" for mark in marks) > 1:
        return best._replace(notes=(*best.notes, Note.SEVERAL_ANSWERS))
    return best


def _may_hold_code(path: Path) -> bool:
    try:
        return not path.is_file() or holds_code(path)
    except OSError:
        return True  # so that it gets a row, which gives the reason


def _files_in(path: Path, problems: list[str]) -> list[Path]:
    if not path.is_dir():
        return [path]
    try:
        inside = [each for each in _entries(path) if not (each.is_symlink() and each.is_dir())]
    except OSError as error:
        problems.append(f"{path.name} could not be read: {error.strerror}")
        return []
    return [file for each in inside for file in _files_in(each, problems)]


def _entries(folder: Path) -> list[Path]:
    """Without checkpoints, caches, virtual environments and earlier marks."""
    return [
        path
        for path in sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
        if not path.name.startswith(".")
        and not is_litter(path)
        and path.name not in ("__MACOSX", "__pycache__")
        and not any(os.path.exists(path / sign) for sign in ("pyvenv.cfg", RECORD))
    ]
