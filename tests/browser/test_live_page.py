"""A live page, on a course of a few cells: editing, running, stopping, and keeping the work."""

import gzip
import json
from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from browser.live import (
    code,
    exercise,
    expect,
    export_live,
    press,
    run,
    served,
    without_python,
    write,
)
from wordgrid.course.site import npm
from wordgrid.practice import solution

IMPORTS = "from wordgrid.practice import check"
BLANK = 'order = ...\n\ncheck("order_the_lines", order)'
RIGHT = solution("order_the_lines").source + 'check("order_the_lines", order)'
REFUSE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("no", "SecurityError"); } })"""
FILL = """() => { for (let size = 2 ** 23; size >= 1; size /= 2)
    try { localStorage[size] = "x".repeat(size); } catch {} }"""


def course(folder, *sources):
    shown = [new_output("stream", text="the answer")]
    secret = new_code_cell("guess = 42\nguess", metadata={"tags": ["reveal"]}, outputs=shown)
    cells = {"01-a": [secret, *map(new_code_cell, sources)], "02-b": [new_code_cell("2")]}
    for name, code_cells in cells.items():
        notebook = new_notebook(cells=[new_markdown_cell(f"# {name}"), *code_cells])
        nbformat.write(notebook, folder / f"{name}.ipynb")
    return export_live(folder / "site", sorted(folder.glob("*.ipynb")))


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    return course(tmp_path_factory.mktemp("small"), IMPORTS, "size = 3", BLANK, "size")


@pytest.fixture
def lesson(page, site):
    """The lesson's cells, with no Python."""
    without_python(page)
    page.goto((site / "01-a.html").as_uri())
    return page.locator(".cell")


@pytest.fixture
def running(page, site):
    page.goto((site / "01-a.html").as_uri())
    return page.locator(".cell")


def add_after(cell, source):
    press(cell, "Add a cell")
    cell.page.keyboard.type(source)


def downloaded(page, path, button="Download my work"):
    with page.expect_download() as download:
        press(page, button)
    download.value.save_as(path)
    nbformat.validate(notebook := nbformat.read(path, as_version=4))
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def load(page, path):
    page.locator("input[type=file]").set_input_files(path)
    return page.locator(".transfer [role=status]")


def test_the_editor_indents_highlights_and_can_be_left_by_keyboard(page, lesson):
    cell = lesson.last
    write(cell, "if size:")
    expect(cell.locator(".tok-keyword")).to_have_text("if")
    page.keyboard.type("\npass")
    expect(code(cell).last).to_have_js_property("textContent", "    pass")
    page.keyboard.press("Shift+Tab")
    expect(code(cell).last).to_have_js_property("textContent", "pass")
    page.keyboard.press("Escape")
    expect(cell.get_by_role("button", name="Run")).to_be_focused()


def test_hints_come_one_at_a_time_and_a_reset_can_be_undone(page, lesson):
    cell = exercise(page, "order_the_lines")
    hints = cell.locator(".hint").count()
    for shown in [*range(hints + 1), hints]:
        expect(cell.locator(".hint:visible")).to_have_count(shown)
        cell.get_by_role("button", name="Hint").click(force=True)
    expect(cell.locator(".solution")).to_be_hidden()
    press(cell, "Solution")
    expect(cell.locator(".solution")).to_be_visible()
    write(cell, "mine")
    press(cell, "Reset")
    expect(code(cell)).to_have_text(BLANK.split("\n"))
    page.reload()
    press(cell, "Undo reset")
    expect(code(cell)).to_have_text(["mine"])
    expect(page.locator(".strays")).to_be_hidden()
    press(cell, "Reset")
    write(cell, "a new start")
    page.reload()
    press(cell, "Undo reset")
    expect(code(cell)).to_have_text(["mine"])
    expect(page.locator(".strays pre")).to_have_text(["a new start"])


PASTED = {
    "if x:\n\xa0\xa0\xa0\xa0y\xa0=\u200b 1 – 2": "if x:\n    y = 1 - 2",
    "if x:\n\tif y:\n  \t\tz": "if x:\n    if y:\n        z",
    "a = ‘#’ + “it’s” + “”": 'a = \'#\' + "it’s" + ""',
    "print('don’t\xa0“go”')  # it’s": "print('don’t\xa0“go”')  # it’s",
}


