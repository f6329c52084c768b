"""A still picture of a board, with a path that may or may not keep the rules."""

from collections.abc import Collection, Iterable
from itertools import product
from math import hypot

from wordgrid.board import Board, Cell
from wordgrid.show import palette
from wordgrid.show.picture import Picture, cross, figure, label, quoted, shortened

TILE, PITCH, MARGIN = 44, 60, 30
MOST_TILES_ACROSS = 14
TALLEST = 450  # pixels; what a small screen shows of a notebook at once
BOLD = 'font-weight="bold"'


def board_picture(
    board: Board,
    *,
    path: Iterable[Cell] = (),
    crossed: Collection[Cell] = (),
    asked: Cell | None = None,
    caption: str = "",
) -> Picture:
    """`crossed` tiles were tried and refused; the `asked` tile is about to be tried."""
    given = [checked_cell(board, cell) for cell in path]
    cells = [(row % board.height, column % board.width) for row, column in given]
    faults = _faults(board, given, cells)
    focus = cells[min(faults, default=-1)] if cells else asked or min(crossed, default=(0, 0))
    rows, columns = _window(board.height, focus[0]), _window(board.width, focus[1])
    centres = {
        (row, column): (
            MARGIN + TILE // 2 + PITCH * (column - columns[0]),
            MARGIN + TILE // 2 + PITCH * (row - rows[0]),
        )
        for row, column in product(rows, columns)
    }

    refused = {*crossed, *(cells[index] for index in faults)}
    width, height = (MARGIN + PITCH * len(span) for span in (columns, rows))
    scale = min(1, TALLEST / height)
    # Large enough for a room, even where the board is shrunk to fit.
    size, muted = min(24, round(19 / scale)), f'fill="{palette.MUTED}"'
    shapes = [label(15, centres[row, columns[0]][1], str(row), size, muted) for row in rows]
    shapes += [label(centres[rows[0], c][0], 16, str(c), size, muted) for c in columns]
    for cell, (x, y) in centres.items():
        numbers = [index + 1 for index, step in enumerate(cells) if step == cell]
        shapes.append(tile_shapes(x, y, board.tile(cell), numbers, cell in refused, cell == asked))
    for index in range(1, len(cells)):
        start, end = cells[index - 1], cells[index]
        if start in centres and end in centres and start != end:
            shapes.append(arrow_shapes(centres[start], centres[end], legal=index not in faults))
    shapes += [cross(x + 19, y - 19) for cell, (x, y) in centres.items() if cell in refused]

    notes = [
        caption,
        *(f"× The move to tile {index + 1} {why}." for index, why in list(faults.items())[:3]),
    ]
    if len(centres) < board.height * board.width:
        notes.append(
            f"Showing rows {rows[0]} to {rows[-1]} and columns {columns[0]} to {columns[-1]} "
            f"of a {board.height}×{board.width} board."
        )
    grid = [" ".join(board.tile((row, column)) for column in columns) for row in rows]
    route = [_describe(board, cells)] if cells else []
    alt = " ".join([f"A {board.height}×{board.width} board: {' / '.join(grid)}.", *route])
    return figure(shapes, (width, height), text=[*grid, *route], notes=notes, alt=alt, scale=scale)


def checked_cell(board: Board, cell: object) -> Cell:
    match cell:
        case (int(row), int(column)):
            if -board.height <= row < board.height and -board.width <= column < board.width:
                return row, column
            raise ValueError(f"{(row, column)} is off this {board.height}×{board.width} board")
    raise TypeError(f"a path is a list of (row, column) pairs, but this one holds {cell!r:.60}")


def _faults(board: Board, given: list[Cell], cells: list[Cell]) -> dict[int, str]:
    """What is wrong with each illegal step, by its index in the path."""
    faults = {}
    for index in range(1, len(cells)):
        before, cell = cells[index - 1], cells[index]
        down, across = abs(cell[0] - before[0]), abs(cell[1] - before[1])
        wraps = down in (0, 1, board.height - 1) and across in (0, 1, board.width - 1)
        if cell in cells[:index]:
            faults[index] = f"uses {cell} again"
        elif cell in board.neighbours(before):
            continue
        elif down == across == 1 and min(given[index]) >= 0:
            faults[index] = "is diagonal"
        elif wraps and (board.diagonals or 0 in (down, across) or min(given[index]) < 0):
            faults[index] = "wraps round the edge"
        else:
            faults[index] = "jumps to a tile that is not a neighbour"
    return faults


def _window(length: int, focus: int) -> range:
    first = max(0, min(focus - MOST_TILES_ACROSS // 2, length - MOST_TILES_ACROSS))
    return range(first, min(length, first + MOST_TILES_ACROSS))


def _describe(board: Board, cells: list[Cell]) -> str:
    route = shortened(" → ".join(map(str, cells)), 200)
    return f"The path {route} spells {quoted(''.join(map(board.tile, cells)))}."


def tile_shapes(x: int, y: int, tile: str, numbers: list[int], refused: bool, asked: bool) -> str:
    fill, edge, weight = palette.TILE, palette.TILE_EDGE, 1
    if refused:
        fill, edge, weight = palette.PRUNE_TINT, palette.PRUNE, 2
    elif numbers:
        fill, edge, weight = palette.STEP_TINT, palette.STEP, 2
    elif asked:
        edge, weight = palette.INK, 2
    tile = shortened(tile, 5)
    shapes = (
        f'<rect x="{x - TILE // 2}" y="{y - TILE // 2}" width="{TILE}" height="{TILE}" rx="8" '
        f'fill="{fill}" stroke="{edge}" stroke-width="{weight}"/>'
    ) + label(x, y + 1, tile, min(24, 56 // len(tile)), BOLD)
    corners = list(map(str, numbers)) or ["?"] * asked
    for corner, down in zip(corners, (-13, 15), strict=False):  # a tile used twice has two numbers
        shapes += label(x - 18, y + down, corner, 11, f'text-anchor="start" {BOLD}')
    return shapes


def arrow_shapes(start: tuple[int, int], end: tuple[int, int], *, legal: bool) -> str:
    """From the edge of one tile to the edge of another. An illegal one is dashed, and bows."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = hypot(dx, dy)
    along, aside = (dx / length, dy / length), (-dy / length, dx / length)
    if dx < 0 and not dy:  # go below the row: numbers and crosses sit at the top of a tile
        aside = 0, 1
    inset = 17 * length / max(abs(dx), abs(dy))
    shift = 0 if legal or (dx and dy) else 13  # clear of the letters, and of an arrow coming back
    bow = 0 if legal or length < 2 * PITCH else 30

    def at(distance: float, offset: float = 0) -> str:
        x, y = (start[i] + along[i] * distance + aside[i] * (shift + offset) for i in (0, 1))
        return f"{round(x)} {round(y)}"

    tip = length - inset
    colour, dashes = (palette.STEP, "none") if legal else (palette.PRUNE, "5 3")
    return (
        f'<path d="M{at(inset)}Q{at((inset + tip - 9) / 2, bow)} {at(tip - 9)}" fill="none" '
        f'stroke="{colour}" stroke-width="4" stroke-dasharray="{dashes}"/>'
        f'<path d="M{at(tip)}L{at(tip - 11, 7)} {at(tip - 11, -7)}z" fill="{colour}"/>'
    )
