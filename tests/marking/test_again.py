"""Marking again, marks changed by hand, and stopping part of the way."""

import csv
import io
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from wordgrid.course.marking.handed_in.submission import Submission
from wordgrid.course.marking.judging_a_class import Student
from wordgrid.course.marking.out_folder import MarksFolder
from wordgrid.course.marking.results import Result
from wordgrid.course.marking.scheme import Scheme
from wordgrid.course.marking.sheets.by_hand import ByHand
from wordgrid.course.marking.sheets.grades import write_grades

from .work import ORDER, WRONG_ORDER, contents, grade, rows_in, write

FROM_RELEASE_2 = Path(__file__).parents[1] / "cases" / "marks-from-release-2"
RIGHT, WRONG = Result("passed"), Result("failed", "a wrong answer")
# It leaves a process behind, in a session of its own and with no environment, and then sleeps.
ASLEEP = """\
import os, subprocess, sys, time
def exists(board, word):
    command = [sys.executable, "-c", "import time; time.sleep(120)"]
    bare = {{}} if sys.platform == "linux" else None
    child = subprocess.Popen(command, start_new_session=True, env=bare)
    with open({file!r}, "w") as file:
        file.write(f"{{os.getpid()}} {{child.pid}}")
    {ending}
"""


class Sheet:
    """grades.csv for a class whose results are given."""

    def __init__(self, out):
        self.out, self.names = out, ["李雷", "José", "007"]
        MarksFolder(out).prepare([])
        self.mark()

    def mark(self, weights=None, result=WRONG, work="1"):
        weights = weights or {"a": 2, "b": 1}
        students = [
            Student(Submission(name, []), work, dict.fromkeys(weights, result))
            for name in self.names
        ]
        write_grades(MarksFolder(self.out), students, Scheme(weights))
        return rows_in(self.out)

    def edit(self, name, delimiter=",", encoding="utf-8-sig", **cells):
        rows = rows_in(self.out)
        rows.setdefault(name, {"submission": name}).update(cells)
        columns = list(dict.fromkeys(column for row in rows.values() for column in row))
        writer = csv.DictWriter(text := io.StringIO(), columns, delimiter=delimiter)
        writer.writeheader()
        writer.writerows(reversed(rows.values()))
        content = text.getvalue().replace("007", "7").encode(encoding, "replace")
        (self.out / "grades.csv").write_bytes(content)


@pytest.fixture
def sheet(tmp_path):
    return Sheet(tmp_path)


def marks(row):
    return [cell for column, cell in row.items() if column not in ("submission", "notes")]


def test_a_changed_mark_outlasts_new_work_and_new_weights(sheet):
    sheet.edit("José", a="1")
    assert marks(sheet.mark()["José"]) == ["1", "0", "1"]
    row = sheet.mark(result=RIGHT, work="2")["José"]
    assert marks(row) == ["1", "1", "2"] and "the work has changed" in row["notes"]
    assert "your mark of 1 is kept" in sheet.mark({"b": 1})["José"]["notes"]
    assert marks(sheet.mark({"a": 6, "b": 1})["José"]) == ["3", "0", "3"]
    sheet.edit("José", a="0")
    assert marks(sheet.mark(result=RIGHT)["José"]) == ["2", "1", "3"]


def test_a_total_counts_unless_it_is_only_the_sum(sheet):
    sheet.edit("José", a="2", total="2")
    sheet.mark()
    sheet.edit("李雷", total="2.5")
    rows = sheet.mark(result=RIGHT)
    assert [rows[name]["total"] for name in sheet.names] == ["2.5", "3", "3"]


def test_marks_by_hand_do_not_pass_to_another_assignment(sheet):
    def require(*exercises):
        ByHand.in_folder(MarksFolder(sheet.out)).require_the_same_assignment(
            {*exercises}, sheet.out
        )

    require("c")
    sheet.edit("José", a="2", total="2")
    require("a", "c")
    with pytest.raises(ValueError, match="new folder"):
        require("c")
    sheet.edit("José", total="2.5")
    require("a", "b")
    with pytest.raises(ValueError, match="new folder"):
        require("a", "c")


def test_a_sheet_that_excel_has_sorted_and_saved_again(sheet):
    sheet.edit("李雷", ";", "cp1252", a="0,5", notes="Saw me; a: a wrong answer", Oral="=1+1")
    for _ in range(2):
        rows = sheet.mark()
        assert list(rows) == sheet.names and marks(rows["李雷"]) == ["0.5", "0", "0.5", "=1+1"]
        assert rows["李雷"]["notes"].endswith("a: changed by hand from 0; Saw me")
        assert "by hand" not in rows["José"]["notes"] + rows["007"]["notes"]


