"""`wordgrid lab`: the work folder, and what is handed to Jupyter."""

import json
import os
from pathlib import Path
from unittest import mock

import nbformat
import pytest
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from wordgrid.cli import main
from wordgrid.course import lessons

FIRST = "00-the-will.ipynb"


@pytest.fixture(autouse=True)
def launches(tmp_path, monkeypatch):
    """Work in an empty folder, with Jupyter's launch replaced by a list of its arguments."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter-data"))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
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
        assert copy.read_bytes() == lesson.read_bytes()
        assert is_trusted(copy)
    assert launches == []


def test_an_edited_lesson_is_kept_named_and_not_trusted(tmp_path, capsys):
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
    assert deleted.exists()
    assert [lesson.name for lesson in lessons() if lesson.name in said] == [FIRST]
    assert "fresh copy" in said


def test_running_a_lesson_does_not_make_it_differ(tmp_path, capsys):
    main(["lab", "mine", "--copy-only"])
    copy = tmp_path / "mine" / FIRST
    notebook = json.loads(copy.read_bytes())
    for cell in notebook["cells"]:
        cell.get("outputs", []).clear()
    copy.write_text(json.dumps(notebook))
    main(["lab", "mine", "--copy-only"])
    assert "differ" not in capsys.readouterr().out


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
