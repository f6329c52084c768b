"""Each kind of marks, painted with matplotlib."""

from math import nan
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.patches import Rectangle
from matplotlib.text import Annotation

from wordgrid.show.charts.layout import CAPTION_HEIGHT
from wordgrid.show.charts.marks import Axis, Bar, Bars, Columns, Gap, Lines, Marks, Tiles
from wordgrid.show.palette import CORRIDOR, INK, MUTED, PAPER, RULE

TEXT_SIZE = 13  # points
MOST_LABELLED_COLUMNS = 12
MARKERS = {
    "": "", "circle": "o", "square": "s", "triangle": "^",
    "diamond": "D", "star": "*", "plus": "P", "cross": "X",
}  # fmt: skip


def paint(axes: Axes, marks: Marks) -> None:
    match marks:
        case Bars():
            _bars(axes, marks)
        case Columns():
            _columns(axes, marks)
        case Lines():
            _lines(axes, marks)
        case Tiles():
            _tiles(axes, marks)


def _label(
    axes: Axes, text: str, at: tuple[float, float], offset: tuple[float, float], **style: Any
) -> Annotation:
    """Write `text`, never read as a formula, `offset` points from the point `at`."""
    style = {"size": TEXT_SIZE, "color": INK, "va": "center", "annotation_clip": False, **style}
    return axes.annotate(text, at, offset, textcoords="offset points", parse_math=False, **style)


def _scale(axes: Axes, across: Axis, up: Axis) -> None:
    """A baseline and grid lines, and no box."""
    axes.set_xscale("log" if across.logarithmic else "linear")
    axes.set_yscale("log" if up.logarithmic else "linear")
    for side, axis in (axes.xaxis, across), (axes.yaxis, up):
        side.set_ticks([at for at, _ in axis.ticks], [text for _, text in axis.ticks])
        side.set_label_text(axis.label, size=12, color=MUTED, parse_math=False)
    axes.minorticks_off()
    axes.update_datalim([(across.low, up.low), (across.high, up.high)])
    axes.margins(x=0.03)
    axes.set_ylim(up.low, up.high)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(RULE)
    axes.tick_params(length=0, pad=6, labelsize=12, labelcolor=MUTED)
    axes.grid(axis="y", color=RULE, linewidth=0.6)
    axes.set_axisbelow(True)


def _bars(axes: Axes, marks: Bars) -> None:
    letters = max(len("  ".join(_captions(bar))) for bar in marks.bars)
    size = min(14, 60 / len(marks.bars), 900 / letters)
    longest = 0.0
    for row, bar in enumerate(marks.bars):
        end = 0.0
        style = {"weight": "bold", "in_layout": False}
        heading, *captions = _captions(bar)
        caption = _label(axes, heading, (0, row), (0, 7), va="baseline", size=size, **style)
        for part, text in zip(bar.parts, captions, strict=True):
            axes.barh(
                row, part.size, 0.52, end, align="edge", color=part.colour, linewidth=0,
                hatch="//" if part.hatched else None, edgecolor=PAPER, snap=False,
            )  # fmt: skip
            end += part.size
            caption = _label(
                axes, text, (1, 0), (12, 0),
                xycoords=caption, va="bottom", size=size - 2, color=part.colour, **style,
            )  # fmt: skip
        _label(axes, bar.remark, (end, row + 0.26), (8, 0), color=MUTED, in_layout=False)
        axes.plot([0, 0], [row, row + 0.52], color=INK, linewidth=0.6, clip_on=False)
        longest = max(longest, end)
    axes.set(xlim=(0, longest or 1), ylim=(max(len(marks.bars), 2) - 0.35, -0.42))
    axes.set_axis_off()


def _captions(bar: Bar) -> list[str]:
    parts = (part.name and f"{part.name} {part.amount}" for part in bar.parts)
    return [f"{bar.name}: {bar.amount}", *parts]


def _columns(axes: Axes, marks: Columns) -> None:
    _scale(axes, marks.across, marks.up)
    values, places = marks.values, range(1, len(marks.values) + 1)
    axes.bar(places, values, 0.72, color=marks.colour, hatch="//", edgecolor=PAPER, linewidth=0)
    if len(values) <= MOST_LABELLED_COLUMNS:
        axes.set_yticks([])
        size = 14 if len(values) * len(f"{max(values):,}") < 60 else 11
        for place, value in zip(places, values, strict=True):
            style = {"size": size, "weight": "bold", "color": INK if value else MUTED}
            _label(axes, f"{value:,}", (place, value), (0, 10), ha="center", **style)


def _lines(axes: Axes, marks: Lines) -> None:
    _scale(axes, marks.across, marks.up)
    size = TEXT_SIZE * min(1, 1 / (len(marks.lines) * CAPTION_HEIGHT))
    for line, height in zip(marks.lines, marks.caption_heights, strict=True):
        axes.plot(
            marks.places, [nan if value is None else value for value in line.values],
            color=CORRIDOR if line.faint else line.colour, linewidth=0.9 if line.faint else 3,
            drawstyle="default" if line.marker else "steps-post",
            marker=MARKERS[line.marker], markersize=7, clip_on=False,
        )  # fmt: skip
        _label(
            axes, f"{line.name}\n{line.ending}", (1, height), (6, 0),
            xycoords="axes fraction", color=line.colour, weight="bold", size=size,
        )  # fmt: skip
        for spot in line.spots:
            axes.scatter(
                spot.at, spot.value, 300 * spot.scale**2, line.colour,
                marker=MARKERS[spot.marker], edgecolors=PAPER, clip_on=False, zorder=3,
            )  # fmt: skip
    for gap in marks.gaps:
        _gap(axes, gap)


def _gap(axes: Axes, gap: Gap) -> None:
    arrow = {"arrowstyle": "<->", "color": MUTED, "shrinkA": 6, "shrinkB": 6}
    axes.annotate("", (gap.at, gap.low), (gap.at, gap.high), arrowprops=arrow)
    _label(
        axes, gap.text, (gap.at, gap.middle), (6 * gap.side, 0),
        ha={-1: "right", 0: "center", 1: "left"}[gap.side], weight="bold", size=14,
        bbox={"facecolor": PAPER, "linewidth": 0, "pad": 2},
    )  # fmt: skip


def _tiles(axes: Axes, marks: Tiles) -> None:
    longest = max(len(marks.rows), len(marks.rows[0]))
    colours = [[to_rgb(tile.colour) for tile in row] for row in marks.rows]
    axes.pcolormesh(colours, edgecolor="#e4e9ee", linewidth=min(1, 12 / longest))
    axes.set(aspect="equal", ylim=(len(marks.rows), 0))
    axes.set_axis_off()
    side = 300 / longest  # of a tile, in points
    digits = max(len(f"{tile.visits:,}") for row in marks.rows for tile in row)
    for y, row in enumerate(marks.rows):
        for x, tile in enumerate(row):
            if tile.frame:
                frame = Rectangle((x, y), 1, 1, fill=False, color=tile.frame, lw=3, clip_on=False)
                axes.add_patch(frame)
            if side < 12:
                continue
            centre = x + 0.5, y + 0.5
            style = {"ha": "center", "color": tile.ink, "in_layout": False}
            size = min(side * 0.44, side / len(tile.letters))
            _label(axes, tile.letters, centre, (0, side * 0.17), size=size, weight="bold", **style)
            size = min(side * 0.33, 20, side * 1.5 / digits)
            _label(axes, f"{tile.visits:,}", centre, (0, -side * 0.26), size=size, **style)
