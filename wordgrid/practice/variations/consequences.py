"""What a variation's twists do to the bound, to a memo and to trimming. All follows from Rules."""

from math import inf
from typing import NamedTuple

from wordgrid.practice.report.layout import paragraph
from wordgrid.practice.variations.recipes import Recipe
from wordgrid.practice.variations.rules import Rules
from wordgrid.show.picture import Picture

GROWTHS = ["L", "L³", "3^L", "4^L", "5^L", "7^L", "8^L"]  # of the work from one start


class Asked(NamedTuple):
    question: str
    answer: str


class Cost(NamedTuple):
    """A bound, among others that a learner might choose."""

    question: str
    choices: list[str]
    right: str
    why: str


class WhatChanged(Picture):
    """The questions after a pass, with their answers folded."""


def what_changed(recipe: Recipe) -> WhatChanged:
    cost = cost_of(recipe)
    asked = [Asked(cost.question, f"{cost.right}. {cost.why}"), memo(recipe), trimming(recipe)]
    folds = "".join(
        f'<details style="max-width:50em;margin-top:5px"><summary>{question}</summary>'
        f'<div style="margin:3px 0 0 1.1em">{paragraph(answer).html}</div></details>'
        for question, answer in asked
    )
    opening = "What did this variation change? Think of each answer before you look."
    lines = [opening, *(f"{n}. {each.question}" for n, each in enumerate(asked, start=1))]
    lines += ["", "Answers:", *(f"{n}. {each.answer}" for n, each in enumerate(asked, start=1))]
    return WhatChanged(f"<b>{opening}</b>{folds}", "\n".join(["", *lines]))


def choices_at_a_move(rules: Rules) -> int:
    """After the first. One fewer, if the way back is always a move and always refused."""
    can_go_back = all((-down, -right) in rules.moves for down, right in rules.moves)
    return len(rules.moves) - (can_go_back and rules.most_uses == 1)


def growth_of(rules: Rules) -> str:
    return "L³" if rules.most_turns < inf else f"{choices_at_a_move(rules)}^L"


def cost_of(recipe: Recipe) -> Cost:
    rules, has_many_words = recipe.rules, recipe.question.has_many_words
    moves, choices = len(rules.moves), choices_at_a_move(rules)
    if rules.most_turns < inf:
        why = (
            "A path is settled by its start, its length, the places of its two turns and three "
            "directions. The length and each place have at most L choices, and the directions a "
            "fixed number, so the work is no longer exponential."
        )
    elif choices < moves:
        why = (
            f"There are mn starts and {moves} moves, but one of those always leads back to a tile "
            f"in use, which leaves {choices} choices at each letter."
        )
    else:
        why = f"There are mn starts and {moves} moves, and at some tiles all {moves} are open."
        why += " It is loose, as a sideways move closes one." * rules.returns_only_by_going_back
    form, words = "O(mn·{})", "a word of L letters"
    if has_many_words:
        form, words = "O(wL + mn·{})", "w words of up to L letters, in a trie"
        why += " Building the trie costs wL."
        if rules.has_blanks:
            form = "O(wL + w·mn·{})"
            why += " A blank leads to every child, so one path may be walked for each of w words."
        elif rules.most_wrong:
            form = "O(wL + L·mn·{})"
            why += " A path is walked again for each place of the wrong tile, which gives the L."
    question = f"With no memo, what bounds the time for an m by n board and {words}?"
    return Cost(question, list(map(form.format, GROWTHS)), form.format(growth_of(rules)), why)


def memo(recipe: Recipe) -> Asked:
    rules, has_many_words = recipe.rules, recipe.question.has_many_words
    place, states = ("trie node", "mn·wL") if has_many_words else ("index", "mn·L")
    question = f"Is a memo on cell and {place} right?"
    if rules.allows_a_memo:
        why = "Tiles may be used again" if rules.most_uses == inf else "No path can come back up"
        what = ", if it keeps the best score from there onward" * (recipe.question.key == "score")
        return Asked(
            question,
            f"Yes{what}. {why}, so no marks are needed, and what can follow depends only on the "
            f"cell and the {place}. There are at most {states} such pairs, so the time falls to "
            f"O({states}).",
        )
    needs_marks = rules.needs_marks and not rules.returns_only_by_going_back
    history = [
        *["which tiles are in use"] * needs_marks,
        *["the last move"] * (rules.most_turns < inf or rules.returns_only_by_going_back),
        *["the turns so far"] * (rules.most_turns < inf),
        *["whether the wrong tile is spent"] * bool(rules.most_wrong),
    ]
    answer = f"No. What can follow also depends on {', and on '.join(history)}."
    if rules.returns_only_by_going_back:
        answer += " Only going straight back can reach a tile in use, so forbid that move."
    cure = " No marks are needed, so a memo is right if its key holds all of that too."
    return Asked(question, answer + cure * (not needs_marks))


def trimming(recipe: Recipe) -> Asked:
    needs_every_path = recipe.question.needs_every_path
    if recipe.question.has_many_words:
        question = "May a word be trimmed from the trie once it is found?"
        why_not = "a later path for that word may score more"
    else:
        question = "May the search stop at its first find?"
        why_not = "every path must be counted"
    if needs_every_path:
        return Asked(question, f"No, because {why_not}.")
    return Asked(question, "Yes. Only whether a word is there matters, and not by which path.")
