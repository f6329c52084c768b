"""Starting another Python that finds the same modules as this one."""

import os
import subprocess
import sys
from typing import IO

# The collector would only slow the imports, which make no garbage.
START = (
    "import gc, sys; gc.disable(); sys.path[:] = sys.argv[1:]; "
    "from {module} import {function} as main; gc.freeze(); gc.enable(); main()"
)


def launch(
    module: str, function: str, *, stdout: int | IO[bytes], without_folder: str = ""
) -> "subprocess.Popen[bytes]":
    """Call `function` in a new process, which reads its requests from a pipe."""
    folders = [each for each in map(os.path.abspath, sys.path) if each != without_folder]
    # The working folder goes last, or a learner's own queue.py would hide the real one.
    folders.sort(key=lambda folder: folder == os.getcwd())
    return subprocess.Popen(
        [sys.executable, "-P", "-c", START.format(module=module, function=function), *folders],
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONHASHSEED": "0"},  # the same code gets the same report
    )
