"""A chart in Jupyter: a matplotlib figure that displays itself, without pyplot."""

import warnings
from base64 import b64encode
from html import escape
from io import BytesIO
from textwrap import wrap
from typing import Any

from IPython.display import publish_display_data
from matplotlib.figure import Figure
from PIL import Image

from wordgrid.show.charts.chart import Chart
from wordgrid.show.charts.marks import Tiles
from wordgrid.show.charts.painting import paint
from wordgrid.show.palette import INK, MUTED, PAPER

WIDTH, HEIGHT, MARGIN = 8, 4.5, 0.2  # inches
DPI = 160
SHOWN_WIDTH = 860  # pixels: with a heading above it, a chart fits a 1280x720 screen
TITLE_SIZE, NOTE_SIZE = 16, 11.5  # points


class ChartFigure(Figure):
    """The marks of a chart, headed by its finding and its note."""

    def __init__(self, chart: Chart) -> None:
        super().__init__(figsize=(WIDTH, HEIGHT), dpi=DPI, facecolor=PAPER)
        self.chart, self.finding, self.note, self.alt = chart, chart.finding, chart.note, chart.alt
        beside = isinstance(chart.marks, Tiles)  # which leaves a full-height square to draw in
        room = WIDTH - HEIGHT - MARGIN if beside else WIDTH - 2 * MARGIN
        top = self._write(chart.finding, HEIGHT - MARGIN, room, TITLE_SIZE, INK, "bold")
        top -= 0.14 if beside else 0.05
        top = self._write(chart.note, top, room, NOTE_SIZE, MUTED, "normal")
        left, top = (WIDTH - HEIGHT, HEIGHT - 0.1) if beside else (MARGIN - 0.04, top - 0.04)
        area = (left / WIDTH, 0.02, (WIDTH - left - 0.12) / WIDTH, top / HEIGHT - 0.02)
        self.set_layout_engine("constrained", rect=area)
        if chart.marks:
            paint(self.add_subplot(facecolor=PAPER), chart.marks)

    def _write(
        self, text: str, top: float, room: float, size: float, colour: str, weight: str
    ) -> float:
        """Write a wrapped paragraph down from `top`, and return where it ends, in inches."""
        letter_width = size / 72 * (0.62 if weight == "bold" else 0.54)
        for line in _even_lines(text, int(room / letter_width)):
            top -= size / 72 * 1.28
            where = MARGIN / WIDTH, (top + 0.08) / HEIGHT
            self.text(*where, line, size=size, color=colour, weight=weight, parse_math=False)
        return top

    def png(self) -> bytes:
        """The picture, in few enough colours to keep a notebook small."""
        full, small = BytesIO(), BytesIO()
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")  # the tile shows a stand-in
            self.savefig(full, format="png", dpi=DPI, facecolor=PAPER, transparent=False)
        picture = Image.open(full).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
        picture.save(small, "png", optimize=True)
        return small.getvalue()

    @property
    def html(self) -> str:
        style = f"width:{SHOWN_WIDTH}px;max-width:100%;aspect-ratio:16/9"
        source = f"data:image/png;base64,{b64encode(self.png()).decode()}"
        return f'<img src="{source}" alt="{escape(self.alt)}" style="{style}">'

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, Any]]:
        data = {"image/png": b64encode(self.png()).decode(), "text/plain": repr(self)}
        picture = {"alt": self.alt, "width": SHOWN_WIDTH}
        # With the chart's data, a live site can paint it before any Python has run.
        return data, {"image/png": picture, "wordgrid_chart": self.chart.json()}

    def _ipython_display_(self) -> None:
        data, metadata = self._repr_mimebundle_()
        publish_display_data(data, metadata)  # type: ignore[no-untyped-call]
        # JupyterLab ignores a PNG's alt text, so a screen reader is told separately.
        spoken = f'<span role="img" aria-label="Chart. {escape(self.chart.summary)}"></span>'
        publish_display_data({"text/html": spoken, "text/plain": ""})  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        return repr(self.chart)


def _even_lines(text: str, widest: int) -> list[str]:
    """Wrap into as few lines as possible, without leaving one word alone on the last."""
    fewest = len(wrap(text, widest))
    tries = (wrap(text, width, break_long_words=False) for width in range(widest // 2, widest + 1))
    return next(lines for lines in tries if len(lines) <= fewest)
