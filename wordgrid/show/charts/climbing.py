"""The score of a Boggle board as it is improved."""

from matplotlib.ticker import MaxNLocator

from wordgrid.boggle import Climb
from wordgrid.show.charts.chart import Chart, label
from wordgrid.show.palette import CORRIDOR, MUTED, RULE, STEP
from wordgrid.show.picture import plural, require


def climb(result: Climb) -> Chart:
    """The score at each step of `boggle.climb(...)`, and the best score so far."""
    require(result, Climb, "this chart needs the result of boggle.climb(...)")
    current, best = zip(*result.history, strict=True)
    steps, summit = len(best) - 1, best.index(best[-1])
    if summit:
        finding = (
            f"The best score climbs from {best[0]:,} to {best[-1]:,}, reached at step {summit:,}"
        )
    else:
        finding = f"No step beats the first board's {plural(best[0], 'point')}"
    chart = Chart(
        finding,
        "Each step tries one small change. Some changes for the worse are kept, "
        "so that the climber can leave a small hill.",
    )
    axes = chart.plain_axes("steps", "points")
    axes.plot(current, color=CORRIDOR, linewidth=0.9)
    axes.plot(best, color=STEP, linewidth=3, drawstyle="steps-post")
    axes.plot(summit, best[-1], "o", color=STEP, markersize=9, clip_on=False)
    top = max(best[-1], 1) * 1.1
    axes.set(xlim=(0, steps), ylim=(0, top))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
        axis.set_major_formatter("{x:,.0f}")
    axes.grid(axis="y", color=RULE, linewidth=0.6)
    upper = max(best[-1], 0.3 * top)  # the two labels keep clear of each other and of the axis
    lower = min(max(current[-1], 0.1 * top), upper - 0.2 * top)
    label(axes, f"best so far\n{best[-1]:,}", (steps, upper), (9, 0), color=STEP, weight="bold")
    label(axes, f"current\n{current[-1]:,}", (steps, lower), (9, 0), color=MUTED, weight="bold")
    return chart
