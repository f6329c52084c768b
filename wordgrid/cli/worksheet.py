"""`wordgrid worksheet`: write a printable sheet and its answer key."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordgrid.cli import Subparsers


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "worksheet",
        help="write a printable worksheet and its answer key",
        description="Write a web page to print on A4 or Letter: a sheet of questions, then its "
        "answer key. A different file of the same name is never overwritten.",
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="default: worksheet-N.html"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="each number gives another sheet"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from wordgrid.show.worksheet import worksheet

    path: Path = (args.file or Path(f"worksheet-{args.seed}.html")).expanduser()
    if path.is_dir():
        raise ValueError(f"{path} is a folder; name a file, such as {path / 'worksheet.html'}")
    if path.suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"the worksheet is a web page, so its name must end in .html: {path}")
    content = worksheet(args.seed).encode()
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        if not path.is_file() or path.read_bytes() != content:
            raise ValueError(f"{path} exists and is not this sheet; name another file") from None
    print(f"Open {path} in a browser and print it. Page 2 is the answer key.")
