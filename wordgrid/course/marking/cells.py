"""From a script or a notebook, as it was saved, to cells of plain Python."""

import ast
import json
import re
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, Any, BinaryIO, NamedTuple, cast

from wordgrid.practice.attempts.statements import Statement, statements_in
from wordgrid.reading.rule import ReadError
from wordgrid.reading.text import MOST_BYTES, load

NOTEBOOK = re.compile(r'\s*\{\s*"(cells|metadata|nbformat\w*)"\s*:')
ESCAPE = re.compile(r"^(?=[!%][a-z])", re.M)  # as a script exported from Colab keeps them
# What a notebook may put around ordinary code: some magics, and an `await` outside a function.
WRAPPER = re.compile(r"\A(\s*)%%(?:time|capture|prun)\b.*|^([ \t]*)%time +|^await +", re.M)
RUN = re.compile(
    r"^%run +(?:-i +)?(?:\./)?(\w+)(?:\.py)? *$", re.M
)  # of a file beside the notebook
WRITEFILE = re.compile(
    r"""\s*%%(?:writefile|file) +(?P<appends>-a +|--append +)?["']?(?P<name>.+?)["']? *\n"""
)
# A line that begins a top-level statement, unless it is inside brackets or a string.
OPENING = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
# Errors that show a line to have slipped out of the block above it.
SLIPPED_OUT = re.compile("outside|not properly in loop|expected an indented|expected 'except'")
MOST_ERRORS = 100  # in one script

warnings.filterwarnings("ignore", category=SyntaxWarning)  # about code that we only read


class Cell(NamedTuple):
    filename: str  # "solution.py", or "homework.ipynb, cell 3"
    source: str


class Document(NamedTuple):
    cells: list[Cell]  # text and code, in their order
    code: list[Cell]
    written: dict[str, str]  # the files that its cells make with %%writefile


def holds_code(name: str, opened: Callable[[], IO[bytes]]) -> bool:
    """Is this a script, or a notebook under any name?"""
    if name.lower().removesuffix(".txt").endswith((".py", ".ipynb")):
        return True
    with opened() as file:
        return bool(NOTEBOOK.match(file.read(200).decode("ascii", "ignore").replace("\0", "")))


def read_cells(path: Path, name: str) -> list[Cell]:
    """A script is a single cell. Lines keep their numbers. A damaged file is a ValueError."""
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(too_large(name))
    with path.open("rb") as file:
        return read_document(file, name).code


def too_large(name: str) -> str:
    advice = ", so clear its outputs" if name.lower().endswith(".ipynb") else ""
    return f"{name} is over the limit of {MOST_BYTES >> 20} MB for one file{advice}"


def read_document(file: IO[bytes], name: str) -> Document:
    try:
        text = re.sub("\r\n?", "\n", load(cast(BinaryIO, file), []))
    except ReadError:
        raise ValueError(f"{name} is damaged: it is not text") from None
    if not (NOTEBOOK.match(text) or name.lower().endswith(".ipynb")):
        script = [Cell(name, ESCAPE.sub("# ", text) if syntax_error(text) else text)]
        return Document(script, script, {})
    try:
        return _from_notebook(json.loads(text)["cells"], name)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError(f"{name} is damaged: it is cut off, or is not a notebook") from None


def _from_notebook(cells: list[Any], name: str) -> Document:
    document = Document([], [], {})
    for number, cell in enumerate(cells, start=1):
        source, is_code = (
            re.sub("\r\n?", "\n", "".join(cell["source"])),
            cell["cell_type"] == "code",
        )
        if is_code and (magic := WRITEFILE.match(source)):
            before = document.written.get(magic["name"], "") if magic["appends"] else ""
            document.written[magic["name"]] = before + source[magic.end() :] + "\n"
        document.cells.append(
            Cell(f"{name}, cell {number}", _without_magics(source) if is_code else source)
        )
        document.code.extend(document.cells[-1:] if is_code else [])
    return document


def statements_of(cells: Iterable[Cell]) -> list[Statement]:
    statements = []
    for filename, source in cells:
        error = syntax_error(source)
        statements += (
            [Statement(filename, source, error)] if error else statements_in(filename, source)
        )
    return statements


def statements_spared(cells: Iterable[Cell]) -> list[Statement]:
    """As `statements_of`, but in a script a syntax error spoils only the statement that has it."""
    return [
        statement
        for cell in cells
        for statement in (statements_of([cell]) if ", cell " in cell.filename else _spared(cell))
    ]


def _spared(script: Cell) -> list[Statement]:
    lines, spoiled = script.source.split("\n"), list[Statement]()
    while error := syntax_error(rest := "\n".join(lines)):
        if not error.lineno or len(spoiled) == MOST_ERRORS:
            return statements_of([script])
        starts = [
            index
            for index, line in enumerate(lines)
            if OPENING.match(line) and not (index and lines[index - 1].startswith("@"))
        ]
        above = [index for index in starts if index < error.lineno]
        has_slipped = error.lineno - 1 in above or "outside" in error.msg
        steps = 2 if has_slipped and SLIPPED_OUT.search(error.msg) else 1
        first = above[-steps] if len(above) >= steps else 0
        end = next((index for index in starts if index >= error.lineno), len(lines))
        if "expected" in error.msg and steps == 2:  # the line that Python stopped at is sound
            end = error.lineno - 1
        spoiled.append(
            Statement(script.filename, "\n" * first + "\n".join(lines[first:end]), error)
        )
        lines[first:end] = [""] * (end - first)
    sound = [Statement(script.filename, rest, each.node) for each in statements_in("", rest)]
    return sorted(sound + spoiled, key=lambda each: each.lines.start)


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
    if not syntax_error(source):
        return source
    from IPython.core.inputtransformer2 import TransformerManager  # slow to import

    source = RUN.sub(r"from \1 import *", WRAPPER.sub(r"\1\2", source))
    blank_lines = source[: len(source) - len(source.lstrip())].count("\n")  # IPython drops them
    try:
        return "\n" * blank_lines + TransformerManager().transform_cell(source)  # type: ignore[no-untyped-call]
    except (SyntaxError, RuntimeError):
        return source
