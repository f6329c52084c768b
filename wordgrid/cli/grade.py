"""`wordgrid grade`: mark a folder of submissions."""

import argparse
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from wordgrid.cli.arguments import user_path, whole
from wordgrid.course.files import check_replaceable, write_whole
from wordgrid.course.marking import results
from wordgrid.course.marking.candidates import exercise_called
from wordgrid.course.marking.out_folder import marks_folder, write_marks
from wordgrid.course.marking.process import load_exercises
from wordgrid.course.marking.submissions import Graded, find_submissions, grade
from wordgrid.show.picture import plural, printable


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "grade",
        help="mark a folder of notebooks and .py files",
        description="Mark each notebook, .py file and sub-folder in DIR. This runs the students' "
        "code and is no sandbox: docs/marking.md shows how to use a throw-away account.",
    )
    add = parser.add_argument
    add("folder", type=user_path, metavar="DIR", help="the submissions, which are never changed")
    add("--exercises", required=True, metavar="A,B,C", help="names or LeetCode numbers")
    add("--out", type=user_path, metavar="OUT", help="a new folder, or one that this command made")
    add(
        "--load",
        type=user_path,
        metavar="EXTRA.py",
        help="a file that defines exercises of your own",
    )
    add(
        "--gradescope",
        type=user_path,
        metavar="FILE",
        help="take DIR as one submission, and write results.json",
    )
    add("--jobs", type=whole, metavar="N", help="how many to mark at once (default: one a core)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    folder, out, extra, gradescope = args.folder, args.out, args.load, args.gradescope
    if not (out or gradescope):
        raise ValueError("say where the marks should go, with --out OUT or --gradescope FILE")
    load_exercises(extra)
    exercises = list(dict.fromkeys(map(exercise_called, args.exercises.replace(",", " ").split())))
    if not exercises:
        raise ValueError("name at least one exercise, as in --exercises exists,trie")
    folder.stat()  # raises if it is missing
    submissions, others = [folder.resolve()], list[Path]()
    if folder.is_dir() and not gradescope:
        submissions, others = find_submissions(folder, ours=filter(None, [out, extra]))
    if not submissions:
        raise ValueError(f"{folder} holds no notebook, .py file or sub-folder")
    if gradescope:
        check_replaceable(gradescope, results.GRADESCOPE_SIGN)
    if out:  # now, and not after minutes of marking
        pages = [results.page_of(printable(each.name)) for each in submissions]
        marks_folder(out).check([results.GRADES, results.CLASS_PAGE, *pages])
        out.mkdir(parents=True, exist_ok=True)

    graded = _grade_all(submissions, exercises, extra, args.jobs or _cores())
    skipped = [printable(each.name) for each in others]
    if out:
        write_marks(out, results.class_files(graded, skipped))
    if gradescope:
        gradescope.parent.mkdir(parents=True, exist_ok=True)
        write_whole({gradescope: results.gradescope_json(graded[0])})
    print(f"Marked {plural(len(graded), 'submission')}.")
    for exercise, counts in results.tally(graded).items():
        unjudged = f", {counts['not judged']} not judged" if counts["not judged"] else ""
        print(f"  {exercise}: {counts['passed']} passed{unjudged}")
    if skipped:
        print(f"Not marked, being neither notebooks nor scripts: {', '.join(skipped)}")
    if out:
        print(f"Wrote {out / results.GRADES}. Open {out / results.CLASS_PAGE} in a browser.")
    if gradescope:
        print(f"Wrote {gradescope}, taking all of {folder} as one student's work.")


def _grade_all(paths: list[Path], names: list[str], extra: Path | None, jobs: int) -> list[Graded]:
    pause = 0.1 if sys.stderr.isatty() else 10  # a log keeps every drawing of the bar
    pool = ThreadPoolExecutor(jobs)
    try:
        graded = pool.map(lambda path: grade(path, names, extra), paths)
        return list(tqdm(graded, "Marking", len(paths), unit="file", mininterval=pause))
    finally:
        pool.shutdown(cancel_futures=True)  # or Ctrl-C would wait for the whole class


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
