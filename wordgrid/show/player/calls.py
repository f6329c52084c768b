"""The player for a tree of calls, and the still picture that stands in for it."""

from dataclasses import replace
from textwrap import dedent

from wordgrid.show.outline import MARKS, MOST_LEVELS, Box, Outline, outline, walk
from wordgrid.show.picture import Picture, plural, printable, prose, shortened
from wordgrid.show.player.call_data import boxes_data, events_data
from wordgrid.show.player.embedding import embed
from wordgrid.show.tree_picture import tree_picture
from wordgrid.watching.shown import shown
from wordgrid.watching.tree import CallTree, Listing

LONGEST_RESULT = 70
WARM_CACHE = " Its cache still held an earlier run's answers. Define it again to see every call."


def play_tree(tree: CallTree, *, start: int, code: bool) -> Picture:
    heading = shortened(tree.heading, 80)
    outcome = _outcome(tree) + WARM_CACHE * tree.had_a_warm_cache
    if not tree.nodes:
        if tree.result is None and tree.error is None:
            outcome = "It returned nothing: perhaps it is not written yet."
        sentence = f"{heading} made no recursive calls, so there is no tree. {outcome}"
        return Picture(f"<p>{prose(sentence)}</p>", printable(sentence))
    boxes = outline(tree)
    source, lines = _source(tree.listings)
    summary = f"{_counts(tree)} {outcome}"
    key = _key(boxes)
    data = {
        "mode": "calls",
        "title": heading,
        "summary": summary,
        "marks": MARKS,
        "key": key,
        "variables": boxes.variables,
        "boxes": boxes_data(boxes.top),
        "events": events_data(tree, boxes, lines),
        "cut": tree.cut,
        "start": start and start + 1,  # frame 0 precedes event 0
        "source": source if code else "",
        "showsState": bool(code),
    }
    now = boxes.at_event[start] if start else None
    notes = [heading, summary, " · ".join(key)]
    poster = tree_picture(_in_view(boxes.top, now), text=f"A tree of calls. {summary}", notes=notes)
    return embed("calls", data, poster, f"The tree of {heading}: {summary}")


def _counts(tree: CallTree) -> str:
    """Repeats are known only among the calls that were kept, so they come last."""
    cut = f". The tree has only the first {len(tree.nodes):,}" if tree.cut else ""
    repeats = f", with {plural(tree.repeats, 'repeat')}" if tree.repeats else ""
    return f"{plural(tree.calls, 'call')}, at most {tree.deepest:,} deep{cut}{repeats}."


def _outcome(tree: CallTree) -> str:
    if tree.error is not None:
        told = [event.text for event in tree.events[-1:] if event.kind == "error"]
        return f"It stopped: {shortened(told[0] if told else shown(tree.error), 160).rstrip('.')}."
    result = shown(tree.result, LONGEST_RESULT)
    if result.endswith("…") and isinstance(tree.result, list | tuple | set | dict):
        result = f"a {type(tree.result).__name__} of {plural(len(tree.result), 'item')}"
    return f"It returned {result}."


def _source(listings: list[Listing]) -> tuple[str, dict[tuple[str, int], int]]:
    """The listings as one text, and where in it (from 1) each line of each file stands."""
    rows: list[str] = []
    lines = {}
    for filename, first_line, text in listings:
        for number, line in enumerate(dedent(text.expandtabs(4)).rstrip().split("\n"), first_line):
            rows.append(line)
            lines[filename, number] = len(rows)
        rows.append("")
    return "\n".join(rows[:-1]), lines


def _key(boxes: Outline) -> list[str]:
    """What the signs mean: only those that this tree has."""
    every = [box for box, _ in walk(boxes.top)]
    used = {mark for box in every for mark in box.marks}
    key = [f"Each box shows {boxes.variables}"] if boxes.variables else []
    key += [f"{mark.sign} {mark.meaning}" for name, mark in MARKS.items() if name in used]
    if any(box.note.startswith("→") for box in every):
        key.append("→ returned")
    if not all(box.is_open for box in every):
        key.append("dashed: folded away")
    return key


def _in_view(top: Box, now: Box | None) -> Box:
    """A copy of the open boxes and of the way to `now`, with a fold for each thing left out."""
    way: list[Box] = []
    for box, depth in walk(top) if now else ():
        way[depth:] = [box]
        if box is now:
            break

    def copy(box: Box, depth: int) -> Box:
        if box.is_open or (box in way[:-1] and depth < MOST_LEVELS):
            children = [copy(child, depth + 1) for child in box.children]
        else:
            children = [Box(*box.fold, marks=["fold"])]
        return replace(box, children=children, marks=box.marks + ["now"] * (box is now))

    return copy(top, 0)
