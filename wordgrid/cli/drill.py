"""`wordgrid drill`: rehearse an interview, one problem at a time."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from wordgrid.course.drill.history import History
from wordgrid.course.drill.rounds import Drill
from wordgrid.show.picture import plural


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "drill",
        help="rehearse an interview: a problem, its cost and a follow-up",
        description="Write a problem into a new file in this folder, and start a clock. Run it "
        "again to check your answer. A problem that goes badly comes back on a later day. "
        "The exit status is 1 while your answer does not pass, and 2 for bad input.",
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--hint", action="store_true", help="give one more hint than last time")
    add("--give-up", action="store_true", help="show a model answer, and end this round")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    drill = Drill(history_in(Path()))
    if args.hint:
        drill.hint()
    elif args.give_up:
        drill.give_up()
    elif not drill.step():
        return 1
    return 0


def history_in(folder: Path) -> History:
    history = History(folder)
    if history.unread:
        print(
            f"Note: {plural(history.unread, 'line')} of {history.path} cannot be read, through "
            "damage or a newer wordgrid. The rest is used, and nothing is removed.",
            file=sys.stderr,
        )
    return history
