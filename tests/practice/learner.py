"""Running a learner's program as a notebook would, and the programs written for these tests."""

import ast
import linecache
from itertools import count
from pathlib import Path
from textwrap import dedent

import pytest

_cells = count(1)


def cell(source, **namespace):
    """Run `source`, and return the last thing that it defines."""
    source = dedent(source).lstrip("\n")
    filename = f"<cell {next(_cells)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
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
