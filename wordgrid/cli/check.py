"""`wordgrid check`: judge the attempts in a script or a notebook."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path

from wordgrid.cli.arguments import OnePath, user_path
from wordgrid.course.files import check_replaceable, write_whole
from wordgrid.course.marking.candidates import (
    candidates_for,
    checked_in,
    exercise_called,
    exercises_in,
)
from wordgrid.course.marking.cells import read_cells, statements_of, statements_spared
from wordgrid.course.marking.checking import Request, marks_for
from wordgrid.course.marking.feedback import PAGE_SIGN, Section, feedback_page
from wordgrid.course.marking.marks import Mark
from wordgrid.course.marking.results import details_of
from wordgrid.course.marking.teachers_file import load_exercises
from wordgrid.practice import saved_passes, solution
from wordgrid.practice.attempts.statements import Statement
from wordgrid.practice.exercises import exercise_named
from wordgrid.practice.findings import Replay, Watched
from wordgrid.practice.report import Report, for_a_terminal, places
from wordgrid.practice.report.layout import paragraph
from wordgrid.practice.report.wording import parts_of

HINTS_GIVEN = ".wordgrid-hints"  # beside the file: an exercise's name on a line, for each hint
REPORT_FIELDS = ("status", "mistake", "board", "words", "lines")


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "check",
        help="check the attempts in a .py file or a notebook",
        description="Find the attempts in a file, and judge them. "
        "The exit status is 0 if all of them pass, 1 if not, and 2 for bad input.",
    )
    add = parser.add_argument
    add("file", type=user_path, metavar="FILE", help="a .py file or a notebook")
    add("--exercise", metavar="NAME", help="check only this: a name or a LeetCode number")
    add("--strict", action="store_true", help="judge as `wordgrid grade` does")
    add("--json", action="store_true", help="print the reports as JSON")
    add("--html", type=user_path, metavar="FILE", help="also write a page, with the replay")
    add("--hint", action="store_true", help="give one more hint than last time")
    add("--solution", action="store_true", help="show a model answer")
    add("--load", action=OnePath, metavar="EXTRA.py", help="a file that defines more exercises")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    path = args.file
    if path.is_dir():
        raise ValueError(f"{path} is a folder; name one file, or see `wordgrid grade --help`")
    if args.html:
        check_replaceable(args.html, PAGE_SIGN)
    load_exercises(args.load)
    cells, folder = read_cells(path, str(path)), path.absolute().parent
    chosen = args.exercise and exercise_called(args.exercise)
    exercises = _exercises(
        path, (statements_spared if args.strict else statements_of)(cells), chosen
    )
    files = {path.absolute(): cells}
    answers = marks_for(
        Request(files, exercises, folder, args.load, guess=bool(chosen), spares=args.strict)
    )
    marks = [mark.strictly() if args.strict else mark for each in answers for mark in each]
    unpassed = [mark for mark in marks if mark.verdict.status != "passed"]
    if args.json:
        reports = list(map(_as_json, marks))
        print(
            json.dumps(
                {"file": str(path), "passed": not unpassed, "reports": reports},
                indent=2,
                default=repr,
            )
        )
    else:
        _print(marks, path)
    for mark in marks:
        if mark.score and (unsaved := saved_passes.record_pass(mark.exercise)):
            print(*(paragraph(str(part)) for part in parts_of(unsaved)), file=sys.stderr)
    if args.html:
        title = f"{path.name}: {len(marks) - len(unpassed)} of {len(marks)} passed"
        sections = [Section(mark.exercise, details_of(mark)) for mark in marks]
        write_whole({args.html: b"".join(feedback_page(title, sections))})
    if advice := _advice(args, (unpassed or marks)[0], folder):
        print(advice, file=sys.stderr if args.json else sys.stdout)
    return 1 if unpassed else 0


def _as_json(mark: Mark) -> dict[str, object]:
    report = Report(mark.verdict)
    return {
        "exercise": mark.exercise,
        "attempt": mark.checked,
        **{name: getattr(report, name) for name in REPORT_FIELDS},
        "earns_mark": bool(mark.score),
        "places": list(places(mark.verdict)),
        "text": for_a_terminal(mark.verdict),
    }


def _print(marks: list[Mark], path: Path) -> None:
    for mark in marks:
        has_a_rival = sum(other.exercise == mark.exercise for other in marks) > 1
        title = f"{mark.exercise} ({mark.checked})" if has_a_rival else mark.exercise or path
        notes = (f"Note: {note}." for note in mark.notes)
        print(f"{title}: {for_a_terminal(mark.verdict)}", *notes, sep="\n", end="\n\n")
    if len(marks) > 1:
        print(f"{sum(bool(mark.score) for mark in marks)} of {len(marks)} passed.")


def _exercises(path: Path, statements: list[Statement], chosen: str | None) -> list[str]:
    """A file that cannot be read at all gets one report, for an exercise with no name."""
    is_unread = any(isinstance(each.node, SyntaxError) for each in statements)
    if chosen and (is_unread or candidates_for(chosen, statements, guess=True)):
        return [chosen]
    if chosen:
        raise ValueError(
            f"it is not clear what in {path} is the attempt for --exercise {chosen}; "
            f'say so with a line such as check("{chosen}", my_answer)'
        )
    if exercises := exercises_in(statements):
        return exercises[-1:] if is_unread and len(statements) == 1 else exercises
    if is_unread:
        return [""]
    unknown = [name for name, _ in checked_in(statements)]
    aside = f" (there is none called {unknown[0]!r} without --load)" if unknown else ""
    raise ValueError(
        f"it is not clear which exercise {path} is for{aside}; name it, as in --exercise 212"
    )


def _advice(args: argparse.Namespace, mark: Mark, folder: Path) -> str:
    if not mark.exercise:
        return ""
    if args.solution:
        return f"{mark.exercise}: {solution(mark.exercise)}"
    if args.hint:
        return _hints(mark.exercise, folder)
    if args.html:
        return f"Open {args.html} in a browser."
    has_a_replay = mark.verdict.first(Replay) or mark.verdict.first(Watched)
    replay = " To watch your code run, add --html report.html." if has_a_replay else ""
    return "" if mark.score else f"For a hint, add --hint.{replay}"


def _hints(exercise: str, folder: Path) -> str:
    """One more than last time."""
    hints = exercise_named(exercise).hints
    try:
        with open(folder / HINTS_GIVEN, "a+", encoding="utf-8", errors="replace") as file:
            file.seek(0)
            if (given := file.read().split().count(exercise) + 1) <= len(hints):
                print(exercise, file=file)
    except OSError:  # with nowhere to keep count, the later hints could never be had
        given = len(hints)
    lines = [f"Hints for {exercise}" if hints else "There are no hints."]
    for number, text in enumerate(hints[:given], start=1):
        lines.append(f"Hint {number} of {len(hints)}: {paragraph(text)}")
    lines.append("Run this again for another." if given < len(hints) else "Next: --solution.")
    return "\n".join(lines)
