"""An exercise's cell always ends in a verdict, whatever was pasted over it."""

from wordgrid.course.marking import recognising
from wordgrid.practice import Report, check
from wordgrid.practice.attempts.calling_cell import defined_in
from wordgrid.practice.attempts.check_lines import CheckLine, check_lines
from wordgrid.practice.attempts.statements import Statement, statements_in
from wordgrid.practice.exercises import exercise_named, is_an_exercise
from wordgrid.practice.findings import NotDefined, not_judged


def unasked_verdict(
    source: str, original: str, last_check: str, names: dict[str, object]
) -> Report | None:
    """For a cell that has lost its `original` check line, or a later one whose name it defines."""
    statements = statements_in("", source)
    defined = {name for each in statements for name in each.binds}
    asked = _checks_in(statements_in("", original)) or [
        line for line in _checks_in(statements_in("", last_check)) if line.name in defined
    ]
    if not asked or _checks_in(statements) or not is_an_exercise(asked[0].exercise):
        return None
    exercise = exercise_named(asked[0].exercise)
    name, *_ = [
        *recognising.classes_for(exercise, statements),
        *recognising.function_for(exercise, statements),
        *(recognising.lone_definition(statements) if exercise.problems else []),
        asked[0].name,
    ]
    if name in names:
        return check(exercise.name, names[name])
    return _not_defined(CheckLine(exercise.name, name), statements)


def verdict_on_error(error: NameError, source: str) -> Report | None:
    """For a check line that names what its cell does not define."""
    statements = statements_in("", source)
    lines = (line for line in _checks_in(statements) if line.name == error.name)
    is_defined_later = any(error.name in each.binds for each in statements)
    return (
        None if is_defined_later else next((_not_defined(each, statements) for each in lines), None)
    )


def _checks_in(statements: list[Statement]) -> list[CheckLine]:
    return [line for each in statements for line in check_lines(each)]


def _not_defined(line: CheckLine, statements: list[Statement]) -> Report:
    return Report(not_judged(NotDefined(line.name, line.exercise, defined_in(statements))))
