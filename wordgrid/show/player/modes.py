"""play(), walk() and race()."""

from collections.abc import Iterable

from wordgrid.analysis.furthest import search, walkable_prefixes
from wordgrid.board import Board, Rows
from wordgrid.counting import Counts, OverBudget, Trace, count
from wordgrid.counting import trace as record
from wordgrid.inputs import as_board, distinct_words
from wordgrid.show import palette
from wordgrid.show.board_picture import board_picture
from wordgrid.show.picture import MOST_WORDS_LISTED, Picture, listed, plural, require, with_warnings
from wordgrid.show.player import recording
from wordgrid.show.player.calls import play_tree
from wordgrid.show.player.embedding import embed
from wordgrid.show.player.listing import listing
from wordgrid.show.player.poster import search_poster
from wordgrid.show.stills import figures_of, side_by_side
from wordgrid.solvers import TEXTBOOK_SOLVERS, Solver, find_words, find_words_naive
from wordgrid.spelling import MOST_WORDS, mismatches
from wordgrid.watching.tree import CallTree

TITLES = {
    "naive": "Backtracking, one word at a time",
    "trie": "One walk, guided by a trie",
    "trimmed": "One walk, trimming the trie as it goes",
}
RACE_EVENTS = 3000  # kept for each solver
RACE_BUDGET = 500_000  # visits counted for each solver; about a second
MOST_TILES_ACROSS = 20  # on a board to walk by hand


def play(
    trace: Trace | CallTree, *, predict: bool = False, start: int = 0, code: bool = True
) -> Picture:
    """A player that steps through a trace, or through a tree of calls.

    It opens at the beginning, or on the event `trace.events[start]`. With `predict` it opens
    just before that event, and stops before each visit to ask "step or prune?". For the naive
    solver it also asks, before each backtrack, whether a tile is left to try. Without `code`,
    the solver's source and call stack give their space to the pictures.
    A tree opens on the whole of itself, and asks no questions.
    """
    if not isinstance(trace, CallTree):
        require(trace, Trace, "play takes what watch() or trace() returns")
    if not isinstance(start, int):
        raise TypeError(f"start is the index of an event, not {start!r}")
    if not 0 <= start < max(len(trace.events), 1):
        name = "trace" if isinstance(trace, Trace) else "tree"
        raise ValueError(
            f"start is {start}, but the {name} has {plural(len(trace.events), 'event')}"
        )
    if isinstance(trace, Trace):
        return _play_trace(trace, predict=predict, start=start, code=code)
    if predict:
        raise ValueError("predict is for a trace: the player of a tree asks no questions")
    return play_tree(trace, start=start, code=code)


def _play_trace(trace: Trace, *, predict: bool, start: int, code: bool) -> Picture:
    board, solver = trace.board, trace.counts.solver
    source, lines = listing(solver)
    data = {
        "mode": "search",
        "title": TITLES[solver],
        "board": recording.board_data(board),
        **recording.words_data(trace.words),
        "events": recording.events_data(board, trace.events),
        "cut": trace.cut,
        "predict": bool(predict),
        "start": start if predict or not start else start + 1,  # frame 0 precedes event 0
        "source": source if code else "",
        "lines": lines,
    }
    if solver == "naive":
        data["turns"] = recording.turns(trace)
        data["words"] = None  # the list is on show already, so the chips hold only the finds
    else:
        entered = ("".join(map(board.tile, path)) for path in set(recording.paths(trace)))
        data["trie"] = recording.trie_data(trace.words, entered)
        data["takesFlags"] = solver == "trimmed"
    text = f"A player for the {solver} solver: {plural(len(trace.events), 'event')}"
    player = embed(
        "naive" if solver == "naive" else "guided",
        data,
        search_poster(trace, start, predict),
        text + (", cut short." if trace.cut else "."),
    )
    return with_warnings(player, mismatches(board, trace.words, MOST_WORDS))


