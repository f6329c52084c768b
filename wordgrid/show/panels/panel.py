"""Panel: live controls, and the still picture that stands in for them when there is no kernel."""

from dataclasses import dataclass

from IPython.display import publish_display_data
from ipywidgets import VBox, Widget

from wordgrid.show.picture import Picture

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
ROW = {"flex_flow": "row wrap", "align_items": "center", "grid_gap": "4px 12px"}  # a layout
LIVE = ".wordgrid-panel:not(.jupyter-widgets-disconnected)"
STILL = ".jp-OutputArea-child:has(.wordgrid-still)"

# A saved widget reopens as "model not found", which hides anything else in the same output.
# So the still is an output of its own, and these rules show whichever of the two is of use.
STYLE = (
    f"<style>{STILL}:has(+ * {LIVE}), {STILL} + :not(:has({LIVE})) {{ display: none }} "
    ".wordgrid-panel textarea { font-family: monospace } "
    ".wordgrid-panel .widget-html-content { line-height: 1.4 }</style>"
)


@dataclass(frozen=True, repr=False)
class Panel:
    """Shown in a notebook as `controls`, or as `still` until its cell has been run."""

    controls: list[Widget]
    still: Picture
    offer: str  # what running the cell will give

    def __repr__(self) -> str:
        return f"{self._invitation}\n{self.still.text}"

    @property
    def _invitation(self) -> str:
        """Some front ends show the still above the controls, so this must be true there too."""
        return (
            "This is a still picture. When this cell runs in Jupyter, "
            f"the controls below it let you {self.offer}."
        )

    def _ipython_display_(self) -> None:
        still = f"<p><b>{self._invitation}</b></p>{self.still.html}"
        box = VBox(self.controls).add_class("wordgrid-panel")
        view = {"model_id": box.model_id, "version_major": 2, "version_minor": 0}
        for data in (
            {
                "text/html": f'<div class="wordgrid-still">{STYLE}{still}</div>',
                "text/plain": repr(self),
            },
            {WIDGET_VIEW: view, "text/plain": ""},
        ):
            publish_display_data(data)  # type: ignore[no-untyped-call]


def beside(board: Picture, text: Picture) -> Picture:
    """`text` fills the room beside `board`, or goes below it in a narrow pane."""
    return Picture(
        f'<div style="display:flex;flex-wrap:wrap;margin-top:8px">{board.html}'
        f'<div style="flex:1 1 20em;min-width:0;max-width:44em">{text.html}</div></div>',
        f"{board.text}\n{text.text}",
    )
