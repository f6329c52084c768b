"""What a learner calls, and `define`, which a teacher does."""

import inspect
import os
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from itertools import groupby
from textwrap import dedent
from typing import Any

from wordgrid.board import Board, Rows
from wordgrid.inputs import as_board, distinct_words
from wordgrid.practice import saved_passes
from wordgrid.practice.blanks import is_blank
from wordgrid.practice.catalogue import EXERCISES
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.grid import cases
from wordgrid.practice.grid.searches import Search, finding_words
from wordgrid.practice.judging.accidents import accident, printed
from wordgrid.practice.judging.functions import Code, with_runner
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.judging.teachers import teachers_exercise
from wordgrid.practice.report import Part, Report, listing, panel, passed, shown, with_parts
from wordgrid.practice.running.calling import method_of
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.source import functions_of, globals_read_by
from wordgrid.show.picture import Picture

_hints_given: Counter[str] = Counter()


class Withheld(ValueError):
    """Marking sets this variable for every process that runs a student's code."""

    VARIABLE = "WORDGRID_WITHHOLD_SOLUTIONS"


@dataclass(frozen=True, repr=False)
class Solution(Picture):
    source: str


def check(name: str, attempt: object, strict: bool = False) -> Report:
    """Judge `attempt` at the exercise called `name`. A fault in the attempt never raises.

    If `strict`, an answer that borrows our code or ignores the method asked for fails.
    """
    exercise = _exercise(name)
    report = exercise.report_on(attempt, strict)
    report = with_parts(report, first=_note_on_a_pasted_class(exercise, attempt))
    return with_parts(report, last=saved_passes.record_pass(name)) if report else report


def _note_on_a_pasted_class(exercise: Exercise, attempt: object) -> str:
    """A class pasted above the cell's own check line leaves that line checking something older."""
    method = exercise.judge.task.method if isinstance(exercise.judge, Code) else ""
    for function in functions_of(attempt) if inspect.isfunction(attempt) else []:
        pasted = function.__globals__.get("Solution")
        is_used = "Solution" in globals_read_by(function)
        if method_of(pasted, method) and not is_used and not is_blank(pasted):
            return (
                f"Note: this checked `{function.__name__}`, and not your `class Solution`. "
                f'For that, run `check("{exercise.name}", Solution)`.'
            )
    return ""


def define(
    name: str,
    reference: Callable[..., object],
    cases: Iterable[tuple[Any, ...]],
    *,
    same: Callable[[Any, Any], object] | None = None,
    hints: Iterable[str] = (),
    why: str = "",
) -> None:
    """Add an exercise: a function that must agree with `reference` on each tuple of arguments.

    Answers are compared with `==`, or else with `same(expected, actual)`.
    """
    rungs = [hints] if isinstance(hints, str) else list(map(str, hints))
    exercise = teachers_exercise(name, reference, cases, same, rungs, why)
    if name in EXERCISES and EXERCISES[name].lesson is not None:
        raise ValueError(f"the course already has an exercise called {name!r}; choose another name")
    EXERCISES[name] = exercise


def hint(name: str) -> Picture:
    """The hints so far for an exercise, with one more at each call."""
    if not (hints := _exercise(name).hints):
        return panel("This exercise has no hints", [f'To see an answer: `solution("{name}")`.'])
    given = _hints_given[name] = min(_hints_given[name] + 1, len(hints))
    rungs = [f"{number}. {text}" for number, text in enumerate(hints[:given], start=1)]
    more = "Run this again for another." if given < len(hints) else f'Next: `solution("{name}")`.'
    return panel(f"Hint {given} of {len(hints)}", [*rungs, more])


def solution(name: str) -> Solution:
    """A model answer and why it works. Its `.source` is Python that can be run in the lesson."""
    exercise = _exercise(name)
    if os.environ.get(Withheld.VARIABLE):
        raise Withheld(f"solution({name!r}) gives nothing while work is being marked")
    source = dedent(str(exercise.answer)).strip() + "\n"
    picture = panel("One solution", [listing(source), exercise.why])
    return Solution(picture.html, picture.text, source)


def replay(attempt: object, board: Board | Rows, words: str | Iterable[str]) -> Picture:
    """Watch a solver of your own search `board`, for a list of words or for a single word."""
    board = as_board(board)
    case: Case = {"board": board.rows}
    if isinstance(words, str):
        case["word"] = words
        task = Search("exists", cases.single_words, bool, method="exist")
    else:
        case["words"] = tuple(distinct_words(words))
        task = finding_words("find_words")
    task = replace(task, diagonals=board.diagonals)
    if is_blank(attempt):
        return panel("Nothing to replay yet", ["Fill in every blank first."])
    if objection := task.objection(attempt):
        raise TypeError(objection.replace("This check", "replay").replace("`", ""))
    return panel("Replay", with_runner(attempt, partial(_replay, task, case))._parts)


def _replay(task: Search, case: Case, runner: Runner) -> Report:
    outcome = runner.run(task.job(case))
    if outcome.error == "AttributeError" and outcome.message.startswith("'list' object"):
        on_a_board = replace(task, takes_board=True)
        if not (second := runner.run(on_a_board.job(case))).error:
            task, outcome = on_a_board, second
    parts = accident(outcome, task.advice_on) if outcome.error else []
    parts = parts or [f"Your code returned `{shown(outcome.value.value)}`."]
    return passed(*parts, *printed(outcome), *task.replay(runner, case, outcome, ""))


def progress() -> Picture:
    """Every exercise, lesson by lesson, with a tick for each that has been passed."""
    done = saved_passes.passes() & EXERCISES.keys()
    lines = []
    for lesson, exercises in groupby(EXERCISES.values(), key=lambda each: each.lesson):
        items = [
            f"{'✓' if e.name in done else '○'} {e.name + '*' * e.stretch:<17} " for e in exercises
        ]
        for first in range(0, len(items), 4):
            heading = "" if first else "+" if lesson is None else f"{lesson:02}"
            lines.append(f"{heading:2}  {''.join(items[first : first + 4])}")
    parts: list[Part] = [listing("\n".join(lines)), "✓ passed, ○ still to do, * a stretch"]
    if unsaved := ", ".join(sorted(saved_passes.unsaved)):
        parts.append(
            f"Not saved, and so forgotten when Python restarts: {unsaved}. "
            "Passes are saved in the folder that `wordgrid lab` makes, if it can be written to."
        )
    return panel(f"{len(done)} of {len(EXERCISES)} exercises passed", parts)


def _exercise(name: str) -> Exercise:
    if not isinstance(name, str):
        raise TypeError('the name of the exercise comes first, in quotes: check("exists", exists)')
    if name not in EXERCISES:
        close = get_close_matches(name, EXERCISES, n=1)
        advice = f"did you mean {close[0]!r}?" if close else "progress() lists them all"
        raise ValueError(f"there is no exercise called {name!r}; {advice}")
    return EXERCISES[name]
