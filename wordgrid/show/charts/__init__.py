"""Charts of what a search costs. Each title states what the data shows.

Every function describes a Chart, and returns it as a matplotlib Figure that displays itself.
In a live page it returns the Chart, and the page paints it. Each is imported on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordgrid.show.charts.calls import growth
    from wordgrid.show.charts.climbing import climb
    from wordgrid.show.charts.costs import memory, time_split
    from wordgrid.show.charts.search import heat_map, prunes_by_depth, words_ruled_out, work
    from wordgrid.show.charts.visits import visits_by_board_size, visits_by_sharing, visits_by_words

__all__ = [
    "climb",
    "growth",
    "heat_map",
    "memory",
    "prunes_by_depth",
    "time_split",
    "visits_by_board_size",
    "visits_by_sharing",
    "visits_by_words",
    "words_ruled_out",
    "work",
]

_MODULES = ("calls", "climbing", "costs", "search", "visits")


def __getattr__(name: str) -> object:
    for module in _MODULES if name in __all__ else ():
        if chart := getattr(import_module(f"{__name__}.{module}"), name, None):
            return chart
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
