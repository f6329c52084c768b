"""The installed lessons, and the learner's own copy of them."""

import json
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

MARKER = ".wordgrid"  # a folder inside each work folder; exercise progress is kept there


def lessons() -> list[Path]:
    """The notebooks in course order, with the class demo last."""
    package = Path(__file__).parent
    # A wheel carries the notebooks inside the package; a checkout has them beside it.
    folder = package / "notebooks"
    return sorted((folder if folder.is_dir() else package.parent / "notebooks").glob("*.ipynb"))


def copy_lessons(folder: Path) -> tuple[list[str], list[str]]:
    """Give `folder` the lessons it lacks. Returns the names copied, and the names that differ."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the lessons")
    (folder / MARKER).mkdir(parents=True, exist_ok=True)
    copied, differing = [], []
    for lesson in lessons():
        target = folder / lesson.name
        if _copy_if_absent(lesson, target):
            _trust(target)
            copied.append(lesson.name)
        elif _cell_sources(target) != _cell_sources(lesson):
            differing.append(lesson.name)
    return copied, differing


def _copy_if_absent(source: Path, target: Path) -> bool:
    content = source.read_bytes()
    try:
        file = target.open("xb")  # "x" refuses any existing name, a broken link included
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        target.unlink()  # a half-written copy would pass for the learner's work next time
        raise
    return True


def _trust(notebook: Path) -> None:
    """Sign the notebook, so that its stored players run when it is opened."""
    notary = NotebookNotary()
    notary.sign(nbformat.read(notebook, as_version=4))
    notary.store.close()


def _cell_sources(notebook: Path) -> list[str] | None:
    """What the author wrote, without outputs: merely running a lesson does not change it."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        return [text for cell in cells if (text := "".join(cell["source"]))]
    except (OSError, ValueError, LookupError, TypeError):
        return None
