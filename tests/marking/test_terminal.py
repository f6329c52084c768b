"""`wordgrid start` and `wordgrid check`."""

import json
import re
from pathlib import Path
from textwrap import indent
from types import SimpleNamespace

import pytest
from practice.learner import HEADED

from wordgrid.cli import main, start
from wordgrid.course import lessons
from wordgrid.course.marking.candidates import candidates_for, exercises_in
from wordgrid.course.marking.cells import Cell, read_cells, statements_of
from wordgrid.course.marking.starters import starter
from wordgrid.practice.attempts.statements import needed_by
from wordgrid.practice.exercises import EXERCISES, LEETCODE

from .work import BLANK, CHECK, EXISTS, NO_UNMARK, TRIE, UNTRIMMED, model, notebook, write


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        write(tmp_path, {name.replace("_", "."): text for name, text in files.items()})
        return main(command.split()), "".join(capsys.readouterr())

    return run


def statements(*sources):
    return statements_of(Cell(f"cell {number}", text) for number, text in enumerate(sources))


def test_from_start_to_a_pass(run):
    assert run("start 212")[0] == 0
    status, said = run("check solution.py")
    assert status == 1 and "Not started" in said and "--hint" in said and "hint(" not in said
    said = [run("check solution.py --hint")[1] for _ in range(4)]
    assert [each.count("\nHint ") for each in said] == [1, 2, 3, 3]
    assert "--solution" in said[-1] and "def explore" in run("check solution.py --solution")[1]
    status, said = run("check solution.py", solution_py=UNTRIMMED)
    assert status == 0 and "note on speed" in said and "trim" in said
    assert run("start 79")[0] == 2 and Path("solution.py").read_text() == UNTRIMMED


def test_a_failure_has_its_name_its_board_its_line_and_its_replay(run):
    slip = EXISTS.replace("(-1, 0)]", "(1, 0)]")
    status, said = run("check a.py --html a.html", a_py=slip + CHECK)
    assert status == 1 and "a missing direction" in said and "\na.py:12: found = any(" in said
    assert "<wordgrid-replay" in Path("a.html").read_text("utf-8")
    [report] = json.loads(run("check a.py --json --html a.html")[1].rpartition("}")[0] + "}")[
        "reports"
    ]
    assert (report["status"], report["lines"][0], len(report["board"])) == ("failed", 12, 2)
    assert run("check a.py --html a.py")[0] == 2 and Path("a.py").read_text() == slip + CHECK


@pytest.mark.parametrize(
    ("source", "line"),
    [(EXISTS.replace("len(word):", "len(word)"), 5), ("\nx = (1,\n", 2), ("// Java\n" + TRIE, 1)],
)
def test_a_syntax_error_is_a_failed_check(run, source, line):
    status, said = run("check a.py", a_py=source)
    assert status == 1 and "syntax error" in said and f"\na.py:{line}:" in said


def test_code_that_stops_with_no_cure_in_sight_is_given_that_line(run):
    assert "\na.py:2: raise" in run("check a.py", a_py="def exists(b, w):\n    raise OSError")[1]


def test_a_notebook_is_checked_throughout_and_lines_are_its_own(run):
    work = notebook("\n%%time\n!ls\nrooms = 1 / 0", 'check("rooms_needed", rooms)', EXISTS + CHECK)
    Path(".wordgrid").mkdir()
    status, said = run("check a.ipynb", a_ipynb=work)
    assert status == 1 and "1 of 2 passed" in said and "a.ipynb, cell 2, line 4: rooms" in said
    assert Path(".wordgrid/passed.txt").read_text() == "exists\n"


def test_a_file_that_a_notebook_runs_is_part_of_it(run):
    work = notebook("%run helper.py", "def exists(b, w): return search(b, w)" + CHECK)
    helper = EXISTS.replace("def exists", "def search")
    assert run("check a.ipynb", a_ipynb=work, helper_py=helper)[0] == 0


