"""Marks as files: a spreadsheet, Gradescope's results, and web pages."""

import csv
import io
import json
import re
from collections import Counter, defaultdict
from typing import NamedTuple
from zlib import crc32

from wordgrid.course.marking.marks import Mark
from wordgrid.course.marking.submissions import Graded
from wordgrid.course.rendering import render
from wordgrid.practice import report
from wordgrid.practice.findings import Example, Named, NoMark

GRADES, CLASS_PAGE = "grades.csv", "index.html"
PAGE_SIGN = '<meta name="generator" content="wordgrid marking">'
GRADESCOPE_SIGN = '"generator": "wordgrid marking"'
UNNAMED = "other faults in"


class CommonMistake(NamedTuple):
    title: str
    advice: str
    students: list[str]
    exercises: list[str]
    example: str


def class_files(graded: list[Graded], skipped: list[str]) -> dict[str, bytes]:
    mistakes = commonest_mistakes(graded)
    index = _page("class", graded=graded, tally=tally(graded), mistakes=mistakes, skipped=skipped)
    feedback = {page_of(each.name): feedback_page(each) for each in graded}
    return {GRADES: grades_csv(graded), CLASS_PAGE: index, **feedback}


def tally(graded: list[Graded]) -> dict[str, Counter[str]]:
    """For each exercise, how many marks have each status."""
    columns = zip(*(each.marks for each in graded), strict=True)
    return {marks[0].exercise: Counter(mark.verdict.status for mark in marks) for marks in columns}


def page_of(name: str) -> str:
    safe = re.sub(r"[^\w .,()'@+=-]", "_", name).encode()[:150].decode(errors="ignore")
    return f"feedback/{safe}{'' if safe == name else f'-{crc32(name.encode()):x}'}.html"


def feedback_page(graded: Graded) -> bytes:
    return _page("feedback", student=graded)


def grades_csv(graded: list[Graded]) -> bytes:
    writer = csv.writer(file := io.StringIO())
    writer.writerow(map(_as_text, ["submission", *tally(graded), "total", "notes"]))
    for each in graded:
        scores = [mark.score for mark in each.marks]
        writer.writerow([_as_text(each.name), *scores, each.total, _as_text(each.notes)])
    text = file.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # or Excel garbles accents


def _as_text(text: str) -> str:
    is_formula = text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if is_formula else text


def gradescope_json(graded: Graded) -> bytes:
    tests = [
        {
            "name": mark.exercise,
            "score": mark.score or 0,
            "max_score": 1,
            "status": "passed" if mark.score else "failed",
            "output": report.for_a_terminal(mark.verdict),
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


def commonest_mistakes(graded: list[Graded]) -> list[CommonMistake]:
    """A student counts once for each. Failures with no name are gathered by exercise."""
    groups: dict[str, list[tuple[str, Mark]]] = defaultdict(list)
    for student in graded:
        for mark in (mark for mark in student.marks if mark.verdict.status == "failed"):
            groups[_title_of(mark)].append((student.name, mark))
    common = []
    for title, pairs in groups.items():
        students = list(dict.fromkeys(name for name, _ in pairs))
        exercises = list(dict.fromkeys(mark.exercise for _, mark in pairs))
        examples = [each for _, mark in pairs if (each := mark.verdict.first(Example))]
        plainest = min(
            examples, key=lambda e: (not e.answers, len(repr(e.arguments))), default=None
        )
        named = pairs[0][1].verdict.first(Named)
        advice = named.advice.replace("`", "") if named else ""
        example = report.for_a_class(plainest) if plainest else ""
        common.append(CommonMistake(title, advice, students, exercises, example))
    return sorted(common, key=lambda m: (not m.example, UNNAMED in m.title, -len(m.students)))


def _title_of(mark: Mark) -> str:
    if report.Report(mark.verdict).mistake or mark.verdict.first(NoMark):
        return report.for_a_teacher(mark.verdict)
    return f"{UNNAMED} {mark.exercise}"


def _page(name: str, **values: object) -> bytes:
    html = render(
        f"marking/templates/{name}", sign=PAGE_SIGN, page_of=page_of, report=report, **values
    )
    return html.encode(errors="replace")
