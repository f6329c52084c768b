"""The course as files: a learner's work folder, the site and the worksheet."""

import re
from pathlib import Path

# Hidden, put aside with an underscore, or with a name that Jupyter made up.
NOT_A_LESSON = re.compile(r"[._].*|Untitled\d*|.*-(Copy\d+|checkpoint)")


def installed_folder() -> Path:
    """A wheel carries the notebooks inside the package; a checkout has them beside it."""
    package = Path(__file__).parents[1]
    return (package if (package / "notebooks").is_dir() else package.parent) / "notebooks"


def lessons() -> list[Path]:
    """The installed notebooks in course order, with the class demo last."""
    return lessons_in(installed_folder())


def lessons_in(folder: Path) -> list[Path]:
    named = (path for path in folder.glob("*.ipynb") if not NOT_A_LESSON.fullmatch(path.stem))
    found = (path for path in named if path.is_file())
    return sorted(found, key=lambda path: (path.stem == "class", path.name))
