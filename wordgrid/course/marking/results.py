"""Marks as files: a spreadsheet, Gradescope's results, and web pages."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from jinja2 import Environment, PackageLoader

from wordgrid.course.marking.marks import Mark
from wordgrid.course.marking.submissions import Graded
from wordgrid.practice.grid.advice import FOR_MISTAKES

GRADES, CLASS_PAGE = "grades.csv", "index.html"
PAGE_SIGN = '<meta name="generator" content="wordgrid marking">'
GRADESCOPE_SIGN = '"generator": "wordgrid marking"'


class Common(NamedTuple):
    title: str
    advice: str
    students: list[Graded]
    exercises: list[str]
    example: str


def class_files(graded: list[Graded], skipped: list[str]) -> dict[str, bytes]:
    columns = list(zip(*(each.marks for each in graded), strict=True))
    mistakes = commonest_mistakes(graded)
    return {
        GRADES: grades_csv(graded),
        CLASS_PAGE: _page(
            "class", graded=graded, columns=columns, mistakes=mistakes, skipped=skipped
        ),
        **{page_of(each.name): feedback_page(each) for each in graded},
    }


def page_of(name: str) -> str:
    safe = re.sub(r"[^\w .,()'@+=-]", "_", name).encode()[:150].decode(errors="ignore")
    return f"feedback/{safe}{'' if safe == name else f'-{crc32(name.encode()):x}'}.html"


def feedback_page(graded: Graded) -> bytes:
    return _page("feedback", student=graded)


def grades_csv(graded: list[Graded]) -> bytes:
    rows: list[Iterable[object]] = [
        ["submission", *(mark.exercise for mark in graded[0].marks), "total", "notes"],
        *([each.name, *(m.score for m in each.marks), each.total, each.notes] for each in graded),
    ]
    csv.writer(file := io.StringIO()).writerows([map(_as_text, row) for row in rows])
    text = file.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # or Excel garbles accents


def _as_text(value: object) -> object:
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value


def gradescope_json(graded: Graded) -> bytes:
    tests = [
        {
            "name": mark.exercise,
            "score": mark.score or 0,
            "max_score": 1,
            "status": "passed" if mark.score else "failed",
            "output": mark.text,
        }
        for mark in graded.marks
    ]
    results = {
        "extra_data": {"generator": "wordgrid marking", "notes": graded.notes},
        "score": graded.total,
        "output": "\n".join(graded.problems),
        **dict.fromkeys(["output_format", "test_output_format", "test_name_format"], "text"),
        "tests": tests,
    }
    return json.dumps(results, indent=2).encode()


def commonest_mistakes(graded: list[Graded]) -> list[Common]:
    """A student counts once for each. Failures with no name are gathered by exercise."""
    groups: dict[tuple[bool, str], list[tuple[Graded, Mark]]] = defaultdict(list)
    for student in graded:
        for mark in (mark for mark in student.marks if mark.status == "failed"):
            title = mark.mistake or f"other faults in {mark.exercise}"
            groups[not mark.mistake, title].append((student, mark))
    common = []
    for (is_unnamed, title), pairs in groups.items():
        students = list({student.name: student for student, _ in pairs}.values())
        exercises = list(dict.fromkeys(mark.exercise for _, mark in pairs))
        examples = (mark.example for _, mark in pairs if mark.example)
        example = min(examples, key=lambda html: ("yours" not in html, len(html)), default="")
        advice = FOR_MISTAKES.get(title, "").replace("`", "")
        common.append((is_unnamed, Common(title, advice, students, exercises, example)))
    common.sort(key=lambda pair: (not pair[1].example, pair[0], -len(pair[1].students)))
    return [each for _, each in common]


PAGES = Environment(loader=PackageLoader(__package__, "pages"), autoescape=True, trim_blocks=True)


def _page(name: str, **values: object) -> bytes:
    html = PAGES.get_template(f"{name}.html.j2").render(values, sign=PAGE_SIGN, page_of=page_of)
    return html.encode(errors="replace")
