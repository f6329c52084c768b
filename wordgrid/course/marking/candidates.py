"""Finding what in a file may be an attempt, without running it."""

import ast
import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from wordgrid.course import lessons
from wordgrid.practice.attempts.check_lines import check_lines
from wordgrid.practice.attempts.leetcode import spellings
from wordgrid.practice.attempts.statements import (
    DEFINITIONS,
    IMPORTS,
    Statement,
    named_by,
    statements_in,
)
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.exercises import EXERCISES, LEETCODE

IS_A_TEST = re.compile(r"main\b|test|check\b", re.IGNORECASE).match


class Candidate(NamedTuple):
    expression: str
    place: int  # it is worked out after this many statements


def exercise_called(problem: str) -> str:
    """The exercise with this name or LeetCode number."""
    problem = problem.strip()
    name = LEETCODE[problem][0].name if problem in LEETCODE else problem
    if name not in EXERCISES:
        close = get_close_matches(name.lower(), EXERCISES, n=1)
        choices = f"the names are {', '.join(EXERCISES)}"
        if name.isdigit():
            choices = f"the LeetCode numbers are {', '.join(sorted(LEETCODE, key=int))}"
        advice = f"did you mean {close[0]!r}?" if close and not name.isdigit() else choices
        raise ValueError(f"there is no exercise called {problem!r}; {advice}")
    return name


def checked_in(statements: list[Statement]) -> Iterator[tuple[str, Candidate]]:
    """The exercise and the candidate of each `check` line."""
    for place, statement in enumerate(statements, start=1):
        place = len(statements) if isinstance(statement.node, DEFINITIONS) else place
        for exercise, expression in check_lines(statement):
            yield exercise, Candidate(expression, place)


def exercises_in(statements: list[Statement]) -> list[str]:
    """Those that the file checks; else those with LeetCode's names; else with the lesson's."""
    if checked := [name for name, _ in checked_in(statements) if name in EXERCISES]:
        return list(dict.fromkeys(checked))
    on_leetcode = {n: _classes_for(e, statements) for n, e in EXERCISES.items() if e.leetcode}
    in_a_lesson = {n: _function_for(e, statements) for n, e in EXERCISES.items()}
    answers = {name for names in [*on_leetcode.values(), *in_a_lesson.values()] for name in names}
    helpers = _helpers_of(answers | _solution_classes(statements), statements)
    for found in (on_leetcode, in_a_lesson):
        if exercises := [name for name, own in found.items() if set(own) - helpers]:
            return exercises
    return []


def candidates_for(name: str, statements: list[Statement], guess: bool) -> list[list[Candidate]]:
    """A list for each answer that is marked, as `Solution1` and `Solution2` both are.

    It has the check lines, last first, and then what is unchecked. With `guess`, any name may do.
    """
    exercise, checks = EXERCISES[name], list(checked_in(statements))
    checked = [candidate for each, candidate in reversed(checks) if each == name]
    # A file with check lines may be a lesson, which has solvers of its own.
    own = [each for each in statements if not checks or each.text not in _in_the_lessons()]
    classes = _classes_for(exercise, own)
    names = [*(each.expression for each in checked[:1]), *classes, *_function_for(exercise, own)]
    if guess:
        names = names or _lone_definition(own)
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
    definitions = _definitions_of(name, own)
    definitions = [each for each in definitions if _answers(each, exercise)] or definitions
    if not definitions:
        return None
    last = statements.index(definitions[-1])
    checked = (candidate for each, candidate in checked_in(statements) if each == exercise.name)
    if any(each.expression == name and each.place > last for each in checked):
        return None
    rebound = (i for i, each in enumerate(statements) if i > last and name in each.binds)
    return Candidate(name, next(rebound, len(statements)))


def _classes_for(exercise: Exercise, statements: list[Statement]) -> list[str]:
    """The classes with LeetCode's names. A `Trie` that lacks them is a helper, if it is used."""
    names = [name for each in statements if _answers(each, exercise) for name in each.binds]
    helpers = _helpers_of(set(names), statements)
    for form in exercise.leetcode:
        if form.class_name != "Solution" and _definitions_of(form.class_name, statements):
            users = {name for each in _definitions(statements) for name in each.binds}
            is_used = form.class_name in _helpers_of(users, statements)
            if not is_used or _has_methods(form.class_name, exercise, statements):
                names.append(form.class_name)
    return [name for name in dict.fromkeys(names) if name not in helpers]


def _answers(statement: Statement, exercise: Exercise) -> bool:
    """Is it a class with the method that LeetCode, or else the lesson, gives this exercise?"""
    methods = {name for each in exercise.problems for name in spellings(each.method)} - {""}
    if any(name.startswith("Solution") for name in statement.binds):
        methods |= {each.function_name for each in exercise.problems}
    is_a_class = isinstance(statement.node, ast.ClassDef | SyntaxError)
    return (
        is_a_class
        and bool(methods & _methods_in(statement))
        and not any(map(IS_A_TEST, statement.binds))
    )


def _has_methods(name: str, exercise: Exercise, statements: list[Statement]) -> bool:
    theirs = {method for each in _definitions_of(name, statements) for method in _methods_in(each)}
    return all(theirs & set(spellings(each)) for each in exercise.problems[0].leetcode_methods())


def _methods_in(statement: Statement) -> set[str]:
    """Found in the text, since a cell with a syntax error has no tree."""
    return set(re.findall(r"^[ \t]+def +(\w+)", statement.text, re.MULTILINE))


def _function_for(exercise: Exercise, statements: list[Statement]) -> list[str]:
    """The name that the lesson gives the answer, or else a function named for the problem."""
    model = exercise.answer
    in_the_lesson = (
        statements_in("", model)[-1].binds
        if isinstance(model, str)
        else {getattr(model, "__name__", "")}
    )
    classes = {"Solution", *(form.class_name for form in exercise.leetcode)}
    names = [name for name in in_the_lesson - classes if _definitions_of(name, statements)]
    methods = (
        [n for each in exercise.problems for n in spellings(each.method)]
        if exercise.leetcode
        else []
    )
    functions = _definitions(statements)
    names += [name for name in (exercise.name, *methods) if _definitions_of(name, functions)]
    return names[:1]


def _solution_classes(statements: list[Statement]) -> set[str]:
    return {name for each in statements for name in each.binds if name.startswith("Solution")}


def _helpers_of(names: set[str], statements: list[Statement]) -> set[str]:
    """What these use. A file's own tests do not make a helper of what they test."""
    users = (name for name in names if not IS_A_TEST(name))
    return {used for name in users for used in named_by({name}, _definitions(statements)) - {name}}


def _lone_definition(statements: list[Statement]) -> list[str]:
    """The one function or class that no other uses, leaving aside a file's own tests."""
    names = {
        name for each in _definitions(statements) for name in each.binds if not IS_A_TEST(name)
    }
    unused = names - _helpers_of(names, statements)
    return list(unused) if len(unused) == 1 else []


def _definitions(statements: list[Statement]) -> list[Statement]:
    return [each for each in statements if isinstance(each.node, (*DEFINITIONS, SyntaxError))]


def _definitions_of(name: str, statements: list[Statement]) -> list[Statement]:
    return [
        each for each in statements if name in each.binds and not isinstance(each.node, IMPORTS)
    ]


@cache
def _in_the_lessons() -> set[str]:
    cells = (cell for path in lessons() for cell in json.loads(path.read_bytes())["cells"])
    code = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    return {ast.unparse(node) for source in code for node in ast.parse(source).body}
