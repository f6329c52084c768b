"""The mark for one exercise in one file."""

import ast
import linecache
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from textwrap import dedent

from wordgrid.course.marking.attempts import Attempt, attempts_at, check_lines
from wordgrid.course.marking.loading import load, unpacked
from wordgrid.course.marking.marks import Mark, mark_of, not_judged, place
from wordgrid.course.marking.statements import DEFINITIONS, Statement, named_by, needed_by
from wordgrid.practice.catalogue import EXERCISES
from wordgrid.practice.judging.accidents import accident
from wordgrid.practice.report import Part, Report, failed, listing
from wordgrid.practice.running.jobs import Outcome
from wordgrid.practice.running.runner import NotJudged
from wordgrid.practice.source import bare_nodes, global_names, reachable_from

FETCHED = Report(
    "failed", ("A model answer earns nothing. Write your own.",), mistake="a fetched solution"
)
NO_ATTEMPT = "no attempt found"
NOTHING_FOUND = Report("not started", ("No attempt at this exercise was found.",))
TOP_LEVEL = {
    "hang": "This statement did not finish, so it was stopped.",
    "crash": "This statement ended the process that it ran in.",
    "EOFError": "This statement calls `input()`, and during a check nobody is there to type.",
    "SystemExit": "This statement calls `exit()`.",
}


@dataclass
class Judge:
    path: Path
    statements: list[Statement]
    strict: bool
    guess: bool
    failures: dict[Statement, Outcome] = field(default_factory=dict)

    def mark(self, exercise: str) -> Mark:
        """The last that was checked counts, unless it is blank, fetched or mended further down."""
        unread = [each for each in self.statements if isinstance(each.node, SyntaxError)]
        attempts = attempts_at(exercise, self.statements, self.guess) if exercise else []
        if not attempts:
            if unread and (unread == self.statements or not exercise):
                return mark_of(exercise, self._fault_in(unread[0]))
            return replace(mark_of(exercise, NOTHING_FOUND), reason=NO_ATTEMPT)
        marks = []
        wrong: Attempt | None = None
        for attempt in attempts:
            if wrong and (attempt.expression != wrong.expression or attempt.place < wrong.place):
                continue
            needed = needed_by(global_names(attempt.expression), self.statements, attempt.place)
            try:
                report = self._report(exercise, attempt, needed)
            except NotJudged as error:
                return not_judged(exercise, str(error))
            mark = mark_of(exercise, report, *self._notes(exercise, needed, report))
            if report or report.status == "not judged":
                return mark
            if report.status == "failed" and report is not FETCHED:
                wrong = attempt
            marks.append(((report.status == "failed", report is not FETCHED), mark))
        return max(marks, key=lambda pair: pair[0])[1]

    def _report(self, exercise: str, attempt: Attempt, needed: list[Statement]) -> Report:
        names = global_names(attempt.expression)
        used = named_by(names, needed)
        sources = [each for each in needed if each.binds & used or each.may_bind_anything]
        texts = [attempt.expression, *(each.text for each in sources)]
        if self.strict and any("practice.catalogue" in text for text in texts):
            return FETCHED
        loaded = load(str(self.path), needed, attempt.expression, used, self.failures)
        broken = [each for each in sources if self._error_in(each)]
        fetches = [each for each in needed if self._error_in(each) == "Withheld"]
        own = [each for each in needed if each.binds & names][-1:]
        if own and own[0] in broken:  # so an older definition is not judged in its place
            cause = broken[0] if self._error_in(own[0]) == "NameError" else own[0]
            return FETCHED if fetches and cause in self.failures else self._fault_in(cause)
        report = self._report_on(exercise, loaded)
        if not report and any(repr(exercise) in self.failures[each].message for each in fetches):
            return FETCHED
        if broken and not report and (loaded.error or "NameError" in repr(report)):
            return self._fault_in(broken[-1])
        return FETCHED if "Withheld: " in repr(report) else _with_a_line(report, needed)

    def _report_on(self, exercise: str, loaded: Outcome) -> Report:
        if loaded.error == "NameError":
            return Report("not started", (f"The attempt is missing: {loaded.message}.",))
        if loaded.error.endswith("Unsendable"):
            return failed(loaded.message)
        if loaded.error:
            return failed(*accident(loaded, lambda _: ""))
        attempt = unpacked(loaded.value)
        if self.strict and _uses_the_reference(exercise, attempt):
            return FETCHED
        return EXERCISES[exercise].report_on(attempt, strict=self.strict)

    def _error_in(self, statement: Statement) -> str:
        if isinstance(statement.node, SyntaxError):
            return "SyntaxError"
        return self.failures.get(statement, Outcome()).error

    def _fault_in(self, statement: Statement) -> Report:
        """Why a statement could not be run."""
        if self._error_in(statement) == "Withheld":
            return FETCHED
        line, mistake = statement.line, None
        parts: list[Part]
        if isinstance(error := statement.node, SyntaxError):
            text = statement.text.split("\n")[line - 1 : line]
            caret = " " * len("".join(text)[: (error.offset or 1) - 1].expandtabs(4)) + "^"
            sentence = f"Python cannot read {place(statement.filename, line)}: {error.msg}."
            parts, mistake = [sentence, listing(dedent("\n".join([*text, caret])))], "syntax error"
        else:
            outcome = self.failures[statement]
            raised = ": ".join(filter(None, [outcome.error, outcome.message]))
            sentence = TOP_LEVEL.get(outcome.error, f"This statement raised `{raised}`")
            parts = [sentence, listing(statement.text.partition("\n")[0])]
        return replace(failed(*parts), mistake=mistake, lines=(line,), _filename=statement.filename)

    def _notes(self, exercise: str, needed: list[Statement], report: Report) -> list[str]:
        notes = []
        if sum(name == exercise for name, _ in check_lines(self.statements)) > 1:
            notes.append("checked more than once, so the last attempt counts")
        model = ast.parse(dedent(str(EXERCISES[exercise].answer))).body[-1:]
        theirs = {_shape(each.node) for each in needed if isinstance(each.node, DEFINITIONS)}
        if report and theirs.intersection(map(_shape, model)):
            notes.append("a copy of the model answer, not penalised")
        return notes


