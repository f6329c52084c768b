"""Experiments: change one thing, count again, and draw a line for each solver."""

from collections.abc import Iterable, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator

from wordgrid.analysis.growth import WORD_LENGTH, corner, quick_count, words_sharing
from wordgrid.board import Board, Rows
from wordgrid.counting import Counts, count
from wordgrid.inputs import as_board, distinct_words
from wordgrid.samples import random_board
from wordgrid.show.charts.chart import Chart, label, refusal
from wordgrid.show.charts.lines import Line, draw_lines, scale_counts
from wordgrid.show.charts.wording import derivation, name, times, visits_against
from wordgrid.show.palette import INK, MUTED, PAPER, SOLVERS
from wordgrid.show.picture import plural
from wordgrid.solvers import Solver, find_words, find_words_naive
from wordgrid.spelling import MOST_WORDS, mismatches

NAIVE_AND_TRIE = (find_words_naive, find_words)
MARKERS = {"naive": "s", "trie": "o", "trimmed": "^"}
BOARD_SIZES = (2, 4, 6, 8, 10, 12)
LONGEST_SHARED = 4

Series = list[Counts]  # one solver's counts, at each setting of an experiment


def visits_by_words(
    board: Board | Rows, words: Iterable[str], *, solvers: Iterable[Solver] = NAIVE_AND_TRIE
) -> Chart:
    """Visits for longer and longer beginnings of the word list."""
    board, words, solvers = as_board(board), distinct_words(words), some_solvers(solvers)
    if not words:
        return Chart("There are no words to look for", "Give at least one to draw this chart.")
    if causes := mismatches(board, words, MOST_WORDS):
        return refusal(causes)
    if len(solvers) == 1:
        return _one_solver_by_words(solvers[0], board, words)
    rounds = (lead * 10**power for power in range(len(str(len(words)))) for lead in (1, 3))
    sizes = [size for size in rounds if size == 1 < len(words) or size * 1.5 <= len(words)]
    sizes.append(len(words))
    lines = [[quick_count(solver, board, words[:size]) for size in sizes] for solver in solvers]
    first, last = lines[0][-1], lines[-1][-1]
    chart = Chart(
        f"With {plural(len(words), 'word')}, the {last.solver} solver makes "
        f"{visits_against(last.visits, first.visits)} the {first.solver} solver",
        "Both scales are logarithmic: each grid line is 10 times the one below."
        + derivation(*(line[-1] for line in lines)),
    )
    axes = chart.plain_axes("words in the list", "visits (log scale)")
    axes.set_xscale("log")
    ticks = sizes if len(sizes) < 7 else [1, *sizes[::-2]]
    axes.set_xticks(ticks, [f"{size:,}" for size in ticks])
    axes.xaxis.set_minor_locator(NullLocator())
    _draw(axes, sizes, lines, logarithmic=True)
    _mark_gap(axes, sizes[-1], first.visits, last.visits, logarithmic=True)
    return chart


