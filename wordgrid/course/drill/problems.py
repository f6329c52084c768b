"""The drill's problems: which comes next, how it is put, what it costs and what follows it."""

import re
from itertools import chain, zip_longest

from wordgrid.course.marking.starters import blank_for, class_for
from wordgrid.practice.exercises import EXERCISES, exercise_named
from wordgrid.practice.exercises.interviews import INTERVIEWS, TWISTED
from wordgrid.practice.exercises.listing import Listing
from wordgrid.practice.variations import recipes, statement
from wordgrid.practice.variations.consequences import Cost, cost_of
from wordgrid.practice.variations.dice import number_for
from wordgrid.practice.variations.recipes import Recipe
from wordgrid.practice.variations.twists import ALL_WORDS, ONE_WORD

UNTWISTED = {"exists": Recipe((), ONE_WORD), "find_words": Recipe((), ALL_WORDS)}
# For exercises that LeetCode lacks. A lesson's own words would give the method away.
STATEMENTS = {
    "fewest_steps": """The way out.

A maze is a list of rows, and each tile is "." for open ground or "#" for a hedge. A step
goes up, down, left or right, onto open ground. Return the fewest steps from the top left
tile to the bottom right tile, or -1 if there is no way. Both of those tiles are open.

    . # .
    . . .        takes 3

A maze has 1 to 40 rows, and 1 to 40 columns.
"""
}


def in_order() -> list[str]:
    """A word grid and something else by turns, so that one problem says nothing about the next."""
    on_the_grid = [*UNTWISTED, *(each.name for level in (1, 2) for each in recipes.at_level(level))]
    others = [
        name
        for name, exercise in EXERCISES.items()
        if name in STATEMENTS or any(form.class_name == "Solution" for form in exercise.leetcode)
    ]
    others = sorted({*others} - {*UNTWISTED}, key=number_for)
    return list(filter(None, chain(*zip_longest(on_the_grid, others))))


def statement_for(name: str) -> str:
    """It has no LeetCode number, and no word of a lesson, since either might name the method."""
    if name in recipes.by_name():
        return statement.statement_of(recipes.recipe_named(name)).text
    name = name.removesuffix(TWISTED)
    text = STATEMENTS.get(name) or EXERCISES[name].leetcode[-1].statement
    paragraphs = re.sub(r" \(LeetCode \d+\)", "", text).strip().split("\n\n")
    problem = EXERCISES[name].problems[-1]
    if isinstance(problem, Listing) and not problem.allows_itertools:
        paragraphs.append("Make the choices in your own code, and not with itertools.")
    return "\n\n".join(each for each in paragraphs if "lesson" not in each)


def blank_and_its_name(name: str) -> tuple[str, str]:
    """The code to start from, and the class or function in it that is checked."""
    exercise = exercise_named(name)
    if exercise.leetcode:
        return class_for(exercise.leetcode[-1]), "Solution"
    return blank_for(exercise)


def cost_for(name: str) -> Cost | None:
    if recipe := _recipe_for(name):
        return cost_of(recipe)
    return INTERVIEWS[name].cost if name in INTERVIEWS else None


def follow_ups_to(name: str) -> list[str]:
    if recipe := _recipe_for(name):
        return [each.name for each in recipe.follow_ups()]
    return [name + TWISTED] if name in INTERVIEWS else []


def twist_between(name: str, follow_up: str) -> str:
    if not (before := _recipe_for(name)):
        return INTERVIEWS[name].twist
    after = recipes.recipe_named(follow_up)
    return next(each.rule for each in after.changes if each not in before.changes)


def _recipe_for(name: str) -> Recipe | None:
    return UNTWISTED.get(name) or recipes.by_name().get(name)
