"""Turning figures into sentences that stay true whichever way the figures fall."""

from collections.abc import Sequence

from wordgrid.counting import Counts
from wordgrid.show.picture import plural

DERIVED = "Naive counts are exact, but derived from one trie walk."


def times(ratio: float) -> str:
    """A ratio, with a decimal place only while that matters."""
    return f"{ratio:,.0f}" if ratio >= 10 else f"{round(ratio, 1):g}"


def roughly(ratio: float) -> str:
    """A measured ratio, to no more figures than a second run would repeat."""
    return times(ratio if ratio < 3 else round(float(f"{ratio:.2g}")))


def percent(share: float) -> str:
    """A share that never rounds to all or nothing."""
    if 0 < share < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < share < 1 else f"{share:.0%}"


def name(counts: Counts) -> str:
    return f"{counts.solver} (derived)" if counts.derived else counts.solver


def derivation(*counts: Counts) -> str:
    return f" {DERIVED}" if any(each.derived for each in counts) else ""


def extremes(values: Sequence[float]) -> tuple[int, int]:
    """Where the least and the greatest of two or more values stand, the earlier place first."""
    order = sorted(range(len(values)), key=values.__getitem__)
    return min(order[0], order[-1]), max(order[0], order[-1])


def visits_against(visits: int, other: int) -> str:
    """The words that fit between 'this solver makes' and 'that solver'."""
    if visits == other:
        return "as many visits as"
    if visits and other >= 2 * visits:
        return f"{times(other / visits)} times fewer visits than"
    if other and visits >= 2 * other:
        return f"{times(visits / other)} times as many visits as"
    return f"{plural(abs(visits - other), 'more visit' if visits > other else 'fewer visit')} than"
