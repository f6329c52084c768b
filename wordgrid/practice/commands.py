"""What a learner calls, and `define`, which a teacher does."""

import builtins
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from wordgrid.board import Board, Rows
from wordgrid.inputs import as_board, distinct_words
from wordgrid.practice import saved_passes
from wordgrid.practice.attempts.calling_cell import CallingCell, defined_in
from wordgrid.practice.attempts.door import attempt_from
from wordgrid.practice.attempts.fetched import note_handed_out
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.exercises import EXERCISES, exercise_named
from wordgrid.practice.exercises.checklist import checklist
from wordgrid.practice.exercises.edition_record import record_here
from wordgrid.practice.exercises.interviews import FOLLOW_UPS
from wordgrid.practice.findings import (
    Finding,
    HelpOffered,
    NotDefined,
    Output,
    Replay,
    Verdict,
    not_judged,
    not_started,
    passed,
)
from wordgrid.practice.grid.searches import Search, finding_one_word, finding_words
from wordgrid.practice.judging.generating import Generator
from wordgrid.practice.judging.inquiry import accident
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.judging.verdicts import with_runner
from wordgrid.practice.report import Report
from wordgrid.practice.report.layout import listing, panel, paragraph
from wordgrid.practice.report.wording import parts_of
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.teachers import teachers_exercise, with_more_cases
from wordgrid.show.picture import Picture
from wordgrid.watching.shown import shown

LEFT_OUT = "Your teacher has left this solution out of the course."

_hints_given: Counter[str] = Counter()


@dataclass(frozen=True, repr=False)
class Solution(Picture):
    _exercise: Exercise | None  # None if it was left out

    @property
    def source(self) -> str:
        if self._exercise is None:
            raise ValueError(LEFT_OUT)
        note_handed_out(self._exercise.name, self._exercise.source, sys._getframe(1).f_globals)
        return self._exercise.source


def check(name: str, attempt: object, strict: bool = False) -> Report:
    """Judge `attempt` at the exercise called `name`. A fault in the attempt never raises.

    If `strict`, right answers that would earn no mark fail, as they do in `wordgrid grade`.
    """
    exercise, cell = exercise_named(name), CallingCell(sys._getframe(1))
    if left_over := cell.name_left_over(name):
        verdict = not_judged(NotDefined(left_over, name, defined_in(cell.statements)))
    else:
        verdict = exercise.verdict_on(attempt_from(attempt))
    if verdict.earns_a_mark and (unsaved := saved_passes.record_pass(name)):
        verdict = verdict.then(unsaved)
    if verdict.first(HelpOffered) and record_here().leaves_out_solution(name):
        others = (each for each in verdict.findings if not isinstance(each, HelpOffered))
        verdict = not_started(*others, HelpOffered(name, has_a_solution=False))
    report = Report(verdict.strictly() if strict else verdict)
    if (display := getattr(builtins, "display", None)) and cell.drops_the_report:
        display(report)
    return report


def define(
    name: str,
    reference: Callable[..., object],
    cases: Iterable[tuple[Any, ...]] = (),
    *,
    same: Callable[[Any, Any], object] | None = None,
    hints: Iterable[str] = (),
    why: str = "",
    generate: Generator | None = None,
) -> None:
    """Add an exercise: a function that must agree with `reference` on each tuple of arguments.

    They are the `cases`, and those that `generate(rng, size)` makes for sizes from 1 to 10.
    Answers are compared with `==`, or else with `same(expected, actual)`.
    """
    rungs = [hints] if isinstance(hints, str) else list(map(str, hints))
    exercise = teachers_exercise(name, reference, cases, generate, same, rungs, why)
    if name in EXERCISES and EXERCISES[name].lesson is not None:
        raise ValueError(f"the course already has an exercise called {name!r}; choose another name")
    EXERCISES[name] = exercise


def add_cases(
    name: str, cases: Iterable[tuple[Any, ...]] = (), *, generate: Generator | None = None
) -> None:
    """Judge an exercise on these cases too, which are given as they are to `define`."""
    EXERCISES[name] = with_more_cases(exercise_named(name), cases, generate)


def hint(name: str) -> Picture:
    """The hints so far for an exercise, with one more at each call."""
    hints = exercise_named(name).hints
    onward = "" if record_here().leaves_out_solution(name) else f'Next: `solution("{name}")`.'
    if not hints:
        return panel("This exercise has no hints", [onward])
    given = _hints_given[name] = min(_hints_given[name] + 1, len(hints))
    rungs = [f"{number}. {text}" for number, text in enumerate(hints[:given], start=1)]
    more = "Run this again for another." if given < len(hints) else onward
    return panel(f"Hint {given} of {len(hints)}", [*rungs, more])


def solution(name: str) -> Solution:
    """A model answer and why it works. Its `.source` is Python that can be run in the lesson."""
    exercise = exercise_named(name)
    if record_here().leaves_out_solution(FOLLOW_UPS.get(name, name)):
        picture = panel("No solution to show", [LEFT_OUT, f'For help, try `hint("{name}")`.'])
        return Solution(picture.html, picture.text, None)
    picture = panel("One solution", [listing(exercise.source), exercise.why])
    return Solution(picture.html, picture.text, exercise)


def replay(attempt: object, board: Board | Rows, words: str | Iterable[str]) -> Picture:
    """Watch a solver of your own search `board`, for a list of words or for a single word."""
    board, solver = as_board(board), attempt_from(attempt)
    case: Case = {"board": board.rows}
    if isinstance(words, str):
        case["word"] = words
        problem = finding_one_word("exists", method="exist", diagonals=board.diagonals)
    else:
        case["words"] = tuple(distinct_words(words))
        problem = finding_words("find_words", diagonals=board.diagonals)
    if solver.is_blank:
        return panel("Nothing to replay yet", ["Fill in every blank first."])
    for objection in parts_of(*problem.objections(solver)):
        raise TypeError(paragraph(str(objection)).text.replace("This check", "replay"))
    return panel("Replay", parts_of(*with_runner(solver, partial(_replay, problem, case)).findings))


def _replay(problem: Search, case: Case, runner: Runner) -> Verdict:
    outcome = runner.run(problem.job(case))
    if outcome.error == "AttributeError" and outcome.message.startswith("'list' object"):
        on_a_board = replace(problem, takes_board=True)
        if not (second := runner.run(on_a_board.job(case))).error:
            problem, outcome = on_a_board, second
    ending: Finding = f"Your code returned `{shown(outcome.value)}`."
    walk = [
        each._replace(whose="") if isinstance(each, Replay) else each
        for each in problem.replay(runner, case, outcome)
    ]
    ending = accident(problem, runner, outcome) if outcome.error else ending
    return passed(ending, Output(outcome.printed), *walk)


def progress() -> Picture:
    """Every exercise, lesson by lesson, with a tick for each that has been passed."""
    unsaved = ", ".join(sorted(saved_passes.unsaved))
    note = unsaved and (
        f"Not saved, and so forgotten when Python restarts: {unsaved}. "
        "Passes are saved in the folder that `wordgrid lab` makes, if it can be written to."
    )
    return checklist(saved_passes.passes(), record_here(), note)
