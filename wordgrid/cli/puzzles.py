"""What `solve` and `boggle` share: BOARD and WORDS going in, and notes and JSON coming out."""

import argparse
import errno
import json
import os
import re
import sys
from difflib import get_close_matches
from pathlib import Path

from wordgrid.reading import ReadError
from wordgrid.reading.sheet import board_in
from wordgrid.reading.text import load

STANDARD_INPUT = "-"
BOARD_HELP = "a file, - for standard input, or the board itself, as in cats/oxen/rued"
WORDS_HELP = "a file, or - (default: the words that come with the board, else built-in English)"

NEVER_IN_A_NAME = re.compile(r"""[\n\[{"]|\\n.*\\n|^(?:\S[ ,/]++){2}\S[ ,/]""")
SIGN_OF_A_NAME = re.compile(
    r"""
      \w\.[^\W\d]\w{1,7}$                        # an extension
    | ^(?:~|\.{0,2}[/\\]|[a-z]:[/\\]|\.\w+$)      # the start of a path
    | ^(?:boards|puzzles?|inputs|data)/           # a likely folder
    | ^(?=[^\s/]+$).*(?:                          # one word, such as board1 or my-grid
        \w\.\w | [a-z]{3}[-_.\d] | board | grid | file | txt | csv | json
      )
    """,
    re.VERBOSE | re.IGNORECASE,
)


def board_and_words(args: argparse.Namespace) -> tuple[str | None, str | None]:
    """The two arguments, even with an option between them, which argparse alone would refuse."""
    given = [name for name in (args.board, args.words) if name is not None]
    for name in args.extra:
        if len(given) == 2 or (name.startswith("-") and name != STANDARD_INPUT):
            raise ValueError(f"unexpected argument {name!r}; see `wordgrid {args.command} --help`")
        given.append(name)
    board, words, *_ = *given, None, None
    return board, words


def texts(board: str, words: str | None) -> tuple[str, str | None]:
    if board == words == STANDARD_INPUT:
        raise ValueError("BOARD and WORDS cannot both be -; give - once, and put 'words:' in it")
    return _board_text(board), None if words is None else file_text(words)


def file_text(name: str) -> str:
    notes: list[str] = []
    if name == STANDARD_INPUT and sys.stdin.isatty():
        tell("Type or paste, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    try:
        text = load(sys.stdin.buffer if name == STANDARD_INPUT else name, notes)
    except ReadError as error:
        raise ReadError(f"{name}: {error}") from None
    tell(*(f"{name}: {note}" for note in notes))
    return text


def _board_text(argument: str) -> str:
    """What is in the file of that name; else the argument itself, unless it looks like a name."""
    if argument == STANDARD_INPUT or os.path.exists(os.path.expanduser(argument)):
        return file_text(argument)
    if NEVER_IN_A_NAME.search(argument) or not argument.strip():
        return argument
    if SIGN_OF_A_NAME.search(argument) or _is_near_a_file(Path(argument)):
        cause = "no such file; if that is the board itself, put it in a file or pipe it to -"
        raise FileNotFoundError(errno.ENOENT, cause, argument)
    try:
        board_in(argument, [])
    except ReadError as error:
        raise ReadError(f"{argument:.60}: no such file, and as a board, {error}") from None
    tell("No file has that name, so BOARD was read as the board itself.")
    return argument


def _is_near_a_file(path: Path) -> bool:
    """Is it a slip or an extension away from a file here, or in a folder that is?"""
    nearby = [entry for entry in Path().glob("*") if len(path.parts) == 1 or entry.is_dir()]
    names = [name for entry in nearby for name in (entry.name, entry.stem)]
    return bool(get_close_matches(path.parts[0], names, cutoff=0.8))


def tell(*notes: str) -> None:
    for note in notes:
        print(note, file=sys.stderr)


def print_json(**fields: object) -> None:
    print(json.dumps(fields))
