"""Recipe: some twists and a question. Names and seeds are stored work, so version 1 is fixed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import combinations

from wordgrid.board import Grid
from wordgrid.practice.variations.dice import number_for
from wordgrid.practice.variations.rules import Rules
from wordgrid.practice.variations.twists import QUESTIONS, TWISTS, Found, Question, Twist

VERSION = "v1"
NAME = re.compile(r"v\d+-[\w-]+")  # of a variation of any version
LEVELS = (1, 2, 3)


@dataclass(frozen=True)
class Recipe:
    twists: tuple[Twist, ...]
    question: Question

    @property
    def name(self) -> str:
        return "-".join([VERSION, *(twist.key for twist in self.twists), self.question.key])

    @property
    def changes(self) -> list[Twist | Question]:
        """All that differs from LeetCode 79 or 212."""
        return [*self.twists, *([self.question] if self.question.usual else [])]

    @property
    def level(self) -> int:
        return len(self.changes)

    @cached_property
    def rules(self) -> Rules:
        return Rules(**{twist.field: twist.value for twist in self.twists})

    @property
    def is_sound(self) -> bool:
        """No two twists change the same rule, and each of them can make a difference."""
        fields = {twist.field for twist in self.twists}
        is_idle = "most_uses" in fields and not replace(self.rules, most_uses=1).needs_marks
        return len(fields) == len(self.twists) and not is_idle

    def without(self, *changes: Twist | Question) -> "Recipe":
        question = self.question.usual if self.question in changes else None
        return Recipe(tuple(t for t in self.twists if t not in changes), question or self.question)

    def answer(self, board: Grid, wanted: str | Iterable[str]) -> object:
        return self.question.answer(found_by(self.rules, board, wanted))

    def follow_ups(self) -> list["Recipe"]:
        """Those with one twist more."""
        harder = at_level(self.level + 1)
        return [each for each in harder if self in map(each.without, each.changes)]


def found_by(rules: Rules, board: Grid, wanted: str | Iterable[str]) -> Found:
    words = [wanted] if isinstance(wanted, str) else wanted
    return {word: paths for word in words if (paths := rules.paths(board, word))}


@cache
def at_level(level: int) -> list[Recipe]:
    """In the order of their seeds, so that counting up deals each one before any comes again."""
    sound = (each for each in _every_recipe(level) if each.is_sound)
    return sorted(sound, key=lambda recipe: number_for(recipe.name))


@cache
def by_name() -> dict[str, Recipe]:
    return {recipe.name: recipe for level in LEVELS for recipe in at_level(level)}


def recipe_named(name: str) -> Recipe:
    if name not in by_name():
        close = get_close_matches(name, by_name(), n=1)
        advice = f"did you mean {close[0]!r}?" if close else "variation() deals one"
        if not name.startswith(f"{VERSION}-"):
            advice = "it may need a newer wordgrid"
        raise ValueError(f"there is no variation called {name!r}; {advice}")
    return by_name()[name]


def _every_recipe(level: int) -> Iterator[Recipe]:
    for question in QUESTIONS:
        for twists in combinations(TWISTS, level - bool(question.usual)):
            yield Recipe(twists, question)