def test_strict_refuses_what_grade_does(run):
    borrowed = "import wordgrid\ndef exists(board, word):\n    return wordgrid.exists(board, word)"
    assert (run("check a.py", a_py=borrowed)[0], run("check a.py --strict")[0]) == (0, 1)


def test_an_unclear_file_is_asked_about(run):
    mine = EXISTS.replace("exists", "solve")
    status, said = run("check a.py", a_py=mine)
    assert status == 2 and "--exercise" in said
    assert run("check a.py --exercise 79")[0] == 0
    status, said = run("check a.py --exercise 79", a_py=mine + "def other(board, word): pass")
    assert status == 2 and 'check("exists", ' in said


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("start 1", "79, "),
        ("start tri", "did you mean 'trie'"),
        ("start 79 a.txt", ".py"),
        ("check none.py", "no such file"),
        ("check .", "is a folder"),
        ("check a.ipynb", "damaged"),
    ],
)
def test_bad_input_gets_a_sentence(run, command, message):
    status, said = run(command, a_ipynb=notebook()[:50])
    assert status == 2 and message in said


@pytest.mark.parametrize(
    ("source", "exercises"),
    [
        (UNTRIMMED, ["find_words"]),
        (TRIE, ["trie"]),
        (TRIE + "def demo(): return Trie()", ["trie"]),
        (TRIE + "class Solution:\n  def replaceWords(self): return Trie()", []),
        (TRIE + "def suggestions(words, prefixes): return Trie()", ["suggestions"]),
        (model("wildcard") + EXISTS, ["wildcard"]),
        (EXISTS + "def neighbours(): pass\nexists.helper = neighbours", ["neighbours", "exists"]),
        (EXISTS.replace("set()", "neighbours()") + "def neighbours(): pass", ["exists"]),
        (model("find_words"), ["find_words"]),
        ("def findWords(board, words): pass", ["find_words"]),
        (UNTRIMMED + 'def test():\n    assert p.check("trimmed", attempt=Solution())', ["trimmed"]),
        (TRIE + 'def check(word, right): pass\ncheck("oath", True)', ["trie"]),
        (TRIE + '# check("wildcard", Trie)', ["trie"]),
    ],
)
def test_which_exercises_a_file_is_for(source, exercises):
    assert exercises_in(statements(source)) == exercises


@pytest.mark.parametrize(
    ("cells", "needed"),
    [
        (["a = 1", "b = 2", "def f(): return a", "print(f())"], [0, 2]),
        (["a = []", "for x in 'ab': a.append(x)", "def f(): return a"], [0, 1, 2]),
        (["def fill():\n  global a\n  a = 1", "a = 0", "fill()", "f = lambda: a"], [0, 1, 2, 3]),
        (["class f: pass", "def g(): pass", "f.search = g", "f().search()"], [0, 1, 2]),
        (["import wordgrid as wg", "a = 1", "b = wg.count(a)", "def f(): wg.g(a)"], [0, 1, 3]),
        (["a = []", "b = a", "b.append(1)", "def f(): return a"], [0, 1, 2, 3]),
        (["a = []", "def r(g): a.append(g)", "@r\ndef g(): pass", "def f(): a"], [0, 1, 2, 3]),
        (["class f: pass", "def g(): pass", "setattr(f, 'search', g)"], [0, 1, 2]),
        (["class f: pass", "def g(): f.size = 1", "g()"], [0, 1, 2]),
        (["@dispatch\ndef f(): pass", "@f.register\ndef _(): pass"], [0, 1]),
        (["if __name__ == '__main__':\n  f = 1\n  input()"], [0]),
    ],
)
def test_only_what_an_attempt_depends_on_is_run(cells, needed):
    found = statements(*cells)
    assert list(map(found.index, needed_by({"f"}, found, len(found)))) == needed


