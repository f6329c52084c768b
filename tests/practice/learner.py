"""Running a learner's program as a notebook would, and the programs written for these tests."""

import ast
import re
from itertools import count
from pathlib import Path
from textwrap import dedent

import pytest

from wordgrid.practice.attempts.sources import remember

HEADED = Path(__file__).parents[1] / "cases" / "programs"

_cells = count(1)


def cell(source, **namespace):
    """Run `source`, and return the last thing that it defines."""
    source = dedent(source).lstrip("\n")
    filename = f"<cell {next(_cells)}>"
    remember(filename, source)
    namespace["__name__"] = "__main__"
    exec(compile(source, filename, "exec"), namespace)
    last = ast.parse(source).body[-1]
    return namespace[getattr(last, "name", None) or last.targets[0].id]


def programs(name):
    """Each is headed `### exercise | description | what the report must say, if anything`."""
    text = (Path(__file__).parent / "programs" / f"{name}.txt").read_text("utf-8")
    for entry in text.split("### ")[1:]:
        heading, source = entry.split("\n", 1)
        exercise, description, *remark = heading.split(" | ")
        yield pytest.param(exercise, source, *remark or [None], id=f"{exercise}: {description}")


def headed(name):
    """A program in cases/programs: its header's fields, and its attempt."""
    source = (HEADED / f"{name}.txt").read_text("utf-8")
    header = dict(re.findall(r"^# (\w+): *(.*)", source, re.MULTILINE))
    return header, cell(f"{source}\nattempt = {header['attempt']}", List=list)


def sampled(parameters, kind):
    """The first of each kind runs by default, and the rest only in a sweep."""
    seen = set()
    for each in parameters:
        each = each if hasattr(each, "marks") else pytest.param(*each)
        marks = [pytest.mark.sweep] if kind(*each.values) in seen else []
        seen.add(kind(*each.values))
        yield pytest.param(*each.values, marks=marks, id=each.id)


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1
