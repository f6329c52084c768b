"""A variation's cases. Words are read off the board, along paths that nearly keep the rules."""

from dataclasses import replace
from importlib.resources import files
from itertools import islice, permutations, product
from math import inf
from string import ascii_lowercase

from wordgrid.board import Grid
from wordgrid.practice.grid.cases import smallest_first
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.variations.dice import Dice
from wordgrid.practice.variations.recipes import Recipe
from wordgrid.practice.variations.rules import BLANK, Path, Rules

MOST_ACROSS, LONGEST_WORD, MOST_WORDS = 12, 10, 2000
MOST_BEGINNINGS = 250  # paths that a search must try in one case, so that a check is quick
CROWD_CALLS = 1000  # that a search for any one of the crowd's long words must make
# No "b" is within a move of an "a", so no long word is there, even with one wrong tile.
CROWDS_SHORT_WORDS = ("a", "aa", "az")
ALPHABETS = ["ab", "ab", "abc", "aaab", "aest", ascii_lowercase]
SHAPES = [
    *product(range(1, 5), range(1, 5)),
    *product(range(2, 5), range(3, 6)),
    *[(1, 6), (6, 1), (5, 3), (5, 5), (6, 4)],
]
LARGE_SHAPES = [(7, 5), (8, 8), (MOST_ACROSS, 3), (5, MOST_ACROSS), (MOST_ACROSS, MOST_ACROSS)]
# Faults too rare for chance to find each time. tools/find_awkward_cases.py writes this.
AWKWARD = files("wordgrid") / "data" / "awkward-cases.txt"


def cases_for(recipe: Recipe) -> list[Case]:
    dice = Dice(recipe.name)
    random = [dealt(recipe, dice, shape) for shape in SHAPES * 4 + LARGE_SHAPES]
    lines = AWKWARD.read_text("utf-8").splitlines()
    cases = [*random, *(case for line in lines for case in read_from(line, recipe))]
    return smallest_first(case for case in cases if is_quick(recipe.rules, case))


def read_from(line: str, recipe: Recipe) -> list[Case]:
    """From such as "ab/c# ab ac", unless it has tiles that the recipe has not."""
    rows, *words = line.split()
    if not set(rows) <= {"/", *ascii_lowercase, *recipe.rules.special_tiles}:
        return []
    board = tuple(map(tuple, rows.split("/")))
    if recipe.question.has_many_words:
        return [{"board": board, "words": tuple(words)}]
    return [{"board": board, "word": word} for word in words]


def dealt(recipe: Recipe, dice: Dice, shape: tuple[int, int]) -> Case:
    letters = dice.choice(ALPHABETS)
    board = board_of(dice, recipe.rules, shape, letters)
    words = [_word_on(board, recipe, dice, letters)]
    if not recipe.question.has_many_words:
        return {"board": board, "word": words[0]}
    words += [_word_on(board, recipe, dice, letters) for _ in range(dice.below(3))]
    if dice.one_in(2):
        words.insert(dice.below(2), words[0][: 1 + dice.below(len(words[0]))])
    return {"board": board, "words": tuple(dict.fromkeys(words))}


def board_of(dice: Dice, rules: Rules, shape: tuple[int, int], letters: str) -> Grid:
    others = rules.special_tiles

    def tile() -> str:
        return dice.choice(others if dice.below(6) < len(others) else letters)

    return tuple(tuple(tile() for _ in range(shape[1])) for _ in range(shape[0]))


def wander(dice: Dice, rules: Rules, board: Grid, length: int) -> Path:
    """A path of that many tiles, or fewer if it comes to a dead end."""
    path, choices = Path(()), rules.starts(board)
    while choices and len(path.cells) < length:
        path = dice.choice(choices)
        choices = list(filter(rules.allows, rules.onward(board, path)))
    return path


def _word_on(board: Grid, recipe: Recipe, dice: Dice, letters: str) -> str:
    rules = recipe.rules
    readings = [rules, replace(rules, most_uses=inf), replace(rules, most_turns=inf)]
    readings += [recipe.without(change).rules for change in recipe.changes]
    length = 1 + dice.below(dice.choice([4, 7, LONGEST_WORD]))
    cells = wander(dice, dice.choice(readings), board, length).cells
    word = [board[row][column] for row, column in cells] or [BLANK]
    for _ in range(dice.choice([0, 0, 0, 1, 2] if rules.most_wrong else [0, 0, 0, 0, 1])):
        word[dice.below(len(word))] = BLANK
    return "".join(each if each.isalpha() else dice.choice(letters) for each in word)


def is_quick(rules: Rules, case: Case) -> bool:
    words = [case["word"]] if "word" in case else case["words"]
    tried = (path for word in words for path in rules.beginnings(case["board"], word))
    return not any(islice(tried, MOST_BEGINNINGS, None))


def crowd_for(rules: Rules) -> tuple[Grid, tuple[str, ...]]:
    """Many words that begin alike, on a board with enough "a"s to make each search costly.

    The words end as they begin, and all their letters are there, so that neither counting letters
    nor searching backwards rescues a search for each word.
    """
    for rows in range(1, 8):
        lines = ["a" * 12] * rows + ["z" * 12] * (12 - rows)
        lines[9] = "zbcdefghijbz"  # out of any move's reach from an "a", even round the edge
        board = tuple(map(tuple, lines))
        if len(list(rules.beginnings(board, "aabc"))) * len(rules.moves) > CROWD_CALLS:
            break
    middles = map("".join, permutations("cdefghij", 4))
    return board, (*(f"aab{middle}baa" for middle in middles), *CROWDS_SHORT_WORDS)
