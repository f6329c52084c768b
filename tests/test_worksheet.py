"""The key is checked as a marker would check it: from the printed page, by the printed rules."""

import re
from ast import literal_eval
from itertools import product

import pytest
from bs4 import BeautifulSoup
from oracle import expected_words, is_path

import wordgrid as wg
from wordgrid.cli import main
from wordgrid.course.worksheet import worksheet
from wordgrid.course.worksheet.puzzle import FAMILIES, make_puzzle
from wordgrid.samples import english_words
from wordgrid.samples.screening import is_printable

SEEDS = [*range(100), -1, 10**30]
CELLS = list(product(range(4), repeat=2))


class Page:
    def __init__(self, html):
        self.html = html
        rows = re.search(r"board: (.*)\.", html.select_one(".hunt img")["alt"])[1]
        self.board = wg.Board([row.split() for row in rows.split(" / ")])
        self.hunt = {li.b.text: li.span.text for li in html.select(".hunt li")}
        self.words = list(self.hunt)
        table = [[cell.text for cell in row.select("td")] for row in html.select("tbody tr")]
        self.walk = [row for row in table if any(row)]
        self.spare_rows = len(table) - len(self.walk)
        self.start = literal_eval(re.search(r"Start on the . at (\(.*?\))", html.text)[1])
        self.figures = [blank.text for blank in html.select(".prunes .blank")]


@pytest.fixture(scope="module")
def sheets():
    documents = (BeautifulSoup(worksheet(seed), "html.parser") for seed in SEEDS)
    return [[Page(page) for page in document.select("article")] for document in documents]


def walk_by_the_rules(board, words, path):
    *before, (row, column) = path
    so_far, tile = "".join(map(board.tile, before)), board.tile(path[-1])
    steps = any(word.startswith(so_far + tile) for word in words)
    flag = so_far + tile if so_far + tile in words else ""
    yield [so_far or "–", f"{tile} {path[-1]}", "step" if steps else "prune", flag]
    for cell in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
        if steps and cell in CELLS and cell not in path:
            yield from walk_by_the_rules(board, words, [*path, cell])


def test_the_hunt_is_answered_rightly(sheets):
    for _, key in sheets:
        present = expected_words(key.board, key.words)
        with_diagonals = expected_words(wg.Board(key.board.rows, True), key.words)
        for word, answer in key.hunt.items():
            if word in present:
                assert is_path(key.board, literal_eval(answer.replace(") (", "), (")), word)
            else:
                assert answer.startswith("no")
                assert ("diagonal" in answer) == (word in with_diagonals)


def test_the_trie_holds_every_word(sheets):
    for _, key in sheets:
        assert ", ".join(key.words) in key.html.select_one(".trie img")["alt"]


def test_the_walk_follows_the_printed_rules(sheets):
    for _, key in sheets:
        assert key.walk == list(walk_by_the_rules(key.board, key.words, [key.start]))


def test_the_prunes_are_counted_rightly(sheets):
    for _, key in sheets:
        board, words = key.board, key.words
        assert key.walk[1][2] == "prune"
        assert list(map(int, key.figures)) == [
            sum(row[2] == "prune" for row in key.walk),
            sum(word.startswith(key.walk[1][0]) for word in words),
            sum(board.tile(cell) not in {word[0] for word in words} for cell in CELLS),
            16 * (len(words) - len(expected_words(board, words))),
        ]
        visits = sum(len(list(walk_by_the_rules(board, words, [cell]))) for cell in CELLS)
        assert f"the trie solver makes {visits} visits" in key.html.text


def test_the_sheet_asks_what_the_key_answers_and_gives_nothing_away(sheets):
    for sheet, key in sheets:
        assert (sheet.board, sheet.words, sheet.start) == (key.board, key.words, key.start)
        assert sheet.walk == key.walk[:2]
        assert not any([*sheet.hunt.values(), *sheet.figures, sheet.html.select(".trie img")])


def test_sheets_differ_but_are_alike_in_difficulty(sheets):
    assert len({key.board for _, key in sheets}) == len(SEEDS)
    for _, key in sheets:
        rooms = {word[:end] for word in key.words for end in range(1, len(word) + 1)}
        assert (len(key.words), len(rooms)) == (6, 10)
        assert len(expected_words(key.board, key.words)) in (3, 4)
        assert any("diagonal" in answer for answer in key.hunt.values())
        assert 12 <= len(key.walk) <= 15 and key.spare_rows


def test_every_word_is_english():
    assert {word for family in FAMILIES for word in family} <= set(english_words())


def test_the_command_names_the_file_after_the_seed_and_may_be_repeated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["worksheet", "--seed", "7"]) == main(["worksheet", "--seed", "7"]) == 0
    assert (tmp_path / "worksheet-7.html").read_text("utf-8") == worksheet(7)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("mine.html", "exists and is not this sheet"),
        ("sheet.pdf", "must end in .html"),
        (".", "is a folder"),
        ("nowhere/sheet.html", "no such file"),
    ],
)
def test_the_command_refuses_in_a_sentence_and_touches_nothing(tmp_path, capsys, name, message):
    mine = tmp_path / "mine.html"
    mine.write_text("my notes")
    assert main(["worksheet", str(tmp_path / name)]) == 2
    assert message in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [mine] and mine.read_text() == "my notes"


def test_no_row_or_column_is_rude():
    assert not is_printable(wg.Board(["tops", "arse"]))
    assert not is_printable(wg.Board(["ta", "or", "ps", "se"]))
    assert all(is_printable(make_puzzle(seed).board) for seed in [80, 256, 259, 448, 450, 451])


def test_a_class_set_is_numbered_and_keeps_its_keys_apart(tmp_path, monkeypatch, sheets):
    monkeypatch.chdir(tmp_path)
    assert main(["worksheet", "--count", "3"]) == main(["worksheet", "--count", "3"]) == 0
    for side, name in enumerate(["worksheets-1-to-3.html", "worksheets-1-to-3-keys.html"]):
        pages = BeautifulSoup((tmp_path / name).read_text("utf-8"), "html.parser").select("article")
        assert pages == [sheets[seed][side].html for seed in (1, 2, 3)]
        assert [page.header.span.text[-7:] for page in pages] == ["sheet 1", "sheet 2", "sheet 3"]


@pytest.mark.parametrize("count", ["2", "0", "-1", "1001"])
def test_a_class_set_is_written_whole_or_not_at_all(tmp_path, count):
    (mine := tmp_path / "set-keys.html").write_text("my notes")
    assert main(["worksheet", str(tmp_path / "set.html"), "--count", count]) == 2
    assert list(tmp_path.iterdir()) == [mine] and mine.read_text() == "my notes"
