"""From a school's zip to its gradebook. The files follow those systems' own source."""

import csv
import io
from html import escape
from zipfile import ZipFile

import pytest

from wordgrid.course.marking.handed_in.layouts import Download
from wordgrid.course.marking.handed_in.submission import Submission
from wordgrid.course.marking.sheets.by_hand import Written
from wordgrid.course.marking.sheets.gradebooks import read_gradebook
from wordgrid.course.marking.sheets.grades import Row
from wordgrid.practice.exercises import EXERCISES

from .work import ORDER, WRONG_ORDER, grade, notebook, rows_in, write, zipped

NAMES = {101: "José Núñez", 102: "Jo Smith", 103: "Jo Smith", 104: "李雷", 105: "Zoë O'Neil"}
NAMES |= {number: f"Student {chr(number - 9)}" for number in range(106, 131)}
MISSING, LATE, TYPED, DAMAGED, UNLISTED = 130, 104, 105, 106, 999
DOUBLE = "def double(n):\n    return n + n"
EXTRA = "from wordgrid.practice import define\ndefine('double', lambda n: 2 * n, [(1,), (4,)])"
WORK = {id: {"work.py": ORDER} for id in [*NAMES, UNLISTED] if id not in (MISSING, TYPED)}
WORK[101] = {
    "work.ipynb": notebook(ORDER, 'from helper import double\ncheck("double", double)'),
    "helper.py": DOUBLE,
}
WORK[103] = {"work.py": WRONG_ORDER}
WORK[DAMAGED] = {"work.ipynb": "{"}
WORK[107] = {"all.zip": zipped({"hw/work.py": ORDER + DOUBLE})}
BOX = "".join(
    f"<p>{escape(line).replace('  ', '&nbsp; ')}</p>"
    for line in ["Here's my answer (I hope).", *DOUBLE.split("\n")]
)
MARKS = dict.fromkeys(NAMES, "3.33") | {101: "10.00", 103: "0.00", TYPED: "6.67", 107: "10.00"}
MARKS |= {DAMAGED: "", MISSING: ""}


def canvas_sheet(marks):
    rows = [
        "Student|ID|SIS User ID|SIS Login ID|Section|Quiz (7)|HW 1, part a (8)|Current Score",
        "|||||Manual Posting||",
        "    Points Possible|||||5.00|10.00|(read only)",
        *(f"{name}|{id}|00{id}|x|A|4.50|{marks.get(id, '')}|90.00" for id, name in NAMES.items()),
    ]
    return [row.split("|") for row in rows]


def moodle_sheet(marks, most="10.00"):
    statuses = {LATE: "Abgegeben - 2 Stunden zu spät - ", MISSING: "Keine Abgabe - "}
    rows = ["ID|Vollständiger Name|ID-Nummer|Status|Bewertung|Bestwertung|Zuletzt geändert"]
    for id, name in NAMES.items():
        status = statuses.get(id, "Abgegeben")
        rows.append(f"Teilnehmer/in{id}|{name}||{status}|{marks.get(id, '')}|{most}|-")
    return [row.split("|") for row in rows]


def saved(rows, delimiter=",", encoding="utf-8-sig", above=""):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return (above + text.getvalue()).encode(encoding, "replace")


def canvas_zip():
    files = {f"zoëoneil_{TYPED}_text.html": f"<h1>HW 1: Zoë</h1><div>{BOX}</div>"}
    for id, work in WORK.items():
        prefix = NAMES.get(id, "x").lower().replace(" ", "") + "_LATE" * (id == LATE)
        for name, content in work.items():
            files[f"{prefix}_{id}_{5000 + len(files)}_{name.replace('helper', 'helper-1')}"] = (
                content
            )
    files["studentc_108_4000_work.py"] = WRONG_ORDER  # and then again
    files["studentc_108_6000_work-1.py"] = files.pop(next(n for n in files if "_108_5" in n))
    return zipped(files)


def moodle_zip():
    files = {f"Zoë ONeil_{TYPED}_assignsubmission_onlinetext/onlinetext.html": BOX}
    for id, work in WORK.items():
        folder = f"{NAMES.get(id, 'X')}_{id}_assignsubmission_file"
        files |= {f"{folder}/{name}": content for name, content in work.items()}
    return zipped(files)


@pytest.mark.parametrize(
    ("system", "download", "sheet"),
    [
        pytest.param("Canvas", canvas_zip, canvas_sheet, marks=pytest.mark.slow),
        ("Moodle", moodle_zip, moodle_sheet),
    ],
)
def test_a_class_of_thirty_goes_from_zip_to_gradebook(
    tmp_path, monkeypatch, capsys, request, system, download, sheet
):
    request.addfinalizer(lambda: EXERCISES.pop("double"))
    monkeypatch.chdir(
        write(tmp_path, {"a.zip": download(), "b.csv": saved(sheet({})), "c.py": EXTRA})
    )
    options = ["--out", "out", "--gradebook", "b.csv", "--load", "c.py"]
    options += ["--assignment", "hw 1, part a"] * (system == "Canvas")
    assert grade("a.zip", *options, exercises="order_the_lines,double:2") == 0
    out, said = tmp_path / "out", capsys.readouterr().out
    assert (out / "gradebook.csv").read_bytes() == saved(sheet(MARKS))
    assert f"Found a {system} download, with work from 30 students." in said
    assert "Handed in nothing, so left as it was: Student y (id 130)" in said
    assert (
        "not in the sheet: x (id 999)" in said.lower() and "grades.csv: Student a (id 106)" in said
    )
    assert "not penalised" in rows_in(out)["李雷 (id 104)"]["notes"]
    if system == "Moodle":
        names = [name.split("_", 4) for name in ZipFile(out / "feedback.zip").namelist()]
        assert {int(each[1]) for each in names} == {*WORK, TYPED}
        assert {tuple(each[2:]) for each in names} == {
            ("assignsubmission", "file", "feedback.html")
        }

    grades = (out / "grades.csv").read_text("utf-8-sig")
    (out / "grades.csv").write_text(grades.replace("(id 106),,,,", "(id 106),,,1.5,"), "utf-8")
    assert grade("a.zip", *options, exercises="order_the_lines,double:2") == 0
    assert "0 judged now, and 30 with files judged before" in capsys.readouterr().out
    assert (out / "gradebook.csv").read_bytes() == saved(sheet(MARKS | {DAMAGED: "5.00"}))


