"""Charts of what a search costs. Each title states what the data shows.

Every function returns a matplotlib Figure that displays itself in a notebook, without pyplot.
"""

from wordgrid.show.charts.climbing import climb
from wordgrid.show.charts.costs import memory, time_split
from wordgrid.show.charts.growth import visits_by_board_size, visits_by_sharing, visits_by_words
from wordgrid.show.charts.search import heat_map, prunes_by_depth, words_ruled_out, work

__all__ = [
    "climb",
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
