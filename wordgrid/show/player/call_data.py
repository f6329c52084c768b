"""A tree of calls, packed small for the page. web/moments.js unpacks it.

A search does the same few things thousands of times. So everything is written as its difference
from what came before, which makes most rows alike, and each different row is stored once.
"""

import json
import re
from collections.abc import Iterable, Mapping

from wordgrid.show.outline import Box, Outline, walk
from wordgrid.watching.tree import CallTree

PIECE = re.compile(r"[^][(){}, ]+|.", re.DOTALL)  # the same pattern is in moments.js

Edit = tuple[str, int, int, str]  # a variable, the pieces kept at each end, and what goes between
Table = dict[str, list[object]]


def boxes_data(top: Box) -> Table:
    """Parents first. A box says how many children it has, which is enough to give the shape."""
    return _table(
        (
            len(box.children),
            box.label,
            box.note,
            box.marks,
            box.call.function if box.call else "",
            0 if box.is_open else box.fold,
        )
        for box, _ in walk(top)
    )


def events_data(tree: CallTree, boxes: Outline, lines: Mapping[tuple[str, int], int]) -> Table:
    """Each event: its kind, how far its box is from the last event's, its line, and its details."""
    numbers = {box: number for number, (box, _) in enumerate(walk(boxes.top))}
    box_of_call: dict[int | None, int] = {}
    values = Values()
    rows, previous = [], 0
    for event, box in zip(tree.events, boxes.at_event, strict=True):
        call = tree.nodes[event.call]
        details: tuple[object, ...]
        match event.kind:
            case "call":
                box_of_call[event.call] = numbers[box]
                details = values.state(call.state), box_of_call.get(call.repeats)
            case "change":
                details = (values.edit(event.variable, event.text),)
            case "return":
                details = event.text, call.left_changed
            case _:
                details = event.text, event.variable
        line = lines.get((event.place.filename, event.place.line), 0)
        rows.append((event.kind, numbers[box] - previous, line, *details))
        previous = numbers[box]
    return _table(rows)


class Values:
    """Writes each value of a variable as an edit of the one before."""

    def __init__(self) -> None:
        self.latest: dict[str, str] = {}

    def edit(self, variable: str, text: str) -> Edit:
        old, new = PIECE.findall(self.latest.get(variable, "")), PIECE.findall(text)
        self.latest[variable] = text
        front = _alike(old, new)
        back = _alike(old[front:][::-1], new[front:][::-1])
        return variable, front, back, "".join(new[front : len(new) - back])

    def state(self, state: Mapping[str, str]) -> list[Edit | str]:
        """A variable that has not changed needs only its name."""
        return [
            name if self.latest.get(name) == text else self.edit(name, text)
            for name, text in state.items()
        ]


def _alike(old: list[str], new: list[str]) -> int:
    """How many pieces they share at the front."""
    differences = (
        at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other
    )
    return next(differences, min(len(old), len(new)))


def _table(rows: Iterable[object]) -> Table:
    numbers: dict[str, int] = {}
    order = [numbers.setdefault(json.dumps(row), len(numbers)) for row in rows]
    return {"rows": list(map(json.loads, numbers)), "order": list(order)}
