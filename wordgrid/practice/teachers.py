"""A teacher's own exercises and cases. A fault there is for them to hear of, not each learner."""

import io
import pickle
import re
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, repeat
from typing import Any

from wordgrid.practice.attempts.packing import Uncopyable, pack, share_classes_in
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.findings import Fault
from wordgrid.practice.judging import comparing
from wordgrid.practice.judging.generating import Generator, generated
from wordgrid.practice.judging.problem import Function, Problem
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.calling import Call, call_for_its_effect, effect_of, plain
from wordgrid.practice.running.jobs import Job, Limit, result_within
from wordgrid.watching.shown import shown

Same = Callable[[Any, Any], object]

FOR_A_SHRUNK_CASE = Limit(lines=200_000, seconds=2)


@dataclass(frozen=True, eq=False, kw_only=True)
class TeachersProblem(Problem):
    """Nothing is known of its reference but what running it has shown."""

    may_be_none: bool = True  # otherwise None from the reference means that a case has no answer
    is_procedure: bool = False  # it returns nothing, so it is judged by its effect
    changed: int | None = None  # the place of the argument that a procedure changes, if any
    is_generated: bool = False  # its generator was run once, and the cases are among the examples

    @property
    def has_the_least_numbers(self) -> bool:
        return self.is_generated

    def is_fair(self, case: Case) -> bool:
        """On a case that breaks its rules, the reference may raise or never end."""

        def has_an_answer() -> bool:
            answer = self.expected(case)
            return (answer is not None or self.may_be_none) and not self.fault(case, answer)

        return bool(result_within(FOR_A_SHRUNK_CASE, has_an_answer))

    def job(self, case: Case) -> Job:
        call = Call(self.method_names, self.arguments(case))
        return partial(call_for_its_effect, call, self.changed) if self.is_procedure else call

    def right_answer(self, case: Case) -> Any:
        if self.is_procedure:
            return effect_of(self.right, self.arguments(case), self.changed)
        with redirect_stdout(io.StringIO()):
            return super().right_answer(case)

    def fault(self, case: Case, actual: Any) -> Fault | None:
        fault = super().fault(case, actual)
        if not (fault and self.is_procedure):
            return fault
        remark = "Your function must print its answer. Here is what it prints."
        if self.changed is not None:
            name = list(case)[self.changed]
            remark = f"Your function must change `{name}` itself. Here it is after the call."
        return fault._replace(remark=remark)


def teachers_exercise(
    name: str,
    reference: Function,
    cases: Iterable[tuple[Any, ...]],
    generate: Generator | None,
    same: Same | None,
    hints: list[str],
    why: str,
) -> Exercise:
    if not isinstance(name, str) or not re.fullmatch(r"[\w-]+", name):
        raise ValueError(f"an exercise's name is letters, digits, _ and -, not {shown(name)}")
    if not callable(reference):
        raise TypeError(f"the reference must be a function, not {shown(reference)}")
    if same is not None and not callable(same):
        raise TypeError(f"same must be a function of two answers, not {shown(same)}")
    right, examples = reference, _usable([*cases, *_made_by(generate)])
    with suppress(Uncopyable):  # a later cell may reuse a name that the reference calls
        right, examples, same = pickle.loads(pack((right, examples, same)).data)
    share_classes_in(examples)
    compare = comparing.by(same) if same else comparing.exactly
    problem = TeachersProblem(right, name=name, examples=examples, compare=compare)
    problem = _tried(replace(problem, is_generated=generate is not None))
    for case in problem.cases:
        answers = problem.expected(case), problem.right_answer(case)
        call = partial(problem.call_text, name, case)
        try:
            agree = same(*answers) if same else answers[0] == answers[1]
        except Exception as error:
            raise ValueError(f"same raises {error!r} on the answer to {call()}") from error
        if not agree:
            raise ValueError(f"two answers from the reference itself do not match for {call()}")
    return Exercise(name, answer=reference, judge=problem, hints=hints, why=why)


