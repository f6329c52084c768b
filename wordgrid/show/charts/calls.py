"""Calls against size, for anyone's recursive functions."""

from collections import Counter
from collections.abc import Iterable, Mapping
from textwrap import shorten
from typing import Any

from wordgrid.analysis.calls import Arguments, Run, count_calls
from wordgrid.show.charts.chart import Chart, painted
from wordgrid.show.charts.layout import at_places, by_tens, captioned
from wordgrid.show.charts.marks import Line, Lines, Spot
from wordgrid.show.palette import FIND, INK, MUTED, SOLVERS, STEP
from wordgrid.show.picture import plural
from wordgrid.watching.shown import shown

# The first two are the naive and the trie solver's, as on the other charts.
STYLES = [
    (SOLVERS["naive"], "square"), (SOLVERS["trie"], "circle"), (STEP, "triangle"),
    (FIND, "diamond"), (INK, "star"), (MUTED, "plus"),
]  # fmt: skip
LONGEST_NAME = 20
WIDE_RANGE = 30  # the largest size over the smallest, from which sizes are spread by their ratios


@painted
def growth(
    functions: Mapping[str, Any],
    sizes: Iterable[int],
    arguments: Arguments = lambda size: (size,),
    *,
    size_label: str = "size",
) -> Chart:
    """A line for each named function: its calls, as `watch` counts them, on `arguments(size)`.

    A run that fails or runs away is marked with a cross. What a function returns is not checked.
    """
    _check_functions(functions)
    sizes = _in_order(sizes)
    if not callable(arguments):
        raise TypeError("arguments must be a function of the size, such as lambda n: (n,)")
    runs = count_calls(functions, sizes, arguments)
    is_wide = 0 < sizes[0] * WIDE_RANGE <= sizes[-1]
    notes = [
        f"{'Both scales are' if is_wide else 'The scale is'} logarithmic: "
        "each grid line is 10 times the one below.",
        *(_trouble(_short(name), each) for name, each in runs.items()),
    ]
    marks = _lines(runs, sizes, str(size_label), is_wide=is_wide)
    return Chart(_finding(runs, sizes[-1]), " ".join(filter(None, notes)), marks)


def _check_functions(functions: Mapping[str, Any]) -> None:
    if not isinstance(functions, Mapping):
        raise TypeError('give each function a name, in a dictionary such as {"mine": queens}')
    if not 1 <= len(functions) <= len(STYLES):
        raise ValueError(f"give 1 to {len(STYLES)} functions, not {len(functions)}")
    for name, function in functions.items():
        if not callable(function) and type(function).__module__ == "builtins":
            raise TypeError(
                f"{name!r} must be a function, with no brackets after it, "
                f"but it is {shown(function, 40)}"
            )


def _in_order(sizes: Iterable[int]) -> list[int]:
    given = list(sizes) if isinstance(sizes, Iterable) else []
    if not given or not all(hasattr(size, "__index__") for size in given):
        raise ValueError(
            f"sizes must be some whole numbers, such as range(4, 9), not {shown(sizes, 40)}"
        )
    return sorted(set(map(int, given)))


def _short(name: object) -> str:
    text = str(name)
    return text if len(text) <= LONGEST_NAME else f"{text[: LONGEST_NAME - 1]}…"


def _finding(runs: dict[str, list[Run]], largest: int) -> str:
    """Counts, and no winner: two styles of one search can differ several times over."""
    ends = {name: each[-1] for name, each in runs.items()}
    counts = {name: run.calls for name, run in ends.items() if run.calls and not run.error}
    if not counts:
        return f"At size {largest:,} there is no count to show"
    most, fewest = max(counts, key=counts.__getitem__), min(counts, key=counts.__getitem__)
    finding = f"At size {largest:,}, “{_short(most)}” makes {plural(counts[most], 'call')}"
    if most != fewest:
        return f"{finding} and “{_short(fewest)}” makes {counts[fewest]:,}"
    if len(counts) > 1:
        return f"{finding}, and so does “{_short(list(counts)[1])}”"
    return finding


def _outcome(run: Run) -> str:
    if run.error:
        return f"{'stopped' if run.ran_away else 'fails'} at {run.size:,}"
    return f"{run.calls:,}" if run.calls else "no calls"


def _trouble(name: str, runs: list[Run]) -> str:
    """Why a line is broken or missing, if it is."""
    failed = [run for run in runs if run.error]
    if not failed:
        return "" if any(run.calls for run in runs) else f"“{name}” makes no recursive calls."
    first = failed[0]
    if first.ran_away:
        return f"“{name}” used up the budget of work at size {first.size:,}, and was stopped (✕)."
    error = shorten(f"{type(first.error).__name__}: {first.error}", 70, placeholder="…")
    return f"“{name}” first fails at size {first.size:,} (✕), with {error.rstrip(':.')}."


def _lines(runs: dict[str, list[Run]], sizes: list[int], label: str, *, is_wide: bool) -> Lines:
    up = by_tens("calls", [run.calls for each in runs.values() for run in each if run.calls] or [1])
    crosses: Counter[tuple[int, float]] = Counter()

    def cross(run: Run) -> Spot:
        """It stands at the calls made by then. One on top of another is smaller, so both show."""
        at = run.size, max(run.calls, up.low)
        crosses[at] += 1
        text = f"{'stopped' if run.ran_away else 'fails'} after {plural(run.calls, 'call')}"
        return Spot(*at, "cross", text, scale=1 / crosses[at])

    lines = []
    for (name, each), style in zip(runs.items(), STYLES, strict=False):
        calls = {run.size: run.calls for run in each if run.calls and not run.error}
        values, spots = [calls.get(size) for size in sizes], [cross(r) for r in each if r.error]
        lines.append(Line(_short(name), _outcome(each[-1]), values, *style, spots))
    return captioned(at_places(label, sizes, logarithmic=is_wide), up, sizes, lines)
