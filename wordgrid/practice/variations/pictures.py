"""Drawing a path as a variation's rules have it."""

from wordgrid.board import Grid
from wordgrid.practice.variations.rules import WALL, Path, Rules
from wordgrid.show.moves_picture import moves_picture
from wordgrid.show.picture import Picture


def picture_of(
    rules: Rules, board: Grid, path: Path | None = None, caption: str = "", is_lawful: bool = True
) -> Picture:
    cells, moves = path or ((), ())
    aims = []
    for (row, column), (down, right) in zip(cells, moves, strict=False):
        next_door = board[(row + down) % len(board)][(column + right) % len(board[0])]
        times = 2 if rules.has_walls and next_door == WALL else 1
        aims.append((row + down * times, column + right * times))
    return moves_picture(
        board, cells, aims, walls=WALL * rules.has_walls, caption=caption, is_lawful=is_lawful
    )


def route(path: Path) -> str:
    return " → ".join(map(str, path.cells))
