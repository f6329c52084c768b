"""Add a case for each modelled mistake that some variation's awkward cases do not yet catch.

Run it after adding a model to misreadings.py. It takes some minutes. A model for which it finds no
case may be no mistake at all under those rules, and it says so.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path

from wordgrid.practice.judging.shrinking import Case, Shrinker, shrink
from wordgrid.practice.variations import cases
from wordgrid.practice.variations.dice import Dice
from wordgrid.practice.variations.misreadings import mistakes_for
from wordgrid.practice.variations.recipes import Recipe, by_name
from wordgrid.practice.variations.twists import QUESTIONS

FILE = Path(str(cases.AWKWARD))
SHAPES = list(product(range(1, 8), range(1, 7)))
MOST_TRIES = 60_000

Model = Callable[..., object]


def main() -> None:
    lines = FILE.read_text("utf-8").splitlines()
    # What catches a mistake for one word, under many twists, mostly does under fewer too.
    for recipe in sorted(by_name().values(), key=lambda r: (QUESTIONS.index(r.question), -r.level)):
        for mistake in mistakes_for(recipe):
            for model in mistake.models:
                known = (case for line in lines for case in cases.read_from(line, recipe))
                if any(catches(recipe, model, case) for case in known):
                    continue
                if case := search(recipe, model):
                    lines = sorted([*lines, as_a_line(case)], key=lambda line: (len(line), line))
                    FILE.write_text("".join(f"{line}\n" for line in lines), "utf-8")
                else:
                    print(f"{recipe.name}: no case for {mistake.name}", flush=True)


def catches(recipe: Recipe, model: Model, case: Case) -> bool:
    if not cases.is_quick(recipe.rules, case):
        return False
    return model(*case.values()) != recipe.answer(*case.values())


def search(recipe: Recipe, model: Model) -> Case | None:
    found = next(filter(partial(catches, recipe, model), candidates(recipe)), None)
    shrinker = Shrinker(cases.cases_for(recipe), has_the_least=False)
    return found and shrink(found, shrinker.smaller, partial(catches, recipe, model))


def candidates(recipe: Recipe) -> Iterator[Case]:
    dice = Dice(f"awkward {recipe.name}")
    return (cases.dealt(recipe, dice, dice.choice(SHAPES)) for _ in range(MOST_TRIES))


def as_a_line(case: Case) -> str:
    return " ".join(["/".join(map("".join, case["board"])), *case.get("words", [case.get("word")])])


if __name__ == "__main__":
    main()
