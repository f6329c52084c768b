"""`wordgrid lab`: copy the lessons to a work folder and open JupyterLab there."""

import argparse
import os
import re
import shlex
import sys
import sysconfig
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from subprocess import list2cmdline
from typing import TYPE_CHECKING
from urllib.parse import quote

from wordgrid.cli.arguments import user_path
from wordgrid.course import installed_folder, lessons, lessons_in
from wordgrid.practice.exercises.edition_record import EditionRecord, record_in

if TYPE_CHECKING:
    from wordgrid.course.work_folder import Changes

DEFAULT_FOLDER = "wordgrid-course"
JUPYTER_CONFIG = Path(__file__).parents[1] / "data" / "jupyter"  # settings for JupyterLab


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "lab",
        help="open the course in JupyterLab",
        usage="wordgrid lab [DIR] [LESSON] [--from LESSONS] [--copy-only] [JUPYTER OPTION ...]",
        description="Copy the lessons into the work folder DIR (default: the one that you are in, "
        f"or else {DEFAULT_FOLDER}) and open JupyterLab at LESSON "
        "(such as 05), or else at the one that you were last in. "
        "A file that you have changed is never overwritten. "
        "Other options, such as --port 9000 or --no-browser, go to Jupyter.",
        allow_abbrev=False,
    )
    # DIR and LESSON come in `extra`, or argparse would take the 9000 of `--port 9000` for DIR.
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument(
        "--from",
        dest="source",
        type=user_path,
        metavar="LESSONS",
        help="copy this folder of notebooks, with the files that they need, in place of ours",
    )
    parser.set_defaults(run=run, passes_through=True)


def run(args: argparse.Namespace) -> None:
    # Too slow to import for --help.
    from wordgrid.course import work_folder
    from wordgrid.course.edition.edition import as_stored
    from wordgrid.course.edition.making import edition_in

    names, options = split_arguments(args.extra)
    usual = work_folder.folder_around(Path.cwd()) or Path(DEFAULT_FOLDER)
    folder, lesson = folder_and_lesson(names, _lesson_names(args.source, names, usual))
    folder = folder or usual
    if args.source and lessons_in(args.source) and folder.exists() and folder.samefile(args.source):
        advice = "For a copy to give to students, name a new folder as DIR."
        if args.copy_only:
            raise ValueError(f"{folder} cannot be copied into itself. {advice}")
        say(f"Opening {folder} itself, to be edited: nothing is copied or run. {advice}")
        record = as_stored(lessons_in(folder), files={}).record
    elif args.source:
        handout = work_folder.published_in(args.source)
        edition = handout or edition_in(args.source, live=False, say=say)
        _tell(work_folder.copy_edition(folder, edition), folder, record := edition.record)
    elif (record := record_in(folder)).is_own:
        _tell(work_folder.Changes(), folder, record)
    else:
        edition = work_folder.installed_edition()
        _tell(work_folder.copy_edition(folder, edition), folder, record := edition.record)
    if not args.copy_only:
        launch(folder, lesson or work_folder.latest_lesson(folder, record), options)


def _tell(changes: "Changes", folder: Path, record: EditionRecord) -> None:
    from wordgrid.course.work_folder import passes_in

    copied = [name for name in changes.copied if name in record.lessons]
    if copied:
        say(f"Copied {len(copied)} of {len(record.lessons)} notebooks into {folder}.")
    if others := [name for name in changes.copied if name not in copied]:
        say(f"Copied these to go beside the lessons: {', '.join(others)}.")
    if len(copied) < len(record.lessons):
        passed = len(passes_in(folder, record))
        say(f"Your course is in {folder}: {passed} of {len(record.exercises)} passed.")
    for files, news in [
        (changes.updated, "had no work in them, and were brought up to date"),
        (changes.removed, "had no work in them, and have left the course"),
        (changes.retired, "have left the course, but you keep them"),
        (changes.outdated, "have a newer version"),
        (changes.unreadable, "cannot be read"),
    ]:
        if files:
            say(f"These {news}: {', '.join(files)}.")
    if (put_back := [name for name in copied if name in changes.missed]) and not record.is_own:
        say(
            f"Put back: {', '.join(name.removesuffix('.ipynb') for name in put_back)}. To drop a "
            f"lesson for good, delete it, and open this folder with --from {as_typed(folder)}"
        )
    if changes.outdated or changes.unreadable:
        say("Yours are untouched. For a fresh copy, rename yours and run this again.")


def say(text: str) -> None:
    print(text, flush=True)


def as_typed(path: Path) -> str:
    return (list2cmdline if sys.platform == "win32" else shlex.join)([str(path)])


def _lesson_names(source: Path | None, names: list[str], usual: Path) -> list[str]:
    """Those of the edition that is about to be opened."""
    if source:
        return [path.name for path in lessons_in(source)]
    named = (each for path in map(user_path, names) for each in (path, path.parent))
    folder = next((each for each in named if each != Path() and each.is_dir()), usual)
    record = record_in(folder)
    return list(record.lessons) if record.is_own else [path.name for path in lessons()]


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


def folder_and_lesson(names: list[str], known: list[str]) -> tuple[Path | None, str | None]:
    folders: list[Path] = []
    wanted: list[str] = []
    for name in names:
        path = user_path(name)
        is_file_name = path.suffix == ".ipynb"
        # A folder that exists is never taken for a lesson, whatever it is called.
        lesson = _lesson_called(path.name if is_file_name else name, known)
        if lesson and not path.is_dir():
            wanted.append(lesson)
            if path.parent != Path() and path.parent.resolve() != installed_folder().resolve():
                folders.append(path.parent)
        elif not path.is_dir() and (is_file_name or re.fullmatch(r"\d\d?", name)):
            choices = ", ".join(each.removesuffix(".ipynb") for each in known)
            raise ValueError(f"there is no lesson {name}; choose from {choices}")
        else:
            folders.append(path)
    for kind, found in [("work folder", list(map(str, folders))), ("lesson", wanted)]:
        if len(found) > 1:
            raise ValueError(f"name one {kind}, not {' and '.join(found)}")
    return next(iter(folders), None), next(iter(wanted), None)


def _lesson_called(name: str, known: list[str]) -> str | None:
    """5, 05, "One walk", 05-one-walk and 05-one-walk.ipynb all name the same lesson."""
    for lesson in known:
        path = Path(lesson.lower().replace(" ", "-"))
        numbered = path.stem.split("-", 1) if path.stem[0].isdigit() else []
        if name.lower().replace(" ", "-").zfill(2) in (path.name, path.stem, *numbered):
            return lesson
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
        f"--LabApp.default_url=/lab/tree/{quote(lesson)}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in options:
        print("Warning: you are root, so code in a notebook can change any file.", file=sys.stderr)
        ours.append("--allow-root")  # as in a container; the token and localhost stay
    options = list(map(_with_a_full_path, options))
    # JupyterLab's terminals start where it did, and with its PATH.
    scripts = sysconfig.get_path("scripts")
    os.environ["PATH"] = os.pathsep.join([scripts, *os.get_exec_path()])
    with chdir(folder):
        LabApp.launch_instance([*ours, *options])


def _with_a_full_path(option: str) -> str:
    """A file that an option names, as --config does, must still be found from the work folder."""
    name, equals, value = option.partition("=") if option.startswith("-") else ("", "", option)
    return name + equals + (os.path.abspath(value) if os.path.isfile(value) else value)
