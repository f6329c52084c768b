"""A school's gradebook: finding its ids and marks, and filling in a copy that it will import."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from wordgrid.course.marking.handed_in.layouts import CANVAS, MOODLE, PLAIN, Download
from wordgrid.course.marking.sheets.grades import Row
from wordgrid.course.marking.sheets.reading import Sheet, as_csv, number_in, read_sheet
from wordgrid.reading.text import NOT_TEXT
from wordgrid.show.picture import printable

ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)", re.DOTALL)  # a heading in Canvas
PARTICIPANT = re.compile(r"(\D+)(\d+)")  # "Participant 123", in the teacher's language
LEFT_ALONE = ("EX", "N/A")  # excused, and not assigned
ID = re.compile(r"\(id (\w+)\)$")
NOT_ASCII = re.compile(r"[^\0-\x7f]")


class Filled(NamedTuple):
    content: bytes
    marks: int  # how many went in
    lists: dict[str, list[str]]  # of students whom the teacher should look at, by the reason


@dataclass
class Gradebook:
    system: str
    sheet: Sheet
    column: int  # of the marks
    points: str  # the most that can be earned, as the sheet writes it
    rows: dict[str, list[str]]  # the students', by id
    names: dict[str, str]
    remarks: dict[str, str] = field(default_factory=dict)  # the sheet's own, such as on lateness

    @property
    def heading(self) -> str:
        return printable(self.sheet.rows[0][self.column].strip())

    def filled(self, grades: list[Row], most: float) -> Filled:
        """`most` is the total that earns all the points."""
        rows = {id: row.copy() for id, row in self.rows.items()}
        lists: dict[str, list[str]] = {}
        count, unseen, points = 0, dict(self.names), number_in(self.points) or 0

        def note(reason: str, who: str) -> None:
            lists.setdefault(reason, []).append(who)

        for grade in grades:
            if (id := match[1] if (match := ID.search(grade.label)) else "") not in rows:
                note("Not in the sheet", grade.label)
                continue
            who, before = f"{unseen.pop(id)} (id {id})", rows[id][self.column].strip()
            if before.upper() in LEFT_ALONE:
                note("Excused or not assigned, so left as it was", who)
            elif grade.total is None:
                note("Not judged, so left as it was until you fill in grades.csv", who)
            else:
                mark = round(grade.total * points / most, 2)
                if before and number_in(before) != mark:
                    note("Had another mark, which is replaced", f"{who}: {before}")
                if not 0 <= mark <= points:
                    fate = "which Moodle will pass over" if self.system == MOODLE else "so check it"
                    note(f"Out of range, {fate}", f"{who}: {mark:g}")
                rows[id][self.column] = f"{mark:.2f}".replace(".", self._decimal_sign)
                count += 1
        for id, name in unseen.items():
            note("Handed in nothing, so left as it was", f"{name} (id {id})")
        return Filled(self._with(rows), count, lists)

    @property
    def _decimal_sign(self) -> str:
        return "," if re.search(r",\d+$", self.points) else "."

    def _with(self, rows: dict[str, list[str]]) -> bytes:
        """Canvas takes semicolons too, but Moodle's form expects commas. Both need UTF-8."""
        keeps_it = self.system == CANVAS and self.sheet.delimiter == ";"
        new = {id(self.rows[key]): row for key, row in rows.items()}
        text = as_csv((new.get(id(row), row) for row in self.sheet.rows), ";" if keeps_it else ",")
        return text.encode("utf-8-sig" if self.sheet.has_bom else "utf-8")


def read_gradebook(path: Path, assignment: str | None, download: Download) -> Gradebook:
    """It raises now for whatever would keep the marks from going in."""
    sheet = read_sheet(path)
    headings = [cell.strip() for cell in sheet.rows[0]]
    try:
        if "ID" in headings[1:3] and "Section" in headings:
            book = _from_canvas(sheet, headings, assignment)
        else:
            book = _from_moodle(sheet, headings)
        if (number_in(book.points) or 0) <= 0:
            raise ValueError(f"gives {book.heading!r} no points to scale the marks to")
        _require_a_match(book, download)
        _require_the_right_letters(book, download)
    except ValueError as error:
        raise ValueError(f"{path} {error}") from None
    return book


def _from_canvas(sheet: Sheet, headings: list[str], assignment: str | None) -> Gradebook:
    place = headings.index("ID")
    points = next((row for row in sheet.rows if "Points Possible" in row[0]), None)
    if points is None:
        raise ValueError('has no "Points Possible" row; export it from Canvas again')
    choices = {
        column: match
        for column, heading in enumerate(headings)
        if (match := ASSIGNMENT.fullmatch(heading)) and "(" not in points[column]  # (read only)
    }
    students = [row for row in sheet.rows[1:] if row[place].strip()]
    rows = _by_id([row[place].strip() for row in students], students)
    names = {id: printable(", ".join(row[:place]).strip()) for id, row in rows.items()}
    column = _chosen(choices, assignment)
    return Gradebook(CANVAS, sheet, column, points[column].strip(), rows, names)


