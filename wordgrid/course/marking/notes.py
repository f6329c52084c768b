"""The teacher's notes on each student: the reason for every lost mark, and code seen elsewhere."""

from collections import defaultdict
from collections.abc import Iterator

from wordgrid.course.marking.judging_a_class import Student
from wordgrid.course.marking.results import Result
from wordgrid.show.picture import plural, printable

MOST_NAMED = 5  # others who have the same code


class Notes:
    def __init__(self, students: list[Student]) -> None:
        self._holders: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._known: dict[object, list[str]] = {}
        for student in students:
            for exercise, result in student.results.items():
                for piece in result.pieces:
                    self._holders[exercise, piece].add(student.label)

    def on_student(self, student: Student) -> str:
        problems = problems_of(student)
        notes = [
            f"{exercise}: {note}"
            for exercise, result in student.results.items()
            for note in [result.reason, *self.on_answer(student, exercise)]
            if note
            and not (problems and result.status == "not judged" and _is_from(problems, note))
        ]
        return printable("; ".join([*student.submission.notes, *problems, *notes]))

    def on_answer(self, student: Student, exercise: str) -> Iterator[str]:
        result = student.results[exercise]
        if result.cured_at:
            yield f"one edit cures it, at {result.cured_at}"
        if result.awaits_search:
            yield "not yet searched for an edit that cures it"
        yield from result.notes
        if result.sources:
            yield f"has a copy of {' and of '.join(result.sources)}, not penalised"
        sharing = self._sharing(exercise, result)
        if (more := len(sharing) - 1) > 0:
            named = [label for label in sharing[: MOST_NAMED + 1] if label != student.label]
            rest = f" and {plural(more - MOST_NAMED, 'other')}" if more > MOST_NAMED else ""
            yield f"has the same code as {', '.join(named[:MOST_NAMED])}{rest}, not penalised"

    def _sharing(self, exercise: str, result: Result) -> list[str]:
        """All who have any of its pieces. A whole class may have the same, so it is remembered."""
        keys = tuple((exercise, piece) for piece in result.pieces)
        if keys not in self._known:
            self._known[keys] = sorted({label for key in keys for label in self._holders[key]})
        return self._known[keys]


def problems_of(student: Student) -> list[str]:
    return list(dict.fromkeys(each for r in student.results.values() for each in r.problems))


def _is_from(problems: list[str], reason: str) -> bool:
    """A reason is the start of what it stands for."""
    return "; ".join(problems).replace("`", "").startswith(reason.rstrip("…"))
