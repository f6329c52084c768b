"""Submission: one student's files, and unpacking them into a scratch folder, within limits."""

import errno
import io
import os
import re
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path, PurePosixPath

from wordgrid.course.marking.cells import too_large
from wordgrid.course.marking.handed_in.files import DEEPEST_ZIP, READ_ERRORS, File, files_in_zip
from wordgrid.reading.text import MOST_BYTES
from wordgrid.show.picture import printable

# For one student. MOST_BYTES is for each file.
MOST_FILES = 5000
MOST_IN_ALL = 200 * 2**20
DEEPEST_FOLDER = 30

UNSAFE = re.compile(r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]')  # in a file's name, on some system
EARLIER = "earlier upload"  # a folder for files that were handed in again


@dataclass
class Submission:
    name: str
    files: list[File]  # under the student's own names
    id: str = ""  # in the school's system
    notes: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        """No two in a class have the same."""
        return printable(f"{self.name} (id {self.id})" if self.id else self.name)

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files if file.size <= MOST_BYTES)

    def digest(self) -> str:
        """It changes whenever what would be unpacked does."""
        digest, is_read = sha256(), not _over_a_limit(len(self.files), self.size)
        for file in self.files:
            digest.update(ascii((file.name, file.size)).encode())
            try:
                digest.update(_bytes_of(file) if is_read else b"")
            except ValueError as error:
                digest.update(ascii(error).encode())
        return digest.hexdigest()[:32]


class Unpacker:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[str] = []
        self._count = self._size = 0

    def unpack(self, files: list[File], within: str = "", depth: int = 0) -> None:
        """A zip's files go beside it, or into a folder of its name if one's place is taken."""
        files = [file for file in files if not file.name.endswith("/")]
        self._count += len(files)
        self._size += sum(file.size for file in files if file.size <= MOST_BYTES)
        if problem := _over_a_limit(self._count, self._size):
            self.problems += [problem] * (problem not in self.problems)
            return
        for file in sorted(files, key=lambda file: file.is_a_zip):
            file = file._replace(name=within + UNSAFE.sub("_", file.name))
            try:
                if file.is_a_zip:
                    self._unzip(file, depth + 1)
                else:
                    self._write(file)
            except ValueError as error:
                self.problems.append(str(error))

    def _unzip(self, file: File, depth: int) -> None:
        if depth > DEEPEST_ZIP:
            raise ValueError(f"{file.name} is over the limit of {DEEPEST_ZIP} zips in one another")
        inside = files_in_zip(io.BytesIO(_bytes_of(file)), file.name)
        beside = "".join(file.name.rpartition("/")[:2])
        is_taken = any(self._is_taken(beside + each.name) for each in inside)
        self.unpack(inside, file.name + "/" if is_taken else beside, depth)

    def _write(self, file: File) -> None:
        if file.name.count("/") > DEEPEST_FOLDER:
            raise ValueError(f"a file is over the limit of {DEEPEST_FOLDER} folders in one another")
        name, content = PurePosixPath(file.name), _bytes_of(file)
        if self._is_taken(file.name):  # a zip may hold a name twice
            name = name.with_stem(f"{name.stem} ({sha256(content).hexdigest()[:6]})")
        try:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content)
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EFBIG):  # no fault of the student's
                raise
            raise ValueError(f"{file.name} could not be unpacked: {error.strerror}") from None

    def _is_taken(self, name: str) -> bool:
        return os.path.isfile(self.folder / name)


def _over_a_limit(count: int, size: int) -> str:
    if count > MOST_FILES:
        return f"the work is over the limit of {MOST_FILES:,} files for one student"
    if size > MOST_IN_ALL:
        return f"the work is over the limit of {MOST_IN_ALL >> 20} MB for one student"
    return ""


def _bytes_of(file: File) -> bytes:
    if file.size > MOST_BYTES:
        raise ValueError(too_large(file.name))
    try:
        with file.open() as stream:
            return stream.read(MOST_BYTES)
    except READ_ERRORS as error:
        reason = getattr(error, "strerror", None) or "it is damaged"
        raise ValueError(f"{file.name} could not be read: {reason}") from None
