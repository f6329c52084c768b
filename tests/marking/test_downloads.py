"""Finding each student's files in a zip or a folder, and unpacking them within the limits."""

import io
import struct
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from wordgrid.course.marking.handed_in import files as listing
from wordgrid.course.marking.handed_in import layouts, submission
from wordgrid.course.marking.handed_in.layouts import opened
from wordgrid.course.marking.handed_in.submission import Unpacker
from wordgrid.course.marking.handed_in.text_boxes import text_of

from .work import EXISTS, ORDER, TRIE, VOWELS, grade, rows_in, write, zipped

CANVAS = {
    "núñezjosé_101_9001_homework.py": EXISTS,
    "núñezjosé_101_9002_helper-2.py": "",
    "smithjo_LATE_102_9004_work-1.py": EXISTS,
    "smithjo_LATE_102_9003_work.py": "",
    "smithjo_103_9005_part-1.py": "",
    "smithjo_103_9006_part-2.py": "",
    "smithjo_103_9007_words-1.txt": "",
    "van_dam_104_text.html": "<h1>Homework: Van Dam</h1><div><p>x = 1</p></div>",
    "wu_105_link.html": "",
    "yo_106_9008_1_2_all.zip": zipped(
        {"hw/a.py": "", "__MACOSX/hw/._a.py": "", "b.zip": zipped({"c.py": ""})}
    ),
}
FROM_CANVAS = {
    "núñezjosé (id 101)": ["helper.py", "homework.py"],
    "smithjo (id 102)": ["earlier upload/work.py", "work.py"],
    "smithjo (id 103)": ["part-1.py", "part-2.py", "part.py", "words-1.txt", "words.txt"],
    "van_dam (id 104)": ["online text.py"],
    "wu (id 105)": [],
    "yo (id 106)": ["c.py", "hw/a.py"],
}
FROM_MOODLE = {"Ana Li (id 7)": ["_a.py", "online text.txt"], "Ana Li (id 8)": ["b_1.py"]}


def in_moodle(joint):
    return {
        f"Ana Li_7_assignsubmission_file{joint}_a.py": "",
        f"Ana Li_7_assignsubmission_onlinetext{joint}onlinetext.html": "<p>Because.</p>",
        f"Ana Li_8_assignsubmission_file{joint}b_1.py": "",
    }


def within(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def found_in(path, scratch):
    with opened(path, ["exists", "trie"], [], as_one=False) as download:
        found = {}
        for number, each in enumerate(download.submissions):
            (unpacker := Unpacker(folder := scratch / str(number))).unpack(each.files)
            names = (p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())
            found[each.label] = sorted(names) + unpacker.problems
        return download.layout, found


@pytest.mark.parametrize("is_zipped", [True, False])
@pytest.mark.parametrize(
    ("files", "layout", "students"),
    [
        (CANVAS, "Canvas", FROM_CANVAS),
        (within("a/b", CANVAS) | {"__MACOSX/a/._b": "", "marks.csv": ""}, "Canvas", FROM_CANVAS),
        ({"submissions.zip": zipped(CANVAS)}, "Canvas", FROM_CANVAS),
        ({"submissions.zip": zipped(CANVAS)} | CANVAS, "Canvas", FROM_CANVAS),
        *(
            (download | {"mailed.py": ""}, "Canvas", FROM_CANVAS | {"mailed.py": ["mailed.py"]})
            for download in [
                within("hw", CANVAS),
                {"hw.zip": zipped(CANVAS)},
                {"hw.zip": zipped(CANVAS)} | within("hw", CANVAS),
            ]
        ),
        ({"LATE_anon_a1B2c_5_a.py": ""}, "Canvas", {"anonymous (id anon_a1B2c)": ["a.py"]}),
        (in_moodle("/"), "Moodle", FROM_MOODLE),
        (in_moodle("_/"), "Moodle", FROM_MOODLE),
        (within("HW 1", in_moodle("_")), "Moodle", FROM_MOODLE),
        (
            {"class/a.py": EXISTS, "class/b/c.py": EXISTS},
            "plain",
            {"a.py": ["a.py"], "b": ["c.py"]},
        ),
        ({"ada/a.py": EXISTS, "ada/b.py": TRIE}, "plain", {"ada": ["a.py", "b.py"]}),
        (
            {"a.zip": zipped({"a.py": "", "env/pyvenv.cfg": "", "env/b.py": ""}), "b.py": ""},
            "plain",
            {"a.zip": ["a.py"], "b.py": ["b.py"]},
        ),
        *(
            (dict.fromkeys(names, ""), "plain", {name: [name] for name in names})
            for names in [("hw_1_24_ada.py", "hw_1_24_bo.py"), ("ada_24_1_a.py", "bo_24_1_a.py")]
        ),
    ],
)
def test_each_student_has_their_files_under_their_own_names(
    tmp_path, is_zipped, files, layout, students
):
    write(tmp_path, {"in.zip": zipped(files)} if is_zipped else within("in", files))
    assert found_in(tmp_path / ("in.zip" if is_zipped else "in"), tmp_path / "s") == (
        layout,
        students,
    )


def test_names_in_utf_8_that_do_not_say_so(tmp_path):
    content = zipped({"JosXX.py": "", "b.py": ""}).replace(b"XX", "é".encode())
    assert "José.py" in found_in(write(tmp_path, {"a.zip": content}) / "a.zip", tmp_path / "s")[1]


def test_a_zip_cannot_write_outside_its_scratch_folder(tmp_path):
    names = ["../up.py", "a/../../up.py", "..\\up.py", f"{tmp_path}/up.py", "C:/up.py", "ok.py"]
    files = {"ada/own.zip": zipped(dict.fromkeys(names, "")), "bo.py": "", "ada/../../../up.py": ""}
    found = found_in(write(tmp_path, {"a.zip": zipped(files)}) / "a.zip", tmp_path / "s" / "t")[1]
    assert "ok.py" in found["ada"]
    assert all(path.is_relative_to(tmp_path / "s/t/0") for path in tmp_path.rglob("up.py"))


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth else {"a.py": ""})


