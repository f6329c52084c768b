"""What nbval cannot see: the lessons with their exercises solved, and how they are stored."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import nbformat
import pytest
from refresh_notebooks import run

import wordgrid as wg
from wordgrid.course import lessons
from wordgrid.course.edition.notebooks import WIDGET, is_sealed, read_notebook
from wordgrid.practice import solution
from wordgrid.practice.attempts.sources import remember
from wordgrid.practice.attempts.statements import statements_in
from wordgrid.practice.exercises import EXERCISES

ROOT = Path(__file__).parents[1]
RELEASES = {"e9747fd": 11, "adbfa18": 13}  # the commits of releases 1 and 2, and their lessons
CHECK = re.compile(r'^check\("(\w+)", .*\)$', re.MULTILINE)
WATCH = re.compile(r"^wg\.watch\(.*\)$", re.MULTILINE)
SHOWS = re.compile(r"(charts\.|panels\.|show\.|wg\.count\()")
ROUTE = ["01", "12", "03", "04", "05", "07", "10"]  # for an interview
NUMBERED = [path for path in lessons() if path.name[0].isdigit()]
# For a process of its own, since hint() remembers how many it has given.
ALL_HELP = """
import sys
from wordgrid.practice import hint, solution
for name in sys.argv[1:]:
    print([hint(name) for _ in range(9)][-1], solution(name))
"""

every_notebook = pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
every_lesson = pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)


def cells_of(path, kind):
    return [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == kind]


def links_in(path):
    prose = "\n".join(cell.source for cell in cells_of(path, "markdown"))
    return set(re.findall(r"\]\(([^)]+)\)", prose))


def test_the_course_is_whole():
    assert [path.name[:2] for path in NUMBERED] == [f"{number:02}" for number in range(15)]
    assert lessons()[-1].name == "class.ipynb"
    assert links_in(NUMBERED[0]) == {path.name for path in lessons()[1:-1]}


def solved(source):
    """`source`, with each model answer put in above its check, which must then pass."""
    return CHECK.sub(
        lambda line: f"{solution(line[1]).source}\nreport = {line[0]}\nassert report, report",
        source,
    )


def with_trees_checked(source):
    """`source`, in which each tree must have calls and no error. Some are of an exercise."""
    return WATCH.sub(r"tree = \g<0>\nassert tree.calls > 1 and not tree.error, tree", source)


def run_sources(sources):
    run(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources))))


def only_shows(source):
    """Is the cell one call that draws or counts? nbval runs those, and they change nothing."""
    body = ast.parse(source).body
    return len(body) == 1 and bool(SHOWS.match(ast.unparse(body[0])))


@every_lesson
@pytest.mark.slow
def test_solutions_pass_and_any_cell_can_be_run_twice(path):
    sources = [cell.source for cell in cells_of(path, "code") if not only_shows(cell.source)]
    assert sum(len(CHECK.findall(source)) for source in sources) >= 2
    run_sources(with_trees_checked(solved(source)) for source in sources for _ in range(2))


def names_from(path, *definitions):
    """What a lesson's first cell makes, and then the cells that define those functions."""
    first, *others = (cell.source for cell in cells_of(path, "code"))
    names = {}
    for source in [first, *(s for s in others if any(f"def {d}(" in s for d in definitions))]:
        exec(source, names)
    return names


def test_the_prune_that_lesson_12_asks_for_gives_the_tree_that_it_shows():
    names = names_from(NUMBERED[12], "all_are_safe", "our_count")
    prose = "".join(cell.source for cell in cells_of(NUMBERED[12], "markdown"))
    [prune] = re.findall(r"```python\n(.*?)```", prose, re.DOTALL)
    [slow] = (c.source for c in cells_of(NUMBERED[12], "code") if "def count_boards" in c.source)
    loop = "for column in range(n):\n"
    for source, is_pruned in [(slow, False), (slow.replace(loop, loop + prune), True)]:
        exec(source, names)
        yours, ours = wg.watch(names["count_boards"], 4), wg.watch(names["our_count"], 4, is_pruned)
        assert (yours.result, yours.calls) == (ours.result, ours.calls)
        assert yours.calls == (17 if is_pruned else 341)


