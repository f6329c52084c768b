"""`wordgrid lab`: copy the lessons to a work folder and open JupyterLab there."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from textwrap import fill

from wordgrid.cli.arguments import user_path
from wordgrid.course import lessons
from wordgrid.practice.exercises import EXERCISES

DEFAULT_FOLDER = "wordgrid-course"
JUPYTER_CONFIG = Path(__file__).parents[1] / "data" / "jupyter"  # turns off the news pop-up


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "lab",
        help="open the course in JupyterLab",
        usage="wordgrid lab [DIR] [LESSON] [--copy-only] [JUPYTER OPTION ...]",
        description="Copy the lessons into the work folder DIR (default: the one that you are in, "
        f"or else {DEFAULT_FOLDER}) and open JupyterLab at LESSON "
        "(such as 05), or else at the one that you were last in. "
        "A file that is already there is never overwritten. "
        "Other options, such as --port 9000 or --no-browser, go to Jupyter.",
        allow_abbrev=False,
    )
    # DIR and LESSON come in `extra`, or argparse would take the 9000 of `--port 9000` for DIR.
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.set_defaults(run=run, passes_through=True)


def run(args: argparse.Namespace) -> None:
    from wordgrid.course import work_folder  # too slow an import for --help

    names, options = split_arguments(args.extra)
    folder, lesson = folder_and_lesson(names)
    folder = folder or work_folder.folder_around(Path.cwd()) or Path(DEFAULT_FOLDER)
    copied, outdated, unreadable = work_folder.copy_lessons(folder)
    if copied:
        print(f"Copied {len(copied)} of {len(lessons())} notebooks into {folder}.")
    if len(copied) < len(lessons()):
        passed = len(work_folder.passes_in(folder))
        print(f"Your course is in {folder}: {passed} of {len(EXERCISES)} passed.")
    for files, news in [(outdated, "have a newer version"), (unreadable, "cannot be read")]:
        if files:
            print(fill(f"These {news}: {', '.join(files)}.", break_on_hyphens=False))
    if outdated or unreadable:
        print("Yours are untouched. For a fresh copy, rename yours and run this again.")
    if not args.copy_only:
        launch(folder, lesson or work_folder.latest_lesson(folder), options)


def split_arguments(given: list[str]) -> tuple[list[str], list[str]]:
    """The names of a folder and a lesson, and the options for Jupyter with their values."""
    names: list[str] = []
    options: list[str] = []
    value_is_due = False
    for item in given:
        is_option = item.startswith("-")
        (options if is_option or value_is_due else names).append(item)
        value_is_due = is_option and "=" not in item and not _is_jupyter_flag(item)
    return names, options


def folder_and_lesson(names: list[str]) -> tuple[Path | None, str | None]:
    folders: list[Path] = []
    wanted: list[str] = []
    for name in names:
        path = user_path(name)
        is_file_name = path.suffix == ".ipynb"
        # A folder that exists is never taken for a lesson, whatever it is called.
        if lesson := None if path.is_dir() else _lesson_called(path.name if is_file_name else name):
            wanted.append(lesson)
            if path.parent != Path() and path.parent.resolve() != lessons()[0].parent.resolve():
                folders.append(path.parent)
        elif not path.is_dir() and (is_file_name or re.fullmatch(r"\d\d?", name)):
            known = ", ".join(each.stem for each in lessons())
            raise ValueError(f"there is no lesson {name}; choose from {known}")
        else:
            folders.append(path)
    for kind, found in [("work folder", list(map(str, folders))), ("lesson", wanted)]:
        if len(found) > 1:
            raise ValueError(f"name one {kind}, not {' and '.join(found)}")
    return next(iter(folders), None), next(iter(wanted), None)


def _lesson_called(name: str) -> str | None:
    """5, 05, "One walk", 05-one-walk and 05-one-walk.ipynb all name the same lesson."""
    for path in lessons():
        numbered = path.stem.split("-", 1) if path.stem[0].isdigit() else []
        if name.lower().replace(" ", "-").zfill(2) in (path.name, path.stem, *numbered):
            return path.name
    return None


def _is_jupyter_flag(option: str) -> bool:
    from jupyter_server.serverapp import flags
    from jupyterlab.labapp import LabApp

    return option.lstrip("-") in {*flags, *LabApp.flags}


def launch(folder: Path, lesson: str, options: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    config_path = [str(JUPYTER_CONFIG), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config_path))
    print(f"Opening {lesson} in JupyterLab. Press Ctrl-C twice to stop it.", flush=True)
    ours = [
        f"--ServerApp.root_dir={folder.absolute()}",
        f"--LabApp.default_url=/lab/tree/{lesson}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in options:
        print("Warning: you are root, so code in a notebook can change any file.", file=sys.stderr)
        ours.append("--allow-root")  # as in a container; the token and localhost stay
    LabApp.launch_instance([*ours, *options])
