"""The four kinds of thing that a chart can show. They say what is drawn, and never how."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Part:
    """One stretch of a stacked bar. `amount` is its size in words, such as "16 MB"."""

    name: str
    size: float
    amount: str
    colour: str
    hatched: bool = False


@dataclass(frozen=True)
class Bar:
    name: str
    amount: str
    parts: Sequence[Part]  # a lone part may have no name
    remark: str = ""


@dataclass(frozen=True)
class Bars:
    """Bars from zero on one linear scale, each under its name and its figures."""

    bars: Sequence[Bar]


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    ticks: Sequence[tuple[int, str]]
    logarithmic: bool = False


@dataclass(frozen=True)
class Columns:
    """Striped columns, at 1, 2, 3 and so on. Where there is room, each bears its value."""

    across: Axis
    up: Axis
    values: Sequence[int]
    colour: str


@dataclass(frozen=True)
class Spot:
    """A point that stands out from its line. `text` stands for its value in a table."""

    at: int
    value: float
    marker: str
    text: str
    scale: float = 1


@dataclass(frozen=True)
class Line:
    """Its caption is its name above its `ending`. With no marker, it moves in steps."""

    name: str
    ending: str
    values: Sequence[int | None]  # None leaves a gap
    colour: str
    marker: str = ""
    spots: Sequence[Spot] = ()
    faint: bool = False


@dataclass(frozen=True)
class Gap:
    """An arrow between two lines. Its text lies to one `side`: -1, 0 or 1, from the left."""

    at: int
    low: int
    high: int
    middle: float
    text: str
    side: int


@dataclass(frozen=True)
class Lines:
    across: Axis
    up: Axis
    places: Sequence[int]  # across, for each of a line's values
    lines: Sequence[Line]
    caption_heights: Sequence[float]  # for each line, from 0 at the foot to 1 at the top
    gaps: Sequence[Gap]


@dataclass(frozen=True)
class Tile:
    letters: str
    visits: int
    colour: str
    ink: str
    frame: str = ""  # a colour, if it has one


@dataclass(frozen=True)
class Tiles:
    rows: Sequence[Sequence[Tile]]


Marks = Bars | Columns | Lines | Tiles
