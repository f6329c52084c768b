"""Marking a submission in a process of its own, so that it cannot affect another's marks."""

import os
import pickle
import runpy
import subprocess
import sys
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from wordgrid.course.marking.cells import Cell, statements_of
from wordgrid.course.marking.judging import Judge
from wordgrid.course.marking.marks import Mark
from wordgrid.practice.findings import Unjudged, not_judged
from wordgrid.practice.running.launching import launch

LONGEST_WAIT = 300  # seconds for each exercise; the limits on work should all come first


class Request(NamedTuple):
    files: dict[Path, list[Cell]]  # by absolute path
    exercises: list[str]
    folder: Path  # where the code runs
    extra: Path | None  # the teacher's own exercises
    guess: bool = False


def marks_for(request: Request) -> list[list[Mark]]:
    """For each exercise, at least one, whatever becomes of the process."""
    with TemporaryFile() as replies:
        with launch(
            __name__, "serve", stdout=replies, without_folder=str(request.folder)
        ) as process:
            with suppress(subprocess.TimeoutExpired):
                process.communicate(pickle.dumps(request), LONGEST_WAIT * len(request.exercises))
            process.kill()
        replies.seek(0)
        marks = list(_whole_replies(replies))
    if left := request.exercises[len(marks) :]:
        marks.append([Mark(left.pop(0), not_judged(Unjudged.STOPPED))])
    return marks + marks_for(request._replace(exercises=left)) if left else marks


def _whole_replies(file: IO[bytes]) -> Iterator[list[Mark]]:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(file)


def serve() -> None:
    request: Request = pickle.load(sys.stdin.buffer)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    warnings.simplefilter("ignore")
    load_exercises(request.extra)
    os.chdir(request.folder)
    libraries = sys.path.copy()
    judges = [
        Judge(path, statements_of(cells), request.guess) for path, cells in request.files.items()
    ]
    for exercise in request.exercises:
        marks = []
        for judge in judges:
            # A file may import those beside it, in whichever sub-folder it was handed in.
            sys.path[:] = [*libraries, os.path.realpath(judge.path.parent), os.getcwd()]
            marks += judge.marks(exercise)
        pickle.dump(marks, replies)
        replies.flush()
    os._exit(0)  # without waiting for any thread that a teacher's module started


def load_exercises(extra: Path | None) -> None:
    """Run a teacher's file, for the sake of its calls to `define`."""
    if extra is None:
        return
    if not extra.is_file():
        raise ValueError(f"--load needs a Python file, and there is none at {extra}")
    sys.path.append(str(extra.parent.absolute()))
    try:
        with redirect_stdout(sys.stderr):
            runpy.run_path(str(extra.absolute()))
    except (Exception, SystemExit) as error:
        raise ValueError(f"{extra} could not be loaded: {type(error).__name__}: {error}") from None
    finally:
        sys.path.remove(str(extra.parent.absolute()))
