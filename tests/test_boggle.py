"""Boggle's rules against the oracle and published scores; the dice; the climb."""

import json
from functools import cache
from itertools import accumulate
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracle import expected_words

import wordgrid as wg
from wordgrid.boggle import DICE, Game, as_played, climb, points, roll
from wordgrid.samples import english_words

REFERENCE = Path(__file__).parents[2] / "shared" / "reference"
needs_reference = pytest.mark.skipif(
    not REFERENCE.is_dir(),
    reason="the outside word lists and boards are not in ../shared/reference",
)


@cache
def game_of(name=None):
    return Game(wg.read_words(REFERENCE / name) if name else english_words())


def test_points_by_length():
    assert [points("a" * length) for length in range(10)] == [0, 0, 0, 1, 1, 2, 3, 5, 11, 11]


def test_qu_is_one_tile_and_two_letters():
    game = Game(["quite", "QUA", "qat", "tie"])
    for tile in "q", "Q", "Qu", "qu":
        board = [[tile, "I", "T"], ["A", "t", "E"]]
        assert game.words(board) == ["quite", "qua", "tie"]
        assert game.score(board) == 2 + 1 + 1


def test_the_rules_are_settings():
    words, board = ["at", "cat", "cats", "casts"], ["cat", "sts"]
    assert Game(words).score(board) == 1 + 1 + 2
    assert Game(words, min_length=2).score(board) == 1 + 1 + 1 + 2
    assert Game(words, min_length=4).words(board) == ["cats", "casts"]
    assert Game(words, scores={4: 10, 5: 100}).score(board) == 0 + 10 + 100


@given(st.data(), st.sampled_from([["a", "u", "qu"], ["a", "u", "qu", "au"]]), st.integers(1, 3))
def test_games_agree_with_the_oracle(data, tiles, width):
    row = st.lists(st.sampled_from(tiles), min_size=width, max_size=width)
    words = data.draw(st.lists(st.lists(st.sampled_from([*tiles, "q"]), max_size=5).map("".join)))
    game = Game(words)
    for _ in range(2):  # one board must leave no trace on the next
        rows = data.draw(st.lists(row, min_size=1, max_size=3))
        expected = [w for w in expected_words(wg.Board(rows, diagonals=True), words) if len(w) > 2]
        assert game.words(rows) == expected
        assert game.score(rows) == sum(map(points, expected))


def test_a_word_too_deep_to_recurse():
    word = "a" + "b" * 2000
    assert Game([word]).words([word]) == [word]


@needs_reference
def test_published_scores():
    cases = json.loads((REFERENCE / "scores.json").read_text())
    assert cases
    for case in cases:
        file = REFERENCE / case["board"]
        board = wg.read_board(file) if file.suffix else wg.parse_board(case["board"])
        assert game_of(case["words"]).score(board) == case["score"], case


def test_a_roll_shows_one_face_of_each_die():
    def can_match(faces, dice):
        return not faces or any(
            can_match(faces[1:], dice - {die}) for die in dice if faces[0] in die
        )

    boards = [roll(seed) for seed in range(20)]
    assert len(set(boards)) == 20
    for board in boards:
        assert board == as_played(board)
        faces = [tile[0] for row in board.rows for tile in row]
        assert len(faces) == 16
        assert can_match(sorted(faces, key="".join(DICE).count), set(DICE))


def test_seeds_give_the_same_results_everywhere():
    assert roll(1) == wg.Board(["lwya", "atum", "oihi", "hleb"], diagonals=True)
    words = ["tea", "eat", "seat", "east", "teas", "quest", "quiet", "quite", "suite"]
    for order in words, words[::-1]:
        result = climb(Game(order), 2, 3, seed=1, steps=200, progress=False)
        assert result.board == wg.Board(["iea", ["qu", "t", "s"]], diagonals=True)
        assert sum(current for current, _ in result.history) == 1800


def test_a_climb_reports_what_it_saw(capsys):
    result = climb(game_of(), 2, 3, steps=500, progress=False)
    current, best = zip(*result.history, strict=True)
    assert len(current) == 501
    assert list(best) == list(accumulate(current, max))
    assert best[0] < best[-1] == result.score == game_of().score(result.board)
    assert (result.board.height, result.board.width) == (2, 3)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("steps", [1, 7, 123])
def test_the_bar_only_appends(capsys, steps):
    climb(Game(["cat"]), 2, steps=steps)
    assert capsys.readouterr().out == f"{'0%':36}100%\n{'#' * 40}\n"


@pytest.mark.sweep
@needs_reference
def test_the_climb_reaches_the_proven_best_3x3():
    assert climb(game_of("enable2k.txt"), 3, seed=1, progress=False).score == 545


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Game("cat"), TypeError, "single string"),
        (lambda: Game(["cat"], min_length=0), ValueError, "minimum length"),
        (lambda: Game(["cat"], scores=[1, 2]), TypeError, "lengths to points"),
        (lambda: Game(["cat"], scores={3: -1}), ValueError, "whole numbers"),
        (lambda: Game(["cat"]).score(["ab", "c"]), ValueError, "ragged"),
        (lambda: climb(["cat"], 3), TypeError, "needs a Game"),
        (lambda: climb(Game(["cat"]), 3, 0), ValueError, "width"),
        (lambda: climb(Game(["at"]), 3), ValueError, "no word"),
    ],
)
def test_bad_input(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@pytest.mark.parametrize(
    "rows",
    [
        ["T E N S", "O A L D", "R I M E", "S P O T"],
        ["T,E,N,S", "O,A,L,D", "R,I,M,E", "S,P,O,T"],
        ["TENS\n", "OALD\n", "RIME\n", "SPOT"],
        ["T E N S", list("OALD"), "R  I  M  E ", "S P O T"],
    ],
)
def test_gaps_in_typed_rows_are_not_tiles(rows):
    assert game_of().score(rows) == 368


@pytest.mark.parametrize("first", ["QuERS", "quers", "QERS", "Qu E R S"])
def test_a_typed_qu_is_one_tile(first):
    second = "A T I N" if " " in first else "ATIN"
    expected = wg.Board([["qu", *"ers"], "atin"], diagonals=True)
    assert as_played([first, second]) == as_played([first, list("ATIN")]) == expected


def test_the_exact_solvers_take_any_character_and_point_to_the_reader():
    assert wg.exists(["a b", "c d"], "a b")
    with pytest.raises(ValueError, match=r"ragged.*parse_board"):
        wg.exists(["QuERS", "ATIN"], "a")
