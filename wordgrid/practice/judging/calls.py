"""What a recursive attempt's calls show: a replay of a failure, and its work on a pass."""

import ast
from contextlib import suppress
from functools import partial

from wordgrid.practice.attempts.origins import PRACTICE, is_theirs
from wordgrid.practice.findings import CallsMade, Finding, Watched
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Function, Problem, Trial
from wordgrid.practice.running.jobs import Limit
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.running.watching import count_of_calls, tree_of_calls
from wordgrid.watching.listings import listings_of
from wordgrid.watching.origins import is_within
from wordgrid.watching.tree import CallTree

WATCHING = Limit(lines=1_000_000, seconds=10)
LONGEST_CALL = 70  # characters


def replay_of(
    problem: Problem, runner: Runner, example: Trial, mistake: Mistake | None
) -> list[Finding]:
    """Nothing for code that does not recurse, or that behaves otherwise while it is watched."""
    case, outcome, _ = example
    if not runner.can_repeat(outcome):
        return []
    heading = problem.call_text(problem.called(runner.attempt), case).splitlines()[-1]
    tree = runner.run(partial(tree_of_calls, problem.job(case), heading), WATCHING).value
    if (
        not tree
        or not tree.nodes
        or (tree.result, bool(tree.error)) != (outcome.value, bool(outcome.error))
    ):
        return []
    sources = runner.attempt.sources
    tree.listings = listings_of((each.place for each in tree.events), lambda f: sources.get(f, ""))
    if mistake and mistake.cured_by in ("no undo", "rebinding"):
        for number, event in enumerate(tree.events):
            if event.kind == "return" and tree.nodes[event.call].left_changed:
                return [Watched(tree, number, "a change not undone")]
    if mistake and mistake.cured_by == "stored without a copy":
        kinds = [event.kind for event in tree.events]
        with suppress(ValueError):  # the storing was not seen
            number = kinds.index("change", kinds.index("collect"))
            return [Watched(tree, number, "the first change after an answer was stored")]
    if (wrong := _first_wrong_answer(problem, example, tree)) is not None:
        earlier = [event.text for event in tree.events[:wrong] if event.kind == "collect"]
        is_twice = tree.events[wrong].text in earlier
        return [Watched(tree, wrong, "an answer found twice" if is_twice else "a wrong answer")]
    if tree.events[-1].kind == "error" and outcome.error not in ("hang", "RecursionError"):
        return [Watched(tree, len(tree.events) - 1, "the error")]
    return [Watched(tree)]


def work_beside_the_model(problem: Problem, runner: Runner, model: Function) -> list[Finding]:
    """On one of the larger cases: that on which the model makes most calls."""
    larger = problem.cases[: round(len(problem.cases) * 0.97)][-4:]  # the very last may be huge
    counts = [count_of_calls(problem.job(case), model, _is_a_models) for case in larger]
    if not max(counts):
        return []
    case = larger[counts.index(max(counts))]
    yours = runner.run(partial(count_of_calls, problem.job(case)), WATCHING).value
    text = problem.call_text(problem.called(runner.attempt), case)
    is_short = len(text) <= LONGEST_CALL and "\n" not in text
    return [CallsMade(text if is_short else "", yours, max(counts))] if yours else []


def _is_a_models(filename: str) -> bool:
    return is_theirs(filename) or is_within(filename, PRACTICE, "exercises")


def _first_wrong_answer(problem: Problem, example: Trial, tree: CallTree) -> int | None:
    """Known only where what is collected is what is returned."""
    collected: list[object] = []
    events = [(n, event) for n, event in enumerate(tree.events) if event.kind == "collect"]
    if isinstance(tree.result, list) and len(events) == len(tree.result):
        with suppress(ValueError, SyntaxError):  # an answer too long to have been kept whole
            for (number, event), returned in zip(events, tree.result, strict=True):
                collected.append(ast.literal_eval(event.text))
                fault = problem.fault(example.case, collected)
                is_unwanted = fault and fault.times and fault.times[1] > fault.times[0]
                if collected[-1] == returned and (is_unwanted or collected[-1] in collected[:-1]):
                    return number
    return None
