"""`wordgrid worksheet`: write a printable sheet and its answer key."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

from wordgrid.cli.arguments import user_path
from wordgrid.course.files import write_whole
from wordgrid.course.worksheet import class_set, worksheet

MOST_SHEETS = 1000


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "worksheet",
        help="write a printable worksheet and its answer key",
        description="Write a web page to print on A4 or Letter: a sheet of questions, then its "
        "answer key. A different file of the same name is never overwritten.",
    )
    add = parser.add_argument
    add("file", nargs="?", type=user_path, metavar="FILE", help="default: worksheet-N.html")
    add("--seed", type=int, metavar="N", help="each number gives another sheet")
    add(
        "--count",
        type=int,
        metavar="N",
        help="write N sheets, numbered from the seed or from 1, and their keys in a second file",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if args.count is None:
        path = _web_page(args.file or Path(f"worksheet-{args.seed or 0}.html"))
        _write({path: worksheet(args.seed or 0)})
        print(f"Open {path} in a browser and print it. Page 2 is the answer key.")
        return
    if not 1 <= args.count <= MOST_SHEETS:
        raise ValueError(f"--count must be from 1 to {MOST_SHEETS:,}")
    first = 1 if args.seed is None else args.seed
    seeds = range(first, first + args.count)
    path = _web_page(args.file or Path(f"worksheets-{first}-to-{seeds[-1]}.html"))
    keys = path.with_stem(f"{path.stem}-keys")
    _write(dict(zip([path, keys], class_set(seeds), strict=True)))
    print(f"Open {path} in a browser and print it. The answer keys are in {keys}.")


def _web_page(path: Path) -> Path:
    if path.is_dir():
        raise ValueError(f"{path} is a folder; name a file, such as {path / 'worksheet.html'}")
    if path.suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"the worksheet is a web page, so its name must end in .html: {path}")
    return path


def _write(pages: dict[Path, str]) -> None:
    for path in filter(os.path.lexists, pages):
        if not path.is_file() or path.read_bytes() != pages[path].encode():
            raise ValueError(f"{path} exists and is not this sheet; name another file")
    write_whole({path: html.encode() for path, html in pages.items() if not path.exists()})