@pytest.mark.parametrize(
    ("exercise", "search", "arguments"),
    [
        ("subset_calls", "subsets_by_loop", range),
        ("permutation_calls", "every_order", range),
        ("split_calls", "cuts", int),
        ("fence_calls", "paint_fence", int),
    ],
)
def test_a_formula_counts_the_calls_of_the_search_that_lesson_13_shows(exercise, search, arguments):
    function = names_from(NUMBERED[13], search)[search]
    for n in range(1, 7):
        assert wg.watch(function, arguments(n), limit=0).calls == EXERCISES[exercise].answer(n)


def test_lesson_13s_culprit_is_the_first_call_seen_to_leave_a_mark():
    names = names_from(NUMBERED[13], "hasty_count")
    tree = wg.watch(names["hasty_count"], names["shed"], "ooze")
    returning = (tree.nodes[event.call] for event in tree.events if event.kind == "return")
    state = next(call.state for call in returning if call.left_changed)
    assert solution("broken_call").source == f'culprit = ({state["cell"]}, "oze")\n'
    assert state["rest"] == "'oze'"


# What an answer from LeetCode, or a learner's own trial of it, is apt to define.
PASTED = {
    "Solution", "Trie", "TrieNode", "Node", "WordDictionary", "UnionFind",
    "dfs", "bfs", "backtrack", "explore", "helper", "search", "insert", "solve", "fill", "flood",
    "is_safe", "is_valid", "is_palindrome", "combinations", "permutations", "find_words",
    "board", "grid", "maze", "word", "words", "nums", "text", "root", "trie", "node",
    "path", "used", "seen", "visited", "memo", "found", "result", "answers", "m", "n",
}  # fmt: skip


def borrowed_names(cells):
    """Each cell, with what it needs from others: by name, or through the functions that it uses."""
    functions = {}
    for cell in cells:
        own, borrowed = set(), set()
        statements = statements_in("", cell.source)
        for each in statements:
            own |= each.binds
            functions |= dict.fromkeys(each.binds, each.reads if is_a_definition(each) else set())
            borrowed |= each.reads
        while more := {name for used in borrowed for name in functions.get(used, ())} - borrowed:
            borrowed |= more
        yield cell, borrowed - own


def is_a_definition(statement):
    return isinstance(statement.node, ast.FunctionDef | ast.ClassDef)


@pytest.mark.parametrize(
    "number", ["01", "02", "03", "04", "05", "09", "10", "11", "12", "13", "14"]
)
def test_no_answer_can_replace_what_another_cell_needs(number):
    """Whichever is run first. A cell may watch an answer, by the name that its check gives it."""
    cells = cells_of(NUMBERED[int(number)], "code")
    exercises = [cell for cell in cells if CHECK.search(cell.source)]
    answers = [c.source + "\n" + solution(CHECK.search(c.source)[1]).source for c in exercises]
    made = [each for text in answers for each in statements_in("", text)]
    at_risk = PASTED.union(*(each.binds for each in made if not isinstance(each.node, ast.Import)))
    checked = {cell.source.rpartition(", ")[2].rstrip(")") for cell in exercises}
    for cell, borrowed in borrowed_names(cells):
        watched = checked if WATCH.search(cell.source) else set()
        assert not borrowed & at_risk - watched, cell.source


# Each faulty demonstration, and each experiment that a lesson invites.
EDITS = [
    ("01", "        path.pop()  # unmark\n", ""),
    ("01", 'row[at] = "#"', "row[at] = None"),
    ("03", "self.children = children", "self.children = dict(children)"),
    ("04", "return clerks_search(child, rest)", "if clerks_search(child, rest): return True"),
    ("05", "first_walk(neighbour, parent)", "first_walk(neighbour, node)"),
    (
        "05",
        "def second_walk(cell, node):\n",
        "def second_walk(cell, node):\n    print(node.word)\n",
    ),
    ("12", "answers.append(path)", "answers.append(path.copy())"),
    ("12", "            path.pop()  # un-choose\n", ""),
    ("13", "        if not fitting:\n            return 0\n", ""),
]


