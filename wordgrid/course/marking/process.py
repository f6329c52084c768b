"""Marking a submission in a process of its own, so that it cannot affect another's marks."""

import json
import os
import pickle
import runpy
import subprocess
import sys
import warnings
from contextlib import redirect_stdout, suppress
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from wordgrid.course.marking.cells import Cell
from wordgrid.course.marking.judging import NO_ATTEMPT, Judge
from wordgrid.course.marking.marks import Mark, not_judged
from wordgrid.course.marking.statements import statements_in
from wordgrid.practice.commands import Withheld

START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
LONGEST_WAIT = 300  # seconds for each exercise; the limits on work should all come first
RANKS = ["not started", "failed", "not judged", "passed"]


class Request(NamedTuple):
    files: dict[Path, list[Cell]]  # by absolute path
    exercises: list[str]
    folder: Path  # where the code runs
    extra: Path | None  # the teacher's own exercises
    strict: bool
    guess: bool = False


def marks_for(request: Request) -> list[Mark]:
    """One for each exercise, whatever becomes of the process."""
    path = [each for each in map(os.path.abspath, sys.path) if each != str(request.folder)]
    with TemporaryFile() as replies:
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(
                [sys.executable, "-P", "-c", START, *path],
                input=pickle.dumps(request),
                stdout=replies,
                stderr=subprocess.DEVNULL,
                timeout=LONGEST_WAIT * len(request.exercises),
                env={**os.environ, Withheld.VARIABLE: "1" * request.strict, "PYTHONHASHSEED": "0"},
            )
        replies.seek(0)
        marks = [Mark(**json.loads(line)) for line in replies if line.endswith(b"\n")]
    if left := request.exercises[len(marks) :]:
        marks.append(not_judged(left.pop(0), "The process that was judging this stopped."))
    return marks + marks_for(request._replace(exercises=left)) if left else marks


def serve() -> None:
    request: Request = pickle.load(sys.stdin.buffer)
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    warnings.simplefilter("ignore")
    load_exercises(request.extra)
    os.chdir(request.folder)
    libraries = sys.path.copy()
    judges = {
        path: Judge(path, statements_in(cells), request.strict, request.guess)
        for path, cells in request.files.items()
    }
    for exercise in request.exercises:
        marks = []
        for path, judge in judges.items():
            # A file may import those beside it, in whichever sub-folder it was handed in.
            sys.path[:] = [*libraries, os.path.realpath(path.parent), os.getcwd()]
            marks.append(judge.mark(exercise))
        best = max(marks, key=lambda mark: (RANKS.index(mark.status), mark.reason != NO_ATTEMPT))
        if sum(mark.status != "not started" for mark in marks) > 1:
            best = replace(best, notes=(*best.notes, "in more than one file, so the best counts"))
        print(json.dumps(asdict(best), default=repr, skipkeys=True), file=replies, flush=True)
    os._exit(0)  # without waiting for any thread that a student's module started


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
