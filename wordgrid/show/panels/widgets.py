"""A panel in Jupyter."""

import re
from hashlib import sha256
from itertools import zip_longest

from IPython.display import publish_display_data
from ipywidgets import (
    HTML,
    Button,
    Checkbox,
    Dropdown,
    HBox,
    Output,
    SelectionSlider,
    Textarea,
    VBox,
    Widget,
)

from wordgrid.show.panels.panel import Field, Panel
from wordgrid.show.picture import Picture

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
ROW = {"flex_flow": "row wrap", "align_items": "center", "grid_gap": "4px 12px"}  # a layout
LIVE = ".wordgrid-panel:not(.jupyter-widgets-disconnected)"
STILL = ".jp-OutputArea-child:has(.wordgrid-still)"

# A saved widget reopens as "model not found", which hides anything else in the same output.
# So the still is an output of its own, and these rules show whichever of the two is of use.
STYLE = (
    f"<style>{STILL}:has(+ * {LIVE}), {STILL} + :not(:has({LIVE})) {{ display: none }} "
    ".wordgrid-panel textarea { font-family: monospace }</style>"
)
# Other front ends, such as Colab and VS Code, wrap outputs in their own ways. There, a still and
# its controls find each other anywhere in the page, by a class that they share.
ELSEWHERE = (
    "<style>body:has({live}.{pair}) .wordgrid-still.{pair}:not(.jp-OutputArea-child *) "
    "{{ display: none }}</style>"
)


def publish(panel: Panel) -> None:
    form = Form(panel)
    # Notebook 6 runs no script that an Output holds from the start, so the still brings it.
    first_answer = (output["data"]["text/html"] for part in form.parts for output in part.outputs)
    scripts = "".join(re.findall("<script>.*</script>", "".join(first_answer)))
    still = f"<p><b>{panel.invitation}</b></p>{panel.still.html}{scripts}"
    pair = f"wordgrid-{sha256(still.encode()).hexdigest()[:8]}"
    style = STYLE + ELSEWHERE.format(live=LIVE, pair=pair)
    box = VBox(form.controls).add_class("wordgrid-panel").add_class(pair)
    view = {"model_id": box.model_id, "version_major": 2, "version_minor": 0}
    for data in (
        {
            "text/html": f'<div class="wordgrid-still {pair}">{style}{still}</div>',
            "text/plain": repr(panel),
        },
        {WIDGET_VIEW: view, "text/plain": ""},
    ):
        publish_display_data(data)  # type: ignore[no-untyped-call]


class Form:
    """The boxes, then the switches, and below them an answer of one or two parts."""

    def __init__(self, panel: Panel) -> None:
        self.answer = panel.answer
        self.inputs = [_widget(field) for field in panel.fields]
        self.answered: list[object] = []
        # Unlike an HTML widget, an Output runs scripts, and a player needs that.
        self.status, self.parts = HTML(), [Output(), Output()]
        boxes = [each for each in self.inputs if isinstance(each, Textarea)]
        switches = [each for each in self.inputs if each not in boxes]
        if panel.button:
            switches.insert(0, Button(description=panel.button, button_style="primary"))
            switches[0].on_click(self.refresh)
        rows = [HBox(row, layout=ROW) for row in (boxes, [*switches, self.status]) if row]
        self.controls = [*rows, *self.parts]
        for control in self.inputs:
            control.observe(self.refresh, "value")
        self.refresh()

    def refresh(self, _: object = None) -> None:
        asked = [control.value for control in self.inputs]
        if asked == self.answered:  # a click on the button also leaves a box, which has asked
            return
        self.status.value, self.answered = "Working…", []
        try:
            for pictures in self.answer(*asked):
                for part, picture in zip_longest(self.parts, pictures):
                    part.outputs = (_output(picture),) if picture else ()
            self.answered = asked
        finally:
            self.status.value = ""


def _widget(field: Field) -> Widget:
    kind, label, value, choices, hint = field
    if kind == "switch":
        return Checkbox(value, description=label, indent=False, layout={"width": "auto"})
    if kind == "slider":
        return SelectionSlider(
            options=[(f"{each:,}", each) for each in choices], value=value, description=label,
            continuous_update=False, layout={"width": "330px"},
        )  # fmt: skip
    if kind == "menu":
        return Dropdown(options=choices, value=value, description=label)
    return Textarea(
        value, description=label, placeholder=hint, rows=6, continuous_update=False,
        layout={"flex": "1 1 260px", "max_width": "430px"}, style={"description_width": "3.5em"},
    )  # fmt: skip


def _output(picture: Picture) -> dict[str, object]:
    data = {"text/html": picture.html, "text/plain": picture.text}
    return {"output_type": "display_data", "data": data, "metadata": {}}
