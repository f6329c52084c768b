"""A tree of calls, packed small for the page. web/moments.js unpacks it.

A search does the same few things thousands of times. So everything is written as its difference
from what came before, which makes most rows alike, and each different row is stored once.
"""

import json
import re
from collections.abc import Iterable, Mapping
from os.path import commonprefix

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
    began = {
        e.call: box for e, box in zip(tree.events, boxes.at_event, strict=True) if e.kind == "call"
    }
    latest: dict[str, list[str]] = {}  # each variable's pieces

    def edit(variable: str, text: str) -> Edit:
        old, new = latest.get(variable, []), PIECE.findall(text)
        latest[variable] = new
        front = len(commonprefix([old, new]))
        back = len(commonprefix([old[front:][::-1], new[front:][::-1]]))
        return variable, front, back, "".join(new[front : len(new) - back])

    def state(values: Mapping[str, str]) -> list[Edit | str]:
        edits = {name: (latest.get(name), edit(name, text)) for name, text in values.items()}
        return [name if old == latest[name] else each for name, (old, each) in edits.items()]

    rows, previous = [], 0
    for event, box in zip(tree.events, boxes.at_event, strict=True):
        call = tree.nodes[event.call]
        details: tuple[object, ...]
        match event.kind:
            case "call":
                first = None if call.repeats is None else numbers[began[call.repeats]]
                details = state(call.state), first
            case "change":
                details = (edit(event.variable, event.text),)
            case "return":
                details = event.text, call.left_changed
            case _:
                details = event.text, event.variable
        line = lines.get((event.place.filename, event.place.line), 0)
        rows.append((event.kind, numbers[box] - previous, line, *details))
        previous = numbers[box]
    return _table(rows)


def _table(rows: Iterable[object]) -> Table:
    numbers: dict[str, int] = {}
    order = [numbers.setdefault(json.dumps(row), len(numbers)) for row in rows]
    return {"rows": list(map(json.loads, numbers)), "order": list(order)}
