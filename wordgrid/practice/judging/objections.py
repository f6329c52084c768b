"""Saying why an attempt cannot even be called. Each function gives "" if it can."""

import inspect
from difflib import get_close_matches
from types import FunctionType

from wordgrid.practice.report import shown
from wordgrid.practice.source import unannotated


def function_objection(attempt: object, function: object, wanted: str, arguments: list[str]) -> str:
    if function is None:
        return (
            f"This check needs a function {wanted}, but it was given `{shown(attempt)}`. "
            "Pass it by name, with no brackets after it."
        )
    if inspect.isfunction(function) and not _takes(function, arguments):
        return f"This check needs a function {wanted}, but yours takes `({_parameters(function)})`."
    return ""


def method_objection(owner: object, name: str, arguments: list[str]) -> str:
    kind = owner if isinstance(owner, type) else type(owner)
    if not hasattr(owner, name):
        theirs = {each.lower(): each for each in dir(owner) if not each.startswith("__")}
        close = get_close_matches(name.lower(), theirs, n=1, cutoff=0.75)
        advice = (
            f" It has `{theirs[close[0]]}`: compare the spelling and the capitals." if close else ""
        )
        return f"This check needs a method `{name}`, and `{kind.__name__}` has none.{advice}"
    method = inspect.getattr_static(kind, name, None)
    if not inspect.isfunction(method) or _takes(method, ["self", *arguments]):
        return ""
    has = f"Your method `{name}` takes `({_parameters(method)})`"
    if _takes(method, arguments) and not _parameters(method).startswith("self"):
        return f"{has}, and lacks `self`, which must be a method's first parameter."
    return f"{has}, but this check needs `({', '.join(['self', *arguments])})`."


def _takes(function: FunctionType, arguments: list[str]) -> bool:
    try:
        inspect.signature(unannotated(function)).bind(*arguments)
    except TypeError:
        return False
    return True


def _parameters(function: FunctionType) -> str:
    return ", ".join(inspect.signature(unannotated(function)).parameters)
