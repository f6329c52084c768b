"""A still picture of a search as a tree of boxes, read downwards or, if it is wide, across."""

from collections.abc import Iterable
from html import escape

from wordgrid.show import palette
from wordgrid.show.outline import LONGEST_NOTE, MARKS, Box, walk
from wordgrid.show.picture import LETTER_WIDTH, Picture, figure, plural, printable, shortened

Path = tuple[str, ...]
Paths = Iterable[Iterable[object]]
Point = tuple[float, float]

SIZE, LINE, MARGIN, BRANCH = 14, 17, 14, 26
NARROWEST = 300  # which leaves room for the notes
WIDEST = 900  # that is still read downwards
MOST_BOXES = 80
NO_BREAK_SPACE = "\xa0"  # SVG would run plain spaces together


def search_tree(
    visits: Paths, *, pruned: Paths = (), found: Paths = (), caption: str = ""
) -> Picture:
    """A search as a tree. Each visit is a path: the choices so far, ending with the one tried.

    The paths in `pruned` are crossed, and those in `found` get a flag.
    """
    tried, prunes, finds = _paths(visits), _paths(pruned), _paths(found)
    ways = (path[:end] for path in [(), *tried, *prunes, *finds] for end in range(len(path) + 1))
    every = list(dict.fromkeys(ways))
    boxes: dict[Path, Box] = {}
    for path in every[: MOST_BOXES + 1]:
        marks = ["prune"] if path in prunes else ["find"] if path in finds else []
        boxes[path] = Box(shortened(path[-1], LONGEST_NOTE) if path else "start", marks=marks)
        if path:
            boxes[path[:-1]].children.append(boxes[path])
    summary = (
        f"A search tree of {plural(len(every) - 1, 'visit')}, "
        f"with {plural(len(prunes), 'prune')} and {plural(len(finds), 'answer')}."
    )
    notes = [caption, f"Showing the first {MOST_BOXES} visits." if len(every) > len(boxes) else ""]
    return tree_picture(boxes[()], text=summary, notes=notes)


def _paths(paths: Paths) -> dict[Path, None]:
    try:
        return dict.fromkeys(tuple(map(str, path)) for path in paths)
    except TypeError:
        raise TypeError("search_tree takes lists of paths, such as [[1], [1, 2]]") from None


def tree_picture(top: Box, *, text: str, notes: list[str]) -> Picture:
    """`top` and every box under it. The mark "fold" gives a dashed edge, and "now" a thick one."""
    drawing = Drawing(top, is_sideways=False)
    if drawing.size[0] > WIDEST:
        drawing = min(drawing, Drawing(top, is_sideways=True), key=lambda each: each.size[0])
    return figure(drawing.shapes(), drawing.size, text=[text], notes=notes)


class Drawing:
    """Each level of the tree has a line of its own, along which the boxes are spread."""

    def __init__(self, top: Box, *, is_sideways: bool) -> None:
        self.is_sideways = is_sideways
        self.depths = dict(walk(top))
        leaves = sum(not box.children for box in self.depths)
        self.gap = 4 if is_sideways else min(28, 3 + 100 // leaves)  # a small tree can spread out
        self.levels = [float(MARGIN)]  # where each begins
        for level in range(max(self.depths.values()) + 1):
            thickest = max(self.extent(box)[1] for box, at in self.depths.items() if at == level)
            self.levels.append(self.levels[-1] + thickest + BRANCH)
        self.centres: dict[Box, float] = {}
        end = self.place(top, MARGIN)
        width, height = self.turned(end - self.gap + MARGIN, self.levels[-1] - BRANCH + MARGIN)
        self.size = max(round(width), NARROWEST), round(height)
        self.indent = (self.size[0] - round(width)) // 2

    def turned(self, along: float, down: float) -> Point:
        """Changes a place along and down the tree into x and y, or back again."""
        return (down, along) if self.is_sideways else (along, down)

    def lines(self, box: Box) -> list[str]:
        signs = "".join(MARKS[mark].sign for mark in box.marks if mark in MARKS)
        note = f"{signs} {box.note}".strip()
        if not note:
            return [box.label]
        return [f"{box.label} | {note}"] if self.is_sideways else [box.label, note]

    def extent(self, box: Box) -> Point:
        lines = self.lines(box)
        width = round(max(map(len, lines)) * SIZE * LETTER_WIDTH) + 10
        return self.turned(width, len(lines) * LINE + 5)

    def place(self, box: Box, start: float) -> float:
        """Centre a box on its children, with none of them before `start`. Returns their end."""
        end, half = start, self.extent(box)[0] / 2
        for child in box.children:
            end = self.place(child, end)
        centres = [self.centres[child] for child in box.children] or [start + half]
        self.centres[box] = (centres[0] + centres[-1]) / 2
        overhang = max(0, start + half - self.centres[box])
        for each, _ in walk(box) if overhang else ():
            self.centres[each] += overhang
        return max(end + overhang, self.centres[box] + half + self.gap)

    def shapes(self) -> list[str]:
        branches = "".join(self.branch(box, child) for box in self.depths for child in box.children)
        return [
            f'<g transform="translate({self.indent})" font-size="{SIZE}">',
            f'<path d="{branches}" fill="none" stroke="{palette.MUTED}"/>',
            *map(self.box, self.depths),
            "</g>",
        ]

    def branch(self, parent: Box, child: Box) -> str:
        level, next_level = self.levels[self.depths[parent]], self.levels[self.depths[child]]
        points = [
            self.turned(self.centres[parent], level),
            self.turned(self.centres[parent], next_level - BRANCH),
            self.turned(self.centres[child], next_level),
        ]
        return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points)

    def box(self, box: Box) -> str:
        along, down = self.extent(box)
        width, height = self.turned(along, down)
        x, y = self.turned(self.centres[box] - along / 2, self.levels[self.depths[box]])
        colour = next((MARKS[mark].colour for mark in box.marks if mark in MARKS), palette.STEP)
        style = f'fill="{palette.tint(colour)}" stroke="{colour}"'
        if "fold" in box.marks:
            style = f'fill="{palette.PAPER}" stroke="{palette.MUTED}" stroke-dasharray="3 2"'
        elif "now" in box.marks:
            style = f'fill="{palette.tint(colour)}" stroke="{palette.INK}" stroke-width="3"'
        texts = (
            f'<text x="{x + width / 2:.0f}" y="{y + 16 + LINE * row:.0f}">'
            f"{escape(printable(line)).replace(' ', NO_BREAK_SPACE)}</text>"
            for row, line in enumerate(self.lines(box))
        )
        return (
            f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:g}" height="{height:g}" rx="4" {style}/>'
            + "".join(texts)
        )
