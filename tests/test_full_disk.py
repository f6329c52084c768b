"""A write that fails part of the way leaves nothing that blocks the next try."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")


def wordgrid(folder, *arguments, most_bytes=resource.RLIM_INFINITY):
    return subprocess.run(
        [sys.executable, "-B", "-m", "wordgrid", *arguments],
        cwd=folder,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes)),
    )


@pytest.mark.parametrize(
    ("command", "most_bytes"), [("export site", 100_000), ("worksheet sheet.html", 1000)]
)
@pytest.mark.slow
def test_a_cut_write_is_reported_and_can_be_run_again(tmp_path, command, most_bytes):
    cut = wordgrid(tmp_path, *command.split(), most_bytes=most_bytes)
    assert cut.returncode == 2 and ".html: file too large" in cut.stderr
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []
    assert wordgrid(tmp_path, *command.split()).returncode == 0
