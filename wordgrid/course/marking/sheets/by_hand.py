"""The teacher's own changes to grades.csv, which outlast every later marking.

A change is a cell that differs from what we wrote there, so what we wrote is recorded.
"""

import json
import re
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from wordgrid.course.files import write_whole
from wordgrid.course.marking.out_folder import GRADES, MarksFolder
from wordgrid.course.marking.scheme import written
from wordgrid.course.marking.sheets.reading import number_in, read_sheet
from wordgrid.course.marking.sheets.release_2 import rows_shown_in

FILE = ".wordgrid-by-hand"
VERSION = 1
NAME, TOTAL, NOTES = "submission", "total", "notes"
UNKNOWN_WORK = "unknown"  # in place of a digest

Cells = dict[str, str]  # by column


class Change(NamedTuple):
    cell: str
    out_of: float | None  # when it was made, if it is a mark
    work: str  # the submission's digest then


class Written(NamedTuple):
    cells: Cells
    judged: Cells  # the same, but for the teacher's changes
    work: str  # it is empty for a row with no submission


@dataclass
class ByHand:
    """Rows go by their `key_of`."""

    out_of: dict[str, float] = field(default_factory=dict)  # for each column of marks
    rows: dict[str, Written] = field(default_factory=dict)
    changes: dict[str, dict[str, Change]] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)  # of the rows with changes
    columns: list[str] = field(default_factory=list)  # that the teacher has added

    @classmethod
    def in_folder(cls, folder: MarksFolder) -> Self:
        """With the changes that grades.csv has now. Without that file there are none."""
        path, by_hand = folder.path / GRADES, cls()
        if not path.exists():
            return by_hand
        if (folder.path / FILE).exists():
            by_hand._load(folder.path / FILE)
        elif path in folder.untouched():
            return by_hand
        else:
            by_hand._recall_from_release_2(folder)
        by_hand._compare(path)
        return by_hand

    def require_the_same_assignment(self, exercises: set[str], folder: Path) -> None:
        """A mark that was given by hand for one piece of work must not be taken for another's."""
        before = self.out_of.keys() - {TOTAL}
        has_a_total = any(TOTAL in changes for changes in self.changes.values())
        if self.changes and (before.isdisjoint(exercises) or (has_a_total and before != exercises)):
            raise ValueError(
                f"{folder / GRADES} has your own marks for {', '.join(sorted(before))}; "
                "for other exercises, give --out a new folder"
            )

    def save(self, folder: Path) -> None:
        write_whole({folder / FILE: json.dumps({"version": VERSION, **asdict(self)}).encode()})

    def _load(self, path: Path) -> None:
        try:
            saved = json.loads(path.read_bytes())
            if saved["version"] != VERSION:
                raise ValueError
            self.out_of, self.labels, self.columns = (
                saved["out_of"],
                saved["labels"],
                saved["columns"],
            )
            self.rows = {key: Written(*row) for key, row in saved["rows"].items()}
            for key, changes in saved["changes"].items():
                self.changes[key] = {column: Change(*each) for column, each in changes.items()}
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ValueError(
                f"{path} is damaged, or needs a newer wordgrid; name a new folder"
            ) from None

    def _recall_from_release_2(self, folder: MarksFolder) -> None:
        """It kept no record of the marks, but its feedback pages show them."""
        if not (rows := rows_shown_in(folder)):
            folder.check([GRADES])
        for label, cells in rows.items():
            self.rows[key_of(label)] = Written(cells, cells, UNKNOWN_WORK)
            exercises = [column for column in cells if column not in (NAME, TOTAL, NOTES)]
            self.out_of = dict.fromkeys(exercises, 1.0) | {TOTAL: len(exercises)}

    def _compare(self, path: Path) -> None:
        header, *rows = read_sheet(path).rows
        columns = self._columns_in(header, rows, path)
        lost = self.rows.keys() - {key_of(row[columns.index(NAME)].strip()) for row in rows}
        mangled = Counter(map(_whatever_the_saving, lost))
        known = {_whatever_the_saving(key): key for key in lost}
        seen = set()
        for number, row in enumerate(rows, start=2):
            cells = {column: cell.strip() for column, cell in zip(columns, row, strict=True)}
            label = cells.pop(NAME) or f"row {number}"
            key = key_of(label)
            if key not in self.rows and mangled[_whatever_the_saving(key)] == 1:
                key = known[_whatever_the_saving(key)]
            elif key not in self.rows and "?" in key and mangled[_whatever_the_saving(key)]:
                raise ValueError(
                    f"{path} lost some names when it was saved, so row {number} is now {label}; "
                    'type them in again, and save it as "CSV UTF-8"'
                )
            if key in seen:
                raise ValueError(f"{path} has two rows for {label}; keep one")
            seen.add(key)
            for column in self.out_of.keys() & cells.keys():
                if cells[column] and number_in(cells[column]) is None:
                    raise ValueError(
                        f"{path} has {cells[column]!r} as the {column} of {label}; "
                        "give a number, or leave it empty, and put words in the notes"
                    )
            self._note_changes(key, label, cells)
        for key in self.rows.keys() - seen:
            if not self.rows[key].work:  # only the teacher's changes kept it, and it was deleted
                self.changes.pop(key, None)

    def _columns_in(self, header: list[str], rows: list[list[str]], path: Path) -> list[str]:
        ours = {column.casefold(): column for column in [NAME, NOTES, *self.out_of]}
        columns = []
        for place, heading in enumerate(map(str.strip, header)):
            heading = heading if heading in self.out_of else ours.get(heading.casefold(), heading)
            if not heading or heading in columns:
                heading = f"column {place + 1}" if any(row[place].strip() for row in rows) else ""
            columns.append(heading)
        if NAME not in columns:
            raise ValueError(f"{path} must begin with its row of headings, one of which is {NAME}")
        for gone in set(self.columns).difference(columns):
            for changes in self.changes.values():
                changes.pop(gone, None)
        self.columns = [column for column in columns if column and column not in ours.values()]
        return columns

    def _note_changes(self, key: str, label: str, cells: Cells) -> None:
        before = self.rows.get(key, Written({}, {}, ""))
        changes = self.changes.setdefault(key, {})
        self.labels[key] = before.cells.get(NAME, label)
        marks = [number_in(cells.get(column, "")) for column in self.out_of if column != TOTAL]
        added_up = "" if None in marks else written(sum(filter(None, marks)))
        for column, cell in cells.items():
            as_compared = number_in if column in self.out_of else str
            if as_compared(cell) == as_compared(before.cells.get(column, "").strip()):
                continue
            ours = added_up if column == TOTAL else before.judged.get(column, "")
            if column == NOTES:
                cell, ours = _without(ours, cell), ""
            if as_compared(cell) == as_compared(ours):
                changes.pop(column, None)
            else:
                changes[column] = Change(cell, self.out_of.get(column), before.work)
        if not changes:
            del self.changes[key], self.labels[key]


def key_of(label: str) -> str:
    """A school's id is enough, since a student's name may change."""
    match = re.search(r"\(id \w+\)$", label)
    return match[0] if match else label.removeprefix("'").strip()


def _whatever_the_saving(text: str) -> str:
    """Excel's plain CSV turns many letters into "?", and a name such as 007 into 7."""
    return re.sub(r"[^ -~]|\?", "", text).lstrip("0")


def _without(ours: str, notes: str) -> str:
    """The teacher's own words, which may stand anywhere among ours."""
    for note in sorted(filter(None, ours.split("; ")), key=len, reverse=True):
        for spelling in note, note.encode("cp1252", "replace").decode("cp1252"):
            notes = notes.replace(spelling, "")
    return re.sub(r"(; )+", "; ", notes).strip("; ")
