"""A tree of calls as boxes: what each one says, and which are folded when it is first seen."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from wordgrid.show import palette
from wordgrid.show.picture import plural, shortened
from wordgrid.watching.tree import Call, CallTree

MOST_LEAVES = 24  # in view at once
MOST_LEVELS = 12  # below the top
GROUPS = 12  # into which a longer row of branches is gathered
LONGEST_LABEL, LONGEST_NOTE = 30, 12
NAMING = re.compile(r"(?:^|(?<=, ))(\w+) = ")


class Mark(NamedTuple):
    sign: str
    meaning: str
    colour: str


# A box with several marks takes the colour of the first.
MARKS = {
    "error": Mark("‼", "error", palette.PRUNE),
    "unrestored": Mark("≠", "left shared state changed", palette.PRUNE),
    "find": Mark("⚑", "collected an answer", palette.FIND),
    "cached": Mark("≡", "found in the cache, with no call", palette.CACHED),
    "repeat": Mark("↻", "repeats an earlier call", palette.REPEAT),
    "prune": Mark("✕", "dead end", palette.PRUNE),
}
MARKS_ON_FOLDS = ("error", "unrestored", "find", "cached", "repeat")


@dataclass(eq=False)
class Box:
    """A call, a hit in a cache, or a group of branches."""

    label: str
    note: str = ""  # what it collected or returned
    marks: list[str] = field(default_factory=list)
    call: Call | None = None
    children: list["Box"] = field(default_factory=list)
    is_open: bool = True
    below: Counter[str] = field(default_factory=Counter)  # the calls and marks under it

    @property
    def fold(self) -> tuple[str, str]:
        """The label and note that stand for all that is under it."""
        marks = (f"{MARKS[m].sign}{self.below[m]:,}" for m in MARKS_ON_FOLDS if self.below[m])
        return plural(self.below["calls"], "call"), " ".join(marks)


class Outline(NamedTuple):
    top: Box
    at_event: list[Box]  # where each of the tree's events happens
    variables: str  # that every branch sets, and that the labels therefore leave out


def outline(tree: CallTree) -> Outline:
    """The boxes of a tree that has at least one call."""
    boxes = list(map(_call_box, tree.nodes))
    top = Box(shortened(tree.heading.partition("(")[0], LONGEST_LABEL))
    at_event = []
    for event in tree.events:
        box = boxes[event.call]
        if event.kind == "call":
            parent = tree.nodes[event.call].parent
            (top if parent is None else boxes[parent]).children.append(box)
        elif event.kind == "cached":
            caller, box = box, Box("cache", _returned(event.text), ["cached"])
            caller.children.append(box)
        elif event.kind == "error":
            box.marks = ["error", *(mark for mark in box.marks if mark != "error")]
        at_event.append(box)
    if len(top.children) == 1:
        top = top.children[0]
    variables = _label(top, dict(zip(boxes, tree.nodes, strict=True)))
    for box, _ in walk(top):
        box.children = _grouped(box.children)
    _count(top)
    _fold(top)
    return Outline(top, at_event, variables)


def walk(top: Box) -> Iterator[tuple[Box, int]]:
    """Each box and its depth, parents first. A runaway's tree is too deep for recursion."""
    waiting = [(top, 0)]
    while waiting:
        box, depth = waiting.pop()
        yield box, depth
        waiting += [(child, depth + 1) for child in reversed(box.children)]


def _call_box(call: Call) -> Box:
    facts = {
        "unrestored": call.left_changed,
        "find": call.collected,
        "repeat": call.repeats is not None,
        "prune": call.is_dead_end,
    }
    note = _returned(call.returned)
    if len(call.collected) == 1:
        note = shortened(call.collected[0], LONGEST_NOTE)
    elif call.collected:
        note = f"×{len(call.collected):,}"
    return Box(call.label, note, [mark for mark in facts if facts[mark]], call)


def _returned(value: str) -> str:
    return value and f"→{shortened(value, LONGEST_NOTE)}"


def _label(top: Box, calls: dict[Box, Call]) -> str:
    """If every branch says "r = ..., c = ...", leave only the values, and return "r, c"."""
    has_one_function = len({call.function for call in calls.values()}) == 1
    forms = {_names_in(call.label) for box, call in calls.items() if box is not top}
    names = forms.pop() if has_one_function and len(forms) == 1 else ()
    if not all(name in call.state for call in calls.values() for name in names):
        names = ()
    for box, call in calls.items():
        label = call.label or call.function
        if names and box is top:
            label = ", ".join(f"{name} = {call.state[name]}" for name in names)
        elif names:
            label = NAMING.sub("", label)
        elif not has_one_function and label != call.function:
            label = f"{call.function}: {label}"
        box.label = shortened(label, LONGEST_LABEL)
    return ", ".join(names)


def _names_in(label: str) -> tuple[str, ...]:
    """The variables of a label such as "r = 1, c = 2"; none, for one such as "+ 3, c = 2"."""
    return tuple(NAMING.findall(label)) if NAMING.match(label) else ()


def _grouped(branches: list[Box], first: int = 1) -> list[Box]:
    """A long row of branches, gathered so that it can be folded."""
    if len(branches) <= MOST_LEAVES:
        return branches
    size = ceil(len(branches) / GROUPS)
    parts = {
        first + start: branches[start : start + size] for start in range(0, len(branches), size)
    }
    return [
        Box(f"branches {start:,}–{start + len(part) - 1:,}", children=_grouped(part, start))
        for start, part in parts.items()
    ]


def _count(top: Box) -> None:
    for box, _ in reversed(list(walk(top))):
        for child in box.children:
            box.below.update(child.below)
            box.below.update([*child.marks, "calls"] if child.call else child.marks)


def _fold(top: Box) -> None:
    """Leave open as many whole levels as fit in view."""
    levels, leaves = 0, [top]
    while levels < MOST_LEVELS:
        leaves = [child for leaf in leaves for child in leaf.children or [leaf]]
        if len(leaves) > MOST_LEAVES:
            break
        levels += 1
    for box, depth in walk(top):
        box.is_open = depth < levels or not box.children
