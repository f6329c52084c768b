"""Exercise: one entry in the catalogue."""

import ast
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from wordgrid.practice.blanks import gaps_in, is_blank, is_unedited
from wordgrid.practice.report import Report, strictly
from wordgrid.practice.source import (
    definition_of,
    global_names,
    lines_of,
    statements_defining,
    text_of,
    tree_of,
)

UNEDITED = "First break this code, in the next cell. Then come back, edit it and run it again."


@dataclass(frozen=True)
class Exercise:
    name: str
    lesson: int | None  # None for a teacher's own
    judge: Callable[[Any], Report]  # given only attempts that have been started
    hints: Sequence[str]  # gentlest first
    answer: "str | Excerpt"  # as text, Python that defines the exercise's variable
    why: str
    stretch: bool = False
    starter: Callable[..., object] | None = None  # faulty code that the learner is given to edit

    def report_on(self, attempt: object, strict: bool = False) -> Report:
        """The verdict on any attempt. Nothing is saved."""
        offer = f'Stuck? Try `hint("{self.name}")`, and after that `solution("{self.name}")`.'
        if is_blank(attempt):
            return Report("not started", (_what_is_blank(gaps_in(attempt)), offer))
        if self.starter and is_unedited(attempt, self.starter):
            return Report("not started", (UNEDITED, offer))
        report = self.judge(attempt)
        return strictly(report) if strict else report


def _what_is_blank(lines: list[int]) -> str:
    if len(lines) > 1:
        return f"There are {len(lines)} blanks to fill in: replace each `...`."
    return f"Put your answer in place of the `...`{f' on line {lines[0]}' if lines else ''}."


@dataclass(frozen=True)
class Excerpt:
    """A model answer, quoted from real source after whatever it needs from the same file."""

    home: Any  # a function; or a module, in which `name` is defined
    name: str = ""

    def __str__(self) -> str:
        filename, last = self._statement()
        if last is None:
            return f"# The source of {getattr(self.home, '__name__', 'it')} cannot be shown."
        needed = [last]
        for node in needed:
            used = statements_defining(filename, global_names(text_of(filename, node)))
            needed += [other for other in used if other not in needed]
        in_order = [*sorted(needed[1:], key=lambda node: node.lineno), last]
        texts = [text_of(filename, node).rstrip() for node in in_order]
        return "".join(text + "\n" * (3 if "\n" in text else 2) for text in texts).rstrip()

    def _statement(self) -> tuple[str, ast.stmt | None]:
        if self.name:
            return self.home.__file__, statements_defining(self.home.__file__, {self.name})[-1]
        if not inspect.isfunction(function := inspect.unwrap(self.home)):
            return "", None
        filename, line = function.__code__.co_filename, function.__code__.co_firstlineno
        around = (node for node in tree_of(filename).body if line in lines_of(node))
        return filename, definition_of(function) or next(around, None)  # a lambda has no def
