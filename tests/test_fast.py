import random
import tracemalloc
from collections import deque
from string import ascii_lowercase
from unittest import mock

import benchmark
import pytest
from benchmark_workloads import Maker
from hypothesis import given
from hypothesis import strategies as st
from oracle import cases, expected_words, is_path, puzzles

import wordgrid as wg
from wordgrid import samples
from wordgrid.fast import find_paths, frontier
from wordgrid.fast import solver as fast
from wordgrid.fast.frontier import Budget, FlatBoard, Frontiers

CHINESE = [chr(0x4E00 + i) for i in range(500)]
ALPHABETS = {
    "english": ascii_lowercase,
    "russian": "абвгдежзиклмнопрстуя",
    "chinese": CHINESE,
    "awkward": ["\0", "\n", " ", "#", "e", "\u0301", "🙂", "\ud800"],
    "long tiles": ["qu", "th", "ing", *"quthingaeo"],
}


def walk(grid, words, verdicts, budget):
    fast.walk(deque(range(len(grid.tiles))), grid, words, verdicts, budget)


def assert_right(paths, board, expected):
    assert list(paths) == expected
    assert all(is_path(board, path, word) for word, path in paths.items())


def steps_taken(search):
    budget = Budget(300_000)
    try:
        search(budget)
    except wg.OverBudget:
        return float("inf")
    return budget.steps - budget.left


@pytest.mark.parametrize("case", cases("answers") + cases("mistakes"), ids=lambda c: c["name"])
def test_known_answers(case):
    board = wg.Board(case["board"], case["diagonals"])
    assert wg.find_words_fast(board, case["words"]) == case["expected"]


@given(puzzles())
def test_paths_agree_with_the_oracle(puzzle):
    assert_right(find_paths(*puzzle), puzzle[0], expected_words(*puzzle))


@pytest.mark.parametrize("strategy", [walk, fast.confirm_each])
@pytest.mark.parametrize("cache_bytes", [0, frontier.CACHE_BYTES])
@given(puzzle=puzzles())
def test_each_search_alone_agrees_with_the_oracle(strategy, cache_bytes, puzzle):
    board, words = puzzle
    grid, verdicts = FlatBoard(board), {}
    with mock.patch.object(frontier, "CACHE_BYTES", cache_bytes):
        strategy(grid, fast.distinct(words), verdicts, Budget())
    paths = {word: list(map(grid.cell, verdicts[word])) for word in words if verdicts.get(word)}
    assert_right(paths, board, expected_words(board, words))


@given(puzzles(max_words=20), st.sampled_from([0, 1000, frontier.CACHE_BYTES]))
def test_the_frontier_filter_keeps_every_word_that_is_there(puzzle, cache_bytes):
    board, words = puzzle
    with mock.patch.object(frontier, "CACHE_BYTES", cache_bytes):
        survivors = Frontiers(FlatBoard(board), Budget()).sift(words)
    assert set(survivors) >= set(expected_words(board, words))


def test_the_frontier_filter_allows_reuse_and_nothing_else():
    frontiers = Frontiers(FlatBoard(wg.Board(["ab", "cd"])), Budget())
    assert frontiers.sift(["abd", "aba", "ad", "bc", "aa", "abz"]) == ["abd", "aba"]


@given(st.text("abc\n", min_size=1), st.lists(st.text("abcd\n")), st.sampled_from([0, 100]))
def test_the_letter_filter_keeps_the_words_made_of_those_letters(letters, words, small):
    with mock.patch.object(fast, "SMALL_ALPHABET", small):
        kept = fast.with_letters(letters, words)
    assert kept == [word for word in words if set(word) <= set(letters)]


@given(puzzles(max_words=20), st.sampled_from([1, 3, 50]), st.sampled_from([-1, 0.2, 1]))
def test_no_tuning_changes_the_answer(puzzle, sample, drops):
    """With no patience, both searches are cut short and resumed again and again."""
    tuning = {"LETTER_FILTER_DROPS": drops, "FRONTIER_FILTER_DROPS": drops}
    with mock.patch.multiple(fast, SAMPLE=sample, PATIENCE=0, **tuning):
        assert_right(find_paths(*puzzle), puzzle[0], expected_words(*puzzle))


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize("shape", [(12, 12), (1, 90), (90, 1)], ids=str)
@pytest.mark.parametrize("diagonals", [False, True])
def test_larger_puzzles_agree_with_the_trimmed_solver(alphabet, shape, diagonals):
    maker = Maker(0)
    board = maker.board(*shape, ALPHABETS[alphabet], diagonals)
    words = maker.strings(600, 1, 6, ALPHABETS[alphabet]) + maker.walks(board, 200) * 2
    maker.rng.shuffle(words)
    assert_right(find_paths(board, words), board, wg.find_words_trimmed(board, words))


@pytest.mark.parametrize("alphabet", ["english", "russian", "chinese", "long tiles"])
@pytest.mark.parametrize("shape", [(6, 6), (1, 40)], ids=str)
def test_filters_run_only_where_they_drop_words(alphabet, shape):
    maker = Maker(1)
    board = maker.board(*shape, ALPHABETS[alphabet], diagonals=True)
    grid, present = FlatBoard(board), maker.walks(board, 100)
    absent = maker.strings(1000, 12, 12, grid.letters)
    assert len(fast.shortlist(grid, absent, Budget())) < len(absent) / 2
    assert fast.shortlist(grid, [word + "!" for word in absent], Budget()) == []
    assert "!" in fast.shortlist(grid, [*present * 10, "!"], Budget())  # no filter was worth it