def _chosen(choices: dict[int, re.Match[str]], assignment: str | None) -> int:
    """A download does not say which assignment it is from, and a guess could overwrite another."""
    if not choices:
        raise ValueError("has no assignment; publish it in Canvas, and export the sheet again")
    wanted = (assignment or "").strip().casefold()
    fitting = [
        column
        for column, match in choices.items()
        if not wanted or wanted in (match[0].casefold(), match["title"].casefold(), match["id"])
    ]
    if len(fitting) == 1:
        return fitting[0]
    listed = "; ".join(printable(choices[column][0]) for column in fitting or choices)
    has = "several assignments" if fitting else f"no assignment called {assignment!r}"
    raise ValueError(
        f"has {has}; give --assignment the title or the number of one of these: {listed}"
    )


def _from_moodle(sheet: Sheet, headings: list[str]) -> Gradebook:
    """The headings are in the teacher's language, so the columns are known by what they hold."""
    students = sheet.rows[1:]
    columns = [[cell.strip() for cell in column] for column in zip(*students, strict=True)]
    ids = [PARTICIPANT.fullmatch(cell) for cell in columns[0]] if students else []
    if not ids or not all(ids) or len({id[1] for id in ids if id}) > 1:
        raise ValueError(
            "is neither a Canvas gradebook nor a Moodle grading worksheet; "
            "export it again, and keep its first row and first columns as they are"
        )
    # Grade is followed by Maximum Grade, which is the same in every row.
    places = [
        place
        for place, (marks, most) in enumerate(pairwise(columns))
        if len(set(map(number_in, most))) == 1
        and number_in(most[0]) is not None
        and all(not cell or number_in(cell) is not None for cell in marks)
    ]
    if not places:
        raise ValueError("has no column of grades with the maximum beside it; a scale will not do")
    place = headings.index("Grade") if "Grade" in headings else places[-1]
    rows = _by_id([id[2] for id in ids if id], students)
    names = {id: printable(row[1].strip()) for id, row in rows.items()}
    book = Gradebook(MOODLE, sheet, place, columns[places[-1] + 1][0], rows, names)
    # The status has parts, such as "Submitted for grading - 2 hours late".
    statuses = next((each for each in columns[1:place] if any(" - " in cell for cell in each)), [])
    for id, status in zip(rows, statuses, strict=False):
        if times := [
            part.strip(" -") for part in status.split(" - ")[1:] if re.search(r"\d", part)
        ]:
            book.remarks[id] = f"Moodle says {', '.join(times)}, not penalised"
    return book


def _by_id(ids: list[str], rows: list[list[str]]) -> dict[str, list[str]]:
    by_id: dict[str, list[str]] = {}
    for id, row in zip(ids, rows, strict=True):
        if not (whole := re.fullmatch(r"(\d+)([.,]0{1,2})?", id)):
            raise ValueError(f"has the id {id!r}, which a spreadsheet has spoiled; export it again")
        if by_id.setdefault(whole[1], row) is not row:
            raise ValueError(f"has two rows with the id {id}; export it again")
    return by_id


def _require_a_match(book: Gradebook, download: Download) -> None:
    if download.layout == PLAIN:
        raise ValueError(
            f"is matched by id, which only {book.system}'s own download gives the files"
        )
    if download.layout != book.system:
        raise ValueError(f"is from {book.system}, but the submissions are from {download.layout}")
    with_ids = [each for each in download.submissions if each.id]
    if with_ids and all(each.id.startswith("anon_") for each in with_ids):
        raise ValueError("cannot be matched with anonymous work; leave out --gradebook")
    # Moodle names a group's work by the group's number, which may be some student's too.
    groups = {cell for row in book.rows.values() for cell in row[2 : book.column]}
    if book.system == MOODLE and all(each.name in groups for each in with_ids):
        raise ValueError(
            "has a row for each student, but the work is by groups; leave out --gradebook"
        )
    if not any(each.id in book.rows for each in with_ids):
        raise ValueError(
            "has none of the ids in the download; is it for another course or assignment?"
        )


def _require_the_right_letters(book: Gradebook, download: Download) -> None:
    """Excel's plain CSV does not name its encoding, but the download has the names right."""
    if book.sheet.is_unicode:
        return
    misread = [cell for row in book.sheet.rows for cell in row if NOT_TEXT.search(cell)]
    for each in download.submissions:
        name = book.names.get(each.id, "")
        real, read = ({*NOT_ASCII.findall(text.lower())} for text in (each.name, name))
        misread += [name] * bool(real and read and real.isdisjoint(read))
    if misread:
        raise ValueError(
            f"is in an encoding that would spoil its letters, as in {printable(misread[0])!r}; "
            'export it again, or save it in Excel as "CSV UTF-8"'
        )
