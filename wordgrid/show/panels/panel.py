"""Panel: some fields, a function that answers them, and a still picture for when nothing runs.

Jupyter shows the fields as widgets, and a live page as its own controls of the same kinds.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wordgrid.show.picture import Picture

IN_JUPYTER = "When this cell runs in Jupyter, the controls below it let you"
Answer = Iterator[tuple[Picture, ...]]  # each item replaces the last, so slow parts can come late


class Field(NamedTuple):
    """A control: a slider or a menu of `choices`, a switch, or a box of text."""

    kind: Literal["slider", "menu", "switch", "box"]
    label: str
    value: str | int | bool
    choices: Sequence[str | int] = ()
    hint: str = ""


@dataclass(frozen=True, repr=False)
class Panel:
    """Shown in a notebook as widgets, or as `still` until its cell has been run."""

    fields: list[Field]
    answer: Callable[..., Answer]  # given each field's value
    still: Picture
    offer: str  # what running the cell will give
    button: str = ""  # needed beside a box of text, which answers only when it is left

    def __repr__(self) -> str:
        return f"{self.invitation}\n{self.still.text}"

    @property
    def invitation(self) -> str:
        """Some front ends show the still above the controls, so this must be true there too."""
        return f"This is a still picture. {IN_JUPYTER} {self.offer}."

    def _ipython_display_(self) -> None:
        from wordgrid.show.panels.widgets import publish  # a live page has no ipywidgets

        publish(self)


def beside(board: Picture, text: Picture) -> Picture:
    """`text` fills the room beside `board`, or goes below it in a narrow pane."""
    return Picture(
        f'<div style="display:flex;flex-wrap:wrap;margin-top:8px">{board.html}'
        f'<div style="flex:1 1 20em;min-width:0;max-width:44em">{text.html}</div></div>',
        f"{board.text}\n{text.text}",
    )
