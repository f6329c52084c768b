"""The pages that `grade` writes: for the teacher, and to hand back to each student."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

from wordgrid.course.marking.answers import Answers
from wordgrid.course.marking.feedback import Section, feedback_page, html_of
from wordgrid.course.marking.handed_in.layouts import MOODLE, Download
from wordgrid.course.marking.judging_a_class import Student
from wordgrid.course.marking.notes import Notes, problems_of
from wordgrid.course.marking.out_folder import MarksFolder
from wordgrid.course.marking.scheme import Scheme, written
from wordgrid.course.marking.sheets.grades import Row
from wordgrid.course.marking.store import Store

CLASS_PAGE, FOR_MOODLE = "index.html", "feedback.zip"


class Fault(NamedTuple):
    title: str
    students: list[str]
    exercises: list[str]
    advice: str
    example: str


def names_of_pages(download: Download, scheme: Scheme) -> list[str]:
    return [
        CLASS_PAGE,
        *(page_of(each, "answers") for each in scheme.weights),
        *(page_of(each.label) for each in download.submissions),
        *[FOR_MOODLE] * (download.layout == MOODLE),
    ]


def page_of(name: str, folder: str = "feedback") -> str:
    safe = re.sub(r"[^\w .,()'@+=-]", "_", name).encode()[:150].decode(errors="ignore")
    return f"{folder}/{safe}{'' if safe == name else f'-{crc32(name.encode()):x}'}.html"


def write_pages(
    folder: MarksFolder, download: Download, rows: list[Row], scheme: Scheme, store: Store
) -> None:
    folder.check(names_of_pages(download, scheme))
    students = [row.student for row in rows if row.student]

    def write(name: str, html: Iterator[bytes]) -> None:
        with folder.writing(name) as file:
            file.writelines(html)

    for row in rows:
        if row.student:
            write(page_of(row.label), _feedback(row, row.student, scheme, store))
    if download.layout == MOODLE:
        _zip_for_moodle(folder, students)
    shared = {"page_of": page_of, "written": written, "scheme": scheme}
    for exercise in scheme.weights:
        answers = Answers(exercise, rows, Notes(students), store)
        write(page_of(exercise, "answers"), html_of("answers", answers=answers, **shared))
    page = html_of(
        "class",
        rows=rows,
        count=len(students),
        tally=tally(students),
        mistakes=_commonest(students, store, are_refused=False),
        refusals=_commonest(students, store, are_refused=True),
        skipped=download.skipped,
        **shared,
    )
    write(CLASS_PAGE, page)


def tally(students: list[Student]) -> dict[str, Counter[str]]:
    """For each exercise, how many results have each status."""
    exercises = students[0].results
    return {name: Counter(each.results[name].status for each in students) for name in exercises}


def _feedback(row: Row, student: Student, scheme: Scheme, store: Store) -> Iterator[bytes]:
    def out_of(most: float, column: str) -> str:
        if row.marks[column] is None:
            return "no mark yet"
        whose = ", given by your teacher" if column in row.by_hand else ""
        return f"{written(row.marks[column])} of {written(most)}{whose}"

    sections = [
        Section(f"{name}: {out_of(weight, name)}", store.details(student.work, name))
        for name, weight in scheme.weights.items()
    ]
    title = f"{row.label}: {out_of(scheme.most, 'total')}"
    return feedback_page(title, sections, problems_of(student))


def _zip_for_moodle(folder: MarksFolder, students: list[Student]) -> None:
    """Moodle splits each name at its first four underscores, and ignores one that starts oddly."""
    with folder.writing(FOR_MOODLE) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for each in (student.submission for student in students if student.submission.id):
            name = re.sub(r"[\W_]+", " ", each.name).strip() or "Participant"
            inside = f"{name}_{each.id}_assignsubmission_file_feedback.html"
            archive.write(folder.path / page_of(each.label), inside)


def _commonest(students: list[Student], store: Store, are_refused: bool) -> list[Fault]:
    """A student counts once for each. Wrong answers with no name are gathered by exercise."""
    groups: dict[str, list[tuple[Student, str]]] = defaultdict(list)
    for student in students:
        for exercise, result in student.results.items():
            if result.status == "failed" and result.is_refused == are_refused:
                unnamed = result.reason if are_refused else f"other faults in {exercise}"
                groups[result.mistake or unnamed].append((student, exercise))
    faults = []
    for title, pairs in groups.items():
        student, exercise = min(pairs, key=lambda p: p[0].results[p[1]].example_rank or 10**9)
        details = store.details(student.work, exercise)
        labels = list(dict.fromkeys(student.label for student, _ in pairs))
        exercises = list(dict.fromkeys(exercise for _, exercise in pairs))
        faults.append(Fault(title, labels, exercises, details.advice, details.example))
    return sorted(
        faults, key=lambda f: (not f.example, "other faults" in f.title, -len(f.students))
    )