def walk(board: Board | Rows, words: Iterable[str], *, trie: bool = True) -> Picture:
    """A board to walk by hand. The trie follows along and prunes, unless `trie` is False."""
    board, words = as_board(board), distinct_words(words)
    if max(board.height, board.width) > MOST_TILES_ACROSS:
        raise ValueError(
            f"a {board.height}×{board.width} board is too large to walk by hand: "
            f"the most is {MOST_TILES_ACROSS} tiles each way"
        )
    data = {
        "mode": "walk",
        "title": "Walk it yourself",
        "board": recording.board_data(board),
        **recording.words_data(words),
        "trie": recording.trie_data(words, walkable_prefixes(board, words)),
        "answers": _answers(board, words),
        "showsTrie": bool(trie),
    }
    poster = board_picture(board, caption=f"Treasures: {listed(words)}")
    player = embed("walk", data, poster, f"A board to walk by hand. Treasures: {listed(words)}.")
    return with_warnings(player, mismatches(board, words, MOST_WORDS))


def _answers(board: Board, words: list[str]) -> list[list[int]]:
    """Each word's path, empty if it has none. A long list, or too hard a one, gets no answers."""
    attempts = [search(board, word) for word in words if len(words) <= MOST_WORDS_LISTED]
    if any(attempt.gave_up for attempt in attempts):
        return []
    return [
        [recording.cell_number(board, cell) for cell in attempt.path if attempt.spelled == word]
        for word, attempt in zip(words, attempts, strict=False)
    ]


def race(
    board: Board | Rows,
    words: Iterable[str],
    *,
    solvers: Iterable[Solver] = (find_words_naive, find_words),
) -> Picture:
    """Two or three solvers side by side, each making one visit at every tick of one clock.

    A long race is cut, and its last frame gives the full counts.
    """
    board, words = as_board(board), distinct_words(words)
    racers = list(solvers) if isinstance(solvers, Iterable) else [solvers]
    known = all(racer in TEXTBOOK_SOLVERS.values() for racer in racers)
    if not known or not 2 <= len(set(racers)) == len(racers):
        raise ValueError(
            "solvers must be two or three of find_words_naive, find_words and find_words_trimmed"
        )
    traces = [record(racer, board, words, limit=RACE_EVENTS) for racer in racers]
    totals = [_total(racer, trace) for racer, trace in zip(racers, traces, strict=True)]
    data = {
        "mode": "race",
        "title": "A race on one clock of visits",
        "board": recording.board_data(board),
        "total": len(words),
        "lanes": list(map(_lane, traces, totals)),
    }
    scores = "; ".join(
        f"{trace.counts.solver}, {plural(total.visits, 'visit')}"
        if total
        else f"{trace.counts.solver}, over {plural(RACE_BUDGET, 'visit')}"
        for trace, total in zip(traces, totals, strict=True)
    )
    poster = side_by_side(
        board_picture(board, caption=f"Words: {listed(words)}"), figures_of(*filter(None, totals))
    )
    player = embed("race", data, poster, f"A race: {scores}.")
    return with_warnings(player, mismatches(board, words, MOST_WORDS))


def _total(solver: Solver, trace: Trace) -> Counts | None:
    """The counts of the whole search, or None if it is over the budget."""
    try:
        return count(solver, trace.board, trace.words, budget=RACE_BUDGET)
    except OverBudget:
        return None


def _lane(trace: Trace, total: Counts | None) -> dict[str, object]:
    name, counts = trace.counts.solver, total or Counts(trace.counts.solver)
    shown = (event for event in trace.events if event.kind not in ("blocked", "trim"))
    return {
        "name": name,
        "colour": palette.SOLVERS[name],
        "events": recording.events_data(trace.board, shown),
        "turns": recording.turns(trace) if name == "naive" else None,
        "cut": trace.cut,
        "counted": total is not None,
        "visits": total.visits if total else RACE_BUDGET,
        "steps": counts.steps,
        "prunes": counts.prunes,
        "found": len(counts.found),
        "derived": counts.derived,
    }
