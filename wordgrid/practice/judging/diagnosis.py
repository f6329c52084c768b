"""Naming a mistake, but only when the evidence from every case agrees."""

import ast
from collections.abc import Callable
from functools import partial

from wordgrid.practice.judging.problem import Problem, Trial, kinds_of_fault
from wordgrid.practice.running import experiments
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.source import (
    Definition,
    Place,
    all_of,
    definitions_around,
    definitions_in,
    lines_of,
)

ADVICE = {
    "no return value": "A function that reaches its end without a `return` gives `None`. "
    "Does every way through yours hand back the answer?",
    "state shared between calls": "Something is left over from an earlier call. "
    "Look for a global, a default value or a class attribute that your code changes.",
}


def diagnose(problem: Problem, runner: Runner, trials: list[Trial]) -> str | None:
    """`trials` holds every case, each tried on a fresh copy of the attempt."""
    if kinds_of_fault(trials) == {"none"} and _lacks_a_return(problem, runner, trials):
        return "no return value"
    if cured_by(experiments.with_leftovers_cleared, problem, runner, trials):
        return "state shared between calls"
    return problem.diagnose(runner, trials)


def cured_by(
    repair: Callable[..., object], problem: Problem, runner: Runner, trials: list[Trial]
) -> bool:
    """A few failures are tried first, since most repairs change nothing."""
    for some in ([trial for trial in trials if trial.fault][:8], trials):
        outcome = runner.run(partial(repair, [problem.job(trial.case) for trial in some]))
        answers = zip(some, outcome.value or [], strict=False)
        if outcome.error or any(problem.fault(trial.case, got.value) for trial, got in answers):
            return False
    return True


def _lacks_a_return(problem: Problem, runner: Runner, trials: list[Trial]) -> bool:
    if not definitions_in(runner.attempt):  # with no source, only the plainest case is sure
        return all(trial.outcome.value.value is None for trial in trials)
    failure = next(trial for trial in trials if trial.fault)
    origin = runner.run(partial(experiments.origin_of_none, problem.job(failure.case)))
    return _is_unmeant(origin.value or [])


def _is_unmeant(origin: list[Place]) -> bool:
    """Did the None come from a missing `return`, and not from one like `node and node.end`?"""
    for filename, line, function in reversed(origin):
        around = definitions_around(filename, line)
        if not around or function == "<lambda>" or _says_only_yes(around[-1]):
            return False
        values = [node.value for node in all_of(ast.Return, around[-1]) if line in lines_of(node)]
        if all(isinstance(value, ast.Constant | None) for value in values):
            return True
        if not all(isinstance(value, ast.Call) for value in values):
            return False
    return False


def _says_only_yes(function: Definition) -> bool:
    """Then its None is a way of saying no."""
    own = [node for node in function.body if not isinstance(node, ast.FunctionDef)]
    return {ast.unparse(node) for node in all_of(ast.Return, *own) if node.value} == {"return True"}
