"""What a cell prints and displays, as messages for the page."""

import io
from collections.abc import Callable
from contextlib import suppress

from wordgrid.show.panels.panel import Panel

MOST_CHARACTERS = 20_000
MOST_DISPLAYS = 100
CUT = "\n… The rest of this cell's output is left out.\n"


class UndrawnChart:
    """Stands for any chart function, as matplotlib is not here. The page shows the stored one."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass


class Outputs:
    """One run's outputs. They are sent as they come, so that Stop leaves them on the page."""

    def __init__(self, send: Callable[..., None], quiet: bool) -> None:
        self.panels: list[Panel] = []
        self._send, self._silent = send, quiet
        self._characters = self._displays = 0

    def write(self, name: str, text: str) -> None:
        if text and not self._silent:
            self._send("text", name=name, text=text[: MOST_CHARACTERS - self._characters])
            self._characters += len(text)
            self._cut_if(self._characters > MOST_CHARACTERS)

    def display(self, *values: object) -> None:
        for value in values:
            if isinstance(value, Panel):
                self.panels.append(value)
            if value is not None and not self._silent:
                self._show(value)
                self._displays += 1
                self._cut_if(self._displays > MOST_DISPLAYS)

    def _show(self, value: object) -> None:
        if isinstance(value, Panel):
            fields = [field._asdict() for field in value.fields]
            self._send("panel", number=len(self.panels) - 1, fields=fields, button=value.button)
        elif isinstance(value, UndrawnChart):
            self._send("chart")
        elif hasattr(type(value), "_repr_html_"):
            self._send("html", html=value._repr_html_())  # type: ignore[attr-defined]
        else:
            self.write("result", _written(value) + "\n")

    def _cut_if(self, flooded: bool) -> None:
        if flooded and not self._silent:
            self._send("text", name="note", text=CUT)
            self._silent = True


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