def _with_a_line(report: Report, needed: list[Statement]) -> Report:
    """Where no faulty line was found, the one at which the code stopped is the next best."""
    frames = re.findall(r"^ +line (\d+), in \S+:  (.+)", repr(report), re.M)
    if frames and not report.lines:
        line, text = frames[-1]
        for each in reversed(needed):
            if linecache.getline(each.filename, int(line)).strip() == text:
                return replace(report, lines=(int(line),), _filename=each.filename)
    return report


def _uses_the_reference(exercise: str, attempt: object) -> bool:
    """A teacher's answer is in a file that the students import."""

    def home(thing: object) -> tuple[str, str] | None:
        code = getattr(thing, "__code__", None)
        return code and (Path(code.co_filename).name, code.co_name)

    reference = home(getattr(EXERCISES[exercise].answer, "home", None))
    is_teachers = reference and EXERCISES[exercise].lesson is None
    return bool(is_teachers) and reference in map(home, reachable_from(attempt))


def _shape(node: ast.stmt) -> tuple[object, ...]:
    """The same for two definitions that differ only in names, comments and annotations."""
    nodes = list(bare_nodes(node))
    strings = [n for n in nodes if isinstance(n, ast.Expr) and isinstance(n.value, ast.Constant)]
    docstrings = {*strings, *(each.value for each in strings)}
    return tuple(
        repr(each.value)
        if isinstance(each, ast.Constant)
        else type(each).__name__.removeprefix("Ann")
        for each in nodes
        if each not in docstrings
    )
