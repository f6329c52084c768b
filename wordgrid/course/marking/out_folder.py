"""Writing marks without harming anyone's files.

The folder records a checksum of each file that we wrote. A later run replaces only those that
still match, so a teacher's corrections to grades.csv are never lost.
"""

import re
from hashlib import sha256
from pathlib import Path

from wordgrid.course.files import write_whole

RECORD = ".wordgrid-grade"  # a line for each file: its checksum, a space and its name


def check_folder(folder: Path, names: list[str]) -> None:
    """Raise unless the files with these names can be written there."""
    is_in_use = folder.exists() and (not folder.is_dir() or any(folder.iterdir()))
    if is_in_use and not (folder / RECORD).is_file():
        raise ValueError(f"{folder} was not made by `wordgrid grade`; name a new folder")
    untouched = _untouched(folder)
    for path in (folder / name for name in names):
        if (path.exists() or path.is_symlink()) and path not in untouched:
            raise ValueError(
                f"{path} was added or changed since `wordgrid grade` wrote that folder; "
                "move it away, or name a new folder"
            )


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    check_folder(folder, list(files))
    outdated = _untouched(folder) - {folder / name for name in files}
    record = "".join(f"{sha256(data).hexdigest()} {name}\n" for name, data in files.items())
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RECORD).touch()
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
    write_whole({folder / name: data for name, data in {**files, RECORD: record.encode()}.items()})
    for path in outdated:
        path.unlink()


def _untouched(folder: Path) -> set[Path]:
    record = (folder / RECORD).read_text("utf-8", "replace") if (folder / RECORD).is_file() else ""
    lines = re.findall(r"^(\w+) ((?:feedback/)?[^/\\\n]+)$", record, re.M)
    return {
        path
        for checksum, name in lines
        if (path := folder / name).is_file() and sha256(path.read_bytes()).hexdigest() == checksum
    }


def check_replaceable(path: Path, sign: str) -> None:
    """Raise unless `path` is new, or is a file of ours, which has `sign` near its start."""
    if path.exists() and not (path.is_file() and sign.encode() in path.read_bytes()[:300]):
        raise ValueError(f"{path} exists and was not written by this command; name another file")
