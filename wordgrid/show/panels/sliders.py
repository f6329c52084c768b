"""The comparison: move a slider, and both solvers are counted again."""

from base64 import b64encode
from functools import cache
from html import escape
from importlib.util import find_spec

from wordgrid.analysis.growth import LARGEST_BOARD, corner, quick_count
from wordgrid.counting import Counts
from wordgrid.samples import sample_words
from wordgrid.show.panels.panel import Answer, Field, Panel, beside
from wordgrid.show.picture import Picture, plural
from wordgrid.show.stills import draw, table
from wordgrid.solvers import find_words, find_words_naive

LIST_LENGTHS = (1, 3, 10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000)


def compare() -> Panel:
    """The naive and trie solvers' visits, with sliders for the board's size and the words."""
    fields = [
        Field("Board size", 6, tuple(range(2, LARGEST_BOARD + 1))),
        Field("Words", 3_000, LIST_LENGTHS),
        Field("Diagonals", False),
    ]
    still = _table(*(field.value for field in fields))  # type: ignore[arg-type]
    return Panel(fields, _answer, still, "choose the board's size and the number of words")


def _answer(size: int, length: int, diagonals: bool) -> Answer:
    if find_spec("matplotlib"):
        setting, _ = _counted(size, length, diagonals)
        yield Picture(setting, setting), _chart(size, length, diagonals)
    else:
        yield (_table(size, length, diagonals),)


def _table(size: int, length: int, diagonals: bool) -> Picture:
    setting, counts = _counted(size, length, diagonals)
    return beside(draw(corner(size, diagonals), caption=setting), table(*counts))


@cache
def _chart(size: int, length: int, diagonals: bool) -> Picture:
    from wordgrid.show.charts.chart import SHOWN_WIDTH
    from wordgrid.show.charts.search import work

    chart = work(*_counted(size, length, diagonals)[1])
    style = f"width:{SHOWN_WIDTH}px;max-width:100%;aspect-ratio:16/9"
    source = f"data:image/png;base64,{b64encode(chart.png()).decode()}"
    return Picture(f'<img src="{source}" alt="{escape(chart.alt)}" style="{style}">', chart.alt)


@cache
def _counted(size: int, length: int, diagonals: bool) -> tuple[str, list[Counts]]:
    """A line about the setting, and each solver's counts."""
    board, words = corner(size, diagonals), sample_words(length)
    counts = [quick_count(solver, board, words) for solver in (find_words_naive, find_words)]
    return (
        f"On this {size}×{size} board, {'with' if diagonals else 'without'} diagonals, "
        f"both solvers find {len(counts[0].found):,} of {plural(length, 'word')}."
    ), counts
