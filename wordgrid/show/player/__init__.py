"""Players: plain HTML and a script, which stay live with no kernel.

Python records a search and packs it into the page. The scripts in web/ do the rest.
"""

from wordgrid.show.player.modes import play, race, walk
from wordgrid.show.player.replay import Moment, play_walk

__all__ = ["Moment", "play", "play_walk", "race", "walk"]
