"""The file that `wordgrid start` writes."""

import json
from importlib.resources import files
from textwrap import fill

from wordgrid.course import lessons
from wordgrid.course.marking.attempts import check_lines
from wordgrid.course.marking.cells import read_cells
from wordgrid.course.marking.statements import needed_by, statements_in
from wordgrid.practice.catalogue import EXERCISES
from wordgrid.practice.source import global_names, text_of


def starter(exercise: str) -> str:
    """LeetCode's four have a statement of their own. Any other is cut from its lesson."""
    written = files(__package__) / "problems" / f"{exercise}.txt"
    return written.read_text("utf-8") if written.is_file() else _from_lesson(exercise)


def _from_lesson(exercise: str) -> str:
    [lesson] = [each for each in lessons() if each.name[:2] == f"{EXERCISES[exercise].lesson:02}"]
    statements = statements_in(read_cells(lesson, lesson.name))
    attempt = next(attempt for name, attempt in check_lines(statements) if name == exercise)
    needed = needed_by(global_names(attempt.expression), statements, attempt.place)
    number = int(statements[attempt.place - 1].filename.rpartition(" ")[2])
    above = json.loads(lesson.read_bytes())["cells"][:number]
    prose = "".join([cell for cell in above if cell["cell_type"] == "markdown"][-1]["source"])
    paragraphs = [
        *("\n" + prose).rpartition("\n#")[2].lstrip("#").strip().split("\n"),
        "",
        f"This is from the lesson {lesson.name}, which has the pictures and the story so far.",
    ]
    comment = (
        fill(each, 88, initial_indent="# ", subsequent_indent="# ") or "#" for each in paragraphs
    )
    code = [
        text_of(each.filename, each.node).rstrip() for each in needed if not each.may_bind_anything
    ]  # type: ignore[arg-type]
    parts = [
        "\n".join(comment),
        "from wordgrid.practice import check",
        *code,
        f'print(check("{exercise}", {attempt.expression}))',
    ]
    return (
        "".join(
            part + "\n" * (3 if part.startswith(("def ", "class ")) else 2) for part in parts
        ).rstrip()
        + "\n"
    )
