"""Telling the learner why their code gave no answer."""

import linecache
import re

from wordgrid.practice.report import Part, listing
from wordgrid.practice.running.worker import Outcome

EXPLANATIONS = {
    "hang": "Your code did not finish, so it was stopped. Look for a loop that never ends, "
    "or a search that never gives up on a path.",
    "out of time": "Your code is too slow: the check ran out of time on small cases.",
    "crash": "Your code ended the process that it ran in, as endless recursion can once "
    "Python's limit is raised. Your notebook is unharmed.",
    "RecursionError": "Your code called itself until Python gave up (RecursionError). "
    "What should stop it, and does each call come nearer to that?",
    "SystemExit": "Your code called `exit()`. To hand back an answer, use `return`.",
    "EOFError": "Your code called `input()`. All that it needs arrives in its parameters.",
    "BdbQuit": "Your code started the debugger, which cannot be used during a check.",
    "MemoryError": "Your code ran out of memory. Look for something that grows without end.",
}
# Python's own words for the slips that the lessons make likely, and what they mean here.
ADVICE = {
    "'dict' object has no attribute 'add'": "`{}` is an empty dictionary. An empty set is `set()`.",
    r"(add|remove|append)\(\) takes exactly one argument \(2": "A cell is one thing, so it needs "
    "brackets of its own: `used.add((row, column))`.",
    "unhashable type: 'list'": "A set cannot hold a list. Write a cell as `(row, column)`.",
    "'list' object has no attribute '(tile|cells|neighbours)'": "Here the board is a plain list "
    "of lists. Read a tile with `board[row][column]`.",
    "type object '\\w+' has no attribute '(children|word)'": "A class is only the plan for a room. "
    "Make a new room with brackets, as in `Node()`.",
    "'dict' object has no attribute '(children|word)'": "A dictionary stands where a room should "
    "be. A new room is `Node()`, and `.children` holds its doors.",
    r"KeyError: \(-?\d+, -?\d+\)": "If that line is the unmark, the cell was not marked. Is it "
    "marked first? And can a path step on a tile that is in use, and so unmark it twice?",
    "KeyError: 'qu'": "No door is labelled `qu`: that tile takes two doors, one after the other.",
    "no attribute '(follow|is_spent|trim)'": "That method belongs to the course's rooms. "
    "With your own, use `.children` and `.word`.",
}


def trouble(outcome: Outcome) -> list[Part]:
    raised = f"{outcome.error}: {outcome.message}".removesuffix(": ").replace("`", "'")
    lines = [
        f"line {line}, in {function}:  {linecache.getline(filename, line).strip()}".removesuffix(
            ":  "
        )
        for filename, line, function in outcome.places
    ]
    return [
        EXPLANATIONS.get(outcome.error, f"Your code raised `{raised}`"),
        listing("\n".join(lines)) if lines else "",
        next((advice for words, advice in ADVICE.items() if re.search(words, raised)), ""),
    ]


def printed(outcome: Outcome) -> list[Part]:
    lines = outcome.printed.strip("\n").splitlines()
    if not lines:
        return []
    return ["It printed:", listing("\n".join(lines[:8] + ["…"] * (len(lines) > 8)))]
