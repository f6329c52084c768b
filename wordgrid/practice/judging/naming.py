"""The evidence on which a mistake is named: every answer, a cure, or clearing what is left over."""

import ast
from collections.abc import Iterable, Iterator
from functools import partial

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.program import Edit
from wordgrid.practice.attempts.statements import statements_in
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.findings import Location
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Model, Problem, Trial, kinds_of_fault, spread
from wordgrid.practice.running.leftovers import with_leftovers_cleared
from wordgrid.practice.running.runner import Runner


def shown_by_answers(problem: Problem, runner: Runner, trials: list[Trial]) -> Mistake | None:
    """`trials` holds every case, each tried on a fresh copy of the code."""
    if kinds_of_fault(trials) == {"repeat"}:
        return problem.repeats
    if not any(trial.outcome.value for trial in trials):
        return None  # code that never finds anything could be wrong in any way at all
    # Few models agree with a wrong answer, so the small ones of those are tried first.
    telling = [trial for trial in trials if _is_telling(problem, trial)]
    small = {id(trial) for trial in trials[: len(trials) * 9 // 10]}
    in_order = [trial for trial in telling[:20] if id(trial) in small] + trials
    fitting: dict[str, Mistake] = {}
    for mistake, model in problem.models() if telling else []:
        if mistake.name not in fitting and fits(problem, model, in_order, mistake.may_raise):
            fitting[mistake.name] = mistake
    return problem.settle(runner, trials, list(fitting.values()))


def fits(problem: Problem, model: Model, trials: list[Trial], may_raise: str = "") -> bool:
    """Does the model give the learner's answer every time, and so explain a wrong one?"""
    answered = (trial for trial in trials if not may_raise or trial.outcome.error != may_raise)
    agrees = all(
        not outcome.error and problem.agrees(model(case), outcome.value)
        for case, outcome, _ in answered
    )
    return agrees and any(_is_telling(problem, trial) for trial in trials)


def _is_telling(problem: Problem, trial: Trial) -> bool:
    """Is the answer wrong in a way that a model could be?"""
    case, outcome, fault = trial
    return bool(fault and not outcome.error) and not problem.agrees(
        problem.expected(case), outcome.value
    )


def shown_by_cures(problem: Problem, cures: Iterable[Edit]) -> Mistake | None:
    by_kind = {mistake.cured_by: mistake for mistake in reversed(problem.all_mistakes())}
    return next((by_kind[cure.kind] for cure in cures if cure.kind in by_kind), None)


def leftovers_to_blame(problem: Problem, runner: Runner, trials: list[Trial]) -> list[str]:
    """The lasting containers that, emptied before each call, make every answer right."""
    names: list[str] = []
    # A few cases are tried first, since most code changes no such container.
    for some in ([trial for trial in trials if trial.fault][:8] + spread(trials, 24), trials):
        job = partial(with_leftovers_cleared, [problem.job(trial.case) for trial in some])
        names, answers = runner.run(job).value or ([], [])
        if not names or any(map(problem.fault, (trial.case for trial in some), answers)):
            return []
    return names


def where_made(attempt: Attempt, names: list[str]) -> Location | None:
    for filename, source in attempt.sources.items():
        made = (each for s in statements_in(filename, source) for each in _made_once_by(s.node))
        if lines := [line for name, line in made if name in names]:
            return Location(filename, source, tuple(dict.fromkeys(lines))[:3], "")
    return None


def _made_once_by(statement: object) -> Iterator[tuple[str, int]]:
    """Each global, class attribute and default value, with its line."""
    match statement:
        case ast.Assign() | ast.AnnAssign():
            stored = (n for n in all_of(ast.Name, statement) if isinstance(n.ctx, ast.Store))
            yield from ((name.id, statement.lineno) for name in stored)
        case ast.ClassDef(body=body):
            yield from (each for member in body for each in _made_once_by(member))
        case ast.FunctionDef(args=given):
            for parameter, default in zip(given.args[::-1], given.defaults[::-1], strict=False):
                yield parameter.arg, default.lineno
