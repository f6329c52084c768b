"""Why an attempt cannot even be called, if it cannot."""

from collections.abc import Sequence
from difflib import get_close_matches

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.findings import WrongMethod, WrongThing


def function_objection(
    attempt: Attempt, name: str, method: str, parameters: Sequence[str]
) -> WrongThing | None:
    wrong = WrongThing(f"{name}({', '.join(parameters)})", method, attempt.name)
    if attempt.kind == "value":
        return wrong
    if attempt.parameters and not attempt.parameters.take(len(parameters)):
        return wrong._replace(parameters=attempt.parameters.names)
    return None


def method_objection(
    attempt: Attempt, method: str, parameters: Sequence[str]
) -> WrongMethod | None:
    wrong = WrongMethod(attempt.name, method, tuple(parameters), None)
    if method not in attempt.members:
        theirs = {name.lower(): name for name in attempt.members}
        close = get_close_matches(method.lower(), theirs, n=1, cutoff=0.75)
        return wrong._replace(lookalike=theirs[close[0]] if close else "")
    has = attempt.members[method]
    if has and not has.take(1 + len(parameters)):
        return wrong._replace(parameters=has.names)
    return None
