"""Finding the faulty line: a line is claimed only if a small edit to it cures every case."""

import ast
import linecache
from collections.abc import Iterator
from typing import NamedTuple

from wordgrid.practice.judging.edits import NUDGES, ROUNDS, Editor, edits_of
from wordgrid.practice.judging.edits.bench import Bench, Result
from wordgrid.practice.judging.edits.statements import undone
from wordgrid.practice.judging.problem import Problem, Trial
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.report import Part, lit_lines
from wordgrid.practice.running.editing import Edit, Program
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.source import lines_of

MOST_LINES = 3  # given in a report
LINES_WITH_A_SHORT_CUT = 12_000
FIRST_OF_TWO = 2  # how many half-cures are searched for a second fault
UNEDITED = Edit("", (), ())
ANOTHER = "There is another fault too. Mend this one first, and check again."


class Location(NamedTuple):
    filename: str
    lines: tuple[int, ...]  # likeliest first
    kinds: tuple[str, ...]  # of the edits that cure it, in the same order
    alone: bool = True  # there is no second fault

    def parts(self, named: bool) -> list[Part]:
        """A mistake with a name has a better nudge of its own."""
        first, *others = self.lines
        also = " or ".join(map(str, others))
        return [
            f"Look at line {first}." + ("" if named else f" {NUDGES[self.kinds[0]]}"),
            lit_lines(linecache.getlines(self.filename), first),
            f"If that line is as you meant it, look at line {also}." if others else "",
            "" if self.alone else ANOTHER,
        ]


def locate(
    problem: Problem, runner: Runner, example: list[Case], known: list[Trial]
) -> Location | None:
    """`example` has the calls of the counter-example, and `known` the trials made so far."""
    program = Program(runner.attempt)
    if not program.pieces:
        return None
    search = CureSearch(Bench(problem, runner, program, known), known)
    cures, half_cures = search.run(example, ROUNDS, wanted=MOST_LINES)
    if cures:
        return _location(program, cures)
    firsts = [(edit, wrong[:1], ROUNDS[0]) for edit, _, wrong in half_cures[:FIRST_OF_TWO]]
    # Marks that are never undone spoil so much that no mend of another fault shows.
    undos = [edit for edit in edits_of(program, [undone], ()) if edit.kind == "no undo"]
    firsts += [(edit, example, [_named_by(problem)]) for edit in undos]
    for first, still_wrong, editors in firsts:
        with first.made():
            for second in search.run(still_wrong, [editors], wanted=1)[0]:
                return _location(program, [first])._replace(alone=_line(first) == _line(second))
    return None


class CureSearch:
    def __init__(self, bench: Bench, known: list[Trial]) -> None:
        self.bench, self.problem, self.program = bench, bench.problem, bench.program
        self.passing = _spread([trial.case for trial in known if not trial.fault], 24)
        self.failing = _spread([trial.case for trial in known if trial.fault], 24)
        self.hard: list[Case] = []  # each has caught out an edit that got past the sample

    def run(
        self, example: list[Case], rounds: list[list[Editor]], wanted: int
    ) -> tuple[list[Edit], list[Result]]:
        """Cures on different lines; and edits that cure the example and spoil nothing else."""
        unedited = self.bench.try_one(UNEDITED, example)
        cures: dict[tuple[int, int], Edit] = {}
        half_cures = []
        # If the example no longer fails, the fault was in what an earlier run left behind.
        for editors in rounds if unedited.wrong else []:
            edits = edits_of(self.program, editors, unedited.outcome.covered)
            for result in self._sifted(edits, example):
                if not result.wrong and len(cures) < wanted and _line(result.edit) not in cures:
                    result = self._tried_fully(result.edit)
                    if not result.wrong and not self._hides_the_fault(result):
                        cures[_line(result.edit)] = result.edit
                if result.wrong and not any(case in self.passing for case in result.wrong):
                    half_cures.append(result)
            if cures:
                break
        half_cures.sort(key=lambda result: sum(case in self.failing for case in result.wrong))
        return list(cures.values()), half_cures

    def _sifted(self, edits: list[Edit], example: list[Case]) -> Iterator[Result]:
        """The results, on a sample, of the few edits that get past the first few cases."""
        for cases in (example, self.passing[::6]):
            edits = [edit for edit, _, wrong in self.bench.try_all(edits, cases) if not wrong]
        results = self.bench.try_all(edits, self.passing + self.failing)
        needless = [_line(e) for e, _, wrong in results if e.kind == "extra line" and not wrong]
        for edit, outcome, wrong in results:
            # Where a line can go altogether, a change to it may only be making it do nothing.
            is_removal = _line(edit) in needless and edit.kind in ("name", "constant", "operator")
            yield Result(edit._replace(kind="extra line") if is_removal else edit, outcome, wrong)

    def _tried_fully(self, edit: Edit) -> Result:
        result = self.bench.try_one(edit, self.hard)
        if not result.wrong:
            result = self.bench.try_one(edit, self.problem.cases())
            self.hard += result.wrong[:1]
        return result

    def _hides_the_fault(self, cure: Result) -> bool:
        """It does if it keeps other lines from ever running, or gives up a wanted short cut."""
        before = self.bench.try_one(UNEDITED, self.passing + self.failing).outcome.covered
        with cure.edit.made():
            statements = [
                {(filename, line) for line in lines_of(node)}
                for filename, tree in self.program.pieces
                for node in ast.walk(tree)
                if isinstance(node, ast.stmt)
            ]
        if any(lines & before and not lines & cure.outcome.covered for lines in statements):
            return True
        return not self._is_quick(cure.edit) and self._is_quick(UNEDITED)

    def _is_quick(self, edit: Edit) -> bool:
        cases = self.problem.short_cut_cases()
        return not self.bench.try_one(edit, cases, LINES_WITH_A_SHORT_CUT).outcome.error


def _named_by(problem: Problem) -> Editor:
    """Only the few edits that mend a mistake with a name."""
    return lambda site: (
        edit for each in ROUNDS[0] for edit in each(site) if problem.mistake_mended_by(edit.kind)
    )


def _line(edit: Edit) -> tuple[int, int]:
    return edit.piece, edit.lines[0]


def _location(program: Program, cures: list[Edit]) -> Location:
    filename = program.pieces[cures[0].piece].filename
    there = [edit for edit in cures if program.pieces[edit.piece].filename == filename]
    lines = [edit.lines[0] for edit in there] + [line for edit in there for line in edit.lines[1:]]
    kinds = tuple(edit.kind for edit in cures)
    return Location(filename, tuple(dict.fromkeys(lines))[:MOST_LINES], kinds)


def _spread(cases: list[Case], count: int) -> list[Case]:
    """About `count` of them, from all through the list."""
    return cases[:: len(cases) // count + 1]
