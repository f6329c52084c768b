"""Charts of searches that have been counted already."""

from collections.abc import Sequence

from wordgrid.board import Board, Cell, Rows
from wordgrid.counting import Counts
from wordgrid.inputs import as_board
from wordgrid.show.charts.chart import Chart, painted, refusal
from wordgrid.show.charts.layout import from_zero, on_one_scale
from wordgrid.show.charts.marks import Axis, Bar, Columns, Part, Tile, Tiles
from wordgrid.show.charts.wording import derivation, extremes, name, percent, times, visits_against
from wordgrid.show.palette import FIND, INK, PAPER, PRUNE, STEP, STEP_TINT
from wordgrid.show.picture import plural, require
from wordgrid.show.unlike import input_labels, unlike_inputs
from wordgrid.spelling import MOST_WORDS

SHADES = [PAPER, STEP_TINT, STEP, "#04283d"]  # from no visits to the most
MOST_TICKS = 12
NEED = "this chart needs the result of wordgrid.count(...)"


@painted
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
    note = "Every visit is a step (solid) or a prune (striped). A shorter bar is less searching."
    if unlike := unlike_inputs(counts):
        finding = f"these counts come from {unlike}"
        note += " To compare solvers, count each again on the same board and words."
    elif len(counts) == 1:
        finding = f"{names[0]} makes {plural(visits[0], 'visit')}"
    else:
        finding = (
            f"{names[last]} makes {visits_against(visits[last], visits[first])} {names[first]}"
        )
    bars = [
        _visits_bar(heading + inputs, each)
        for heading, inputs, each in zip(headings, input_labels(counts), counts, strict=True)
    ]
    return Chart(finding.capitalize(), note + derivation(*counts), on_one_scale(bars))


def _visits_bar(heading: str, counts: Counts) -> Bar:
    steps = Part("steps", counts.steps, f"{counts.steps:,}", STEP)
    prunes = Part("prunes", counts.prunes, f"{counts.prunes:,}", PRUNE, hatched=True)
    return Bar(heading, plural(counts.visits, "visit"), [steps, prunes])


@painted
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
    return Chart(
        f"The {counts.solver} solver makes {percent(max(prunes) / counts.prunes)} of its prunes "
        + ("at the start tile" if peak == 1 else f"at depth {peak}"),
        f"{plural(counts.prunes, 'prune')} in all. A prune at depth 3 turns down "
        f"the third tile of a path.{derivation(counts)}",
        _columns(prunes, "depth of the tile turned down", list(map(str, depths))),
    )


@painted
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
    marks = _columns(prunes, "words ruled out by one prune", ticks)
    return Chart(finding, note + derivation(counts), marks)


@painted
def heat_map(board: Board | Rows, counts: Counts) -> Chart:
    """The board, with each tile shaded by how often it was visited."""
    board = as_board(board)
    require(counts, Counts, NEED)
    if causes := counts.mismatches(MOST_WORDS):
        return refusal(causes)
    if counts.board and counts.board.rows != board.rows:
        raise ValueError("these counts come from another board: count again on this one")
    visits = {cell: counts.visits_by_tile[cell] for cell in board.cells}
    busiest = max(visits, key=visits.__getitem__)
    least, most = min(visits.values()), visits[busiest]
    note = "Darker tiles had more visits, from white for none."
    if least == most:
        finding = f"The {counts.solver} solver visits every tile {plural(most, 'time')}"
    else:
        finding = f"The {counts.solver} solver visits a tile between {least:,} and {most:,} times"
        note += f" No tile had more than the framed one, at {busiest}."

    def tile(cell: Cell) -> Tile:
        share = visits[cell] / (most or 1)
        frame = FIND if cell == busiest and least < most else ""
        ink = PAPER if share > 0.56 else INK
        return Tile(board.tile(cell), visits[cell], _shade(share), ink, frame)

    rows = [[tile((row, column)) for column in range(board.width)] for row in range(board.height)]
    return Chart(finding, note + derivation(counts), Tiles(rows))


def _shade(share: float) -> str:
    place = share * (len(SHADES) - 1)
    below = min(int(place), len(SHADES) - 2)
    pairs = zip(*(bytes.fromhex(shade[1:]) for shade in SHADES[below : below + 2]), strict=True)
    return "#" + bytes(round(a + (b - a) * (place - below)) for a, b in pairs).hex()


def _columns(prunes: Sequence[int], label: str, names: Sequence[str]) -> Columns:
    ticks = list(enumerate(names, start=1))[:: 1 + (len(names) - 1) // MOST_TICKS]
    across = Axis(label, 0.5, max(len(prunes), 3) + 0.5, ticks)
    return Columns(across, from_zero("prunes", max(prunes) * 1.15), prunes, PRUNE)


def _no_prunes(counts: Counts) -> Chart:
    note = "Every visit was a step." if counts.visits else "It makes no visits at all."
    return Chart(f"The {counts.solver} solver makes no prunes here", note + derivation(counts))
