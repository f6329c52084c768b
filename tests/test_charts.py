import json
import math
import re
from functools import cache
from io import BytesIO
from time import perf_counter

import pytest
from bs4 import BeautifulSoup
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

import wordgrid as wg
from wordgrid import boggle
from wordgrid.samples import TREASURE_GRID, TREASURES, random_board, sample_words
from wordgrid.show import charts
from wordgrid.show.charts.wording import percent, visits_against
from wordgrid.watching import running

NAIVE = wg.count(wg.find_words_naive, TREASURE_GRID, TREASURES)
TRIE = wg.count(wg.find_words, TREASURE_GRID, TREASURES)
PUZZLES = {
    "treasures": (TREASURE_GRID, TREASURES),
    "many words": (random_board(12), sample_words(3000)),
    "no words": (TREASURE_GRID, []),
    "no prunes": (["a"], ["a"]),
    "markup": ([["$", "$\\frac$"], ["</script>", "字"]], ["$$\\frac$", "字</script>"]),
}
CHARTS = {
    "work": lambda b, w: charts.work(
        *(wg.count(s, b, w) for s in (wg.find_words_naive, wg.find_words))
    ),
    "depth": lambda b, w: charts.prunes_by_depth(wg.count(wg.find_words, b, w)),
    "ruled out": lambda b, w: charts.words_ruled_out(wg.count(wg.find_words, b, w)),
    "heat": lambda b, w: charts.heat_map(b, wg.count(wg.find_words, b, w)),
    "words": charts.visits_by_words,
    "one solver": lambda b, w: charts.visits_by_words(b, w, solvers=[wg.find_words_naive]),
    "size": lambda b, w: charts.visits_by_board_size(w),
    "time": charts.time_split,
    "memory": charts.memory,
}


def texts(chart):
    return [text.get_text() for text in chart.findobj(Text)]


def bar_sizes(chart, side):
    return [getattr(bar, f"get_{side}")() for bar in chart.axes[0].patches]


def assert_labels_fit(chart):
    FigureCanvasAgg(chart).draw()
    frame = chart.bbox.padded(1)
    for text in [*chart.texts, *(text for axes in chart.axes for text in axes.texts)]:
        box = text.get_window_extent()
        if text.get_text():
            assert frame.contains(*box.p0) and frame.contains(*box.p1), text.get_text()


@pytest.mark.filterwarnings("ignore:Glyph", "error:constrained_layout")
@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("kind", CHARTS)
@pytest.mark.slow
def test_every_label_lies_inside_the_picture(kind, puzzle):
    assert_labels_fit(CHARTS[kind](*PUZZLES[puzzle]))


def test_work_draws_steps_and_prunes_on_one_scale_from_zero():
    chart = charts.work(NAIVE, TRIE)
    assert bar_sizes(chart, "width") == [9, 48, 9, 32]
    assert chart.axes[0].get_xlim() == (0, 57)
    assert chart.finding == "The trie solver makes 16 fewer visits than the naive solver"


def test_the_title_admits_it_when_the_trie_loses():
    board, words = ["aaaaaa"] * 6, ["a" * 8]
    chart = charts.work(*(wg.count(s, board, words) for s in (wg.find_words_naive, wg.find_words)))
    assert chart.finding == "The trie solver makes 9,348 times as many visits as the naive solver"


@pytest.mark.parametrize(
    ("board", "words", "what", "heading"),
    [
        (random_board(4), TREASURES, "boards", "trie, board B: "),
        (TREASURE_GRID, ["oath"], "word lists", "trie, word list B: "),
        (random_board(12), sample_words(3000), "boards and word lists", "trie, board B, word"),
    ],
)
def test_counts_from_different_inputs_are_marked_and_get_no_ratio(board, words, what, heading):
    chart = charts.work(NAIVE, wg.count(wg.find_words, board, words))
    assert chart.finding == f"These counts come from different {what}"
    assert any(text.startswith(heading) for text in texts(chart))
    assert_labels_fit(chart)


def test_derived_counts_are_labelled():
    derived = wg.count(wg.find_words_naive, TREASURE_GRID, TREASURES, derive=True)
    assert "naive (derived): 57 visits" in texts(charts.work(derived, TRIE))
    assert "derived" not in " ".join(texts(charts.work(NAIVE, TRIE)))


def test_columns_account_for_every_prune():
    counts = wg.count(wg.find_words, *PUZZLES["many words"])
    by_depth = bar_sizes(charts.prunes_by_depth(counts), "height")
    assert by_depth[2] == counts.prunes_by_depth[3]
    assert (
        sum(by_depth) == sum(bar_sizes(charts.words_ruled_out(counts), "height")) == counts.prunes
    )


def test_the_heat_map_keeps_rows_and_columns_apart():
    board = ["abc", "xxx"]
    chart = charts.heat_map(board, wg.count(wg.find_words, board, ["ab"]))
    rows = chart.chart.marks.rows
    assert [[tile.visits for tile in row] for row in rows] == [[1, 2, 2], [2, 2, 1]]
    shades = chart.axes[0].collections[0].get_array().sum(axis=2)
    assert (shades == shades.min()).tolist() == [[False, True, True], [True, True, False]]


