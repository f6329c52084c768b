"""`wordgrid grade`: mark a class's submissions."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from wordgrid.cli.arguments import OnePath, share, user_path, whole
from wordgrid.course.files import check_replaceable, write_whole
from wordgrid.course.marking import feedback, pages
from wordgrid.course.marking.handed_in.layouts import MOODLE, PLAIN, Download, opened
from wordgrid.course.marking.judging_a_class import Judges, Student
from wordgrid.course.marking.notes import Notes, problems_of
from wordgrid.course.marking.out_folder import GRADEBOOK, GRADES, MarksFolder
from wordgrid.course.marking.scheme import Scheme, weights_in
from wordgrid.course.marking.sheets.by_hand import ByHand
from wordgrid.course.marking.sheets.gradebooks import Gradebook, read_gradebook
from wordgrid.course.marking.sheets.grades import Row, write_grades
from wordgrid.course.marking.store import Store
from wordgrid.course.marking.teachers_file import load_exercises
from wordgrid.show.picture import plural, printable


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "grade",
        help="mark a zip from Canvas or Moodle, or a folder of homework",
        description="Mark each student's notebooks and .py files. This runs the students' "
        "code and is no sandbox: docs/marking.md shows how to use a throw-away account.",
    )
    add = parser.add_argument
    add("folder", type=user_path, metavar="ZIP_OR_DIR", help="the work, which is never changed")
    add(
        "--exercises",
        required=True,
        metavar="A:3,B",
        help="names or LeetCode numbers, each with its weight if that is not 1",
    )
    add("--out", type=user_path, metavar="OUT", help="a new folder, or one that this command made")
    add("--near", type=share, default=0, metavar="FRACTION", help="the share if one edit cures it")
    add(
        "--gradebook", type=user_path, metavar="FILE", help="Canvas's or Moodle's sheet, to fill in"
    )
    add("--assignment", metavar="TITLE", help="its title or number, if Canvas's sheet has several")
    add("--load", action=OnePath, metavar="EXTRA.py", help="your own exercises and private cases")
    add(
        "--gradescope",
        type=user_path,
        metavar="FILE",
        help="take it all as one submission, and write results.json",
    )
    add("--jobs", type=whole, metavar="N", help="how many to mark at once (default: cores + 1)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if not (args.out or args.gradescope):
        raise ValueError("say where the marks should go, with --out OUT or --gradescope FILE")
    if (args.assignment and not args.gradebook) or (args.gradebook and args.gradescope):
        raise ValueError("--assignment needs --gradebook, and that does not go with --gradescope")
    teachers_files = load_exercises(args.load)
    scheme = Scheme(weights_in(args.exercises), args.near)
    exercises, ours = list(scheme.weights), [*teachers_files.values(), args.out, args.gradebook]
    with (
        opened(args.folder, exercises, list(filter(None, ours)), bool(args.gradescope)) as download,
        TemporaryDirectory(prefix="wordgrid-") as scratch,
    ):
        folder = MarksFolder(args.out or Path(scratch))
        book = _checked_beforehand(args, download, scheme, folder)
        if not args.gradescope:
            _say_what_was_found(download)
        store = Store(folder.path, teachers_files)
        students = [Student.known_to(store, each, exercises) for each in download.submissions]
        marking = Marking(args, download, scheme, folder, store, book, students)
        jobs = args.jobs or _cores() + 1  # each spends part of its time waiting for its workers
        with Judges(store, exercises, args.load, jobs) as judges:
            marking.run(judges)


def _checked_beforehand(
    args: argparse.Namespace, download: Download, scheme: Scheme, folder: MarksFolder
) -> Gradebook | None:
    """Whatever would stop the marks from being written is said now, and not after the marking."""
    book = read_gradebook(args.gradebook, args.assignment, download) if args.gradebook else None
    for each in download.submissions:
        if book and each.id in book.remarks:
            each.notes.append(book.remarks[each.id])
    if args.gradescope:
        check_replaceable(args.gradescope, feedback.GRADESCOPE_SIGN)
        args.gradescope.parent.mkdir(parents=True, exist_ok=True)
    folder.prepare(pages.names_of_pages(download, scheme) + [GRADEBOOK] * bool(book))
    ByHand.in_folder(folder).require_the_same_assignment(set(scheme.weights), folder.path)
    return book


def _say_what_was_found(download: Download) -> None:
    layout = "a plain folder" if download.layout == PLAIN else f"a {download.layout} download"
    print(f"Found {layout}, with work from {plural(len(download.submissions), 'student')}.")
    if download.skipped:
        print(f"Not marked, being neither notebooks nor scripts: {', '.join(download.skipped)}")


@dataclass
class Marking:
    args: argparse.Namespace
    download: Download
    scheme: Scheme
    folder: MarksFolder
    store: Store
    book: Gradebook | None
    students: list[Student]

    def run(self, judges: Judges) -> None:
        """The marks come first, and then the feedback that needs a search for faulty lines."""
        grades = self.folder.path / GRADES
        try:
            changed = sum(bool(each.unmarked()) for each in self.students)
            judges.mark(self.students)
            self._require_something_judged()
            self._say_how_it_went(changed)
            if self.args.out and any(each.unsearched() for each in self.students):
                self._write(is_final=False)
            judges.search(self.students)
        except KeyboardInterrupt:
            # An earlier run's full sheet is not replaced by part of one.
            if not (grades.exists() and any(each.unmarked() for each in self.students)):
                with suppress(ValueError):
                    write_grades(self.folder, self.students, self.scheme)
            kept = "What was done is kept: run the same command to go on." * bool(self.args.out)
            print(f"\nStopped. {kept}", file=sys.stderr)
            raise
        self._write_for_gradescope()
        if self.args.out:
            self._write(is_final=True)

    def _require_something_judged(self) -> None:
        """Otherwise it is probably the wrong folder, so earlier marks are left as they are."""
        results = [result for each in self.students for result in each.results.values()]
        if any(result.was_judged for result in results):
            return
        self._write_for_gradescope()
        if not (self.folder.path / GRADES).exists():
            write_grades(self.folder, self.students, self.scheme)
        reasons = Counter(
            reason
            for each in self.students
            for reason in problems_of(each) or {r.reason for r in each.results.values()}
        )
        exercises = ", ".join(self.scheme.weights)
        why = printable("; ".join(reason for reason, _ in reasons.most_common(3)))
        raise ValueError(f"nothing in {self.args.folder} could be judged for {exercises}: {why}")

    def _say_how_it_went(self, changed: int) -> None:
        known = len(self.students) - changed
        again = f": {changed} judged now, and {known} with files judged before" if known else ""
        print(f"Marked {plural(len(self.students), 'submission')}{again}.")
        for exercise, counts in pages.tally(self.students).items():
            unjudged = f", {counts['not judged']} not judged" if counts["not judged"] else ""
            print(f"  {exercise}: {counts['passed']} passed{unjudged}")

    def _write(self, is_final: bool) -> None:
        out = self.folder.path
        try:
            rows = write_grades(self.folder, self.students, self.scheme)
        except ValueError as error:  # the teacher has opened it meanwhile
            raise ValueError(f"{error}. The judging is kept, so that will be quick") from None
        are_all_known = is_final or not self.scheme.near
        filled = self._write_gradebook(rows) if are_all_known else []
        if not is_final:
            but = "" if are_all_known else ", but for the wrong answers that --near may count"
            print(f"The marks are in {out / GRADES}{but}.", *filled, sep="\n")
            print("Now for the wrong answers' faulty lines. Ctrl-C leaves them out.", flush=True)
        pages.write_pages(self.folder, self.download, rows, self.scheme, self.store)
        if not is_final:
            return
        if not self.book and out / GRADEBOOK in self.folder.untouched():
            print(f"Removed {out / GRADEBOOK}, which would be out of date. --gradebook writes it.")
        self.folder.finish()
        self.store.forget_all_but({each.work for each in self.students})
        _say_who(
            "Marks that you changed by hand, and are kept", [r.label for r in rows if r.by_hand]
        )
        _say_who("Their work has changed since then", [r.label for r in rows if r.is_outdated])
        print(
            f"Wrote {out / GRADES}. Open {out / pages.CLASS_PAGE} in a browser.", *filled, sep="\n"
        )
        if self.download.layout == MOODLE:
            print(f"Wrote {out / pages.FOR_MOODLE}, for Moodle's upload of feedback files.")

    def _write_gradebook(self, rows: list[Row]) -> list[str]:
        """It gives the lines to print."""
        if not (book := self.book):
            return []
        content, count, lists = book.filled(rows, self.scheme.most)
        self.folder.check([GRADEBOOK])
        with self.folder.writing(GRADEBOOK) as file:
            file.write(content)
        return [
            f"Wrote {self.folder.path / GRADEBOOK}, to import into {book.system}: "
            f'{plural(count, "mark")} out of {book.points}, under "{book.heading}".',
            *(f"  {reason}: {'; '.join(names)}" for reason, names in lists.items()),
        ]

    def _write_for_gradescope(self) -> None:
        if not (path := self.args.gradescope):
            return
        [student] = self.students
        tests = [
            feedback.Test(
                name,
                score=round(self.scheme.points(name, result) or 0, 4),
                max_score=self.scheme.weights[name],
                status="passed" if result.status == "passed" else "failed",
                output=self.store.details(student.work, name).text,
            )
            for name, result in student.results.items()
        ]
        notes = Notes([student]).on_student(student)
        write_whole({path: feedback.gradescope_json(tests, problems_of(student), notes)})
        print(f"Wrote {path}, taking all of {self.args.folder} as one student's work.")


def _say_who(what: str, labels: list[str]) -> None:
    if labels:
        print(f"{what}: {'; '.join(labels)}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