def _one_solver_by_words(solver: Solver, board: Board, words: list[str]) -> Chart:
    sizes = sorted({len(words) * sixths // 6 for sixths in range(7)})
    line = [quick_count(solver, board, words[:size]) for size in sizes]
    whole = line[-1]
    each = whole.visits / len(words)
    chart = Chart(
        f"The {whole.solver} solver makes {plural(whole.visits, 'visit')} for "
        f"{plural(len(words), 'word')}: about {times(each) if each >= 1 else f'{each:.2g}'} a word",
        f"The same {board.height}×{board.width} board, with more and more of the list."
        + (" Counts are exact, but derived by a short cut." if whole.derived else ""),
    )
    axes = chart.plain_axes("words in the list", "visits")
    axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
    _draw(axes, sizes, [line], logarithmic=False)
    return chart


def visits_by_board_size(words: Iterable[str], *, diagonals: bool = False) -> Chart:
    """Visits on larger and larger corners of `samples.random_board(12)`."""
    words = distinct_words(words)
    if not words:
        return Chart("There are no words to look for", "Give at least one to draw this chart.")
    boards = [corner(size, diagonals) for size in BOARD_SIZES]
    if causes := mismatches(boards[-1], words, MOST_WORDS):
        return refusal(causes)
    naive, trie = ([quick_count(s, board, words) for board in boards] for s in NAIVE_AND_TRIE)
    savings = [slow.visits / quick.visits for slow, quick in zip(naive, trie, strict=True)]
    if min(savings) >= 2:
        least = int(min(savings))
        finding = (
            f"At each marked size, the trie solver makes at least {least:,} times fewer visits"
        )
    else:
        against = visits_against(trie[-1].visits, naive[-1].visits)
        finding = f"On the largest board, the trie solver makes {against} the naive solver"
    chart = Chart(
        finding,
        f"{plural(len(words), 'word')}, {'with' if diagonals else 'no'} diagonals. The scale is "
        f"logarithmic: each grid line is 10 times the one below.{derivation(*naive)}",
    )
    axes = chart.plain_axes("size of the board", "visits (log scale)")
    axes.set_xticks(BOARD_SIZES, [f"{size}×{size}" for size in BOARD_SIZES])
    _draw(axes, BOARD_SIZES, [naive, trie], logarithmic=True)
    for at in (0, -1):
        _mark_gap(axes, BOARD_SIZES[at], naive[at].visits, trie[at].visits, logarithmic=True)
    return chart


def visits_by_sharing(*, seed: int = 0) -> Chart:
    """Visits for 26 made-up words on one board, as the prefix that they share grows."""
    board = random_board(BOARD_SIZES[-1], seed=seed)
    lengths = range(LONGEST_SHARED + 1)
    lists = [words_sharing("".join(board.rows[0][:length]), seed) for length in lengths]
    naive, trie = ([count(s, board, words) for words in lists] for s in NAIVE_AND_TRIE)
    before, after = (times(naive[at].visits / trie[at].visits) for at in (0, -1))
    chart = Chart(
        f"Sharing {LONGEST_SHARED} letters takes the trie solver's saving "
        f"from {before} times to {after} times",
        f"One board, and {len(lists[0])} made-up words of {WORD_LENGTH} letters whose prefix lies "
        "on it. Even with no prefix they share the hunt for a start tile. At best, one trie "
        f"visit serves all {len(lists[0])}.",
    )
    axes = chart.plain_axes("letters that all the words share at the start", "visits")
    axes.set_xticks(lengths)
    _draw(axes, lengths, [naive, trie], logarithmic=False)
    for at in lengths:
        _mark_gap(axes, at, naive[at].visits, trie[at].visits, logarithmic=False)
    return chart


def some_solvers(solvers: Iterable[Solver]) -> list[Solver]:
    if callable(solvers) or isinstance(solvers, str):
        raise TypeError("solvers must be a list of functions, such as [wordgrid.find_words]")
    if not (distinct := list(dict.fromkeys(solvers))):
        raise ValueError("give at least one solver")
    return distinct


def _draw(axes: Axes, settings: Sequence[int], series: list[Series], *, logarithmic: bool) -> None:
    lines = []
    for each in series:
        last, visits = each[-1], [counts.visits for counts in each]
        caption = f"{name(last)}\n{last.visits:,}"
        lines.append(Line(caption, settings, visits, SOLVERS[last.solver], MARKERS[last.solver]))
    everything = [counts.visits for each in series for counts in each]
    scale_counts(axes, everything, logarithmic=logarithmic)
    draw_lines(axes, lines)


def _mark_gap(axes: Axes, at: int, one: int, other: int, *, logarithmic: bool) -> None:
    """Span the gap between two lines with its ratio, if there is room to."""
    low, high = sorted((one, other))
    if high < low * (10 if logarithmic else 2):
        return
    arrow = {"arrowstyle": "<->", "color": MUTED, "shrinkA": 6, "shrinkB": 6}
    axes.annotate("", (at, low), (at, high), arrowprops=arrow)
    middle = (low * high) ** 0.5 if logarithmic else (low + high) / 2
    left, right = axes.get_xlim()
    side = "center" if not logarithmic else "left" if at < (left + right) / 2 else "right"
    label(
        axes, f"{times(high / low)}×", (at, middle), ({"left": 6, "right": -6}.get(side, 0), 0),
        ha=side, color=INK, weight="bold", size=15 if logarithmic else 13,
        bbox={"facecolor": PAPER, "linewidth": 0, "pad": 2},
    )  # fmt: skip
