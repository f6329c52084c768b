"""Starting another Python that finds the same modules as this one."""

import gc
import linecache
import os
import signal
import subprocess
import sys
from importlib import import_module
from typing import IO, NoReturn

# The collector would only slow the imports, which make no garbage.
START = (
    "import gc, sys; gc.disable(); sys.path[:] = sys.argv[1:]; "
    "from {module} import {function} as main; gc.freeze(); gc.enable(); main()"
)
CAN_FORK = sys.platform == "linux"  # on macOS, a fork may crash in the system's own libraries

_forks = False


class Fork:
    """A copy of this process, with as much of Popen's interface as we use."""

    def __init__(self, module: str, function: str) -> None:
        (their_input, to_them), (from_them, their_output) = os.pipe(), os.pipe()
        self.pid = os.fork()
        if not self.pid:
            _become(module, function, their_input, their_output)
        os.close(their_input)
        os.close(their_output)
        self.stdin: IO[bytes] = os.fdopen(to_them, "wb")
        self.stdout: IO[bytes] = os.fdopen(from_them, "rb")

    def kill(self) -> None:
        os.kill(self.pid, signal.SIGKILL)

    def wait(self) -> None:
        os.waitpid(self.pid, 0)


Child = subprocess.Popen[bytes] | Fork


def fork_from_now_on() -> None:
    """It saves each child's imports. It is for a launched process, which runs no learner's code."""
    global _forks
    _forks = CAN_FORK


def launch(module: str, function: str, *, without_folder: str = "", apart: bool = False) -> Child:
    """Call `function` in a new process, with a pipe each way. Ctrl-C misses one that is `apart`."""
    if _forks:
        return Fork(module, function)
    folders = [each for each in map(os.path.abspath, sys.path) if each != without_folder]
    # The working folder goes last, or a learner's own queue.py would hide the real one.
    folders.sort(key=lambda folder: folder == os.getcwd())
    return subprocess.Popen(
        [sys.executable, "-P", "-c", START.format(module=module, function=function), *folders],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONHASHSEED": "0"},  # the same code gets the same report
        start_new_session=apart,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0) if apart else 0,
    )


def _become(module: str, function: str, stdin: int, stdout: int) -> NoReturn:
    """Leave the fork as a new Python would find itself, and call the function."""
    try:
        gc.freeze()  # or the parent's garbage might close descriptors that are used again here
        os.dup2(stdin, 0)
        os.dup2(stdout, 1)
        os.closerange(3, max(map(int, os.listdir("/proc/self/fd"))) + 1)
        linecache.clearcache()
        getattr(import_module(module), function)()
    finally:
        os._exit(1)
