"""What is in our own notebooks, so that a student's work can be told from it."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from wordgrid.course import lessons
from wordgrid.practice.attempts.statements import global_names
from wordgrid.practice.exercises import LEETCODE, exercise_named

FENCED = re.compile(r"^```(?:python|py)\n(.*?)^```", re.MULTILINE | re.DOTALL)
SURELY_QUOTED = 25  # characters; a shorter line may be inside one of ours by chance


class LessonCell(NamedTuple):
    notebook: str
    is_code: bool
    source: str


@cache
def _cells() -> list[LessonCell]:
    return [
        LessonCell(path.name, cell["cell_type"] == "code", "".join(cell["source"]))
        for path in lessons()
        for cell in json.loads(path.read_bytes())["cells"]
    ]


@cache
def statements() -> set[str]:
    """Each as `Statement.text` has it."""
    code = (cell.source for cell in _cells() if cell.is_code)
    return {ast.unparse(node) for source in code for node in ast.parse(source).body}


def printed_code() -> Iterator[tuple[str, ast.Module]]:
    """Code cells, and code within the text, each with the name of its notebook."""
    for notebook, is_code, source in _cells():
        for code in [source] if is_code else FENCED.findall(source):
            with suppress(SyntaxError):
                yield notebook, ast.parse(code)


@cache
def names_given_for(exercise: str) -> set[str]:
    """What the model answer uses too."""
    return global_names(exercise_named(exercise).source)


@cache
def lines_given_for(exercise: str) -> set[str]:
    """Those of the cell that the student fills in, as `ast.unparse` writes them, unindented."""
    cells = (c.source for c in _cells() if c.is_code and f'check("{exercise}"' in c.source)
    return {line.strip() for cell in cells for line in ast.unparse(ast.parse(cell)).split("\n")}


def has_the_line(line: str) -> bool:
    """`wordgrid start` wraps a lesson's text anew, so part of one of our lines is ours too."""
    lines, whole = _text()
    line = _bare(line)
    return line in lines or (len(line) >= SURELY_QUOTED and line in whole)


@cache
def _text() -> tuple[set[str], str]:
    texts = [cell.source for cell in _cells()] + [form.statement for _, form in LEETCODE.values()]
    lines = [_bare(line) for text in texts for line in text.split("\n")]
    return set(lines), " ".join(lines)


def _bare(line: str) -> str:
    return " ".join(line.strip().strip("#\"'").split())
