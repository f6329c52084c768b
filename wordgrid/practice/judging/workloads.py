"""What code costs on a large case. Printing is not searching, so it is not charged for."""

import ast
from contextlib import suppress

from wordgrid.practice.attempts.program import Program
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.judging.problem import Problem, Trial
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.jobs import Limit
from wordgrid.practice.running.runner import NotJudged, ProgramRunner, Runner

PRINTERS = {"print", "pprint", "display", "debug", "info", "stdout.write", "stderr.write"}


def measured(problem: Problem, runner: Runner, case: Case, limit: Limit) -> Trial:
    """Code that overruns is tried again without its printing, and that counts if it is right."""
    trial = problem.trial(case, runner.run(problem.job(case), limit))
    if trial.outcome.costly and (quiet := without_printing(runner.attempt.program)):
        with suppress(NotJudged):
            again = problem.trial(case, ProgramRunner(runner, quiet).run(problem.job(case), limit))
            if not again.fault or (trial.outcome.out_of_time and again.outcome.error == "hang"):
                return again
    return trial


def without_printing(program: Program | None) -> Program | None:
    """None if it has no line that only prints."""
    if program is None:
        return None
    quiet, printers = program.after(), set(PRINTERS)
    trees = [tree for _, tree in quiet.pieces]
    for function in all_of(ast.FunctionDef, *trees):  # such as a helper that draws the board
        if all(_only_prints(each, printers) for each in function.body):
            printers.add(function.name)
    is_changed = False
    for node in all_of(ast.stmt, *trees):
        for block in (getattr(node, field, []) for field in ("body", "orelse")):
            for index, statement in enumerate(block):
                if _only_prints(statement, printers):
                    block[index], is_changed = ast.copy_location(ast.Pass(), statement), True
    return quiet if is_changed else None


def _only_prints(statement: ast.stmt, printers: set[str]) -> bool:
    match statement:
        case ast.Expr(ast.Call(function)):
            name = "." + ast.unparse(function)
            return any(name.endswith("." + each) for each in printers)
        case ast.For(body=body, orelse=rest) | ast.If(body=body, orelse=rest):
            return all(_only_prints(each, printers) for each in body + rest)
    return False
