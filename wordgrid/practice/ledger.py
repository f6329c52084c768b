"""Which exercises have been passed: one name a line in .wordgrid/passed.txt.

The file is only ever added to, so neither a crash nor a second notebook can lose a pass.
"""

import re
from contextlib import suppress
from pathlib import Path

FILE = Path(".wordgrid", "passed.txt")  # relative: `wordgrid lab` makes the folder, and we never do

_unsaved: set[str] = set()


def passes() -> set[str]:
    return _saved() | _unsaved


def record_pass(name: str) -> None:
    if name in _saved():
        return
    try:
        with FILE.open("a+b") as file:
            file.seek(0)
            cut_off = file.read()[-1:] not in (b"", b"\n")
            file.write(b"\n" * cut_off + name.encode() + b"\n")
    except OSError:
        _unsaved.add(name)


def _saved() -> set[str]:
    with suppress(OSError):
        return set(re.findall(r"\w+", FILE.read_text("ascii", errors="replace")))
    return set()
