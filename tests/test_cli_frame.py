"""What every command shares: help, the version, and ending quietly."""

import os
import signal
import subprocess
import sys

import pytest

import wordgrid as wg
from wordgrid.cli import main

WORDGRID = [sys.executable, "-m", "wordgrid"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def test_the_module_runs_and_knows_its_version():
    done = subprocess.run([*WORDGRID, "--version"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, f"wordgrid {wg.__version__}\n")


@pytest.mark.parametrize(
    ("command", "mention"), [([], "solve"), (["solve"], "--diagonals"), (["boggle"], "--climb")]
)
def test_help(capsys, command, mention):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    assert mention in capsys.readouterr().out


def test_no_command_shows_the_help(capsys):
    assert main([]) == 0
    assert capsys.readouterr().out.startswith("usage: wordgrid")


def test_an_unknown_command_gets_one_line(capsys):
    assert main(["slove"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "'slove'" in line


@pytest.mark.skipif(os.name == "nt", reason="Windows guesses a home for any name")
@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("start 79 ~draft.py", 0),
        ("worksheet ~draft.html", 0),
        ("check ~draft.py", 2),
        ("grade ~draft --exercises exists --out marks", 2),
        ("lab ~draft.ipynb", 2),
    ],
)
def test_a_tilde_that_names_no_user_is_part_of_the_name(tmp_path, monkeypatch, command, status):
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) == status


def test_a_pipe_gets_utf_8_whatever_the_systems_code_page():
    done = subprocess.run(
        [*WORDGRID, "solve", "-"],
        input="кот\nдом\nwords: кот, дом✗".encode(),
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
    )
    assert (done.returncode, done.stdout.decode().strip()) == (0, "кот")
    assert "дом✗" in done.stderr.decode()


@posix_only
def test_ctrl_c_ends_quietly():
    with subprocess.Popen(
        [*WORDGRID, "boggle", "--climb", "5x5"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a runner may ignore it
    ) as process:
        assert process.stderr.readline().startswith("0%")  # the climb has begun
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().strip("#\n") == ""
    assert process.returncode == 130


@posix_only
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = subprocess.run(
            [*WORDGRID, "solve", "-"],
            input=b"ab\ncd\nwords: ab",
            stdout=pipe,
            stderr=subprocess.PIPE,
        )
    assert (done.returncode, done.stderr) == (141, b"")
