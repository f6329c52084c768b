"""Listing: a search that returns all its answers, and the three classic slips in one."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from wordgrid.practice.judging.comparing import Comparison, Fault, in_any_order
from wordgrid.practice.judging.edits.sites import all_of
from wordgrid.practice.judging.problem import Problem, Trial
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.source import Definition, definitions_in

SLIPS = {
    "no un-choose": "Your code records a choice and recurses, but does not undo that choice "
    "before it tries the next. A call must leave the state as it found it.",
    "path stored without a copy": "You have the right number of answers, but they are all one "
    "list, which the search went on changing. Store a copy of it.",
    "duplicate answers": "Every answer is there, but some come more than once: two branches of "
    "your search end in the same answer. Which choices could you refuse, so that only one does?",
}


def as_bags(expected: Any, actual: Any) -> Fault | None:
    """Neither the order of the answers matters, nor the order inside one."""
    with suppress(TypeError):  # an answer of the wrong shape is compared as it is
        if isinstance(actual, list | tuple | set | frozenset):
            expected, actual = list(map(sorted, expected)), list(map(sorted, actual))
    return in_any_order(expected, actual)


@dataclass(frozen=True)
class Listing(Problem):
    """The answers alone are too little evidence: one early `return` looks like no un-choose."""

    compare: Comparison = in_any_order

    def diagnose(self, runner: Runner, trials: list[Trial]) -> str | None:
        code = definitions_in(runner.attempt)
        failures = [trial for trial in trials if trial.fault]
        if any(map(_leaves_a_choice, code)):
            return "no un-choose"
        if any(map(_stores_a_changing_list, code)) and all(map(self._is_one_list, failures)):
            return "path stored without a copy"
        if all(trial.fault and trial.fault.kind == "repeat" for trial in failures):
            return "duplicate answers"
        return super().diagnose(runner, trials)

    def _is_one_list(self, trial: Trial) -> bool:
        answers = None if trial.outcome.error else trial.outcome.value.value
        return (
            isinstance(answers, list)
            and len(answers) == len(self.expected(trial.case))
            and all(answer == answers[0] for answer in answers)
        )


def _leaves_a_choice(code: Definition) -> bool:
    """Is something shared added to before a recursive call, and not always changed after it?"""
    returned = {ast.unparse(node.value) for node in all_of(ast.Return, code) if node.value}
    for function in all_of(ast.FunctionDef, code):
        own = {ast.unparse(each) for node in all_of(ast.Assign, function) for each in node.targets}
        for block in _blocks(function):
            for at, statement in enumerate(block):
                chosen = _chosen_in(statement)
                if chosen and chosen not in own | returned and _is_read(chosen, function):
                    later = block[at + 1 :]
                    undone = _surely_changes(later, chosen)
                    if not undone and any(_calls(each, function.name) for each in later):
                        return True
    return False


def _surely_changes(block: list[ast.stmt], state: str) -> bool:
    for statement in block:
        if state in _changed_in(statement):
            return True
        if isinstance(statement, ast.If) and all_of(ast.Continue | ast.Return, statement):
            return False
    return False


def _is_read(state: str, function: ast.FunctionDef) -> bool:
    """The list of answers is only added to and passed on. A list of choices is also looked at."""
    unread: list[ast.expr] = []
    for call in all_of(ast.Call, function):
        unread += call.args if _calls(call, function.name) else []
        unread += [call.func.value] if _appended_by(call) else []
    mentions = all_of(ast.Name | ast.Attribute, function)
    return any(ast.unparse(each) == state and each not in unread for each in mentions)


def _stores_a_changing_list(code: Definition) -> bool:
    stored = [argument for call in all_of(ast.Call, code) for argument in _appended_by(call)]
    stored += [node.value for node in all_of(ast.Yield, code) if node.value]
    return not _changed_in(code).isdisjoint(map(ast.unparse, stored))


def _appended_by(call: ast.Call) -> list[ast.expr]:
    return call.args if getattr(call.func, "attr", "") == "append" else []


def _chosen_in(statement: ast.stmt) -> str:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(state, "append" | "add"), [choice])) | ast.AugAssign(
            state, ast.Add(), ast.List([choice])
        ):
            is_a_record = isinstance(choice, ast.Call) or all_of(ast.Slice, choice)  # of a copy
            return "" if is_a_record else ast.unparse(state)
        case ast.Assign([ast.Subscript(state), *_], ast.Constant(value)) if value is True:
            return ast.unparse(state)
    return ""


def _changed_in(code: ast.AST) -> set[str]:
    changed: list[ast.expr] = [node.target for node in all_of(ast.AugAssign, code)]
    changed += [n.value for n in all_of(ast.Subscript, code) if not isinstance(n.ctx, ast.Load)]
    undoing = ("pop", "remove", "discard", "clear")
    changed += [node.value for node in all_of(ast.Attribute, code) if node.attr in undoing]
    return set(map(ast.unparse, changed))


def _calls(code: ast.AST, name: str) -> bool:
    return any(ast.unparse(call.func).split(".")[-1] == name for call in all_of(ast.Call, code))


def _blocks(code: ast.AST) -> Iterator[list[ast.stmt]]:
    for node in all_of(ast.FunctionDef | ast.For | ast.While | ast.If, code):
        yield from (node.body, getattr(node, "orelse", []))
