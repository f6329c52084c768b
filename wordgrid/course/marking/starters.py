"""The file that `wordgrid start` writes."""

import ast
import json
from keyword import iskeyword
from pathlib import Path
from textwrap import fill

from wordgrid.course import lessons
from wordgrid.course.marking.candidates import checked_in, exercise_called
from wordgrid.course.marking.cells import read_cells, statements_of
from wordgrid.practice.attempts.statements import IMPORTS, global_names, needed_by
from wordgrid.practice.exercise import Exercise, LeetCode
from wordgrid.practice.exercises import LEETCODE, exercise_named
from wordgrid.practice.variations import recipes, variation

IMPORT = "from wordgrid.practice import check"


def starter(problem: str) -> str:
    """A LeetCode number gives LeetCode's class. A lesson's exercise gives that lesson's cell."""
    exercise = exercise_named(exercise_called(problem))
    if problem.strip() in LEETCODE:
        form = LEETCODE[problem.strip()][1]
        return f'"""{form.statement}"""\n\n{class_for(form)}'
    if exercise.lesson is not None:
        return _cut_from_its_lesson(exercise)
    blank, own = blank_for(exercise)
    if exercise.name not in recipes.by_name():  # a teacher's, which `check` knows only with --load
        return f"# An answer to the exercise {exercise.name}.\n\n\n{blank}"
    opening = f"{as_comments(variation(exercise.name).text)}\n\n{IMPORT}"
    return f'{opening}\n\n\n{blank}\n\nprint(check("{exercise.name}", {own}))\n'


def blank_for(exercise: Exercise) -> tuple[str, str]:
    """A function with the right parameters and no body, and its name."""
    problem = exercise.problems[0]
    name = problem.function_name
    if not name.isidentifier() or iskeyword(name):
        name = "answer"
    return f"def {name}({', '.join(problem.parameters())}):\n    ...\n", name


def as_comments(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in text.split("\n"))


def class_for(form: LeetCode) -> str:
    imports = "from typing import List\n\n" * any("List[" in method for method in form.methods)
    methods = "\n".join(f"    def {method}:\n        ...\n" for method in form.methods)
    return f"{imports}\nclass {form.class_name}:\n{methods}"


def _cut_from_its_lesson(exercise: Exercise) -> str:
    [lesson] = [each for each in lessons() if each.name[:2] == f"{exercise.lesson:02}"]
    statements = statements_of(read_cells(lesson, lesson.name))
    own, place = next(each for name, each in checked_in(statements) if name == exercise.name)
    patient = getattr(getattr(exercise.judge, "patient", None), "__name__", "")
    names = {own, patient, *global_names(exercise.source)}  # what an answer will need
    imports, code = {IMPORT: IMPORT}, dict[str, str]()
    for each in needed_by(names, statements[:place], place):
        if isinstance(each.node, ast.stmt) and not each.may_bind_anything:
            # A lesson repeats a definition in each cell that needs it.
            part = imports if isinstance(each.node, IMPORTS) else code
            part[ast.unparse(each.node)] = each.as_typed.rstrip()
    cell = int(statements[place - 1].filename.rpartition(" ")[2])
    opening = "\n".join([*_task_above(cell, lesson), "", *imports.values()])
    return "\n\n\n".join([opening, *code.values(), f'print(check("{exercise.name}", {own}))\n'])


def _task_above(cell: int, lesson: Path) -> list[str]:
    """The lesson's words since its last heading, as comments."""
    above = json.loads(lesson.read_bytes())["cells"][:cell]
    prose = "\n\n".join(
        "".join(each["source"]) for each in above if each["cell_type"] == "markdown"
    )
    lines = prose.rpartition("\n##")[2].lstrip("#").strip().split("\n")
    lines += ["", f"This is from {lesson.name}, which has the pictures and the story so far."]
    return [fill(line, 88, initial_indent="# ", subsequent_indent="# ") or "#" for line in lines]
