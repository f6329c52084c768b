"""Boards written as plain text: rows, CSV and tables."""

import re
from itertools import pairwise
from string import ascii_uppercase

from wordgrid.reading import layout
from wordgrid.reading.messages import Line, ReadError, counted, note_skipped, quoted
from wordgrid.reading.tables import cells, unquoted, without_frame
from wordgrid.reading.text import check_tile_count, numbered_lines
from wordgrid.reading.tiles import (
    EMPTY,
    Tiles,
    check_shape,
    fold,
    split_flat,
    split_rows,
    square_or_line,
)

Size = tuple[int, int]

SIZE = re.compile(r"(?:size\W*+)?(\d{1,6})(?:(?:\s*+[x×,;]\s*+|\s++)(\d{1,6}))?[,;\s]*", re.I)
BOARD_LABEL = re.compile(r"(?:board|grid)\s*+[=:]\s*+(?=\S)", re.I)


def plain_grid(text: str, notes: list[str]) -> Tiles:
    check_tile_count(len(text.strip()) // 32)  # these two spare the work on a far larger board
    check_tile_count(text.strip().count("\n") // 4)
    lines = layout.without_comments(numbered_lines(text), notes)
    lines, heading = without_frame(lines)
    lines = layout.without_row_labels(lines, notes)
    if not lines:
        raise ReadError(EMPTY)
    for place, line in enumerate(lines[:-1]):
        if header := SIZE.fullmatch(line.text):
            return _grid_below_size(header, lines, place, notes)
        if not layout.is_prose(line.text):
            break
    return _grid(lines, notes, heading=heading)


def _grid_below_size(
    header: re.Match[str], lines: list[Line], place: int, notes: list[str]
) -> Tiles:
    """Numbers above the rows give the size, unless they are a row of digits."""
    height, width = int(header[1]), int(header[2] or header[1])
    below = lines[place + 1 :]
    has_digits = any(character.isdigit() for line in below for character in line.text)
    is_like_a_row = len(header[0]) == len(below[0].text) and (has_digits or not header[2])
    if is_like_a_row and (height != len(below) or height == 1) and header[0] != "1":
        return _grid(lines, notes)
    note_skipped(lines[:place], "as a title", notes)
    grid = _grid(below, notes, size=(height, width))
    shape = len(grid), len(grid[0])
    if shape == (height, width) or (not header[2] and shape[0] == height):
        if is_like_a_row:
            notes.append(f"Read line {lines[place].number} as the board's size, not as a row.")
    elif shape == (width, height):
        notes.append(f"Read the size on line {lines[place].number} as width, then height.")
    elif header[2] and (height, width) in [(0, 1), (1, 2)] and shape[1] == 2:
        return _grid(lines, notes)  # column numbers
    else:
        raise ReadError(
            f"line {lines[place].number} gives the size as {height}x{width}, but the board has "
            f"{counted(shape[0], 'row')} of {counted(shape[1], 'tile')}; "
            "correct the size or the rows"
        )
    return grid


def _grid(
    lines: list[Line], notes: list[str], *, size: Size | None = None, heading: Line | None = None
) -> Tiles:
    if label := BOARD_LABEL.match(lines[0].text):
        lines = [Line(lines[0].number, lines[0].text[label.end() :]), *lines[1:]]
    if line := layout.only_row(lines):
        note_skipped(lines[:-1], "as a title", notes)
        return _one_line(line, size, notes)
    return _rows(lines, notes, heading)


def _one_line(line: Line, size: Size | None, notes: list[str]) -> Tiles:
    text = line.text.strip()
    if not re.search("[\"'“”‘’`]", text[1:-1]):
        text = unquoted(text)
    if rows := layout.rows_on_one_line(text):
        return _rows([Line(line.number, row) for row in rows], notes, None)
    if layout.find_separator([Line(line.number, text)]) == layout.UNSPACED and " " not in text:
        return split_flat(text, size, notes)
    [tiles] = _rows([Line(line.number, text)], notes, None)
    if size:
        return fold(tiles, size[1]) if size[0] * size[1] == len(tiles) else [tiles]
    return square_or_line(tiles, notes, "row")


def _rows(lines: list[Line], notes: list[str], heading: Line | None) -> Tiles:
    separator = layout.find_separator(lines)
    if separator == layout.UNSPACED:
        lines = layout.without_row_endings(lines, notes)
    else:
        lines = [line for line in lines if any(cells(line.text, separator))]
    lines = layout.board_rows(lines, separator, notes)
    if not lines:
        raise ReadError(EMPTY)
    for row, (number, text) in enumerate(lines, start=1):
        if not (layout.separated_tiles(text, separator) if separator else len(text.split()) == 1):
            if separator and len(text) == 1:
                continue  # a short row, which the check on shape explains
            raise ReadError(
                f"row {row} (line {number}, {quoted(text)}) is not a row of tiles; {_way_out(row)}"
            )
    if separator == layout.UNSPACED:
        grid = split_rows([line.text.strip() for line in lines], notes)
    else:
        grid = _without_margin([cells(line.text, separator) for line in lines])
        grid = _without_coordinates(grid, heading is not None, notes)
        lines = lines[-len(grid) :]
    check_shape(grid, [line.number for line in lines])
    _note_doubts(lines, heading, notes)
    return grid


def _way_out(row: int) -> str:
    if row == 1:
        return "separate the tiles of every row alike, and put '# ' before a title"
    return "separate the tiles of every row alike, and put 'words:' before any words"


def _without_margin(grid: Tiles) -> Tiles:
    """A board need not start in a spreadsheet's first column."""
    margin = min(next(place for place, cell in enumerate(row) if cell) for row in grid)
    return [row[margin:] for row in grid]


def _without_coordinates(grid: Tiles, has_heading: bool, notes: list[str]) -> Tiles:
    """Spreadsheets and pandas number the rows and name the columns."""
    top, *body = grid
    if not body or any(cell.isdigit() for row in body for cell in row[1:]):
        return grid
    names = [cell for cell in top if cell]
    is_lettered = len(names) > 1 and "".join(names).upper() == ascii_uppercase[: len(names)]
    has_index = _counts_up([row[0] for row in body]) and len(top) > 1
    if has_index and _counts_up([row[0] for row in grid]) and not _counts_up(top):
        notes.append("Skipped the row numbers.")
        return [row[1:] for row in grid]
    if has_index and (is_lettered or _counts_up(names)):
        notes.append("Skipped the row numbers and the column names.")
        return [row[1:] for row in body]
    is_lower_below = all(cell.islower() for row in body for cell in row)
    if _counts_up(top) or (has_heading and is_lettered and top[0] == "A" and is_lower_below):
        notes.append("Skipped the column names.")
        return body
    return grid


def _counts_up(labels: list[str]) -> bool:
    return len(labels) > 1 and any(
        labels == [str(number) for number in range(start, start + len(labels))] for start in (0, 1)
    )


def _note_doubts(lines: list[Line], heading: Line | None, notes: list[str]) -> None:
    if heading == lines[0]:
        notes.append("Read the table's heading as the first row.")
    gaps = [below.number - above.number > 1 for above, below in pairwise(lines)]
    if heading is None and any(gaps) and not all(gaps):
        number = lines[gaps.index(True)].number
        notes.append(f"Read the rows above and below line {number + 1} as one board.")
