"""Ranges, ticks and places for captions, worked out once for both painters."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from math import log10

from wordgrid.show.charts.marks import Axis, Bar, Bars, Gap, Line, Lines

CAPTION_HEIGHT = 0.21  # of the axes' height, for two lines of text
MOST_TICKS = 8
MOST_ROUND_STEPS = 5


def from_zero(label: str, high: float) -> Axis:
    """With ticks at round numbers."""
    steps = (lead * 10**power for power in count() for lead in (1, 2, 5))
    step = next(step for step in steps if high <= step * MOST_ROUND_STEPS)
    return Axis(label, 0, high, _numbered(range(0, int(high) + 1, step)))


def by_tens(label: str, counts: Sequence[int]) -> Axis:
    """A logarithmic axis, with room for all of `counts`."""
    tens = [10**power for power in range(len(str(min(counts))) - 1, len(str(max(counts))) + 1)]
    return Axis(f"{label} (log scale)", tens[0] / 1.3, tens[-1] * 1.1, _numbered(tens), True)


def at_places(
    label: str, places: Sequence[int], *, written: str = "{:,}", logarithmic: bool = False
) -> Axis:
    """With a tick at each of `places`, or at some of them that include the largest."""
    some = places[:: -1 - (len(places) - 1) // MOST_TICKS]
    if logarithmic:  # the smallest are far apart, so there is room for one more
        some = [*some, places[0]]
    ticks = [(place, written.format(place)) for place in sorted(set(some))]
    room = 1 if len(places) == 1 else 0
    return Axis(label, places[0] - room, places[-1] + room, ticks, logarithmic)


def _numbered(values: Sequence[int]) -> list[tuple[int, str]]:
    return [(value, f"{value:,}") for value in values]


def share_of(axis: Axis, value: float) -> float:
    """Where `value` stands, from 0 at the axis's low end to 1 at its high end."""
    low, high = axis.low, axis.high
    if axis.logarithmic:
        low, high, value = log10(low), log10(high), log10(value)
    return (value - low) / (high - low)


def captioned(
    across: Axis, up: Axis, places: Sequence[int], lines: Sequence[Line], gaps: Sequence[Gap] = ()
) -> Lines:
    """Each caption goes by its line's last point, or near it if it would cover another."""
    ends = [[value for value in line.values if value is not None][-1:] for line in lines]
    heights = [share_of(up, end[0]) if end else 0 for end in ends]
    room, floor = min(CAPTION_HEIGHT, 1 / len(lines)), 0.05
    for rank, index in enumerate(sorted(range(len(lines)), key=heights.__getitem__)):
        ceiling = 1 - room * (len(lines) - 1 - rank)
        heights[index] = round(min(max(floor, heights[index]), ceiling), 3)
        floor = heights[index] + room
    return Lines(across, up, places, lines, heights, gaps)


def on_one_scale(bars: Sequence[Bar]) -> Bars:
    """A bar that is too short to see gets a remark, so that it does not seem to be missing."""
    sizes = [sum(part.size for part in bar.parts) for bar in bars]
    remark = "← the whole bar, on the same scale"
    return Bars(
        [
            replace(bar, remark=remark) if 0 < size < max(sizes) / 100 else bar
            for bar, size in zip(bars, sizes, strict=True)
        ]
    )
