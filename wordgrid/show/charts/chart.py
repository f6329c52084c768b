"""Chart: the figure, heading and axes that every chart starts from."""

import warnings
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from io import BytesIO
from textwrap import wrap
from typing import Any, NamedTuple

from IPython.display import publish_display_data
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Annotation
from PIL import Image

from wordgrid.show.palette import INK, MUTED, PAPER, RULE

WIDTH, HEIGHT, MARGIN = 8, 4.5, 0.2  # inches
DPI = 160
SHOWN_WIDTH = 860  # pixels: with a heading above it, a chart fits a 1280x720 screen
TITLE_SIZE, TEXT_SIZE, NOTE_SIZE = 16, 13, 11.5  # points


class Chart(Figure):
    """A figure headed by its finding and a note on how to read it.

    `summary` stands for the chart in plain text, where the finding varies from run to run.
    `beside` puts the heading on the left, which leaves a full-height square to draw in.
    """

    def __init__(self, finding: str, note: str, *, summary: str = "", beside: bool = False) -> None:
        super().__init__(figsize=(WIDTH, HEIGHT), dpi=DPI, facecolor=PAPER)
        self.finding, self.note, self.summary = finding, note, summary or finding
        room = WIDTH - HEIGHT - MARGIN if beside else WIDTH - 2 * MARGIN
        top = self._write(finding, HEIGHT - MARGIN, room, TITLE_SIZE, INK, "bold")
        top = self._write(note, top - (0.14 if beside else 0.05), room, NOTE_SIZE, MUTED, "normal")
        left, top = (WIDTH - HEIGHT, HEIGHT - 0.1) if beside else (MARGIN - 0.04, top - 0.04)
        area = (left / WIDTH, 0.02, (WIDTH - left - 0.12) / WIDTH, top / HEIGHT - 0.02)
        self.set_layout_engine("constrained", rect=area)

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

    def plain_axes(self, across: str = "", up: str = "") -> Axes:
        """Axes with a baseline and no box."""
        axes = self.add_subplot(facecolor=PAPER)
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.spines["bottom"].set_color(RULE)
        axes.tick_params(which="both", length=0, pad=6, labelsize=12, labelcolor=MUTED)
        axes.set_xlabel(across, size=12, color=MUTED)
        axes.set_ylabel(up, size=12, color=MUTED)
        axes.set_axisbelow(True)
        return axes

    @property
    def alt(self) -> str:
        return f"Chart. {self.finding}. {self.note}"

    def png(self) -> bytes:
        """The picture, in few enough colours to keep a notebook small."""
        full, small = BytesIO(), BytesIO()
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")  # the tile shows a stand-in
            self.savefig(full, format="png", dpi=DPI, facecolor=PAPER, transparent=False)
        picture = Image.open(full).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
        picture.save(small, "png", optimize=True)
        return small.getvalue()

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, Any]]:
        data = {"image/png": b64encode(self.png()).decode(), "text/plain": repr(self)}
        return data, {"image/png": {"alt": self.alt, "width": SHOWN_WIDTH}}

    def _ipython_display_(self) -> None:
        data, metadata = self._repr_mimebundle_()
        publish_display_data(data, metadata)  # type: ignore[no-untyped-call]
        # JupyterLab ignores a PNG's alt text, so a screen reader is told separately.
        spoken = f'<span role="img" aria-label="Chart. {escape(self.summary)}"></span>'
        publish_display_data({"text/html": spoken, "text/plain": ""})  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        return f"<chart: {self.summary}>"


def _even_lines(text: str, widest: int) -> list[str]:
    """Wrap into as few lines as possible, without leaving one word alone on the last."""
    fewest = len(wrap(text, widest))
    tries = (wrap(text, width, break_long_words=False) for width in range(widest // 2, widest + 1))
    return next(lines for lines in tries if len(lines) <= fewest)


def label(
    axes: Axes, text: str, at: tuple[float, float], offset: tuple[float, float], **style: Any
) -> Annotation:
    """Write `text`, never read as a formula, `offset` points from the data point `at`."""
    style = {"size": TEXT_SIZE, "color": INK, "va": "center", "annotation_clip": False, **style}
    return axes.annotate(text, at, offset, textcoords="offset points", parse_math=False, **style)


class Part(NamedTuple):
    """One stretch of a stacked bar."""

    size: float
    caption: str
    colour: str
    hatched: bool = False


def refusal(mismatches: list[str]) -> Chart:
    """In place of a chart whose figures would come from how the puzzle was typed."""
    return Chart("The words do not match the tiles", " ".join(mismatches))


def stacked_bars(chart: Chart, bars: Mapping[str, Sequence[Part]]) -> Chart:
    """Bars from zero on one linear scale, each under its heading and its figures."""
    axes = chart.plain_axes()
    longest = max(sum(part.size for part in parts) for parts in bars.values()) or 1
    size = 14 if len(bars) <= 4 else 60 / len(bars)
    for row, (heading, parts) in enumerate(bars.items()):
        end = 0.0
        caption = label(axes, heading, (0, row), (0, 7), va="baseline", size=size, weight="bold")
        caption.set_in_layout(False)
        for part in parts:
            axes.barh(
                row, part.size, 0.52, end, align="edge", color=part.colour, linewidth=0,
                hatch="//" if part.hatched else None, edgecolor=PAPER, snap=False,
            )  # fmt: skip
            end += part.size
            caption = axes.annotate(
                part.caption, (1, 0), (12, 0), xycoords=caption, textcoords="offset points",
                va="bottom", size=size - 2, color=part.colour, weight="bold", in_layout=False,
            )  # fmt: skip
        if 0 < end < longest / 100:
            label(
                axes, "← the whole bar, on the same scale", (end, row + 0.26), (8, 0), color=MUTED
            )
        axes.plot([0, 0], [row, row + 0.52], color=INK, linewidth=0.6, clip_on=False)
    axes.set(xlim=(0, longest), ylim=(max(len(bars), 2) - 0.35, -0.42))
    axes.set_axis_off()
    return chart
