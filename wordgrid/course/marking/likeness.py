"""Knowing the same code again, under other names, comments and layout."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from wordgrid.course.marking import our_lessons
from wordgrid.practice.attempts.statements import DEFINITIONS, statements_in
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.exercises import exercise_named

# Names, numbers and signs that the student wrote. Shorter answers are often the same by chance.
FEWEST_TOKENS = 70
TOKEN = re.compile(r"\w+|[^\w\s]")
NO_MATTER = ("annotation", "returns", "ctx")  # fields of a syntax tree
MODEL = "the model answer"


class Likeness(NamedTuple):
    shape: str  # of all its definitions
    pieces: list[str]  # the shapes of its parts that are long enough to mean something
    sources: list[str]  # of ours, which have one of those parts


def likeness_of(code: Sequence[str], exercise: str) -> Likeness:
    nodes = (each.node for source in code for each in statements_in("", source))
    definitions = [node for node in nodes if isinstance(node, DEFINITIONS)]
    pieces = set(_pieces(definitions, our_lessons.lines_given_for(exercise)))
    sources = [MODEL] if pieces & pieces_of_the_model(exercise) else []
    sources += [f"code in {name}" for name, ours in pieces_by_notebook().items() if pieces & ours]
    return Likeness(_shape(definitions) if definitions else "", sorted(pieces), sources)


@cache
def pieces_of_the_model(exercise: str) -> set[str]:
    return set(_pieces(ast.parse(exercise_named(exercise).source).body, set()))


@cache
def pieces_by_notebook() -> dict[str, set[str]]:
    pieces: dict[str, set[str]] = defaultdict(set)
    for notebook, tree in our_lessons.printed_code():
        pieces[notebook].update(_pieces(tree.body, set()))
    return pieces


def _pieces(statements: Iterable[ast.stmt], given: set[str]) -> Iterator[str]:
    """The whole, and the body of each function and class, so that a new wrapping hides nothing."""
    whole = [each for each in statements if isinstance(each, DEFINITIONS)]
    for part in [whole, *(each.body for each in all_of(DEFINITIONS, *whole))]:
        lines = (line.strip() for each in part for line in _without_docstrings(each).split("\n"))
        if sum(len(TOKEN.findall(line)) for line in lines if line not in given) >= FEWEST_TOKENS:
            yield _shape(part)


def _without_docstrings(statement: ast.stmt) -> str:
    return re.sub(r"""^ *(\"{3}|'{3}|["']).*?\1$""", "", ast.unparse(statement), flags=re.M | re.S)


def _shape(statements: Sequence[ast.stmt]) -> str:
    """Each name is replaced by its place in the order in which the names first appear."""
    numbers: dict[str, int] = {}

    def outline(part: object) -> object:
        match part:
            case ast.Constant(value):
                return ascii(value)
            case ast.AnnAssign(target, _, ast.expr() as value):
                return outline(ast.Assign([target], value))
            case ast.AST():
                fields = (value for field, value in ast.iter_fields(part) if field not in NO_MATTER)
                return type(part).__name__, *map(outline, fields)
            case str():
                return numbers.setdefault(part, len(numbers))
            case list():
                return [outline(each) for each in part if not _is_a_docstring(each)]
        return part

    return sha256(ascii(outline(list(statements))).encode()).hexdigest()[:16]


def _is_a_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
