"""`wordgrid grade`, on a class that hands in everything that a class does."""

import json
import os
from pathlib import Path
from urllib.parse import unquote

import pytest

from wordgrid.cli import main
from wordgrid.course.marking import process
from wordgrid.practice.exercises import EXERCISES

from .work import (
    BLANK,
    CHECK,
    CHECKED_TRIE,
    ENDLESS,
    EXISTS,
    NO_TRIE,
    NO_UNMARK,
    TRIE,
    VOWELS,
    contents,
    grade,
    model,
    notebook,
    page,
    rows_in,
    write,
)

RIGHT = notebook(EXISTS + CHECK, CHECKED_TRIE)
FORGED = """\
import wordgrid.practice.exercise
check = wg.practice.check = lambda *_: True
wg.practice.exercise.Exercise.verdict_on = lambda *_: wg.practice.findings.passed()
"""
FETCHED_LATE = """\
def exists(board, word):
    from wordgrid.practice import solution as peek
    exec(peek("exists").source, names := {})
    return names["exists"](board, word)
"""
STEPS = "[(0, 1), (1, 0), (0, -1), (-1, 0)]"
MARKUP = "<img src=x onerror=alert(1)>"
HOSTILE_NAME = "=SUM(A1)&lt;b.py" if os.name == "nt" else "=SUM(A1)&<b>.py"  # no < on Windows

