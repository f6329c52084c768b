"""What is known of one student's answer to one exercise. It is plain data, kept as JSON."""

from collections.abc import Sequence
from textwrap import indent
from typing import NamedTuple

from wordgrid.course.marking.marks import Mark
from wordgrid.practice import report
from wordgrid.practice.findings import Example, Named, Notice, OneEditAway, Status
from wordgrid.practice.report.wording import place


class Result(NamedTuple):
    """What the marks and the notes need. A whole class's are held in memory."""

    status: Status
    reason: str = ""  # why it earns no mark
    mistake: str = ""  # the fault's name, if it has one
    is_refused: bool = False  # its answers are right, but its method is barred
    is_found: bool = True  # the files hold an attempt, if only a blank one
    is_settled: bool = True  # otherwise another try may judge it
    awaits_search: bool = False  # for its faulty line
    cured_at: str = ""  # the place where one edit would earn the mark
    notes: Sequence[str] = ()
    problems: Sequence[str] = ()  # with the files themselves
    shape: str = ""  # the same for answers that are alike
    pieces: Sequence[str] = ()  # see likeness.py
    sources: Sequence[str] = ()
    example_rank: int = 0  # the plainest counter-example has the least; 0 if it has none

    @property
    def was_judged(self) -> bool:
        """Answers that disagree were, though their mark is left to the teacher."""
        are_at_odds = self.is_settled and not self.problems
        return self.is_found and (self.status != "not judged" or are_at_odds)


class Details(NamedTuple):
    """What the pages need, read when each is written."""

    panel: str = ""  # the report as HTML
    text: str = ""  # and for a terminal
    place: str = ""
    advice: str = ""
    example: str = ""  # as HTML, with none of the student's code
    code: str = ""
    passages: Sequence[tuple[str, list[str]]] = ()  # see explanations.py
    other_files: Sequence[str] = ()


def result_of(mark: Mark) -> Result:
    verdict = mark.verdict
    example, near = verdict.first(Example), verdict.first(OneEditAway)
    rank = len(repr(example.arguments)) + 10**6 * (not example.answers) if example else 0
    return Result(
        verdict.status,
        reason=report.for_a_teacher(verdict),
        mistake=report.Report(verdict).mistake or "",
        is_refused=verdict.is_refused,
        is_found=Notice.NO_ATTEMPT not in verdict.findings,
        is_settled=verdict.status != "not judged" or isinstance(verdict.findings[0], str),
        awaits_search=Notice.UNEXAMINED in verdict.findings,
        cured_at=place(*near) if near else "",
        notes=list(map(str, mark.notes)),
        example_rank=rank,
    )


def details_of(mark: Mark) -> Details:
    verdict = mark.verdict
    example, named = verdict.first(Example), verdict.first(Named)
    return Details(
        panel=report.as_panel(verdict).html,
        text=report.for_a_terminal(verdict),
        place=next(iter(report.places(verdict)), ""),
        advice=named.advice.replace("`", "") if named else "",
        example=report.for_a_class(example) if example and verdict.status == "failed" else "",
        code="\n\n".join(filter(None, [*mark.code, indent(mark.value, "# gives ")])),
    )