def test_names_that_the_saving_has_made_alike_are_asked_for_again(sheet):
    sheet.names += ["王小芳"]
    sheet.mark()
    sheet.edit("李雷", ",", "cp1252", a="1")
    with pytest.raises(ValueError, match="lost some names"):
        sheet.mark()


def test_a_note_and_a_new_row_in_another_script_are_kept(sheet):
    sheet.edit("José", notes=rows_in(sheet.out)["José"]["notes"] + "很好")
    sheet.edit("王五", total="3")
    rows = sheet.mark()
    assert rows["José"]["notes"].endswith("; 很好")
    assert (rows["王五"]["total"], rows["李雷"]["total"]) == ("3", "0")


def test_a_row_with_changes_stays_without_its_work(sheet):
    sheet.edit("On paper (id 5)", total="3")
    sheet.mark()
    sheet.edit("José", b="1")
    sheet.names = ["007"]
    rows = sheet.mark()
    assert {name: marks(row) for name, row in rows.items()} == {
        "007": ["0", "0", "0"],
        "On paper (id 5)": ["", "", "3"],
        "José": ["", "1", ""],
    }


def test_words_in_place_of_a_mark_are_asked_about(sheet):
    sheet.edit("José", a="good")
    before = contents(sheet.out)
    with pytest.raises(ValueError, match="'good' as the a of José"):
        sheet.mark()
    assert contents(sheet.out) == before


def test_no_students_text_becomes_a_formula(sheet):
    sheet.names = ["=A1", " spaced "]
    sheet.mark()
    row = sheet.mark(result=Result("failed", "raised ValueError: x;=1+1"))["'=A1"]
    assert ";=" not in row["notes"] and len(rows_in(sheet.out)) == 2


@pytest.mark.parametrize("edit", [pytest.param("0,0", marks=pytest.mark.slow), "0.5,0"])
def test_a_folder_from_release_2_is_taken_with_its_changes(tmp_path, edit):
    out = shutil.copytree(FROM_RELEASE_2, tmp_path / "out")
    grades = (out / "grades.csv").read_bytes()
    (out / "grades.csv").write_bytes(grades.replace(b"b.py,0,0", f"b.py,{edit}".encode()))
    folder = write(tmp_path / "class", {"a.py": WRONG_ORDER, "b.py": ORDER})
    assert grade(folder, "--out", out, "--jobs", 1, exercises="order_the_lines:2") == 0
    totals = [row["total"] for row in rows_in(out).values()]
    assert totals == ["0", "2" if edit == "0,0" else "1"]


def test_only_what_changed_is_judged_and_an_open_sheet_is_said_first(tmp_path, capsys):
    folder, out = write(tmp_path / "class", {"a.py": WRONG_ORDER, "b.py": ORDER}), tmp_path / "out"

    def again():
        return grade(folder, "--out", out, "--jobs", 1, exercises="order_the_lines")

    assert again() == 0
    write(tmp_path, {"class/a.py": ORDER, "class/c.py": ORDER, "out/~$grades.csv": ""})
    capsys.readouterr()
    assert again() == 2
    said = capsys.readouterr()
    assert "grades.csv is open" in said.err and "Marking" not in said.err
    (out / "~$grades.csv").unlink()
    assert (
        again() == 0 and "2 judged now, and 1 with files judged before" in capsys.readouterr().out
    )
    assert [row["total"] for row in rows_in(out).values()] == ["1", "1", "1"]
    assert grade(folder, "--out", out, exercises="trie") == 2
    assert "no attempt found" in capsys.readouterr().err and "trie" not in rows_in(out)["a.py"]


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process there")
@pytest.mark.parametrize(
    "ending", ["time.sleep(100)", pytest.param("os._exit(1)", marks=pytest.mark.slow)]
)
def test_ctrl_c_keeps_what_was_done_and_no_process_is_left(tmp_path, ending):
    file, out = tmp_path / "pids", tmp_path / "out"
    write(tmp_path / "class", {"a.py": ORDER, "b.py": ASLEEP.format(file=str(file), ending=ending)})
    command = [
        "grade",
        "class",
        "--exercises",
        "exists,order_the_lines",
        "--out",
        "out",
        "--jobs",
        "1",
    ]
    with subprocess.Popen([sys.executable, "-m", "wordgrid", *command], cwd=tmp_path) as process:
        if "sleep" in ending:
            while process.poll() is None and not (file.exists() and file.read_text()):
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
    assert process.returncode == (130 if "sleep" in ending else 0)
    assert all(is_gone(int(pid)) for pid in file.read_text().split())
    assert [row["total"] for row in rows_in(out).values()] == [
        "1",
        "" if "sleep" in ending else "0",
    ]
