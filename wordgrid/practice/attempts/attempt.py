"""Attempt: all that the checker knows of what a learner handed in. It is plain data."""

import ast
from collections.abc import Mapping
from typing import Literal, NamedTuple

from wordgrid.practice.attempts.leetcode import spellings
from wordgrid.practice.attempts.program import Program

Kind = Literal["function", "class", "instance", "value"]  # a bound method counts as its instance


class Parameters(NamedTuple):
    names: tuple[str, ...]
    least: int
    most: float

    def take(self, count: int) -> bool:
        return self.least <= count <= self.most


class Attempt(NamedTuple):
    # What is run. Every verdict rests on these bytes.
    packed: bytes
    uncopyable: str  # why there are no bytes, if there are none
    whole_modules: frozenset[str]  # that went into them, and must go with any job too

    # How it is called.
    kind: Kind
    name: str  # of the function or the class; for a value, the value as Python
    bound_method: str
    parameters: Parameters | None  # of a function, if they can be known
    members: Mapping[str, Parameters | None]  # of a class or an instance

    # Its source, as far as there is any.
    sources: Mapping[str, str]  # each cell or file, by the name that tracebacks give it
    trees: tuple[ast.stmt, ...]  # the top-level statements that hold its functions
    program: Program | None
    shape: tuple[object, ...]  # of a function: the same for one that differs only in comments

    # Facts about it.
    is_blank: bool
    gaps: tuple[int, ...]  # the lines with a `...` left in
    lacks: frozenset[str]  # LeetCode's hidden names that it may need
    unimported: tuple[str, ...]  # those of them that its source surely uses
    from_other_cells: tuple[str, ...]  # variables that it reads, perhaps in place of its own
    names_wordgrid: bool
    holds_fetched_code: bool
    fetched_for: frozenset[str]  # the exercises to which it is the fetched value
    unchecked_methods: frozenset[str]  # of a class Solution that stands beside it, unused

    def line(self, filename: str, number: int) -> str:
        return "".join(self.sources.get(filename, "").split("\n")[number - 1 : number])

    def answers_to(self, method: str) -> bool:
        """Is it, or has it, a function with this name of LeetCode's?"""
        names = {self.bound_method} if self.bound_method else {self.name, *self.members}
        return not names.isdisjoint(spellings(method))
