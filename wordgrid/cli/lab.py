"""`wordgrid lab`: copy the lessons to a work folder and open JupyterLab there."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

DEFAULT_FOLDER = "wordgrid-course"
JUPYTER_CONFIG = Path(__file__).parents[1] / "data" / "jupyter"  # turns off the news pop-up


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "lab",
        help="open the course in JupyterLab",
        usage="wordgrid lab [DIR] [--copy-only] [JUPYTER OPTION ...]",
        description="Copy the lessons into a work folder and open the first in JupyterLab. "
        "A file that is already there is never overwritten. "
        "Other options, such as --port 9000 or --no-browser, go to Jupyter.",
        allow_abbrev=False,
    )
    # Taken whole, because argparse would read the 9000 of `--port 9000` as the folder.
    parser.add_argument(
        "rest",
        nargs=argparse.REMAINDER,
        metavar="DIR",
        help=f"the work folder (default: {DEFAULT_FOLDER})",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.set_defaults(run=run, passes_through=True, print_help=parser.print_help)


def run(args: argparse.Namespace) -> None:
    from wordgrid.course import lessons
    from wordgrid.course.work_folder import copy_lessons  # slow to import: only `lab` pays

    given = [*args.extra, *args.rest]
    if {"-h", "--help"} & set(given):
        args.print_help()
        return
    folder, options = split_arguments([item for item in given if item != "--copy-only"])
    copied, differing = copy_lessons(folder)
    print(f"Copied {len(copied)} of {len(lessons())} notebooks into {folder}.")
    if len(copied) < len(lessons()):
        print("The rest were there already, and are untouched.")
    if differing:
        print("These differ from the installed lessons:", *differing, sep="\n  ")
        print("For a fresh copy, rename yours and run this again, or name a new folder.")
    if not (args.copy_only or "--copy-only" in given):
        launch(folder, lessons()[0].name, options)


def split_arguments(given: list[str]) -> tuple[Path, list[str]]:
    """The work folder, and the options for Jupyter with their values."""
    folders: list[str] = []
    options: list[str] = []
    value_is_due = False
    for item in given:
        is_option = item.startswith("-")
        (options if is_option or value_is_due else folders).append(item)
        value_is_due = is_option and "=" not in item and not _is_jupyter_flag(item)
    if len(folders) > 1:
        raise ValueError(f"name one work folder, not {' and '.join(folders)}")
    return Path(folders[0] if folders else DEFAULT_FOLDER).expanduser(), options


def _is_jupyter_flag(option: str) -> bool:
    from jupyter_server.serverapp import flags
    from jupyterlab.labapp import LabApp

    return option.lstrip("-") in {*flags, *LabApp.flags}


def launch(folder: Path, first_lesson: str, options: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    config_path = [str(JUPYTER_CONFIG), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config_path))
    print("Starting JupyterLab. Press Ctrl-C twice to stop it.", flush=True)
    ours = [
        f"--ServerApp.root_dir={folder.absolute()}",
        f"--LabApp.default_url=/lab/tree/{first_lesson}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in options:
        print("Warning: you are root, so code in a notebook can change any file.", file=sys.stderr)
        ours.append("--allow-root")  # as in a container; the token and localhost stay
    LabApp.launch_instance([*ours, *options])
