"""The marks for some files, as a judge works them out. `check` asks for them with `marks_for`."""

import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wordgrid.course.marking.cells import Cell, statements_of, statements_spared
from wordgrid.course.marking.judging import Judge
from wordgrid.course.marking.marks import Mark
from wordgrid.course.marking.process import Supervisor
from wordgrid.course.marking.teachers_file import load_once
from wordgrid.practice.findings import Unjudged, not_judged
from wordgrid.practice.judging.inquiry import Depth
from wordgrid.practice.running import worker  # noqa: F401, so that a fork has it already


class Request(NamedTuple):
    files: dict[Path, list[Cell]]  # by absolute path
    exercises: list[str]
    folder: Path  # that holds them all
    extra: Path | None  # the teacher's own exercises
    guess: bool = False
    spares: bool = False  # a syntax error in a script spoils only its own statement
    depth: Depth = Depth.FAULT


def marks_for(request: Request) -> list[list[Mark]]:
    """For each exercise, at least one, whatever becomes of the process."""
    request = request._replace(extra=request.extra and request.extra.absolute())
    with Supervisor(partial(_prepare, request.extra), str(request.folder)) as supervisor:
        replies = supervisor.replies(partial(marks_by_file, request), request.exercises)
    return [
        [mark for marks in by_file.values() for mark in marks]
        if by_file
        else [Mark(exercise, not_judged(Unjudged.STOPPED))]
        for exercise, by_file in zip(request.exercises, replies, strict=True)
    ]


def _prepare(extra: Path | None) -> None:
    load_once(extra)


def marks_by_file(request: Request, exercises: list[str]) -> Iterator[dict[Path, list[Mark]]]:
    """For each exercise in turn. It changes the working folder, so it is for a judge's process."""
    libraries, top = sys.path.copy(), os.path.realpath(request.folder)
    read = statements_spared if request.spares else statements_of
    judges = [
        Judge(path, read(cells), request.guess, request.extra, request.depth)
        for path, cells in request.files.items()
    ]
    for exercise in exercises:
        marks = {}
        for judge in judges:
            # A file may use those beside it, in whichever sub-folder it was handed in.
            os.chdir(judge.path.parent)
            sys.path[:] = [*libraries, os.getcwd(), top]
            marks[judge.path] = judge.marks(exercise)
        os.chdir(top)
        yield marks
