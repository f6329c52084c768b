"""The real course, live: its exercises, the checker's reports, its panels and its layout."""

import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from practice.learner import cell as run_here
from practice.learner import programs

from browser.live import PHONE, exercise, expect, export_live, press, run, served, without_python
from wordgrid.course import lessons
from wordgrid.course.site import export_site
from wordgrid.practice import check, solution

CHECK = re.compile(r'check\("(\w+)"')
# What is wider than a phone, scrolls sideways, or is too small for a thumb, with every fold open.
# A tree's boxes are parts of a drawing, and the buttons under it open its folds too.
MISFITS = """async () => {
    document.querySelectorAll("details").forEach(fold => fold.open = true);
    document.querySelectorAll(".hint, .solution").forEach(help => help.hidden = false);
    // A tree is fitted to its pane two frames after it is shown.
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    const inside = node => [node, ...node.shadowRoot?.querySelectorAll("*") ?? []];
    const scrolls = node => node.scrollWidth > node.clientWidth + 1
        && (node.localName === "html" || /auto|scroll/.test(getComputedStyle(node).overflowX));
    const small = node => node.matches("button:not(.box), select, summary, nav a")
        && node.checkVisibility() && node.getBoundingClientRect().height < 43.5;
    return [...document.querySelectorAll("*")].flatMap(inside)
        .filter(node => scrolls(node) || small(node))
        .map(node => `${node.localName}: ${node.textContent.trim().slice(0, 40)}`);
}"""
RUNAWAYS = [
    "while True: pass",
    "while True:\n      try:\n        while True: pass\n      except: pass",
    "while True: print('flood' * 100)",
    "return exists(board, word)",
    "return any(exists(board, word) for _ in word)",
    "import functools; deeper = functools.cache(lambda n: deeper(n + 1)); return deeper(0)",
    "return bytearray(2**31 - 1), bytearray(2**31 - 1)",
    "import os; os._exit(3)",
    "import sys; sys.exit(3)",
    "return input('word? ')",
    "breakpoint()",
]


def checks_in(path):
    """Each exercise's name, and its line that checks it."""
    cells = nbformat.read(path, as_version=4).cells
    lines = (line for c in cells if c.cell_type == "code" for line in c.source.splitlines())
    return {match[1]: line for line in lines if (match := CHECK.match(line))}


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    return export_live(tmp_path_factory.mktemp("course"), lessons())


@pytest.fixture
def go_to(page, site):
    return lambda prefix: page.goto(next(site.glob(f"{prefix}*.html")).as_uri())


def test_the_site_is_small_and_carries_its_licences(site):
    assert sum(path.stat().st_size for path in site.iterdir()) < 17_000_000
    licences = (site / "licences.txt").read_text("utf-8")
    for owed in "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Haverbeke", "cloudpickle":
        assert owed in licences


def solve(cell, checks):
    """Run a cell, with the model answer if it is an exercise. Nothing may go wrong."""
    name = cell.get_attribute("data-exercise")
    shown = run(cell, name and solution(name).source + checks[name])
    assert not name or shown.startswith("✓ Passed"), (name, shown)
    assert "".join(cell.locator(".stderr, .buttons > .status").all_inner_texts()) == ""


@pytest.mark.parametrize("path", [*filter(checks_in, lessons())], ids=lambda path: path.stem)
def test_the_last_exercise_can_come_first_and_then_every_cell_runs(page, go_to, path):
    go_to(path.stem)
    checks = checks_in(path)
    for name in reversed(checks):
        solve(exercise(page, name), checks)
    expect(page.locator(".cell.passed")).to_have_count(len(checks))
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    for cell in page.locator(".cell:not([data-exercise])").all():
        solve(cell, checks)


def test_a_lesson_runs_from_a_server_and_its_passes_reach_the_index(page, site):
    path = lessons()[1]
    checks = checks_in(path)
    with served(site) as address:
        page.goto(f"{address}/{path.stem}.html")
        for name in checks:
            solve(exercise(page, name), checks)
        page.get_by_role("link", name="All lessons").click()
        expect(page.locator("#progress")).to_contain_text(f"{len(checks)} of ")
        tally = page.locator(".tally", has_text="✓")
        expect(tally).to_have_text(f"✓ {len(checks)} of {len(checks)}")


