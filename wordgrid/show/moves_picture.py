"""A still picture of a path under other rules than the usual ones, which judge it as a whole."""

from collections.abc import Collection, Sequence
from itertools import product

from wordgrid.board import Cell, Grid
from wordgrid.show import palette
from wordgrid.show.board_picture import MARGIN, PITCH, TILE, arrow_shapes, tile_shapes
from wordgrid.show.picture import Picture, figure, label

SCALE = 0.8


def moves_picture(
    rows: Grid,
    path: Sequence[Cell] = (),
    aims: Sequence[Cell] = (),
    *,
    walls: Collection[str] = (),
    caption: str = "",
    is_lawful: bool = True,
) -> Picture:
    """`aims` has the end of each move. One that is off the board gets a faint copy of its tile."""
    cells = list(product(range(len(rows)), range(len(rows[0]))))
    top, left = (min(place[axis] for place in [*cells, *aims]) for axis in (0, 1))
    centres = {
        (row, column): (
            MARGIN + TILE // 2 + PITCH * (column - left),
            MARGIN + TILE // 2 + PITCH * (row - top),
        )
        for row, column in [*cells, *aims]
    }

    muted = f'fill="{palette.MUTED}"'
    shapes = [label(15, centres[r, 0][1], str(r), 12, muted) for r in range(len(rows))]
    shapes += [label(centres[0, c][0], 16, str(c), 12, muted) for c in range(len(rows[0]))]
    for row, column in cells:
        (x, y), tile = centres[row, column], rows[row][column]
        numbers = [index + 1 for index, cell in enumerate(path) if cell == (row, column)]
        is_refused = bool(numbers) and not is_lawful
        square = tile_shapes(x, y, tile, numbers, is_refused, False)
        shapes.append(_wall(x, y, tile) if tile in walls else square)
    for number, (aim, (row, column)) in enumerate(zip(aims, path[1:], strict=True), start=2):
        if aim != (row, column):
            copy = tile_shapes(*centres[aim], rows[row][column], [number], not is_lawful, False)
            shapes.append(f'<g opacity=".4" stroke-dasharray="4 3">{copy}</g>')
    arrows = (
        arrow_shapes(centres[a], centres[b], legal=is_lawful)
        for a, b in zip(path, aims, strict=False)
    )
    shapes.append(f'<g opacity=".75">{"".join(arrows)}</g>')

    width, height = (max(centre[axis] for centre in centres.values()) + 38 for axis in (0, 1))
    text = [" ".join(row) for row in rows]
    return figure(shapes, (width, height), text=text, notes=[caption], scale=SCALE)


def _wall(x: int, y: int, sign: str) -> str:
    corner = f'x="{x - TILE // 2}" y="{y - TILE // 2}"'
    block = f'<rect {corner} width="{TILE}" height="{TILE}" fill="{palette.CORRIDOR}"/>'
    return block + label(x, y + 1, sign, 24)
