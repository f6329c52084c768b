"""Marks that can be defended: weights, near misses, reasons, explanations and copies."""

import json
import re

import pytest

from wordgrid.cli import main
from wordgrid.course import lessons
from wordgrid.course.marking.cells import Cell, read_document, statements_spared, syntax_error
from wordgrid.course.marking.explanations import passages_in
from wordgrid.course.marking.likeness import likeness_of
from wordgrid.course.marking.mending import mended
from wordgrid.course.marking.starters import starter
from wordgrid.practice.exercises import EXERCISES

from .work import (
    BLANK,
    CHECK,
    CHECKED_TRIE,
    EXISTS,
    NO_TRIE,
    NO_UNMARK,
    ORDER,
    TRIE,
    WRONG_ORDER,
    grade,
    model,
    notebook,
    page,
    rows_in,
    text,
    write,
)

QUESTION = "Why must the tile be unmarked?"
MARKUP = "<script>alert(1)</script> **So** that other paths may use it."
RENAMED = EXISTS.replace("seen", "marked").replace("set()", "set()  # the path so far")
ITERTOOLS = """\
from itertools import combinations
def subsets(items):
    return [list(each) for n in range(len(items) + 1) for each in combinations(items, n)]
"""
CLASS = {
    "ada.ipynb": notebook(
        EXISTS + CHECK, text(f"{QUESTION}\n{MARKUP}"), CHECKED_TRIE, text("Nodes.")
    ),
    "bo.ipynb": notebook(RENAMED + CHECK, text(QUESTION), text("To go back."), ORDER),
    "cy.ipynb": notebook(NO_UNMARK + CHECK, text(QUESTION), "# I do not know why."),
    "di/a.py": "def exists(board, word):\n    return True\n" + NO_TRIE + ITERTOOLS,
    "di/why.txt": "It always says yes.",
    "ed/a.py": BLANK + "\n" + ORDER,
    "ed/b.py": WRONG_ORDER,
}
EXERCISE_LIST = "exists:3, trie:2,order_the_lines:0.5,subsets"


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder, out = write(tmp_path_factory.mktemp("class"), CLASS), tmp_path_factory.mktemp("marks")
    assert grade(folder, "--out", out, "--near", "1/2", exercises=EXERCISE_LIST) == 0
    return folder, out


def test_weights_and_the_share_for_one_edit(marked):
    rows = rows_in(marked[1])
    assert [row["exists"] for row in rows.values()] == ["3", "3", "1.5", "0", "0"]
    assert [row["total"] for row in rows.values()] == ["5", "3.5", "1.5", "0", ""]
    assert "exists: one edit cures it, at cy.ipynb, cell 2, line 11" in rows["cy.ipynb"]["notes"]
    assert "one edit" not in rows["di"]["notes"]
    feedback = page(marked[1] / "feedback" / "cy.ipynb.html").text
    assert "exists: 1.5 of 3" in feedback and "One edit there" in feedback


def test_other_weights_need_no_judging(marked, capsys):
    folder, out = marked
    assert grade(folder, "--out", out, exercises=re.sub(r":[\d.]+", "", EXERCISE_LIST)) == 0
    assert "0 judged now" in capsys.readouterr().out
    assert [row["exists"] for row in rows_in(out).values()] == ["1", "1", "0", "0", "0"]
    assert grade(folder, "--out", out, "--near", "0.5", exercises=EXERCISE_LIST) == 0


def test_every_zero_has_its_reason(marked):
    rows = rows_in(marked[1])
    for row in rows.values():
        assert all(
            f"{name}: " in row["notes"] for name, cell in list(row.items())[1:5] if cell == "0"
        )
    assert "exists: not started: a blank" in rows["ed"]["notes"]
    assert "subsets: right answers, but itertools" in rows["di"]["notes"]


def test_right_answers_by_a_barred_method_stand_apart(marked):
    index = page(marked[1] / "index.html")
    under = {each.text: each.find_previous("h2").text for each in index.select("h3")}
    assert under == {
        "1 of you: no unmark": "The commonest mistakes",
        "1 of you: other faults in exists": "The commonest mistakes",
        "1 of you: no trie": "Right answers that earn no mark",
        "1 of you: right answers, but itertools does the search": "Right answers that earn no mark",
    }


def test_handing_in_every_choice_leaves_the_mark_to_the_teacher(marked):
    row = rows_in(marked[1])["ed"]
    assert row["order_the_lines"] == "" and "different answers" in row["notes"]
    assert "'ABCDE'" in page(marked[1] / "answers" / "order_the_lines.html").text


def test_a_page_has_the_classs_code_in_groups_and_their_words_as_text(marked):
    answers = page(marked[1] / "answers" / "exists.html")
    groups = [[link.text for link in each.select("a")] for each in answers.select(".alike")]
    assert groups[0] == ["ada.ipynb", "bo.ipynb"] and len(groups) == 4
    said = {each.a.text: [q.text for q in each.select("blockquote")] for each in answers("article")}
    assert said == {
        "ada.ipynb": [MARKUP],
        "bo.ipynb": ["To go back."],
        "cy.ipynb": ["# I do not know why."],
        "di": ["It always says yes."],
        "ed": [],
    }
    assert answers.text.count(QUESTION) == 1 and not answers("script")
    assert "the path so far" in answers.select_one("details[open]").text
    assert "Nodes." in page(marked[1] / "answers" / "trie.html").text


