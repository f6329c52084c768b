"""Running a file's statements in a worker, and bringing back a copy of the attempt."""

import __future__

import ast
from functools import partial
from typing import TYPE_CHECKING, Any

from wordgrid.practice.leetcode import hidden_names
from wordgrid.practice.running.jobs import Budget, Limit, Outcome
from wordgrid.practice.running.meter import UNCOUNTED
from wordgrid.practice.running.packing import pack
from wordgrid.practice.running.process import ProcessRunner
from wordgrid.practice.running.runner import NotJudged

if TYPE_CHECKING:  # the worker imports this module, and should start quickly
    from wordgrid.course.marking.statements import Statement

ONE_STATEMENT = Limit(UNCOUNTED, seconds=5)


def load(
    needed: "list[Statement]", expression: str, failures: "dict[Statement, Outcome]"
) -> Outcome:
    """The packed value of `expression`. A statement that fails is added to `failures`."""
    is_lazy = any(each.text.startswith("from __future__ import annotations") for each in needed)
    flags = __future__.annotations.compiler_flag * is_lazy
    with ProcessRunner({"__name__": "__main__"}) as runner:
        runner.run(_add_hidden_names, _budget())
        for each in needed:
            if isinstance(each.node, SyntaxError) or failures.get(each, Outcome()).costly:
                continue
            code = compile(ast.Module([each.node], []), each.filename, "exec", flags, True)
            try:
                outcome = runner.run(partial(exec, code), _budget(), fresh=False)
            except NotJudged:
                outcome = Outcome(error="hang")
            failures.pop(each, None)
            if outcome.error:
                failures[each] = outcome
            if outcome.costly:
                break
        else:
            return runner.run(partial(_packed, expression), _budget(), fresh=False)
    return load(needed, expression, failures)  # the worker may be gone: start again without it


def _budget() -> Budget:
    return Budget(ONE_STATEMENT, Limit(UNCOUNTED, float("inf")))


def _add_hidden_names(namespace: dict[str, Any]) -> None:
    namespace.update(hidden_names())


def _packed(expression: str, namespace: dict[str, Any]) -> bytes:
    return pack(eval(expression, namespace))
