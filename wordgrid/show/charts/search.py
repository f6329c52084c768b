"""Charts of searches that have been counted already."""

from collections.abc import Sequence

from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from wordgrid.board import Board, Rows
from wordgrid.counting import Counts
from wordgrid.inputs import as_board
from wordgrid.show.charts.chart import Chart, Part, label, refusal, stacked_bars
from wordgrid.show.charts.wording import derivation, extremes, name, percent, times, visits_against
from wordgrid.show.palette import FIND, INK, MUTED, PAPER, PRUNE, STEP, STEP_TINT
from wordgrid.show.picture import plural, require
from wordgrid.spelling import MOST_WORDS

SHADES = LinearSegmentedColormap.from_list("visits", [PAPER, STEP_TINT, STEP, "#04283d"])
MOST_LABELLED_BARS = 12
NEED = "this chart needs the result of wordgrid.count(...)"


def work(*counts: Counts) -> Chart:
    """Each solver's visits as one bar, split into steps and prunes."""
    if not counts:
        raise TypeError("work needs at least one result of wordgrid.count(...)")
    for each in counts:
        require(each, Counts, NEED)
        if causes := each.mismatches(MOST_WORDS):
            return refusal(causes)
    solvers = [each.solver for each in counts]
    if len(set(solvers)) == len(solvers):
        names = [f"the {solver} solver" for solver in solvers]
        headings = [name(each) for each in counts]
    else:
        names = [f"search {number}" for number in range(1, len(counts) + 1)]
        headings = [f"{number}. {name(each)}" for number, each in enumerate(counts, start=1)]
    visits = [each.visits for each in counts]
    first, last = extremes(visits)
    if len(counts) == 1:
        finding = f"{names[0]} makes {plural(visits[0], 'visit')}"
    else:
        finding = (
            f"{names[last]} makes {visits_against(visits[last], visits[first])} {names[first]}"
        )
    note = "Every visit is a step (solid) or a prune (striped). A shorter bar is less searching."
    bars = {
        f"{heading}: {plural(each.visits, 'visit')}": [
            Part(each.steps, plural(each.steps, "step"), STEP),
            Part(each.prunes, plural(each.prunes, "prune"), PRUNE, hatched=True),
        ]
        for heading, each in zip(headings, counts, strict=True)
    }
    return stacked_bars(Chart(finding.capitalize(), note + derivation(*counts)), bars)


def prunes_by_depth(counts: Counts) -> Chart:
    """How far along a path the prunes happen."""
    require(counts, Counts, NEED)
    if causes := counts.mismatches(MOST_WORDS):
        return refusal(causes)
    if not counts.prunes:
        return _no_prunes(counts)
    depths = range(1, max(counts.visits_by_depth) + 1)
    prunes = [counts.prunes_by_depth[depth] for depth in depths]
    peak = prunes.index(max(prunes)) + 1
    chart = Chart(
        f"The {counts.solver} solver makes {percent(max(prunes) / counts.prunes)} of its prunes "
        + ("at the start tile" if peak == 1 else f"at depth {peak}"),
        f"{plural(counts.prunes, 'prune')} in all. A prune at depth 3 turns down "
        f"the third tile of a path.{derivation(counts)}",
    )
    return _columns(chart, prunes, "depth of the tile turned down")


def words_ruled_out(counts: Counts) -> Chart:
    """The prunes, grouped by how many words each one turns away from a path."""
    require(counts, Counts, NEED)
    if causes := counts.mismatches(MOST_WORDS):
        return refusal(causes)
    if not counts.prunes:
        return _no_prunes(counts)
    by_words = counts.prunes_by_words_ruled_out
    least, most = min(by_words), max(by_words)
    mean = sum(words * prunes for words, prunes in by_words.items()) / counts.prunes
    if least == most:
        finding = f"Every {counts.solver} prune rules out exactly {plural(most, 'word')}"
    else:
        finding = (
            f"One {counts.solver} prune rules out up to {plural(most, 'word')}, "
            f"and {times(mean) if mean >= 0.1 else 'under 0.1'} on average"
        )
    note = "A word that is ruled out cannot go this way. It may still lie elsewhere."
    if counts.solver != "naive":
        note += " A naive prune always rules out just one."
    if least == 0:
        note += " At 0, no word was left to find that way."
    groups = [(0, 0)] * (least == 0) + [(1, 1)]
    groups += [
        (max(2, 10**power), 10 ** (power + 1) - 1) for power in range(max(2, len(str(most))))
    ]
    prunes = [sum(n for words, n in by_words.items() if a <= words <= b) for a, b in groups]
    ticks = [f"{a:,}" if a == b else f"{a:,}–{b:,}" for a, b in groups]
    chart = Chart(finding, note + derivation(counts))
    return _columns(chart, prunes, "words ruled out by one prune", ticks)


