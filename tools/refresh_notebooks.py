"""Run the notebooks and store clean outputs. A second run changes nothing.

python run.py tools/refresh_notebooks.py [--retime] [NOTEBOOK ...]
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from wordgrid.course import lessons

WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
KEPT_CELL_METADATA = ["jupyter", "tags"]


def run(notebook: NotebookNode) -> None:
    """Execute in an empty folder, so that nothing lying beside the notebook can matter."""
    with TemporaryDirectory() as folder:
        NotebookClient(
            notebook,
            timeout=120,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            resources={"metadata": {"path": folder}},
        ).execute()


def refresh(path: Path, *, retime: bool) -> bool:
    """Returns whether the file changed."""
    before = path.read_text("utf-8")
    notebook = nbformat.reads(before, as_version=4)
    # A chart of measured times differs on every run, so it is redrawn only on request.
    timed = [
        (cell, list(cell.outputs))
        for cell in notebook.cells
        if "timed" in cell.metadata.get("tags", []) and cell.outputs and not retime
    ]
    notebook.metadata = nbformat.from_dict(METADATA)
    run(notebook)
    for cell, outputs in timed:
        cell.outputs = outputs
    notebook.metadata = nbformat.from_dict(METADATA)
    for number, cell in enumerate(notebook.cells):
        clean(cell, number)
    after = nbformat.writes(notebook) + "\n"
    path.write_text(after, "utf-8", newline="\n")
    return bool(after != before)


def clean(cell: NotebookNode, number: int) -> None:
    cell.id = f"cell-{number}"
    cell.metadata = {key: cell.metadata[key] for key in KEPT_CELL_METADATA if key in cell.metadata}
    for output in cell.get("outputs", []):
        # A stored widget reopens as "model not found"; its still picture stays.
        output.get("data", {}).pop(WIDGET, None)
        if "execution_count" in output:
            output.execution_count = cell.execution_count


def main() -> None:
    parser = argparse.ArgumentParser(description="Run the notebooks and store clean outputs.")
    parser.add_argument("notebooks", nargs="*", type=Path, metavar="NOTEBOOK")
    parser.add_argument("--retime", action="store_true", help="redraw the cells tagged 'timed'")
    args = parser.parse_args()
    for path in args.notebooks or lessons():
        print(path.name, "refreshed" if refresh(path, retime=args.retime) else "unchanged")


if __name__ == "__main__":
    main()
