import pytest
from ipywidgets import VBox

from wordgrid.show import panels
from wordgrid.show.panels import widgets

expect = pytest.importorskip("playwright.sync_api").expect

IMPORT = "from wordgrid.show import panels\n"


def test_a_slider_redraws_the_chart(lab):
    lab.open([IMPORT + "panels.compare()"])
    lab.run_all()
    output = lab.output(0)
    chart = output.locator(".wordgrid-panel img")
    expect(chart).to_be_visible()
    expect(output.get_by_text("This is a still picture. When")).to_be_hidden()
    before = chart.get_attribute("alt")
    output.get_by_role("slider").first.press("ArrowRight")
    expect(output.first).to_contain_text("On this 7×7 board")
    expect(chart).not_to_have_attribute("alt", before)


def test_outside_jupyterlab_the_controls_hide_their_own_still_and_no_other(page, monkeypatch):
    """The page stands in for Colab's or VS Code's: outputs, with none of JupyterLab's classes."""
    outputs, boxes = [], []
    monkeypatch.setattr(widgets, "publish_display_data", outputs.append)
    monkeypatch.setattr(widgets, "VBox", lambda parts: boxes.append(VBox(parts)) or boxes[-1])
    for board in ["ab"], ["cd"]:
        panels.playground(board, ["ab"])._ipython_display_()
    page.set_content("".join(f"<div><div>{o.get('text/html', '')}</div></div>" for o in outputs))
    ours, other = page.locator(".wordgrid-still").all()
    expect(ours).to_be_visible()
    place = page.locator("body > div > div").nth(1)
    place.evaluate("(box, names) => box.classList.add(...names)", list(boxes[0]._dom_classes))
    expect(ours).to_be_hidden()
    expect(other).to_be_visible()


def test_a_pasted_puzzle_gets_its_finds_and_a_player_that_works(lab):
    lab.open([IMPORT + "panels.playground()"])
    lab.run_all()
    panel = lab.output(0).locator(".wordgrid-panel")

    def search(board, words):
        panel.get_by_label("Board", exact=True).fill(board)
        panel.get_by_label("Words", exact=True).fill(words)
        panel.get_by_role("button", name="Search").click()

    search("abc\nde\nfgh", "bad")
    expect(panel).to_contain_text("has 2 tiles, but row 1 has 3")
    search('[["$", "</script>"], ["x", "$"]]', '["$</script>$", "dog"]')
    expect(panel).to_contain_text("Longest first: $</script>$.")
    panel.get_by_label("Watch").select_option("the naive solver")
    player = panel.get_by_role("group", name="one word at a time")
    player.get_by_role("button", name="Next find").click()
    expect(player.locator(".count.steps b")).to_have_text("3")


def test_a_panel_without_its_kernel_is_a_picture_until_it_is_run_again(lab, errors):
    def expect_still():
        output = lab.output(0)
        expect(output.get_by_text("This is a still picture. When")).to_be_visible()
        expect(output.locator(".wordgrid-still img")).to_be_visible()
        expect(output.get_by_role("button", name="Search")).to_be_hidden()

    def run():
        lab.run_all()
        expect(lab.output(0).get_by_role("button", name="Search")).to_be_visible()
        expect(lab.output(0).locator(".wordgrid-still")).to_be_hidden()

    lab.open([IMPORT + "panels.playground()"])
    run()
    lab.save()
    lab.reopen()
    complaint = lab.output(0).get_by_text("model not found")
    expect(complaint).to_be_attached()
    expect(complaint).to_be_hidden()
    expect_still()
    run()
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect_still()
    errors[:] = [error for error in errors if "widget model not found" not in error]
