"""The class as a teacher runs it: the exported page with a clicker, and the notebook."""

import re
from base64 import b64decode

import nbformat
import pytest

import wordgrid as wg
from browser.test_player import click, said
from wordgrid.course import lessons
from wordgrid.course.site import export_site
from wordgrid.samples import TREASURE_GRID
from wordgrid.show.charts import figure

expect = pytest.importorskip("playwright.sync_api").expect

CLASS = lessons()[-1]
PROJECTORS = [(1280, 720), (1024, 768)]
# What a screen shows, and what is wrong with it: text that is small, or out of its bounds.
LOOK = """screen => {
    const player = screen.querySelector("[data-player]")?.shadowRoot.lastChild;
    const faults = [];
    const pane = screen.getBoundingClientRect();
    if (!document.fullscreenElement && (pane.top < -1 || pane.bottom > innerHeight + 1))
        faults.push("the screen is not whole");
    for (const node of [screen, player].flatMap(root => [...root?.querySelectorAll("*") ?? []])) {
        const hasText = [...node.childNodes].some(each => each.nodeType === 3 && each.data.trim());
        if (!hasText || !node.checkVisibility()) continue;
        const scale = node.getScreenCTM ? node.getScreenCTM().a : node.currentCSSZoom;
        const size = parseFloat(getComputedStyle(node).fontSize) * scale;
        if (size < 20) faults.push(`${node.textContent} is ${size}px`);
        const box = node.getBoundingClientRect();
        const onShow = !document.fullscreenElement || player.contains(node);
        if (onShow && (box.right > innerWidth || box.bottom > innerHeight))
            faults.push(`${node.textContent} is off the screen`);
        if (!node.getScreenCTM && node.scrollWidth > node.clientWidth + 1)
            faults.push(`${node.textContent} is clipped`);
    }
    const code = player?.querySelector(".code");
    if (code && code.scrollHeight > code.clientHeight + 1) faults.push("the code is cut off");
    const says = player?.querySelector(".say").textContent ?? "";
    const position = player?.querySelector("input")?.value;
    return { faults, says, state: [screen.id, says, position, screen.innerText] };
}"""


