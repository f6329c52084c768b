"""The marks for one exercise in one file."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from wordgrid.course.marking import our_lessons
from wordgrid.course.marking.candidates import Candidate, candidates_for, checked_in
from wordgrid.course.marking.loading import load
from wordgrid.course.marking.marks import Mark, Note
from wordgrid.course.marking.mending import mended
from wordgrid.course.marking.teachers_file import load_once
from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.statements import (
    DEFINITIONS,
    Statement,
    defining,
    global_names,
    needed_by,
    statements_in,
)
from wordgrid.practice.exercises import exercise_named
from wordgrid.practice.findings import (
    Accident,
    NoMark,
    Notice,
    OneEditAway,
    StatementFailed,
    Undefined,
    Unreadable,
    Verdict,
    failed,
    not_judged,
    not_started,
)
from wordgrid.practice.judging.inquiry import Depth
from wordgrid.practice.running.jobs import Outcome
from wordgrid.practice.running.runner import NotJudged
from wordgrid.watching.origins import is_a_library


@dataclass
class Judge:
    path: Path
    statements: list[Statement]
    guess: bool
    extra: Path | None
    depth: Depth
    failures: dict[Statement, Outcome] = field(default_factory=dict)

    def marks(self, exercise: str) -> list[Mark]:
        """One for each answer to it. A file that cannot be read has a mark for the exercise ""."""
        return [self._with_its_cure(mark) for mark in self._marks(exercise)]

    def _with_its_cure(self, mark: Mark) -> Mark:
        """The checker looks for edits in code that runs. This is for a syntax error."""
        error = mark.verdict.first(Unreadable)
        if not error or self.depth is Depth.FAULT:
            return mark
        if self.depth is Depth.MARK:
            return mark._replace(verdict=mark.verdict.then(Notice.UNEXAMINED))
        for place, each in enumerate(self.statements):
            is_there = (each.filename, each.lines.start) == (error.filename, error.line)
            if is_there and isinstance(each.node, SyntaxError):
                for source in mended(each.source, each.node):
                    statements = self.statements.copy()
                    statements[place : place + 1] = statements_in(f"{each.filename} mended", source)
                    judge = replace(self, statements=statements, depth=Depth.MARK, failures={})
                    if any(other.score for other in judge.marks(mark.exercise)):
                        cure = OneEditAway(error.filename, error.line)
                        return mark._replace(verdict=mark.verdict.then(cure))
        return mark

    def _marks(self, exercise: str) -> list[Mark]:
        answers = candidates_for(exercise, self.statements, self.guess) if exercise else []
        if answers:
            return [self._mark(exercise, candidates) for candidates in answers]
        unread = [each for each in self.statements if isinstance(each.node, SyntaxError)]
        if unread and (unread == self.statements or not exercise):
            return [Mark(exercise, self._fault_in(unread[0]), code=_as_typed(unread))]
        return [Mark(exercise, not_started(Notice.NO_ATTEMPT))]

    def _mark(self, exercise: str, candidates: list[Candidate]) -> Mark:
        """The first that is the student's own work counts, unless it is mended further down."""
        passed_over: list[Mark] = []
        counted: tuple[Candidate, Mark] | None = None
        for candidate in candidates:
            if counted and not _redefines(candidate, counted[0]):
                continue
            mark = self._mark_one(exercise, candidate)
            if mark.score != 0:
                return mark
            if mark.verdict.status == "not started" or NoMark.FETCHED in mark.verdict.findings:
                passed_over.append(mark)
            else:
                counted = counted or (candidate, mark)
        if counted:
            return counted[1]
        return max(passed_over, key=lambda mark: mark.verdict.status != "not started")

    def _mark_one(self, exercise: str, candidate: Candidate) -> Mark:
        needed = needed_by(global_names(candidate.expression), self.statements, candidate.place)
        attempt: Attempt | None = None
        try:
            loaded = load(str(self.path), needed, candidate.expression, self.failures, self.extra)
            attempt, verdict = loaded.value, self._verdict(exercise, candidate, needed, loaded)
        except NotJudged as error:
            verdict = not_judged(error.why)
        imported = _own_files(attempt, needed, self.extra) if attempt else []
        checks = sum(name == exercise for name, _ in checked_in(self.statements))
        return Mark(
            exercise,
            verdict,
            candidate.expression,
            notes=(Note.CHECKED_AGAIN,) if checks > 1 else (),
            code=(*imported, *_own_code(exercise, candidate, needed)),
            value=attempt.name if attempt and attempt.kind == "value" else "",
        )

    def _verdict(
        self, exercise: str, candidate: Candidate, needed: list[Statement], loaded: Outcome
    ) -> Verdict:
        """Where a statement that the attempt rests on has failed, that is the fault to report."""
        names = global_names(candidate.expression)
        rested_on = defining(names, needed)
        broken = [
            s for s in needed if (s in rested_on or s.may_bind_anything) and self._error_in(s)
        ]
        own = [each for each in needed if each.binds & names][-1:]
        if own and own[0] in broken:  # so an older definition is not judged in its place
            return self._fault_in(broken[0] if self._error_in(own[0]) == "NameError" else own[0])
        if loaded.error == "NameError":
            verdict = not_started(Undefined(loaded.message))
        elif loaded.error:
            verdict = failed(Accident(loaded.error, loaded.message))
        else:
            verdict = exercise_named(exercise).verdict_on(loaded.value, self.depth)
        accident = verdict.first(Accident)
        if broken and (loaded.error or (accident and accident.error == "NameError")):
            return self._fault_in(broken[-1])
        return verdict

    def _error_in(self, statement: Statement) -> str:
        if isinstance(statement.node, SyntaxError):
            return "SyntaxError"
        return self.failures.get(statement, Outcome()).error

    def _fault_in(self, statement: Statement) -> Verdict:
        filename, line = statement.filename, statement.node.lineno or 1
        text = "".join(statement.source.split("\n")[line - 1 : line])
        if isinstance(error := statement.node, SyntaxError):
            return failed(Unreadable(filename, line, error.offset or 1, text, error.msg))
        outcome = self.failures[statement]
        return failed(StatementFailed(filename, line, text, outcome.error, outcome.message))


