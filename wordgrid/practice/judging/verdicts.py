"""From an Attempt at a Problem to a Verdict."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.origins import PRACTICE
from wordgrid.practice.findings import (
    AllRight,
    CannotCopy,
    Finding,
    FromOtherCells,
    LibraryDidIt,
    Location,
    MisspeltMethod,
    Named,
    NoMark,
    OneEditAway,
    OverBudget,
    Unimported,
    Verdict,
    WithinBudget,
    failed,
    not_judged,
    passed,
)
from wordgrid.practice.judging.calls import work_beside_the_model
from wordgrid.practice.judging.inquiry import Depth, Inquiry
from wordgrid.practice.judging.problem import (
    Function,
    ModelAnswer,
    Problem,
    Trial,
    Workload,
    spread,
)
from wordgrid.practice.judging.workloads import measured
from wordgrid.practice.running.calling import functions_run
from wordgrid.practice.running.jobs import Budget, Limit
from wordgrid.practice.running.process import ProcessRunner
from wordgrid.practice.running.runner import InterpreterRunner, NotJudged, ProgramRunner, Runner
from wordgrid.watching.origins import PACKAGE, Place, is_within

RUNNER: type[Runner] = InterpreterRunner if sys.platform == "emscripten" else ProcessRunner


def with_runner(attempt: Attempt, judge: Callable[[Runner], Verdict]) -> Verdict:
    if attempt.uncopyable:
        return failed(CannotCopy(attempt.uncopyable))
    try:
        with RUNNER(attempt) as runner:
            return judge(runner)
    except NotJudged as error:
        return not_judged(error.why)


def verdict_on(problem: Problem, attempt: Attempt, model: ModelAnswer, depth: Depth) -> Verdict:
    if objections := problem.objections(attempt):
        return failed(*objections)
    verdict = with_runner(attempt, partial(_judge, problem, model, depth))
    if verdict.first(AllRight) is None and attempt.from_other_cells:
        verdict = verdict.then(FromOtherCells(attempt.from_other_cells))
    return verdict.then(Unimported(attempt.unimported)) if attempt.unimported else verdict


def _judge(problem: Problem, model: ModelAnswer, depth: Depth, runner: Runner) -> Verdict:
    """Small cases first, all on one copy of the attempt, as on LeetCode. Then the large ones."""
    inquiry, trials = Inquiry(problem, runner, model, depth), []
    for trial in problem.trials(runner, problem.cases, Budget(*runner.ALLOWED), fresh=False):
        trials.append(trial)
        if trial.fault:
            runner.require_a_true_clock(trial.outcome.out_of_time)
            return _failure(inquiry, trials)
    costs: list[Finding] = []
    for workload in problem.workloads:
        limit = Limit(workload.lines) if workload.lines else runner.ALLOWED[0]
        trial = measured(problem, runner, problem.case_of(workload.arguments()), limit)
        if trial.outcome.error == "hang":
            costs += _overrun(problem, runner, workload, trial, limit)
            break
        # LeetCode lets code recurse far deeper than Python's usual limit does.
        if trial.fault and (trial.outcome.error != "RecursionError" or workload.is_required):
            return _failure(inquiry, [*trials, trial])
        if workload.is_required and workload.lines:
            costs.append(WithinBudget(workload.what, trial.outcome.lines, workload.lines))
    costs += problem.other_costs(runner)
    if any(map(_is_refused, costs)):
        return failed(*(each for each in costs if not isinstance(each, WithinBudget)))
    attempt = runner.attempt
    methods = problem.leetcode_methods() if attempt.members else []
    right = [
        *_borrowing(problem, runner)[:1],
        AllRight(len(trials), problem.own_name(attempt)),
        *(MisspeltMethod(name) for name in methods if name not in attempt.members),
        *problem.notes(runner, trials),
    ]
    costs = [each for each in costs if not isinstance(each, Named)]
    if not passed(*right, *costs).earns_a_mark:  # its calls on one small case could flatter it
        return passed(*right, *costs)
    return passed(
        *right, *work_beside_the_model(problem, runner, _callable_model(problem, model)), *costs
    )


def _failure(inquiry: Inquiry, trials: list[Trial]) -> Verdict:
    """A cured copy is judged in full, since it may still be too slow, or be borrowed code."""
    findings = inquiry.findings(trials)
    if inquiry.depth is Depth.CURE and inquiry.cure:
        location, cured = inquiry.cure
        runner = ProgramRunner(inquiry.runner, cured)
        with suppress(NotJudged):
            if _judge(inquiry.problem, inquiry.model, Depth.MARK, runner).earns_a_mark:
                place = next(i for i, each in enumerate(findings) if isinstance(each, Location))
                findings.insert(place + 1, OneEditAway(location.filename, location.lines[0]))
    return failed(*findings)


def _is_refused(cost: Finding) -> bool:
    return isinstance(cost, LibraryDidIt) or (isinstance(cost, OverBudget) and cost.is_required)


def _callable_model(problem: Problem, model: ModelAnswer) -> Function:
    """A form of LeetCode's own takes or gives other things than the lesson's answer does."""
    is_the_lessons = problem is model.judge and not isinstance(model.answer, str)
    return model.answer if is_the_lessons else problem.right  # type: ignore[return-value]


def _overrun(
    problem: Problem, runner: Runner, workload: Workload, trial: Trial, limit: Limit
) -> list[Finding]:
    """It says which limit was reached, and a time read from the ordinary clock proves nothing."""
    out_of_time = trial.outcome.out_of_time
    if out_of_time and not runner.HAS_PROCESSOR_CLOCK and not workload.is_required:
        return []
    runner.require_a_true_clock(out_of_time)
    lines, seconds = (None, limit.seconds) if out_of_time else (limit.lines, None)
    cost = OverBudget(workload.what, lines, seconds, workload.advice, workload.is_required)
    return problem.overrun(runner, workload, cost)


def _borrowing(problem: Problem, runner: Runner) -> list[NoMark]:
    """Whose code gives the answers, as seen by running it. The gravest reason comes first."""
    jobs = [problem.job(case) for case in spread(problem.cases[: len(problem.cases) // 2 + 1], 4)]
    # On a fresh copy, since a cache that the cases have filled would run nothing.
    ran: list[Place] = list(runner.run(partial(functions_run, jobs)).value or ())
    ours = {place for place in ran if place.filename.startswith(PACKAGE)}
    files = {place.filename for place in ours}
    reasons = {
        NoMark.FETCHED: runner.attempt.holds_fetched_code
        or any(is_within(file, PRACTICE, "exercises") for file in files)
        or any(place.function == "solution" for place in ours),
        NoMark.REFERENCE: _reference_of(problem) in list(map(_wherever_copied, ran)),
        NoMark.OUR_SOLVER: any(
            is_within(f, PACKAGE, at) for f in files for at in problem.solved_in
        ),
        NoMark.OUR_CODE: problem.standalone and runner.attempt.names_wordgrid,
    }
    return [reason for reason, holds in reasons.items() if holds]


def _reference_of(problem: Problem) -> Place | None:
    code = getattr(getattr(problem.right, "__wrapped__", problem.right), "__code__", None)
    return code and _wherever_copied(Place.of(code))


def _wherever_copied(place: Place) -> Place:
    """Each student has their own copy of a teacher's file."""
    return place._replace(filename=os.path.basename(place.filename))
