"""The comparison: move a slider, and both solvers are counted again."""

from base64 import b64encode
from functools import cache
from html import escape

from ipywidgets import HTML, Checkbox, HBox, IntSlider, SelectionSlider

from wordgrid.analysis.growth import LARGEST_BOARD, corner, quick_count
from wordgrid.board import Board
from wordgrid.counting import Counts
from wordgrid.samples import sample_words
from wordgrid.show.charts.chart import SHOWN_WIDTH
from wordgrid.show.charts.search import work
from wordgrid.show.panels.panel import ROW, Panel, beside
from wordgrid.show.picture import plural
from wordgrid.show.stills import draw, table
from wordgrid.solvers import find_words, find_words_naive

LIST_LENGTHS = (1, 3, 10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000)


def compare() -> Panel:
    """The naive and trie solvers' visits, with sliders for the board's size and the words."""
    slider = {"continuous_update": False, "layout": {"width": "330px"}}
    size = IntSlider(6, min=2, max=LARGEST_BOARD, description="Board size", **slider)
    lengths = [(f"{length:,}", length) for length in LIST_LENGTHS]
    length = SelectionSlider(options=lengths, value=3_000, description="Words", **slider)
    diagonals = Checkbox(False, description="Diagonals", indent=False, layout={"width": "auto"})
    status, chart = HTML(), HTML()

    def redraw(_: object = None) -> None:
        status.value = "Counting…"
        status.value, chart.value = _view(size.value, length.value, diagonals.value)

    for control in (size, length, diagonals):
        control.observe(redraw, "value")
    redraw()
    board = corner(size.value, diagonals.value)
    counts = _counts(board, length.value)
    return Panel(
        [HBox([size, length, diagonals], layout=ROW), status, chart],
        beside(draw(board, caption=_setting(board, length.value, counts)), table(*counts)),
        "choose the board's size and the number of words",
    )


@cache
def _view(size: int, length: int, diagonals: bool) -> tuple[str, str]:
    """A line about the setting, and its chart."""
    board = corner(size, diagonals)
    counts = _counts(board, length)
    chart = work(*counts)
    return _setting(board, length, counts), (
        f'<img src="data:image/png;base64,{b64encode(chart.png()).decode()}" '
        f'alt="{escape(chart.alt)}" style="width:{SHOWN_WIDTH}px;max-width:100%;aspect-ratio:16/9">'
    )


def _counts(board: Board, length: int) -> list[Counts]:
    words = sample_words(length)
    return [quick_count(solver, board, words) for solver in (find_words_naive, find_words)]


def _setting(board: Board, length: int, counts: list[Counts]) -> str:
    return (
        f"On this {board.height}×{board.width} board, {'with' if board.diagonals else 'without'} "
        f"diagonals, both solvers find {len(counts[0].found):,} of {plural(length, 'word')}."
    )
