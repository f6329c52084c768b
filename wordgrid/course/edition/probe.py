"""Runs inside a lesson's kernel, and notes what each cell does that its outputs do not show."""

import ast
import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from wordgrid.course.edition.help import Help, help_for
from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.exercises import EXERCISES
from wordgrid.practice.findings import Verdict
from wordgrid.practice.judging.inquiry import Depth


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

    def verdict_on(self: Exercise, attempt: Attempt, depth: Depth = Depth.FAULT) -> Verdict:
        verdict = judge(self, attempt, depth)
        status = verdict.status
        if attempt.is_blank and all_of(
            ast.Return, *attempt.trees
        ):  # a whole answer, beside a `...`?
            unblanked = judge(self, attempt._replace(is_blank=False), Depth.MARK)
            status = "passed" if unblanked.status == "passed" else status
        if _effects.verdicts.get(self.name) != "passed":
            _effects.verdicts[self.name] = status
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
