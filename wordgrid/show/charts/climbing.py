"""The score of a Boggle board as it is improved."""

from wordgrid.boggle import Climb
from wordgrid.show.charts.chart import Chart, painted
from wordgrid.show.charts.layout import captioned, from_zero
from wordgrid.show.charts.marks import Line, Spot
from wordgrid.show.palette import MUTED, STEP
from wordgrid.show.picture import plural, require


@painted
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
    # Most steps change nothing, and a line that moves in steps does without them.
    moves = [0, *(n for n in range(1, steps) if current[n] != current[n - 1]), steps]
    top = Spot(summit, best[-1], "circle", f"{best[-1]:,}", scale=0.6)
    lines = [
        Line("current", f"{current[-1]:,}", [current[n] for n in moves], MUTED, faint=True),
        Line("best so far", f"{best[-1]:,}", [best[n] for n in moves], STEP, spots=[top]),
    ]
    points = from_zero("points", max(best[-1], 1) * 1.1)
    return Chart(
        finding,
        "Each step tries one small change. Some changes for the worse are kept, "
        "so that the climber can leave a small hill.",
        captioned(from_zero("steps", steps), points, moves, lines),
    )
