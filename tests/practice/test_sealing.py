"""An edited copy of a learner's code touches nothing, whatever library it goes through."""

import socket
import string
import sys
from functools import partial

import pytest

from practice.learner import cell, headed, line_of
from wordgrid.practice import check, solution
from wordgrid.practice.attempts.door import attempt_from
from wordgrid.practice.running.jobs import Budget
from wordgrid.practice.running.process import ProcessRunner
from wordgrid.practice.running.runner import ONE_JOB, InterpreterRunner

pytestmark = pytest.mark.runner

SEEN_BY_PYTHON = [
    "open('a', 'w')",
    "open('a', 'r+').truncate()",
    "import logging; logging.FileHandler('a', 'w')",
    "import pathlib; pathlib.Path('a').rename('z')",
    "import os; os.remove('a')",
    "import os; os.truncate('a', 0)",
    "import os; os.mkdir('new')",
    "import os; os.system('echo > a')",
    "import shutil; shutil.copy('a', 'b')",
    "import gzip; gzip.open('a', 'wb')",
    "import sqlite3; sqlite3.connect('new').execute('create table t (x)')",
    "import subprocess, sys; subprocess.run([sys.executable, '-c', 'open(\"a\", \"w\")'])",
    "import ctypes; ctypes.CDLL(None).unlink(b'a')",
    "import socket; socket.create_connection(('127.0.0.1', port))",
    "import concurrent.futures as c; c.ThreadPoolExecutor().submit(open, 'a', 'w').result()",
]
UNSEEN = ["import readline; readline.write_history_file('a')"]  # it opens the file in C


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Gives what is in a folder of one-letter files, as it then is."""
    monkeypatch.chdir(tmp_path)
    for name in string.ascii_lowercase:
        (tmp_path / name).write_text(f"my {name}")
    return lambda: {path.name: path.is_file() and path.read_text() for path in tmp_path.iterdir()}


@pytest.mark.parametrize(
    "kind", [ProcessRunner, *[InterpreterRunner] * (sys.version_info >= (3, 12))]
)
def test_a_sealed_job_is_refused(kind, folder):
    before = folder()
    deeds = SEEN_BY_PYTHON + UNSEEN * (kind is ProcessRunner and sys.platform != "win32")
    with socket.create_server(("127.0.0.1", 0)) as server, kind(attempt_from(None)) as runner:
        port = server.getsockname()[1]
        jobs = [partial(exec, f"port = {port}\n{deed}", {}) for deed in [*deeds, "import json"]]
        *refused, harmless = runner.run_each(jobs, Budget(ONE_JOB, ONE_JOB), sealed=True)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert all(outcome.error for outcome in refused) and not harmless.error
    assert folder() == before


def test_only_the_attempt_itself_writes_its_log(folder):
    before = folder()
    header, attempt = headed("writes-a-log")
    assert check(header["exercise"], attempt).mistake == "no unmark"
    assert folder() == before | {"log": ""}


def test_a_write_that_only_an_edit_would_reach_is_not_made(folder):
    before = folder()
    source = solution("subsets").source.replace("index + 1", "index + 2")
    source = source.replace("answers = []", "answers = []; len(items) > 99 and open('log', 'w')")
    assert line_of(source, "index + 2") in check("subsets", cell(source)).lines
    assert folder() == before


def test_code_that_uses_libraries_and_hidden_names_still_gets_its_line():
    source = "import ctypes, logging\n" + solution("subsets").source.replace(
        "index + 1", "index + 2"
    )
    source = source.replace("path = []", "path = deque(); logging.debug(ctypes.c_int)")
    assert line_of(source, "index + 2") in check("subsets", cell(source)).lines
