"""The comparison: move a slider, and both solvers are counted again."""

from functools import cache

from wordgrid.analysis.growth import LARGEST_BOARD, corner, quick_count
from wordgrid.counting import Counts
from wordgrid.samples import sample_words
from wordgrid.show import charts
from wordgrid.show.panels.panel import Answer, Field, Panel, beside
from wordgrid.show.picture import Picture, plural
from wordgrid.show.stills import draw, table
from wordgrid.solvers import find_words, find_words_naive

LIST_LENGTHS = (1, 3, 10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000)


def compare() -> Panel:
    """The naive and trie solvers' visits, with sliders for the board's size and the words."""
    fields = [
        Field("slider", "Board size", 6, tuple(range(2, LARGEST_BOARD + 1))),
        Field("slider", "Words", 3_000, LIST_LENGTHS),
        Field("switch", "Diagonals", False),
    ]
    still = _table(*(field.value for field in fields))  # type: ignore[arg-type]
    return Panel(fields, _answer, still, "choose the board's size and the number of words")


def _answer(size: int, length: int, diagonals: bool) -> Answer:
    yield _setting_and_chart(size, length, diagonals)


def _table(size: int, length: int, diagonals: bool) -> Picture:
    setting, counts = _counted(size, length, diagonals)
    return beside(draw(corner(size, diagonals), caption=setting), table(*counts))


@cache
def _setting_and_chart(size: int, length: int, diagonals: bool) -> tuple[Picture, Picture]:
    setting, counts = _counted(size, length, diagonals)
    chart = charts.work(*counts)
    return Picture(f"<p>{setting}</p>", setting), Picture(chart.html, chart.alt)


def _counted(size: int, length: int, diagonals: bool) -> tuple[str, list[Counts]]:
    """A line about the setting, and each solver's counts."""
    board, words = corner(size, diagonals), sample_words(length)
    counts = [quick_count(solver, board, words) for solver in (find_words_naive, find_words)]
    return (
        f"On this {size}×{size} board, {'with' if diagonals else 'without'} diagonals, "
        f"both solvers find {len(counts[0].found):,} of {plural(length, 'word')}."
    ), counts
