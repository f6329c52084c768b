"""What a learner calls: check, hint, solution, replay and progress."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import groupby
from textwrap import dedent

from wordgrid.board import Board, Rows
from wordgrid.inputs import as_board, distinct_words
from wordgrid.practice import ledger
from wordgrid.practice.catalogue import EXERCISES
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.judging import cases
from wordgrid.practice.judging.searches import SearchTask, finding_words
from wordgrid.practice.judging.task import Case, shown
from wordgrid.practice.report import Part, Report, listing, panel
from wordgrid.practice.running.runner import Runner, Unsendable
from wordgrid.practice.running.trouble import printed, trouble
from wordgrid.practice.source import gaps_in, is_blank, is_unedited
from wordgrid.practice.watching.replaying import watch
from wordgrid.show.picture import Picture

UNEDITED = "First break this code, in the next cell. Then come back, edit it and run it again."

_hints_given: Counter[str] = Counter()


@dataclass(frozen=True, repr=False)
class Solution(Picture):
    source: str


def check(name: str, attempt: object) -> Report:
    """Judge `attempt` at the exercise called `name`. A fault in the attempt never raises."""
    exercise = _exercise(name)
    offer = f'Stuck? Try `hint("{name}")`, and after that `solution("{name}")`.'
    if is_blank(attempt):
        return Report("not started", (_what_is_blank(gaps_in(attempt)), offer))
    if exercise.starter and is_unedited(attempt, exercise.starter):
        return Report("not started", (UNEDITED, offer))
    report = exercise.judge(attempt)
    if report:
        ledger.record_pass(name)
    return report


def hint(name: str) -> Picture:
    """The hints so far for an exercise, with one more at each call."""
    hints = _exercise(name).hints
    given = _hints_given[name] = min(_hints_given[name] + 1, len(hints))
    rungs = [f"{number}. {text}" for number, text in enumerate(hints[:given], start=1)]
    more = "Run this again for another." if given < len(hints) else f'Next: `solution("{name}")`.'
    return panel(f"Hint {given} of {len(hints)}", [*rungs, more])


def solution(name: str) -> Solution:
    """A model answer and why it works. Its `.source` is Python that can be run in the lesson."""
    exercise = _exercise(name)
    source = dedent(exercise.answer).strip() + "\n"
    picture = panel("One solution", [listing(source), exercise.why])
    return Solution(picture.html, picture.text, source)


def replay(attempt: object, board: Board | Rows, words: str | Iterable[str]) -> Picture:
    """Watch a solver of your own search `board`, for a list of words or for a single word."""
    board = as_board(board)
    case: Case = {"board": board.rows}
    if isinstance(words, str):
        case["word"] = words
        task = SearchTask("exists", cases.single_words, bool, method="exist")
    else:
        case["words"] = tuple(distinct_words(words))
        task = finding_words("find_words")
    task = replace(task, diagonals=board.diagonals)
    if is_blank(attempt):
        return panel("Nothing to replay yet", ["Fill in every blank first."])
    if objection := task.objection(attempt):
        raise TypeError(objection.replace("This check", "replay").replace("`", ""))
    try:
        with Runner(attempt) as runner:
            outcome = runner.run(task.call, case)
            if outcome.error == "AttributeError" and outcome.message.startswith("'list' object"):
                on_a_board = replace(task, takes_board=True)
                if not (second := runner.run(on_a_board.call, case)).error:
                    task, outcome = on_a_board, second
            parts: list[Part] = (
                trouble(outcome)
                if outcome.error
                else [f"Your code returned `{shown(outcome.value.value)}`."]
            )
            return panel(
                "Replay", parts + printed(outcome) + watch(task, runner, case, outcome, "")
            )
    except Unsendable as error:
        return panel("No replay", [str(error)])


def progress() -> Picture:
    """Every exercise, lesson by lesson, with a tick for each that has been passed."""
    done = ledger.passes() & EXERCISES.keys()
    lines = []
    for lesson, exercises in groupby(EXERCISES.values(), key=lambda each: each.lesson):
        items = [
            f"{'✓' if e.name in done else '○'} {e.name + '*' * e.stretch:<16}" for e in exercises
        ]
        for first in range(0, len(items), 4):
            lines.append(
                f"{'  ' if first else f'{lesson:02}'}  {''.join(items[first : first + 4])}"
            )
    parts: list[Part] = [listing("\n".join(lines)), "✓ passed, ○ still to do, * a stretch"]
    return panel(f"{len(done)} of {len(EXERCISES)} exercises passed", parts)


def _what_is_blank(lines: list[int]) -> str:
    if len(lines) > 1:
        return f"There are {len(lines)} blanks to fill in: replace each `...`."
    return f"Put your answer in place of the `...`{f' on line {lines[0]}' if lines else ''}."


def _exercise(name: str) -> Exercise:
    if not isinstance(name, str):
        raise TypeError('the name of the exercise comes first, in quotes: check("exists", exists)')
    if name not in EXERCISES:
        close = get_close_matches(name, EXERCISES, n=1)
        advice = f"did you mean {close[0]!r}?" if close else "progress() lists them all"
        raise ValueError(f"there is no exercise called {name!r}; {advice}")
    return EXERCISES[name]
