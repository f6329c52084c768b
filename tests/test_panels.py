import json

import pytest
from bs4 import BeautifulSoup

import wordgrid as wg
from wordgrid.samples import TREASURE_GRID, TREASURES, random_board, sample_words
from wordgrid.show import explain, panels
from wordgrid.show.panels import answers
from wordgrid.show.panels.widgets import Form


def playground(*arguments, **options):
    return Form(panels.playground(*arguments, **options))


def control(panel, description):
    row_items = (item for row in panel.controls for item in getattr(row, "children", ()))
    return next(item for item in row_items if item.description == description)


def answer(panel):
    (output,) = panel.controls[-2].outputs
    return output["data"]["text/plain"]


def has_player(panel):
    return bool(panel.controls[-1].outputs)


def test_the_comparison_follows_each_control_up_to_the_big_field():
    panel = Form(panels.compare())

    def chart():
        return panel.controls[-1].outputs[0]["data"]["text/html"]

    charts = {chart()}
    for name, value in ("Board size", 12), ("Words", 30_000), ("Diagonals", True):
        control(panel, name).value = value
        charts.add(chart())
    assert len(charts) == 4
    board, words = random_board(12, diagonals=True), sample_words(30_000)
    naive, trie = (wg.count(s, board, words) for s in (wg.find_words_naive, wg.find_words))
    assert f"find {len(trie.found)} of 30,000 words" in answer(panel)
    assert f"{naive.visits / trie.visits:.0f} times fewer visits" in chart()


@pytest.mark.parametrize("make", [panels.compare, panels.playground])
def test_the_still_is_a_picture_and_an_invitation_that_never_vary(make, monkeypatch):
    outputs = []
    monkeypatch.setattr("wordgrid.show.panels.widgets.publish_display_data", outputs.append)
    make()._ipython_display_()
    make()._ipython_display_()
    still, _, again, _ = outputs
    assert still == again
    assert "<img" in still["text/html"] and "When this cell runs" in still["text/html"]


def test_the_first_players_script_is_also_outside_the_widgets_for_notebook_6(monkeypatch):
    outputs = []
    monkeypatch.setattr("wordgrid.show.panels.widgets.publish_display_data", outputs.append)
    panels.playground()._ipython_display_()
    (player,) = playground().controls[-1].outputs
    still = BeautifulSoup(outputs[0]["text/html"], "html.parser")
    assert still.script.string in player["data"]["text/html"]
    assert not still.select("[data-player]")


def test_the_playground_starts_on_the_treasures():
    panel = playground()
    lines = answer(panel).splitlines()
    assert {"Found 2 of 4 words.", "Longest first: oath, eat."} <= set(lines)
    assert "Not on the board: pea, rain." in lines
    assert [line.split()[:2] for line in lines[-3:-1]] == [["naive", "57"], ["trie", "41"]]
    assert has_player(panel)


@pytest.mark.parametrize(
    "rows", [["abcd"], ["a"], ["a", "b"], [["qu", "i"], ["t", "e"]], ["a #", ',|"'], ["12", "34"]]
)
def test_a_starting_board_and_its_words_survive_being_written_in_the_boxes(rows):
    words = ["".join(row) for row in rows]
    panel = playground(rows, words)
    puzzle = answers.read(control(panel, "Board").value, control(panel, "Words").value, False)
    assert (puzzle.board, puzzle.words) == (wg.Board(rows), words)


def test_an_empty_words_box_means_the_pasted_words_or_else_the_built_in_list():
    panel = playground('board = ["CA", "XT"], words = ["cat", "dog"]')
    assert "Found 1 of 2 words." in answer(panel)
    control(panel, "Board").value = "ca\nxt"
    assert "built-in" in answer(panel) and "cat" in answer(panel)


def test_diagonals_come_from_the_board_the_argument_or_the_switch():
    rows = ["ax", "xb"]
    assert "Found 1" in answer(playground(wg.Board(rows, diagonals=True), ["ab"]))
    panel = playground(rows, ["ab"], diagonals=True)
    assert "Found 1" in answer(panel)
    control(panel, "Diagonals").value = False
    assert "Found 0" in answer(panel)


@pytest.mark.parametrize(
    ("board", "sentence"),
    [
        (" ", "Type or paste a board"),
        ("abc\nde\nfgh", "has 2 tiles, but row 1 has 3"),
        ("\n".join(["ab" * 30] * 60), "up to 2,500 tiles, not 3,600"),
        ("a" * 3_000_000, "up to 2,000,000 characters"),
    ],
    ids=["empty", "ragged", "many tiles", "long text"],
)
def test_bad_input_replaces_the_answer_with_a_sentence_until_it_is_mended(board, sentence):
    panel = playground(TREASURE_GRID, TREASURES)
    control(panel, "Board").value = board
    assert sentence in answer(panel) and "Found" not in answer(panel) and not has_player(panel)
    control(panel, "Board").value = "ea\nxt"
    assert "Longest first: eat." in answer(panel) and has_player(panel)


def test_a_solver_that_runs_out_of_budget_leaves_the_others_counted():
    text = answer(playground(["aaaaaa"] * 6, ["a" * 20]))
    assert "The trie solver was stopped at its budget of 200,000 visits." in text
    assert any(line.split()[:2] == ["trimmed", "20"] for line in text.splitlines())


def test_a_hopeless_search_is_stopped_but_can_still_be_watched(monkeypatch):
    monkeypatch.setattr(answers, "MOST_STEPS", 10)
    panel = playground(["aaaaaa"] * 6, ["a" * 35])
    assert "Stopped: the search needs more than its budget of 10" in answer(panel)
    assert has_player(panel)


def test_a_list_too_long_to_plant_still_gets_its_finds():
    text = answer(playground(["ab"], ["ab", "z" * 700_000]))
    assert "Found 1 of 2 words." in text and "up to 600,000 letters" in text


def test_a_word_too_long_to_count_still_gets_its_finds():
    text = answer(playground(json.dumps([["a"] * 2500]), ["a" * 2500]))
    assert "Found 1 of 1 word." in text and "words of up to 200 letters" in text


def test_tiles_and_words_stay_text():
    panel = panels.playground([["<b>", "$"], ["</script>", "$"]], ["<b>$$</script>"])
    page = BeautifulSoup(panel.still.html, "html.parser")
    assert "Longest first: <b>$$</script>." in page.text


@pytest.mark.parametrize("rows", [["Qu I T", "A B E"], ["QuIT", "ABE"]])
def test_typed_rows_are_read_as_the_reader_does(rows):
    assert "Longest first: quite." in answer(playground(rows, ["quite"]))


def test_the_playground_says_why_nothing_was_found():
    assert "try the Diagonals box" in answer(playground(["ax", "xb"], ["ab"]))


def test_explain_cuts_a_huge_word_short():
    picture = explain(["ab"], "ab" * 10_000)
    assert len(picture.html) < 100_000
    assert "a tile twice. Only the first 200 of 20,000 tiles" in picture.text
