"""Players in real JupyterLab."""

import nbformat

import wordgrid as wg
from wordgrid.samples import TREASURE_GRID, TREASURES

SET_UP = (
    "import wordgrid as wg\nfrom wordgrid import show\n"
    "from wordgrid.samples import TREASURE_GRID as board, TREASURES as words\n"
)
SOLVERS = [wg.find_words_naive, wg.find_words, wg.find_words_trimmed]
CELLS = [
    *(f"{SET_UP}show.play(wg.trace(wg.{solver.__name__}, board, words))" for solver in SOLVERS),
    "show.play(wg.trace(wg.find_words, board, words), predict=True)",
    "show.walk(board, words)",
    "show.race(board, words)",
    "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n\nwg.watch(fib, 5)",
]


def click(player, name):
    player.get_by_role("button", name=name, exact=True).click()


def said(player):
    return player.get_by_role("status").inner_text()


def counters(player):
    return [int(text.replace(",", "")) for text in player.locator(".count b").all_inner_texts()]


def use_every_mode(lab):
    for index, solver in enumerate(SOLVERS):
        player, counts = lab.output(index), wg.count(solver, TREASURE_GRID, TREASURES)
        click(player, "Next find")
        assert "oath" in said(player)
        click(player, "End")
        assert counters(player) == [counts.visits, counts.steps, counts.prunes]
        assert not player.locator("img").first.is_visible()
    click(lab.output(3), "Step")
    assert "Right" in said(lab.output(3))
    for tile in ["e at (1, 3)", "a at (1, 2)", "t at (1, 1)"]:
        click(lab.output(4), tile)
    assert "“eat” is a treasure" in said(lab.output(4))
    click(lab.output(5), "End")
    assert "The trie solver wins: trie, 41 visits; naive, 57 visits." in said(lab.output(5))
    click(lab.output(6), "Next")
    assert lab.output(6).locator(".code [aria-current]").inner_text() == "def fib(n):"


def test_players_play_when_run_and_reopened_and_leave_posters_when_untrusted(lab):
    lab.open(CELLS)
    lab.run_all()
    use_every_mode(lab)

    lab.save()
    lab.reopen()
    use_every_mode(lab)

    clone = nbformat.read(lab.path, as_version=4)
    clone.metadata["title"] = "A copy that nobody here has signed"
    lab.open(clone)
    for index in range(len(CELLS)):
        output = lab.output(index)
        poster = output.locator("img").first
        poster.wait_for()
        assert poster.evaluate("image => image.decode().then(() => image.naturalWidth)") > 200
        assert output.get_by_role("button").count() == 0
        assert output.inner_text().strip().endswith("Run the cell to bring it to life.")


def test_keys_move_the_player_and_leave_the_notebook_alone(lab):
    lab.open([CELLS[1], "'the next cell'"])
    lab.run_all()
    player, keyboard = lab.output(0), lab.page.keyboard
    player.locator(".board").click()
    for key in ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "d", "d", "x", "b"]:
        keyboard.press(key)
    assert "Unmark it, and go back to “o”" in said(player)
    assert lab.page.locator(".jp-Cell").count() == 2

    keyboard.press("Shift+Enter")
    lab.page.locator(".jp-Cell.jp-mod-active", has_text="the next cell").wait_for()


def test_the_player_fits_a_projector_and_a_narrow_pane(lab):
    lab.open(CELLS[:3])
    lab.run_all()
    notebook = lab.page.locator(".jp-WindowedPanel-outer").bounding_box()
    for index in range(3):
        assert lab.output(index).locator(".player").bounding_box()["height"] < notebook["height"]

    player = lab.output(2)
    click(player, "Full screen")
    player.get_by_role("button", name="Leave full screen").wait_for()
    box = player.locator(".player").bounding_box()
    assert (box["width"], box["height"]) == (1280, 720)
    click(player, "Leave full screen")
    player.get_by_role("button", name="Full screen", exact=True).wait_for()

    lab.page.set_viewport_size({"width": 1000, "height": 720})
    lab.page.wait_for_function("document.querySelector('.jp-Notebook').clientWidth < 720")
    assert player.locator(".player").evaluate("box => box.scrollWidth <= box.clientWidth")
