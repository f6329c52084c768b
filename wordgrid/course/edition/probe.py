"""Runs inside a lesson's kernel, and notes what each cell does that its outputs do not show."""

import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from wordgrid.course.edition.help import Help, help_for
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.exercises import EXERCISES
from wordgrid.practice.findings import Verdict


@dataclass
class Effects:
    """Of one cell. Files go by their paths from the lesson's folder."""

    read: list[str] = field(default_factory=list)
    written: list[str] = field(default_factory=list)
    verdicts: dict[str, str] = field(default_factory=dict)  # each exercise's status
    defined: dict[str, Help] = field(default_factory=dict)
    answers_in_cells: list[str] = field(default_factory=list)  # of the exercises in `defined`


_effects = Effects()
_known = dict(EXERCISES)


def start() -> None:
    folder, judge = Path.cwd(), Exercise.verdict_on

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "sqlite3.connect"):
            with suppress(TypeError, ValueError, OSError):  # not a path, or not in the folder
                path = Path(os.path.abspath(os.fsdecode(arguments[0]))).relative_to(folder)
                is_made = event == "open" and arguments[2] & os.O_TRUNC
                (_effects.written if is_made else _effects.read).append(path.as_posix())

    def verdict_on(self: Exercise, *arguments: Any, **options: Any) -> Verdict:
        verdict = judge(self, *arguments, **options)
        if _effects.verdicts.get(self.name) != "passed":
            _effects.verdicts[self.name] = verdict.status
        return verdict

    sys.addaudithook(on_event)
    Exercise.verdict_on = verdict_on  # type: ignore[method-assign]


def since_last_asked() -> str:
    """Effects, as JSON."""
    global _effects
    for name, exercise in EXERCISES.items():
        if exercise.lesson is None and _known.get(name) is not exercise:
            _known[name] = exercise
            _effects.defined[name] = help_for(exercise)
            if getattr(exercise.answer, "__module__", "") == "__main__":
                _effects.answers_in_cells.append(name)
    effects, _effects = _effects, Effects()
    return json.dumps(asdict(effects))
