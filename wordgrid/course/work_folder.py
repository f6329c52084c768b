"""The learner's own copy of the lessons, and how far they have come."""

import json
import os
from copy import deepcopy
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from nbformat import NotebookNode
from nbformat.sign import NotebookNotary

from wordgrid.course import installed_folder, lessons, lessons_in
from wordgrid.course.edition.answers import solutions_left_out
from wordgrid.course.edition.beside import NO_SOLUTIONS, files_in, needed_by
from wordgrid.course.edition.edition import Edition, as_stored
from wordgrid.course.edition.notebooks import SEAL, code_of, read_notebook
from wordgrid.course.files import write_whole
from wordgrid.practice import saved_passes
from wordgrid.practice.exercises import edition_record
from wordgrid.practice.exercises.edition_record import EditionRecord, record_in

MARKER = ".wordgrid"  # a folder inside each work folder; exercise progress is kept there
STAMP = "wordgrid_edition"  # in a copy's metadata: which text of the lesson it was made from


class Copy(NamedTuple):
    edition: str
    worked_in: bool


@dataclass
class Changes:
    """What became of each file, by its path in the work folder."""

    copied: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)  # copied before, and since taken away
    updated: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)  # the learner's, and so left as they are
    unreadable: list[str] = field(default_factory=list)
    retired: list[str] = field(default_factory=list)  # no longer in the course, but kept


def folder_around(place: Path) -> Path | None:
    """The work folder that `place` is, or is inside."""
    return next((each for each in [place, *place.parents] if (each / MARKER).is_dir()), None)


def installed_edition() -> Edition:
    """Nothing is run, so a fork's data files all come, and its modules if a lesson imports them."""
    files = files_in(installed_folder())
    edition = as_stored(lessons(), files, solutions_left_out(installed_folder()))
    sources = [source for lesson in edition.lessons.values() for source in code_of(lesson)]
    needed = {path for source in sources if files for path in needed_by(source, (), files)}
    kept = [path for path in files if path in needed or not path.endswith(".py")]
    return edition._replace(beside={path: edition.beside[path] for path in kept})


def published_in(folder: Path) -> Edition | None:
    """A handout that is just as `lab --from` wrote it. Its lessons have been run already."""
    record, names = record_in(folder), {path.name for path in lessons_in(folder)}
    is_whole = names == record.lessons.keys() and not (folder / NO_SOLUTIONS).exists()
    if not (record.is_own and is_whole):
        return None
    if not all(_holds(folder, name, digest) for name, digest in record.files.items()):
        return None
    notebooks = {name: read_notebook(folder / name) for name in record.lessons}
    beside = {name: (folder / name).read_bytes() for name in record.files if name not in names}
    return Edition(notebooks, beside, {}, record)


def copy_edition(folder: Path, edition: Edition) -> Changes:
    """Bring `folder` up to date, but for any file that differs by a byte from what we put there.

    Our own lessons replace no notebook at all, since nobody asked for a newer one.
    """
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the lessons")
    before = record_in(folder)
    (folder / MARKER).mkdir(parents=True, exist_ok=True)
    files = {name: _for_a_learner(each) for name, each in edition.lessons.items()} | edition.beside
    present = {name for name in {*files, *before.files} if os.path.lexists(folder / name)}
    untouched = {name for name in present if _holds(folder, name, before.files.get(name))}
    changes, digests = Changes(missed=[*before.files.keys() - present]), dict(before.files)
    for name, content in files.items():
        is_lesson, digest = name in edition.lessons, sha256(content).hexdigest()
        if _holds(folder, name, digest):
            digests[name] = digest
        elif name not in present or (
            name in untouched and (edition.record.is_own or not is_lesson)
        ):
            if is_lesson:
                _trust(content)  # first, so that no copy is ever left untrusted
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole({folder / name: content})
            digests[name] = digest
            (changes.updated if name in present else changes.copied).append(name)
        elif not is_lesson:
            if digests.get(name) != digest:
                changes.outdated.append(name)
        elif (copy := _read(folder / name)) is None:
            changes.unreadable.append(name)
        elif copy.edition != _edition(edition.lessons[name]):
            changes.outdated.append(name)
    if edition.record.is_own:
        dropped = sorted(present - files.keys())
        notebooks = {path.name for path in folder.glob("*.ipynb")} - {*changes.copied}
        if present | notebooks <= untouched:
            for name in dropped:
                (folder / name).unlink()
                del digests[name]
            changes.removed.extend(dropped)
        else:  # what the learner has changed may link to them, or import them
            changes.retired.extend(name for name in dropped if name in before.lessons)
    if (record := replace(edition.record, files=digests)) != before:
        write_whole({folder / edition_record.FILE: bytes(record)})
    return changes


def _holds(folder: Path, name: str, digest: str | None) -> bool:
    """Is this a plain file inside the folder, with that content?"""
    path = folder / name
    is_inside = path.resolve() == folder.resolve() / name and not Path(name).is_absolute()
    return is_inside and path.is_file() and sha256(path.read_bytes()).hexdigest() == digest


def passes_in(folder: Path, record: EditionRecord) -> list[str]:
    """The course's exercises that have been passed there, the latest last."""
    return [name for name in saved_passes.saved_in(folder) if name in record.exercises]


def latest_lesson(folder: Path, record: EditionRecord) -> str:
    """The lesson in which the learner last saved some work or passed an exercise."""
    names = [name for name in record.lessons if name[0].isdigit()] or list(record.lessons)
    moments = [(0, names[0])]
    for name in names:
        if (copy := _read(folder / name)) and copy.worked_in:
            moments.append(((folder / name).stat().st_mtime_ns, name))
    if passes := passes_in(folder, record):
        when = (folder / saved_passes.FILE).stat().st_mtime_ns
        moments.append((when, record.exercises[passes[-1]]))
    return max(moments)[1]


def _for_a_learner(lesson: NotebookNode) -> bytes:
    """Unrun, and without the outputs that would answer a prediction or misstate their progress."""
    notebook = deepcopy(lesson)
    notebook.metadata.pop(SEAL, None)
    notebook.metadata[STAMP] = _edition(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            if "reveal" in cell.metadata.get("tags", []) or cell.source == "progress()":
                cell.outputs = []
            for part in [cell, *cell.outputs]:
                if "execution_count" in part:
                    part.execution_count = None
    return f"{nbformat.writes(notebook)}\n".encode()


def _trust(content: bytes) -> None:
    """Sign the notebook's content, so that the stored players run when a copy is opened."""
    notary = NotebookNotary()
    notary.sign(nbformat.reads(content.decode(), as_version=4))
    notary.store.close()


def _edition(notebook: Any) -> str:
    """A digest of what the author wrote, without outputs: running a lesson does not change it."""
    sources = [text for cell in notebook["cells"] if (text := "".join(cell["source"]))]
    return sha256(json.dumps(sources).encode()).hexdigest()[:16]


def _read(path: Path) -> Copy | None:
    try:
        notebook = json.loads(path.read_bytes())
        now, metadata = _edition(notebook), notebook["metadata"]
        if STAMP in metadata:
            was_run = any(cell.get("execution_count") for cell in notebook["cells"])
            return Copy(metadata[STAMP], was_run or now != metadata[STAMP])
        # Release 1's copies have no stamp, and came run. Jupyter adds this field when it saves one.
        return Copy(now, "version" in metadata.get("language_info", {}))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
