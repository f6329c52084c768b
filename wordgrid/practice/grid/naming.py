"""Further evidence about a search, for when the models of mistakes do not settle its name."""

import ast

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.trees import all_of
from wordgrid.practice.grid.replaying.scenes import Scene
from wordgrid.practice.grid.replaying.showing import recording_of
from wordgrid.practice.judging.naming import fits
from wordgrid.practice.judging.problem import Problem, Trial, kinds_of_fault
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.jobs import Budget
from wordgrid.practice.running.runner import ONE_JOB, Runner


def settle(problem: Problem, runner: Runner, trials: list[Trial], fitting: set[str]) -> str | None:
    """Some different mistakes always give the same answers, so look at how the code gets there."""

    def scenes(rows: list[str], word: str) -> list[Scene]:
        wanted = {"words": (word,)} if "words" in problem.parameters() else {"word": word}
        recording = recording_of(problem, runner, {"board": tuple(map(tuple, rows)), **wanted})
        return recording.scenes if recording else []

    if not fitting:
        if kinds_of_fault(trials) == {"IndexError"} and _cured_by_a_border(problem, runner, trials):
            return "wrong bounds"
        # Many faults find only one-letter words. Only this one walks on where no word does.
        if "words" in problem.parameters() and finds_only_single_letters(problem, trials):
            walks_on = any(len(scene.path) > 2 for scene in scenes(["aaaaa"], "a"))
            return "node off by one" if walks_on else None
    if "one row shared by all" in fitting and any(
        len(scene.marked) == 3 and len(scene.path) == 1 for scene in scenes(["a", "a", "a"], "aaa")
    ):
        return "one row shared by all"
    if fitting == {"returning at the first neighbour"}:
        pairs = {scene.path[:2] for scene in scenes(["bab", "ada", "bab"], "dabc")}
        if not pairs:  # it looks at no tile, as when it searches each row's text
            return None
        if sum(len(pair) == 2 and pair[0] == (1, 1) for pair in pairs) > 1:
            return "only the last neighbour counts"
    if fitting == {"returning at the first word"} and _wipes_children(runner.attempt):
        return None
    return min(fitting) if len(fitting) == 1 else None


def finds_only_single_letters(problem: Problem, trials: list[Trial]) -> bool:
    def one_letter_words(case: Case) -> object:
        if "word" in case:
            return len(case["word"]) == 1 and problem.expected(case)
        return problem.expected({**case, "words": [w for w in case["words"] if len(w) == 1]})

    return fits(problem, one_letter_words, trials)


def _cured_by_a_border(problem: Problem, runner: Runner, trials: list[Trial]) -> bool:
    """With a border of a letter that no word has, no path comes near the edge."""
    cases, jobs = [], []
    for case, _, _ in trials:
        letters = "".join(case["words"] if "words" in case else case["word"])
        if spare := next((letter for letter in "zyxwv" if letter not in letters), None):
            edge = (spare,) * (len(case["board"][0]) + 2)
            rows = (edge, *((spare, *row, spare) for row in case["board"]), edge)
            cases.append(case)
            jobs.append(problem.job({**case, "board": rows}))
    outcomes = runner.run_each(jobs, Budget(ONE_JOB, ONE_JOB))
    return not any(trial.fault for trial in map(problem.trial, cases, outcomes))


def _wipes_children(attempt: Attempt) -> bool:
    """Might the code empty a node's children? From outside, that looks like turning back there."""
    for definition in all_of(ast.FunctionDef, *attempt.trees):
        for node in ast.walk(definition):
            match node:
                case ast.Attribute(attr="clear"):
                    return True
                case ast.Assign([ast.Attribute()], ast.Dict([])) if definition.name != "__init__":
                    return True
    return False
