"""`wordgrid start`: write a file in which to solve a problem."""

import argparse
import os
import shlex
from collections.abc import Callable
from pathlib import Path

from wordgrid.course.files import write_whole


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "start",
        help="write a starter file for a problem",
        description="Write a Python file with a problem and a blank to fill in. "
        "A file that is already there is never overwritten.",
    )
    parser.add_argument(
        "problem", metavar="PROBLEM", help="an exercise's name, or a LeetCode number such as 212"
    )
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        default="solution.py",
        metavar="FILE",
        help="default: solution.py",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from wordgrid.course.marking.attempts import exercise_called
    from wordgrid.course.marking.starters import starter

    exercise, path = exercise_called(args.problem), args.file.expanduser()
    if os.path.lexists(path):
        raise ValueError(f"{path} exists; name a new file: wordgrid start {args.problem} other.py")
    if path.suffix.lower() != ".py":
        raise ValueError(f"the starter is Python, so its name must end in .py: {path}")
    write_whole({path: starter(exercise).encode()})
    print(f"Wrote {path}. Fill it in, and then run: wordgrid check {shlex.quote(str(path))}")
