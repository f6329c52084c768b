"""What can never match is read as it was meant, or else named."""

import json

import pytest

import wordgrid as wg
from wordgrid import boggle, show
from wordgrid.cli import main
from wordgrid.reading import parse_puzzle
from wordgrid.samples import TREASURE_GRID, TREASURES, english_words
from wordgrid.show import charts
from wordgrid.spelling import mismatches

CAPITALS = wg.Board(["OAAN", "ETAE", "IHKR", "IFLV"])
CASE = "the board has 'O' but no 'o'"
LAYOUTS = {
    "spaced": lambda rows: "\n".join(map(" ".join, rows)),
    "unspaced": lambda rows: "\n".join(map("".join, rows)),
    "slashes": lambda rows: "/".join(map("".join, rows)),
    "flat": lambda rows: "".join(map("".join, rows)),
    "csv": lambda rows: "\n".join(map(",".join, rows)),
    "code": json.dumps,
    "strings": lambda rows: json.dumps(list(map("".join, rows))),
    "flat list": lambda rows: json.dumps([tile for row in rows for tile in row]),
}


def tray(tile):
    return [list("TENS"), [tile, *"ILD"], list("RAME"), list("SPOT")]


@pytest.fixture(scope="module")
def game():
    return boggle.Game(english_words())


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("tile", ["(Qu)", "Q(u)", "[Qu]", "Q[u]", "{QU}", "<qu>"])
def test_a_bracketed_qu_scores_as_qu(game, layout, tile):
    assert game.score(wg.parse_board(LAYOUTS[layout](tray(tile)))) == 344


@pytest.mark.parametrize(
    ("tile", "meant"),
    [("Qu*", "Qu"), ("Q/u", "Qu"), ("Q-u", "Qu"), ("(Th)", "Th"), ("[ING]", "ING"), ("E!", "E")],
)
def test_a_marked_tile_is_its_letters(game, caplog, tile, meant):
    assert wg.parse_board(LAYOUTS["spaced"](tray(tile))) == wg.Board(tray(meant))
    assert f"{tile!r} was read as {meant!r}" in caplog.text
    assert game.score(tray(tile)) == game.score(tray(meant))


@pytest.mark.parametrize("tile", ["Q10", "A/B", "E-", "?", "0", "É", "Ж"])
def test_a_tile_that_no_word_can_use_is_named_once(game, caplog, tile):
    text = LAYOUTS["spaced"](tray(tile))
    said = f"The tile {tile.lower()!r} cannot be used"
    assert said in " ".join(parse_puzzle(text).notes)
    game.words(wg.parse_board(text))
    game.score(wg.parse_board(text))
    assert caplog.text.count(said) == 1


@pytest.mark.parametrize(
    "word", ["cats%", "cats*", "*cats", "cats#", "cats$+", "cats²", "cats (n)", "cats[2]", "(cats)"]
)
def test_a_marked_word_is_its_letters(caplog, word):
    assert wg.parse_words(f"ox\n{word}\nemu") == ["ox", "cats", "emu"]
    assert f"{word!r} was read as 'cats'" in caplog.text


def test_marks_stay_where_they_may_be_meant():
    assert parse_puzzle("wow\nab!", "wow!\nab%").words == ["wow!", "ab"]
    assert parse_puzzle("a <b>\nc <d>", '["a<b>"]').board == wg.Board([["a", "<b>"], "cd"])
    assert wg.parse_words("c++\ndogs'\nx-ray\nmp3") == ["c++", "dogs'", "x-ray", "mp3"]
    assert wg.parse_words('["cats%"]') == ["cats%"]
    assert wg.parse_board('[["<b>", "$"]]') == wg.Board([["<b>", "$"]])


@pytest.mark.parametrize("word", ["cats%", "cats2", "cat's", "cat s", "cäts"])
def test_a_word_that_keeps_its_mark_is_named(caplog, word):
    said = f"The word {word!r} cannot be found"
    assert said in " ".join(parse_puzzle("cats/oxen", json.dumps(["ox", word])).notes)
    assert said in show.table(wg.count(wg.find_words, ["cats"], ["ox", word])).text
    assert boggle.Game(["cat", word]).words(["cats"]) == ["cat"]
    assert said in caplog.text


def test_the_commands_find_a_marked_word_on_a_marked_board(tmp_path, capsys):
    (tmp_path / "words").write_text("quit%\nox\nemu\n")
    for command in "solve", "boggle":
        assert main([command, "(Qu) I T\nA B C", str(tmp_path / "words"), "--json"]) == 0
        assert [each["word"] for each in json.loads(capsys.readouterr().out)["words"]] == ["quit"]


def test_a_missing_letter_is_no_mismatch():
    assert mismatches(TREASURE_GRID, english_words()) == []
    assert mismatches(wg.Board(["12", "34"]), ["15"]) == []


@pytest.mark.parametrize(
    "solver", [wg.find_words_naive, wg.find_words, wg.find_words_trimmed, wg.find_words_fast]
)
def test_a_solver_stays_exact_and_says_that_the_case_differs(caplog, solver):
    assert solver(["A"], ["a"]) == [] and caplog.text == ""
    assert solver(CAPITALS, iter(TREASURES)) == []
    assert f"4 words, such as 'oath', cannot be found: {CASE}" in caplog.text


def test_each_picture_says_that_the_case_differs():
    for picture in (
        show.table(wg.count(wg.find_words, CAPITALS, TREASURES)),
        show.play(wg.trace(wg.find_words, CAPITALS, TREASURES)),
        show.race(CAPITALS, TREASURES),
        show.walk(CAPITALS, TREASURES),
    ):
        assert picture.text.count(CASE) == 1
    assert "there is no “o”, only “O”" in show.explain(CAPITALS, "oath").text


def test_no_chart_claims_a_saving_that_comes_from_the_case():
    naive, trie = (wg.count(s, CAPITALS, TREASURES) for s in (wg.find_words_naive, wg.find_words))
    for chart in (
        charts.work(naive, trie),
        charts.prunes_by_depth(trie),
        charts.words_ruled_out(trie),
        charts.heat_map(CAPITALS, trie),
        charts.visits_by_words(CAPITALS, TREASURES),
        charts.visits_by_board_size(["OATH", "PEA"]),
        charts.time_split(CAPITALS, TREASURES),
        charts.memory(CAPITALS, TREASURES),
    ):
        assert chart.finding == "The words do not match the tiles"
        assert "capitals are not small letters" in chart.note


def test_a_few_mismatched_words_do_not_cost_the_chart():
    counts = wg.count(wg.find_words, TREASURE_GRID, [*TREASURES, "Oslo"])
    assert charts.work(counts).finding == "The trie solver makes 41 visits"
