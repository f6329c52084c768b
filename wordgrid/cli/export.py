"""`wordgrid export`: write the lessons and the class as a static site."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordgrid.cli import Subparsers


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "export",
        help="write the course as a site that needs no network",
        description="Write the lessons and the class as web pages that open from disk or any "
        "static host. Exporting again replaces those pages, and leaves your own files alone.",
    )
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier export"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from wordgrid.course import lessons  # slow to import: only `export` pays
    from wordgrid.export import export_site

    pages = export_site(args.folder.expanduser(), lessons())
    print(f"Wrote {len(pages)} pages. Open {pages[0]} in a browser.")
