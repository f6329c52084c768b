"""The files in a folder or a zip, listed alike, and the limits on them."""

import io
import os
import re
import stat
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from wordgrid.course.files import is_litter
from wordgrid.course.marking.cells import holds_code
from wordgrid.course.marking.out_folder import RECORD

MOST_ENTRIES = 100_000  # in any zip
DEEPEST_ZIP = 3  # zips inside one another, round a class or within one student's work

CLUTTER = ("__MACOSX", "__pycache__")
SIGNS_OF_CLUTTER = ("pyvenv.cfg", RECORD)  # a folder with one is an environment, or earlier marks
IS_UTF8 = 0x800  # among a zip entry's flags
ZIP64_END = b"PK\x06\x06"
# What reading a file may raise, in a zip that is cut off or spoiled.
READ_ERRORS = (OSError, BadZipFile, EOFError, zlib.error, NotImplementedError, UnicodeError)


class File(NamedTuple):
    name: str  # with / between folders; an empty folder's ends in one
    size: int
    open: Callable[[], IO[bytes]]

    @property
    def is_a_zip(self) -> bool:
        return self.name.lower().endswith(".zip")

    @property
    def may_hold_code(self) -> bool:
        try:
            return holds_code(self.name, self.open)
        except READ_ERRORS:
            return True  # so that the reason is given


def files_in_folder(folder: Path, ignored: set[str], within: str = "") -> Iterator[File]:
    """`ignored` are real paths. A link to a folder is followed only at the top."""
    for path in folder.iterdir():
        name = within + normalize("NFC", path.name)
        if _is_clutter(path.name) or os.path.realpath(path) in ignored:
            continue
        if not os.path.isdir(path):
            yield file_at(path, name)
        elif not (within and path.is_symlink()) and not _is_a_folder_of_clutter(path):
            try:
                inside = list(files_in_folder(path, ignored, name + "/"))
            except OSError as error:
                inside = [File(f"{name}/{path.name}", 0, partial(_refuse, error.strerror or ""))]
            yield from inside or [File(name + "/", 0, io.BytesIO)]


def file_at(path: Path, name: str) -> File:
    try:
        status = path.stat()
    except OSError as error:
        return File(name, 0, partial(_refuse, error.strerror or ""))
    if not stat.S_ISREG(status.st_mode):
        return File(name, 0, partial(_refuse, "it is no file"))
    return File(name, status.st_size, lambda: path.open("rb"))


def files_in_zip(stream: IO[bytes], name: str) -> list[File]:
    """They can be read while `stream` is open. No name has a part that leads upwards."""
    too_many = f"{name} is over the limit of {MOST_ENTRIES:,} entries"
    if _entries_claimed_by(stream) > MOST_ENTRIES:
        raise ValueError(too_many)
    try:
        archive = ZipFile(stream)
    except (*READ_ERRORS, ValueError):
        raise ValueError(f"{name} is damaged: it is cut off, or is not a zip") from None
    if len(archive.infolist()) > MOST_ENTRIES:
        raise ValueError(too_many)
    entries = [(_parts_of(entry), entry) for entry in archive.infolist()]
    clutter = {parts[:-1] for parts, _ in entries if parts[1:] and parts[-1] in SIGNS_OF_CLUTTER}
    return [
        File(
            "/".join(parts) + "/" * entry.is_dir(), entry.file_size, partial(_open, archive, entry)
        )
        for parts, entry in entries
        if parts
        and not any(map(_is_clutter, parts))
        and clutter.isdisjoint(parts[:depth] for depth in range(1, min(len(parts), 32) + 1))
    ]


def by_top(files: Iterable[File]) -> dict[str, list[File]]:
    """By the name of each file and folder at the top, in order. A folder's name ends in /."""
    tops: dict[str, list[File]] = {}
    for file in sorted(files, key=lambda file: (file.name.casefold(), file.name)):
        tops.setdefault("".join(file.name.partition("/")[:2]), []).append(file)
    return tops


def without(prefix: str, files: Iterable[File]) -> list[File]:
    return [file._replace(name=name) for file in files if (name := file.name[len(prefix) :])]


def _entries_claimed_by(stream: IO[bytes]) -> int:
    """Read from the end of a large zip, since ZipFile would list millions before we could look."""
    stream.seek(max(0, stream.seek(0, os.SEEK_END) - 200))
    record = stream.read().rpartition(ZIP64_END)
    return struct.unpack_from("<Q", record[2], 28)[0] if record[1] and record[2][36:] else 0


def _parts_of(entry: ZipInfo) -> tuple[str, ...]:
    name = entry.filename
    if not entry.flag_bits & IS_UTF8:  # Canvas and macOS write UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return tuple(
        part for part in re.split(r"[/\\]", normalize("NFC", name)) if part not in ("", ".")
    )


def _open(archive: ZipFile, entry: ZipInfo) -> IO[bytes]:
    if entry.flag_bits & 1:
        _refuse("it needs a password")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others may swell without limit
        _refuse("it is not compressed in the usual way")
    return archive.open(entry)


def _refuse(reason: str) -> IO[bytes]:
    raise OSError(0, reason)


def _is_clutter(name: str) -> bool:
    """Hidden files are, such as checkpoints, and so is the name of the folder above."""
    return name.startswith(".") or name in CLUTTER or is_litter(Path(name))


def _is_a_folder_of_clutter(folder: Path) -> bool:
    return any(os.path.exists(folder / sign) for sign in SIGNS_OF_CLUTTER)
