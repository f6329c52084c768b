"""What the site makes of a notebook's cells: their names, their help, and what is left out."""

import re
from collections import Counter
from hashlib import sha256

from nbformat import NotebookNode

from wordgrid.practice import solution
from wordgrid.practice.catalogue import EXERCISES
from wordgrid.practice.report import paragraph
from wordgrid.show.panels.panel import IN_JUPYTER

CHECK = re.compile(r"""^\s*check\(\s*["']([\w-]+)["']""", re.MULTILINE)
# The author's own verdicts and progress say nothing about the reader's.
STALE = re.compile(r"○ Not started|\d+ of \d+ exercises passed")
# A plain page has no checker to call, so it leaves out a paragraph that says how, or a bare call.
HOW_TO_CALL = re.compile(
    r"^(?=[A-Z`]).*`(check|hint|solution|progress|replay)\(.*$|\Aprogress\(\)\Z", re.MULTILINE
)


def prepare(notebook: NotebookNode, lesson: str, keys: Counter[str], live: bool) -> None:
    """Give each code cell `metadata.site`. `keys` counts those used so far in the course."""
    for cell in () if live else notebook.cells:
        cell.source = HOW_TO_CALL.sub("", cell.source)
    notebook.cells = [
        cell
        for cell in notebook.cells
        if cell.source.strip() and "jupyter-only" not in cell.metadata.get("tags", ())
    ]
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        name = match[1] if (match := CHECK.search(cell.source)) else None
        # Saved work hangs on the key, so it must not depend on the cell's place.
        key = name or f"{lesson}-{sha256(cell.source.encode()).hexdigest()[:10]}"
        keys[key] += 1
        cell.metadata.site = {
            "key": key if keys[key] == 1 else f"{key}-{keys[key]}",
            "exercise": name,
            "hints": [],
        }
        if name and name in EXERCISES:
            cell.metadata.site.hints = [paragraph(text).html for text in EXERCISES[name].hints]
            cell.metadata.site.solution = solution(name).html
        cell.outputs = [
            output
            for output in cell.outputs
            if not STALE.match(output.get("data", {}).get("text/plain", ""))
        ]
        for data in (output.get("data", {}) for output in cell.outputs):
            if live and "text/html" in data:
                data["text/html"] = data["text/html"].replace(IN_JUPYTER, "Run this cell to")


def outline(notebook: NotebookNode) -> list[dict[str, object]]:
    """The cells as the live pages' script needs them, to run them and to write a notebook."""
    return [
        {"source": cell.source, **_names(cell.metadata.site)}
        if cell.cell_type == "code"
        else {"source": cell.source}
        for cell in notebook.cells
    ]


def _names(site: NotebookNode) -> dict[str, object]:
    stretch = site.exercise in EXERCISES and EXERCISES[site.exercise].stretch
    return {"key": site.key, "exercise": site.exercise, "stretch": stretch}
