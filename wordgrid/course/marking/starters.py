"""The file that `wordgrid start` writes."""

import ast
import json
from importlib.resources import files
from pathlib import Path
from textwrap import dedent, fill

from wordgrid.course import lessons
from wordgrid.course.marking.attempts import check_lines
from wordgrid.course.marking.cells import read_cells
from wordgrid.course.marking.statements import IMPORTS, needed_by, statements_in
from wordgrid.practice.catalogue import EXERCISES
from wordgrid.practice.source import global_names, text_of


def starter(name: str) -> str:
    """The four main problems have a statement of their own. Any other is cut from its lesson."""
    if (written := files(__package__) / "problems" / f"{name}.txt").is_file():
        return written.read_text("utf-8")
    exercise = EXERCISES[name]
    [lesson] = [each for each in lessons() if each.name[:2] == f"{exercise.lesson:02}"]
    statements = statements_in(read_cells(lesson, lesson.name))
    own, place = next(attempt for each, attempt in check_lines(statements) if each == name)
    patient = getattr(getattr(exercise.judge, "patient", None), "__name__", "")
    names = {own, patient, *global_names(dedent(str(exercise.answer)))}  # what an answer will need
    imports, code = ["from wordgrid.practice import check"], list[str]()
    for each in needed_by(names, statements[:place], place):
        if isinstance(each.node, ast.stmt) and not each.may_bind_anything:
            text = text_of(each.filename, each.node).rstrip()
            (imports if isinstance(each.node, IMPORTS) else code).append(text)
    cell = int(statements[place - 1].filename.rpartition(" ")[2])
    opening = "\n".join([*_task_above(cell, lesson), "", *imports])
    return "\n\n\n".join([opening, *code, f'print(check("{name}", {own}))\n'])


def _task_above(cell: int, lesson: Path) -> list[str]:
    """The lesson's words since its last heading, as comments."""
    above = json.loads(lesson.read_bytes())["cells"][:cell]
    prose = "\n\n".join(
        "".join(each["source"]) for each in above if each["cell_type"] == "markdown"
    )
    lines = prose.rpartition("\n##")[2].lstrip("#").strip().split("\n")
    lines += ["", f"This is from {lesson.name}, which has the pictures and the story so far."]
    return [fill(line, 88, initial_indent="# ", subsequent_indent="# ") or "#" for line in lines]
