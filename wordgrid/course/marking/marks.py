"""Mark: a verdict on one answer in a file, and what a teacher should know about it."""

from enum import StrEnum
from typing import NamedTuple

from wordgrid.practice.findings import Verdict


class Note(StrEnum):
    CHECKED_AGAIN = "checked more than once, so the last attempt counts"
    SEVERAL_ANSWERS = "answered more than once, so the best counts"


class Mark(NamedTuple):
    exercise: str
    verdict: Verdict
    checked: str = ""  # the expression that gave the attempt
    notes: tuple[Note, ...] = ()
    code: tuple[str, ...] = ()  # the student's own statements and files on which it rests, as typed
    value: str = ""  # as Python, if the answer is one

    @property
    def score(self) -> int | None:
        return None if self.verdict.status == "not judged" else int(self.verdict.earns_a_mark)

    def strictly(self) -> "Mark":
        return self._replace(verdict=self.verdict.strictly())
