"""grades.csv: what the results earn, with the teacher's changes laid over it."""

from typing import NamedTuple

from wordgrid.course.marking.judging_a_class import Student
from wordgrid.course.marking.notes import Notes
from wordgrid.course.marking.out_folder import GRADES, MarksFolder
from wordgrid.course.marking.scheme import Scheme, written
from wordgrid.course.marking.sheets.by_hand import (
    NAME,
    NOTES,
    TOTAL,
    UNKNOWN_WORK,
    ByHand,
    Change,
    Written,
    key_of,
)
from wordgrid.course.marking.sheets.reading import as_csv, as_text, number_in

NO_WORK = "no work was found, so this row is kept for your changes"


class Row(NamedTuple):
    label: str
    student: Student | None  # None if only the teacher's changes keep the row
    marks: dict[str, float | None]  # for each exercise, and the total
    by_hand: list[str]  # those of them that the teacher gave
    is_outdated: bool  # the work has changed since then
    record: Written

    @property
    def total(self) -> float | None:
        return self.marks[TOTAL]

    @property
    def notes(self) -> str:
        return self.record.cells[NOTES]


def write_grades(folder: MarksFolder, students: list[Student], scheme: Scheme) -> list[Row]:
    """It reads the file first, since the teacher may have changed it during the marking."""
    folder.require_closed(GRADES)
    by_hand = ByHand.in_folder(folder)
    rows = rows_for(students, scheme, by_hand)
    by_hand.columns = [column for column in by_hand.columns if column not in scheme.weights]
    columns = [NAME, *scheme.weights, TOTAL, NOTES, *by_hand.columns]
    lines = ([row.record.cells.get(column, "") for column in columns] for row in rows)
    text = as_csv([columns, *lines])
    with folder.writing(GRADES) as file:
        file.write(text.encode("ascii" if text.isascii() else "utf-8-sig"))  # for Excel's sake
    by_hand.out_of = scheme.weights | {TOTAL: scheme.most}
    by_hand.rows = {key_of(row.record.cells[NAME]): row.record for row in rows}
    by_hand.save(folder.path)
    return rows


def rows_for(students: list[Student], scheme: Scheme, by_hand: ByHand) -> list[Row]:
    notes, changes, rows = Notes(students), by_hand.changes.copy(), []
    for each in students:
        own = changes.pop(key_of(as_text(each.label)), {})
        rows.append(_row(each.label, each, notes.on_student(each), scheme, own))
    strays = ((by_hand.labels[key].removeprefix("'"), own) for key, own in changes.items() if own)
    return rows + [_row(label, None, NO_WORK, scheme, own) for label, own in strays]


def _row(
    label: str, student: Student | None, notes: str, scheme: Scheme, changes: dict[str, Change]
) -> Row:
    """The total is empty until every exercise has a mark. A mark by hand keeps its share."""
    marks: dict[str, float | None] = {}
    judged, work, said = {}, student.work if student else "", [notes]
    for column, out_of in (scheme.weights | {TOTAL: scheme.most}).items():
        if column == TOTAL:
            marks[column] = None if None in marks.values() else sum(filter(None, marks.values()))
        else:
            marks[column] = scheme.points(column, student.results[column]) if student else None
        judged[column] = written(marks[column])
        if change := changes.get(column):
            mark = number_in(change.cell)
            marks[column] = mark and mark * (out_of / change.out_of if change.out_of else 1)
            said.append(f"{column}: changed by hand from {judged[column] or 'no mark'}")
    for column, change in changes.items():
        if change.out_of is not None and column not in marks:
            said.append(f"{column}: your mark of {change.cell} is kept, but not counted")
    by_hand = [column for column in marks if column in changes]
    is_outdated = bool(work) and any(changes[c].work not in (work, UNKNOWN_WORK) for c in by_hand)
    said += ["the work has changed since you marked it"] * is_outdated
    judged[NOTES] = as_text("; ".join(filter(None, said)))
    cells = {column: change.cell for column, change in changes.items() if change.out_of is None}
    cells |= {NAME: as_text(label), **{column: written(mark) for column, mark in marks.items()}}
    cells[NOTES] = "; ".join(filter(None, [judged[NOTES], cells.get(NOTES)]))
    return Row(label, student, marks, by_hand, is_outdated, Written(cells, judged, work))
