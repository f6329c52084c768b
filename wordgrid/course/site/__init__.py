"""The course as a static site, made from the notebooks' stored outputs."""

from collections.abc import Sequence
from pathlib import Path

from wordgrid.course.edition.edition import Edition, as_stored
from wordgrid.course.site import npm
from wordgrid.course.site.folder import site_folder, stamped
from wordgrid.course.site.pages import site_files

__all__ = ["check_can_export", "export_site"]


def check_can_export(folder: Path, live: bool) -> None:
    """Raise now, and not after the slow part."""
    site_folder(folder).check()
    if live:
        npm.packages()


def export_site(
    folder: Path, notebooks: Edition | Sequence[Path], live: bool = False
) -> list[Path]:
    """Write an index, and a page for each notebook. Returns the pages, the index first.

    A `live` site also runs Python.
    """
    edition = notebooks if isinstance(notebooks, Edition) else as_stored(notebooks, files={})
    if not edition.lessons:
        raise ValueError("there are no notebooks to export")
    check_can_export(folder, live)
    files = site_files(edition, live)
    site_folder(folder).write({name: stamped(name, text).encode() for name, text in files.items()})
    return [folder / name for name in files if name.endswith(".html")]
