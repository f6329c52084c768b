"""The course as a static site, made from the notebooks' stored outputs."""

from collections.abc import Sequence
from pathlib import Path

from wordgrid.course.site.folder import check_folder, write_site
from wordgrid.course.site.pages import site_pages

__all__ = ["export_site"]


def export_site(folder: Path, notebooks: Sequence[Path]) -> list[Path]:
    """Write an index, and a page for each notebook. Returns the files, the index first."""
    if not notebooks:
        raise ValueError("there are no notebooks to export")
    check_folder(folder)
    pages = site_pages(notebooks)
    write_site(folder, pages)
    return [folder / name for name in pages]
