"""`wordgrid lab`: the work folder, and what is handed to Jupyter."""

import json
import os
import re
from pathlib import Path
from unittest import mock

import nbformat
import pytest
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from wordgrid.cli import main
from wordgrid.course import lessons, work_folder
from wordgrid.practice import progress

FIRST = "00-the-will.ipynb"


@pytest.fixture(autouse=True)
def launches(tmp_path, monkeypatch):
    """Work in an empty folder, with Jupyter's launch replaced by a list of its arguments."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter-data"))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    monkeypatch.setenv("PATH", os.environ["PATH"])  # so that it is put back
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    calls = []
    monkeypatch.setattr(LabApp, "launch_instance", calls.append)
    return calls


def is_trusted(path):
    return NotebookNotary().check_signature(nbformat.read(path, as_version=4))


def test_copies_are_whole_and_trusted(tmp_path, launches):
    assert main(["lab", "--copy-only"]) == 0
    for lesson in lessons():
        copy = tmp_path / "wordgrid-course" / lesson.name
        ours, theirs = (nbformat.read(path, as_version=4) for path in (lesson, copy))
        nbformat.validate(theirs)
        for original, cell in zip(ours.cells, theirs.cells, strict=True):
            assert cell.source == original.source
            hidden = "reveal" in cell.metadata.get("tags", []) or cell.source == "progress()"
            assert len(cell.get("outputs", [])) == (
                0 if hidden else len(original.get("outputs", []))
            )
        assert not re.search(r'"execution_count": \d', copy.read_text("utf-8"))
        assert is_trusted(copy)
    assert launches == []


@pytest.mark.parametrize("command", ["lab --copy-only mine", "lab --port 9000 mine --copy-only"])
def test_copy_only_may_stand_anywhere(tmp_path, launches, command):
    assert main(command.split()) == 0
    assert (tmp_path / "mine" / FIRST).exists() and not launches


def test_an_option_before_the_command_is_refused(tmp_path, launches, capsys):
    assert main(["--copy-only", "lab", "mine"]) == 2
    assert "'--copy-only'" in capsys.readouterr().err
    assert not launches and not list(tmp_path.iterdir())


def test_an_edited_lesson_is_kept_and_not_trusted(tmp_path, capsys):
    main(["lab", "mine", "--copy-only"])
    edited, deleted = tmp_path / "mine" / FIRST, tmp_path / "mine" / lessons()[1].name
    notebook = nbformat.read(edited, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("my_work = 1"))
    nbformat.write(notebook, edited)
    before = edited.read_bytes()
    deleted.unlink()
    capsys.readouterr()

    main(["lab", "mine", "--copy-only"])
    said = capsys.readouterr().out
    assert edited.read_bytes() == before
    assert not is_trusted(edited)
    assert deleted.exists() and f"Put back: {deleted.stem}." in said
    assert ".ipynb" not in said and "fresh copy" not in said


def change(path, edit, seconds_later=5):
    notebook = json.loads(path.read_bytes())
    edit(notebook)
    path.write_text(json.dumps(notebook))
    os.utime(path, (path.stat().st_mtime + seconds_later,) * 2)


def opened(launches):
    root, url = launches[-1][:2]
    return Path(root.partition("=")[2]), url.rpartition("/")[2]


def test_only_a_lesson_with_a_newer_version_is_named(tmp_path, capsys, monkeypatch):
    main(["lab", "mine", "--copy-only"])
    newer = tmp_path / FIRST
    newer.write_bytes(lessons()[0].read_bytes())
    change(newer, lambda notebook: notebook["cells"].pop())
    monkeypatch.setattr(work_folder, "lessons", lambda: [newer, *lessons()[1:]])
    main(["lab", "mine", "--copy-only"])
    said = capsys.readouterr().out
    assert "newer version" in said and re.findall(r"\S+ipynb", said) == [FIRST]


def test_coming_back_gives_the_count_and_opens_the_latest_lesson(tmp_path, launches, capsys):
    main(["lab", "mine", "--copy-only"])
    folder = tmp_path / "mine"
    (folder / ".wordgrid" / "passed.txt").write_text("exists\nexists\ninsert\na_teachers_own\n")
    main(["lab", "mine"])
    [total] = re.findall(r"of (\d+) exercises", repr(progress()))
    assert f"2 of {total} passed" in capsys.readouterr().out
    assert opened(launches) == (folder, "03-the-registry.ipynb")

    change(folder / "05-one-walk.ipynb", lambda nb: nb["cells"][1].update(execution_count=1))
    change(folder / "02-thirty-thousand-words.ipynb", lambda nb: nb["cells"].pop(), 10)
    change(folder / "09-boggle.ipynb", lambda nb: None, 20)  # saved, but not worked in
    main(["lab", "mine"])
    assert opened(launches)[1] == "02-thirty-thousand-words.ipynb"


def test_a_folder_from_the_first_release_opens_where_it_was_left(tmp_path, launches, capsys):
    (tmp_path / ".wordgrid").mkdir()
    for lesson in lessons()[:11]:  # as they were then: run, unstamped and with other text
        (tmp_path / lesson.name).write_bytes(lesson.read_bytes())
        change(tmp_path / lesson.name, lambda notebook: notebook["cells"].pop(), -60)
    main(["lab"])
    assert opened(launches) == (tmp_path, FIRST)
    assert "newer version" in capsys.readouterr().out
    saved = tmp_path / "04-wildcards.ipynb"
    change(saved, lambda nb: nb["metadata"]["language_info"].update(version="3.12.1"), -30)
    main(["lab"])
    assert opened(launches) == (tmp_path, saved.name)


def test_inside_a_course_folder_it_makes_no_second_one(tmp_path, launches, monkeypatch):
    main(["lab", "mine", "--copy-only"])
    (tmp_path / "mine" / "notes").mkdir()
    for place in ["mine", "mine/notes"]:
        monkeypatch.chdir(tmp_path / place)
        main(["lab"])
        assert opened(launches)[0] == tmp_path / "mine"
    assert not list(tmp_path.rglob("wordgrid-course"))


@pytest.mark.parametrize(
    ("given", "folder"),
    [
        *((name, "wordgrid-course") for name in ["5", "05", "one-walk", "05-one-walk.ipynb"]),
        ("mine 05-one-walk", "mine"),
        ("mine/05-one-walk.ipynb", "mine"),
    ],
)
def test_a_lesson_can_be_named(tmp_path, launches, given, folder):
    assert main(["lab", *given.split()]) == 0
    assert opened(launches) == (tmp_path / folder, "05-one-walk.ipynb")


def test_a_lesson_can_be_named_by_its_title(tmp_path, launches):
    main(["lab", "One walk"])
    assert opened(launches) == (tmp_path / "wordgrid-course", "05-one-walk.ipynb")


def test_a_folder_that_exists_is_not_taken_for_a_lesson(tmp_path, launches):
    (tmp_path / "class").mkdir()
    main(["lab", "class"])
    assert opened(launches) == (tmp_path / "class", FIRST)


@pytest.mark.parametrize(("name", "folder"), [("class", "wordgrid-course"), ("./24", "24")])
def test_copy_only_reads_a_name_as_it_is_always_read(tmp_path, name, folder):
    assert main(["lab", name, "--copy-only"]) == 0
    assert [path.parent.name for path in tmp_path.glob(f"*/{FIRST}")] == [folder]


@pytest.mark.parametrize("name", ["99", "one-wlak.ipynb"])
def test_an_unknown_lesson_makes_no_folder(tmp_path, capsys, name):
    assert main(["lab", name]) == 2
    assert "05-one-walk" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b'{"cells": [1]}', b"\xff\xfe\x00"])
def test_a_damaged_lesson_is_kept(tmp_path, capsys, content):
    (tmp_path / FIRST).write_bytes(content)
    assert main(["lab", ".", "--copy-only"]) == 0
    assert (tmp_path / FIRST).read_bytes() == content
    assert FIRST in capsys.readouterr().out


def test_a_broken_link_is_not_written_through(tmp_path):
    (tmp_path / FIRST).symlink_to(tmp_path / "elsewhere")
    assert main(["lab", ".", "--copy-only"]) == 0
    assert not (tmp_path / "elsewhere").exists()


def test_a_file_is_refused_as_the_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["lab", "notes"]) == 2
    assert "notes is a file" in capsys.readouterr().err
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.parametrize(
    ("given", "folder", "options"),
    [
        ("", "wordgrid-course", ""),
        ("--port 9000", "wordgrid-course", "--port 9000"),
        ("--port 9000 mine", "mine", "--port 9000"),
        ("--no-browser mine", "mine", "--no-browser"),
        ("mine --port=9000 --no-browser", "mine", "--port=9000 --no-browser"),
        ("--no-browser --port 9000 --allow-root", "wordgrid-course", None),
    ],
)
def test_other_options_go_to_jupyter(tmp_path, launches, given, folder, options):
    assert main(["lab", *given.split()]) == 0
    assert launches == [
        [
            f"--ServerApp.root_dir={tmp_path / folder}",
            f"--LabApp.default_url=/lab/tree/{FIRST}",
            *(given if options is None else options).split(),
        ]
    ]
    assert os.path.isdir(os.environ["JUPYTER_CONFIG_PATH"])


def test_two_folders_are_refused(tmp_path, capsys):
    assert main(["lab", "one", "two"]) == 2
    assert "one work folder" in capsys.readouterr().err
    assert not (tmp_path / "one").exists()


def test_root_starts_with_a_warning_and_keeps_the_token(launches, monkeypatch, capsys):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert main(["lab"]) == 0
    assert launches[0][2:] == ["--allow-root"]
    [warning] = capsys.readouterr().err.splitlines()
    assert "root" in warning


@pytest.mark.parametrize(("owner", "step"), [(NotebookNotary, "sign"), (Path, "replace")])
def test_ctrl_c_leaves_no_copy_untrusted(tmp_path, owner, step):
    with mock.patch.object(owner, step, side_effect=KeyboardInterrupt):
        assert main(["lab", "mine", "--copy-only"]) == 130
    assert main(["lab", "mine", "--copy-only"]) == 0
    copies = [path for path in (tmp_path / "mine").iterdir() if path.is_file()]
    assert len(copies) == len(lessons()) and all(map(is_trusted, copies))


@pytest.fixture
def edition(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    for name in "01-first.ipynb", "01b My Own.ipynb":
        nbformat.write(nbformat.v4.new_notebook(), folder / name)
    return folder


def test_an_editions_own_lesson_can_be_named(tmp_path, edition, launches):
    for command in "lab work 01b-my-own --from mine", "lab work 01b-my-own":
        assert main(command.split()) == 0
        assert opened(launches) == (tmp_path / "work", "01b%20My%20Own.ipynb")
    assert main(["lab", "work", "05"]) == 2


def test_an_edition_is_opened_as_it_stands_to_be_edited(edition, launches):
    assert main(["lab", "mine", "--from", "mine"]) == 0
    assert opened(launches) == (edition, "01-first.ipynb")
    assert main(["lab", "mine", "--from", "mine", "--copy-only"]) == 2
    assert len(list(edition.iterdir())) == 2


def test_jupyter_starts_in_the_work_folder_and_finds_a_file_that_was_named(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(LabApp, "launch_instance", lambda given: seen.extend([Path.cwd(), *given]))
    (tmp_path / "my.py").touch()
    assert main(["lab", "mine", "--config=my.py"]) == 0
    assert (seen[0], seen[-1]) == (tmp_path / "mine", f"--config={tmp_path / 'my.py'}")