def test_growth_lines_are_real_counts():
    board, words = random_board(5), sample_words(100)
    lines = charts.visits_by_words(board, words).axes[0].lines
    drawn = {tuple(line.get_ydata()) for line in lines}
    assert drawn == {
        tuple(wg.count(solver, board, words[:n], derive=False).visits for n in lines[0].get_xdata())
        for solver in (wg.find_words_naive, wg.find_words)
    }


def test_the_saving_grows_with_the_shared_prefix():
    chart = charts.visits_by_sharing()
    naive, trie = (line.get_ydata() for line in chart.axes[0].lines)
    assert naive[0] / trie[0] < naive[-1] / trie[-1] <= 26
    assert_labels_fit(chart)


def halves(n):
    """It makes 2 ** (n + 1) - 1 calls."""
    return 1 if n == 0 else halves(n - 1) + halves(n - 1)


def countdown(n):
    return n and countdown(n - 1)


def calls_drawn(chart):
    """Each line's heights by its name, with None for a gap."""
    axes = chart.axes[0]
    return {
        caption.get_text().split("\n")[0]: [None if math.isnan(y) else y for y in line.get_ydata()]
        for caption, line in zip(axes.texts, axes.lines, strict=True)
    }


def crosses(chart):
    return [tuple(cross.get_offsets()[0]) for cross in chart.axes[0].collections]


def test_growth_draws_the_calls_of_any_function():
    class Solution:
        def solve(self, n):
            return n and self.solve(n - 1)

    chart = charts.growth({"two": halves, "class": Solution}, sizes=[3, 1, 2])
    assert calls_drawn(chart) == {"two": [3, 7, 15], "class": [2, 3, 4]}
    assert chart.finding == "At size 3, “two” makes 15 calls and “class” makes 4"


def test_growth_counts_our_solvers_as_it_counts_a_learners():
    solvers = {"naive": wg.find_words_naive, "trie": wg.find_words}
    chart = charts.growth(solvers, [1, 2], lambda n: ([["a", "b"]], ["ax", "ay"][:n]))
    assert calls_drawn(chart) == {"naive": [3, 6], "trie": [3, 3]}


def test_no_function_spoils_the_input_of_another():
    def empty(items):
        return items and items.pop() and empty(items)

    shared = [1, 2, 3]
    chart = charts.growth({"first": empty, "second": empty}, [3], lambda n: (shared,))
    assert calls_drawn(chart) == {"first": [4], "second": [4]}


def test_an_input_that_cannot_be_copied_is_made_again():
    def drain(items):
        return next(items, None) and drain(items)

    chart = charts.growth({"a": drain, "b": drain}, [3], lambda n: ((1 for _ in range(n)),))
    assert calls_drawn(chart) == {"a": [4], "b": [4]}


def test_a_cache_is_emptied_for_each_size():
    @cache
    def cached(n):
        return n and cached(n - 1)

    assert calls_drawn(charts.growth({"cached": cached}, [2, 4])) == {"cached": [3, 5]}


def test_a_failure_breaks_the_line_and_is_named():
    def fussy(n):
        return countdown(n) + 1 / (n - 2)

    chart = charts.growth({"fussy": fussy}, [1, 2, 3])
    assert calls_drawn(chart) == {"fussy": [2, None, 4]}
    assert crosses(chart) == [(2, 3)]
    assert "“fussy” first fails at size 2 (✕), with ZeroDivisionError: division by" in chart.note


def test_a_runaway_is_marked_and_not_tried_on_larger_sizes(monkeypatch):
    monkeypatch.setattr(running, "MOST_LINES", 1000)
    chart = charts.growth({"slow": halves, "quick": countdown}, [2, 20, 40])
    assert calls_drawn(chart) == {"slow": [7, None, None], "quick": [3, 21, 41]}
    assert [size for size, _ in crosses(chart)] == [20]
    assert "slow\nstopped at 20" in texts(chart)
    assert chart.finding == "At size 40, “quick” makes 41 calls"


def test_a_blank_function_is_listed_without_a_line():
    chart = charts.growth({"yours": lambda n: ..., "ours": countdown}, [1, 2])
    assert calls_drawn(chart) == {"yours": [None, None], "ours": [2, 3]}
    assert "“yours” makes no recursive calls" in chart.note


def test_an_interrupt_ends_the_whole_chart():
    def interrupted(n):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        charts.growth({"mine": interrupted}, [1, 2])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("sizes", [[0], range(40), [1, 10, 100]], ids=str)
@pytest.mark.parametrize("function", [countdown, lambda n: ..., lambda n: {}["$\\frac$" * 40]])
@pytest.mark.parametrize("count", [1, 6])
def test_growths_labels_lie_inside_the_picture(count, function, sizes):
    functions = {f"{number} has a very long name indeed": function for number in range(count)}
    assert_labels_fit(charts.growth(functions, sizes))


