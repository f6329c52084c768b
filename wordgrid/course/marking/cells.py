"""From a script or a notebook, as it was saved, to cells of plain Python."""

import ast
import json
import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wordgrid.practice.attempts.statements import Statement, statements_in
from wordgrid.reading.rule import ReadError
from wordgrid.reading.text import load

NOTEBOOK = re.compile(r'\s*\{\s*"(cells|metadata|nbformat\w*)"\s*:')
ESCAPE = re.compile(r"^(?=[!%][a-z])", re.M)  # as a script exported from Colab keeps them
# What a notebook may put around ordinary code: some magics, and an `await` outside a function.
WRAPPER = re.compile(r"\A(\s*)%%(?:time|capture|prun)\b.*|^([ \t]*)%time +|^await +", re.M)
RUN = re.compile(
    r"^%run +(?:-i +)?(?:\./)?(\w+)(?:\.py)? *$", re.M
)  # of a file beside the notebook

warnings.filterwarnings("ignore", category=SyntaxWarning)  # about code that we only read


class Cell(NamedTuple):
    filename: str  # "solution.py", or "homework.ipynb, cell 3"
    source: str


def holds_code(path: Path) -> bool:
    """Is this a script, or a notebook under any name?"""
    if path.name.lower().removesuffix(".txt").endswith((".py", ".ipynb")):
        return True
    with path.open("rb") as file:
        return bool(NOTEBOOK.match(file.read(200).decode("ascii", "ignore").replace("\0", "")))


def read_cells(path: Path, name: str) -> list[Cell]:
    """A script is a single cell. Lines keep their numbers. A damaged file is a ValueError."""
    try:
        text = re.sub("\r\n?", "\n", load(path, []))
    except ReadError:
        raise ValueError(f"{name} is damaged: it is not text, or it is far too large") from None
    if not (NOTEBOOK.match(text) or path.suffix.lower() == ".ipynb"):
        return [Cell(name, ESCAPE.sub("# ", text) if syntax_error(text) else text)]
    try:
        return [
            Cell(f"{name}, cell {number}", _without_magics("".join(cell["source"])))
            for number, cell in enumerate(json.loads(text)["cells"], start=1)
            if cell["cell_type"] == "code"
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError(f"{name} is damaged: it is cut off, or is not a notebook") from None


def statements_of(cells: Iterable[Cell]) -> list[Statement]:
    statements = []
    for filename, source in cells:
        error = syntax_error(source)
        statements += (
            [Statement(filename, source, error)] if error else statements_in(filename, source)
        )
    return statements


def syntax_error(source: str) -> SyntaxError | None:
    try:
        compile(source, "<cell>", "exec", dont_inherit=True)
        ast.unparse(ast.parse(source))  # which gives up on deep nesting sooner
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))
    return None


def _without_magics(source: str) -> str:
    source = re.sub("\r\n?", "\n", source)
    if not syntax_error(source):
        return source
    from IPython.core.inputtransformer2 import TransformerManager  # slow to import

    source = RUN.sub(r"from \1 import *", WRAPPER.sub(r"\1\2", source))
    blank_lines = source[: len(source) - len(source.lstrip())].count("\n")  # IPython drops them
    try:
        return "\n" * blank_lines + TransformerManager().transform_cell(source)  # type: ignore[no-untyped-call]
    except (SyntaxError, RuntimeError):
        return source