def test_an_answer_below_a_blank_and_a_helper_below_its_check_are_found(run):
    uses_helper = "def exists(board, word):\n    return helper(board, word)"
    helper = EXISTS.replace("exists", "helper")
    pasted = "class Solution:\n    def exist(self, b, w):\n        return helper(b, w)\n" + helper
    for cells in [
        (BLANK + CHECK, EXISTS),
        (BLANK, pasted + CHECK),
        (NO_UNMARK + CHECK, EXISTS),
        (uses_helper + CHECK, helper, NO_UNMARK),
    ]:
        assert run("check a.ipynb", a_ipynb=notebook(*cells))[0] == 0


def test_a_file_may_have_a_class_solution_for_each_problem(run):
    one_word = "class Solution:\n" + indent(EXISTS.replace("exists(", "exist(self, "), "    ")
    for source in one_word + UNTRIMMED, UNTRIMMED + one_word:
        status, said = run("check a.py", a_py=source)
        assert status == 0 and "2 of 2 passed" in said


@pytest.mark.parametrize(("platform", "typed"), [("linux", "'my 79.py'"), ("win32", '"my 79.py"')])
def test_the_next_command_is_quoted_for_the_shell(run, monkeypatch, capsys, platform, typed):
    monkeypatch.setattr(start, "sys", SimpleNamespace(platform=platform))
    assert main(["start", "79", "my 79.py"]) == 0
    assert capsys.readouterr().out.endswith(f"wordgrid check {typed}\n")


def test_a_checked_attempt_is_not_rescued_by_another_function(run):
    work = EXISTS + 'def mine(board, word):\n    raise OSError\ncheck("exists", mine)'
    assert run("check a.py", a_py=work)[0] == 1


def test_every_exercise_has_a_starter_in_which_it_is_found():
    for name in (name for name, each in EXERCISES.items() if each.lesson is not None):
        found = statements(starter(name))
        assert exercises_in(found) == [name]
        assert not any(isinstance(each.node, SyntaxError) for each in found)
        defined = [each.node.name for each in found if hasattr(each.node, "name")]
        assert len(defined) == len(set(defined)), name


def test_no_code_of_the_lessons_own_is_taken_for_an_attempt():
    """The live site's download can hold every lesson, one after another."""
    found = statements_of(cell for path in lessons() for cell in read_cells(path, path.name))
    for name in exercises_in(found):
        assert list(map(len, candidates_for(name, found, guess=False))) == [1], name
    for path in lessons():
        found = statements_of(read_cells(path, path.name))
        attempted = {name for name in EXERCISES if candidates_for(name, found, guess=False)}
        assert attempted == set(exercises_in(found))


@pytest.mark.parametrize("number", LEETCODE)
def test_a_leetcode_number_starts_as_leetcodes_class(number):
    exercise, form = LEETCODE[number]
    assert exercises_in(statements(source := starter(number))) == [exercise.name]
    assert f"(LeetCode {number})" in source and f"class {form.class_name}:" in source


def test_every_leetcode_number_that_the_course_names_is_known():
    pages = [*lessons(), Path(__file__).parents[2] / "README.md"]
    text = "".join(path.read_text("utf-8") for path in pages)
    assert set(re.findall(r"LeetCode (\d+)", text)) == set(LEETCODE) - {"52"}


def test_start_212_points_to_the_last_boss(run):
    assert "start last_boss" in run("start 212")[1]


@pytest.mark.parametrize(
    "name",
    [
        *("helper-trie-judged", "imports-stderr", "leetcode-51", "leetcode-1268"),
        *("reconfigures-stdout", "registered-helpers"),
    ],
)
def test_a_right_program_is_found_and_passes_from_a_file(run, name):
    status, said = run("check a.py --strict", a_py=(HEADED / f"{name}.txt").read_text("utf-8"))
    assert status == 0 and said.count("✓ Passed") == 1 and "Note" not in said


def test_numbered_solution_classes_are_each_checked(run):
    both = (HEADED / "numbered-solution-classes.txt").read_text("utf-8")
    assert "2 of 2 passed" in run("check a.py", a_py=both)[1]
    status, said = run("check a.py --exercise 46", a_py=both.replace("out = [[]]", "raise OSError"))
    assert status == 1 and "(Solution1): ✓" in said and "(Solution2): ✗" in said
