"""`wordgrid worksheet`: write a printable sheet and its answer key."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

from wordgrid.course.files import write_whole


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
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
    from wordgrid.course.worksheet import worksheet

    path: Path = (args.file or Path(f"worksheet-{args.seed}.html")).expanduser()
    if path.is_dir():
        raise ValueError(f"{path} is a folder; name a file, such as {path / 'worksheet.html'}")
    if path.suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"the worksheet is a web page, so its name must end in .html: {path}")
    content = worksheet(args.seed).encode()
    if not os.path.lexists(path):
        write_whole({path: content})
    elif not path.is_file() or path.read_bytes() != content:
        raise ValueError(f"{path} exists and is not this sheet; name another file")
    print(f"Open {path} in a browser and print it. Page 2 is the answer key.")
