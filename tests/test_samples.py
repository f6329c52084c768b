import codecs
import re

import pytest
from build_word_list import inflections
from oracle import expected_words

from wordgrid import Board, boggle, show
from wordgrid.samples import english_words, plant_words, planting, random_board, sample_words
from wordgrid.samples.screening import blocked_words, is_printable


def test_the_word_list_is_plain_sorted_and_about_sixty_thousand():
    words = english_words()
    assert 59_000 < len(words) < 62_000
    assert words == sorted(set(words))
    assert [word for word in words if not re.fullmatch("a|[a-z]{2,}", word)] == []


def test_obscenities_are_gone_with_their_inflections_and_look_alikes_stay():
    words = set(english_words())
    for root in ["fuck", "shit", "bitch", "whore", "slut", "piss", "faggot", "nigger", "squaw"]:
        assert not inflections(root) & words
    assert {"class", "assess", "cocktail", "grape", "spicy", "test", "oath", "gay"} <= words


def test_samples_depend_only_on_their_seed():
    assert random_board(3, 5, seed=4) == random_board(3, 5, seed=4) != random_board(3, 5, seed=5)
    assert (random_board(3, 5).height, random_board(3, 5).width) == (3, 5)
    assert sample_words(30_000)[:10] == sample_words(10) != sample_words(10, seed=1)
    assert len(set(sample_words(30_000))) == 30_000


@pytest.mark.parametrize("count", [-1, 10**6])
def test_an_impossible_sample_is_refused(count):
    with pytest.raises(ValueError, match="a sample holds from 0"):
        sample_words(count)


@pytest.mark.parametrize("seed", range(20))
def test_planted_words_are_on_the_board(seed):
    words = sample_words(4, seed=seed)
    board = plant_words(words, 6, seed=seed, diagonals=seed % 2)
    assert expected_words(board, words) == words


def test_planted_words_share_tiles_when_they_must():
    words = ["oat", "oath", "tao"]
    assert expected_words(plant_words(words, 2), words) == words


@pytest.mark.parametrize("words", [["abcde"], ["abc", "xyz"], ["ab", "bc", "ca", "d"]])
def test_words_that_do_not_fit_are_refused(words):
    with pytest.raises(ValueError, match="do not fit a 2x2 board"):
        plant_words(words, 2)


def rude_lines(board):
    lines = ["".join(line).lower() for line in [*board.rows, *zip(*board.rows, strict=True)]]
    return [line for line in lines if any(word in line for word in blocked_words())]


@pytest.mark.parametrize(
    "words",
    [
        ["monkey", "sophie", "rocket", "elephant"],
        ["classic", "michelle", "grapes"],  # each holds a blocked word, and so has to bend
        ["CASSIE", "TITUS"],
    ],
)
def test_innocent_words_never_make_a_rude_line(words):
    for seed in range(60):
        board = plant_words(words, 6, seed=seed)
        assert rude_lines(board) == []
        assert expected_words(board, words) == words


def test_a_capital_that_is_longer_in_lower_case_hides_no_rude_line():
    assert rude_lines(plant_words(["İ", "SS"], 2, 4, seed=869)) == []


def test_no_dealt_board_has_a_rude_line():
    boards = [random_board(60), plant_words(sample_words(100), 30)]
    boards += [random_board(12, seed=seed) for seed in range(30)]
    boards += [boggle.roll(seed) for seed in range(200)]
    assert [line for board in boards for line in rude_lines(board)] == []


@pytest.mark.parametrize("coded", ["nff", "SHPX", "ovgpu", "cravf"])
def test_the_screen_knows_long_words_and_capitals(coded):
    word = codecs.decode(coded, "rot13")
    assert not is_printable(Board([f"z{word}z"]))
    assert not is_printable(Board(list(word)))
    assert is_printable(Board([word[:2], word[2:4].ljust(2, "z")]))


def test_a_word_that_cannot_bend_is_still_planted():
    assert expected_words(plant_words(["class"], 1, 5), ["class"]) == ["class"]


def test_a_hopeless_list_is_refused_after_a_few_layouts(monkeypatch):
    words, tried = sample_words(300), []
    lay = planting._Layout._lay
    monkeypatch.setattr(planting._Layout, "_lay", lambda *args: tried.append(args[1]) or lay(*args))
    with pytest.raises(ValueError, match="do not fit a 30x30 board"):
        plant_words(words, 30)
    assert len(tried) < 3 * len(words)


def hunt(text, **options):
    *rows, words = show.hide_words(text, **options).text.splitlines()
    return Board([row.split() for row in rows]), words.split(", ")


def test_called_out_names_lose_their_punctuation():
    board, words = hunt("O’Brien,Mary-Jane;  Jose\u0301! <b> & mary-jane.")
    assert words == ["obrien", "maryjane", "josé", "b"] == expected_words(board, words)


@pytest.mark.parametrize("count", [1, 7, 12, 20])
def test_the_board_grows_to_fit_what_is_called_out(count):
    for seed in range(3):
        called = sample_words(count, seed=seed)
        board, words = hunt(" ".join(called))
        assert words == called == expected_words(board, called)


def test_another_deal_is_another_board():
    assert hunt("oat tea") == hunt("oat tea", deal=1) != hunt("oat tea", deal=2)


def test_words_that_cannot_be_hidden_get_a_sentence():
    assert show.hide_words(" ?! ").text == "There are no words to hide yet."
    assert "Leave some out" in show.hide_words(" ".join(sample_words(300))).text
    with pytest.raises(TypeError, match="one string"):
        show.hide_words(["oat"])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: random_board((4, 4)), TypeError, r"height must be a whole number, not \(4, 4\)"),
        (lambda: random_board(4, "4"), TypeError, "width must be a whole number"),
        (lambda: random_board(0), ValueError, "height must be at least 1"),
        (lambda: sample_words(1e4), TypeError, "count must be a whole number, not 10000.0"),
    ],
)
def test_a_wrong_size_gets_our_own_message(call, error, message):
    with pytest.raises(error, match=message):
        call()