def _redefines(later: Candidate, earlier: Candidate) -> bool:
    return later.expression == earlier.expression and later.place >= earlier.place


def _own_code(exercise: str, candidate: Candidate, needed: list[Statement]) -> tuple[str, ...]:
    """Without earlier tries, the lesson's imports and data, or the helpers that it gives."""
    answer, given = global_names(candidate.expression), our_lessons.names_given_for(exercise)

    def is_given(each: Statement) -> bool:
        is_a_helper = not isinstance(each.node, DEFINITIONS) or each.binds <= given
        return each.text in our_lessons.statements() and is_a_helper and not each.binds & answer

    def is_replaced(each: Statement) -> bool:
        later = needed[needed.index(each) + 1 :]
        is_bound_again = any(each.binds <= other.binds - other.reads for other in later)
        return isinstance(each.node, DEFINITIONS) and is_bound_again

    return _as_typed(each for each in needed if not is_given(each) and not is_replaced(each))


def _own_files(attempt: Attempt, needed: list[Statement], extra: Path | None) -> list[str]:
    """The text of those that the attempt imports, unless they are ours or the teacher's."""
    cells, teachers = {each.filename for each in needed}, list(load_once(extra))
    return [
        text.strip()
        for file, text in attempt.sources.items()
        if text and file not in cells and not is_a_library(file)
        if not any(Path(file).as_posix().endswith(f"/{name}") for name in teachers)
    ]


def _as_typed(statements: Iterable[Statement]) -> tuple[str, ...]:
    return tuple(
        (each.source if isinstance(each.node, SyntaxError) else each.as_typed).strip("\n")
        for each in statements
    )
