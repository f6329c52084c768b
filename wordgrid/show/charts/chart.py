"""Chart: a finding, a note on how to read it, and the marks that show it.

It is plain data. figure.py paints it with matplotlib, and a live page with Observable Plot.
"""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import wraps
from html import escape
from importlib.util import find_spec
from typing import TYPE_CHECKING, ParamSpec

from wordgrid.show.charts.marks import Marks

if TYPE_CHECKING:
    from wordgrid.show.charts.figure import ChartFigure

VERSION = 1  # of the JSON, which notebooks store
Given = ParamSpec("Given")


@dataclass(frozen=True, repr=False)
class Chart:
    """A chart of times or sizes differs from run to run, so `measured` stands for it in text."""

    finding: str
    note: str
    marks: Marks | None = None
    measured: str = ""

    @property
    def summary(self) -> str:
        return self.measured or self.finding

    @property
    def alt(self) -> str:
        return f"Chart. {self.finding}. {self.note}"

    def json(self) -> str:
        kind = type(self.marks).__name__ if self.marks else None
        return json.dumps({"version": VERSION, "kind": kind, **asdict(self)}, separators=(",", ":"))

    @property
    def html(self) -> str:
        """For a live page, whose script paints this element."""
        data = escape(self.json())
        return f'<wordgrid-chart data-chart="{data}">{escape(self.alt)}</wordgrid-chart>'

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return f"<chart: {self.summary}>"


def painted(describe: Callable[Given, Chart]) -> Callable[Given, "ChartFigure | Chart"]:
    """Give the chart as a matplotlib figure. A live page has no matplotlib, and gets the data."""

    @wraps(describe)
    def paint(*arguments: Given.args, **options: Given.kwargs) -> "ChartFigure | Chart":
        chart = describe(*arguments, **options)
        if not find_spec("matplotlib"):
            return chart
        from wordgrid.show.charts.figure import ChartFigure

        return ChartFigure(chart)

    return paint


def refusal(mismatches: list[str]) -> Chart:
    """In place of a chart whose figures would come from how the puzzle was typed."""
    return Chart("The words do not match the tiles", " ".join(mismatches))
