"""Findings become words and pictures here, for a notebook, a page, a terminal and a teacher."""

from contextlib import suppress
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from wordgrid.practice import findings
from wordgrid.practice.findings import Status, Verdict
from wordgrid.practice.report.layout import as_picture, panel
from wordgrid.practice.report.wording import parts_of, place, reason_for
from wordgrid.show import palette
from wordgrid.show.picture import Picture, printable

HEADLINES = {
    "not started": ("○ Not started", palette.CORRIDOR),
    "not judged": ("○ Not judged", palette.CORRIDOR),
    "failed": ("✗ Not yet", palette.PRUNE),
    "passed": ("✓ Passed", "#009e73"),
}
NO_MARK = "△ Right answers, but no mark", "#e69f00"
ONLY_IN_A_NOTEBOOK = (findings.HelpOffered, findings.Replay, findings.Watched)


@dataclass(frozen=True, repr=False)
class Report:
    """The result of a check. It is true only when the status is "passed"."""

    _verdict: Verdict

    @property
    def status(self) -> Status:
        return self._verdict.status

    @property
    def mistake(self) -> str | None:
        """A short name for the fault."""
        if named := self._verdict.first(findings.Named):
            return named.mistake
        if self._verdict.first(findings.Unreadable):
            return "syntax error"
        is_fetched = self._verdict.first(findings.NoMark) is findings.NoMark.FETCHED
        return "a fetched solution" if is_fetched and not self else None

    @property
    def lines(self) -> tuple[int, ...]:
        """Where the fault may be, the likeliest first."""
        return tuple(line for _, line, _ in _faulty_lines(self._verdict))

    @property
    def board(self) -> list[str] | list[list[str]] | None:
        """The counter-example's, as people type one."""
        board = self._arguments.get("board")
        with suppress(TypeError):  # there is none, or a teacher's is not rows of letters
            board = [list(row) for row in board]  # type: ignore[union-attr]
            if all(len(tile) == 1 for row in board for tile in row):
                board = list(map("".join, board))
        return board

    @property
    def words(self) -> list[str] | None:
        """The counter-example's."""
        arguments = self._arguments
        words = [arguments["word"]] if "word" in arguments else arguments.get("words")
        return list(words) if isinstance(words, list | tuple) else None

    @property
    def _arguments(self) -> dict[str, Any]:
        example = self._verdict.first(findings.Example)
        return dict(example.arguments) if example else {}

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __repr__(self) -> str:
        return as_panel(self._verdict).text

    def _repr_html_(self) -> str:
        return as_panel(self._verdict).html


def as_panel(verdict: Verdict) -> Picture:
    headline, colour = _headline(verdict)
    return panel(headline, parts_of(*verdict.findings), colour)


def for_a_terminal(verdict: Verdict) -> str:
    """Drawings stand apart, and it ends with places for an editor to open."""
    lines = [_headline(verdict)[0]]
    for part in parts_of(*(f for f in verdict.findings if not isinstance(f, ONLY_IN_A_NOTEBOOK))):
        picture = as_picture(part)
        is_drawing = "<img " in picture.html
        lines.append(f"\n{indent(picture.text, '    ')}\n" if is_drawing else picture.text)
    lines += [f"{where}: {printable(text.strip())}" for where, text in places(verdict).items()]
    return "\n".join(lines).strip()


def for_a_teacher(verdict: Verdict) -> str:
    """In a few words, why it earns no mark."""
    if verdict.earns_a_mark:
        return ""
    reason = next(filter(None, map(reason_for, verdict.findings)), "a wrong answer")
    mistake = Report(verdict.strictly()).mistake
    if mistake and verdict.first(findings.OverBudget):
        return f"{mistake} ({reason})"
    return mistake or reason


def for_a_class(example: findings.Example) -> str:
    """The counter-example as HTML, with its drawing first."""
    parts = parts_of(example.picture or "", example._replace(picture=None, fault=None))
    return "".join(as_picture(part).html for part in parts)


def places(verdict: Verdict) -> dict[str, str]:
    """Such as "solution.py:14", each with the text of that line."""
    return {place(filename, line): text for filename, line, text in _faulty_lines(verdict)}


def _headline(verdict: Verdict) -> tuple[str, str]:
    if verdict.status == "passed" and not verdict.earns_a_mark:
        return NO_MARK
    headline, colour = HEADLINES[verdict.status]
    mistake = Report(verdict).mistake
    return f"{headline}: {mistake}" if mistake else headline, colour


def _faulty_lines(verdict: Verdict) -> list[tuple[str, int, str]]:
    """Where no faulty line was found, the one at which the code stopped is the next best."""
    if location := verdict.first(findings.Location):
        source = location.source.split("\n")
        return [(location.filename, line, source[line - 1]) for line in location.lines]
    if stop := verdict.first(findings.Unreadable) or verdict.first(findings.StatementFailed):
        return [(stop.filename, stop.line, stop.text)]
    accident = verdict.first(findings.Accident)
    frames = accident.frames[-1:] if accident else ()
    return [(where.filename, where.line, text) for where, text in frames if text]
