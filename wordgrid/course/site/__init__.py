"""The course as a static site, made from the notebooks' stored outputs."""

from collections.abc import Sequence
from pathlib import Path

from wordgrid.course.site.folder import site_folder, stamped
from wordgrid.course.site.pages import site_files

__all__ = ["export_site"]


def export_site(folder: Path, notebooks: Sequence[Path], live: bool = False) -> list[Path]:
    """Write an index, and a page for each notebook. Returns the pages, the index first.

    A `live` site also runs Python.
    """
    if not notebooks:
        raise ValueError("there are no notebooks to export")
    site_folder(folder).check()  # now, and not after the slow part
    files = site_files(notebooks, live)
    site_folder(folder).write({name: stamped(name, text).encode() for name, text in files.items()})
    return [folder / name for name in files if name.endswith(".html")]
