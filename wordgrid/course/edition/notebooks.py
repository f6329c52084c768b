"""Reading a lesson, cleaning it, and knowing whether its stored outputs came from its code."""

import json
from hashlib import sha256
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from wordgrid.practice.attempts.check_lines import check_lines
from wordgrid.practice.attempts.statements import statements_in

WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
KEPT_CELL_METADATA = ["jupyter", "tags", "nbgrader", "deletable", "editable"]
# In a lesson's metadata: it was run, needed nothing but wordgrid, and has not changed since.
SEAL = "wordgrid_outputs"


class CellError(ValueError):
    """A cell that must not be published as it is."""

    def __init__(self, lesson: str, notebook: NotebookNode, index: int, trouble: str) -> None:
        super().__init__(f"{place_of(lesson, notebook, index)}: {trouble}")


def place_of(lesson: str, notebook: NotebookNode, index: int) -> str:
    """Cells are counted from the top, text included, as JupyterLab's status bar counts them."""
    start = notebook.cells[index].source.strip().partition("\n")[0]
    return f"{lesson}, cell {index + 1} (`{start[:40]}{'…' * (len(start) > 40)}`)"


def read_notebook(path: Path) -> NotebookNode:
    content = path.read_bytes()
    try:
        notebook: NotebookNode = nbformat.reads(content.decode("utf-8-sig"), as_version=4)
        if all(isinstance(cell.source, str) and cell.cell_type for cell in notebook.cells):
            return notebook
    except (ValueError, LookupError, TypeError, AttributeError, nbformat.ValidationError):
        pass
    raise ValueError(f"{path} is damaged: it is cut off, or is not a notebook")


def tags_of(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]


def code_of(notebook: NotebookNode) -> tuple[str, ...]:
    return tuple(cell.source for cell in code_cells(notebook))


def exercises_in(cell: NotebookNode) -> list[str]:
    """Those that it checks."""
    statements = statements_in("", cell.source) if cell.cell_type == "code" else []
    return [line.exercise for each in statements for line in check_lines(each)]


def clean(notebook: NotebookNode) -> None:
    """Take out what differs from run to run, and from one person's Jupyter to another's."""
    notebook.update(metadata=nbformat.from_dict(METADATA), nbformat_minor=5)
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        kept = {key: cell.metadata[key] for key in KEPT_CELL_METADATA if key in cell.metadata}
        cell.metadata = {key: value for key, value in kept.items() if value is not True}
        for output in cell.get("outputs", []):
            # A stored widget reopens as "model not found"; its still picture stays.
            output.get("data", {}).pop(WIDGET, None)
            if "execution_count" in output:
                output.execution_count = cell.execution_count


def seal_for(notebook: NotebookNode) -> str:
    cells = [(cell.source, cell.get("outputs")) for cell in code_cells(notebook)]
    return sha256(json.dumps(cells, sort_keys=True).encode()).hexdigest()[:16]


def is_sealed(notebook: NotebookNode) -> bool:
    return bool(notebook.metadata.get(SEAL) == seal_for(notebook))
