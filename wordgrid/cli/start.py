"""`wordgrid start`: write a file in which to solve a problem."""

import argparse
import os
import shlex
import sys
from collections.abc import Callable
from subprocess import list2cmdline

from wordgrid.cli.arguments import OnePath, user_path
from wordgrid.course.files import write_whole
from wordgrid.course.marking.candidates import exercise_called
from wordgrid.course.marking.starters import starter
from wordgrid.course.marking.teachers_file import load_exercises

USUAL = "solution.py"


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "start",
        help="write a starter file for a problem",
        description="Write a Python file with a problem and a blank to fill in. "
        "A file that is already there is never overwritten.",
    )
    add = parser.add_argument
    add(
        "problem",
        metavar="PROBLEM",
        help="an exercise's or a variation's name, or a LeetCode number",
    )
    add("file", nargs="?", type=user_path, default=USUAL, metavar="FILE", help=f"default: {USUAL}")
    add("--load", action=OnePath, metavar="EXTRA.py", help="a file that defines more exercises")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    load_exercises(args.load)
    source, path = starter(args.problem), args.file
    if os.path.lexists(path):
        raise ValueError(f"{path} exists; name a new file: wordgrid start {args.problem} other.py")
    if path.suffix.lower() != ".py":
        raise ValueError(f"the starter is Python, so its name must end in .py: {path}")
    write_whole({path: source.encode()})
    as_typed = list2cmdline if sys.platform == "win32" else shlex.join  # cmd has no 'quotes'
    name = exercise_called(args.problem)
    options = ["--exercise", name, "--load", str(args.load)] if args.load else []
    command = as_typed(["wordgrid", "check", str(path), *options])
    print(f"Wrote {path}. Fill it in, and then run: {command}")
    if name == "find_words":
        print(
            "This is lesson 05's exercise. For lesson 10's budget of work: wordgrid start last_boss"
        )