def heat_map(board: Board | Rows, counts: Counts) -> Chart:
    """The board, with each tile shaded by how often it was visited."""
    board = as_board(board)
    require(counts, Counts, NEED)
    if causes := counts.mismatches(MOST_WORDS):
        return refusal(causes)
    if not set(counts.visits_by_tile) <= set(board.cells):
        raise ValueError("these counts come from another board: they visit tiles that it lacks")
    visits = {cell: counts.visits_by_tile[cell] for cell in board.cells}
    busiest = max(visits, key=visits.__getitem__)
    least, most = min(visits.values()), visits[busiest]
    note = "Darker tiles had more visits, from white for none."
    if least == most:
        finding = f"The {counts.solver} solver visits every tile {plural(most, 'time')}"
    else:
        finding = f"The {counts.solver} solver visits a tile between {least:,} and {most:,} times"
        note += f" No tile had more than the framed one, at {busiest}."
    chart = Chart(finding, note + derivation(counts), beside=True)
    axes = chart.plain_axes()
    axes.set_axis_off()
    grid = [[visits[row, column] for column in range(board.width)] for row in range(board.height)]
    axes.pcolormesh(
        grid, cmap=SHADES, vmin=0, vmax=most or 1, edgecolor="#e4e9ee",
        linewidth=min(1, 12 / max(board.height, board.width)),
    )  # fmt: skip
    axes.set(aspect="equal", ylim=(board.height, 0))
    side = 300 / max(board.height, board.width)  # of a tile, in points
    for (row, column), number in visits.items() if side >= 12 else ():
        tile, centre = board.tile((row, column)), (column + 0.5, row + 0.5)
        style = {
            "ha": "center",
            "color": PAPER if number > 0.56 * most else INK,
            "in_layout": False,
        }
        size = min(side * 0.44, side / len(tile))
        label(axes, tile, centre, (0, side * 0.17), size=size, weight="bold", **style)
        size = min(side * 0.33, 20, side * 1.5 / len(f"{most:,}"))
        label(axes, f"{number:,}", centre, (0, -side * 0.26), size=size, **style)
    if least < most:
        corner = busiest[1], busiest[0]
        axes.add_patch(Rectangle(corner, 1, 1, fill=False, color=FIND, lw=3, clip_on=False))
    return chart


def _columns(chart: Chart, prunes: Sequence[int], across: str, ticks: Sequence[str] = ()) -> Chart:
    axes = chart.plain_axes(across, "prunes")
    places = range(1, len(prunes) + 1)
    axes.bar(places, prunes, 0.72, color=PRUNE, hatch="//", edgecolor=PAPER, linewidth=0)
    axes.set(xlim=(0.4, max(len(prunes), 3) + 0.6), ylim=(0, max(prunes) * 1.15))
    if len(prunes) > MOST_LABELLED_BARS:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.yaxis.set_major_formatter("{x:,.0f}")
        return chart
    axes.set_xticks(places, ticks or [str(place) for place in places], color=INK)
    axes.set_yticks([])
    size = 14 if len(prunes) * len(f"{max(prunes):,}") < 60 else 11
    for place, number in zip(places, prunes, strict=True):
        style = {"size": size, "weight": "bold", "color": INK if number else MUTED}
        label(axes, f"{number:,}", (place, number), (0, 10), ha="center", **style)
    return chart


def _no_prunes(counts: Counts) -> Chart:
    note = "Every visit was a step." if counts.visits else "It makes no visits at all."
    return Chart(f"The {counts.solver} solver makes no prunes here", note + derivation(counts))
