"""Reading a CSV file, as a school's system or a spreadsheet program saves one, and writing one."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from wordgrid.reading.rule import ReadError
from wordgrid.reading.text import MOST_BYTES, load

DELIMITERS = ",;\t"
NAMES_ITS_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*(\r\n?|\n)', re.IGNORECASE)
# The last point or comma is the decimal one, as it is when Canvas imports a sheet.
NUMBER = re.compile(r"([-+]?(?:\d[\d.,]*?)?)(?:[.,](\d+))?")
FORMULA = re.compile(r"(^|;)(?=\s*[=+@-])")  # where semicolons part cells, one may follow any

csv.field_size_limit(MOST_BYTES)  # Moodle's sheet holds whatever was typed in a text box


class Sheet(NamedTuple):
    rows: list[list[str]]  # none is empty, and all are as long as the longest
    delimiter: str
    has_bom: bool
    is_unicode: bool  # if not, it was taken for Windows-1252


def read_sheet(path: Path) -> Sheet:
    try:
        text = load(path, doubts := list[str]())
    except ReadError as error:
        raise ValueError(f"{path}: {error}") from None
    delimiters = DELIMITERS
    if line := NAMES_ITS_DELIMITER.match(text):
        delimiters, text = line[1], text[line.end() :]

    def width(delimiter: str) -> int:
        lines = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        return next((len(row) for row in lines if "".join(row).strip(f' "{DELIMITERS}')), 0)

    delimiter = max(delimiters, key=width)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    try:
        rows = [row for row in reader if "".join(row).strip()]
    except csv.Error:
        raise ValueError(f"{path} has a stray quotation mark, by line {reader.line_num}") from None
    if not rows:
        raise ValueError(f"{path} is empty")
    with path.open("rb") as file:
        has_bom = file.read(3) == codecs.BOM_UTF8
    most = max(map(len, rows))
    return Sheet([row + [""] * (most - len(row)) for row in rows], delimiter, has_bom, not doubts)


def number_in(cell: str) -> float | None:
    match = NUMBER.fullmatch(re.sub(r"\s", "", cell))
    if not match or not re.search(r"\d", cell):
        return None
    return float(f"{re.sub('[.,]', '', match[1])}.{match[2] or 0}")


def as_text(text: str) -> str:
    """So that no spreadsheet takes it for a formula."""
    return FORMULA.sub(r"\1'", text)


def as_csv(rows: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    csv.writer(file := io.StringIO(), delimiter=delimiter).writerows(rows)
    return file.getvalue()
