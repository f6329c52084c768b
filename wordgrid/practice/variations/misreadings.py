"""Models of the mistakes that a variation invites: above all, missing one of its rules."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, permutations
from math import atan2, inf
from typing import Any

from wordgrid.board import Cell, Grid
from wordgrid.practice.grid.advice import mistake
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.variations.recipes import Recipe, found_by
from wordgrid.practice.variations.rules import WALL, Move, Path, Rules
from wordgrid.practice.variations.twists import LONGEST, Found, Question

MISSED, MISREAD = "a missed rule", "a misread rule"
WALLS_AS_MARKS = Mistake(
    "a mark that is a wall",
    "Your code hops over a tile that is in use, as if it were a wall. How does it tell them apart?",
)
TIES = Mistake(
    "the wrong word in a tie",
    "Your word is always as long as the right one. Of two such words, which does the task want?",
)
FIRST_PATH_ONLY = Mistake(
    "only the first path counts",
    "Once a word is found, your code takes no notice of its other paths. Could one score more?",
)


def mistakes_for(recipe: Recipe) -> list[Mistake]:
    """The simplest explanation comes first."""
    return [*_missed_rules(recipe), *_misread_rules(recipe), *_faulty_searches(recipe)]


def _missed_rules(recipe: Recipe) -> Iterator[Mistake]:
    for count in range(1, recipe.level + 1):
        for missed in combinations(recipe.changes, count):
            name = MISSED if count == 1 else "missed rules"
            these = "this rule" if count == 1 else "these rules"
            rules = " ".join(each.rule for each in missed)
            yield Mistake(
                f"{name} ({'; '.join(each.title for each in missed)})",
                f"Your code acts as if {these} did not apply. {rules}",
                models=[recipe.without(*missed).answer],
            )


def _misread_rules(recipe: Recipe) -> Iterator[Mistake]:
    for twist in recipe.twists:
        readings = [replace(recipe.rules, **{twist.field: each}) for each in twist.misreadings]
        yield Mistake(
            f"{MISREAD} ({twist.title})",
            f"Your code follows a rule like this one, but not quite it. {twist.rule}",
            models=[partial(_answer_under, rules, recipe.question) for rules in readings],
        )


def _faulty_searches(recipe: Recipe) -> Iterator[Mistake]:
    rules, question = recipe.rules, recipe.question
    if rules.needs_marks and rules.most_uses == 1:
        yield mistake("reuse", partial(_answer_under, replace(rules, most_uses=inf), question))
        if rules.has_walls:
            marking = partial(_answer_under, _MarksWithWalls(**vars(rules)), question)
            yield WALLS_AS_MARKS._replace(models=[marking])
    if not rules.allows_a_memo:
        orders = (replace(rules, steps=steps) for steps in _orders_of(rules.moves))
        memos = (partial(_with_a_memo, each, question) for each in orders)
        yield mistake("memoising on cell and index", *memos)
    if question is LONGEST:
        ties = (question._replace(answer=each) for each in (_first_listed, _last_alphabetically))
        yield TIES._replace(models=[partial(_answer_under, rules, each) for each in ties])
    if question.needs_every_path and question.has_many_words:
        yield FIRST_PATH_ONLY._replace(models=[partial(_with_first_paths, recipe)])


def _orders_of(moves: list[Move]) -> list[tuple[Move, ...]]:
    """Where a memo goes wrong depends on which move is tried first."""
    if len(moves) <= 4:
        return list(permutations(moves))
    by_column = sorted(moves, key=lambda move: move[::-1])
    clockwise = sorted(moves, key=lambda move: atan2(*move))
    return [tuple(each[::way]) for each in (moves, by_column, clockwise) for way in (1, -1)]


def _answer_under(rules: Rules, question: Question, board: Grid, wanted: Any) -> object:
    return question.answer(found_by(rules, board, wanted))


def _with_first_paths(recipe: Recipe, board: Grid, wanted: Any) -> object:
    found = found_by(recipe.rules, board, wanted)
    return recipe.question.answer({word: paths[:1] for word, paths in found.items()})


def _first_listed(found: Found) -> str:
    return max(found, key=len, default="")


def _last_alphabetically(found: Found) -> str:
    return max(sorted(found, reverse=True), key=len, default="")


def _with_a_memo(rules: Rules, question: Question, board: Grid, wanted: Any) -> object:
    """The first path to reach a cell with some letter settles what can follow, for every path."""
    memo: dict[tuple[str, Cell, int], list[tuple[Cell, ...]]] = {}

    def endings(word: str, paths: list[Path]) -> Iterator[tuple[Cell, ...]]:
        for path in paths:
            if rules.allows(path) and rules.spells(board, path, word):
                key = word, path.cells[-1], len(path.cells)
                if len(path.cells) == len(word):
                    memo[key] = [()]
                elif key not in memo:
                    memo[key] = list(endings(word, rules.onward(board, path)))
                yield from ((path.cells[-1], *rest) for rest in memo[key])

    words = [wanted] if isinstance(wanted, str) else wanted
    found = {word: list(map(Path, endings(word, rules.starts(board)))) for word in words}
    return question.answer({word: paths for word, paths in found.items() if paths})


class _MarksWithWalls(Rules):
    def onward(self, board: Grid, path: Path) -> list[Path]:
        marked = [list(row) for row in board]
        for row, column in path.cells:
            marked[row][column] = WALL
        return super().onward(marked, path)
