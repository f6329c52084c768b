"""Live panels: controls whose answers need Python to be running."""

from wordgrid.show.panels.pasting import playground
from wordgrid.show.panels.sliders import compare

__all__ = ["compare", "playground"]
