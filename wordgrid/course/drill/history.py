"""The drill's history: for each change, a line of JSON with the whole round as it then stood.

The file is only ever added to, and a round's last sound line counts. So damage to a line loses
at most one step of one round.
"""

import json
from dataclasses import asdict, dataclass, field
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

from wordgrid.practice.exercises import is_an_exercise

FILE = Path(".wordgrid-drill")
VERSION = 1
ALLOWED = timedelta(minutes=25)  # for each part
LONGEST_SITTING = timedelta(hours=3)  # a part that took longer was put down, and is not timed


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@dataclass
class Part:
    """A round's problem, or its follow-up."""

    exercise: str
    file: str
    began: str
    ended: str = ""
    passed: bool = False
    mistakes: list[str] = field(default_factory=list)  # one for each check that failed
    hints: int = 0
    digest: str = ""  # of the file as it was written or last checked, so that nothing counts twice

    @property
    def time_taken(self) -> timedelta:
        began, ended = map(datetime.fromisoformat, (self.began, self.ended or now()))
        return max(ended - began, timedelta())


@dataclass
class Round:
    number: int
    parts: list[Part]
    cost: str = ""  # the learner's choice
    cost_was_wrong: bool = False
    ended: str = ""

    @property
    def problem(self) -> str:
        return self.parts[0].exercise

    @property
    def troubles(self) -> str:
        """Why it went badly, if it did."""
        reasons = {
            "given up": not (self.ended and self.parts[-1].passed),
            "a failed check": any(part.mistakes for part in self.parts),
            "a hint": any(part.hints for part in self.parts),
            "the wrong cost": self.cost_was_wrong,
            "over time": any(ALLOWED < part.time_taken <= LONGEST_SITTING for part in self.parts),
        }
        return ", ".join(reason for reason, holds in reasons.items() if holds)

    @property
    def next_day(self) -> date:
        return datetime.fromisoformat(self.ended or self.parts[-1].began).date() + timedelta(days=1)

    @property
    def is_due(self) -> bool:
        return bool(self.troubles) and self.next_day <= datetime.now().date()


class History:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        lines = self.path.read_bytes().splitlines() if self.path.exists() else []
        read = [_round_in(line) for line in lines if line.strip()]
        self.unread = read.count(None)
        by_number = {each.number: each for each in read if each}
        self.rounds = [by_number[number] for number in sorted(by_number)]

    @property
    def in_hand(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].ended else None

    def coming_back(self) -> list[Round]:
        """Each problem's latest round, if that went badly. The one due soonest is first."""
        latest = {each.problem: each for each in self.rounds}.values()
        bad = (each for each in latest if each.troubles and each is not self.in_hand)
        return sorted(bad, key=lambda each: (each.next_day, each.number))

    def save(self, changed: Round) -> None:
        line = json.dumps({"version": VERSION, **asdict(changed)})
        with self.path.open("a+b") as file:
            file.seek(0)
            is_cut_off = file.read()[-1:] not in (b"", b"\n")
            file.write(b"\n" * is_cut_off + line.encode() + b"\n")


def _round_in(line: bytes) -> Round | None:
    """None if it is damaged, or needs a newer wordgrid."""
    try:
        fields = json.loads(line)
        if fields.pop("version") != VERSION:
            return None
        read = Round(**fields | {"parts": [Part(**part) for part in fields["parts"]]})
        _ = read.problem, read.next_day, read.troubles  # these raise on a damaged time
        return read if _is_like(read, Round(0, [])) and all(map(_is_sound, read.parts)) else None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
        return None


def _is_sound(part: Part) -> bool:
    return (
        _is_like(part, Part("", "", ""))
        and all(type(mistake) is str for mistake in part.mistakes)
        and is_an_exercise(part.exercise)
        and Path(part.file).name == part.file
        and part.file.endswith(".py")
    )


def _is_like(read: Any, usual: Any) -> bool:
    return list(map(type, vars(read).values())) == list(map(type, vars(usual).values()))
