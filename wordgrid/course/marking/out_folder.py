"""How `grade` knows its own files.

The folder records a checksum of each file that we wrote. A later run replaces only those that
still match, so a teacher's corrections to grades.csv are never lost.
"""

import re
from hashlib import sha256
from pathlib import Path

from wordgrid.course.files import OutputFolder, write_whole

RECORD = ".wordgrid-grade"  # a line for each file: its checksum, a space and its name


def marks_folder(folder: Path) -> OutputFolder:
    is_ours = (folder / RECORD).is_file()
    record = (folder / RECORD).read_text("utf-8", "replace") if is_ours else ""
    untouched = {
        path
        for checksum, name in re.findall(r"^(\w+) ((?:feedback/)?[^/\\\n]+)$", record, re.M)
        if (path := folder / name).is_file() and sha256(path.read_bytes()).hexdigest() == checksum
    }
    return OutputFolder(folder, "wordgrid grade", is_ours, untouched)


def write_marks(folder: Path, files: dict[str, bytes]) -> None:
    record = "".join(f"{sha256(data).hexdigest()} {name}\n" for name, data in files.items())
    marks_folder(folder).check(files)
    folder.mkdir(parents=True, exist_ok=True)
    # Both records stand meanwhile, so that a run which stops part way is not taken for edits.
    with open(folder / RECORD, "ab") as file:
        file.write(record.encode())
    marks_folder(folder).write(files)
    write_whole({folder / RECORD: record.encode()})
