"""Cutting text into tiles, and folding tiles into a rectangle."""

from collections import Counter
from math import isqrt
from typing import Literal

from wordgrid.reading.letters import letters
from wordgrid.reading.messages import ReadError, counted
from wordgrid.reading.text import check_tile_count

Tiles = list[list[str]]

EMPTY = "the board is empty; give it at least one row of tiles"
SMALLEST_GUESSED_SQUARE = 9  # four separate tiles in a line are likelier to mean a line


def is_one_tile(text: str) -> bool:
    return len(text) == 1 or text.lower() == "qu" or len(letters(text)) == 1


def split_rows(rows: list[str], notes: list[str]) -> Tiles:
    """Each row cut into letters. Qu is one tile where its case or the board's shape says so."""
    readings = _readings(rows)
    fitting = [grid for grid in readings if len(set(map(len, grid))) == 1]
    grid = (fitting or readings)[0]
    if any(tile.lower() == "qu" for row in grid for tile in row):
        notes.append("Read Qu as one tile.")
    elif len(fitting) > 1:
        notes.append("Read q and u as two tiles; write Qu for one.")
    return grid


def split_flat(text: str, size: tuple[int, int] | None, notes: list[str]) -> Tiles:
    """One unbroken string, folded to the size given, or else into a square."""
    readings = [grid[0] for grid in _readings([text])]
    for tiles in readings:
        height, width = size or (isqrt(len(tiles)), isqrt(len(tiles)))
        if height * width == len(tiles):
            if len(tiles) < len(letters(text)):
                notes.append("Read Qu as one tile.")
            return fold(tiles, width) if size else _square(tiles, notes)
    if size:
        return [readings[0]]  # the caller compares it with the size, and explains
    raise ReadError(
        f"{len(readings[0]):,} tiles on one line make no square; "
        "put a / or a line break after each row"
    )


def square_or_line(tiles: list[str], notes: list[str], line: Literal["row", "column"]) -> Tiles:
    """Separate tiles with no sign of where a row ends."""
    if len(tiles) >= SMALLEST_GUESSED_SQUARE and isqrt(len(tiles)) ** 2 == len(tiles):
        return _square(tiles, notes)
    if len(tiles) > 1:
        notes.append(f"Read the {len(tiles):,} tiles as one {line}.")
    return fold(tiles, len(tiles) if line == "row" else 1)


def _square(tiles: list[str], notes: list[str]) -> Tiles:
    side = isqrt(len(tiles))
    if side > 1:
        notes.append(f"Read the {len(tiles):,} tiles as a {side}x{side} square.")
    return fold(tiles, side)


def fold(tiles: list[str], width: int) -> Tiles:
    return [tiles[start : start + width] for start in range(0, len(tiles), width)]


def _readings(rows: list[str]) -> list[Tiles]:
    """The ways to cut `rows` into tiles, the likeliest first."""
    check_tile_count(sum(map(len, rows)) // 8)  # spare the work; no real tile is that long
    apart = [letters(row) for row in rows]
    text = "\n".join(rows)
    if "qu" not in text.lower():
        return [apart]
    any_qu = [_join(row, {"qu", "Qu", "QU"}) for row in apart]
    if "Qu" not in text:
        return [apart, any_qu]
    printed_qu = [_join(row, {"Qu"}) for row in apart]
    if text.replace("Qu", "").isupper():  # among capitals, a small u can only belong to its Q
        return [printed_qu, any_qu]
    return [printed_qu, apart, any_qu]


def _join(row: list[str], pairs: set[str]) -> list[str]:
    tiles: list[str] = []
    for letter in row:
        if tiles and tiles[-1] + letter in pairs:
            tiles[-1] += letter
        else:
            tiles.append(letter)
    return tiles


def check_shape(grid: Tiles, line_numbers: list[int]) -> None:
    """Refuse all but a full rectangle, naming the row at fault."""
    check_tile_count(sum(map(len, grid)))
    if not any(grid):
        raise ReadError(EMPTY)
    width = Counter(len(row) for row in grid if row).most_common(1)[0][0]
    model = next(place for place, row in enumerate(grid, start=1) if len(row) == width)
    for place, (row, number) in enumerate(zip(grid, line_numbers, strict=True), start=1):
        if "" in row:
            raise ReadError(
                f"row {place} (line {number}) has no tile in column {row.index('') + 1}; "
                "fill it, with # if it is a gap"
            )
        if len(row) != width:
            raise ReadError(
                f"row {place} (line {number}) has {counted(len(row), 'tile')}, but row {model} "
                f"has {width:,}; make the rows equal, or put '# ' before a title "
                "and 'words:' before any words"
            )
