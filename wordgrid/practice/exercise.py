"""Exercise: the one way to declare one, for the course and for a teacher alike."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, NamedTuple

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.door import attempt_from
from wordgrid.practice.attempts.sources import quoted_source
from wordgrid.practice.findings import (
    Blank,
    HelpOffered,
    NoMark,
    Notice,
    UncheckedClass,
    Verdict,
    failed,
    not_started,
)
from wordgrid.practice.judging.inquiry import Depth
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.judging.verdicts import verdict_on


class LeetCode(NamedTuple):
    """An exercise as LeetCode sets it. `wordgrid start NUMBER` writes this out."""

    number: int
    statement: str  # in our own words, with the limits; its first line is a title
    methods: Sequence[str]  # such as "subsets(self, nums: List[int]) -> List[List[int]]"
    problem: Problem | None = None  # if it takes or gives other things than the lesson's does
    class_name: str = "Solution"


@dataclass(frozen=True, eq=False)
class Exercise:
    name: str
    _: KW_ONLY
    answer: Callable[..., object] | str  # the model: a function or a class, or else its source
    judge: Problem | Callable[[Any], Verdict]  # the second is for an answer that is a value
    hints: Sequence[str]  # gentlest first
    why: str
    stretch: bool = False
    starter: Callable[..., object] | None = None  # faulty code that the learner is given to edit
    leetcode: Sequence[LeetCode] = ()
    lesson: int | None = None  # taken from its file's name; a teacher's own has none

    @cached_property
    def source(self) -> str:
        """The model answer, as Python that defines the exercise's variable."""
        return (
            self.answer.strip() + "\n"
            if isinstance(self.answer, str)
            else quoted_source(self.answer)
        )

    @property
    def problems(self) -> list[Problem]:
        """The lesson's own first. There are none if the answer is a value."""
        own = [self.judge] if isinstance(self.judge, Problem) else []
        return own + [form.problem for form in self.leetcode if form.problem]

    def verdict_on(self, attempt: Attempt, depth: Depth = Depth.FAULT) -> Verdict:
        if self.starter and depth is Depth.CURE:  # it was one edit away as it was given
            depth = Depth.FAULT
        verdict = self._judged(attempt, depth)
        if any(problem.method in attempt.unchecked_methods for problem in self.problems):
            return verdict.after(UncheckedClass(attempt.name, self.name))
        return verdict

    def _judged(self, attempt: Attempt, depth: Depth) -> Verdict:
        if attempt.is_blank:
            return not_started(Blank(attempt.gaps), HelpOffered(self.name))
        if self.starter and attempt.shape == attempt_from(self.starter).shape:
            return not_started(Notice.UNEDITED, HelpOffered(self.name))
        if isinstance(self.judge, Problem):
            forms = (
                each for each in self.problems if each.method and attempt.answers_to(each.method)
            )
            return verdict_on(next(forms, self.judge), attempt, self, depth)
        if attempt.uncopyable:
            return failed(f"The answer should be plain data, such as a list, not `{attempt.name}`.")
        verdict = self.judge(pickle.loads(attempt.packed))
        is_fetched = verdict.status == "passed" and self.name in attempt.fetched_for
        return verdict.after(NoMark.FETCHED) if is_fetched else verdict
