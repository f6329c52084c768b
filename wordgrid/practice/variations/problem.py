"""TwistedSearch: how an answer to a variation is judged."""

from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any

from wordgrid.board import EIGHT_WAYS
from wordgrid.practice.findings import Fault
from wordgrid.practice.grid.costs import BUDGET, UNPRUNED
from wordgrid.practice.grid.problem import GridProblem
from wordgrid.practice.grid.searches import Search
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Trial, Workload
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.jobs import Outcome
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.variations.cases import CROWDS_SHORT_WORDS, cases_for, crowd_for, is_quick
from wordgrid.practice.variations.misreadings import mistakes_for
from wordgrid.practice.variations.pictures import picture_of, route
from wordgrid.practice.variations.recipes import Recipe, found_by
from wordgrid.show.picture import Picture, quoted

# The board's player draws any move as a fault that is not a step to a free neighbour.
SHOWN_BY_THE_PLAYER = {"diagonal", "down", "turns", "wrong", "blanks"}


@dataclass(frozen=True, eq=False, kw_only=True)
class TwistedSearch(Search):
    recipe: Recipe

    @cached_property
    def method_names(self) -> tuple[str, ...]:
        """An answer to LeetCode 79 or 212 can be tried as it stands."""
        return "solve", "findWords" if self.recipe.question.has_many_words else "exist"

    def right_answer(self, case: Case) -> Any:
        """The oracle is too slow for the crowd's long words, and none of those is there."""
        if any(tuple(case.values()) == crowd.arguments() for crowd in self.workloads):
            case = case | {"words": CROWDS_SHORT_WORDS}
        return super().right_answer(case)

    def is_fair(self, case: Case) -> bool:
        return is_quick(self.recipe.rules, case)

    def models(self) -> Any:
        return GridProblem.models(self)

    def settle(self, runner: Runner, trials: list[Trial], fitting: list[Mistake]) -> Mistake | None:
        return fitting[0] if fitting else GridProblem.settle(self, runner, trials, fitting)

    def shows(self, trial: Trial, mistake: str) -> bool:
        return True

    def replay(self, runner: Runner, case: Case, outcome: Outcome) -> Any:
        """Otherwise it is shown as a tree of calls."""
        fits = all(twist.key in SHOWN_BY_THE_PLAYER for twist in self.recipe.twists)
        return super().replay(runner, case, outcome) if fits else None

    def picture(self, case: Case, fault: Fault, mistake: str) -> Picture:
        """A path that spells a word; or else one that would, but for a twist."""
        recipe, (board, wanted) = self.recipe, case.values()
        if fault.item in case.get("words", ()):
            wanted = fault.item
        missed_first = sorted(recipe.twists, key=lambda twist: twist.title not in mistake)
        for twist in [None, *missed_first]:
            rules = recipe.without(twist).rules if twist else recipe.rules
            found = found_by(rules, board, wanted) if is_quick(rules, case) else {}
            for word, paths in found.items():
                path = max(paths, key=lambda path: path.score)
                said = f"has {len(paths)} paths, such as" if len(paths) > 1 else "has one path:"
                if twist:
                    said = f"cannot be spelled, since the twist “{twist.title}” forbids"
                caption = f"{quoted(word)} {said} {route(path)}."
                return picture_of(rules, board, path, caption, is_lawful=not twist)
        return picture_of(recipe.rules, board)


def problem_for(recipe: Recipe) -> TwistedSearch:
    crowd = Workload(
        "1,680 words that begin alike",
        cache(partial(crowd_for, recipe.rules)),
        UNPRUNED,
        lines=BUDGET,
        is_required=True,
    )
    return TwistedSearch(
        recipe.answer,
        recipe=recipe,
        name="solve",
        shared_cases=partial(cases_for, recipe),
        workloads=[crowd] * recipe.question.has_many_words,
        mistakes=mistakes_for(recipe),
        diagonals=recipe.rules.steps == tuple(EIGHT_WAYS),
        solved_in=(*Search.solved_in, "practice/variations"),
    )
