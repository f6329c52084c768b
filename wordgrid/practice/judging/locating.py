"""Finding the faulty line. A line is blamed only if an edit there is seen to cure the code."""

import ast
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from wordgrid.practice.attempts.program import UNEDITED, Edit, Program
from wordgrid.practice.attempts.trees import lines_of
from wordgrid.practice.findings import Location
from wordgrid.practice.judging.edits import (
    ADDITIONS,
    CLASSICS,
    LOST_TERMS,
    OMISSIONS,
    SMALL_CHANGES,
    Editor,
    copies_of,
    edits_of,
)
from wordgrid.practice.judging.edits.bench import Bench, Result
from wordgrid.practice.judging.edits.kinds import QUESTION_FOR
from wordgrid.practice.judging.problem import Problem, Trial, spread
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.runner import Runner

MOST_LINES = 3  # given in a report
SAMPLE = 24  # cases that pass, and as many that fail
AT_A_TIME = 256  # edits, so that a search for just one cure can stop early
LINES_WITH_A_SHORT_CUT = 24_000
MOST_PROMISING = 100
MOST_FIRSTS = 6  # partial cures after which a second fault is looked for among the classics
MOST_FIRSTS_IN_FULL = 2  # and among all the small changes


class Suspect(NamedTuple):
    location: Location
    cures: list[Edit]
    alone: Program | None = None  # where there are two faults: the code with only this one
    cured: Program | None = None  # where one edit is enough: the code with the likeliest made


