"""Results kept from one marking to the next, so that only what has changed is judged again."""

import json
import platform
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import wordgrid
from wordgrid.course import lessons
from wordgrid.course.files import write_whole
from wordgrid.course.marking.results import Details, Result
from wordgrid.practice.running.jobs import MOST_MEMORY

FOLDER = ".wordgrid-judged"
VERSION = 1


class Store:
    """A file for each result. Its name is a digest of all that the result depends on."""

    def __init__(self, out: Path, teachers_files: dict[str, Path]) -> None:
        self._folder = out / FOLDER
        self._folder.mkdir(exist_ok=True)
        ours = [*sorted(Path(wordgrid.__file__).parent.rglob("*.py")), *lessons()]
        judge = sha256(
            ascii([platform.python_version(), MOST_MEMORY, sorted(teachers_files)]).encode()
        )
        for path in [*ours, *(teachers_files[name] for name in sorted(teachers_files))]:
            judge.update(sha256(path.read_bytes()).digest())
        self._judge = judge.hexdigest()[:16]

    def result(self, work: str, exercise: str) -> Result | None:
        """`work` is the submission's digest. A damaged file is as good as none."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            record = json.loads(self._path(work, exercise).read_bytes())
            if record["version"] == VERSION:
                return Result(**record["result"])
        return None

    def details(self, work: str, exercise: str) -> Details:
        return Details(**json.loads(self._path(work, exercise).read_bytes())["details"])

    def keep(self, work: str, exercise: str, result: Result, details: Details) -> None:
        record = {"version": VERSION, "result": result._asdict(), "details": details._asdict()}
        write_whole({self._path(work, exercise): json.dumps(record).encode()})

    def forget_all_but(self, works: set[str]) -> None:
        for path in self._folder.glob("*.json"):
            judge, _, rest = path.name.partition("-")
            if judge != self._judge or rest.partition("-")[0] not in works:
                path.unlink()

    def _path(self, work: str, exercise: str) -> Path:
        name = sha256(exercise.encode()).hexdigest()[:16]  # some systems take "A" for "a"
        return self._folder / f"{self._judge}-{work}-{name}.json"
