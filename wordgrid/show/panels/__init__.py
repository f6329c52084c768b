"""Live panels: controls whose answers need a running kernel."""

from wordgrid.show.panels.sliders import compare

__all__ = ["compare", "playground"]
