"""Calls against size, for anyone's recursive functions."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import nan
from textwrap import shorten
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator

from wordgrid.analysis.calls import Arguments, Run, count_calls
from wordgrid.show.charts.chart import Chart
from wordgrid.show.charts.lines import Line, draw_lines, scale_counts
from wordgrid.show.palette import FIND, INK, MUTED, PAPER, SOLVERS, STEP
from wordgrid.show.picture import plural
from wordgrid.watching.shown import shown

# The first two are the naive and the trie solver's, as on the other charts.
STYLES = [
    (SOLVERS["naive"], "s"), (SOLVERS["trie"], "o"), (STEP, "^"),
    (FIND, "D"), (INK, "v"), (MUTED, "P"),
]  # fmt: skip
LONGEST_NAME = 20
MOST_TICKS = 8
WIDE_RANGE = 30  # the largest size over the smallest, from which sizes are spread by their ratios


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
    chart = Chart(_finding(runs, sizes[-1]), " ".join(filter(None, notes)))
    axes = chart.plain_axes(size_label, "calls (log scale)")
    _scale_sizes(axes, sizes, logarithmic=is_wide)
    counts = [run.calls for each in runs.values() for run in each if run.calls]
    scale_counts(axes, counts or [1], logarithmic=True)
    lines = [
        Line(
            f"{_short(name)}\n{_outcome(each[-1])}",
            [run.size for run in each],
            [run.calls if run.calls and not run.error else nan for run in each],
            *style,
        )
        for (name, each), style in zip(runs.items(), STYLES, strict=False)
    ]
    draw_lines(axes, lines)
    _cross_failures(axes, runs.values())
    return chart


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


def _scale_sizes(axes: Axes, sizes: list[int], *, logarithmic: bool) -> None:
    if logarithmic:
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    ticks = sizes[:: -1 - (len(sizes) - 1) // MOST_TICKS]  # backwards, to keep the largest
    axes.set_xticks(ticks, [f"{size:,}" for size in ticks])
    axes.update_datalim([(sizes[0], 1), (sizes[-1], 1)])  # even where no line reaches


def _cross_failures(axes: Axes, lines: Iterable[list[Run]]) -> None:
    """A cross stands at the calls made by then. One on top of another is smaller, so both show."""
    foot, _ = axes.get_ylim()
    crosses: Counter[tuple[int, float]] = Counter()
    for runs, (colour, _marker) in zip(lines, STYLES, strict=False):
        for at in ((run.size, max(run.calls, foot)) for run in runs if run.error):
            crosses[at] += 1
            axes.scatter(
                *at, 300 / crosses[at] ** 2, colour,
                marker="X", edgecolors=PAPER, clip_on=False, zorder=3,
            )  # fmt: skip
