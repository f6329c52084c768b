"""The course's exercises, and a checker that shows learners their own bug."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordgrid.practice.commands import (
        add_cases,
        check,
        define,
        hint,
        progress,
        replay,
        solution,
    )
    from wordgrid.practice.report import Report
    from wordgrid.practice.variations import variation

__all__ = [
    "Report",
    "add_cases",
    "check",
    "define",
    "hint",
    "progress",
    "replay",
    "solution",
    "variation",
]


def __getattr__(name: str) -> object:
    """Each check starts a worker, which imports this package and needs none of these."""
    if name not in __all__:
        raise AttributeError(f"module 'wordgrid.practice' has no attribute {name!r}")
    home = "variations" if name == "variation" else "commands"
    return getattr(import_module(f"{__name__}.{home}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
