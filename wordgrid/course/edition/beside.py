"""The files beside the lessons: which of them could be published, and which a cell needs."""

import ast
import os
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from wordgrid.course.edition.imports import imports_in, tree_of
from wordgrid.course.files import is_litter

NO_SOLUTIONS = "no-solutions.txt"
LARGEST_FILE = 20_000_000
MOST_FILES, MOST_BYTES = 5000, 500_000_000
NEVER = {NO_SOLUTIONS, "grades.csv", "gradebook.csv", "__pycache__", "node_modules"}
# A folder that holds one of these is a Python environment, a work folder or a class's marks.
SIGNS = ("pyvenv.cfg", "conda-meta", ".wordgrid", ".wordgrid-grade")
WHAT_IS_COPIED = (
    "A lesson can use the files in its folder, but not those that are hidden, symbolic links, "
    f"notebooks or over {LARGEST_FILE // 1_000_000} MB"
)


def files_in(folder: Path) -> dict[str, Path]:
    """Those that a lesson may use, by their paths from `folder`."""
    files, size = {}, 0
    for path in _walk(folder):
        files[path.relative_to(folder).as_posix()] = path
        size += path.stat().st_size
        if len(files) > MOST_FILES or size > MOST_BYTES:
            raise ValueError(
                f"{folder} holds over {MOST_FILES:,} files or {MOST_BYTES // 1_000_000} MB; "
                "keep the lessons in a folder with only what they need"
            )
    return files


def _walk(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if is_hidden(path) or path.name in NEVER or path.is_symlink():
            continue
        if not os.access(path, os.R_OK):
            continue
        if path.is_dir() and not any((path / sign).exists() for sign in SIGNS):
            yield from _walk(path)
        elif path.is_file() and path.suffix != ".ipynb" and path.stat().st_size <= LARGEST_FILE:
            yield path


def is_hidden(path: Path) -> bool:
    return path.name.startswith(".") or is_litter(path)


def needed_by(source: str, opened: Iterable[str], files: Mapping[str, Path]) -> set[str]:
    """What a cell opened, what it imports or names in quotes, and the same for those modules.

    A name counts though the cell did not open the file, since a student's answer may.
    """
    needed: set[str] = set()
    waiting = [*opened, *_named_in(tree_of(source), package="")]
    while waiting:
        if (path := waiting.pop()) in files and path not in needed:
            needed.add(path)
            if path.endswith(".py"):
                waiting += _named_in(tree_of(files[path].read_bytes()), posixpath.dirname(path))
    return needed


def _named_in(tree: ast.AST, package: str) -> Iterator[str]:
    for each in imports_in(tree, package):
        parts = each.module.split(".")
        for stem in ("/".join(parts[: count + 1]) for count in range(len(parts))):
            yield from (f"{stem}.py", f"{stem}/__init__.py")
    for node in ast.walk(tree):
        # A word with no dot is far more likely to be a word for the board than a file's name.
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and "." in node.value:
            yield from (posixpath.normpath(posixpath.join(at, node.value)) for at in ("", package))
