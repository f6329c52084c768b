"""The course as files: a learner's work folder, the site and the worksheet."""

from pathlib import Path


def lessons() -> list[Path]:
    """The installed notebooks in course order, with the class demo last."""
    package = Path(__file__).parents[1]
    # A wheel carries the notebooks inside the package; a checkout has them beside it.
    folder = package / "notebooks"
    found = (folder if folder.is_dir() else package.parent / "notebooks").glob("[!.]*.ipynb")
    return sorted(found, key=lambda path: (path.stem == "class", path.name))
