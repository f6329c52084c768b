import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordgrid as wg
from wordgrid import show
from wordgrid.analysis import furthest
from wordgrid.samples import TREASURE_GRID, TREASURES, english_words, random_board

HOSTILE = ["</script>", "<b>", "$x$", "&", '"', "'", "\\(", "\x00", "\ud800"]


def drawing(picture):
    (encoded,) = re.findall(r'src="data:image/svg\+xml;base64,([^"]*)"', picture.html)
    return ElementTree.fromstring(b64decode(encoded))


def labels(picture):
    return [text.text for text in drawing(picture).findall("{*}text")]


def test_boards_tries_and_counts_display_as_pictures():
    trie, counts = wg.Trie(TREASURES), wg.count(wg.find_words, TREASURE_GRID, TREASURES)
    assert TREASURE_GRID._repr_html_() == show.draw(TREASURE_GRID).html
    assert trie._repr_html_() == show.draw(trie).html
    assert counts._repr_html_() == show.table(counts).html


def test_a_board_shows_its_tiles_and_numbers_its_path():
    picture = show.draw([["qu", "i"], ["e", "t"]], path=[(0, 0), (0, 1), (1, 1)])
    assert labels(picture)[4:] == ["qu", "1", "i", "2", "e", "t", "3"]
    assert repr(picture) == "qu i\ne t\nThe path (0, 0) → (0, 1) → (1, 1) spells “quit”."
    assert 'alt="A 2×2 board: qu i / e t. The path' in picture.html


@pytest.mark.parametrize(
    ("path", "fault"),
    [
        ([(0, 0), (1, 1)], "move to tile 2 is diagonal"),
        ([(0, 0), (0, 1), (0, 0)], "move to tile 3 uses (0, 0) again"),
        ([(0, 0), (0, -1)], "move to tile 2 wraps round the edge"),
        ([(0, 0), (0, 2)], "move to tile 2 jumps to a tile that is not a neighbour"),
    ],
)
def test_an_illegal_step_is_named(path, fault):
    assert fault in show.draw(TREASURE_GRID, path=path).text


def test_a_diagonal_step_is_legal_on_a_board_with_diagonals():
    board = wg.Board(TREASURE_GRID.rows, diagonals=True)
    assert "×" not in show.draw(board, path=[(0, 0), (1, 1)]).text


def test_a_large_board_is_shown_round_its_path():
    picture = show.draw(random_board(100), path=[(99, 99)])
    assert "rows 86 to 99 and columns 86 to 99 of a 100×100 board" in picture.text
    assert len(picture.html) < 80_000


def test_a_trie_shares_doors_between_words():
    picture = show.draw(wg.Trie(["oat", "oath", "oak"]))
    assert labels(picture) == [*"oathk", "oat", "oath", "oak", "root"]


@pytest.mark.parametrize(
    ("highlight", "outcome"),
    [
        ("oat", "finds node “oat” (a word)."),
        ("oa", "finds node “oa” (only a prefix)."),
        ("ox", "finds no child “x” of node “o”."),
        (".at", "finds node “oat” (a word), node “eat” (a word), no child “a” of node “p”."),
    ],
)
def test_a_highlight_says_what_it_reaches(highlight, outcome):
    assert show.draw(wg.Trie(["oat", "eat", "pea"]), highlight=highlight).text.endswith(outcome)


def test_a_large_trie_is_shown_round_its_highlight():
    words = english_words()
    picture = show.draw(wg.Trie(words), highlight="oath")
    assert "oaths" in labels(picture)
    assert f"of {len(words):,} words" in picture.text
    assert len(picture.html) < 40_000


def test_a_table_labels_derived_counts():
    counts = wg.count(wg.find_words_naive, TREASURE_GRID, TREASURES, derive=True)
    row = show.table(counts).text.splitlines()[1]
    assert row.split() == ["naive", "(derived)", "57", "9", "48", "2"]


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("oath", "“oath” is on the board."),
        ("pea", "there is no “p”."),
        ("rain", "the longest path spells “r”, and no free tile beside (2, 3) goes on with “ain”."),
        ("toe", "it would need a diagonal step."),
        ("tat", "it would need a tile twice."),
        ("oto", "it would need a diagonal step and a tile twice."),
        ("", "The empty word is never found"),
    ],
)
def test_explain_gives_the_reason(word, reason):
    assert reason in show.explain(TREASURE_GRID, word).text


def test_explain_takes_a_tile_whole():
    assert "no tile can begin it" in show.explain([["qu", "i"]], "ui").text


@given(
    st.lists(
        st.lists(st.sampled_from(["a", "b", "ab"]), min_size=3, max_size=3), min_size=1, max_size=3
    ),
    st.booleans(),
    st.text("ab", min_size=1, max_size=7),
)
def test_explain_agrees_with_the_solver(rows, diagonals, word):
    board = wg.Board(rows, diagonals)
    path, text = wg.find_path(board, word), show.explain(board, word).text
    assert ("is on the board" in text) == (path is not None)
    assert ("is not on the board" in text) == (path is None)
    if path:
        assert " → ".join(map(str, path)) in text


def test_explain_says_when_it_gives_up(monkeypatch):
    monkeypatch.setattr(furthest, "BUDGET", 100)
    assert "Undecided" in show.explain(["aaaa", "aaaa", "aaac", "aacb"], "a" * 10 + "b").text


def test_explain_takes_a_word_beyond_the_recursion_limit():
    assert "is on the board" in show.explain(["a" * 3000], "a" * 3000).text


@pytest.mark.parametrize("text", HOSTILE)
def test_letters_and_words_stay_text(text):
    pictures = [
        show.draw([[text]], path=[(0, 0)], caption=text),
        show.draw(wg.Trie([text]), highlight=text, caption=text),
        show.explain([[text]], text),
    ]
    for picture in pictures:
        tags = {element.tag.split("}")[1] for element in drawing(picture).iter()}
        assert tags <= {"svg", "rect", "text", "path", "circle"}
        assert set(re.findall(r"</?(\w+)", picture.html)) <= {"div", "img", "span"}
        assert not re.search(r"(?<!<span>)[$\\]", re.sub("<img[^>]*>", "", picture.html))
        (picture.html + picture.text).encode()


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: show.draw(["ab"], path=[(1, 0)]), ValueError, "off this 1×2 board"),
        (lambda: show.draw(["ab"], path=(0, 1)), TypeError, "list of .row, column. pairs"),
        (lambda: show.draw(["ab"], highlight="a"), TypeError, "lights a trie"),
        (lambda: show.draw(wg.Trie(), path=[(0, 0)]), TypeError, "drawn on a board"),
        (lambda: show.table(3), TypeError, "results of count"),
        (lambda: show.explain(["ab"], ["ab"]), TypeError, "must be a string"),
    ],
)
def test_bad_input_is_explained(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()


def test_a_large_board_is_shrunk_to_fit_a_screen():
    assert 'width="270"' in show.draw(TREASURE_GRID).html
    assert 'width="450"' in show.draw(random_board(12)).html


def test_enlarge_keeps_the_picture_and_refuses_nonsense():
    picture = show.draw(TREASURE_GRID)
    large = show.enlarge(picture, 1.5)
    assert "zoom:1.5" in large.html and picture.html in large.html
    with pytest.raises(ValueError, match="above 0"):
        show.enlarge(picture, 0)
    with pytest.raises(TypeError, match="Board"):
        show.enlarge(TREASURE_GRID, 2)


def test_a_wildcard_is_not_called_a_door():
    assert "no child at all of node “t”" in show.draw(wg.Trie(["t"]), highlight="t.").text
