"""Time and memory. Both are measured, so their figures stay out of a notebook's text."""

from collections.abc import Iterable

from wordgrid.analysis.costs import best_time, peak_bytes, planting_share
from wordgrid.board import Board, Rows
from wordgrid.fast import ALL_SOLVERS, find_words_fast
from wordgrid.inputs import as_board, distinct_words
from wordgrid.show.charts.chart import Chart, painted, refusal
from wordgrid.show.charts.layout import on_one_scale
from wordgrid.show.charts.marks import Bar, Part
from wordgrid.show.charts.visits import NAIVE_AND_TRIE, some_solvers
from wordgrid.show.charts.wording import extremes, percent, roughly
from wordgrid.show.palette import MUTED, SOLVERS, STEP
from wordgrid.solvers import Solver
from wordgrid.spelling import MOST_WORDS, mismatches

NAIVE_SAMPLE = 500  # words; tracing every allocation for a whole dictionary takes many seconds
TOO_CLOSE_TO_CALL = 1.25

Phrases = tuple[str, str, str]  # for a lower cost, much the same, and a higher one
TIME: Phrases = (
    "is about {} times as fast as",
    "takes about as long as",
    "takes about {} times as long as",
)
MEMORY: Phrases = (
    "needs about {} times less memory than",
    "needs about as much memory as",
    "needs about {} times as much memory as",
)


@painted
def time_split(
    board: Board | Rows, words: Iterable[str], *, solvers: Iterable[Solver] = NAIVE_AND_TRIE
) -> Chart:
    """Each solver's time on this device, split into building the trie and walking the board."""
    board, words, named = as_board(board), distinct_words(words), _named(solvers)
    if causes := mismatches(board, words, MOST_WORDS):
        return refusal(causes)
    seconds = {name: best_time(solver, board, words) for name, solver in named.items()}
    planting = {
        name: planting_share(solver, board, words)
        for name, solver in named.items()
        if name in ("trie", "trimmed")
    }
    bars = [_time_bar(name, total, planting.get(name)) for name, total in seconds.items()]
    subject, finding = _finding(seconds, TIME)
    finding = f"The {subject} solver {finding or 'takes ' + _duration(seconds[subject])}"
    if subject in planting:
        finding += f", and spends {percent(planting[subject])} of its time building the trie"
    note = "These times are measured and rounded, and each run will differ."
    if planting:
        note += " Building (striped) is all the work outside the walk, so it makes no visits."
    if "fast" in named:
        note += " The fast solver builds as it walks."
    return Chart(finding, note, on_one_scale(bars), f"time taken by {', '.join(named)}")


def _time_bar(name: str, seconds: float, planting: float | None) -> Bar:
    def part(name: str, share: float, colour: str, hatched: bool = False) -> Part:
        return Part(name, seconds * share, _duration(seconds * share), colour, hatched)

    if planting is not None:
        parts = [part("building", planting, SOLVERS["trie"], True)]
        parts.append(part("walking", 1 - planting, STEP))
    else:
        parts = [part("", 1, MUTED) if name == "fast" else part("walking", 1, STEP)]
    return Bar(name, _duration(seconds), parts)


@painted
def memory(
    board: Board | Rows, words: Iterable[str], *, solvers: Iterable[Solver] = NAIVE_AND_TRIE
) -> Chart:
    """The most memory that each solver holds at once, beyond the board and the word list."""
    board, words, named = as_board(board), distinct_words(words), _named(solvers)
    if causes := mismatches(board, words, MOST_WORDS):
        return refusal(causes)
    note = "The peak, beyond the board and the word list."
    lists = dict.fromkeys(named, words)
    if "naive" in named and len(words) > NAIVE_SAMPLE:
        found = find_words_fast(board, words)
        lists["naive"] = distinct_words(words[:NAIVE_SAMPLE] + found)
        note += (
            " The naive solver holds one word at a time, so it was measured on "
            f"the first {NAIVE_SAMPLE} and all that it finds."
        )
    peaks = {name: peak_bytes(solver, board, lists[name]) for name, solver in named.items()}
    subject, finding = _finding(peaks, MEMORY)
    bars = [
        Bar(name, _size(n), [Part("", n, _size(n), SOLVERS[name])]) for name, n in peaks.items()
    ]
    return Chart(
        f"The {subject} solver {finding or 'needs ' + _size(peaks[subject])}",
        note,
        on_one_scale(bars),
        f"peak memory of {', '.join(named)}",
    )


def _named(solvers: Iterable[Solver]) -> dict[str, Solver]:
    chosen, names = some_solvers(solvers), {solver: name for name, solver in ALL_SOLVERS.items()}
    if any(solver not in names for solver in chosen):
        known = ", ".join(solver.__name__ for solver in names)
        raise ValueError(f"this chart measures only wordgrid's own {known}")
    return {names[solver]: solver for solver in chosen}


def _finding(costs: dict[str, float], phrases: Phrases) -> tuple[str, str]:
    """The solver to speak of, and how its cost compares, if there is another to compare with."""
    names = list(costs)
    other, subject = (names[place] for place in extremes(list(costs.values())))
    if subject == other:
        return subject, ""
    ratio = costs[subject] / costs[other]
    factor = max(ratio, 1 / ratio)
    less, same, more = phrases
    phrase = same if factor < TOO_CLOSE_TO_CALL else more if ratio > 1 else less
    return subject, f"{phrase.format(roughly(factor))} the {other} solver"


def _duration(seconds: float) -> str:
    return f"{_two_figures(seconds * 1000)} ms" if seconds else "too quick to time"


def _size(size: float) -> str:
    return f"{_two_figures(size / 1e3)} kB" if size < 1e6 else f"{_two_figures(size / 1e6)} MB"


def _two_figures(value: float) -> str:
    return f"{float(f'{value:.2g}'):,.4f}".rstrip("0").rstrip(".")