def with_more_cases(
    exercise: Exercise, cases: Iterable[tuple[Any, ...]], generate: Generator | None
) -> Exercise:
    """They go to LeetCode's form of it too, unless that takes other arguments."""
    if not isinstance(exercise.judge, Problem):
        raise ValueError(f"the answer to {exercise.name} is a value, so it has no cases")
    given = _usable([*cases, *_made_by(generate)])
    judge, forms = _extended(exercise.judge, given), list(exercise.leetcode)
    for place, form in enumerate(forms):
        with suppress(ValueError):
            forms[place] = form._replace(problem=form.problem and _extended(form.problem, given))
    if callable(exercise.answer):
        for case in judge.added_cases:
            _require_agreement(judge, case, exercise.answer)
    return replace(exercise, judge=judge, leetcode=forms)


def _extended(problem: Problem, given: list[tuple[Any, ...]]) -> Problem:
    added = list(problem.added_cases)
    for arguments in given:
        try:
            problem.right_answer(case := _case_for(problem, arguments))
        except Exception as error:
            raise ValueError(f"the case {shown(arguments)} will not do: {error}") from error
        added.append(case)
    return replace(problem, added_cases=added)


def _case_for(problem: Problem, arguments: tuple[Any, ...]) -> Case:
    if isinstance(problem, TeachersProblem):
        return problem.case_of(arguments)
    largest = problem.cases[-1 - len(problem.added_cases)]
    if len(arguments) != len(largest):
        raise TypeError(f"each case is a tuple of ({', '.join(largest)})")
    case = dict(zip(largest, _like(arguments, tuple(largest.values())), strict=True))
    if "board" in case and len(set(map(len, case["board"]))) != 1:
        raise ValueError("a board's rows must all have one length")
    return case


def _like(value: Any, ours: Any) -> Any:
    """`value` in the types of one of our cases, so that a board's row may be a list or a string."""
    if isinstance(ours, list | tuple) and ours:
        is_a_row = all(isinstance(item, str) and len(item) == 1 for item in ours)
        if not (isinstance(value, list | tuple) or (is_a_row and isinstance(value, str))):
            raise TypeError(f"{shown(value)} should be a list")
        return type(ours)(map(_like, value, chain(ours, repeat(ours[-1]))))
    if isinstance(ours, str) and not isinstance(value, str):
        raise TypeError(f"{shown(value)} should be a string")
    return type(ours)(value) if isinstance(ours, str) else value


def _require_agreement(problem: Problem, case: Case, model: Function) -> None:
    """A case that breaks the task's rules would fail right answers."""
    with suppress(Exception), redirect_stdout(io.StringIO()):
        if not problem.fault(case, problem.job(case)(model)):
            return
    raise ValueError(
        f"the case {shown(tuple(case.values()))} breaks the task's rules: the model answer fails it"
    )


def _made_by(generate: Generator | None) -> list[tuple[Any, ...]]:
    if generate is None:
        return []
    if not callable(generate):
        raise TypeError(f"generate must be a function of (rng, size), not {shown(generate)}")
    try:
        return generated(generate, Problem.count, Problem.largest)
    except Exception as error:
        raise ValueError(f"generate(rng, size) raises {error!r}") from error


def _usable(cases: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    if not cases:
        raise ValueError("an exercise needs at least one case, from cases or from generate")
    for case in cases:
        if not isinstance(case, tuple):
            raise TypeError(f"each case is a tuple of arguments, such as ({shown(case)},)")
    try:
        share_classes_in(cases)
    except Uncopyable as error:
        raise ValueError(f"each call gets a copy of its case, but one fails: {error}") from None
    return cases


def _tried(problem: TeachersProblem) -> TeachersProblem:
    """The problem, as running its reference shows it to be."""
    answers, changed, printed = [], list[int](), io.StringIO()
    for case in problem.cases:
        arguments = problem.arguments(case)
        try:
            with redirect_stdout(printed):
                answers.append(plain(problem.right(*arguments)))
        except Exception as error:
            raise ValueError(f"{problem.call_text(problem.name, case)} raises {error!r}") from error
        pairs = enumerate(zip(case.values(), arguments, strict=True))
        changed += [place for place, (old, new) in pairs if plain(old) != plain(new)]
    if all(answer is None for answer in answers) and (changed or printed.getvalue()):
        return replace(problem, is_procedure=True, changed=min(changed, default=None))
    return replace(problem, may_be_none=None in answers)
