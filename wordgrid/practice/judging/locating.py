"""Finding the faulty line: a line is claimed only if a small edit to it cures every case."""

import ast
import linecache
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from wordgrid.practice.judging.edits import NUDGES, ROUNDS, Editor, edits_of
from wordgrid.practice.judging.problem import Problem, Trial
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.report import Part, lit_lines
from wordgrid.practice.running.editing import Edit, Program
from wordgrid.practice.running.jobs import Budget, Limit, Outcome
from wordgrid.practice.running.packing import pack
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.source import lines_of

MOST_LINES = 3  # given in a report
MOST_COMPILED = 2_500_000  # nodes of syntax trees, over all the edits tried
MOST_RUN = Limit(lines=5_000_000, seconds=60)
FOR_ALL_CASES = Limit(lines=1_500_000, seconds=10)
LINES_FOR_A_CASE = 1500  # beyond what the learner's own code took
FIRST_OF_TWO = 2  # how many half-cures are searched for a second fault
ANOTHER = "Mending it is not enough: there is another fault too. Mend this one, and check again."


class Location(NamedTuple):
    filename: str
    lines: tuple[int, ...]  # likeliest first
    kind: str  # of the edit that cures the first line
    alone: bool = True  # there is no second fault

    def parts(self) -> list[Part]:
        first, *others = self.lines
        also = " or ".join(map(str, others))
        return [
            f"Look at line {first}. {NUDGES[self.kind]}",
            lit_lines(linecache.getlines(self.filename), first),
            f"If that line is as you meant it, look at line {also}." if others else "",
            "" if self.alone else ANOTHER,
        ]


class Lead(NamedTuple):
    """An edit that cures the counter-example, and spoils no case in a sample."""

    edit: Edit
    still_failing: list[Case]


def locate(
    problem: Problem, runner: Runner, failing: list[Case], known: list[Trial]
) -> Location | None:
    """`failing` are the calls of the counter-example, and `known` are other trials."""
    program = Program(runner.attempt)
    return Search(problem, runner, program, known).locate(failing) if program.pieces else None


