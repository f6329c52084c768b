"""The player of a tree of calls, on a plain page."""

import linecache

import pytest
import searches

import wordgrid as wg
from browser.test_player import click, said
from wordgrid import show

EVERY_FRAME = """player => {
    const all = (selector) => [...player.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map((node) => node.textContent);
    const next = player.querySelector("button.main");
    const frames = [];
    while (next.ariaDisabled === "false") {
        next.click();
        frames.push({
            badge: texts(".badge")[0],
            said: texts(".say p")[0],
            line: texts(".code [aria-current]")[0],
            state: texts(".callers span"),
            lit: all(".box[aria-current]").length,
            top: next.offsetTop,
        });
    }
    return frames.slice(0, -1);
}"""
IS_IN_VIEW = """boxes => boxes.every((box) => {
    const [inner, outer] = [box, box.closest(".tree")].map((node) => node.getBoundingClientRect());
    return inner.left >= outer.left && inner.right <= outer.right
        && inner.top >= outer.top && inner.bottom <= outer.bottom;
})"""


def mount(page, tree, around="", **options):
    page.set_content(f"<!doctype html><body {around}>{show.play(tree, **options).html}")
    page.locator(".tree[style*='--text']").wait_for()
    return page.locator(".player")


def test_every_frame_matches_the_tree(page):
    for watched in [
        (searches.subsets, ["<b>", "🙂, (", "<b>"]),
        (searches.queens, 4),
        (searches.cached_fibonacci, 4),
        (searches.orders, [1, 2, 3]),
        (searches.is_even, 3),
        (searches.many_starts, 26),
        (searches.fibonacci, "five"),
    ]:
        tree = wg.watch(*watched)
        frames = mount(page, tree).evaluate(EVERY_FRAME)
        for frame, event in zip(frames, tree.events, strict=True):
            assert event.text in frame["said"] and "undefined" not in frame["said"]
            assert frame["line"].strip() == linecache.getline(*event.place[:2]).strip()
            state = tree.nodes[event.call].state
            assert {f"{n} = {state[n]}" for n in state if n != "found"} <= set(frame["state"])
            assert frame["lit"] == 1
        assert len({frame["top"] for frame in frames}) == 1


def test_a_choose_is_a_change_that_is_undone(page):
    def badges(restores):
        frames = mount(page, wg.watch(searches.subsets, [1], restores)).evaluate(EVERY_FRAME)
        return [frame["badge"] for frame in frames][2:]

    assert badges(True) == ["Choose", "Call", "Answer", "Return", "Un-choose", "Return"]
    assert badges(False) == ["Change", "Call", "Answer", "Return", "Left changed"]


def test_it_opens_at_a_moment_and_hides_what_is_still_to_come(page):
    tree = wg.watch(searches.subsets, [1, 2], False)
    start = [event.kind for event in tree.events].index("return") + 1
    player = mount(page, tree, start=start, code=False)
    assert "It leaves chosen changed: it was [1], and is now [1, 2]." in said(player)
    assert player.locator(".ahead > .box").inner_text().count("⚑") == 0
    assert player.locator(".code, .callers").count() == 0


def test_a_large_tree_unfolds_and_plays_by_keyboard(page):
    player = mount(page, wg.watch(searches.queens, 8))
    boxes = player.locator("div.box")
    assert boxes.count() == 9
    player.get_by_role("button", name="Full screen").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert boxes.count() == 9 + 6
    page.keyboard.press("Enter")
    assert boxes.count() == 9

    for key in "nnb":
        page.keyboard.press(key)
    assert "Call 2 returns." in said(player)
    page.keyboard.press("f")
    assert "[1, 3, 5, 7, 2, 0, 6, 4] goes into found" in said(player)
    assert player.locator(".box[aria-current]").evaluate_all(IS_IN_VIEW)
    assert player.locator("li.waiting").count() == 9


def test_a_runaway_shows_the_end_of_its_way_down(page):
    tree = wg.watch(searches.runaway, 0)
    player = mount(page, tree, start=len(tree.events) - 1)
    assert "Error" in said(player)
    assert "more above" in player.locator(".box").first.inner_text()
    assert player.locator(".box[aria-current]").evaluate_all(IS_IN_VIEW)
    click(player, "End")
    assert "It stopped" in said(player)


@pytest.mark.parametrize(
    ("width", "height", "around"),
    [(390, 720, ""), (900, 720, ""), (1280, 720, "data-projected"), (1024, 768, "data-projected")],
)
def test_a_small_tree_opens_whole(page, width, height, around):
    page.set_viewport_size({"width": width, "height": height})
    for tree in wg.watch(searches.fibonacci, 5), wg.watch(searches.queens, 4):
        player = mount(page, tree, around)
        assert player.locator(".box").count() == tree.calls
        assert player.locator(".box").evaluate_all(IS_IN_VIEW)
        assert player.evaluate("box => box.scrollWidth <= box.clientWidth")
        assert player.locator("button.main").bounding_box()["y"] < height - 20
