"""How `grade` knows its own files.

The folder records a checksum of each file that we wrote, and a later run replaces only those that
still match. The exception is grades.csv, whose changes are carried over: see sheets/by_hand.py.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import file_digest
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO
from uuid import uuid4

from wordgrid.course.files import OutputFolder, write_whole

RECORD = ".wordgrid-grade"  # a line for each file: its checksum, a space and its name
RECORDED = re.compile(r"^(\w+) ((?:feedback/|answers/)?[^/\\\n]+)$", re.MULTILINE)
GRADES, GRADEBOOK = "grades.csv", "gradebook.csv"
LOCKS = ("~${}", ".~lock.{}#")  # beside a file that Excel or LibreOffice has open


class MarksFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: dict[str, str] = {}  # by name, its checksum

    def prepare(self, names: Iterable[str]) -> None:
        """Raise unless these can be written, so that no time is spent on marks with no home."""
        self.check(names)
        for name in GRADES, GRADEBOOK:
            self.require_closed(name)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            (self.path / RECORD).open("ab").close()
            for folder in self.path, *(path for path in self.path.iterdir() if path.is_dir()):
                TemporaryFile(dir=folder).close()
        except OSError as error:
            raise ValueError(f"{self.path} cannot be written to: {error.strerror}") from None

    def check(self, names: Iterable[str]) -> None:
        is_ours = (self.path / RECORD).is_file()
        OutputFolder(self.path, "wordgrid grade", is_ours, self.untouched()).check(names)

    def require_closed(self, name: str) -> None:
        path = self.path / name
        for lock in (path.with_name(each.format(name)) for each in LOCKS):
            if lock.exists():
                raise ValueError(
                    f"{path} is open in a spreadsheet program; save and close it, and run this "
                    f"again (if it is closed already, delete {lock})"
                )
        try:
            if path.exists():
                path.open("r+b").close()
        except PermissionError:
            raise ValueError(
                f"{path} is open in a program such as Excel, or is read-only; save and close it, "
                "and run this again"
            ) from None

    def untouched(self) -> set[Path]:
        record = self.path / RECORD
        lines = RECORDED.findall(record.read_text("utf-8", "replace") if record.is_file() else "")
        return {
            path
            for checksum, name in lines
            if (path := self.path / name).is_file() and _checksum(path) == checksum
        }

    @contextmanager
    def writing(self, name: str) -> Iterator[IO[bytes]]:
        """The file takes its place only when it is whole. It is not held in memory."""
        path = self.path / name
        path.parent.mkdir(exist_ok=True)
        draft = path.with_name(f".wordgrid-{uuid4().hex}.part")
        try:
            with draft.open("wb") as file:
                yield file
            self._written[name] = _checksum(draft)
            # Both lines stand meanwhile, so that a run which stops here is not taken for an edit.
            with (self.path / RECORD).open("ab") as record:
                record.write(f"{self._written[name]} {name}\n".encode())
            draft.replace(path)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None  # not the draft's name
        finally:
            draft.unlink(missing_ok=True)

    def finish(self) -> None:
        """Remove what earlier runs wrote and this one did not."""
        for path in self.untouched() - {self.path / name for name in self._written}:
            path.unlink()
        record = "".join(f"{checksum} {name}\n" for name, checksum in self._written.items())
        write_whole({self.path / RECORD: record.encode()})


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
