"""A job that sees whether `itertools` makes an attempt's choices for it."""

import builtins
import itertools
import sys
from collections.abc import Iterator
from typing import Any

from wordgrid.practice.attempts.origins import functions_of
from wordgrid.practice.running.jobs import Job

ENUMERATORS = ("combinations", "combinations_with_replacement", "permutations", "product")
LONGEST_HELP = 2  # a search may well loop over pairs, such as of queens or of coordinates


def enumerator_used(jobs: list[Job], assertions: set[int], attempt: object) -> str:
    """The name of one that yields whole runs of choices, or "" if none does.

    On the lines of `assertions` it only checks an answer that has been made already.
    """
    used: list[str] = []

    def spying(real: Any) -> Any:
        def spy(*arguments: Any, **options: Any) -> Iterator[tuple[Any, ...]]:
            for choices in real(*arguments, **options):
                if len(choices) > LONGEST_HELP and sys._getframe(1).f_lineno not in assertions:
                    used.append(real.__name__)
                yield choices

        return spy

    spies = {id(real): spying(real) for real in (getattr(itertools, name) for name in ENUMERATORS)}
    homes = [vars(itertools), vars(builtins), *(each.__globals__ for each in functions_of(attempt))]
    replaced = [
        (home, name, real) for home in homes for name, real in home.items() if id(real) in spies
    ]
    try:
        for home, name, real in replaced:
            home[name] = spies[id(real)]
        for job in jobs:
            job(attempt)
    finally:
        for home, name, real in replaced:
            home[name] = real
    return "".join(used[:1])