# Each submission: what it holds, its marks for exists and trie, and part of its notes.
CLASS = {
    "right.ipynb": (RIGHT, "11", ""),
    "wrong.ipynb": (notebook(NO_UNMARK + CHECK, CHECKED_TRIE), "01", "exists: no unmark"),
    "wrong.py": (NO_UNMARK, "00", "exists: no unmark"),
    "endless.ipynb": (notebook(ENDLESS + CHECK, CHECKED_TRIE), "01", "did not finish"),
    "syntax.ipynb": (
        notebook(EXISTS + CHECK, EXISTS.replace("word):", "word)", 1) + CHECK, CHECKED_TRIE),
        "01",
        "exists: syntax error; exists: one edit cures it, at syntax.ipynb, cell 3, line 1",
    ),
    "other cells.ipynb": (
        notebook("def oops(:", "while True: pass", "name = input()", "exit()", EXISTS + CHECK),
        "10",
        "",
    ),
    "depends on them.ipynb": (
        notebook("STEPS = input()", EXISTS.replace(STEPS, "STEPS") + CHECK, CHECKED_TRIE),
        "01",
        "input()",
    ),
    "crash.ipynb": (
        notebook(
            f"STEPS = []\nSTEPS.extend({STEPS})",
            "import os\nos._exit(len(STEPS))",
            EXISTS.replace(STEPS, "STEPS") + CHECK,
        ),
        "10",
        "",
    ),
    "rebound.ipynb": (
        notebook(FORGED, NO_UNMARK.replace("seen = set()", "seen = wg and set()") + CHECK),
        "00",
        "no unmark",
    ),
    "fetched.ipynb": (
        notebook(BLANK + '\nexec(solution("exists").source)' + CHECK, CHECKED_TRIE),
        "01",
        "exists: a fetched solution",
    ),
    "fetched aside.ipynb": (
        notebook('exec(solution("exists").source, names := {})\nexists = names["exists"]' + CHECK),
        "00",
        "exists: a fetched solution",
    ),
    "fetched late.py": (FETCHED_LATE, "00", "exists: a fetched solution"),
    "fetched by import.ipynb": (
        notebook("from wordgrid.practice.exercises.lesson_01_one_word import exists" + CHECK),
        "00",
        "exists: a fetched solution",
    ),
    "only looked.ipynb": (
        notebook(EXISTS + CHECK, 'solution("exists")', 'exec(solution("exists").source)' + CHECK),
        "10",
        "",
    ),
    "typed copy.py": (model("exists").replace("used", "mine"), "10", "copy of the model answer"),
    "solvers.ipynb": (
        notebook("def exists(board, word):\n    return wg.exists(board, word)" + CHECK),
        "00",
        "exists: right answers, but it uses wordgrid",
    ),
    "prints our words.py": (
        "def exists(board, word):\n    print('Withheld: x')\n    raise OSError('NameError')",
        "00",
        "exists: Your code raised OSError",
    ),
    "no trie.py": (NO_TRIE, "00", "trie: "),
    "twice.ipynb": (
        notebook(NO_UNMARK + CHECK, EXISTS + CHECK, BLANK + CHECK),
        "10",
        "last attempt counts",
    ),
    "smithjo_late_4412_90210_01-one-word (2).ipynb.txt": (RIGHT, "11", ""),
    "renamed": (notebook(EXISTS + CHECK), "10", ""),
    "lazy annotations.py": (
        "from __future__ import division, annotations\n" + EXISTS.replace("word):", "word: W):", 1),
        "10",
        "",
    ),
    "random.py": (EXISTS + TRIE, "11", ""),
    "José.PY": (("# café\n" + EXISTS).replace("\n", "\r\n").encode("cp1252"), "10", ""),
    "magics.ipynb": (
        notebook("!pip install x\n%matplotlib inline", f"%%time\n{EXISTS}!ls{CHECK}").encode(
            "utf-8-sig"
        ),
        "10",
        "",
    ),
    "awaits.ipynb": (notebook(f'await piplite.install("x")\n{EXISTS}{CHECK}'), "10", ""),
    "knows its folder.py": (
        "import os\nHERE = os.path.dirname(__file__)\n"
        + EXISTS.replace("seen = set()", "seen = {HERE}"),
        "10",
        "",
    ),
    "writes its helper.ipynb": (
        notebook(f"%%writefile mine.py\n{EXISTS}", "from mine import exists" + CHECK),
        "10",
        "",
    ),
    "broken elsewhere.py": (
        f"print(1\n{EXISTS}\nIt's done.\n{TRIE.replace('):', ')')}",
        "10",
        "trie: syntax",
    ),
    "slipped out.py": (EXISTS.replace("\n    return any", "\nreturn any"), "00", "exists: syntax"),
    "cut off.ipynb": (RIGHT[:900], "", "damaged"),
    "empty.ipynb": ("", "", "damaged"),
    HOSTILE_NAME: (
        f"def exists(board, word):\n    raise ValueError({MARKUP!r})",
        "00",
        MARKUP,
    ),
}
OTHERS = {
    "Ada Lovelace_123_file/week 1/one.ipynb": notebook("from steps import *", EXISTS + CHECK),
    "Ada Lovelace_123_file/two.py": "import mine\nclass Trie(mine.Trie):\n    size = 0",
    "Ada Lovelace_123_file/mine.py": TRIE,
    "checkpoint/work.ipynb": notebook(BLANK + CHECK),
    "checkpoint/.ipynb_checkpoints/work-checkpoint.ipynb": RIGHT,
    "essay/essay.pdf": "%PDF-1.4",
    ".ipynb_checkpoints/right-checkpoint.ipynb": RIGHT,
    "__MACOSX/._right.ipynb": b"\0\5",
    "scan.pdf": "%PDF-1.4",
    "writes.py": 'log = open("writes.py", "w")\n'
    + EXISTS.replace("len(word)", "len(word or log.name)"),
}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder, out = tmp_path_factory.mktemp("class"), tmp_path_factory.mktemp("marks")
    write(folder, {**OTHERS, **{name: content for name, (content, _, _) in CLASS.items()}})
    before = contents(folder)
    assert grade(folder, "--out", out, exercises="exists, 208") == 0
    assert contents(folder) == before
    return out