def assert_same_report(cell, name, source):
    """The words, the pictures and the replay, against those of the checker's own process."""

    def parts(html):
        soup = BeautifulSoup(html, "html.parser")
        drawn = [tag.get("src") or tag["data-player"] for tag in soup.select("img, [data-player]")]
        return soup.text, drawn

    source += "#\n#\n"  # a report quotes the two lines after a faulty one
    attempt = run_here(source)
    run(cell, f"{source}\ncheck({name!r}, {attempt.__name__})")
    report = check(name, attempt)
    assert report.status == "failed"
    assert parts(cell.locator(".outputs").inner_html()) == parts(report._repr_html_()), source


def test_wrong_programs_get_the_same_reports_as_in_jupyter(page, go_to):
    go_to("01")
    for program in list(programs("wrong"))[::9]:
        name, source, _ = program.values
        assert_same_report(exercise(page, "exists"), name, source.strip() + "\n")


def test_runaways_get_the_same_reports_as_in_jupyter(page, go_to):
    go_to("01")
    cell = exercise(page, "exists")
    for body in RUNAWAYS:
        assert_same_report(cell, "exists", f"def exists(board, word):\n    {body}\n")
    asleep = "import time\ndef exists(board, word): time.sleep(600)\ncheck('exists', exists)"
    assert run(cell, asleep).startswith("○ Not judged")
    stuck = asleep.replace("time.sleep(600)", "return sum(range(10**12)) > 0")
    assert run(cell, stuck).startswith("○ Not judged\nThe check ran out of time")
    right = solution("exists").source
    assert "1 of" in run(cell, right + "check('exists', exists)\nprogress()")
    run(cell, right + "from wordgrid.practice import replay\nreplay(exists, ['ab'], 'ba')")
    press(cell, "Next")
    expect(cell.get_by_label("Position")).not_to_have_value("0")


def test_an_edit_changes_the_tree_and_the_player_steps(page, go_to):
    go_to("12")
    cell = page.locator(".cell", has_text="def count_boards")
    cell = page.locator(f'[id="{cell.get_attribute("id")}"]')
    run(cell, "def down(n): return n and down(n - 1) + down(n - 1)\nwg.watch(down, 2)")
    expect(cell).to_contain_text("7 calls, at most 3 deep, with 4 repeats")
    press(cell, "Next")
    expect(cell.get_by_label("Position")).not_to_have_value("0")


def test_a_link_into_the_live_class_opens_its_own_screen(page, site):
    without_python(page)
    page.goto(f"{(site / 'class.html').as_uri()}#screen-6")
    page.locator("wordgrid-chart svg").first.wait_for(state="attached")
    expect(page.locator("#screen-6")).to_be_in_viewport(ratio=0.99)


def test_the_class_hides_the_words_that_are_called_out(page, go_to):
    go_to("class")
    cell = page.locator(".cell", has_text="hide_words")
    screen = page.locator(".screen", has=cell)
    page.evaluate("id => location.hash = id", name := screen.get_attribute("id"))
    cell.locator(".cm-content").press("ControlOrMeta+End")
    page.keyboard.type('\nshow.hide_words("Ada, Grace')
    page.keyboard.type('")')
    page.keyboard.press("Control+Enter")
    expect(cell.locator(".outputs")).to_contain_text("ada, grace")
    expect(cell.locator(".outputs img")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("PageDown")
    expect(page.locator(f"#{name} + .screen")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("live", [False, True], ids=["plain", "live"])
def test_every_page_fits_a_phone(page, site, tmp_path, live):
    without_python(page)
    page.set_viewport_size(PHONE)
    for path in sorted(site.glob("*.html")) if live else export_site(tmp_path, lessons()):
        page.goto(path.as_uri())
        assert page.evaluate(MISFITS) == [], path.name
