"""Lines on one pair of axes, each named at the right instead of in a legend."""

from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from wordgrid.show.charts.chart import TEXT_SIZE, label
from wordgrid.show.palette import RULE

CAPTION_HEIGHT = 0.21  # of the axes' height, for two lines of text


class Line(NamedTuple):
    caption: str
    across: Sequence[float]
    up: Sequence[float]  # NaN leaves a gap
    colour: str
    marker: str


def scale_counts(axes: Axes, counts: Sequence[int], *, logarithmic: bool) -> None:
    """Make room up the side for all of `counts`."""
    if logarithmic:
        axes.set_yscale("log")
        axes.set_ylim(10 ** (len(str(min(counts))) - 1) / 1.3, 10 ** len(str(max(counts))) * 1.1)
        axes.yaxis.set_major_locator(LogLocator(numticks=20))
        axes.yaxis.set_minor_locator(NullLocator())
    else:
        axes.set_ylim(0, max(counts) * 1.1)
        axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.grid(axis="y", color=RULE, linewidth=0.6)


def draw_lines(axes: Axes, lines: Sequence[Line]) -> None:
    """Draw on axes that have their scale. Captions are stacked, so that none covers another."""
    gap = min(CAPTION_HEIGHT, 1 / len(lines))
    floor = 0.0
    for place, line in enumerate(sorted(lines, key=lambda line: _last_height(axes, line))):
        axes.plot(
            line.across, line.up, color=line.colour, linewidth=3,
            marker=line.marker, markersize=7, clip_on=False,
        )  # fmt: skip
        ceiling = 1 - gap * (len(lines) - 1 - place)
        height = min(max(floor, _last_height(axes, line)), ceiling)
        floor = height + gap
        label(
            axes, line.caption, (1, height), (6, 0), xycoords="axes fraction",
            color=line.colour, weight="bold", size=TEXT_SIZE * gap / CAPTION_HEIGHT,
        )  # fmt: skip


def _last_height(axes: Axes, line: Line) -> float:
    """Where its last point stands, from 0 at the foot of the axes to 1 at the top."""
    points = [(across, up) for across, up in zip(line.across, line.up, strict=True) if up > 0]
    return float((axes.transScale + axes.transLimits).transform(points[-1])[1]) if points else 0
