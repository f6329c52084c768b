"""Charts and panels in a live page."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

import wordgrid as wg
from browser.live import PHONE, expect, export_live, press, run, without_python
from wordgrid.samples import random_board, sample_words

START = """
import wordgrid as wg
from wordgrid import boggle
from wordgrid.samples import random_board, sample_words
from wordgrid.show import charts, panels
"""
# The same text is run here, for the stored charts, and in the page.
MAKING = """
board, words = random_board(5), sample_words(300)
naive, trie = wg.count(wg.find_words_naive, board, words), wg.count(wg.find_words, board, words)
def down(n): return n and down(n - 1) + 1 / (n - 3)
drawn = [
    charts.work(naive, trie),
    charts.visits_by_words(board, words),
    charts.words_ruled_out(trie),
    charts.heat_map(board, trie),
    charts.prunes_by_depth(trie),
    charts.visits_by_board_size(words),
    charts.visits_by_sharing(),
    charts.growth({"<b>mine": down, "blank": lambda n: ...}, range(5)),
    charts.climb(boggle.climb(boggle.Game(words), 3, steps=200, progress=False)),
    charts.time_split(board, words),
    charts.memory(board, words),
]
"""
MEASURED = 2  # the last charts, whose figures differ from run to run
# Any text that is cut off, or smaller than the given size.
BAD_TEXT = """smallest => [...document.querySelectorAll("wordgrid-chart")].flatMap(chart => {
  const frame = chart.getBoundingClientRect();
  const texts = chart.querySelectorAll("figcaption, .area:not(.Tiles) :is(text, span)");
  return [...texts].filter(text => {
    const { left, right, bottom } = text.getBoundingClientRect();
    const outside = left < frame.left - 1 || right > frame.right + 1 || bottom > frame.bottom + 1;
    return text.textContent && (outside || parseFloat(getComputedStyle(text).fontSize) < smallest);
  }).map(text => text.textContent);
})"""
DRAG = """(slider, places) => places.map(place => {
  slider.value = place;
  slider.dispatchEvent(new Event("input"));
  return slider.closest(".panel").matches(".outdated");
})"""
NOTE_PANEL_REQUESTS = """const post = Worker.prototype.postMessage;
window.asked = [];
Worker.prototype.postMessage = function (message) {
  const panel = typeof message === "string" && JSON.parse(message).panel;
  if (panel) asked.push(panel.values);
  post.call(this, message);
};"""


@pytest.fixture(scope="module")
def drawn():
    exec(START + MAKING, names := {})
    return names["drawn"]


@pytest.fixture(scope="module")
def site(tmp_path_factory, drawn):
    folder = tmp_path_factory.mktemp("charts")
    bundles = (chart._repr_mimebundle_() for chart in drawn)
    outputs = [new_output("display_data", data, metadata=metadata) for data, metadata in bundles]
    lessons = {"stored": new_code_cell("pass", outputs=outputs), "bare": new_code_cell(START)}
    for name, cell in lessons.items():
        nbformat.write(new_notebook(cells=[cell]), folder / f"{name}.ipynb")
    return export_live(folder / "site", sorted(folder.glob("*.ipynb")))


@pytest.fixture
def stored(page, site, drawn):
    without_python(page)
    page.goto((site / "stored.html").as_uri())
    expect(page.locator("wordgrid-chart .drawing")).to_have_count(len(drawn))
    return page.locator("wordgrid-chart")


def tables(place):
    return place.locator("wordgrid-chart table").all_text_contents()


def test_stored_charts_are_painted_with_their_figures_before_python_runs(page, stored, drawn):
    assert page.locator("figcaption b").all_inner_texts() == [chart.finding for chart in drawn]
    marks = drawn[1].chart.marks
    rows = stored.nth(1).get_by_role("table").get_by_role("row")
    last = [marks.places[-1], *(line.values[-1] for line in marks.lines)]
    expect(rows.last.locator("> *")).to_have_text([f"{number:,}" for number in last])
    expect(rows).to_have_count(len(marks.places) + 1)
    expect(stored.nth(7).get_by_role("table")).to_contain_text("fails after 4 calls")
    expect(stored.nth(7).get_by_role("columnheader").nth(1)).to_have_text("<b>mine, calls")
    expect(page.get_by_text("Run the cell to measure your own device")).to_have_count(MEASURED)


def test_pointing_at_any_kind_of_chart_shows_its_values(stored, drawn):
    work, by_words, ruled_out, heat = (chart.chart.marks for chart in drawn[:4])
    wanted = [
        (0.5, f"prunes: {work.bars[0].parts[1].amount}"),
        (0.99, f"trie, visits: {by_words.lines[1].values[-1]:,}"),
        (0.01, f"prunes: {ruled_out.values[0]:,}"),
        (0.1, f"column 0: {heat.rows[2][0].visits:,} on"),
    ]
    for chart, (across, text) in zip(stored.all(), wanted, strict=False):
        plot = chart.locator(".drawing > svg").first
        box = plot.bounding_box()
        plot.hover(position={"x": across * box["width"], "y": box["height"] / 2})
        expect(chart.locator(".readout")).to_contain_text(text, timeout=10_000)


def test_a_touch_shows_values_until_another_lands_elsewhere(chromium, site):
    with chromium.new_context(viewport=PHONE, has_touch=True) as phone:
        page = phone.new_page()
        without_python(page)
        page.goto((site / "stored.html").as_uri())
        chart = page.locator("wordgrid-chart").nth(1)
        for _ in range(2):
            chart.locator(".drawing > svg").tap()
            expect(chart.locator(".readout")).to_be_visible()
            chart.locator("figcaption b").tap()
            expect(chart.locator(".readout")).to_be_hidden()


def test_charts_follow_the_width_and_the_theme_and_grow_for_a_projector(page, stored):
    def brightness():
        fill = stored.first.locator(".drawing > svg > g rect").first.get_attribute("fill")
        return sum(bytes.fromhex(fill[1:]))

    def expect_text_of_at_least(size):
        page.wait_for_function(f"({BAD_TEXT})({size}).length === 0", timeout=10_000)

    expect_text_of_at_least(15)
    light = brightness()
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    expect_text_of_at_least(13)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert brightness() > light
    page.set_viewport_size({"width": 1024, "height": 768})
    page.locator("main").evaluate("main => main.toggleAttribute('data-projected')")
    expect_text_of_at_least(20)


def test_a_page_draws_every_chart_as_jupyter_does_and_its_panels_answer(page, site, stored, drawn):
    from_jupyter = tables(page)
    page.context.unroute("**/python.js*")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.add_init_script(NOTE_PANEL_REQUESTS)
    page.goto((site / "bare.html").as_uri())
    cell = page.locator(".cell")
    run(cell, START + "charts.visits_by_sharing();")
    assert not any("charts.js" in address for address in requests)

    run(cell, START + MAKING + "display(*drawn)")
    expect(cell.locator(".drawing")).to_have_count(len(drawn))
    assert tables(cell)[:-MEASURED] == from_jupyter[:-MEASURED]
    expect(cell.get_by_text("Run the cell to measure")).to_have_count(0)

    run(cell, START + 'def endless(n): return endless(n)\ncharts.growth({"mine": endless}, [1])')
    expect(cell.locator("figcaption")).to_contain_text("with RecursionError")

    run(cell, START + "panels.compare()")
    expect(cell).to_contain_text("On this 6×6 board")
    size = cell.get_by_role("slider", name="Board size")
    assert size.evaluate(DRAG, [5, 6, 7, 8, 9, 10]) == [True] * 6
    expect(cell).to_contain_text("On this 12×12 board")
    expect(cell.get_by_text("earlier settings")).to_be_hidden()
    assert page.evaluate("asked") == [[6, 3000, False], [12, 3000, False]]
    counts = wg.count(wg.find_words, random_board(12), sample_words(3000))
    expect(cell.locator(".drawing")).to_contain_text(f"trie: {counts.visits:,} visits")

    run(cell, START + "panels.playground()")
    expect(cell).to_contain_text("Found 2 of 4 words")
    cell.get_by_label("Board", exact=True).fill("abc\nde\nfgh")
    expect(cell.get_by_text("earlier settings")).to_be_visible()
    press(cell, "Search")
    expect(cell).to_contain_text("has 2 tiles, but row 1 has 3")
    cell.get_by_label("Board", exact=True).fill('[["$", "</script>"], ["x", "$"]]')
    cell.get_by_label("Words", exact=True).fill('["$</script>$", "dog"]')
    press(cell, "Search")
    expect(cell).to_contain_text("Longest first: $</script>$.")
    press(cell, "Next find")
    expect(cell.locator(".count.steps b")).to_have_text("3")


@pytest.mark.browser  # for npm
def test_the_painters_licences_are_listed(site):
    licences = (site / "licences.txt").read_text("utf-8")
    assert "= @observablehq/plot " in licences and "= d3-scale " in licences
