"""The source to show beside a tree."""

import ast
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from textwrap import dedent

from wordgrid.watching.origins import Place
from wordgrid.watching.tree import Listing


def listings_of(places: Iterable[Place], source_in: Callable[[str], str]) -> list[Listing]:
    """The outermost function round each place, or for a lambda its statement."""
    listings = {}
    for filename, line, _ in dict.fromkeys(places):
        source = source_in(filename)
        with suppress(SyntaxError, ValueError):
            if lines := _outermost(_parsed(source), line):
                text = dedent("\n".join(source.split("\n")[lines.start - 1 : lines.stop - 1]))
                listings[filename, lines.start] = Listing(filename, lines.start, text + "\n")
    return [listings[key] for key in sorted(listings)]


@lru_cache(maxsize=8)
def _parsed(source: str) -> list[ast.stmt]:
    return ast.parse(source).body


def _outermost(statements: list[ast.stmt], line: int) -> range | None:
    for node in statements:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        if line in (lines := range(first, (node.end_lineno or 0) + 1)):
            return _outermost(node.body, line) if isinstance(node, ast.ClassDef) else lines
    return None
