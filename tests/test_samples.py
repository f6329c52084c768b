import re

import pytest
from build_word_list import inflections
from oracle import expected_words

from wordgrid.samples import english_words, plant_words, random_board, sample_words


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
