"""A statement's example: one board, with a word for each twist that shows what it changes."""

from typing import NamedTuple

from wordgrid.board import Grid
from wordgrid.practice.variations.cases import board_of, wander
from wordgrid.practice.variations.dice import Dice
from wordgrid.practice.variations.pictures import route
from wordgrid.practice.variations.recipes import Recipe
from wordgrid.practice.variations.rules import BLANK, Path
from wordgrid.practice.variations.twists import COUNT, LONGEST, SCORE, Question, Twist
from wordgrid.show.picture import quoted

FILLER = "fjkqvxz"  # no word below has any of these
SHORT_WORDS = ["cat", "dog", "sun", "map", "owl", "eye", "pup", "tree", "gold", "ruby", "lamp"]
LONG_WORDS = ["stone", "chair", "world", "night", "tulip", "crown"]  # for three turns
NESTED_WORDS = ["team", "bear", "pine", "note", "card", "hero", "wind"]  # as "tea" is in "team"
TRIES = 60  # to put one word on a board, before another board is dealt


class Exhibit(NamedTuple):
    word: str
    path: Path
    caption: str
    is_lawful: bool = True


class Example(NamedTuple):
    board: Grid
    exhibits: list[Exhibit]  # one for each of the recipe's changes
    calls: list[str | list[str]]  # what each asks about. Every twist changes one of their answers.


def example_for(recipe: Recipe) -> Example:
    dice = Dice(f"example {recipe.name}")
    failures, planted = 0, None
    while not planted:
        shape = min(3 + failures // 4, 7), min(4 + failures // 12, 6)
        planted = _planted(recipe, dice, board_of(dice, recipe.rules, shape, FILLER))
        failures += 1
    board, words = planted
    shown = filter(None, _exhibits(recipe, board, words))
    exhibits = [_with_its_wrong_tile(each, board) for each in shown]
    return Example(board, exhibits, _calls(recipe, words))


def _planted(recipe: Recipe, dice: Dice, board: Grid) -> tuple[Grid, list[str]] | None:
    words: list[str] = []
    for change in recipe.changes:
        # A path shows one twist best if it does not also wrap, or come back to a tile.
        others = [t for t in recipe.twists if t != change and t.field in ("wraps", "most_uses")]
        walkers = [recipe.without(*others), recipe.without(*others, change)]
        for _ in range(TRIES):
            word = dice.choice(_words_for(change))
            fuller = board
            for _ in range(1 if isinstance(change, Twist) else 2):
                fuller = _with_word(dice.choice(walkers), dice, fuller, word)
            if word not in words and all(_exhibits(recipe, fuller, [*words, word])):
                board, words = fuller, [*words, word]
                break
        else:
            return None
    return board, words


def _words_for(change: Twist | Question) -> list[str]:
    if isinstance(change, Question):
        return NESTED_WORDS
    return LONG_WORDS if change.field == "most_turns" else SHORT_WORDS


def _with_word(recipe: Recipe, dice: Dice, board: Grid, word: str) -> Grid:
    """It is written over filler only, so it may come out wrong."""
    rows = [list(row) for row in board]
    path = wander(dice, recipe.rules, board, len(word))
    for (row, column), letter in zip(path.cells, word, strict=False):
        if rows[row][column] in FILLER and not (recipe.rules.most_wrong and dice.one_in(6)):
            rows[row][column] = letter
    return tuple(map(tuple, rows))


def _exhibits(recipe: Recipe, board: Grid, words: list[str]) -> list[Exhibit | None]:
    return [
        _for_a_twist(recipe, change, board, word)
        if isinstance(change, Twist)
        else _for_the_question(recipe, board, words)
        for change, word in zip(recipe.changes, words, strict=False)
    ]


def _for_a_twist(recipe: Recipe, twist: Twist, board: Grid, word: str) -> Exhibit | None:
    """The word has a path with the twist and none without it, or the other way round."""
    rule = f"the twist “{twist.title}”"
    match recipe.rules.paths(board, word), recipe.without(twist).rules.paths(board, word):
        case [path, *others], [] if len(others) < 4 or recipe.question is not COUNT:  # by eye
            return Exhibit(
                word, path, f"{quoted(word)} can be spelled, thanks to {rule}: {route(path)}."
            )
        case [], [path, *_] if twist.field != "steps":
            caption = f"{quoted(word)} cannot be spelled, since {rule} forbids {route(path)}."
            return Exhibit(word, path, caption, is_lawful=False)
    return None


def _for_the_question(recipe: Recipe, board: Grid, words: list[str]) -> Exhibit | None:
    word = words[-1]
    paths = sorted(recipe.rules.paths(board, word), key=lambda path: -path.score)
    if paths and recipe.question is LONGEST:
        caption = (
            f"{quoted(word[:-1])} can be spelled, but {quoted(word)} is longer: {route(paths[0])}."
        )
        return Exhibit(word, paths[0], caption)
    if len(paths) != 2 or paths[0].score == paths[1].score:
        return None
    best, other = paths
    if recipe.question is SCORE:
        points = " + ".join(str(row + 1) for row, _ in best.cells)
        caption = (
            f"{quoted(word)} scores {points} = {best.score} along {route(best)}, "
            f"and only {other.score} along {route(other)}."
        )
    else:
        caption = f"{quoted(word)} has two paths: {route(best)}, and {route(other)}."
    return Exhibit(word, best, caption)


def _with_its_wrong_tile(exhibit: Exhibit, board: Grid) -> Exhibit:
    for (row, column), letter in zip(exhibit.path.cells, exhibit.word, strict=True):
        if board[row][column] not in (letter, BLANK):
            note = f"The wrong tile at {row, column} stands for {quoted(letter)}."
            return exhibit._replace(caption=f"{exhibit.caption} {note}")
    return exhibit


def _calls(recipe: Recipe, words: list[str]) -> list[str | list[str]]:
    if not recipe.question.has_many_words:
        return list(words)
    if not recipe.question.usual:
        return [words]
    last = [words[-1][:-1], words[-1]] if recipe.question is LONGEST else words[-1:]
    return [*([word] for word in words[:-1]), last]
