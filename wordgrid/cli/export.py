"""`wordgrid export`: write the lessons and the class as a static site."""

import argparse
from collections.abc import Callable

from wordgrid.cli.arguments import user_path
from wordgrid.course import lessons


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "export",
        help="write the course as a site that needs no network",
        description="Write the lessons and the class as web pages that open from disk or any "
        "static host. Exporting again replaces those pages, and leaves your own files alone.",
    )
    parser.add_argument(
        "folder", type=user_path, metavar="DIR", help="a new or empty folder, or an earlier export"
    )
    parser.add_argument(
        "--live",
        action="store_true",
        help="let readers edit, run and check the code in their browser (needs npm, once)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from wordgrid.course.site import export_site  # too slow an import for --help

    pages = export_site(args.folder, lessons(), args.live)
    print(f"Wrote {len(pages)} pages. Open {pages[0]} in a browser.")
