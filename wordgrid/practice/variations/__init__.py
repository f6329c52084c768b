"""Word-grid problems with one, two or three rules changed. docs/practice.md describes them."""

import secrets
from dataclasses import dataclass
from functools import cache
from unicodedata import normalize

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.findings import Verdict
from wordgrid.practice.judging.inquiry import Depth
from wordgrid.practice.report.layout import listing, panel
from wordgrid.practice.variations.consequences import what_changed
from wordgrid.practice.variations.dice import number_for
from wordgrid.practice.variations.model import model_answer
from wordgrid.practice.variations.problem import problem_for
from wordgrid.practice.variations.recipes import LEVELS, NAME, Recipe, at_level, recipe_named
from wordgrid.practice.variations.statement import blank_for, statement_of
from wordgrid.show.picture import Picture
from wordgrid.watching.shown import shown

FIRST_HINTS = {
    "word": "Start from the usual search: refuse, mark, recurse, unmark. "
    "Which of those steps does each twist touch?",
    "words": "Start from one walk that a trie guides, since a search for each word is over the "
    "budget. Which of its lines does each twist touch?",
}


@dataclass(frozen=True, repr=False)
class Variation:
    """A problem to solve. It displays as its statement, and the code to start from."""

    name: str
    seed: int
    level: int

    @property
    def text(self) -> str:
        return statement_of(recipe_named(self.name)).text

    @property
    def starter(self) -> str:
        """It names its own problem, so an answer is still checked rightly after a new deal."""
        blank, check = blank_for(recipe_named(self.name)), f'check("{self.name}", solve)'
        return f"from wordgrid.practice import check\n\n\n{blank}\n\n{check}\n"

    def __repr__(self) -> str:
        return f"{self.text}\n\n{self._how_to_start().text}"

    def _repr_html_(self) -> str:
        return statement_of(recipe_named(self.name)).html + self._how_to_start().html

    def _how_to_start(self) -> Picture:
        again = f"To see this problem again: `variation({self.seed}, level={self.level})`."
        return panel("Copy this into a cell or a file of its own", [listing(self.starter), again])


@dataclass(frozen=True, eq=False, kw_only=True)
class VariationExercise(Exercise):
    recipe: Recipe

    def verdict_on(self, attempt: Attempt, depth: Depth = Depth.FAULT) -> Verdict:
        verdict = super().verdict_on(attempt, depth)
        return verdict.then(what_changed(self.recipe)) if verdict.earns_a_mark else verdict


def variation(seed: int | str | None = None, level: int = 1) -> Variation:
    """A word-grid problem with `level` twists. A seed always gives the same one.

    The seed is a whole number or any text. A variation's own name gives that variation.
    """
    if type(level) is not int or level not in LEVELS:
        raise ValueError(f"the level is the number of twists: 1, 2 or 3, not {shown(level)}")
    if isinstance(seed, str) and NAME.fullmatch(seed):
        recipe = recipe_named(seed)
        return Variation(seed, at_level(recipe.level).index(recipe), recipe.level)
    recipes = at_level(level)
    if seed is None:
        seed = secrets.randbelow(len(recipes))
    elif isinstance(seed, str):
        seed = number_for(normalize("NFC", seed)) % len(recipes)
    elif not hasattr(seed, "__index__"):
        raise TypeError(f"a seed is a whole number or some text, not {shown(seed)}")
    return Variation(recipes[seed % len(recipes)].name, int(seed), level)


@cache
def variation_named(name: str) -> VariationExercise:
    recipe = recipe_named(name)
    return VariationExercise(
        name,
        recipe=recipe,
        answer=model_answer(recipe),
        judge=problem_for(recipe),
        hints=[FIRST_HINTS[recipe.question.parameter], *(each.hint for each in recipe.changes)],
        why="`onward` knows where a path may go, and `explore` whether it may stand there. "
        "Whatever else a rule needs to know of the path so far is handed on as a parameter.",
    )
