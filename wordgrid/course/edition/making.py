"""From a teacher's folder to an edition. The folder is only read."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from pathlib import Path

from nbformat import NotebookNode

from wordgrid.course import installed_folder, lessons, lessons_in
from wordgrid.course.edition import answers, running
from wordgrid.course.edition.beside import NO_SOLUTIONS, files_in, is_hidden, needed_by
from wordgrid.course.edition.edition import Edition, record_of
from wordgrid.course.edition.links import linked_from, mend_links
from wordgrid.course.edition.notebooks import (
    clean,
    code_cells,
    code_of,
    exercises_in,
    is_sealed,
    place_of,
    read_notebook,
)
from wordgrid.course.edition.portable import check_cells
from wordgrid.course.edition.probe import Effects
from wordgrid.course.edition.running import Files
from wordgrid.practice.exercises import EXERCISES

Lessons = dict[str, NotebookNode]
Say = Callable[[str], object]


def edition_in(folder: Path, live: bool, say: Say) -> Edition:
    """Run the lessons, and take the files that they need. `say` is told what is published."""
    if not folder.is_dir():
        raise ValueError(f"--from needs a folder of notebooks, and there is no folder {folder}")
    if not (theirs := {path.name: read_notebook(path) for path in lessons_in(folder)}):
        raise ValueError(f"there are no notebooks in {folder}")
    ours = {path.name: read_notebook(path) for path in lessons()}
    is_own = not folder.samefile(installed_folder())
    left_out, files = answers.solutions_left_out(folder), files_in(folder)

    # The first run finds the teacher's own answers, and the files that the lessons use.
    effects = _run(theirs, ours, files, say, "Running")
    blanked = {name: theirs[name] for name in _put_back_blanks(theirs, ours, effects, say)}
    effects |= _run(blanked, ours, files, say, "Running without your answers")
    needs = {name: _needs(theirs[name], effects[name], files) for name in theirs}
    needed = {path for cells in needs.values() for paths in cells for path in paths}
    beside = {path: files[path] for path in files if path in needed}
    if beside != files:  # so that no output tells of a file that students will not have
        effects = _run(theirs, ours, beside, say, "Running with only the files that they need")

    record = record_of(theirs, is_own, left_out)
    defined = {n: h for cells in effects.values() for e in cells for n, h in e.defined.items()}
    answers.check_names(left_out, {*record.exercises, *defined, *EXERCISES})
    for name, notebook in theirs.items():
        check_cells(name, notebook, effects[name], beside, live)
        answers.hide_answers(name, notebook, effects[name], record)
        for index in answers.answered(notebook, effects[name], rightly=False):
            # It may be the teacher's try, or a fault that is there for students to mend.
            say(f"Published with a wrong answer in it: {place_of(name, notebook, index)}")
    if edited := _edited_starters(_blanks(theirs), _blanks(ours)):
        say(f"Published as you edited them, so look for any answer in them: {_listed(edited)}")
    mend_links(theirs, beside, ours)
    edition = Edition(theirs, {n: path.read_bytes() for n, path in beside.items()}, defined, record)
    answers.check_nothing_private(edition.beside)
    _tell_what_is_published(edition, folder, say)
    return edition


def _run(
    theirs: Lessons, ours: Lessons, files: Files, say: Say, doing: str
) -> dict[str, list[Effects]]:
    """A lesson with the very code of one of ours, and no need of a file, takes our outputs."""
    sealed = {code_of(notebook): notebook for notebook in ours.values() if is_sealed(notebook)}
    effects, to_run = {}, {}
    for name, notebook in theirs.items():
        code = code_of(notebook)
        if code and (code not in sealed or any(needed_by(each, (), files) for each in code)):
            to_run[name] = notebook
            continue
        for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
            cell.update(outputs=[], execution_count=None)
        for cell, our in zip(
            code_cells(notebook), code_cells(sealed.get(code, notebook)), strict=True
        ):
            cell.update(outputs=deepcopy(our.outputs), execution_count=our.execution_count)
        clean(notebook)
        effects[name] = [Effects() for _ in notebook.cells]
    if to_run:
        say(f"{doing}: {_listed(to_run)}")
    return effects | running.run(to_run, files)


def _blanks(ours: Lessons) -> dict[str, NotebookNode]:
    """The cell in which we set each exercise."""
    cells = (cell for notebook in ours.values() for cell in notebook.cells)
    return {name: cell for cell in cells for name in exercises_in(cell)}


def _edited_starters(theirs: dict[str, NotebookNode], ours: dict[str, NotebookNode]) -> list[str]:
    return [name for name in theirs if name in ours and theirs[name].source != ours[name].source]


def _put_back_blanks(
    theirs: Lessons, ours: Lessons, effects: Mapping[str, list[Effects]], say: Say
) -> list[str]:
    """Returns the lessons that changed."""
    changed: dict[str, list[str]] = {}
    for name, notebook in theirs.items():
        # Our blank may use names from the top of its lesson, so it suits only a copy of that.
        copied = {
            each: ours[each]
            for each in ours
            if each == name or _is_renumbered(name, notebook, ours[each])
        }
        for index, exercise in answers.answered(notebook, effects[name], rightly=False).items():
            if answers.put_back_blank(notebook, index, _blanks(copied)):
                changed.setdefault(name, []).append(exercise)
    if changed:
        exercises = (exercise for each in changed.values() for exercise in each)
        say(f"Published with our blank cell, in place of your answer: {_listed(exercises)}")
    return list(changed)


def _is_renumbered(name: str, notebook: NotebookNode, original: NotebookNode) -> bool:
    return name[0].isdigit() and code_of(notebook)[:1] == code_of(original)[:1]


def _needs(notebook: NotebookNode, effects: list[Effects], files: Files) -> list[set[str]]:
    """For each cell. A file that the lesson writes for itself is not needed."""
    needs, written = [], set[str]()
    for cell, effect in zip(notebook.cells, effects, strict=True):
        if cell.cell_type == "markdown":
            needs.append(needed_by("", linked_from(cell.source), files))
        else:
            written.update(effect.written)
            source = cell.source if cell.cell_type == "code" else ""
            needs.append(needed_by(source, effect.read, files) - written)
    return needs


def _tell_what_is_published(edition: Edition, folder: Path, say: Say) -> None:
    record = edition.record
    if record.is_own:
        say(f"Lessons: {_listed(edition.lessons)}")
    if record.is_own or edition.beside:
        others = _listed(edition.beside)
        say(f"Other files, which students can read in a work folder or a live site: {others}")
    if record.is_own or record.no_solutions:
        say(f"Solutions left out: {_listed(filter(record.leaves_out_solution, record.exercises))}")
    taken = {path.partition("/")[0] for path in [*edition.lessons, *edition.beside]}
    ignored = {*taken, NO_SOLUTIONS, "__pycache__"}
    rest = [
        path for path in sorted(folder.iterdir()) if not (is_hidden(path) or path.name in ignored)
    ]
    if rest:
        say(f"Not published: {', '.join(path.name + '/' * path.is_dir() for path in rest)}")


def _listed(names: Iterable[str]) -> str:
    return ", ".join(name.removesuffix(".ipynb") for name in names) or "none"
