"""Finding what in a file may be an attempt, without running it."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from wordgrid.course.marking import our_lessons, recognising
from wordgrid.practice.attempts.check_lines import CheckLine, check_lines
from wordgrid.practice.attempts.statements import (
    DEFINITIONS,
    Statement,
)
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.exercises import EXERCISES, LEETCODE, exercise_named, is_an_exercise


class Candidate(NamedTuple):
    expression: str
    place: int  # it is worked out after this many statements


def exercise_called(problem: str) -> str:
    """The exercise with this name or LeetCode number."""
    problem = problem.strip()
    name = LEETCODE[problem][0].name if problem in LEETCODE else problem
    if not is_an_exercise(name):
        close = get_close_matches(name.lower(), EXERCISES, n=1)
        choices = f"one of your own needs --load, and ours are {', '.join(EXERCISES)}"
        if name.isdigit():
            choices = f"the LeetCode numbers are {', '.join(sorted(LEETCODE, key=int))}"
        advice = f"did you mean {close[0]!r}?" if close and not name.isdigit() else choices
        raise ValueError(f"there is no exercise called {problem!r}; {advice}")
    return name


def checked_in(statements: list[Statement]) -> Iterator[tuple[str, Candidate]]:
    """The exercise and the candidate of each `check` line."""
    for place, statement in enumerate(statements, start=1):
        place = len(statements) if isinstance(statement.node, DEFINITIONS) else place
        for exercise, expression in _check_lines_in(statement):
            yield exercise, Candidate(expression, place)


@lru_cache(maxsize=4096)
def _check_lines_in(statement: Statement) -> list[CheckLine]:
    return list(check_lines(statement)) if "check" in statement.text else []


def exercises_in(statements: list[Statement]) -> list[str]:
    """Those that the file checks; else those with LeetCode's names; else with the lesson's."""
    if checked := [name for name, _ in checked_in(statements) if is_an_exercise(name)]:
        return list(dict.fromkeys(checked))
    on_leetcode = {
        n: recognising.classes_for(e, statements) for n, e in EXERCISES.items() if e.leetcode
    }
    in_a_lesson = {n: recognising.function_for(e, statements) for n, e in EXERCISES.items()}
    answers = {name for names in [*on_leetcode.values(), *in_a_lesson.values()] for name in names}
    helpers = recognising.helpers_of(answers | recognising.solution_classes(statements), statements)
    for found in (on_leetcode, in_a_lesson):
        if exercises := [name for name, own in found.items() if set(own) - helpers]:
            return exercises
    return []


def candidates_for(name: str, statements: list[Statement], guess: bool) -> list[list[Candidate]]:
    """A list for each answer that is marked, as `Solution1` and `Solution2` both are.

    It has the check lines, last first, and then what is unchecked. With `guess`, any name may do.
    """
    exercise, checks = exercise_named(name), list(checked_in(statements))
    checked = [candidate for each, candidate in reversed(checks) if each == name]
    # A file with check lines may be a lesson, which has solvers of its own.
    own = [each for each in statements if not checks or each.text not in our_lessons.statements()]
    classes = recognising.classes_for(exercise, own)
    names = [
        *(each.expression for each in checked[:1]),
        *classes,
        *recognising.function_for(exercise, own),
    ]
    if guess:
        names = names or recognising.lone_definition(own)
    else:
        for_others = {each.expression.partition("(")[0] for other, each in checks if other != name}
        names = [each for each in names if each not in for_others]
    unchecked = [
        candidate
        for each in dict.fromkeys(names)
        if (candidate := _unchecked_definition(each, exercise, own, statements))
    ]
    rivals = [[each] for each in unchecked if each.expression in classes]
    if len(rivals) > 1 and not checked:
        return rivals
    return [checked + unchecked] if checked or unchecked else []


def _unchecked_definition(
    name: str, exercise: Exercise, own: list[Statement], statements: list[Statement]
) -> Candidate | None:
    """On LeetCode every answer is called Solution, so a file may have one for each problem."""
    definitions = recognising.definitions_of(name, own)
    definitions = [
        each for each in definitions if recognising.has_the_method(each, exercise)
    ] or definitions
    if not definitions:
        return None
    last = statements.index(definitions[-1])
    checked = (candidate for each, candidate in checked_in(statements) if each == exercise.name)
    if any(each.expression == name and each.place > last for each in checked):
        return None
    rebound = (i for i, each in enumerate(statements) if i > last and name in each.binds)
    return Candidate(name, next(rebound, len(statements)))
