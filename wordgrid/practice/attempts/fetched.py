"""Knowing a model answer that was run from `solution(...).source`, and so typed in no cell."""

import ast
import re
from types import FunctionType
from typing import Any

from wordgrid.practice.attempts.sources import every_source, source_in
from wordgrid.watching.origins import nested_code

_handed_out: dict[str, tuple[str, dict[str, Any]]] = {}  # by exercise: the text, and who read it


def note_handed_out(exercise: str, source: str, namespace: dict[str, Any]) -> None:
    _handed_out[exercise] = source, namespace


def holds_fetched_code(functions: list[FunctionType]) -> bool:
    """Renaming leaves bytecode as it was. A node's `__init__` is the same in every answer."""
    untyped = {
        function.__code__.co_code
        for function in functions
        if function.__name__ != "__init__" and not source_in(function.__code__.co_filename)
    }
    models = (compile(source, "", "exec") for source, _ in _handed_out.values() if untyped)
    return any(code.co_code in untyped for model in models for code in nested_code(model))


def exercises_answered_by(value: object) -> frozenset[str]:
    """Those whose model answer gave a variable this value, where no cell gives it one."""
    answered = set()
    for exercise, (source, namespace) in _handed_out.items():
        match ast.parse(source).body:
            case [ast.Assign([ast.Name(name)])] if name in namespace and namespace[name] is value:
                typed = re.compile(rf"^\s*{name}\s*=\s*(?!\s|\.\.\.)", re.M)
                if not any(map(typed.search, every_source())):
                    answered.add(exercise)
    return frozenset(answered)
