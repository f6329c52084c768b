"""What a work folder, or a live page, is told of the edition that it holds.

It is kept in .wordgrid/edition.json, and docs/teaching.md gives the form.
"""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

FILE = Path(".wordgrid", "edition.json")
VERSION = 1
EVERY_EXERCISE = "*"


@dataclass(frozen=True)
class EditionRecord:
    is_own: bool = False  # a teacher's edition, to which `wordgrid lab` adds none of our lessons
    lessons: dict[str, list[str]] = field(default_factory=dict)  # by file name, their exercises
    no_solutions: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # by path, the SHA-256 of what was copied

    def leaves_out_solution(self, exercise: str) -> bool:
        return exercise in self.no_solutions or EVERY_EXERCISE in self.no_solutions

    @property
    def exercises(self) -> dict[str, str]:
        """In course order, each with the file name of its lesson."""
        return {name: lesson for lesson, names in self.lessons.items() for name in names}

    def __bytes__(self) -> bytes:
        return (json.dumps({"version": VERSION, **asdict(self)}, indent=1) + "\n").encode()


def record_in(folder: Path) -> EditionRecord:
    """A folder with no record holds our own edition."""
    if not (path := folder / FILE).is_file():
        return EditionRecord()
    try:
        fields = json.loads(path.read_bytes())
        is_known = fields.pop("version") == VERSION
        record = EditionRecord(**fields)
        if is_known and all(
            type(value) is type(vars(EditionRecord())[name]) for name, value in fields.items()
        ):
            return record
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise ValueError(
        f"{path} is damaged, or needs a newer wordgrid; upgrade, or delete that file "
        "and run `wordgrid lab` as you did at first"
    )


def record_here() -> EditionRecord:
    """That of the work folder which Python is running in, or somewhere inside."""
    places = [Path.cwd(), *Path.cwd().parents]
    return record_in(next((each for each in places if (each / FILE.parent).is_dir()), places[0]))
