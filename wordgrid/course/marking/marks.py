"""Mark: a report as plain data, which can leave the process that judged it."""

import linecache
import os
from dataclasses import dataclass
from itertools import pairwise
from textwrap import indent

from wordgrid.practice.report import Report, Status, paragraph
from wordgrid.show.picture import printable, shortened


@dataclass(frozen=True)
class Mark:
    exercise: str
    status: Status
    mistake: str | None
    board: list[str] | list[list[str]] | None
    words: list[str] | None
    lines: list[int]
    places: list[str]  # such as "solution.py:14"
    text: str
    html: str
    reason: str  # for a teacher: the mistake, or else the report's first sentence
    example: str  # the counter-example as HTML, with none of the student's code
    notes: tuple[str, ...] = ()  # for a teacher

    @property
    def score(self) -> int | None:
        return None if self.status == "not judged" else int(self.status == "passed")


def mark_of(exercise: str, report: Report, *notes: str) -> Mark:
    sentences = [paragraph(part).text for part in report._parts if part and isinstance(part, str)]
    sentences = [each for each in sentences if not each.startswith("The answers are right")]
    reason = shortened("".join(sentences[:1]).partition(". ")[0].rstrip("."), 100)
    places = {
        place(report._filename, line): printable(linecache.getline(report._filename, line).strip())
        for line in report.lines
    }
    return Mark(
        exercise,
        report.status,
        report.mistake,
        report.board,
        report.words,
        list(report.lines),
        list(places),
        "\n".join([_text(report), *(f"{place}: {line}" for place, line in places.items())]).strip(),
        report._repr_html_(),
        {"passed": "", "not started": "not started"}.get(report.status, report.mistake or reason),
        _example(report),
        notes,
    )


def not_judged(exercise: str, why: str) -> Mark:
    return mark_of(exercise, Report("not judged", (why,)))


def place(filename: str, line: int) -> str:
    filename = filename.removeprefix(os.getcwd() + os.sep)
    return f"{filename}, line {line}" if ", cell " in filename else f"{filename}:{line}"


def _text(report: Report) -> str:
    """For a terminal: drawings stand apart, and what needs a notebook is left out."""
    lines = repr(report).split("\n")[:1]
    for part in filter(None, report._parts):
        if isinstance(part, str):
            lines += [] if part.startswith("Stuck?") else [paragraph(part).text]
        elif "<script" in part.html:
            lines.pop()  # the replay's heading
        else:
            is_drawing = "<img " in part.html
            lines.append(f"\n{indent(part.text, '    ')}\n" if is_drawing else part.text)
    return "\n".join(lines)


def _example(report: Report) -> str:
    """The drawing, then the call and the two answers, which a report lists one after the other."""
    parts = [paragraph(part) if isinstance(part, str) else part for part in report._parts]
    chosen = [each for each in parts if "<img " in each.html and "<script" not in each.html][:1]
    for before, part in pairwise(parts):
        if "\n    yours " in part.text or before.text == "It was called like this:":
            return "".join(each.html for each in [*chosen, before, part])
    return "".join(each.html for each in chosen)
