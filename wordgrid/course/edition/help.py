"""What a page offers beside an exercise, as plain data that can leave a lesson's kernel."""

from typing import NamedTuple

from wordgrid.practice.exercise import Exercise
from wordgrid.practice.report.layout import listing, panel, paragraph


class Help(NamedTuple):
    hints: list[str]  # HTML, as the solution is
    solution: str
    stretch: bool


def help_for(exercise: Exercise) -> Help:
    solution = panel("One solution", [listing(exercise.source), exercise.why])
    return Help([paragraph(text).html for text in exercise.hints], solution.html, exercise.stretch)
