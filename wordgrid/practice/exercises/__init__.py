"""Every exercise, in course order. Each stands in its lesson's file, beside its model answer."""

import pkgutil
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from importlib import import_module

from wordgrid.practice.exercise import Exercise, LeetCode
from wordgrid.practice.exercises.interviews import FOLLOW_UPS, twisted
from wordgrid.practice.variations import recipes, variation_named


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


def is_an_exercise(name: str) -> bool:
    """Would `exercise_named` find it?"""
    return name in EXERCISES or name in recipes.by_name() or name in FOLLOW_UPS


def exercise_named(name: str) -> Exercise:
    """The one way from a name to its exercise: ours, a teacher's, a variation or a follow-up."""
    if not isinstance(name, str):
        raise TypeError('the name of the exercise comes first, in quotes: check("exists", exists)')
    if name in EXERCISES:
        return EXERCISES[name]
    if name in FOLLOW_UPS:
        return twisted(EXERCISES[FOLLOW_UPS[name]])
    if recipes.NAME.fullmatch(name):
        return variation_named(name)
    close = get_close_matches(name, EXERCISES, n=1)
    advice = f"did you mean {close[0]!r}?" if close else "progress() lists them all"
    raise ValueError(f"there is no exercise called {name!r}; {advice}")