def compressed_oddly():
    with ZipFile(content := io.BytesIO(), "w", ZIP_BZIP2) as archive:
        archive.writestr("a.py", "")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (nested(3), "limit of 3 zips"),
        (zipped({f"{n}.py": "" for n in range(11)}), "limit of 10 files"),
        (zipped({"a/" * 40 + "a.py": ""}), "limit of 30 folders"),
        (zipped({f"{n}.txt": "a" * 2**19 for n in range(3)}), "limit of 1 MB for one student"),
        (zipped({"a.py": EXISTS})[:-30], "is damaged"),
        (compressed_oddly(), "not compressed in the usual way"),
    ],
    ids=range(6),
)
def test_a_students_zip_past_a_limit_costs_only_their_row(tmp_path, monkeypatch, content, problem):
    monkeypatch.setattr(submission, "MOST_FILES", 10)
    monkeypatch.setattr(submission, "MOST_IN_ALL", 2**20)
    found = found_in(write(tmp_path / "in", {"a.zip": content, "b.py": ""}), tmp_path / "s")[1]
    assert problem in found["a.zip"][0] and found["b.py"] == ["b.py"]


def test_an_environment_does_not_count_towards_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(submission, "MOST_FILES", 10)
    content = zipped({"a.py": ""} | {f".venv/{n}.py": "" for n in range(11)})
    found = found_in(write(tmp_path / "in", {"a.zip": content, "b.py": ""}), tmp_path / "s")[1]
    assert found["a.zip"] == ["a.py"]


def test_marks_for_the_files_that_students_really_hand_in(tmp_path, own_exercises):
    older = VOWELS.replace('("queue",)', '("idea",)').replace("\n", "\r\n")
    wrong = "def count_vowels(word):\n    return 1"
    imports = "from helper import count\ndef count_vowels(word):\n    return count(word)"
    helper = "def count(word):\n    return sum(map(word.count, 'aeiou'))"
    work = {
        "a_1_10_hw.py": wrong,
        "a_1_11_extra (1).py": VOWELS,
        "b_2_20_hw.py": wrong,
        "b_2_21_extra-Copy1.py": older,
        "c_3_30_hw.py": imports,
        "c_3_31_helper-1.py": "",
        "c_3_32_helper-2.py": helper,
        "d_4_40_hw.rar": "Rar!",
        "d_4_41_helper.py": helper,
        "e_5_50_notes.pdf": "%PDF-",
        "e_5_51_hw.py": wrong,
        "f_6_60_hw.7z": "7z",
    }
    write(tmp_path, {"a.zip": zipped(work), "extra.py": VOWELS})
    options = ["--out", tmp_path / "out", "--load", tmp_path / "extra.py"]
    assert grade(tmp_path / "a.zip", *options, exercises="vowels") == 0
    rows = list(rows_in(tmp_path / "out").values())
    assert [row["total"] for row in rows] == ["0", "0", "1", "", "0", ""]
    assert "hw.rar" in rows[3]["notes"] and "hw.7z" in rows[5]["notes"] and not rows[2]["notes"]


def test_an_oversized_notebook_has_no_mark_and_the_limit_is_named(tmp_path):
    files = {"ada/big.ipynb": " " * 56_000_000, "ada/helper.py": "", "bo.py": ORDER}
    write(tmp_path, {"a.zip": zipped(files)})
    assert grade(tmp_path / "a.zip", "--out", tmp_path / "out", exercises="order_the_lines") == 0
    ada, bo = rows_in(tmp_path / "out").values()
    assert (ada["total"], bo["total"]) == ("", "1")
    assert ada["notes"] == "big.ipynb is over the limit of 50 MB for one file, so clear its outputs"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (zipped({f"{n}.py": "a" * 400 for n in range(3)}), "unpacked"),
        (nested(4), "limit of 3 zips"),
        (listing.ZIP64_END + struct.pack("<28xQ16x", 10**7), "limit of 100,000 entries"),
        (b"<html>Please log in</html>", "is not a zip"),
        (zipped({}), "holds no notebook"),
    ],
    ids=range(5),
)
def test_a_download_past_a_limit_is_refused(tmp_path, monkeypatch, capsys, content, message):
    monkeypatch.setattr(layouts, "MOST_UNPACKED", 1000)
    assert grade(write(tmp_path, {"a.zip": content}) / "a.zip", "--out", tmp_path / "out") == 2
    assert message in capsys.readouterr().err and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "html",
    [
        "<p>def f(a):</p>\n<p>&nbsp; &nbsp; return a &lt; 'b'</p>",
        "<p>def f(a):<br />\n&nbsp;&nbsp;&nbsp;&nbsp;return a &lt; ‘b’<br></p>",
        "<pre><code>def f(a):\r\n    return a &lt; 'b'\r\n</code></pre>",
        "<div>\n  <div><b>def</b> <i>f</i>(a):</div><div><b>    </b>return a &lt; 'b'</div></div>",
        "<p>def f(a):</p><p style='padding-left: 40px;'>return a &lt; 'b'</p>",
    ],
)
def test_code_in_a_text_box_keeps_its_lines_and_indents(html):
    page = f"<html><head><title>A: B</title></head>\n<body>\n<h1>A: B</h1>\n{html}\n</body></html>"
    assert text_of(page, has_a_title=True) == "def f(a):\n    return a < 'b'\n"
