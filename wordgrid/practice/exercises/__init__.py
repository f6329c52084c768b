"""Every exercise, in course order. Each stands in its lesson's file, beside its model answer."""

import pkgutil
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from wordgrid.practice.exercise import Exercise, LeetCode


def _declared() -> Iterator[Exercise]:
    for name in sorted(module.name for module in pkgutil.iter_modules(__path__)):
        if name.startswith("lesson_"):
            for value in vars(import_module(f"{__name__}.{name}")).values():
                if isinstance(value, Exercise):
                    yield replace(value, lesson=int(name.split("_")[1]))


EXERCISES: dict[str, Exercise] = {exercise.name: exercise for exercise in _declared()}
LEETCODE: dict[str, tuple[Exercise, LeetCode]] = {
    str(form.number): (exercise, form)
    for exercise in EXERCISES.values()
    for form in exercise.leetcode
}
