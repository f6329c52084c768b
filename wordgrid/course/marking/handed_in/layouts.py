"""Finding the class in what the teacher names: whose download it is, and each student's files."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from wordgrid.course.marking.candidates import candidates_for
from wordgrid.course.marking.cells import read_document, statements_spared
from wordgrid.course.marking.handed_in import schools
from wordgrid.course.marking.handed_in.files import (
    DEEPEST_ZIP,
    READ_ERRORS,
    File,
    by_top,
    file_at,
    files_in_folder,
    files_in_zip,
    without,
)
from wordgrid.course.marking.handed_in.submission import DEEPEST_FOLDER, MOST_IN_ALL, Submission
from wordgrid.show.picture import printable

MOST_UNPACKED = 20 * 2**30  # bytes for a class, counting nobody for more than their own limit
LARGEST_INNER_ZIP = 2**30  # bytes, for a download that has itself been zipped
LOOKED_AT = 20  # entries of a folder, to tell a class from one student or to find a download

CANVAS, MOODLE, PLAIN = "Canvas", "Moodle", "plain"


class Download(NamedTuple):
    layout: str
    submissions: list[Submission]
    skipped: list[str]  # files that are nobody's work


@contextmanager
def opened(path: Path, exercises: list[str], ours: list[Path], as_one: bool) -> Iterator[Download]:
    """`ours` are the teacher's own files. With `as_one`, it is all one student's work."""
    path.stat()  # raises if it is missing
    with ExitStack() as stack:
        files = [file_at(path, path.name)]
        if path.is_dir():
            files = list(files_in_folder(path, set(map(os.path.realpath, ours))))
        elif files[0].is_a_zip and not as_one:
            files = files_in_zip(stack.enter_context(path.open("rb")), str(path))
        if as_one:
            yield Download(PLAIN, [Submission(path.resolve().name, files)], [])
            return
        download = _Search(exercises, stack).class_in(files) or _plain(files)
        if not download.submissions:
            raise ValueError(f"{path} holds no notebook, .py file, zip or sub-folder")
        if sum(min(each.size, MOST_IN_ALL) for each in download.submissions) > MOST_UNPACKED:
            raise ValueError(f"{path} is over the limit of {MOST_UNPACKED >> 30} GB unpacked")
        download.submissions.sort(key=lambda each: (each.name.casefold(), each.label))
        yield download


class _Search(NamedTuple):
    exercises: list[str]
    stack: ExitStack  # keeps zips open

    def class_in(self, files: list[File], folders: int = 0, zips: int = 0) -> Download | None:
        """It may be wrapped in folders and zips. None if they seem to be one student's."""
        if download := _from_a_school(files):
            return download
        plain = _plain(files)
        if 1 < len(plain.submissions) <= LOOKED_AT and (download := self._beside_others(files)):
            return download
        if len(plain.submissions) != 1:
            is_wrapped = folders or zips
            return plain if not is_wrapped or self._are_rivals(plain.submissions) else None
        inside = plain.submissions[0].files
        if f"{plain.submissions[0].name}/" in by_top(files):
            return self.class_in(inside, folders + 1, zips) if folders < DEEPEST_FOLDER else None
        if inside[0].is_a_zip and inside[0].size <= LARGEST_INNER_ZIP:
            if zips == DEEPEST_ZIP:
                raise ValueError(
                    f"{inside[0].name} is over the limit of {zips} zips in one another"
                )
            return self.class_in(self._unzipped(inside[0]), folders, zips + 1)
        return None

    def _beside_others(self, files: list[File]) -> Download | None:
        """A school's downloads, zipped or not, may stand beside work that came another way."""
        lifted: dict[str, File] = {}
        for top, inside in by_top(files).items():
            within = without(top, inside)
            if not within and inside[0].is_a_zip and inside[0].size <= MOST_IN_ALL:
                with suppress(ValueError):  # its own row will give the reason
                    within = self._unzipped(inside[0])
            is_a_class = (found := _from_a_school(within)) and len(found.submissions) > 1
            lifted |= {file.name: file for file in (within if is_a_class else inside)}
        return _from_a_school(list(lifted.values()))

    def _unzipped(self, file: File) -> list[File]:
        copy = self.stack.enter_context(TemporaryFile())  # noqa: SIM115, as the stack closes it
        with suppress(*READ_ERRORS), file.open() as stream:  # it is called damaged just below
            shutil.copyfileobj(stream, copy)
        return files_in_zip(copy, file.name)

    def _are_rivals(self, submissions: list[Submission]) -> bool:
        """Do two of them answer the same exercise? One student's files seldom do."""
        seen: set[str] = set()
        for submission in submissions[:LOOKED_AT]:
            answered = {name for file in submission.files[:LOOKED_AT] for name in self._in(file)}
            if answered & seen:
                return True
            seen |= answered
        return False

    def _in(self, file: File) -> list[str]:
        if file.is_a_zip:
            return self.exercises
        with suppress(*READ_ERRORS, ValueError):
            if file.may_hold_code:
                with file.open() as stream:
                    code = statements_spared(read_document(stream, file.name).code)
                return [name for name in self.exercises if candidates_for(name, code, guess=False)]
        return []


def _from_a_school(files: list[File]) -> Download | None:
    """Work that the teacher has put beside the school's gets a row too."""
    for layout, read in (MOODLE, schools.from_moodle), (CANVAS, schools.from_canvas):
        submissions, others = read(files)
        if not submissions:
            continue
        zips = [file for file in others if file.is_a_zip and "/" not in file.name]  # the download
        rest = _plain([file for file in others if file not in zips])
        if layout == MOODLE or len(submissions) > len(rest.submissions):
            skipped = rest.skipped + [printable(file.name) for file in zips]
            return Download(layout, submissions + rest.submissions, skipped)
    return None


def _plain(files: list[File]) -> Download:
    """Each folder, zip, notebook and script is one student's."""
    download = Download(PLAIN, [], [])
    for top, inside in by_top(files).items():
        if top.endswith("/"):
            download.submissions.append(Submission(top[:-1], without(top, inside)))
        elif inside[0].is_a_zip or inside[0].may_hold_code:
            download.submissions.append(Submission(top, inside))
        else:
            download.skipped.append(printable(top))
    return download
