"""`wordgrid progress`: the exercises, what is passed, and what the drill has due."""

import argparse
from collections.abc import Callable
from pathlib import Path

from wordgrid.cli.drill import history_in
from wordgrid.cli.lab import DEFAULT_FOLDER
from wordgrid.course.drill import history
from wordgrid.course.drill.debrief import outlook
from wordgrid.practice import saved_passes
from wordgrid.practice.exercises.checklist import checklist
from wordgrid.practice.exercises.edition_record import record_in


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "progress",
        help="list the exercises, what is passed and what is due",
        description="List every exercise, with a tick for each pass, and then the drill's "
        "problems that are due. Passes are read from the work folder that you are in, or else "
        f"from {DEFAULT_FOLDER}.",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    here = Path.cwd()
    places = [here, *here.parents, here / DEFAULT_FOLDER]
    folder = next((each for each in places if (each / saved_passes.FILE.parent).is_dir()), None)
    drill = history_in(folder if folder and not history.FILE.exists() else Path())
    drilled = [part.exercise for each in drill.rounds for part in each.parts if part.passed]
    note = "This is no work folder, so only the drill's passes are saved. `wordgrid lab` makes one."
    if folder:
        note = "" if folder == here else f"This is your course in {folder}."
    passes = {*saved_passes.saved_in(folder or here), *drilled}
    print(checklist(passes, record_in(folder or here), note))
    print("To solve one in a file: wordgrid start NAME\n")
    print(outlook(drill) if drill.rounds else "Nothing is due. To rehearse: wordgrid drill")
