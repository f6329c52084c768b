"""What a cell prints and displays, as messages for the page."""

import io
from collections.abc import Callable
from contextlib import suppress

from wordgrid.show.panels.panel import Panel
from wordgrid.show.picture import shortened

MOST_CHARACTERS = 20_000
MOST_DISPLAYS = 100
CUT = "… The rest of this flood of output is left out."


class Outputs:
    """One run's outputs. They are sent as they come, so that Stop leaves them on the page."""

    def __init__(self, send: Callable[..., None]) -> None:
        self.panels: list[Panel] = []
        self._send = send
        self._room = {"characters": MOST_CHARACTERS, "displays": MOST_DISPLAYS}

    def write(self, name: str, text: str) -> None:
        if text and (room := self._room["characters"]) > 0:
            self._send("text", name=name, text=text[:room])
            self._use("characters", len(text))

    def display(self, *values: object) -> None:
        for value in values:
            if self._room["displays"] > 0:
                self.show(value)
                self._use("displays", 1)

    def show(self, value: object) -> None:
        if isinstance(value, Panel):
            fields = [field._asdict() for field in value.fields]
            self._send("panel", index=len(self.panels), fields=fields, button=value.button)
            self.panels.append(value)
        elif html := getattr(type(value), "_repr_html_", lambda _: None)(value):
            self._send("html", html=html)
        elif value is not None:
            self._send(
                "text", name="result", text=shortened(_written(value), MOST_CHARACTERS) + "\n"
            )

    def answer(self, panel: Panel, values: list[object]) -> None:
        for pictures in panel.answer(*values):
            self._send("answer", html="".join(each.html for each in pictures))

    def _use(self, what: str, amount: int) -> None:
        self._room[what] -= amount
        if self._room[what] <= 0:
            self._send("text", name="note", text=CUT)


class Stream(io.StringIO):
    def __init__(self, outputs: Outputs, name: str) -> None:
        super().__init__()
        self._outputs, self._name = outputs, name

    def write(self, text: str) -> int:
        self._outputs.write(self._name, text)
        return len(text)


def _written(value: object) -> str:
    """A notebook shows a set in order."""
    if type(value) is set and value:
        with suppress(TypeError):
            return f"{{{repr(sorted(value))[1:-1]}}}"
    return repr(value)