@pytest.mark.slow
@pytest.mark.parametrize(("number", "old", "new"), EDITS)
def test_a_lesson_runs_to_its_end_after_a_demonstration_is_mended(number, old, new):
    sources = [CHECK.sub("", cell.source) for cell in cells_of(NUMBERED[int(number)], "code")]
    assert "".join(sources).count(old) == 1
    names = {}
    for place, source in enumerate(each.replace(old, new) for each in sources):
        remember(f"<cell {place}>", source)
        exec(compile(source, f"<cell {place}>", "exec"), names)


def git(*arguments):
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"this needs a clone with its history: {done.stderr}"
    return done.stdout


@pytest.mark.old_release
@pytest.mark.parametrize(
    ("commit", "prefix"),
    [
        (commit, prefix)
        for commit, count in RELEASES.items()
        for prefix in [*(f"{number:02}" for number in range(count)), "class"]
    ],
)
def test_an_earlier_releases_notebook_still_runs(commit, prefix):
    names = git("ls-tree", "--name-only", f"{commit}:notebooks").split()
    assert sum(name[0].isdigit() for name in names) == RELEASES[commit]
    [name] = [name for name in names if name.startswith(prefix)]
    cells = nbformat.reads(git("show", f"{commit}:notebooks/{name}"), 4).cells
    sources = [cell.source for cell in cells if cell.cell_type == "code"]
    assert prefix == "class" or any(map(CHECK.search, sources))
    run_sources(map(solved, sources))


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
    assert path.name[:2] not in ROUTE[1:] or earlier[0] in ROUTE[: ROUTE.index(path.name[:2])]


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


@pytest.mark.parametrize("number", [*ROUTE, "06", "11", "14"])
def test_leetcodes_hidden_imports_are_made(number):
    names = names_from(NUMBERED[int(number)])
    assert names["Counter"] is Counter
    assert {"List", "Optional", "collections", "defaultdict", "lru_cache", "product"} <= set(names)


def test_hints_and_solutions_use_the_standard_terms():
    story = re.compile(r"\b(doors?|flags?|planting|dig|dug|(?<!\()rooms?(?! =))\b", re.IGNORECASE)
    sources = (cell.source for path in NUMBERED for cell in cells_of(path, "code"))
    names = [name for source in sources for name in CHECK.findall(source)]
    command = [sys.executable, "-X", "utf8", "-c", ALL_HELP, *names]
    text = subprocess.check_output(command, encoding="utf-8")
    assert len(re.findall(r"Hint (\d) of \1", text)) == len(names)
    assert not story.findall(text)


@pytest.mark.parametrize("path", NUMBERED[5:], ids=lambda path: path.stem)
def test_the_storys_words_give_way_from_lesson_05(path):
    cells = nbformat.read(path, as_version=4).cells[3:]  # 05 opens by translating them
    text = " ".join(cell.source for cell in cells)
    assert not re.findall(r"\b(?:rooms?|planting|dig|dug)\b", text, re.IGNORECASE)
    assert path.name >= "10" or not re.findall(r"\b(?:doors?|flags?)\b", text, re.IGNORECASE)


def test_the_summarys_solver_beats_the_last_boss():
    [page] = cells_of(ROOT / "notebooks" / "summary.ipynb", "markdown")
    source = page.source.split("```")[1].removeprefix("python")
    solver = ast.parse(source).body[-1].name
    checking = f'report = check("last_boss", {solver})\nassert report, report'
    run_sources(["from wordgrid.practice import check", source, checking])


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


@every_notebook
def test_a_notebook_is_sealed_so_that_an_export_need_not_run_it(path):
    assert is_sealed(read_notebook(path))
