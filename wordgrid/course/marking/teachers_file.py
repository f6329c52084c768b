"""The file that `--load` names, which defines a teacher's own exercises and cases."""

import os
import runpy
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any

from wordgrid.watching.origins import is_a_library

_opened: list[str] | None = None  # while the file is being run


def load_exercises(extra: Path | None) -> dict[str, Path]:
    """Run it. This gives it, and the files beside it that it used, by their names from there."""
    global _opened
    if extra is None:
        return {}
    if not extra.is_file():
        raise ValueError(f"--load needs a Python file, and there is none at {extra}")
    path, before = Path(os.path.abspath(extra)), set(sys.modules)
    _listen()
    _opened = opened = [str(path)]
    sys.path.append(str(path.parent))
    try:
        with redirect_stdout(sys.stderr):
            runpy.run_path(str(path))
    except (Exception, SystemExit) as error:
        raise ValueError(f"{extra} could not be loaded: {type(error).__name__}: {error}") from None
    finally:
        _opened = None
        sys.path.remove(str(path.parent))
        for name in sys.modules.keys() - before:
            if _is_beside(file := getattr(sys.modules[name], "__file__", None) or "", path):
                opened.append(file)
                del sys.modules[name]  # a student may have a module of that name
    used = (Path(file) for file in opened if _is_beside(file, path) and not file.endswith(".pyc"))
    return {file.relative_to(path.parent).as_posix(): file for file in used}


load_once = cache(load_exercises)


def _is_beside(file: str, path: Path) -> bool:
    return (
        os.path.isfile(file) and Path(file).is_relative_to(path.parent) and not is_a_library(file)
    )


@cache
def _listen() -> None:
    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if _opened is not None and event == "open" and isinstance(arguments[0], str | Path):
            _opened.append(os.path.abspath(arguments[0]))

    sys.addaudithook(note)
