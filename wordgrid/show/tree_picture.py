"""A still picture of a backtracking search, read downwards: one box for each choice tried."""

from collections.abc import Iterable

from wordgrid.show import palette
from wordgrid.show.picture import LETTER_WIDTH, Picture, cross, figure, label, plural, shortened

Path = tuple[str, ...]
Paths = Iterable[Iterable[object]]

ROW, MARGIN, TOP, SIZE = 56, 14, 26, 14
MOST_BOXES = 80


def search_tree(
    visits: Paths, *, pruned: Paths = (), found: Paths = (), caption: str = ""
) -> Picture:
    """A search as a tree. Each visit is a path: the choices so far, ending with the one tried.

    The paths in `pruned` are crossed, and those in `found` get a flag.
    """
    tried, prunes, finds = _paths(visits), _paths(pruned), _paths(found)
    ways = (path[:end] for path in [(), *tried, *prunes, *finds] for end in range(len(path) + 1))
    every = list(dict.fromkeys(ways))
    shown = every[: MOST_BOXES + 1]
    centres: dict[Path, float] = {}
    leaves = len({*shown} - {path[:-1] for path in shown}) or 1
    gap = min(28, 3 + 130 // leaves)  # a small tree can spread out

    def place(path: Path, left: float) -> float:
        """Lay out a box and all below it. Returns their right edge."""
        children = [each for each in shown if each and each[:-1] == path]
        right = left
        for child in children:
            right = place(child, right)
        span = _width(path) + max(gap, 12 if path in finds else 0)
        middle = (centres[children[0]] + centres[children[-1]]) / 2 if children else left
        centres[path] = max(middle, left + _width(path) / 2)
        return max(right, centres[path] - _width(path) / 2 + span)

    size = round(place((), MARGIN)) + MARGIN, TOP + ROW * max(map(len, shown)) + 36
    shapes = [_branch(path, centres, path in prunes) for path in shown[1:]]
    shapes += [_box(path, centres[path], path in prunes, path in finds) for path in shown]
    summary = (
        f"A search tree of {plural(len(every) - 1, 'visit')}, "
        f"with {plural(len(prunes), 'prune')} and {plural(len(finds), 'answer')}."
    )
    notes = [caption, f"Showing the first {MOST_BOXES} visits." if every != shown else ""]
    return figure(shapes, size, text=[summary], notes=notes)


def _paths(paths: Paths) -> dict[Path, None]:
    try:
        return dict.fromkeys(tuple(map(str, path)) for path in paths)
    except TypeError:
        raise TypeError("search_tree takes lists of paths, such as [[1], [1, 2]]") from None


def _text(path: Path) -> str:
    return shortened(path[-1], 12) if path else "start"


def _width(path: Path) -> int:
    return round(len(_text(path)) * SIZE * LETTER_WIDTH) + 9


def _branch(path: Path, centres: dict[Path, float], is_pruned: bool) -> str:
    y = TOP + ROW * len(path)
    style = f'"{palette.PRUNE}" stroke-dasharray="4 3"' if is_pruned else f'"{palette.STEP}"'
    start, end = f"{centres[path[:-1]]:.0f} {y - ROW + 11}", f"{centres[path]:.0f} {y - 11}"
    return f'<path d="M{start}L{end}" stroke-width="1.5" stroke={style}/>'


def _box(path: Path, x: float, is_pruned: bool, is_found: bool) -> str:
    y, width = TOP + ROW * len(path), _width(path)
    fill, edge = palette.STEP_TINT, palette.STEP
    badge = ""
    if is_pruned:
        fill, edge, badge = palette.PRUNE_TINT, palette.PRUNE, cross(x, y + 21)
    elif is_found:
        fill, edge = palette.FIND, palette.INK
        badge = f'<path d="M{x + width / 2:.0f} {y}v-23l10 4-10 4" fill="{fill}" stroke="{edge}"/>'
    return (
        f'{badge}<rect x="{x - width / 2:.0f}" y="{y - 11}" width="{width}" height="22" rx="4" '
        f'fill="{fill}" stroke="{edge}"/>{label(round(x), y, _text(path), SIZE)}'
    )
