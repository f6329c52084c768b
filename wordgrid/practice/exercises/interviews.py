"""What an interviewer asks once a problem off the grid is solved: its cost, and then a twist.

A twist's model answer is the exercise's own with a small edit, and it is tried on the same cases.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from wordgrid.practice.exercise import Exercise
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.variations.consequences import Cost

TWISTED = "-twisted"  # ends the name of an exercise's follow-up


class Interview(NamedTuple):
    cost: Cost
    twist: str
    hint: str
    edits: Mapping[str, str]  # to the model answer
    examples: Sequence[tuple[Any, ...]] = ()  # if the exercise's own cases do not show the twist


def _cost(what: str, choices: str, why: str) -> Cost:
    """The right choice has a * before it."""
    options = choices.split("; ")
    right = next(each for each in options if each[0] == "*")[1:]
    return Cost(f"What bounds {what}?", [each.lstrip("*") for each in options], right, why)


INTERVIEWS = {
    "suggestions": Interview(
        _cost(
            "the time for a searchWord of L letters, once n products are in the best structure",
            "O(1); *O(L); O(L·log n); O(n·L)",
            "Let each node of a trie keep its first three products. Each letter is then one step.",
        ),
        "A product that is just what has been typed so far is not suggested. Give the next ones.",
        "Leave that product out before you take three, and not afterwards.",
        {
            "(words, prefixes):": "(words, typed):\n"
            "    prefixes = [typed[: end + 1] for end in range(len(typed))]",
            "if node.word is not None:": "if node.word not in (None, prefix):",
        },
    ),
    "can_split": Interview(
        _cost(
            "the number of pieces tested, with a memo, for n letters and words of up to L",
            "O(L); O(n); *O(n·L); O(2^n)",
            "Each of n positions is worked out once, and at most L pieces start there.",
        ),
        "A word may also stand in s backwards.",
        "The search need not change, if the list of words does.",
        {"Trie(words)": "Trie(words + [word[::-1] for word in words])"},
        [(text, ["ab", "cde"]) for text in ["ba", "abba", "edcab", "bacde", "ced", "acdeb"]],
    ),
    "word_squares": Interview(
        _cost(
            "the number of calls, for w words of L letters",
            "O(w·L); O(w²); O(L·2^L); *O(w^L)",
            "Each of L rows has at most w choices. Prefixes prune most, but not in the worst case.",
        ),
        "No word may be used twice in a square.",
        "Refuse a word that is already one of the rows.",
        {
            "in words_below(node):": "in words_below(node):\n"
            "            if word in rows:\n"
            "                continue"
        },
    ),
    "subsets": Interview(
        _cost(
            "the time for n numbers, with the copying of each answer",
            "O(n²); O(2^n); *O(n·2^n); O(n!)",
            "There are 2^n subsets, and on average each has n/2 numbers to copy.",
        ),
        "A subset may not hold two numbers that stand side by side in nums.",
        "Once you have chosen an index, which is the first that may come next?",
        {"explore(index + 1)": "explore(index + 2)"},
    ),
    "permutations": Interview(
        _cost(
            "the time of the best method for n numbers, with the copying of each answer",
            "O(n·2^n); O(n!); *O(n·n!); O(n^n)",
            "There are n! orders, and each has n numbers to copy.",
        ),
        "Return only the orders in which no number has the index that it has in nums.",
        "Refuse a number as soon as it would take its old place, and not at the end.",
        {"if item in path:": "if item in path or item == items[len(path)]:"},
    ),
    "combination_sum": Interview(
        _cost(
            "the number of calls, for n candidates, of which the least is c, and a target t",
            "O(n·t); O(n²·t); O(2^n); *O(n^(t/c))",
            "A path has at most t/c candidates, and at most n choices for each.",
        ),
        "Each candidate may be used at most once.",
        "Once you have chosen an index, which is the first that may come next?",
        {
            "explore(index, left": "explore(index + 1, left",
            "this coin again, or a later one": "only a later coin",
        },
    ),
    "distinct_subsets": Interview(
        _cost(
            "the time for n numbers, with the copying of each answer",
            "O(n·log n); O(n²); *O(n·2^n); O(n!)",
            "If no two are equal there are 2^n subsets, and on average each has n/2 to copy.",
        ),
        "A subset may hold the same number at most twice.",
        "Refuse a number that the path has twice already.",
        {"if index > start and": "if path.count(items[index]) == 2 or index > start and"},
    ),
    "queens": Interview(
        _cost(
            "the number of calls, for n queens",
            "O(n³); O(2^n); *O(n!); O(n^n)",
            "The first row has n choices, and each later row at least one fewer than the last.",
        ),
        "No queen may stand on the diagonal from the top left corner to the bottom right.",
        "Those squares have their row equal to their column. Refuse them as if they were attacked.",
        {"if any(": "if column == row or any(", "return answers": "return len(answers)"},
    ),
    "count_islands": Interview(
        _cost(
            "the time for an m by n grid",
            "O(m + n); *O(mn); O(m²n²); O(3^(mn))",
            "A mark is never undone, so each tile is entered once. If you recursed, a large "
            "island also needs Python's recursion limit raised, as LeetCode raises it.",
        ),
        "Land tiles that touch only at a corner also belong to one island.",
        "A tile now has eight neighbours.",
        {
            "(row + 1, column)]": "(row + 1, column)]\n"
            "            around += [(row + r, column + c) for r in (-1, 1) for c in (-1, 1)]"
        },
    ),
    "phone_words": Interview(
        _cost(
            "the time for n digits, with the making of each answer",
            "O(n²); O(n·2^n); O(n·3^n); *O(n·4^n)",
            "The digits 7 and 9 have four letters, so there can be 4^n answers, of n letters each.",
        ),
        "No string may have the same letter twice.",
        "Now there is something to refuse.",
        {
            "[len(path)]]:": "[len(path)]]:\n"
            "            if letter in path:\n"
            "                continue"
        },
    ),
    "fewest_steps": Interview(
        _cost(
            "the time for an m by n maze",
            "O(m + n); *O(mn); O(m²n²); O(3^(mn))",
            "Breadth first, each tile joins the queue at most once.",
        ),
        "The left and right edges join: a step off one comes in at the other, in the same row.",
        "Take the remainder of the column as soon as you step.",
        {"if 0 <= r < height and 0 <= c < width": "c %= width\n            if 0 <= r < height"},
    ),
    "brackets": Interview(
        _cost(
            "the number of calls, for n pairs",
            "O(n²); O(2^n); *O(4^n); O(n!)",
            "A string has 2n places, and each has at most two choices.",
        ),
        "Brackets may nest only two deep: never more than two may be open at once.",
        "You know how many are open. When must you refuse another?",
        {"if opened < n:": "if opened < n and opened - closed < 2:"},
    ),
    "count_routes": Interview(
        _cost(
            "the time for an m by n grid, with a table or a memo",
            "O(1); *O(mn); O(m²n²); O(2^(m + n))",
            "Each tile's count is one sum, of two that are known already.",
        ),
        "A step may also go right and down at once, diagonally. The answer may then be larger.",
        "A route into a tile now comes from one of three.",
        {
            "routes[row][column - 1]": "routes[row][column - 1]\n"
            "            routes[row][column] += routes[row - 1][column - 1]"
        },
    ),
    "palindrome_cuts": Interview(
        _cost(
            "the time for n letters, with the copying of each answer",
            "O(n²); O(n³); *O(n·2^n); O(n!)",
            "If the letters are all alike, each of n - 1 gaps may be cut or not.",
        ),
        "The pieces of one answer must all be different.",
        "Refuse a piece that the path has already.",
        {"if piece != piece[::-1]:": "if piece != piece[::-1] or piece in path:"},
    ),
}
FOLLOW_UPS = {name + TWISTED: name for name in INTERVIEWS}  # each with the exercise before it


@cache
def twisted(exercise: Exercise) -> Exercise:
    """It is called as the exercise's last LeetCode form is, so one answer leads to the next."""
    interview, source = INTERVIEWS[exercise.name], exercise.source
    for old, new in interview.edits.items():
        source = source.replace(old, new)
    names: dict[str, Any] = {}
    exec(compile(source, f"<{exercise.name}{TWISTED}>", "exec"), names)
    before: Problem = exercise.problems[-1]
    missed = Mistake(
        "a missed rule",
        f"Your answers would be right without this rule. {interview.twist}",
        models=[before.right],
    )
    judge = replace(
        before,
        right=names[exercise.name],
        workloads=[each for each in before.workloads if each.is_required],
        examples=[*interview.examples, *before.examples],
        mistakes=[missed],
    )
    return Exercise(
        exercise.name + TWISTED,
        answer=source,
        judge=judge,
        hints=["Which of your lines does the new rule touch? The rest can stay.", interview.hint],
        why="This is the answer to the first problem, with one small change.",
    )
