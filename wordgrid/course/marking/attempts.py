"""Finding the attempts in a file, without running it."""

import ast
import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from wordgrid.course import lessons
from wordgrid.course.marking.statements import DEFINITIONS, IMPORTS, Statement, named_by
from wordgrid.practice.catalogue import EXERCISES
from wordgrid.practice.leetcode import spellings

LEETCODE = {
    "39": "combination_sum",
    "46": "permutations",
    "78": "subsets",
    "79": "exists",
    "90": "distinct_subsets",
    "139": "can_split",
    "208": "trie",
    "211": "wildcard",
    "212": "find_words",
    "425": "word_squares",
}
CHECK_LINE = re.compile(r"""^[^#\n]*\bcheck\(\s*["']([\w-]+)["']\s*,\s*(\w+)""", re.M)


class Attempt(NamedTuple):
    expression: str
    place: int  # it is worked out after this many statements


def exercise_called(problem: str) -> str:
    """The exercise with this name or LeetCode number."""
    name = LEETCODE.get(problem := problem.strip(), problem)
    if name not in EXERCISES:
        close = get_close_matches(name.lower(), EXERCISES, n=1)
        choices = f"the names are {', '.join(EXERCISES)}"
        if name.isdigit():
            choices = f"the LeetCode numbers are {', '.join(LEETCODE)}"
        advice = f"did you mean {close[0]!r}?" if close and not name.isdigit() else choices
        raise ValueError(f"there is no exercise called {problem!r}; {advice}")
    return name


def exercises_in(statements: list[Statement]) -> list[str]:
    """Those that the file checks; else those with LeetCode's names; else with the lesson's."""
    if checked := [name for name, _ in check_lines(statements) if name in EXERCISES]:
        return list(dict.fromkeys(checked))
    for exercises, find in [(LEETCODE.values(), _leetcode_name), (EXERCISES, _lesson_name)]:
        found = {n: own for n in exercises if n in EXERCISES and (own := find(n, statements))}
        # A Trie that Solution uses is a helper, and no answer to another problem.
        helpers = {n for own in found.values() for n in named_by({own}, statements) - {own}}
        if names := [name for name, own in found.items() if own not in helpers]:
            return names
    return []


def attempts_at(exercise: str, statements: list[Statement], guess: bool) -> list[Attempt]:
    """The check lines, last first; then what is unchecked. With `guess`, any name may do."""
    checks = list(check_lines(statements))
    attempts = [attempt for name, attempt in reversed(checks) if name == exercise]
    # A file with check lines may be a lesson, which has solvers of its own.
    own = [each for each in statements if not checks or each.text not in _in_the_lessons()]
    names = [attempt.expression for attempt in attempts[:1]]
    names += [_leetcode_name(exercise, own), _lesson_name(exercise, own)]
    if guess and not any(names):
        names = [_lone_definition(own)]
    taken = {each.expression.partition("(")[0] for name, each in checks if name != exercise}
    for name in dict.fromkeys(names):
        # On LeetCode every answer is called Solution, so a file may have one for each problem.
        fitting = _solutions_to(exercise, own) if name == "Solution" else []
        if (guess or name not in taken) and (definitions := fitting or _definitions_of(name, own)):
            last = statements.index(definitions[-1])
            rebound = (i for i, each in enumerate(statements) if i > last and name in each.binds)
            if not any(each.expression == name and each.place > last for each in attempts):
                attempts.append(Attempt(name, next(rebound, len(statements))))
    return attempts


@cache
def _in_the_lessons() -> set[str]:
    cells = (cell for path in lessons() for cell in json.loads(path.read_bytes())["cells"])
    code = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    return {ast.unparse(node) for source in code for node in ast.parse(source).body}


def check_lines(statements: list[Statement]) -> Iterator[tuple[str, Attempt]]:
    for place, each in enumerate(statements, start=1):
        if isinstance(each.node, SyntaxError):
            yield from ((name, Attempt(own, place)) for name, own in CHECK_LINE.findall(each.text))
            continue
        place = len(statements) if isinstance(each.node, DEFINITIONS) else place
        for call in ast.walk(each.node):
            if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] == "check":
                keywords = {keyword.arg: keyword.value for keyword in call.keywords}
                match [*call.args, *filter(None, map(keywords.get, ["name", "attempt"]))]:
                    case [ast.Constant(str(name)), attempt, *_]:
                        yield name, Attempt(ast.unparse(attempt), place)


def _leetcode_name(exercise: str, statements: list[Statement]) -> str:
    name = getattr(_task(exercise), "name", "")
    if name[:1].isupper():  # the problem is to write this class
        return name if _definitions_of(name, statements) else ""
    return "Solution" if _solutions_to(exercise, statements) else ""


def _solutions_to(exercise: str, statements: list[Statement]) -> list[Statement]:
    """Each class Solution that has the exercise's method."""
    if not (task := _task(exercise)):
        return []
    method = re.compile(rf"^\s+def +({'|'.join(spellings(task.method or task.name))})\b", re.M)
    return [each for each in _definitions_of("Solution", statements) if method.search(each.text)]


def _lesson_name(exercise: str, statements: list[Statement]) -> str:
    """The model answer has the lesson's name. A function may also be named for the problem."""
    answer = EXERCISES[exercise].answer
    own = getattr(answer, "name", "") or getattr(getattr(answer, "home", None), "__name__", "")
    if own != "Solution" and _definitions_of(own, statements):
        return own
    functions = [each for each in statements if re.search(r"^(def|class) ", each.text, re.M)]
    method = getattr(_task(exercise), "method", "") if exercise in LEETCODE.values() else ""
    return next((name for name in (exercise, method) if _definitions_of(name, functions)), "")


def _task(exercise: str) -> Any:
    """None for an exercise that has a judge of its own."""
    return getattr(EXERCISES[exercise].judge, "task", None)


def _lone_definition(statements: list[Statement]) -> str:
    """The one function or class that no other uses, leaving aside a file's own tests."""
    is_test = re.compile(r"(main\b|test|check\b)", re.I).match
    definitions = [each for each in statements if isinstance(each.node, DEFINITIONS)]
    definitions = [each for each in definitions if not any(map(is_test, each.binds))]
    used = {name for each in definitions for name in each.reads - each.binds}
    unused = {name for each in definitions for name in each.binds} - used
    return unused.pop() if len(unused) == 1 else ""


def _definitions_of(name: str, statements: list[Statement]) -> list[Statement]:
    return [
        each for each in statements if name in each.binds and not isinstance(each.node, IMPORTS)
    ]
