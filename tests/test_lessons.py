"""What nbval cannot see: the lessons with their exercises solved, and how they are stored."""

import ast
import re
import subprocess
from collections import Counter
from pathlib import Path

import nbformat
import pytest
from practice.learner import cell as run_cell
from refresh_notebooks import WIDGET, run

from wordgrid.course import lessons
from wordgrid.practice import check, solution
from wordgrid.practice.exercises import EXERCISES

ROOT = Path(__file__).parents[1]
RELEASE_1 = "e9747fd"
CHECK = re.compile(r'^check\("(\w+)", .*\)$', re.MULTILINE)
ROUTE = ["01", "03", "05", "07", "10"]  # for an interview
NUMBERED = [path for path in lessons() if path.name[0].isdigit()]

every_notebook = pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
every_lesson = pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)


def cells_of(path, kind):
    return [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == kind]


def links_in(path):
    prose = "\n".join(cell.source for cell in cells_of(path, "markdown"))
    return set(re.findall(r"\]\(([^)]+)\)", prose))


def test_the_course_is_whole():
    assert [path.name[:2] for path in NUMBERED] == [f"{number:02}" for number in range(13)]
    assert lessons()[-1].name == "class.ipynb"
    assert links_in(NUMBERED[0]) == {path.name for path in lessons()[1:-1]}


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


def is_tagged(cell, tag):
    return tag in cell.metadata.get("tags", [])


@every_lesson
def test_an_output_between_a_prediction_and_its_answer_is_tagged(path):
    guessing = False
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "markdown":
            guessing = cell.source.rfind("**Predict.**") > cell.source.rfind("<details>")
        elif guessing and cell.outputs and not cell.source.startswith("show.walk("):
            assert is_tagged(cell, "reveal"), cell.source


@every_lesson
def test_a_lesson_can_show_progress_and_recalls_an_earlier_one(path):
    assert re.search(r"practice import .*\bprogress\b", cells_of(path, "code")[0].source)
    opening = "".join(cell.source for cell in nbformat.read(path, as_version=4).cells[:4])
    earlier = re.findall(r"\*\*From lesson (\d\d)", opening)
    assert path == NUMBERED[0] or earlier[0] < path.name[:2]
    assert path.name[:2] not in ROUTE[1:] or earlier[0] in ROUTE


@every_lesson
def test_only_cells_so_tagged_speak_of_jupyter(path):
    for cell in cells_of(path, "markdown"):
        assert is_tagged(cell, "jupyter-only") or not re.search(r"Jupyter|Shift\+|▸", cell.source)


@every_lesson
def test_a_chart_has_a_cell_to_itself(path):
    for cell in cells_of(path, "code"):
        if "charts." in cell.source:
            [statement] = ast.parse(cell.source).body
            assert isinstance(statement, ast.Expr)


@pytest.mark.parametrize("number", [*ROUTE, "04", "11", "12"])
def test_leetcodes_hidden_imports_are_made(number):
    names = {}
    exec(cells_of(NUMBERED[int(number)], "code")[0].source, names)
    assert names["Counter"] is Counter
    assert {"List", "Optional", "collections", "defaultdict", "lru_cache", "product"} <= set(names)


def test_hints_and_solutions_use_the_standard_terms():
    story = re.compile(r"\b(doors?|flags?|planting|dig|dug|(?<!\()rooms?(?! =))\b", re.IGNORECASE)
    for exercise in EXERCISES.values():
        assert not story.findall(" ".join([*exercise.hints, exercise.why, str(exercise.answer)]))


@pytest.mark.parametrize("path", NUMBERED[5:], ids=lambda path: path.stem)
def test_the_storys_words_give_way_from_lesson_05(path):
    cells = nbformat.read(path, as_version=4).cells[3:]  # 05 opens by translating them
    text = " ".join(cell.source for cell in cells)
    assert not re.findall(r"\b(?:rooms?|planting|dig|dug)\b", text, re.IGNORECASE)
    assert path.name >= "10" or not re.findall(r"\b(?:doors?|flags?)\b", text, re.IGNORECASE)


def test_the_summarys_solver_beats_the_last_boss():
    [page] = cells_of(ROOT / "notebooks" / "summary.ipynb", "markdown")
    assert check("last_boss", run_cell(page.source.split("```")[1].removeprefix("python")))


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