@pytest.fixture(scope="module")
def address(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    export_site(folder, [CLASS])
    return (folder / "class.html").as_uri()


@pytest.fixture
def go_to(page, address):
    def screen_headed(title):
        page.goto(address)
        screen = page.locator(".screen", has=page.get_by_role("heading", name=title))
        page.goto(f"{address}#{screen.get_attribute('id')}")
        expect(screen).to_be_in_viewport(ratio=0.99)
        return screen

    return screen_headed


def on_show(page):
    return page.locator(
        "#" + page.evaluate("document.elementFromPoint(3, innerHeight / 2).closest('.screen').id")
    )


def teach(page):
    """Go through the whole class, voting for the first choice. Returns all that was shown."""
    shown = []
    while True:
        screen = on_show(page)
        look = screen.evaluate(LOOK)
        assert look["faults"] == [], look["state"]
        if shown and look["state"] == shown[-1]:
            return shown
        shown.append(look["state"])
        if look["says"].startswith("Predict"):
            screen.locator(".say button").first.click()
        else:
            page.keyboard.press("PageDown")


@pytest.mark.parametrize(("width", "height"), PROJECTORS)
def test_a_clicker_runs_the_class_for_two_periods(page, address, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.add_init_script("setInterval = () => 1")  # a race moves only at a press
    page.goto(address)
    screens = page.locator(".screen").evaluate_all("all => all.map(screen => screen.id)")
    first = teach(page)
    assert list(dict.fromkeys(state[0] for state in first)) == screens
    sentences = [state[1] for state in first]
    assert sum(each.startswith("Predict") for each in sentences) > 38
    assert sum(each.startswith("Result") for each in sentences) == 2
    assert any("No path spells “rain”" in each for each in sentences)
    assert any("Any word that begins another" in state[3] for state in first)

    if (width, height) == PROJECTORS[0]:  # starting afresh does not depend on the size
        for _ in screens[1:]:
            page.keyboard.press("PageUp")
        assert teach(page) == first


@pytest.mark.parametrize(("width", "height"), PROJECTORS)
def test_the_letters_and_row_numbers_in_pictures_are_large_enough(page, address, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(address)
    pictures = page.locator(".output img:visible").all()
    assert len(pictures) > 10
    for picture in pictures:
        kind, data = picture.get_attribute("src").split(",")
        if "png" in kind:
            smallest = figure.NOTE_SIZE / 72 / figure.WIDTH
        else:
            svg = b64decode(data).decode()
            sizes = re.findall(r'font-size="([\d.]+)"[^>]*>(?!root<)[a-z]+<', svg)
            sizes += re.findall(r'font-size="([\d.]+)"[^>]*fill="#5f6b7a"[^>]*>\d+<', svg)
            smallest = min(map(float, sizes)) / float(re.search(r'width="(\d+)"', svg)[1])
        assert smallest * picture.bounding_box()["width"] >= 20, picture.get_attribute("alt")


def test_page_down_alone_gets_past_a_vote_and_page_up_takes_it_back(page, go_to):
    screen = go_to("Board and trie together")
    question = said(screen)
    page.keyboard.press("PageDown")
    assert "has a child “o”" in said(screen)
    assert screen.locator(".score b").inner_text() == "0 of 0"
    page.keyboard.press("PageUp")
    page.keyboard.press("PageDown")
    assert said(screen) == question


@pytest.mark.parametrize("focus", ["h2", ".board", "input"])
def test_down_and_up_are_clicker_keys_and_never_scroll(page, go_to, focus):
    screen = go_to("The same walk, in code")
    screen.locator(focus).click(force=True)
    page.keyboard.press("Escape")
    before = int(screen.get_by_label("Position").input_value())
    for key in ["ArrowDown"] * 3 + ["ArrowUp"]:
        page.keyboard.press(key)
    assert screen.get_by_label("Position").input_value() == str(before + 2)
    page.keyboard.press("End")
    page.keyboard.press("ArrowDown")
    expect(screen.locator("+ .screen")).to_be_in_viewport(ratio=0.99)


def test_a_held_key_stops_at_the_end_of_a_player(page, go_to):
    screen = go_to("Where is the waste?")
    for _ in range(90):
        page.keyboard.down("PageDown")
    assert "Done" in said(screen)
    expect(screen).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("width", "height"), PROJECTORS)
def test_in_full_screen_the_clicker_moves_the_player_and_not_the_page(page, go_to, width, height):
    page.set_viewport_size({"width": width, "height": height})
    screen = go_to("The same walk, in code")
    click(screen, "Full screen")
    screen.get_by_role("button", name="Leave full screen").wait_for()
    for key in ["PageDown"] * 3 + ["PageUp"]:
        page.keyboard.press(key)
    assert screen.get_by_label("Position").input_value() == "7"
    assert screen.evaluate(LOOK)["faults"] == []
    click(screen, "Leave full screen")
    expect(screen).to_be_in_viewport(ratio=0.99)

    click(screen, "Full screen")
    screen.get_by_role("button", name="Leave full screen").wait_for()
    page.keyboard.press("End")
    page.keyboard.press("PageDown")
    page.wait_for_function("!document.fullscreenElement")
    expect(screen.locator("+ .screen")).to_be_in_viewport(ratio=0.99)


def test_a_reload_or_a_new_size_keeps_the_screen(page, address):
    page.goto(address)
    for _ in range(8):
        page.keyboard.press("Shift+PageDown")
    page.reload()
    expect(page.locator("#screen-9")).to_be_in_viewport(ratio=0.99)
    for width, height in [(1024, 768), (1920, 1080), (1280, 600)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#screen-9")).to_be_in_viewport(ratio=0.99)
    page.locator("#screen-6").evaluate("screen => screen.scrollIntoView()")
    page.wait_for_url("**#screen-6")


@pytest.mark.parametrize("focus", ["h2", ".board", ".controls .main", "input", "select"])
def test_the_guides_keys_work_wherever_the_focus_is(page, go_to, focus):
    screen = go_to("Board and trie together")
    page.keyboard.press("1")
    screen.locator(focus).click(force=True)
    page.keyboard.press("Escape")
    page.keyboard.press("End")
    assert "Done" in said(screen)
    page.keyboard.press("Home")
    page.keyboard.press("2")
    assert screen.locator(".score b").inner_text() == "0 of 1"
    expect(screen).to_be_in_viewport(ratio=0.99)


def test_the_faulty_solver_is_right_about_the_words_that_its_screen_names():
    cells = nbformat.read(CLASS, as_version=4).cells
    [text] = [cell.source for cell in cells if "Break this solver" in cell.source]
    claim, code, _ = text.split("```")
    words = re.findall(r"[a-z]+", " ".join(re.findall(r"\*\*([a-z, ]+)\*\*", claim)))

    def faulty(board, words):
        names = {"board": board.rows, "found": set()}
        names["neighbours"] = lambda _, *cell: board.neighbours(cell)
        exec(code.removeprefix("python"), names)
        for cell in board.cells:
            names["explore"](*cell, wg.Trie(words).root, set())
        return names["found"]

    assert faulty(TREASURE_GRID, words) == set(wg.find_words(TREASURE_GRID, words)) != set()
    assert faulty(wg.Board(["oath"]), ["oat", "oath"]) == {"oat"}


def test_in_jupyter_no_answer_shares_a_large_screen_with_its_question(lab):
    lab.page.set_viewport_size({"width": 1920, "height": 1080})
    lab.open(CLASS)
    sources = [cell.source for cell in nbformat.read(CLASS, as_version=4).cells]
    for answer in ["Backtracking", "Five million", "Store the", "Did you", "The same", "One visit"]:
        [index] = [i for i, source in enumerate(sources) if source.startswith(f"## {answer}")]
        question = max(i for i in range(index) if sources[i].startswith("## "))
        lab.output(question + 1).locator("img").first.wait_for()
        asked = lab.page.get_by_role("heading", name=sources[question].splitlines()[0][3:])
        asked.evaluate("heading => heading.scrollIntoView()")
        expect(asked).to_be_in_viewport()
        expect(
            lab.page.get_by_role("heading", name=re.compile(f"^{answer}"))
        ).not_to_be_in_viewport()


def test_in_jupyter_called_out_words_need_one_cell_and_stay_in_view(lab):
    notebook = nbformat.read(CLASS, as_version=4)
    [index] = [i for i, cell in enumerate(notebook.cells) if "hide_words" in cell.source]
    cell = notebook.cells[index]
    cell.source = cell.source.replace("python pizza", "O'Brien, monkey sophie rocket elephant")
    lab.open(notebook)
    lab.output(index).locator("img").wait_for()
    lab.page.locator(".cm-content", has_text="hide_words").click()
    lab.page.keyboard.press("Control+Enter")
    words = lab.page.get_by_text("obrien, monkey, sophie, rocket, elephant, trie, maze")
    expect(words).to_be_in_viewport(ratio=0.99)
    expect(words.locator("..").locator("img")).to_be_in_viewport(ratio=0.99)


def test_in_jupyter_a_clicker_moves_a_full_screen_player(lab):
    cell = "import wordgrid as wg, wordgrid.show\nwg.show.play(wg.trace(wg.exists, ['ab'], 'ba'))"
    lab.open([cell, "print('answer\\n' * 200)"])
    lab.run_all()
    player = lab.output(0)
    top = player.bounding_box()["y"]
    click(player, "Full screen")
    player.get_by_role("button", name="Leave full screen").wait_for()
    for _ in range(12):
        lab.page.keyboard.press("PageDown")
    assert "Done" in said(player)
    click(player, "Leave full screen")
    player.get_by_role("button", name="Full screen", exact=True).wait_for()
    assert player.bounding_box()["y"] == pytest.approx(top, abs=5)
