"""Listing: a search that returns all its answers. Lessons 11, 12 and 14 have several."""

import ast
from dataclasses import dataclass
from functools import partial

from wordgrid.practice.attempts.trees import all_of, lines_of
from wordgrid.practice.findings import Finding, LibraryDidIt
from wordgrid.practice.judging.comparing import Comparison, in_any_order
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.running.enumerators import enumerator_used
from wordgrid.practice.running.runner import Runner

DUPLICATES = Mistake(
    "duplicate answers",
    "Every answer is there, but some come more than once: two branches of your search end in the "
    "same answer. Which choices could you refuse, so that only one does?",
)
# One early `return` gives the same answers as this, so no model can name it.
NO_UNCHOOSE = Mistake(
    "no un-choose",
    "Your code records a choice and recurses, but does not always undo that choice before it "
    "tries the next. A call must leave the state as it found it.",
    cured_by="no undo",
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Listing(Problem):
    compare: Comparison = in_any_order
    repeats: Mistake | None = DUPLICATES
    allows_itertools: bool = False  # where the task is to choose a method, not to write a search

    def all_mistakes(self) -> list[Mistake]:
        return [NO_UNCHOOSE, *super().all_mistakes()]

    def other_costs(self, runner: Runner) -> list[Finding]:
        if self.allows_itertools:
            return []
        jobs = [self.job(case) for case in self.cases[-4:]]
        assertions = all_of(ast.Assert, *runner.attempt.trees)
        lines = {line for each in assertions for line in lines_of(each)}
        function = runner.run(partial(enumerator_used, jobs, lines)).value
        return [LibraryDidIt(function)] if function else []