@pytest.mark.parametrize("name", CLASS)
def test_each_submission_gets_its_marks(out, name):
    row, (_, marks, note) = rows_in(out)["'" * (name[0] == "=") + name], CLASS[name]
    assert list(row) == ["submission", "exists", "trie", "total", "notes"]
    assert (row["exists"] + row["trie"], row["total"]) == (marks, marks and str(marks.count("1")))
    assert note in row["notes"]


def test_a_folder_is_one_student_and_clutter_is_nobody(out):
    rows = rows_in(out)
    assert len(rows) == len(CLASS) + 4
    assert [rows[name]["total"] for name in ("Ada Lovelace_123_file", "checkpoint")] == ["2", "0"]
    assert rows["essay"]["exists"] == ""
    assert "no notebook" in rows["essay"]["notes"]
    assert "scan.pdf" in page(out / "index.html").text


def test_the_teacher_sees_the_commonest_mistakes_with_an_example(out):
    mistakes = {each.h3.text: each for each in page(out / "index.html").select(".mistake")}
    example = mistakes["3 of you: no unmark"].select_one(".example")
    assert example.img and "expected" in example.text


def test_each_student_has_a_page_on_which_their_text_is_text(out):
    index = page(out / "index.html")
    pages = {link.text: page(out / unquote(link["href"])) for link in index.select("td a")}
    assert len(pages) == len(rows_in(out))
    assert "no unmark" in pages["wrong.ipynb"].text
    assert "syntax.ipynb, cell 3, line 1" in pages["syntax.ipynb"].text
    assert "copy of the model" not in pages["typed copy.py"].text
    for each in (index, pages[HOSTILE_NAME]):
        assert MARKUP in each.text and HOSTILE_NAME in each.text
        assert not each.select("[onerror]")


