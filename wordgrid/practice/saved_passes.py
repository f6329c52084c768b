"""Which exercises have been passed: one name a line in .wordgrid/passed.txt.

The file is only ever added to, so neither a crash nor a second notebook can lose a pass.
"""

import re
from contextlib import suppress
from pathlib import Path

from wordgrid.practice.findings import Unsaved

FILE = Path(".wordgrid", "passed.txt")  # relative: `wordgrid lab` makes the folder, and we never do

unsaved: set[str] = set()


def passes() -> set[str]:
    return {*saved_in(Path()), *unsaved}


def record_pass(name: str) -> Unsaved | None:
    """It says so if there is a work folder, and the pass could not be saved in it."""
    try:
        if name not in saved_in(Path()):
            with FILE.open("a+b") as file:
                file.seek(0)
                cut_off = file.read()[-1:] not in (b"", b"\n")
                file.write(b"\n" * cut_off + name.encode() + b"\n")
    except OSError as error:
        unsaved.add(name)
        if FILE.parent.exists():
            return Unsaved(str(FILE), str(error.strerror))
    else:
        unsaved.discard(name)
    return None


def saved_in(folder: Path) -> list[str]:
    """The latest pass comes last."""
    with suppress(OSError):
        text = (folder / FILE).read_text("utf-8", errors="replace")
        return list(dict.fromkeys(re.findall(r"[\w-]+", text)))
    return []