def test_a_climb_shows_every_step_and_names_the_summit():
    result = boggle.climb(boggle.Game(sample_words(5000)), 3, steps=300, progress=False)
    chart = charts.climb(result)
    current, best = (dict(line.get_xydata()) for line in chart.axes[0].lines)
    for step, scores in enumerate(result.history):
        latest = max(at for at in current if at <= step)
        assert (current[latest], best[latest]) == scores
    step = int(crosses(chart)[0][0])
    assert result.history[step - 1].best < result.history[step].best == result.score
    assert f"to {result.score}, reached at step {step}" in chart.finding
    assert_labels_fit(chart)


def test_a_climb_that_gains_nothing_says_so():
    chart = charts.climb(boggle.climb(boggle.Game(["cat"]), 1, steps=1, progress=False))
    assert chart.finding == "No step beats the first board's 0 points"
    assert_labels_fit(chart)


@pytest.mark.parametrize("chart", [charts.time_split, charts.memory])
def test_measured_figures_stay_out_of_the_text_that_notebooks_compare(chart):
    assert not re.search(r"\d", repr(chart(TREASURE_GRID, TREASURES)))


@pytest.mark.parametrize(
    ("trie_seconds", "finding"),
    [
        (0.125, "is about 8 times as fast as the naive solver"),
        (0.9, "takes about as long as the naive solver"),
        (2, "takes about 2 times as long as the naive solver"),
    ],
)
def test_the_time_chart_says_who_won(monkeypatch, trie_seconds, finding):
    seconds = {wg.find_words_naive: 1, wg.find_words: trie_seconds}
    monkeypatch.setattr(charts.costs, "best_time", lambda solver, *_: seconds[solver])
    chart = charts.time_split(TREASURE_GRID, TREASURES)
    assert chart.finding.startswith(f"The trie solver {finding}")
    assert_labels_fit(chart)


def test_a_clock_that_ticks_once_a_millisecond_still_times_a_tiny_search(monkeypatch):
    monkeypatch.setattr("wordgrid.analysis.costs.perf_counter", lambda: round(perf_counter(), 3))
    bars = charts.time_split(["ab"], ["ab"]).chart.marks.bars
    assert all(sum(part.size for part in bar.parts) > 0 for bar in bars)


@pytest.mark.parametrize("kind", [kind for kind in CHARTS if kind not in ("time", "memory")])
def test_a_page_gets_the_data_that_a_notebook_stores_beside_its_picture(kind, monkeypatch):
    stored = CHARTS[kind](TREASURE_GRID, TREASURES).chart.json()
    monkeypatch.setattr("wordgrid.show.charts.chart.find_spec", lambda name: None)
    html = CHARTS[kind](TREASURE_GRID, TREASURES)._repr_html_()
    assert BeautifulSoup(html, "html.parser").find("wordgrid-chart")["data-chart"] == stored


def test_a_chart_displays_as_an_opaque_png_with_alt_text():
    chart = charts.work(NAIVE, TRIE)
    picture = Image.open(BytesIO(chart.png()))
    assert picture.size == (1280, 720) and not picture.has_transparency_data
    _, metadata = chart._repr_mimebundle_()
    assert chart.finding in metadata["image/png"]["alt"]
    assert json.loads(metadata["wordgrid_chart"])["version"] == 1
    assert isinstance(chart, Figure)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: charts.work(), "at least one"),
        (lambda: charts.work([NAIVE, TRIE]), "not list"),
        (lambda: charts.climb([1, 2]), "boggle.climb"),
        (lambda: charts.heat_map(["ab"], TRIE), "another board"),
        (lambda: charts.heat_map(random_board(4), TRIE), "another board"),
        (lambda: charts.memory(["ab"], ["a"], solvers=[print]), "wordgrid's own"),
        (lambda: charts.time_split(["ab"], ["a"], solvers=wg.find_words), "list of functions"),
        (lambda: charts.visits_by_words(["ab"], ["a"], solvers=[]), "at least one"),
        (lambda: charts.growth(halves, [1]), "in a dictionary"),
        (lambda: charts.growth({}, [1]), "1 to 6 functions"),
        (lambda: charts.growth({"mine": halves(1)}, [1]), "'mine' must be a function"),
        (lambda: charts.growth({"mine": halves}, 8), "whole numbers"),
        (lambda: charts.growth({"mine": halves}, ["a"]), "whole numbers"),
        (lambda: charts.growth({"mine": halves}, [1], (1,)), "function of the size"),
        (lambda: charts.growth({"mine": halves}, [1], lambda n: [n]), "must give a tuple"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


def test_wording_stays_true_at_the_edges():
    shares = [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    assert shares == ["0%", "under 1%", "50%", "over 99%", "100%"]
    assert visits_against(5, 5) == "as many visits as"
    assert visits_against(0, 1) == "1 fewer visit than"
    assert visits_against(10, 25) == "2.5 times fewer visits than"
