"""The forms of a board in plain text. They are listed at the foot of this file."""

import re
from collections import Counter
from itertools import takewhile
from math import isqrt
from string import ascii_lowercase

from wordgrid.reading import rows
from wordgrid.reading.rule import Form, Line, ReadError, counted, note_skipped, one_reading, quoted
from wordgrid.reading.tables import cells, lines_of, undressed
from wordgrid.reading.text import check_tile_count
from wordgrid.tiles import SEPARATORS, Tiles, cut_rows, is_one_tile, letters, ways_to_cut

COMMENT = re.compile(r"(?<!\S)(?:#++|//++)\s(?=[^#/]*?\w{3})")  # `# a b` is three tiles
BOARD_LABEL = re.compile(r"^ *+(?:board|grid) *+[:=]|^#++ (?:board|grid):? *$", re.M | re.I)
ROW_LABEL = re.compile(r"(?:row ?\d+ ?[.:)]?|(?:\d+|[a-z])[.:)])\s+|[-*•>]\s+(?=\w{3})", re.I)
ROW_BREAKS = [r"\\n", "/", ";", r"\|", ",", r"\s{2,}", r"\s"]  # when all rows are on one line
SIZE = re.compile(r"(?:size\W*+)?(\d{1,6})(?:(?:\s*+[x×,;]\s*+|\s++)(\d{1,6}))?[,;\s]*", re.I)


