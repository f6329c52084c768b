"""Finding the faulty line. A line is blamed only if an edit there is seen to cure the code."""

import ast
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wordgrid.practice.attempts.program import UNEDITED, Edit, Program
from wordgrid.practice.attempts.trees import lines_of
from wordgrid.practice.findings import Location
from wordgrid.practice.judging.edits import CLASSICS, OMISSIONS, SMALL_CHANGES, Editor, edits_of
from wordgrid.practice.judging.edits.bench import Bench, Result
from wordgrid.practice.judging.edits.kinds import QUESTION_FOR
from wordgrid.practice.judging.problem import Problem, Trial, spread
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.runner import Runner

MOST_LINES = 3  # given in a report
SAMPLE = 24  # cases that pass, and as many that fail
AT_A_TIME = 256  # edits, so that a search for just one cure can stop early
LINES_WITH_A_SHORT_CUT = 12_000
# How many partial cures are followed by a search for a second fault, and with which edits.
SECOND_SEARCHES = [(10, CLASSICS), (2, SMALL_CHANGES), (1, OMISSIONS)]


class Suspect(NamedTuple):
    location: Location
    cures: list[Edit]
    alone: Program | None = None  # where there are two faults: the code with only this one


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
        self.partial: list[Result] = []  # edits that cure an example, but not every case

    def suspects(self, program: Program, earlier: Case | None) -> list[Suspect]:
        """One, or two if it takes two edits. An edit of the first cures the example."""
        program = program.after()  # edits are made in its trees
        example = [self.example.case] if earlier is None else [earlier, self.example.case]
        if not self.bench.trusts(program, example):
            return []
        for editors in (CLASSICS + SMALL_CHANGES, OMISSIONS):
            if cures := list(islice(self._cures(program, editors, example), MOST_LINES)):
                return [Suspect(self._location(program, cures, is_enough=True), cures)]
        return self._two_faults(program, example) if earlier is None else []

    def _two_faults(self, program: Program, example: list[Case]) -> list[Suspect]:
        firsts = self._partial_cures(program)
        for count, editors in SECOND_SEARCHES:
            for first, _, still_wrong in firsts[:count]:
                only_second = program.after(first)
                for second in self._cures(only_second, editors, still_wrong[:1]):
                    only_first = self._with_only(first, second, program, example)
                    pair = [(first, only_first), (second, only_second)]
                    if self.bench.try_one(program, first, example).wrong:
                        pair.reverse()
                    is_one_line = _line(first) == _line(second)
                    return [
                        Suspect(self._location(program, [cure], is_one_line), [cure], alone)
                        for cure, alone in pair
                    ]
        # With more faults than two, a classic cure that mends the example and spoils nothing.
        for first, _, still_wrong in firsts:
            is_classic = any(first.kind == m.cured_by for m in self.problem.all_mistakes())
            if is_classic and not any(case in still_wrong for case in self.passing + example):
                return [Suspect(self._location(program, [first], is_enough=False), [first])]
        return []

    def _partial_cures(self, program: Program) -> list[Result]:
        """The best edit for each line. One fault may hide another, so every classic is tried."""
        sample = sorted([self.example.case, *self.passing, *self.failing], key=self.problem.size)
        before = self.bench.try_one(program, UNEDITED, sample)
        classics = edits_of(program, CLASSICS, before.outcome.covered, self.model)
        partial = sorted(self.partial, key=lambda result: len(result.wrong))[:40]
        edits = classics + [result.edit for result in partial]
        results = [
            result
            for result in self.bench.try_all(program, edits, sample)
            if result.wrong and any(case not in result.wrong for case in before.wrong)
        ]
        results.sort(key=lambda result: (len(result.wrong), result.edit not in classics))
        return list({_line(result.edit): result for result in reversed(results)}.values())[::-1]

    def _with_only(
        self, first: Edit, second: Edit, program: Program, example: list[Case]
    ) -> Program | None:
        """`second` was found with `first` made, so each must be found again in the other order."""
        editors, sample = CLASSICS + SMALL_CHANGES + OMISSIONS, self.passing + self.failing

        def like(edit: Edit, program: Program) -> list[Edit]:
            key = edit.kind, edit.lines[0], edit.effect
            edits = edits_of(program, editors, None, self.model, near=edit.lines)
            return [each for each in edits if (each.kind, each.lines[0], each.effect) == key]

        for again in like(second, program)[:4]:
            only_first = program.after(again)
            results = self.bench.try_all(only_first, like(first, only_first)[:4], example + sample)
            if any(not result.wrong for result in results):
                return only_first
        return None

    def _cures(
        self, program: Program, editors: Sequence[Editor], example: list[Case]
    ) -> Iterator[Edit]:
        """Each on a line of its own, the likeliest first."""
        ran = self.bench.try_one(program, UNEDITED, example).outcome.covered
        edits, cured = edits_of(program, editors, ran, self.model), set()
        for start in range(0, len(edits), AT_A_TIME):
            fresh = [edit for edit in edits[start : start + AT_A_TIME] if _line(edit) not in cured]
            for result in self._sifted(program, fresh, example):
                if _line(result.edit) in cured:
                    continue
                result = result if result.wrong else self._tried_fully(program, result.edit)
                if result.wrong:
                    self.partial.append(result)
                elif not self._hides_the_fault(program, result):
                    cured.add(_line(result.edit))
                    yield result.edit

    def _sifted(self, program: Program, edits: list[Edit], example: list[Case]) -> list[Result]:
        """The results, on a sample, of the few edits that get past the first few cases."""
        for cases in (example, self.passing[::6]):
            results = self.bench.try_all(program, edits, cases)
            edits = [result.edit for result in results if not result.wrong]
        return self.bench.try_all(program, edits, self.passing + self.failing)

    def _tried_fully(self, program: Program, edit: Edit) -> Result:
        result = self.bench.try_one(program, edit, self.hard)
        if not result.wrong:
            result = self.bench.try_one(program, edit, self.problem.cases)
            self.hard += result.wrong[:1]
        return result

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
        return not self.bench.try_one(program, edit, cases, LINES_WITH_A_SHORT_CUT).outcome.error

    def _location(self, program: Program, cures: list[Edit], is_enough: bool) -> Location:
        filename = program.pieces[cures[0].piece].filename
        there = [edit for edit in cures if program.pieces[edit.piece].filename == filename]
        lines = [edit.lines[0] for edit in there] + [n for edit in there for n in edit.lines[1:]]
        best, question = tuple(dict.fromkeys(lines))[:MOST_LINES], QUESTION_FOR[cures[0].kind]
        return Location(filename, self.sources[filename], best, question, is_enough)


def _line(edit: Edit) -> tuple[int, int]:
    return edit.piece, edit.lines[0]
