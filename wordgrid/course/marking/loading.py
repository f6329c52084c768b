"""Running a file's statements in a worker, and bringing back a copy of the attempt."""

import __future__

import ast
import pickle
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from wordgrid.practice.leetcode import hidden_names
from wordgrid.practice.running.jobs import Limit, Outcome
from wordgrid.practice.running.meter import UNCOUNTED
from wordgrid.practice.running.packing import Unsendable, pack
from wordgrid.practice.running.process import ProcessRunner
from wordgrid.practice.running.runner import NotJudged
from wordgrid.practice.source import functions_of

if TYPE_CHECKING:  # the worker imports this module, and should start quickly
    from wordgrid.course.marking.statements import Statement

ONE_STATEMENT = Limit(UNCOUNTED, seconds=5)


def load(
    path: str,
    needed: "list[Statement]",
    expression: str,
    names: set[str],
    failures: "dict[Statement, Outcome]",
) -> Outcome:
    """The values of `expression` and `names`, packed. A statement that fails joins `failures`."""
    is_lazy = any("annotations" in each.binds and "__future__" in each.text for each in needed)
    flags = __future__.annotations.compiler_flag if is_lazy else 0
    with ProcessRunner({"__name__": "__main__", "__file__": path}) as runner:
        runner.run(_add_hidden_names, ONE_STATEMENT)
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
            return runner.run(partial(_packed, expression, names), ONE_STATEMENT, fresh=False)
    return load(path, needed, expression, names, failures)  # afresh, as the worker may be gone


def _add_hidden_names(namespace: dict[str, Any]) -> None:
    namespace.update(hidden_names())


def _packed(expression: str, names: set[str], namespace: dict[str, Any]) -> bytes:
    attempt = eval(expression, namespace)
    with suppress(Unsendable):
        return pack((attempt, {name: namespace[name] for name in names & namespace.keys()}))
    return pack((attempt, {}))


def unpacked(packed: bytes) -> object:
    """A copy has only the globals that it reads, and finding a faulty line needs the others."""
    attempt, namespace = pickle.loads(packed)
    for function in functions_of(attempt):
        if function.__module__ == "__main__":
            function.__globals__.update(namespace)
    return attempt
