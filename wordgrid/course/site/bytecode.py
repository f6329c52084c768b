"""Python's own zip and ours, with bytecode, which only the page's Python can make."""

import shutil
import subprocess
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from wordgrid.course.files import write_whole

SCRIPT = Path(__file__).with_name("add_bytecode.mjs")


def zips_with_bytecode(pyodide: Path, packages: bytes) -> dict[str, bytes]:
    """By name. It takes some seconds, so the latest result is kept beside `pyodide`."""
    zips = {
        "python_stdlib.zip": (pyodide / "python_stdlib.zip").read_bytes(),
        "wordgrid.zip": packages,
    }
    kept = pyodide.with_name(f"bytecode-{sha256(packages + SCRIPT.read_bytes()).hexdigest()[:12]}")
    with suppress(OSError):
        return {name: (kept / name).read_bytes() for name in zips}
    with TemporaryDirectory() as draft:
        write_whole({Path(draft, name): content for name, content in zips.items()})
        command: list[str | Path] = ["node", SCRIPT, pyodide / "pyodide.mjs"]
        if subprocess.run(command, cwd=draft, capture_output=True).returncode:
            return zips  # pages only start more slowly
        zips = {name: Path(draft, name).read_bytes() for name in zips}
    with suppress(OSError):  # the cache is read-only, or another export is clearing it
        for older in pyodide.parent.glob("bytecode-*"):
            shutil.rmtree(older)
        kept.mkdir()
        write_whole({kept / name: content for name, content in zips.items()})
    return zips