def test_pasted_code_loses_what_python_refuses_and_nobody_sees(page, lesson):
    paste = """(editor, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    editor = lesson.last.locator(".cm-content")
    for text, clean in PASTED.items():
        editor.press("ControlOrMeta+a")
        editor.evaluate(paste, text)
        assert code(lesson.last).all_text_contents() == clean.split("\n")
        write(lesson.last, text)
        assert code(lesson.last).all_text_contents() == clean.split("\n")


def test_running_a_long_cell_brings_its_end_into_view(page, lesson):
    write(lesson.nth(2), "size = 3\n" * 80)
    page.keyboard.press("ControlOrMeta+Home")
    expect(lesson.nth(2).locator(".status")).not_to_be_in_viewport()
    page.keyboard.press("Shift+Enter")
    expect(lesson.nth(2).locator(".status")).to_be_in_viewport()


def test_earlier_cells_run_unseen_and_their_errors_block_nothing(page, running):
    write(running.nth(2), "size = 4\n1 / 0")
    write(running.last, "size + guess")
    page.keyboard.press("Shift+Enter")
    expect(running.last.locator(".outputs")).to_have_text("46")
    expect(running.last.locator(".status")).to_contain_text("An earlier cell failed")
    expect(running.first.locator(".outputs")).to_be_hidden()
    assert run(running.first).strip() == "42"


def test_what_a_cell_shows(running):
    cell = running.last
    assert run(cell, "print('<b>x</b>')\n'<img src=x>'").split() == ["<b>x</b>", "'<img", "src=x>'"]
    assert run(cell, "import wordgrid\ndef f():\n    wordgrid.Board(3)\nf()").splitlines() == [
        "  Line 4",
        "    f()",
        "  Line 3, in f",
        "    wordgrid.Board(3)",
        "TypeError: a board is a list of rows, not int",
    ]
    flood = run(cell, "for n in range(10**5): print(n)\n'the end'")
    assert len(flood) < 21_000 and "left out" in flood and "the end" in flood
    assert len(run(cell, "list(range(10**5))")) < 21_000
    assert "cannot read the keyboard" in run(cell, "input()")
    assert run(cell, "import sys; sys.flags.hash_randomization").strip() == "0"


def test_stop_ends_a_loop_and_no_keystroke_is_lost(page, running):
    looping, cell = running.nth(2), running.last
    write(looping, "print('begun')\nwhile True: pass")
    press(looping, "Run")
    expect(looping.locator(".outputs")).to_have_text("begun")
    write(cell, "gu")
    page.keyboard.type("ess")
    press(looping, "Stop")
    expect(looping.locator(".status")).to_contain_text("Stopped")
    assert run(cell).strip() == "42"  # the loop above it is not run again


def test_the_next_run_works_after_python_has_died(running):
    cell = running.last
    assert "RecursionError" in run(cell, "def f(n): return any(map(f, [n]))\nf(0)")
    run(cell, "import os; os._exit(1)")
    expect(cell.locator(".status")).to_contain_text("Python ended")
    assert run(cell, "size").strip() == "3"


def test_a_missing_runtime_is_explained(page, site, errors):
    page.route("**/python.js*", lambda route: route.abort())
    page.goto((site / "01-a.html").as_uri())
    run(page.locator(".cell").last)
    expect(page.locator(".status").last).to_contain_text("python.js could not be loaded")
    expect(page.get_by_role("alert")).to_contain_text("You can still read")
    errors[:] = [error for error in errors if "python.js" not in error]


def test_an_older_iphone_gets_a_python_that_avoids_what_would_crash_it(chromium, site):
    pyodide = (npm.packages() / "pyodide" / "pyodide.asm.mjs").read_text("utf-8")
    assert "try{trampolineModule=getWasmTrampolineModule()}catch" in pyodide
    agent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.3 Mobile/15E148 Safari/604.1"
    with chromium.new_context(user_agent=agent) as phone:
        (page := phone.new_page()).goto((site / "01-a.html").as_uri())
        assert "Passed" in run(exercise(page, "order_the_lines"), RIGHT)


def test_a_start_that_ended_the_tab_is_not_repeated_unasked(page, site):
    page.add_init_script("sessionStorage['wordgrid/starting'] = '1'")
    page.goto((site / "01-a.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("Python could not start")
    assert not page.evaluate("'wordgridPython' in window")
    assert run(page.locator(".cell").last).strip() == "3"
    expect(page.get_by_role("alert")).to_be_hidden()


def test_work_and_passes_survive_a_reload_and_travel_in_a_notebook(
    page, running, site, chromium, tmp_path
):
    assert "Passed" in run(exercise(page, "order_the_lines"), RIGHT)
    add_after(running.nth(2), "third")
    add_after(running.nth(2), "first")
    add_after(running.nth(3), "second = 'é'")
    page.reload()
    work = ["size = 3", "first", "second = 'é'", "third", RIGHT, "size"]
    assert downloaded(page, tmp_path / "mine.ipynb")[2:] == work

    with chromium.new_context() as elsewhere:
        without_python(other := elsewhere.new_page())
        other.goto((site / "01-a.html").as_uri())
        write(exercise(other, "order_the_lines"), "displaced")
        for changed in "4 cells", "0 cells":
            expect(load(other, tmp_path / "mine.ipynb")).to_contain_text(changed)
        assert downloaded(other, tmp_path / "again.ipynb")[2:] == work
        expect(other.locator(".strays pre")).to_have_text("displaced")
        other.goto((site / "index.html").as_uri())
        expect(other.locator("#progress")).to_have_text("1 of 1 exercises passed")


def test_jupyterlab_opens_the_download(lab, page, site, tmp_path):
    tab = page.context.new_page()
    without_python(tab)
    tab.goto((site / "01-a.html").as_uri())
    write(exercise(tab, "order_the_lines"), RIGHT)
    downloaded(tab, tmp_path / "mine.ipynb")
    tab.close()
    lab.open(nbformat.read(tmp_path / "mine.ipynb", as_version=4))
    lab.run_all()
    expect(page.get_by_text("✓ Passed")).to_be_visible()


def test_a_notebook_from_jupyter_loads_and_a_bad_file_changes_nothing(page, lesson, tmp_path):
    file = tmp_path / "file.ipynb"
    newer = json.dumps({"cells": [], "metadata": {"wordgrid": {"version": 2}}})
    for text, said in [("{", "not a notebook"), (newer, "newer site"), ("[]", "not a notebook")]:
        file.write_text(text)
        expect(load(page, file)).to_contain_text(said)
    sources = [IMPORTS, "size = 3", "one", "two", "three", RIGHT]
    nbformat.write(new_notebook(cells=list(map(new_code_cell, sources))), file)
    for changed in "4 cells", "0 cells":
        expect(load(page, file)).to_contain_text(changed)
    assert downloaded(page, tmp_path / "mine.ipynb")[1:-1] == sources


def test_two_tabs_keep_each_others_work(page, lesson):
    (other := page.context.new_page()).goto(page.url)
    write(lesson.nth(2), "from_one")
    write(other.locator(".cell").last, "from_two")
    expect(code(lesson.last)).to_have_text(["from_two"])
    write(lesson.nth(1), "one_again")
    other.close()
    page.reload()
    expect(code(lesson)).to_contain_text(["one_again", "from_one", "from_two"])


def test_work_outlives_a_changed_lesson(page, tmp_path):
    without_python(page)
    page.goto((course(tmp_path, IMPORTS, "size = 3", BLANK, "size") / "01-a.html").as_uri())
    cells = page.locator(".cell")
    for place, text in (2, "homeless"), (3, "my_answer"), (4, "still_here"):
        write(cells.nth(place), text)
    add_after(cells.nth(2), "orphan")
    course(tmp_path, "new = 1", IMPORTS, "size = 5", "# reworded\n" + BLANK, "size")
    page.reload()
    expect(code(exercise(page, "order_the_lines"))).to_have_text(["my_answer"])
    expect(code(cells.last)).to_have_text(["still_here"])
    expect(page.locator(".strays pre")).to_have_text(["homeless", "orphan"])
    press(page, "Put in a cell")
    expect(code(cells.last)).to_have_text(["homeless"])
    downloaded(page, tmp_path / "mine.ipynb")
    assert "orphan" in (tmp_path / "mine.ipynb").read_text("utf-8")


def test_version_1_of_the_saved_form_opens(page, lesson, site):
    stored = {
        "cell/order_the_lines": '{"lesson": "01-a", "source": "kept"}',
        "cell/own-1": '{"lesson": "01-a", "after": "order_the_lines", "source": "own"}',
        "cell/gone-0123456789": '{"lesson": "gone", "source": "from a lesson that has gone"}',
        "cell/own-2": '{"damag',
        "passed/order_the_lines": "1",
        "place/last": "01-a/order_the_lines",
    }
    page.evaluate(
        "all => all.forEach(([k, v]) => localStorage[`wordgrid/1/${k}`] = v)",
        [*map(list, stored.items())],
    )
    page.goto((site / "index.html").as_uri())
    expect(page.locator(".strays pre")).to_have_text(["from a lesson that has gone", '{"damag'])
    expect(page.locator(".tally").first).to_have_text("✓ 1 of 1")
    page.get_by_role("link", name="Continue: 01-a").click()
    expect(exercise(page, "order_the_lines")).to_be_in_viewport()
    expect(code(page.locator(".passed, .own"))).to_have_text(["kept", "own"])


@pytest.mark.parametrize("trouble", ["refused", "full"])
def test_storage_that_fails_is_reported_and_the_work_can_be_taken(page, lesson, tmp_path, trouble):
    expect(page.get_by_role("alert")).to_be_hidden()
    if trouble == "full":
        page.evaluate(FILL)
    else:
        page.add_init_script(REFUSE)
        page.reload()
    write(lesson.last, "precious")
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert downloaded(page, tmp_path / "mine.ipynb", "Download")[-1] == "precious"


@pytest.mark.parametrize("promised", [False, True])
def test_a_download_is_offered_only_where_work_may_be_erased(page, lesson, tmp_path, promised):
    page.add_init_script(f"navigator.storage.persist = async () => {json.dumps(promised)}")
    page.reload()
    note, offer = page.locator(".kept").first, page.locator(".offer")
    expect(note).to_be_hidden()
    write(lesson.last, "mine")
    (other := page.context.new_page()).goto(page.url)
    other.evaluate("localStorage['wordgrid/1/passed/order_the_lines'] = 1")
    expect(page.locator(".passed")).to_have_count(1)
    if promised:
        assert note.is_hidden() and offer.is_hidden()
        return
    expect(note).to_contain_text("Some work is not downloaded")
    expect(offer).to_be_in_viewport()
    assert downloaded(page, tmp_path / "mine.ipynb", "Download")[-1] == "mine"
    expect(offer).to_be_hidden()
    page.reload()
    expect(note).to_have_text("All work is downloaded.")
    write(lesson.last, "more")
    expect(note).to_contain_text("Some work is not downloaded")
    expect(offer).to_be_hidden()


def test_a_hosted_site_can_be_installed_and_works_with_no_network(page, site):
    with served(site) as address:
        page.goto(f"{address}/index.html")
        page.wait_for_function("navigator.serviceWorker.controller")
        faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in faults["installabilityErrors"]} <= {"in-incognito"}
    page.goto(f"{address}/")
    page.get_by_role("link", name="02-b").last.click()
    assert run(page.locator(".cell"), "6 * 7").strip() == "42"


def test_pages_follow_a_dark_theme_and_link_onward(page, lesson):
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_css("background-color", "rgb(18, 18, 18)")
    page.get_by_role("link", name="Next: 02-b").click()
    page.get_by_role("link", name="Previous: 01-a").click()
    expect(page.get_by_role("heading")).to_contain_text("01-a")


def test_python_is_spared_compiling_what_it_starts_with(site):
    text = (site / "python.js").read_text("utf-8")
    assets = json.JSONDecoder().raw_decode(text, text.index("{"))[0]["assets"]
    for name, module in ("python_stdlib.zip", "dataclasses"), ("wordgrid.zip", "/commands."):
        with ZipFile(BytesIO(gzip.decompress(b64decode(assets[name])))) as archive:
            assert any(module in file and file.endswith(".pyc") for file in archive.namelist())
