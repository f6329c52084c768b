"""What nbval cannot see: the lessons with their exercises solved, and how they are stored."""

import re
import subprocess
from pathlib import Path

import nbformat
import pytest
from refresh_notebooks import WIDGET, run

from wordgrid.course import lessons
from wordgrid.practice import solution

ROOT = Path(__file__).parents[1]
RELEASE_1 = "e9747fd"
CHECK = re.compile(r'^check\("(\w+)", .*\)$', re.MULTILINE)
NUMBERED = [path for path in lessons() if path.name[0].isdigit()]

every_notebook = pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
every_lesson = pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)


def cells_of(path, kind):
    return [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == kind]


def links_in(path):
    prose = "\n".join(cell.source for cell in cells_of(path, "markdown"))
    return set(re.findall(r"\]\(([^)]+)\)", prose))


def test_the_course_is_whole():
    assert [path.name[:2] for path in NUMBERED] == [f"{number:02}" for number in range(11)]
    assert lessons()[-1].name == "class.ipynb"
    assert links_in(NUMBERED[0]) == {path.name for path in NUMBERED[1:]}


def run_solved(notebook, times):
    cells, exercises = [], 0
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        solved, blanks = CHECK.subn(
            lambda line: f"{solution(line[1]).source}\nreport = {line[0]}\nassert report, report",
            cell.source,
        )
        exercises += blanks
        slow = "charts." in solved  # drawing changes nothing, so once is enough
        cells += [nbformat.v4.new_code_cell(solved) for _ in range(1 if slow else times)]
    notebook.cells = cells
    run(notebook)
    return exercises


@every_lesson
def test_solutions_pass_and_any_cell_can_be_run_twice(path):
    assert run_solved(nbformat.read(path, as_version=4), times=2) >= 2


def test_the_first_releases_notebooks_still_run():
    def git(*arguments):
        try:
            return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("this needs git, and a clone with its history")

    names = git("ls-tree", "--name-only", RELEASE_1, "notebooks/").split()
    notebooks = [nbformat.reads(git("show", f"{RELEASE_1}:{name}"), 4) for name in names]
    assert sum(run_solved(notebook, times=1) for notebook in notebooks) == 45


@every_lesson
def test_stored_checks_give_nothing_away(path):
    for cell in cells_of(path, "code"):
        if CHECK.search(cell.source):
            [output] = cell.outputs
            assert "not started" in output.data["text/plain"].lower()


@every_lesson
def test_a_lesson_opens_with_a_picture_and_links_to_its_neighbours(path):
    assert "<img " in cells_of(path, "code")[0].outputs[0].data["text/html"]
    place = NUMBERED.index(path)
    beside = {each.name for each in NUMBERED[max(place - 1, 0) : place + 2] if each != path}
    assert beside <= links_in(path) <= {each.name for each in lessons()}


@every_notebook
def test_a_notebook_is_stored_run_small_and_without_widgets(path):
    code = cells_of(path, "code")
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert path.stat().st_size < 700_000
    assert "widgets" not in nbformat.read(path, as_version=4).metadata
    for cell in code:
        assert "nbval" not in str(cell.source + str(cell.metadata)).lower()  # no cell is skipped
        for output in cell.outputs:
            assert WIDGET not in output.get("data", {})
            assert output.get("name") != "stderr"
