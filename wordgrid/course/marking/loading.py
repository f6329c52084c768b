"""Running a file's statements in a worker, and bringing back the Attempt that they make."""

import __future__

import ast
from functools import partial
from pathlib import Path
from typing import Any

from wordgrid.course.marking.teachers_file import load_once
from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.door import attempt_from
from wordgrid.practice.attempts.leetcode import hidden_names
from wordgrid.practice.attempts.sources import remember
from wordgrid.practice.attempts.statements import Statement
from wordgrid.practice.running.jobs import Limit, Outcome
from wordgrid.practice.running.meter import UNCOUNTED
from wordgrid.practice.running.process import ProcessRunner
from wordgrid.practice.running.runner import NotJudged

ONE_STATEMENT = Limit(UNCOUNTED, seconds=5)
TEACHERS_FILE = Limit(UNCOUNTED, seconds=60)


def load(
    path: str,
    needed: list[Statement],
    expression: str,
    failures: dict[Statement, Outcome],
    extra: Path | None,
) -> Outcome:
    """Its value is the Attempt that `expression` gives. A statement that fails joins `failures`."""
    is_lazy = any("annotations" in each.binds and "__future__" in each.text for each in needed)
    flags = __future__.annotations.compiler_flag if is_lazy else 0
    sources = {each.filename: each.source for each in needed if isinstance(each.node, ast.stmt)}
    with ProcessRunner(attempt_from({"__name__": "__main__", "__file__": path})) as runner:
        runner.run(partial(_prepare, sources), ONE_STATEMENT)
        if extra and any("solution" in each.text for each in needed):  # it may be the teacher's
            runner.run(partial(_define, extra), TEACHERS_FILE, fresh=False)
        for each in needed:
            if isinstance(each.node, SyntaxError) or failures.get(each, Outcome()).costly:
                continue
            code = compile(ast.Module([each.node], []), each.filename, "exec", flags, True)
            try:
                outcome = runner.run(partial(exec, code), ONE_STATEMENT, fresh=False)
            except NotJudged:
                outcome = Outcome(error="hang")
            failures.pop(each, None)
            if outcome.error:
                failures[each] = outcome
            if outcome.costly:
                break
        else:
            is_open = any(each.may_bind_anything for each in needed)
            bound = {name for each in needed for name in each.binds}
            lent = set() if is_open else hidden_names().keys() - bound
            return runner.run(partial(_attempt, expression, lent), ONE_STATEMENT, fresh=False)
    return load(path, needed, expression, failures, extra)  # afresh, as the worker may be gone


def _prepare(sources: dict[str, str], namespace: dict[str, Any]) -> None:
    namespace.update(hidden_names())
    for filename, source in sources.items():
        remember(filename, source)


def _define(extra: Path, _: object) -> None:
    load_once(extra)


def _attempt(expression: str, lent: set[str], namespace: dict[str, Any]) -> Attempt:
    """LeetCode's names are taken back first, so that the attempt is as in a notebook."""
    thing = eval(expression, namespace)
    for name in lent:
        namespace.pop(name, None)
    return attempt_from(thing)
