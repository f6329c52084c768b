"""`wordgrid export`: write the lessons and the class as a static site."""

import argparse
from collections.abc import Callable
from pathlib import Path

from wordgrid.cli.arguments import user_path
from wordgrid.cli.lab import DEFAULT_FOLDER, as_typed, say
from wordgrid.course import installed_folder, lessons_in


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
    parser.add_argument(
        "--from",
        dest="source",
        type=user_path,
        metavar="LESSONS",
        help="publish this folder of notebooks, with the files that they need, in place of ours",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    # Too slow to import for --help.
    from wordgrid.course.edition.making import edition_in
    from wordgrid.course.site import check_can_export, export_site

    check_can_export(args.folder, args.live)
    if not args.source and (passed_over := _notebooks_nearby()):
        say(
            "Using the lessons that came with wordgrid, "
            f"and not those in {passed_over.absolute()}. "
            f"To publish those, add --from {as_typed(passed_over)}"
        )
    edition = edition_in(args.source or installed_folder(), args.live, say)
    pages = export_site(args.folder, edition, args.live)
    print(f"Wrote {len(pages)} pages. Open {pages[0]} in a browser.")


def _notebooks_nearby() -> Path | None:
    """A folder whose notebooks the user may believe that they are publishing."""
    from wordgrid.course.work_folder import folder_around

    for folder in Path(), folder_around(Path.cwd()), Path(DEFAULT_FOLDER):
        if folder and lessons_in(folder) and not folder.samefile(installed_folder()):
            return folder
    return None
