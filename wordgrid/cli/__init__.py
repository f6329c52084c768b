"""The `wordgrid` command.

Each subcommand is a module whose `add_to(add_parser)` adds a parser and calls
`set_defaults(run=function)`. The function takes the arguments, and returns an exit status or
None. A ValueError or OSError from it becomes one sentence on standard error. A subcommand that
also sets `passes_through=True` gets the arguments it does not know as `args.extra`.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from wordgrid import __version__

__all__ = ["main"]

COMMANDS = (
    "lab",
    "start",
    "check",
    "drill",
    "progress",
    "solve",
    "boggle",
    "export",
    "worksheet",
    "grade",
)
BAD_INPUT = 2
INTERRUPTED = 130  # what a shell reports for Ctrl-C
CLOSED_PIPE = 141  # and for writing to a reader that has gone


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # Windows gives a file or a pipe an old code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()  # so that a closed pipe shows here, and not while Python exits
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again
        return CLOSED_PIPE
    except (ValueError, OSError) as error:
        print(f"wordgrid: {_sentence(error)}", file=sys.stderr)
        return BAD_INPUT
    return status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}; see `{self.prog} --help`")


def _run(argv: Sequence[str]) -> int:
    parser: argparse.ArgumentParser = _Parser(
        prog="wordgrid", description="A course on finding words in a grid, and its solvers."
    )
    parser.add_argument("--version", action="version", version=f"wordgrid {__version__}")
    parser.set_defaults(run=lambda args: parser.print_help(), passes_through=False)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    # No command waits for another's imports.
    for name in argv[:1] if argv and argv[0] in COMMANDS else COMMANDS:
        import_module(f"{__name__}.{name}").add_to(subparsers.add_parser)
    args, extra = parser.parse_known_args(argv)
    if extra and not (args.passes_through and argv[0] == args.command):
        command = f"wordgrid {args.command}" if args.command else "wordgrid"
        raise ValueError(f"unexpected argument {extra[0]!r}; see `{command} --help`")
    args.extra = extra
    return args.run(args) or 0


def _sentence(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        cause = error.strerror[0].lower() + error.strerror[1:]
        return f"{error.filename}: {cause}" if error.filename else cause
    return str(error)
