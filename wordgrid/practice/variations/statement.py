"""A variation's statement, and the code to start from."""

import re
from functools import cache
from textwrap import fill, indent

from wordgrid.board import Grid
from wordgrid.practice.grid.costs import BUDGET
from wordgrid.practice.report.layout import listing, panel, paragraph
from wordgrid.practice.variations.cases import LONGEST_WORD, MOST_ACROSS, MOST_WORDS
from wordgrid.practice.variations.example import example_for
from wordgrid.practice.variations.pictures import picture_of
from wordgrid.practice.variations.recipes import Recipe
from wordgrid.practice.variations.twists import USUAL_RULES
from wordgrid.show.picture import Picture

WIDTH = 84
EXAMPLE = "Example. A place is given as (row, column), counted from 0."
BASICS = (
    "The board is a list of rows, from the top, and a row is a list of one-character strings. "
    "A path starts on any tile, and makes any number of moves. It spells a word if it stands on "
    "one tile for each letter, in order, and the tiles match the letters."
)


@cache
def statement_of(recipe: Recipe) -> Picture:
    question, example = recipe.question, example_for(recipe)
    task = f"Write `solve(board, {question.parameter})`. {question.rule}"
    apart = " Each word has a path of its own, so words may share tiles." * question.has_many_words
    rules, limits = _rules(recipe), _limits(recipe)
    calls = "\n".join(_call(recipe, example.board, wanted) for wanted in example.calls)
    items = "".join(f"<li>{paragraph(rule).html}</li>" for rule in rules)
    pictures = (picture_of(recipe.rules, example.board, *each[1:]) for each in example.exhibits)
    html = panel(
        title_of(recipe),
        [
            task,
            BASICS + apart,
            Picture(f'<ul style="margin:0">{items}</ul>', ""),
            limits,
            EXAMPLE,
            Picture("".join(picture.html for picture in pictures), ""),
            listing(calls),
        ],
    ).html
    blocks = [
        _filled(title_of(recipe)),
        _filled(task),
        _filled(BASICS + apart),
        "\n".join(_filled(rule, "- ") for rule in rules),
        _filled(limits),
        f"{EXAMPLE} The board is:",
        "\n".join(f"    {' '.join(row)}" for row in example.board),
        "\n".join(_filled(each.caption, "- ") for each in example.exhibits),
        indent(calls, "    "),
    ]
    return Picture(html, "\n\n".join(blocks))


def title_of(recipe: Recipe) -> str:
    return f"A variation: {'; '.join(change.title for change in recipe.changes)}"


def blank_for(recipe: Recipe) -> str:
    return (
        f'def solve(board, {recipe.question.parameter}):\n    """{title_of(recipe)}."""\n    ...\n'
    )


def _rules(recipe: Recipe) -> list[str]:
    """A twist takes the place of the usual rule for its field."""
    twisted = {twist.field: f"Twist “{twist.title}”. {twist.rule}" for twist in recipe.twists}
    return list((USUAL_RULES | twisted).values())


def _limits(recipe: Recipe) -> str:
    others = "".join(f", or `{sign}`" for sign in recipe.rules.special_tiles)
    limits = (
        f"Limits. The board has 1 to {MOST_ACROSS} rows and 1 to {MOST_ACROSS} columns. Each place "
        f"holds a letter from a to z{others}. A word has 1 to {LONGEST_WORD} letters from a to z."
    )
    if recipe.question.has_many_words:
        limits += (
            f" There are 1 to {MOST_WORDS:,} words, all different. On a large case, where many of "
            f"them begin alike, your code may run {BUDGET:,} lines of Python, counting repeats."
        )
    return limits


def _filled(text: str, bullet: str = "") -> str:
    """No line ends inside a place such as (1, 2)."""
    text = re.sub(r"(?<=\d,) (?=\d)", "\N{NO-BREAK SPACE}", paragraph(text).text)
    lines = fill(text, WIDTH, initial_indent=bullet, subsequent_indent=" " * len(bullet))
    return lines.replace("\N{NO-BREAK SPACE}", " ")


def _call(recipe: Recipe, board: Grid, wanted: str | list[str]) -> str:
    return f"solve(board, {wanted!r}) gives {recipe.answer(board, wanted)!r}".replace("'", '"')
