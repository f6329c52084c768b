"""Experiments: change one thing, count again, and draw a line for each solver."""

from collections.abc import Iterable, Sequence

from wordgrid.analysis.growth import WORD_LENGTH, corner, quick_count, words_sharing
from wordgrid.board import Board, Rows
from wordgrid.counting import Counts, count
from wordgrid.inputs import as_board, distinct_words
from wordgrid.samples import random_board
from wordgrid.show.charts.chart import Chart, painted, refusal
from wordgrid.show.charts.layout import at_places, by_tens, captioned, from_zero, share_of
from wordgrid.show.charts.marks import Axis, Gap, Line, Lines
from wordgrid.show.charts.wording import derivation, name, times, visits_against
from wordgrid.show.palette import SOLVERS
from wordgrid.show.picture import plural
from wordgrid.solvers import Solver, find_words, find_words_naive
from wordgrid.spelling import MOST_WORDS, mismatches

NAIVE_AND_TRIE = (find_words_naive, find_words)
MARKERS = {"naive": "square", "trie": "circle", "trimmed": "triangle"}
BOARD_SIZES = (2, 4, 6, 8, 10, 12)
LONGEST_SHARED = 4

Series = list[Counts]  # one solver's counts, at each setting of an experiment


@painted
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
    across = at_places("words in the list", sizes, logarithmic=len(sizes) > 1)
    return Chart(
        f"With {plural(len(words), 'word')}, the {last.solver} solver makes "
        f"{visits_against(last.visits, first.visits)} the {first.solver} solver",
        "Both scales are logarithmic: each grid line is 10 times the one below."
        + derivation(*(line[-1] for line in lines)),
        _lines(across, sizes, lines, logarithmic=True, gaps_at=[-1]),
    )


def _one_solver_by_words(solver: Solver, board: Board, words: list[str]) -> Chart:
    sizes = sorted({len(words) * sixths // 6 for sixths in range(7)})
    line = [quick_count(solver, board, words[:size]) for size in sizes]
    whole = line[-1]
    each = whole.visits / len(words)
    return Chart(
        f"The {whole.solver} solver makes {plural(whole.visits, 'visit')} for "
        f"{plural(len(words), 'word')}: about {times(each) if each >= 1 else f'{each:.2g}'} a word",
        f"The same {board.height}×{board.width} board, with more and more of the list."
        + (" Counts are exact, but derived by a short cut." if whole.derived else ""),
        _lines(at_places("words in the list", sizes), sizes, [line], logarithmic=False),
    )


@painted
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
    across = at_places("size of the board", BOARD_SIZES, written="{0}×{0}")
    return Chart(
        finding,
        f"{plural(len(words), 'word')}, {'with' if diagonals else 'no'} diagonals. The scale is "
        f"logarithmic: each grid line is 10 times the one below.{derivation(*naive)}",
        _lines(across, BOARD_SIZES, [naive, trie], logarithmic=True, gaps_at=[0, -1]),
    )


@painted
def visits_by_sharing(*, seed: int = 0) -> Chart:
    """Visits for 26 made-up words on one board, as the prefix that they share grows."""
    board = random_board(BOARD_SIZES[-1], seed=seed)
    lengths = list(range(LONGEST_SHARED + 1))
    lists = [words_sharing("".join(board.rows[0][:length]), seed) for length in lengths]
    naive, trie = ([count(s, board, words) for words in lists] for s in NAIVE_AND_TRIE)
    before, after = (times(naive[at].visits / trie[at].visits) for at in (0, -1))
    across = at_places("letters that all the words share at the start", lengths)
    return Chart(
        f"Sharing {LONGEST_SHARED} letters takes the trie solver's saving "
        f"from {before} times to {after} times",
        f"One board, and {len(lists[0])} made-up words of {WORD_LENGTH} letters whose prefix lies "
        "on it. Even with no prefix they share the hunt for a start tile. At best, one trie "
        f"visit serves all {len(lists[0])}.",
        _lines(across, lengths, [naive, trie], logarithmic=False, gaps_at=lengths),
    )


def some_solvers(solvers: Iterable[Solver]) -> list[Solver]:
    if callable(solvers) or isinstance(solvers, str):
        raise TypeError("solvers must be a list of functions, such as [wordgrid.find_words]")
    if not (distinct := list(dict.fromkeys(solvers))):
        raise ValueError("give at least one solver")
    return distinct


def _lines(
    across: Axis,
    settings: Sequence[int],
    series: list[Series],
    *,
    logarithmic: bool,
    gaps_at: Sequence[int] = (),
) -> Lines:
    """At the indexes `gaps_at`, an arrow gives the ratio of the first line and the last."""
    visits = [counts.visits for each in series for counts in each]
    up = by_tens("visits", visits) if logarithmic else from_zero("visits", max(visits) * 1.1)
    gaps = []
    for at in gaps_at:
        low, high = sorted((series[0][at].visits, series[-1][at].visits))
        if high >= low * (10 if logarithmic else 2):  # or there is no room for it
            middle = (low * high) ** 0.5 if logarithmic else (low + high) / 2
            side = 0 if not logarithmic else 1 if share_of(across, settings[at]) < 0.5 else -1
            gaps.append(Gap(settings[at], low, high, round(middle), f"{times(high / low)}×", side))
    return captioned(across, up, settings, list(map(_line, series)), gaps)


def _line(series: Series) -> Line:
    last, visits = series[-1], [counts.visits for counts in series]
    return Line(name(last), f"{last.visits:,}", visits, SOLVERS[last.solver], MARKERS[last.solver])
