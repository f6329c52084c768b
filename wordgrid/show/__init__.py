"""Everything that draws: pictures, the player, charts and panels."""

from wordgrid.show.called_out import hide_words
from wordgrid.show.explanation import explain
from wordgrid.show.player import play, race, walk
from wordgrid.show.stills import draw, enlarge, side_by_side, table
from wordgrid.show.tree_picture import search_tree

__all__ = [
    "draw",
    "enlarge",
    "explain",
    "hide_words",
    "play",
    "race",
    "search_tree",
    "side_by_side",
    "table",
    "walk",
]