class Search:
    def __init__(
        self, problem: Problem, runner: Runner, program: Program, known: list[Trial]
    ) -> None:
        self.problem, self.runner, self.program = problem, runner, program
        self.passing = _spread([trial.case for trial in known if not trial.fault], 24)
        self.failing = _spread([trial.case for trial in known if trial.fault], 24)
        self.sizes = [sum(1 for _ in ast.walk(tree)) for _, tree in program.pieces]
        self.lines_taken = {id(t.case): t.outcome.lines for t in known if not t.outcome.costly}
        self.to_compile, self.to_run = MOST_COMPILED, MOST_RUN

    def locate(self, example: list[Case]) -> Location | None:
        cures, leads = self._cures(example, ROUNDS)
        if cures:
            return self._location(cures)
        for edit, still_failing in leads[:FIRST_OF_TWO]:
            with edit.made():
                for second in self._cures(still_failing[:1], ROUNDS[:1], wanted=1)[0]:
                    same_line = (second.piece, second.lines[0]) == (edit.piece, edit.lines[0])
                    return self._location([edit])._replace(alone=same_line)
        return None

    def _cures(
        self, example: list[Case], rounds: list[list[Editor]], wanted: int = MOST_LINES
    ) -> tuple[list[Edit], list[Lead]]:
        """The edits, on different lines, that cure every case; and those that cure only some."""
        [(_, outcome, wrong)] = self._try([UNEDITED], example, covering=True) or [NO_RESULT]
        if not wrong:  # the fault is not in the code alone, but in what an earlier run left
            return [], []
        cures: dict[tuple[int, int], Edit] = {}
        leads = []
        for editors in rounds:
            edits = edits_of(self.program, editors, outcome.covered)
            for cases in (example, self.passing[::6]):  # few edits get past a few cases
                edits = [edit for edit, _, wrong in self._try(edits, cases) if not wrong]
            for edit, _, wrong in self._try(edits, self.passing + self.failing):
                if wrong and not any(case in self.passing for case in wrong):
                    leads.append(Lead(edit, wrong))
                elif not wrong and len(cures) < wanted and (edit.piece, edit.lines[0]) not in cures:
                    if (left := self._left_by(edit)) == []:
                        cures[edit.piece, edit.lines[0]] = edit
                    elif left:
                        leads.append(Lead(edit, left))
            if cures:
                break
        leads.sort(key=lambda lead: sum(case in self.failing for case in lead.still_failing))
        return list(cures.values()), leads

    def _left_by(self, edit: Edit) -> list[Case] | None:
        """The cases that still fail. It is None if the edit only hides a fault, or never ends."""
        for cases in filter(None, [self._hard_cases, self.problem.cases()]):
            [(_, outcome, wrong)] = self._try([edit], cases, covering=True) or [NO_RESULT]
            if outcome.error:
                return None
            if wrong:
                self._hard_cases = [*self._hard_cases, wrong[0]]
                return wrong
        return None if self._switches_off(edit, outcome) else []

    _hard_cases: Sequence[Case] = ()  # each has caught out an edit

    def _switches_off(self, edit: Edit, after: Outcome) -> bool:
        """Does the edit keep other lines from ever running? Then the fault may be in those."""
        [(_, before, _)] = self._try([UNEDITED], self.passing + self.failing, True) or [NO_RESULT]
        with edit.made():
            statements = [
                {(filename, line) for line in lines_of(node)}
                for filename, tree in self.program.pieces
                for node in ast.walk(tree)
                if isinstance(node, ast.stmt)
            ]
        return any(lines & before.covered and not lines & after.covered for lines in statements)

    def _try(
        self, edits: list[Edit], cases: Sequence[Case], covering: bool = False
    ) -> list[tuple[Edit, Outcome, list[Case]]]:
        """Each edit that the budget allows, with the cases that it gets wrong."""
        edits = list(self._affordable(edits))
        lines = sum(3 * self.lines_taken.get(id(case), 0) + LINES_FOR_A_CASE for case in cases)
        each = FOR_ALL_CASES._replace(lines=min(lines + LINES_FOR_A_CASE, FOR_ALL_CASES.lines))
        budget = Budget(each, self.to_run, covering=covering, through_hangs=True)
        packed = pack(list(map(self.problem.job, cases)))
        jobs = (partial(self.program.answers, edit, packed) for edit in edits)
        outcomes = list(self.runner.run_each(jobs, budget, fresh=False))
        self.to_run = budget.left
        return [(e, o, self._wrong(cases, o)) for e, o in zip(edits, outcomes, strict=True)]

    def _wrong(self, cases: Sequence[Case], outcome: Outcome) -> list[Case]:
        answers = zip(cases, outcome.value or [None] * len(cases), strict=True)
        return [case for case, got in answers if not got or self.problem.fault(case, got.value)]

    def _affordable(self, edits: list[Edit]) -> Iterator[Edit]:
        """A long list may take only so much, as its survivors must still be tried."""
        floor = self.to_compile // 3 if len(edits) > 1 else 0
        for edit in edits:
            if self.to_compile > floor:
                self.to_compile -= self.sizes[edit.piece]
                yield edit

    def _location(self, cures: list[Edit]) -> Location:
        filename = self.program.pieces[cures[0].piece].filename
        there = [edit for edit in cures if self.program.pieces[edit.piece].filename == filename]
        lines = [edit.lines[0] for edit in there] + [n for edit in there for n in edit.lines[1:]]
        return Location(filename, tuple(dict.fromkeys(lines))[:MOST_LINES], cures[0].kind)


UNEDITED = Edit("", (), ())
NO_RESULT: tuple[Edit, Outcome, list[Case]] = (UNEDITED, Outcome(error="too slow"), [])


def _spread(cases: list[Case], count: int) -> list[Case]:
    """About `count` of them, from all through the list."""
    return cases[:: len(cases) // count + 1]