def filled(tmp_path, content, system, assignment=None, work=("José", "101")):
    download = Download(system, [Submission(work[0], [], work[1])], [])
    book = read_gradebook(write(tmp_path, {"a.csv": content}) / "a.csv", assignment, download)
    totals = {"a (id 101)": 3.0, "b (id 102)": 1.0}
    rows = [Row(k, None, {"total": v}, [], False, Written({}, {}, "")) for k, v in totals.items()]
    return book.filled(rows, most=4)


@pytest.mark.parametrize(
    ("delimiter", "encoding", "above"),
    [
        (";", "utf-8-sig", ""),
        (";", "cp1252", "sep=;\r\n"),
        ("\t", "utf-16", ""),
        (",", "cp1252", ""),
    ],
)
def test_a_sheet_that_excel_has_saved_again(tmp_path, delimiter, encoding, above):
    def expected(rows, delimiter):
        text = saved(rows, delimiter, encoding).decode(encoding)
        return text.encode("utf-8-sig" if encoding == "utf-8-sig" else "utf-8")

    content = saved(moodle_sheet({}, "10,00"), delimiter, encoding, above)
    wanted = moodle_sheet({101: "7,50", 102: "2,50"}, "10,00")
    assert filled(tmp_path, content, "Moodle").content == expected(wanted, ",")
    content = saved(canvas_sheet({}), delimiter, encoding, above)
    wanted = canvas_sheet({101: "7.50", 102: "2.50"})
    assert filled(tmp_path, content, "Canvas", "8").content == expected(
        wanted, delimiter.replace("\t", ",")
    )


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Łukasz Wałęsa", "cp1250"), ("Иван Петров", "cp1251"), ("Zoë García", "mac_roman")],
)
def test_a_sheet_whose_letters_would_be_spoiled_is_refused(tmp_path, name, encoding):
    sheet = f"Identifier,Full name,Grade,Maximum Grade\nParticipant 101,{name},,10\n"
    with pytest.raises(ValueError, match="CSV UTF-8"):
        filled(tmp_path, sheet.encode(encoding), "Moodle", work=(name, "101"))
    assert filled(tmp_path, sheet.encode("cp1252", "replace"), "Moodle", work=(name, "101")).marks


def test_an_excused_student_stays_so_and_a_replaced_mark_is_told(tmp_path):
    result = filled(tmp_path, saved(canvas_sheet({101: "EX", 102: "9"})), "Canvas", "8")
    assert result.content == saved(canvas_sheet({101: "EX", 102: "2.50"}))
    assert result.lists["Had another mark, which is replaced"] == ["Jo Smith (id 102): 9"]


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        (saved(canvas_sheet({})), ["Canvas"], r"--assignment .* Quiz \(7\); HW 1, part a \(8\)$"),
        (saved(canvas_sheet({})), ["Canvas", "HW"], "no assignment called 'HW'"),
        (saved(canvas_sheet({})), ["Moodle", "8"], "is from Canvas"),
        (saved(canvas_sheet({})), ["plain", "8"], "matched by id"),
        (saved(canvas_sheet({})), ["Canvas", "8", ("a", "anon_x")], "anonymous"),
        (saved(canvas_sheet({})).replace(b",102,", b",1.02E+13,"), ["Canvas", "8"], "spoiled"),
        (saved(canvas_sheet({})).replace(b",102,", b",101,"), ["Canvas", "8"], "two rows"),
        (saved(canvas_sheet({})).replace(b"10.00", b"0.00"), ["Canvas", "8"], "no points"),
        (saved(moodle_sheet({})), ["Moodle", None, ("José Núñez", "5")], "none of the ids"),
        (saved(moodle_sheet({})), ["Moodle", None, ("Abgegeben", "101")], "by groups"),
        (saved(moodle_sheet({}, "Fail\nPass")), ["Moodle"], "a scale"),
        (b"name,mark\nAda,1\n", ["Moodle"], "neither"),
        (b"", ["Moodle"], "is empty"),
        (zipped({"xl/workbook.xml": ""}), ["Moodle"], "save it as text or CSV"),
    ],
    ids=range(14),
)
def test_a_sheet_that_cannot_be_filled_gets_a_sentence(tmp_path, content, arguments, message):
    with pytest.raises(ValueError, match=message):
        filled(tmp_path, content, *arguments)
