"""What code imports, and whether students will have it. An import in a function counts too."""

import ast
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from importlib.util import find_spec
from typing import NamedTuple

# Pyodide lacks the first two lines, and its Python is too new for the rest.
MISSING_FROM_A_PAGE = """
    curses dbm ensurepip grp idlelib msvcrt nt pwd readline resource syslog tkinter turtle
    turtledemo venv winreg winsound
    aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap
    msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib
"""
IN_A_PAGE = {*sys.stdlib_module_names, "wordgrid", "cloudpickle"} - {*MISSING_FROM_A_PAGE.split()}


class Import(NamedTuple):
    module: str  # with each name of a `from` added, as that may be a module too
    is_optional: bool


def tree_of(source: str | bytes) -> ast.AST:
    """A cell's magics become calls. What Python cannot read is empty."""
    with suppress(SyntaxError, ValueError):
        return ast.parse(source)
    from IPython.core.inputtransformer2 import TransformerManager  # slow to import

    with suppress(SyntaxError, ValueError, RuntimeError):
        if isinstance(source, str):
            return ast.parse(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]
    return ast.Module([], [])


def imports_in(node: ast.AST, package: str = "", is_optional: bool = False) -> Iterator[Import]:
    """`package` is the path of the folder that a relative import starts from."""
    match node:
        case ast.Import(names):
            yield from (Import(each.name, is_optional) for each in names)
        case ast.ImportFrom(module, names, level):
            start = package.split("/")[: package.count("/") + 2 - level] if level else []
            for each in names:
                yield Import(".".join(filter(None, [*start, module, each.name])), is_optional)
        case ast.If(test) if "TYPE_CHECKING" in ast.unparse(test):
            return
        case ast.Try(handlers=[_, *_]):
            is_optional = True
    for child in ast.iter_child_nodes(node):
        yield from imports_in(child, package, is_optional)


def import_trouble(tree: ast.AST, package: str, files: Collection[str], live: bool) -> str | None:
    """Why students could not run this code, if one of its imports would fail for them."""
    beside = {path.partition("/")[0].removesuffix(".py") for path in files if path.endswith(".py")}
    for each in imports_in(tree, package):
        name = each.module.partition(".")[0]
        if each.is_optional or name in beside or name in IN_A_PAGE:
            continue
        if not find_spec(name):
            return f"imports {name}, which is neither installed nor beside the lessons"
        if live:
            return (
                f"imports {name}, but a live page has only wordgrid and most of the standard "
                "library; do without it, or tag the cell jupyter-only"
            )
    return None
