"""Telling the learner why their code gave no answer."""

import linecache
from collections.abc import Callable

from wordgrid.practice.report import Part, listing
from wordgrid.practice.running.jobs import Outcome

EXPLANATIONS = {
    "hang": "Your code did not finish, so it was stopped. Look for a loop that never ends, "
    "or a search that never gives up on a path.",
    "too slow": "Your code is too slow: it used up the check's budget of work on small cases.",
    "crash": "Your code ended the process that it ran in, as endless recursion can once "
    "Python's limit is raised. Your notebook is unharmed.",
    "RecursionError": "Your code called itself until Python gave up (RecursionError). "
    "What should stop it, and does each call come nearer to that?",
    "SystemExit": "Your code called `exit()`. To hand back an answer, use `return`.",
    "EOFError": "Your code called `input()`. All that it needs arrives in its parameters.",
    "Debugger": "Your code started the debugger, which cannot be used during a check.",
    "MemoryError": "Your code ran out of memory. Look for something that grows without end.",
}


def accident(outcome: Outcome, advice_on: Callable[[str], str]) -> list[Part]:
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
        advice_on(raised),
    ]


def printed(outcome: Outcome) -> list[Part]:
    lines = outcome.printed.strip("\n").splitlines()
    if not lines:
        return []
    return ["It printed:", listing("\n".join(lines[:8] + ["…"] * (len(lines) > 8)))]