def test_the_same_code_gets_a_note_for_the_teacher_alone(marked):
    notes = {name: row["notes"] for name, row in rows_in(marked[1]).items()}
    assert "exists: has the same code as bo.ipynb" in notes["ada.ipynb"]
    assert [name for name, each in notes.items() if "same code" in each] == [
        "ada.ipynb",
        "bo.ipynb",
    ]
    assert "same code" not in (marked[1] / "feedback" / "ada.ipynb.html").read_text("utf-8")


@pytest.mark.slow
def test_private_cases_and_a_variation(tmp_path, monkeypatch):
    monkeypatch.setitem(EXERCISES, "exists", EXERCISES["exists"])  # to be put back
    private = (
        "import pathlib, helper\nfrom wordgrid.practice import add_cases\n"
        "word = pathlib.Path(__file__).with_name('word.txt').read_text()\n"
        "add_cases('exists', [(helper.BOARD, word)])"
    )
    files = {
        "private.py": private,
        "helper.py": "BOARD = ['a!']",
        "word.txt": "a",
        "class/ada/a.py": "from helper import exists\n" + model("v1-count") + CHECK,
        "class/ada/helper.py": EXISTS,
        "class/bo.py": EXISTS.replace("seen = set()", "seen, word = set(), word.replace('!', '?')"),
    }
    options = ["--out", tmp_path / "out", "--load", tmp_path / "private.py", "--jobs", "1"]

    def marks():
        assert grade(tmp_path / "class", *options, exercises="exists,v1-count:2") == 0
        return [(row["exists"], row["v1-count"]) for row in rows_in(tmp_path / "out").values()]

    write(tmp_path, files)
    assert marks() == [("1", "2"), ("1", "0")]
    write(tmp_path, {"word.txt": "a!"})
    assert marks() == [("1", "2"), ("0", "0")]
    assert main(["check", str(tmp_path / "class/ada/a.py"), "--exercise", "v1-count"]) == 0


def test_code_from_the_summary_is_known_inside_a_class():
    [summary] = [path for path in lessons() if path.stem == "summary"]
    prose = "".join(
        line for cell in json.loads(summary.read_bytes())["cells"] for line in cell["source"]
    )
    code = re.search(r"```python\n(.*?)```", prose, re.DOTALL)[1]
    method = code.replace("find_words(", "findWords(self, ").replace("\n", "\n    ")
    found = likeness_of([f"class Solution:\n    {method}"], "find_words")
    assert "code in summary.ipynb" in found.sources


@pytest.mark.parametrize("name", ["completions", "insert", "mend_1", "boggle_points"])
def test_a_short_answer_or_a_filled_in_starter_means_nothing(name):
    assert likeness_of([model(name)], name).pieces == []


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("i):", "i)"),
        ("i == len", "i = len"),
        ("len(word):", "len(word:"),
        (" found = ", "  found = "),
    ],
)
def test_a_slip_of_one_character_is_mended(right, slip):
    broken = EXISTS.replace(right, slip, 1)
    assert EXISTS in mended(broken, syntax_error(broken))


def test_a_lesson_handed_in_unchanged_is_no_copy(tmp_path):
    [clinic] = [path.read_bytes() for path in lessons() if path.name.startswith("08")]
    folder = write(tmp_path / "class", {"a.ipynb": clinic, "b.ipynb": clinic})
    assert grade(folder, "--out", tmp_path / "out", "--jobs", 1, exercises="mend_1") == 0
    notes = rows_in(tmp_path / "out")["a.ipynb"]["notes"]
    assert notes == "mend_1: not started: the faulty code is as it was given"


def test_no_text_of_the_lessons_is_taken_for_a_students(tmp_path):
    write(tmp_path, {"79.py": starter("79")})
    for path in [*lessons(), tmp_path / "79.py"]:
        with path.open("rb") as file:
            assert passages_in(read_document(file, path.name)) == []


@pytest.mark.parametrize(
    ("script", "sound"),
    [
        (f"x = (1,\n{EXISTS}", {"exists"}),
        (f"{EXISTS}print(exists([['a']], 'a')\n{TRIE}", {"exists", "Trie"}),
        (f"def empty():\n{EXISTS}", {"exists"}),
        (f"@cache\ndef f(:\n    pass\n{EXISTS}", {"exists"}),
        (f"{EXISTS}return False\n{TRIE}", {"Trie"}),
        (f'"""Mine.\n\nIt\'s short."""\nWhy: it\'s so\n{EXISTS}', {"exists"}),
    ],
)
def test_a_syntax_error_in_a_script_spoils_one_statement(script, sound):
    statements = statements_spared([Cell("a.py", script)])
    assert {
        n for each in statements if not isinstance(each.node, SyntaxError) for n in each.binds
    } == sound
