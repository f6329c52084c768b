"""The results for one submission, once it is unpacked. This runs in a judge's own process."""

import filecmp
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from wordgrid.course.marking import likeness, our_lessons
from wordgrid.course.marking.cells import Document, read_document
from wordgrid.course.marking.checking import Request, marks_by_file
from wordgrid.course.marking.explanations import LONGEST, Passage, passages_in
from wordgrid.course.marking.handed_in.files import file_at
from wordgrid.course.marking.handed_in.submission import EARLIER
from wordgrid.course.marking.marks import Mark, Note
from wordgrid.course.marking.results import Details, Result, details_of, result_of
from wordgrid.course.marking.teachers_file import load_once
from wordgrid.practice.attempts.leetcode import hidden_names
from wordgrid.practice.exercises import exercise_named
from wordgrid.practice.findings import Notice, OneEditAway, StatementFailed, not_judged
from wordgrid.practice.judging.inquiry import Depth
from wordgrid.reading.text import load

NO_FILE = "there is no notebook or .py file"
RANKS = ["not started", "failed", "not judged", "passed"]
PROSE = (".txt", ".md")
# Files that we do not open, and in which an answer may stand.
UNREAD = re.compile(
    r"\.(7z|rar|tar|[tx]?gz|bz2|xz|pdf|docx?|odt|rtf|pages|html?|png|jpe?g|heic)$", re.I
)
SETS_AN_EXERCISE = re.compile(rb"^(\w+\.)*(define|add_cases)\(", re.MULTILINE)


class Contents(NamedTuple):
    documents: dict[Path, Document]
    passages: list[Passage]
    other_files: list[str]
    problems: list[str]


@cache
def prepare(extra: Path | None, exercises: tuple[str, ...]) -> None:
    """Whatever is the same for every student. Where there are forks, it is done only once."""
    load_once(extra)
    for name in exercises:
        for problem in exercise_named(name).problems:
            for case in problem.cases:
                problem.expected(case)
        likeness.likeness_of([], name)
        our_lessons.names_given_for(name)
    our_lessons.statements()
    our_lessons.has_the_line("")
    hidden_names()
    for module in "bs4", "IPython.core.inputtransformer2":
        import_module(module)


def results_in(
    folder: Path, problems: list[str], extra: Path | None, depth: Depth, exercises: list[str]
) -> Iterator[tuple[Result, Details]]:
    """`problems` are with files that could not be unpacked."""
    teachers = load_once(extra)
    contents = _read(folder, teachers, problems)
    unread = _what_was_not_read(contents.other_files)
    nothing = ", and ".join(filter(None, [NO_FILE, unread]))
    problems = contents.problems or [nothing] * (not contents.documents)
    for path, document in contents.documents.items():
        _furnish(path.parent, document.written, teachers)
    code = {path: document.code for path, document in contents.documents.items()}
    request = Request(code, exercises, folder, extra, spares=True, depth=depth)
    for exercise, by_file in zip(exercises, marks_by_file(request, exercises), strict=True):
        mark = _counted(exercise, by_file, folder, "; ".join(problems), unread)
        shape, pieces, sources = likeness.likeness_of(() if mark.value else mark.code, exercise)
        details = details_of(mark)
        yield (
            result_of(mark)._replace(
                problems=problems, shape=shape or mark.value, pieces=pieces, sources=sources
            ),
            details._replace(passages=contents.passages, other_files=contents.other_files),
        )


