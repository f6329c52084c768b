"""Knowing an answer to an exercise by its names, where no `check` line says what it is."""

import ast
import re

from wordgrid.practice.attempts.leetcode import spellings
from wordgrid.practice.attempts.statements import (
    DEFINITIONS,
    IMPORTS,
    Statement,
    named_by,
    statements_in,
)
from wordgrid.practice.exercise import Exercise

TEST = re.compile(r"main\b|test|check\b", re.IGNORECASE)
METHOD = re.compile(r"^[ \t]+def +(\w+)", re.MULTILINE)  # a cell with a syntax error has no tree


def classes_for(exercise: Exercise, statements: list[Statement]) -> list[str]:
    """Each that has LeetCode's method, or the name that LeetCode gives the class."""
    names = [name for each in statements if has_the_method(each, exercise) for name in each.binds]
    helpers = helpers_of(set(names), statements)
    names += [
        form.class_name
        for form in exercise.leetcode
        if form.class_name != "Solution" and _is_an_answer(form.class_name, exercise, statements)
    ]
    return [name for name in dict.fromkeys(names) if name not in helpers and not TEST.match(name)]


def has_the_method(statement: Statement, exercise: Exercise) -> bool:
    """A class called Solution may also name it as the lesson names the function."""
    methods = {name for each in exercise.problems for name in spellings(each.method)}
    if solution_classes([statement]):
        methods |= {each.function_name for each in exercise.problems}
    is_a_class = isinstance(statement.node, ast.ClassDef | SyntaxError)
    return is_a_class and not methods.isdisjoint(METHOD.findall(statement.text))


def function_for(exercise: Exercise, statements: list[Statement]) -> list[str]:
    """What has the name that the lesson gives the answer, or else a function named for it."""
    if isinstance(exercise.answer, str):
        in_the_lesson = statements_in("", exercise.answer)[-1].binds
    else:
        in_the_lesson = {getattr(exercise.answer, "__name__", "")}
    classes = {"Solution", *(form.class_name for form in exercise.leetcode)}
    names = [name for name in in_the_lesson - classes if definitions_of(name, statements)]
    methods = [name for each in exercise.problems for name in spellings(each.method)]
    for name in [exercise.name, *(methods if exercise.leetcode else [])]:
        names += [name] if name in _defined_in(statements) else []
    return names[:1]


def lone_definition(statements: list[Statement]) -> list[str]:
    """The one function or class that no other uses, leaving aside a file's own tests."""
    names = {name for name in _defined_in(statements) if not TEST.match(name)}
    unused = names - helpers_of(names, statements)
    return list(unused) if len(unused) == 1 else []


def solution_classes(statements: list[Statement]) -> set[str]:
    return {name for each in statements for name in each.binds if name.startswith("Solution")}


def helpers_of(names: set[str], statements: list[Statement]) -> set[str]:
    """What these use. A file's own tests do not make a helper of what they test."""
    definitions = [each for each in statements if isinstance(each.node, DEFINITIONS)]
    users = (name for name in names if not TEST.match(name))
    return {used for name in users for used in named_by({name}, definitions) - {name}}


def definitions_of(name: str, statements: list[Statement]) -> list[Statement]:
    return [s for s in statements if name in s.binds and not isinstance(s.node, IMPORTS)]


def _is_an_answer(name: str, exercise: Exercise, statements: list[Statement]) -> bool:
    """A `Trie` that other code uses, and that lacks LeetCode's methods, is only a helper."""
    definitions = definitions_of(name, statements)
    theirs = {method for each in definitions for method in METHOD.findall(each.text)}
    wanted = exercise.problems[0].leetcode_methods()
    is_whole = all(theirs.intersection(spellings(method)) for method in wanted)
    is_used = name in helpers_of(_defined_in(statements), statements)
    return bool(definitions) and (is_whole or not is_used)


def _defined_in(statements: list[Statement]) -> set[str]:
    """The functions and classes."""
    kinds = (*DEFINITIONS, SyntaxError)
    return {name for each in statements if isinstance(each.node, kinds) for name in each.binds}
