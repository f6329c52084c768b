"""What the site makes of a notebook's cells: their names, their help, and what is left out."""

import re
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256

from nbformat import NotebookNode

from wordgrid.practice import solution
from wordgrid.practice.attempts.check_lines import check_lines
from wordgrid.practice.attempts.statements import statements_in
from wordgrid.practice.exercises import EXERCISES
from wordgrid.practice.report.layout import paragraph
from wordgrid.show.panels.panel import IN_JUPYTER

# The author's own verdicts and progress say nothing about the reader's.
STALE = re.compile(r"○ Not started|\d+ of \d+ exercises passed")
# A plain page has no checker to call, so it leaves out a paragraph that says how, or a bare call.
HOW_TO_CALL = re.compile(
    r"^(?=[A-Z`]).*`(check|hint|solution|progress|replay)\(.*$|\Aprogress\(\)\Z", re.MULTILINE
)
# What the live pages' script needs of a cell, to run it and to write a notebook.
OUTLINE = ("source", "key", "lesson", "exercise", "stretch")


def prepared(
    cells: list[NotebookNode], lesson: str, keys: Counter[str], live: bool
) -> Iterator[NotebookNode]:
    """The cells that a page shows. `keys` counts those used so far in the course."""
    for cell in cells:
        if not live:
            cell.source = HOW_TO_CALL.sub("", cell.source)
        if not cell.source.strip() or "jupyter-only" in cell.metadata.get("tags", ()):
            continue
        if cell.cell_type == "code":
            _name(cell, lesson, keys)
            cell.outputs = list(_shown(cell.outputs, live))
        yield cell


def outline(cell: NotebookNode) -> dict[str, object]:
    return {field: cell[field] for field in OUTLINE if field in cell}


def _name(cell: NotebookNode, lesson: str, keys: Counter[str]) -> None:
    """Give a code cell its key and, if it is an exercise, its help."""
    checked = (line for each in statements_in("", cell.source) for line in check_lines(each))
    name = next((line.exercise for line in checked), None)
    # Saved work hangs on the key, so it must not depend on the cell's place.
    key = name or f"{lesson}-{sha256(cell.source.encode()).hexdigest()[:10]}"
    keys[key] += 1
    cell.update(key=key if keys[key] == 1 else f"{key}-{keys[key]}", lesson=lesson, exercise=name)
    if name and (exercise := EXERCISES.get(name)):
        hints = [paragraph(text).html for text in exercise.hints]
        cell.update(hints=hints, solution=solution(name).html, stretch=exercise.stretch)


def _shown(outputs: list[NotebookNode], live: bool) -> Iterator[NotebookNode]:
    for output in outputs:
        data = output.get("data", {})
        if live and "text/html" in data:
            data["text/html"] = data["text/html"].replace(IN_JUPYTER, "Run this cell to")
        if not STALE.match(data.get("text/plain", "")):
            yield output