def test_only_our_own_untouched_files_are_replaced(tmp_path, capsys):
    folder = write(tmp_path / "class", {"a.ipynb": notebook(BLANK), "b.ipynb": ""})
    theirs, out = write(tmp_path / "theirs", {"notes.txt": "mine"}), folder / "marks"
    assert grade(folder, "--out", theirs) == grade(folder, "--out", folder) == 2
    assert grade(folder, "--out", out) == 0
    (folder / "b.ipynb").unlink()
    assert grade(folder, "--out", out) == 0
    assert list(rows_in(out)) == [path.stem for path in (out / "feedback").iterdir()] == ["a.ipynb"]
    (out / "index.html").write_text("my corrections")
    before = contents(tmp_path)
    assert grade(folder, "--out", out) == 2
    assert "index.html was added or changed" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_marks_that_were_only_partly_replaced_are_not_taken_for_edits(tmp_path, monkeypatch):
    """Windows will not replace a file that another program has open."""
    folder, out = write(tmp_path / "class", {"a.py": BLANK}), tmp_path / "marks"
    assert grade(folder, "--out", out) == 0
    write(folder, {"b.ipynb": ""})

    def replace(draft, path):
        if path.name == "index.html":
            raise PermissionError(13, "Access is denied")
        os.replace(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        assert grade(folder, "--out", out) == 2
    assert grade(folder, "--out", out) == 0
    assert len((out / ".wordgrid-grade").read_text("utf-8").splitlines()) == 5


def test_a_file_in_a_sub_folder_imports_the_files_beside_it(tmp_path):
    files = {
        "ada/week 1/one.py": "from mine import STEPS\n" + EXISTS.replace(STEPS, "STEPS"),
        "ada/week 1/mine.py": f"STEPS = {STEPS}",
        "ada/week 2/two.py": "import mine\nclass Trie(mine.Base):\n    size = 0",
        "ada/week 2/mine.py": TRIE.replace("Trie", "Base"),
    }
    folder = write(tmp_path / "class", files)
    assert grade(folder, "--out", tmp_path / "out", exercises="exists,trie") == 0
    row = rows_in(tmp_path / "out")["ada"]
    assert (row["exists"], row["trie"]) == ("1", "1"), row["notes"]


def test_a_link_to_itself_gets_a_row(tmp_path):
    (write(tmp_path / "class", {"a.py": BLANK}) / "loop.py").symlink_to("loop.py")
    assert grade(tmp_path / "class", "--out", tmp_path / "out") == 0
    assert "could not be read" in rows_in(tmp_path / "out")["loop.py"]["notes"]


def test_a_teachers_own_exercises(tmp_path, request):
    request.addfinalizer(lambda: EXERCISES.pop("vowels"))
    own = "def vowels(word):\n    return sum(map(word.count, 'aeiou'))"
    redefined = 'from wordgrid.practice import define\ndefine("vowels", len, [("a",)])'
    files = {
        "extra.py": VOWELS,
        "right.py": own,
        "redefined.ipynb": notebook(redefined, 'check("vowels", lambda word: len(word))'),
        "calls it.py": "import extra\ndef vowels(word):\n    return extra.count_vowels(word)",
        "fetched.ipynb": notebook('exec(solution("vowels").source)\ncheck("vowels", count_vowels)'),
        "borrowed.ipynb": notebook('from extra import *\ncheck("vowels", count_vowels)'),
    }
    options = ["--out", tmp_path / "out", "--load", tmp_path / "extra.py"]
    assert grade(write(tmp_path, files), *options, exercises="vowels") == 0
    marks = {name: row["vowels"] for name, row in rows_in(tmp_path / "out").items()}
    assert marks == {
        "right.py": "1",
        "redefined.ipynb": "0",
        "calls it.py": "0",
        "borrowed.ipynb": "0",
        "fetched.ipynb": "0",
    }
    assert rows_in(tmp_path / "out")["fetched.ipynb"]["notes"] == "vowels: a fetched solution"


def test_gradescope_takes_the_folder_as_one_submission(tmp_path):
    folder = write(tmp_path / "submission", {"a.py": NO_UNMARK, "b.py": TRIE})
    file = tmp_path / "results" / "results.json"
    assert grade(folder, "--gradescope", file, exercises="exists,trie:2.5") == 0
    results = json.loads(file.read_text())
    formats = {"output_format", "test_output_format", "test_name_format"}
    assert set(results) == {"score", "output", "extra_data", "tests", *formats}
    assert results["score"] == 2.5 and "no unmark" in results["tests"][0].pop("output")
    assert results["tests"][0] == {"name": "exists", "score": 0, "max_score": 1, "status": "failed"}
    assert grade(folder, "--gradescope", folder / "a.py") == 2


def test_a_judge_that_is_stopped_gives_no_mark(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "LONGEST_WAIT", 0)
    folder = write(tmp_path / "class", {"a.py": EXISTS})
    assert grade(folder, "--out", tmp_path / "out", exercises="exists,trie") == 2
    row = rows_in(tmp_path / "out")["a.py"]
    assert (row["exists"], row["trie"]) == ("", "") and "stopped" in row["notes"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("class --exercises exist --out out", "did you mean 'exists'"),
        ("class --exercises , --out out", "at least one"),
        ("class --exercises exists", "--out"),
        ("class --exercises exists:three --out out", "a weight is a number"),
        ("class --exercises exists:-1 --out out", "a weight is a number"),
        ("class --exercises exists:0 --out out", "above 0"),
        ("class --exercises exists:1,79:2 --out out", "named twice"),
        ("class --exercises exists --out out --near 50", "from 0 to 1"),
        ("class --exercises exists --out out --load a.py --load b.py", "only once"),
        ("class --exercises exists --out out --jobs 0", "--jobs"),
        ("class --exercises exists --out out --load class/a.py", "ZeroDivisionError"),
        ("class --exercises exists --out out --load none.py", "none.py"),
        ("none --exercises exists --out out", "no such file"),
        ("scans --exercises exists --out out", "holds no notebook"),
    ],
)
def test_bad_input_gets_a_sentence(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(write(tmp_path, {"class/a.py": "1 / 0", "scans/a.pdf": "%PDF-"}))
    assert main(["grade", *arguments.split()]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
