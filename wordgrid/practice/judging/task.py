"""Task: what a function must do, and how to try it, judge it and show where it goes wrong."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, Self

from wordgrid.practice.judging import shrinking
from wordgrid.practice.report import Part, as_typed
from wordgrid.practice.running.packing import plain
from wordgrid.show import draw
from wordgrid.show.picture import shortened

Case = dict[str, Any]  # arguments by name; a board is a tuple of rows, and lists are tuples
Function = Callable[..., object]
Model = Callable[[Case], object]  # gives the answer that code with some mistake would give


class Answer(NamedTuple):
    value: Any
    changed_board: bool = False


class Fault(NamedTuple):
    kind: str  # shrinking keeps the kind, so that the small case shows the same fault
    sentence: str = ""
    item: Any = None  # the word or cell that is missing, extra or repeated


@dataclass(frozen=True)
class Task:
    """A function that must return what `right` does. A list may come in any order."""

    name: str
    cases: Callable[[], list[Case]]
    right: Function
    wrong: Mapping[str, Function | list[Function]] = field(default_factory=dict)  # by mistake
    method: str = ""  # its name in LeetCode's class Solution
    own_name: str = ""  # how the learner would call their attempt

    def named_for(self, attempt: Any) -> Self:
        """A call in a report must run the learner's code if it is pasted into a cell."""
        if inspect.ismethod(attempt):
            return replace(self, own_name=f"{type(attempt.__self__).__name__}().{attempt.__name__}")
        if inspect.isroutine(attempt):
            return replace(self, own_name=attempt.__name__) if _has_a_name(attempt) else self
        owner = attempt if isinstance(attempt, type) else type(attempt)
        methods = [name for name in (self.method, self.name) if hasattr(owner, name)]
        if methods:
            return replace(self, own_name=f"{owner.__name__}().{methods[0]}")
        return replace(self, own_name=owner.__name__) if owner is attempt else self

    @property
    def called(self) -> str:
        return self.own_name or self.name

    def objection(self, attempt: object) -> str:
        """Why `attempt` cannot even be called, if it cannot."""
        parameters = self.parameters()
        wanted = f"`{self.name}({', '.join(parameters)})`"
        if self.method:
            wanted += f", or a class with a method `{self.method}`"
        function = self.function_in(attempt, construct=False)
        if function is None:
            return (
                f"This check needs a function {wanted}, but it was given `{shown(attempt)}`. "
                "Pass it by name, with no brackets after it."
            )
        if inspect.isfunction(function) and function is attempt:
            try:
                inspect.signature(function).bind(*parameters)
            except TypeError:
                has = ", ".join(inspect.signature(function).parameters)
                return f"This check needs a function {wanted}, but yours takes `({has})`."
        return ""

    def parameters(self) -> list[str]:
        return list(self.cases()[0])

    def function_in(self, attempt: Any, construct: bool = True) -> Any:
        """As on LeetCode, each call is made on a new instance."""
        owner = attempt.__self__ if inspect.ismethod(attempt) else attempt
        names = [attempt.__name__] if inspect.ismethod(attempt) else [self.method, self.name]
        for name in names:
            if callable(getattr(owner, name, None)):
                if construct and isinstance(owner, type):
                    owner = owner()
                elif construct and not inspect.ismodule(owner):
                    with suppress(TypeError):
                        owner = type(owner)()
                return getattr(owner, name)
        return attempt if callable(attempt) and not isinstance(attempt, type) else None

    def arguments(self, case: Case) -> list[Any]:
        return [thawed(name, value) for name, value in case.items()]

    def call(self, attempt: Any, case: Case) -> Answer:
        """A job for the worker."""
        arguments = self.arguments(case)
        value = plain(self.function_in(attempt)(*arguments))
        return Answer(value, "board" in case and arguments[0] != self.arguments(case)[0])

    def expected(self, case: Case) -> Any:
        return self.right(*case.values())

    def fault(self, case: Case, actual: Any) -> Fault | None:
        return difference(self.expected(case), actual)

    def models(self) -> Iterable[tuple[str, Model]]:
        for mistake, functions in self.wrong.items():
            for function in functions if isinstance(functions, list) else [functions]:
                yield mistake, partial(_applied, function)

    def smaller(self, case: Case) -> Iterator[Case]:
        return shrinking.smaller(case)

    def shows(self, case: Case, fault: Fault, mistake: str | None) -> bool:
        """Is `mistake` plain to see in this failure?"""
        return True

    def call_text(self, case: Case) -> str:
        values = (repr(thawed(name, value)) for name, value in case.items())
        return f"{self.called}({', '.join(values)})"

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        return {"expected": shown(self.expected(case)), "yours": shown(actual)}

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        return draw(case["board"]) if "board" in case else ""

    def example(self, case: Case) -> tuple[Any, list[str] | None]:
        """The board and words for the report."""
        words = [case["word"]] if "word" in case else case.get("words")
        board = as_typed(case["board"]) if "board" in case else None
        return board, None if words is None else list(words)


def _has_a_name(function: object) -> bool:
    return str(getattr(function, "__name__", "")).isidentifier()  # a lambda has none


def _applied(function: Function, case: Case) -> object:
    return function(*case.values())


def thawed(name: str, value: Any) -> Any:
    if name == "board":
        return [list(row) for row in value]
    return list(value) if isinstance(value, tuple) else value


def shown(value: object) -> str:
    if isinstance(value, type) or inspect.isroutine(value):
        return getattr(value, "__name__", "a function")
    return shortened(repr(plain(value) if not isinstance(value, Iterator) else "…"), 160)


def difference(expected: Any, actual: Any) -> Fault | None:
    if actual is None:
        return Fault("none", "Your code returned `None`.")
    if isinstance(expected, list):
        return _list_difference(expected, actual)
    if not isinstance(actual, str if isinstance(expected, str) else int | float):
        kind = {bool: "`True` or `False`", int: "a number", str: "a string"}[type(expected)]
        return Fault("shape", f"The answer should be {kind}.")
    if actual == expected:
        return None
    return Fault("missing" if actual < expected else "extra")


def _list_difference(expected: list[Any], actual: Any) -> Fault | None:
    if not isinstance(actual, list | tuple):
        return Fault("shape", "The answer should be a list.")
    wanted, given = Counter(map(_label, expected)), Counter(map(_label, actual))
    for item in actual:
        if _label(item) not in wanted:
            return Fault("extra", f"`{shown(item)}` should not be in the answer.", item)
    for item in expected:
        if _label(item) not in given:
            return Fault("missing", f"`{shown(item)}` is missing from the answer.", item)
    for item in actual:
        if given[_label(item)] > 1:
            return Fault("repeat", f"`{shown(item)}` should be in the answer only once.", item)
    return None


def _label(item: object) -> str:
    return repr(tuple(item) if isinstance(item, list) else item)