def test_duplicates_are_dropped_before_they_are_sifted():
    words = random.Random(0).choices(samples.sample_words(40), k=5000)
    with mock.patch.object(Frontiers, "sift", autospec=True, side_effect=Frontiers.sift) as sift:
        wg.find_words_fast(samples.random_board(20), words)
    assert sum(len(call.args[1]) for call in sift.call_args_list) < 200


def contests():
    maker = Maker(2)
    yield maker.board(5, 5, "abc", diagonals=True), maker.strings(300, 9, 9, "abc")
    yield maker.board(20, 20, "01"), maker.strings(30, 25, 30, "01")
    yield maker.board(2, 200, "acgt"), maker.strings(200, 5, 12, "acgt")
    yield maker.board(6, 6, ["a", "b", "ab", "ba"]), maker.strings(100, 10, 14, "ab")
    yield wg.Board(["ж" * 9] * 8 + ["ж" * 8 + "я"]), ["ж" * n + "яжя" + "ж" * n for n in (9, 12)]


@pytest.mark.parametrize(("board", "words"), list(contests()))
def test_taking_turns_costs_little_more_than_the_better_search(board, words):
    grid = FlatBoard(board)
    alone = min(
        steps_taken(lambda budget: walk(grid, words, {}, budget)),
        steps_taken(lambda budget: fast.confirm_each(grid, words, {}, budget)),
    )
    first_turn = len(grid.tiles) + fast.PATIENCE * sum(map(len, words))
    together = steps_taken(lambda budget: fast.take_turns(grid, words, budget))
    assert together <= 3 * alone + first_turn + len(words) < float("inf")


@pytest.mark.parametrize(
    ("last_rows", "word", "there"),
    [
        (["aaaaaa", "aaaaaa"], "a" * 14 + "b", False),
        (["aaaaaa", "aaaaaa"], "b" + "a" * 14, False),
        (["aaaaaa", "aaaaaa"], "a" * 37, False),
        (["aaaaaa", "aaaaaa"], "a" * 36, True),
        (["aaaaaa", "aaaaab"], "a" * 14 + "b", True),
        (["aaaaab", "aaaaba"], "a" * 13 + "bb", False),
        (["aaaaab", "aaaaba"], "a" * 12 + "bb" + "a" * 12, False),
        (["aaaaaa", "baaaab"], "a" * 12 + "bab" + "a" * 12, False),
    ],
)
def test_the_hard_one_word_cases_take_few_steps(last_rows, word, there):
    assert (word in find_paths(["aaaaaa"] * 4 + last_rows, [word], budget=2000)) is there


@pytest.mark.parametrize("letters", ["a", "acgt", ascii_lowercase])
def test_a_word_may_wind_through_a_whole_large_board(letters):
    board = Maker(0).board(40, 40, letters)
    word = "".join("".join(row[:: -1 if r % 2 else 1]) for r, row in enumerate(board.rows))
    assert_right(find_paths(board, [word + "a", word], budget=10**6), board, [word])


def test_a_hopeless_search_stops_at_its_budget():
    # A path changes chessboard colour at each step, so it cannot cover 7x7 from next to a corner.
    rows = ["abaaaaa"] + ["aaaaaaa"] * 6
    with pytest.raises(wg.OverBudget, match="budget of 50,000 steps"):
        find_paths(rows, ["b" + "a" * 48], budget=50_000)


def test_the_frontier_filter_forgets_rather_than_grows():
    maker = Maker(0)
    grid, words = FlatBoard(maker.board(40, 40, "acgt")), maker.strings(1000, 20, 20, "acgt")
    with mock.patch.object(frontier, "CACHE_BYTES", 100_000):
        tracemalloc.start()
        Frontiers(grid, Budget()).sift(words)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < 500_000


@pytest.mark.parametrize("container", [list, tuple, iter, dict.fromkeys])
def test_any_iterable_is_taken_and_inputs_are_left_unchanged(container):
    rows, words = [["a", "b"], ["c", "d"]], ["db", "", "ad", "ab", "db"] * 30
    given_words = words if container is list else container(words)
    assert wg.find_words_fast(board=rows, words=given_words) == ["db", "ab"]
    assert (rows, words) == ([["a", "b"], ["c", "d"]], ["db", "", "ad", "ab", "db"] * 30)


@pytest.mark.parametrize("bad", [3, None, b"a", ["z"], ("a",)], ids=repr)
@pytest.mark.parametrize("others", [[], ["ab"] * 999, ["zz"] * 999], ids=["alone", "kept", "cut"])
@pytest.mark.parametrize("board", [["ab"], [CHINESE]], ids=["few letters", "many letters"])
def test_a_word_that_is_no_string_is_named_whichever_filters_run(bad, others, board):
    for words in ([bad, *others], [*others, bad]):
        with pytest.raises(TypeError, match=f"must be a string, not {type(bad).__name__}"):
            wg.find_words_fast(board, words)


@pytest.mark.parametrize(("words", "cause"), [("ab", "single string"), (None, "list of strings")])
def test_words_must_be_a_collection(words, cause):
    with pytest.raises(TypeError, match=cause):
        wg.find_words_fast(["ab"], words)


def test_the_benchmark_can_refresh_every_table_in_its_page():
    page = benchmark.PAGE.read_text("utf-8")
    for name in benchmark.ON_THE_PAGE:
        assert "\nnew\n" in benchmark.with_section(page, name, "new")
    with pytest.raises(ValueError, match="no place for"):
        benchmark.with_section(page, "missing", "new")
