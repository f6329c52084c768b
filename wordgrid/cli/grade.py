"""`wordgrid grade`: mark a folder of submissions."""

import argparse
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import TYPE_CHECKING

from wordgrid.course.files import write_whole

if TYPE_CHECKING:
    from wordgrid.course.marking.submissions import Graded


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "grade",
        help="mark a folder of notebooks and .py files",
        description="Mark each notebook, .py file and sub-folder in DIR. This runs the students' "
        "code and is no sandbox: docs/marking.md shows how to use a throw-away account.",
    )
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="the submissions, which are never changed")
    add("--exercises", required=True, metavar="A,B,C", help="names or LeetCode numbers")
    add("--out", type=Path, metavar="OUT", help="a new folder, or one that this command made")
    add("--load", type=Path, metavar="EXTRA.py", help="a file that defines exercises of your own")
    add(
        "--gradescope",
        type=Path,
        metavar="FILE",
        help="take DIR as one submission, and write results.json",
    )
    add("--jobs", type=int, metavar="N", help="how many to mark at once (default: one a core)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from wordgrid.course.marking import out_folder, results
    from wordgrid.course.marking.attempts import exercise_called
    from wordgrid.course.marking.process import load_exercises
    from wordgrid.course.marking.submissions import find_submissions
    from wordgrid.show.picture import plural, printable

    paths = (args.folder, args.out, args.load, args.gradescope)
    folder, out, extra, gradescope = (each and each.expanduser() for each in paths)
    if not (out or gradescope):
        raise ValueError("say where the marks should go, with --out OUT or --gradescope FILE")
    if args.jobs is not None and args.jobs < 1:
        raise ValueError("--jobs must be 1 or more")
    load_exercises(extra)
    exercises = list(dict.fromkeys(map(exercise_called, args.exercises.replace(",", " ").split())))
    if not exercises:
        raise ValueError("name at least one exercise, as in --exercises exists,trie")
    folder.stat()
    submissions, others = [folder.resolve()], list[Path]()
    if folder.is_dir() and not gradescope:
        ours = {each.resolve() for each in (out, extra) if each}
        submissions, others = find_submissions(folder, ours)
    if not submissions:
        raise ValueError(f"{folder} holds no notebook, .py file or sub-folder")
    if gradescope:
        out_folder.check_replaceable(gradescope, results.GRADESCOPE_SIGN)
    if out:  # now, and not after minutes of marking
        pages = [results.page_of(printable(each.name)) for each in submissions]
        out_folder.check_folder(out, [results.GRADES, results.CLASS_PAGE, *pages])
        out.mkdir(parents=True, exist_ok=True)

    graded = _grade_all(submissions, exercises, extra, args.jobs or _cores())
    skipped = [printable(each.name) for each in others]
    if out:
        out_folder.write_folder(out, results.class_files(graded, skipped))
    if gradescope:
        gradescope.parent.mkdir(parents=True, exist_ok=True)
        write_whole({gradescope: results.gradescope_json(graded[0])})
    print(f"Marked {plural(len(graded), 'submission')}.")
    for marks in zip(*(each.marks for each in graded), strict=True):
        scores = [mark.score for mark in marks]
        unjudged = f", {scores.count(None)} not judged" * (None in scores)
        print(f"  {marks[0].exercise}: {scores.count(1)} passed{unjudged}")
    if skipped:
        print(f"Not marked, being neither notebooks nor scripts: {', '.join(skipped)}")
    if out:
        print(f"Wrote {out / results.GRADES}. Open {out / results.CLASS_PAGE} in a browser.")
    if gradescope:
        print(f"Wrote {gradescope}, taking all of {folder} as one student's work.")


def _grade_all(
    paths: list[Path], exercises: list[str], extra: Path | None, jobs: int
) -> "list[Graded]":
    from tqdm import tqdm

    from wordgrid.course.marking.submissions import grade

    pool = ThreadPoolExecutor(jobs)
    try:
        futures = [pool.submit(grade, path, exercises, extra) for path in paths]
        pause = 0.1 if sys.stderr.isatty() else 10  # a log keeps every drawing of the bar
        for _ in tqdm(as_completed(futures), "Marking", len(paths), unit="file", mininterval=pause):
            pass
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