def _read(folder: Path, teachers: dict[str, Path], problems: list[str]) -> Contents:
    contents = Contents({}, [], [], problems.copy())
    seen: set[tuple[Path, bytes]] = set()
    files = (path for path in folder.rglob("*") if path.is_file())
    for path in sorted(files, key=lambda path: (path.as_posix().casefold(), path)):
        name = path.relative_to(folder).as_posix()
        if _is_handed_back(path, teachers):
            path.unlink()
            continue
        try:
            if file_at(path, name).may_hold_code:
                if (content := (path.parent, sha256(path.read_bytes()).digest())) in seen:
                    continue  # a copy is no second answer
                seen.add(content)
                with path.open("rb") as file:
                    contents.documents[path] = read_document(file, name)
                contents.passages.extend(passages_in(contents.documents[path]))
            elif path.suffix.lower() in PROSE and path.stat().st_size <= LONGEST:
                with suppress(ValueError):
                    contents.passages.append(Passage(load(path, []).strip(), []))
            else:
                contents.other_files.append(name)
        except ValueError as error:
            contents.problems.append(str(error))
        except MemoryError:
            contents.problems.append(f"{name} is too large for the memory here")
    return contents


def _is_handed_back(path: Path, teachers: dict[str, Path]) -> bool:
    """Every student has the teacher's answers, perhaps in an older file, or as extra (1).py."""
    files, is_a_script = list(teachers.values()), path.suffix.lower() == ".py"
    if is_a_script and files:
        source = path.read_bytes()
        only_sets = SETS_AN_EXERCISE.search(source) and b"check(" not in source
        if only_sets or path.name == files[0].name:
            return True
    candidates = (file for file in files if is_a_script or path.name == file.name)
    return any(filecmp.cmp(path, file, shallow=False) for file in candidates)


def _what_was_not_read(names: list[str]) -> str:
    unread = ", ".join(filter(UNREAD.search, names))
    return unread and f"{unread} could not be read as code"


def _furnish(folder: Path, written: dict[str, str], teachers: dict[str, Path]) -> None:
    """Add the files that a notebook makes, and the teacher's, unless they were handed in."""
    for name in [*written, *teachers]:
        path = Path(os.path.normpath(folder / name))
        with suppress(OSError, ValueError):  # the code that needs it will say that it is missing
            if path.is_relative_to(folder) and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                if name in written:
                    path.write_text(written[name], "utf-8")
                else:
                    shutil.copyfile(teachers[name], path)


def _counted(
    exercise: str, by_file: dict[Path, list[Mark]], folder: Path, problems: str, unread: str
) -> Mark:
    """The best, from the latest uploads. There is no 0 for what a lost or unread file may hold."""
    earlier = {path for path in by_file if path.is_relative_to(folder / EARLIER)}
    marks = [m.strictly() for path in by_file if path not in earlier for m in by_file[path]]
    if all(mark.verdict.status == "not started" for mark in marks):
        marks += [mark.strictly() for path in sorted(earlier) for mark in by_file[path]]
    best = max(marks, key=_rank, default=Mark(exercise, not_judged(problems)))
    may_lack_a_file = best.verdict.first(StatementFailed) is not None
    if problems and (best.verdict.status == "not started" or may_lack_a_file):
        return best._replace(verdict=not_judged(problems))
    if unread and Notice.NO_ATTEMPT in best.verdict.findings:
        return best._replace(verdict=not_judged(f"no attempt found, and {unread}"))
    answers = [mark for mark in marks if mark.verdict.status != "not started"]
    values = list(dict.fromkeys(mark.value for mark in answers if mark.value))
    is_a_value = not exercise_named(exercise).problems
    if is_a_value and values[1:] and not all(mark.score for mark in answers):
        why = "the files give different answers, so the mark is left to the teacher"
        return best._replace(verdict=not_judged(why), value="\n".join(values))
    return best._replace(notes=(*best.notes, Note.SEVERAL_ANSWERS)) if answers[1:] else best


def _rank(mark: Mark) -> tuple[int, bool, bool, bool]:
    verdict = mark.verdict
    return (
        RANKS.index(verdict.status),
        bool(verdict.first(OneEditAway)),
        Notice.UNEXAMINED in verdict.findings,  # it may yet be one edit away
        Notice.NO_ATTEMPT not in verdict.findings,
    )
