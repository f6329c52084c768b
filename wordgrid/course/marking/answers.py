"""The whole class's answers to one exercise, arranged for reading: alike ones stand together."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordgrid.course.marking.judging_a_class import Student
from wordgrid.course.marking.notes import Notes
from wordgrid.course.marking.results import Details, Result
from wordgrid.course.marking.sheets.grades import Row
from wordgrid.course.marking.store import Store

ORDER = ["passed", "failed", "not judged", "not started"]
FEWEST_SHARING = 3  # students who have a line, for it to be taken for the teacher's
REMARK = re.compile(r"#.*|\"{3}[^\"]*|'{3}[^']*")


class Answer(NamedTuple):
    label: str
    mark: float | None
    notes: list[str]
    code: str
    passages: list[str]
    other_files: list[str]


Entry = tuple[Row, Student]


class Answers:
    def __init__(self, exercise: str, rows: list[Row], notes: Notes, store: Store) -> None:
        self.exercise, self._notes, self._store = exercise, notes, store
        self._entries = [(row, row.student) for row in rows if row.student]
        self.common_lines = self._common_lines()

    def outcomes(self) -> dict[str, list[list[Entry]]]:
        """Under each heading, the groups of alike answers, the largest first."""
        outcomes: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
        in_order = sorted(self._entries, key=lambda e: ORDER.index(self._result(e[1]).status))
        for row, student in in_order:
            result = self._result(student)
            outcomes[_heading(result)][result.shape or student.label].append((row, student))
        return {
            heading: sorted(groups.values(), key=len, reverse=True)
            for heading, groups in outcomes.items()
        }

    def read(self, group: list[Entry]) -> Iterator[Answer]:
        for row, student in group:
            details, result = self._details(student), self._result(student)
            passages = (
                "\n".join(line for line in text.split("\n") if line not in self.common_lines)
                for text in self._passages(student, details)
            )
            reason = (
                [result.reason] if result.reason.lower() not in _heading(result).lower() else []
            )
            yield Answer(
                row.label,
                row.marks[self.exercise],
                [
                    *student.submission.notes,
                    *reason,
                    *self._notes.on_answer(student, self.exercise),
                ],
                details.code,
                list(filter(str.strip, passages)),
                list(details.other_files),
            )

    @staticmethod
    def says_more(code: str, shown: str) -> bool:
        """Has it a comment or a docstring that the code already shown lacks?"""
        return any(each not in shown for each in REMARK.findall(code))

    def _common_lines(self) -> dict[str, None]:
        """Most likely the teacher's questions. They are shown once, and not with each answer."""
        counts, writers = Counter[str](), 0
        for _, student in self._entries:
            passages = self._passages(student, self._details(student))
            counts.update({line: 1 for text in passages for line in text.split("\n") if line})
            writers += bool(passages)
        least = max(FEWEST_SHARING, writers // 2 + 1)
        return {
            line: None for line, count in counts.items() if count >= least and len(line.split()) > 1
        }

    def _passages(self, student: Student, details: Details) -> list[str]:
        """Those beside this exercise, and those that no other page has."""
        return [
            text
            for text, about in details.passages
            if self.exercise in about or student.results.keys().isdisjoint(about)
        ]

    def _result(self, student: Student) -> Result:
        return student.results[self.exercise]

    def _details(self, student: Student) -> Details:
        return self._store.details(student.work, self.exercise)


def _heading(result: Result) -> str:
    if result.is_refused:
        return f"No mark: {result.reason}"
    if result.status == "failed":
        return f"Wrong: {result.mistake or 'other faults'}"
    return result.status.capitalize()