class Locator:
    def __init__(
        self, problem: Problem, runner: Runner, known: list[Trial], example: Trial, model: str
    ) -> None:
        self.problem, self.example, self.model = problem, example, model
        self.sources = runner.attempt.sources
        self.bench = Bench(problem, runner, known, example)
        self.passing = spread([trial.case for trial in known if not trial.fault], SAMPLE)
        self.failing = spread([trial.case for trial in known if trial.fault], SAMPLE)
        self.hard: list[Case] = []  # each has caught out an edit that got past the sample
        self.naming_kinds = {mistake.cured_by for mistake in problem.all_mistakes()}
        self.classics: list[Edit] = []
        self.promising: list[Edit] = []  # each cures the example and spoils nothing, but no more
        self.partial: list[Result] = []  # those edits and the classics, tried on a sample

    def suspects(self, program: Program, earlier: Case | None) -> list[Suspect]:
        """One, or two if it takes two edits. An edit of the first cures the example."""
        program = program.after()  # edits are made in its trees
        example = [self.example.case] if earlier is None else [earlier, self.example.case]
        if not self.bench.trusts(program, example):
            return []
        # The cheaper and likelier searches come first. They share one budget.
        searches: list[Callable[[Program, list[Case]], list[Suspect]]] = [
            partial(self._one_fault, CLASSICS + SMALL_CHANGES),
            partial(self._two_faults, self._partial_cures, MOST_FIRSTS, _classics_after),
            partial(self._one_fault, ADDITIONS),
            partial(self._one_fault, OMISSIONS),
            partial(self._two_faults, self._naming_classics, MOST_FIRSTS, _classics_after),
            partial(self._two_faults, self._partial_cures, MOST_FIRSTS_IN_FULL, _small_after),
            partial(self._one_fault, LOST_TERMS),
            self._one_of_many_faults,
        ]
        return next(filter(None, (search(program, example) for search in searches)), [])

    def _one_fault(
        self, editors: list[Editor], program: Program, example: list[Case]
    ) -> list[Suspect]:
        cures: list[Edit] = []
        for cure in self._cures(program, editors, example):
            cures.append(cure)
            if len(set(map(_line, cures))) == MOST_LINES:
                break
        if not cures:
            return []
        location = self._location(program, cures, is_enough=True)
        return [Suspect(location, cures, cured=program.after(cures[0]))]

    def _two_faults(
        self,
        firsts: Callable[[Program, list[Case]], list[Result]],
        count: int,
        seconds: Callable[[Edit], list[Editor]],
        program: Program,
        example: list[Case],
    ) -> list[Suspect]:
        for first, _, still_wrong in firsts(program, example)[:count]:
            only_second = program.after(first)
            for second in self._cures(only_second, seconds(first), still_wrong[:1], is_second=True):
                pair = [(first, self._with_only(first, second, program)), (second, only_second)]
                if any(case in still_wrong for case in example):
                    pair.reverse()
                is_one_line = _line(first) == _line(second)
                return [
                    Suspect(self._location(program, [cure], is_one_line), [cure], alone)
                    for cure, alone in pair
                ]
        return []

    def _one_of_many_faults(self, program: Program, example: list[Case]) -> list[Suspect]:
        """A classic cure that mends the example and spoils no case that was right."""
        for first, _, still_wrong in self._partial_cures(program, example):
            is_telling = first in self.classics and first.kind in self.naming_kinds
            if is_telling and not any(case in still_wrong for case in self.passing + example):
                return [Suspect(self._location(program, [first], is_enough=False), [first])]
        return []

    def _partial_cures(self, program: Program, example: list[Case]) -> list[Result]:
        """The best edit for each line. One fault may hide another, so every classic is tried."""
        if len(example) > 1:  # which of two calls goes wrong would depend on the sample's order
            return []
        sample = sorted([*example, *self.passing[::3], *self.failing[::2]], key=self.problem.size)
        before = self.bench.try_one(program, UNEDITED, sample)
        if not self.classics:
            self.classics = edits_of(program, CLASSICS, before.outcome.covered, self.model)
            self.promising = self.classics + self.promising
        untried, self.promising = self.promising[:MOST_PROMISING], []
        for result in self.bench.try_all(program, untried, sample):
            if result.wrong and any(case not in result.wrong for case in before.wrong):
                self.partial.append(result)
        best: dict[object, Result] = {}
        for result in sorted(self.partial, key=lambda result: len(result.wrong)):
            best.setdefault((_line(result.edit), result.edit.kind in self.naming_kinds), result)
        return list(best.values())

    def _naming_classics(self, program: Program, example: list[Case]) -> list[Result]:
        """Two faults may hide each other, so that neither cure alone mends any case."""
        edits = [edit for edit in self.classics if edit.kind in self.naming_kinds]
        same = self.bench.try_all(program, edits, self.passing[::3])
        harmless = [result.edit for result in same if not result.wrong]
        return [result for result in self.bench.try_all(program, harmless, example) if result.wrong]

    def _with_only(self, first: Edit, second: Edit, program: Program) -> Program | None:
        """`second` was found with `first` made, so each must be found again in the other order."""

        def like(edit: Edit, program: Program) -> list[Edit]:
            editors = CLASSICS + SMALL_CHANGES + ADDITIONS + OMISSIONS
            edits = edits_of(program, editors, None, self.model, near=edit.lines[0])
            same_kind = (e for e in edits if (e.kind, e.lines[0]) == (edit.kind, edit.lines[0]))
            return [each for each in same_kind if each.effect == edit.effect][:4]

        sample = [self.example.case, *self.passing, *self.failing]
        for only_first in map(program.after, like(second, program)):
            if any(
                not self.bench.try_one(only_first, e, sample).wrong for e in like(first, only_first)
            ):
                return only_first
        return None

    def _cures(
        self, program: Program, editors: list[Editor], example: list[Case], is_second: bool = False
    ) -> Iterator[Edit]:
        """The likeliest first. A line has just one, unless another would name the mistake."""
        ran = self.bench.try_one(program, UNEDITED, example).outcome.covered
        edits, cured = edits_of(program, editors, ran, self.model), dict[tuple[int, int], bool]()

        def is_wanted(edit: Edit) -> bool:
            is_named = cured.get(_line(edit))
            return is_named is None or (not is_named and edit.kind in self.naming_kinds)

        for start in range(0, len(edits), AT_A_TIME):
            some = list(filter(is_wanted, edits[start : start + AT_A_TIME]))
            for edit, _, wrong in self._sifted(program, some, example):
                if wrong and not is_second and not any(case in wrong for case in self.passing):
                    self.promising.append(edit)
                if not wrong and is_wanted(edit) and self._is_a_cure(program, edit):
                    cured[_line(edit)] = edit.kind in self.naming_kinds
                    yield edit

    def _sifted(self, program: Program, edits: list[Edit], example: list[Case]) -> list[Result]:
        """The results, on a sample, of the few edits that get past the first few cases."""
        for cases in (example, self.passing[::6]):
            results = self.bench.try_all(program, edits, cases)
            edits = [result.edit for result in results if not result.wrong]
        return self.bench.try_all(program, edits, self.passing + self.failing)

    def _is_a_cure(self, program: Program, edit: Edit) -> bool:
        if self.bench.try_one(program, edit, self.hard).wrong:
            return False
        result = self.bench.try_one(program, edit, self.problem.cases)
        self.hard += result.wrong[:1]
        return not result.wrong and not self._hides_the_fault(program, result)

    def _hides_the_fault(self, program: Program, cure: Result) -> bool:
        """It does if it keeps other lines from ever running, or gives up a wanted short cut."""
        before = self.bench.try_one(program, UNEDITED, self.passing + self.failing).outcome.covered
        with cure.edit.made():
            statements = [
                {(filename, line) for line in lines_of(node)}
                for filename, tree in program.pieces
                for node in ast.walk(tree)
                if isinstance(node, ast.stmt)
            ]
        if any(lines & before and not lines & cure.outcome.covered for lines in statements):
            return True
        return not self._is_quick(program, cure.edit) and self._is_quick(program, UNEDITED)

    def _is_quick(self, program: Program, edit: Edit) -> bool:
        cases = self.problem.short_cut_cases()
        return not self.bench.try_one(
            program, edit, cases, lines=LINES_WITH_A_SHORT_CUT
        ).outcome.error

    def _location(self, program: Program, cures: list[Edit], is_enough: bool) -> Location:
        filename = program.pieces[cures[0].piece].filename
        there = [edit for edit in cures if program.pieces[edit.piece].filename == filename]
        lines = [edit.lines[0] for edit in there] + [n for edit in there for n in edit.lines[1:]]
        best, question = tuple(dict.fromkeys(lines))[:MOST_LINES], QUESTION_FOR[cures[0].kind]
        return Location(filename, self.sources[filename], best, question, is_enough)


def _classics_after(first: Edit) -> list[Editor]:
    """One slip is often made twice."""
    return [*CLASSICS, copies_of(first)]


def _small_after(first: Edit) -> list[Editor]:
    return SMALL_CHANGES


def _line(edit: Edit) -> tuple[int, int]:
    return edit.piece, edit.lines[0]