def plain_board(text: str, notes: list[str]) -> Tiles:
    check_tile_count(len(text.strip()) // 32)  # these two spare the work on a far larger board
    check_tile_count(text.strip().count("\n") // 4)
    lines = lines_of(BOARD_LABEL.sub("", text), COMMENT, notes)
    labels = [label[0] if (label := ROW_LABEL.match(line.text)) else "" for line in lines]
    if 2 * sum(map(bool, labels)) > max(len(lines), 2):
        note_skipped(labels, "before the rows", notes)
        pairs = zip(lines, labels, strict=True)
        lines = [Line(number, text.removeprefix(label)) for (number, text), label in pairs]
    return _board(lines, notes, MARKED)


def _board(lines: list[Line], notes: list[str], marked: list[Form[Tiles]]) -> Tiles:
    if not lines:
        raise ReadError(rows.EMPTY)
    if grid := one_reading(lines, notes, marked, PLAIN, _shape):
        return grid
    raise rows.row_error(1, lines[0])


def _shape(grid: Tiles) -> str:
    return f"{counted(len(grid), 'row')} of {counted(len(grid[0]), 'tile')}"


def separated_tiles(lines: list[Line], notes: list[str]) -> Tiles | None:
    """`c a t s` or `c,a,t,s` on each line."""
    if not (separator := _separator(lines)):
        return None
    lines = [line for line in lines if cells(line.text, separator)]
    lines = rows.rows_among(lines, lambda text: rows.separated(text, separator), notes)
    grid = [cells(line.text, separator) for line in lines]
    # A board need not start in a spreadsheet's first column.
    margin = min(next(place for place, cell in enumerate(row) if cell) for row in grid)
    return rows.rectangle([row[margin:] for row in grid], lines)


def _separator(lines: list[Line]) -> str:
    """What stands between the tiles on most lines, if anything does."""
    votes = Counter(mark for _, text in lines for mark in SEPARATORS if rows.separated(text, mark))
    separator = max(SEPARATORS, key=votes.__getitem__)
    unspaced = sum(text.isalpha() for _, text in lines)
    return separator if votes[separator] >= max(unspaced, 1) else ""


def unspaced_rows(lines: list[Line], notes: list[str]) -> Tiles | None:
    """`cats` on each line, or `"cats",` as copied from code or a spreadsheet."""
    if 2 * sum(rows.is_like_a_row(line.text) for line in lines) > len(lines):
        return None
    if lines[1:] and all(text.endswith((",", ";")) for _, text in lines[:-1]):
        note_skipped(lines[0].text[-1], "at the end of each row", notes)
        lines = [Line(number, text.rstrip(",;")) for number, text in lines if text.strip(",;")]
    if all(_unquoted(text) != text for _, text in lines):
        lines = [Line(number, _unquoted(text)) for number, text in lines]
    if not any(_unspaced(text) for _, text in lines):
        return None
    lines = rows.rows_among(lines, _unspaced, notes)
    if len(lines) == 1:
        return flat_string(lines, notes)
    return rows.rectangle(cut_rows([line.text.strip() for line in lines]), lines)


def _unspaced(text: str) -> list[str]:
    return letters(text.strip()) if len(text.split()) == 1 else []


def _unquoted(text: str) -> str:
    is_quoted = text.startswith(tuple("\"'“„‘`")) and not re.search("[\"'“”‘’`]", text[1:-1])
    return undressed(text) if is_quoted else text


def rows_on_one_line(lines: list[Line], notes: list[str]) -> Tiles | None:
    """`cats/oxen/rued`, or `cats oxen rued`."""
    text = _only_line(lines, notes)
    for row_break in ROW_BREAKS:
        parts = [part.strip() for part in re.split(row_break, text)]
        found = [part for part in parts if part]
        if row_break in (r"\\n", "/"):
            are_rows = len(parts) > 1 and all(parts[:-1])
        else:
            are_rows = 2 * sum(is_one_tile(undressed(part)) for part in found) < len(found) > 1
        if are_rows and len(found) == 1:  # as in `cats/`
            return cut_rows(found)
        if are_rows:
            return _board([Line(lines[-1].number, row) for row in found], notes, [])
    return None


def flat_string(lines: list[Line], notes: list[str], size: tuple[int, ...] = ()) -> Tiles | None:
    """All the tiles on one line, to be folded to the size given, or else into a square."""
    text = _only_line(lines, notes)
    spaced = separated_tiles([Line(lines[-1].number, text)], notes)
    if spaced and not size:
        return rows.square_or_line(spaced[0], notes)
    if not spaced and not _unspaced(text):
        return None
    for [tiles] in [spaced] if spaced else ways_to_cut([text]):
        height, width = size or (isqrt(len(tiles)), isqrt(len(tiles)))
        if height * width == len(tiles):
            return rows.fold(tiles, width, notes)
    if size:
        return [tiles]
    raise ReadError(
        f"{len(tiles):,} tiles on one line make no square; put a / or a line break after each row"
    )


def _only_line(lines: list[Line], notes: list[str]) -> str:
    """The last line, if there is nothing above it but titles."""
    last = len(lines) - 1
    for place, line in enumerate(lines[:last]):
        is_apart = rows.has_gap(lines, place, last)
        if place > rows.MOST_TITLES or not rows.is_title(line.text, lines[last].text, is_apart):
            return ""
    note_skipped((line.text for line in lines[:last]), "as a title", notes)
    return _unquoted(lines[last].text.strip())


def size_above_rows(lines: list[Line], notes: list[str]) -> Tiles | None:
    """`3 4`, `3x4` or `4`, and then a board in any other form, which must be of that size."""
    titles = list(takewhile(lambda line: rows.is_title(line.text, "", True), lines[:-1]))
    titles = list(takewhile(lambda line: not SIZE.fullmatch(line.text), titles))
    (number, text), *below = lines[len(titles) :]
    if not below or not (size := SIZE.fullmatch(text)):
        return None
    height, width = int(size[1]), int(size[2] or size[1])
    has_digits = any(re.search(r"\d", line.text) for line in below)
    if len(text) == len(below[0].text) and (has_digits or not size[2]) and text != "1":
        if height != len(below) or height == 1:
            return None  # a row of digits
        note_skipped([text], "as the board's size", notes)
    note_skipped((line.text for line in titles), "as a title", notes)
    grid = rows_on_one_line(below, notes) or flat_string(below, notes, (height, width))
    grid = grid or _board(below, notes, [labelled_table])
    if (len(grid), len(grid[0])) == (width, height) != (height, width):
        notes.append(f"Read the size on line {number} as width, then height.")
    elif len(grid) != height or (size[2] and len(grid[0]) != width):
        raise ReadError(
            f"line {number} gives the size as {height}x{width}, but the board has {_shape(grid)}; "
            "correct the size or the rows"
        )
    return grid


def labelled_table(lines: list[Line], notes: list[str], *, sure: bool = True) -> Tiles | None:
    """Separated tiles, with names such as 1 2 3 or V1 V2 V3 above or beside them."""
    if not (separator := _separator(lines)):
        return None
    top: list[str] = []
    for place, line in enumerate(lines[: min(rows.MOST_TITLES, len(lines) - 1)]):
        names = [cell for cell in cells(line.text, separator) if cell]
        if _count_up(names) or _count_up(names[1:]):
            top, lines = names, lines[:place] + lines[place + 1 :]
        if top or rows.separated(line.text, separator):
            break
    try:
        grid = separated_tiles(lines, notes) or [[""]]
    except ReadError:
        return None
    side, body = [row[0] for row in grid], [row[1:] for row in grid]
    names = top[-len(body[0]) :]
    if _are_names(side, body, sure) and (not top or _count_up(names)) and len(top) <= len(grid[0]):
        grid = body
    elif len(top) == len(grid[0]) and _are_names(top, grid, sure):
        side = []
    elif _count_up(side) and _are_names(names, grid, sure=True):
        raise ReadError(
            f"{quoted(' '.join(side))} down the left could be the names of the rows or a column "
            "of tiles; for the first, remove it, and for the second, number that column too"
        )
    else:
        return None
    note_skipped(map(" ".join, [top, side]), "as the names of columns or rows", notes)
    return grid


def lettered_table(lines: list[Line], notes: list[str]) -> Tiles | None:
    """The same, where the names are A B C D and could just as well be tiles."""
    return labelled_table(lines, notes, sure=False)


def _count_up(names: list[str]) -> bool:
    """As in 0 1 2, A B C or V1 V2 V3."""
    marks = [re.sub(r"^\D+(?=\d)", "", name).lower() for name in names]
    numbers = list(map(str, range(len(names) + 1)))
    runs = numbers[:-1], numbers[1:], list(ascii_lowercase[: len(names)])
    return len(names) > 1 and marks in runs


def _are_names(names: list[str], grid: Tiles, sure: bool) -> bool:
    """Names count up. We are sure of them if they are of another kind than the tiles."""
    if not _count_up(names):
        return False
    run, tiles = "".join(names), "".join(map("".join, grid)).replace("Qu", "Q")
    if not run.isalpha():
        return not (run.isdigit() and re.search(r"\d", tiles))
    if sure:
        alike = run.swapcase() + tiles
        return len(run) > 2 and tiles.isalpha() and (alike.islower() or alike.isupper())
    is_likely = len(run) > 3 or len(run) == len(grid) == len(grid[0]) == 3
    return is_likely and run.isupper() and ord(tiles[0]) != ord(run[-1]) + 1  # not A B C, D E F


MARKED: list[Form[Tiles]] = [labelled_table, size_above_rows, rows_on_one_line, flat_string]
PLAIN: dict[Form[Tiles], str] = {
    separated_tiles: "write the rows in code, as in [['A', 'B'], ['C', 'D']]",
    unspaced_rows: "put a space between the tiles",
    lettered_table: "remove the A B C that names the columns or rows",
}
