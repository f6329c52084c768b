"""The exported site, opened from disk, and the worksheet, printed."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import pytest

from wordgrid.course import lessons
from wordgrid.course.site import export_site
from wordgrid.course.worksheet import worksheet

expect = pytest.importorskip("playwright.sync_api").expect

PAGES = ["index.html", *(f"{lesson.stem}.html" for lesson in lessons())]


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("a site")
    export_site(folder, lessons())
    return folder


def every(page, selector, expression):
    return page.locator(selector).evaluate_all(f"all => all.map(it => {expression})")


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_without_a_network(page, site, name):
    page.goto((site / name).as_uri())
    links = [urlsplit(address) for address in every(page, "a[href]", "it.href")]
    assert links
    for link in (link for link in links if link.scheme == "file"):
        target = Path(url2pathname(link.path))
        assert target.parent == site and target.is_file()
        places = {"", *re.findall(r' id="([^"]*)"', target.read_text("utf-8"))}
        assert places & {link.fragment, unquote(link.fragment)}  # a browser tries both
    pictures = every(page, "img", "it.naturalWidth > 0 && it.alt !== ''")
    assert all(pictures) and (pictures or name in ("glossary.html", "summary.html"))
    assert all(every(page, "[data-player]", "it.shadowRoot !== null"))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_player_steps(page, site):
    page.goto((site / "05-one-walk.html").as_uri())
    for fold in page.get_by_text("Show the result").all():
        fold.click()
    player = page.get_by_role("group", name="guided by a trie").first
    before = int(player.get_by_label("Position").input_value())
    player.get_by_role("button", name="Next", exact=True).click()
    expect(player.get_by_label("Position")).to_have_value(str(before + 1))


def test_a_panel_is_a_still_picture(page, site):
    page.goto((site / "06-counting-the-savings.html").as_uri())
    expect(page.locator(".wordgrid-still img")).to_be_visible()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_worksheet_prints_on_two_pages(page, paper):
    for seed in range(5):
        page.set_content(worksheet(seed))
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_prints_on_one_page(page, site, paper):
    page.goto((site / "summary.html").as_uri())
    margin = dict.fromkeys(["top", "bottom", "left", "right"], "1cm")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin))) == 1
