import gc
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from oracle import cases, puzzles

import wordgrid as wg
from wordgrid.samples import TREASURE_GRID, TREASURES

SOLVERS = {"naive": wg.find_words_naive, "trie": wg.find_words, "trimmed": wg.find_words_trimmed}
SEA = ["aaaaaa"] * 6


def figures(counts):
    return {"visits": counts.visits, "steps": counts.steps, "prunes": counts.prunes}


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize("case", cases("counts"), ids=lambda case: case["name"])
def test_known_counts(name, case):
    board = wg.Board(case["board"], case["diagonals"])
    counts = wg.count(SOLVERS[name], board, case["words"])
    assert figures(counts) == case[name]
    assert not counts.derived


@given(puzzles())
def test_derived_counts_equal_a_real_naive_run_in_every_breakdown(puzzle):
    derived = wg.count(wg.find_words_naive, *puzzle, derive=True)
    real = wg.count(wg.find_words_naive, *puzzle, derive=False)
    assert derived.derived
    assert replace(derived, derived=False) == real


@given(puzzles())
def test_trimming_never_visits_more_than_the_other_two(puzzle):
    naive, trie, trimmed = (wg.count(solver, *puzzle).visits for solver in SOLVERS.values())
    assert trimmed <= min(naive, trie)


@given(puzzles(max_words=1))
def test_with_one_word_trimming_visits_as_many_as_naive(puzzle):
    trimmed = wg.count(wg.find_words_trimmed, *puzzle)
    assert figures(trimmed) == figures(wg.count(wg.find_words_naive, *puzzle))


@pytest.mark.parametrize("solver", SOLVERS.values())
@given(puzzles())
def test_breakdowns_and_traces_add_up(solver, puzzle):
    counts = wg.count(solver, *puzzle)
    assert counts.found == solver(*puzzle)
    assert counts.visits_by_depth.total() == counts.visits_by_tile.total() == counts.visits
    assert counts.prunes_by_depth.total() == counts.prunes_by_reason.total() == counts.prunes
    trace = wg.trace(solver, *puzzle, limit=10**7)
    kinds = Counter(event.kind for event in trace.events)
    assert (trace.counts, trace.cut) == (counts, False)
    assert (kinds["step"], kinds["prune"]) == (counts.steps, counts.prunes)
    assert kinds["blocked"] == counts.blocked


def test_a_prune_knows_its_reason_and_how_many_unfound_words_it_ruled_out():
    counts = wg.count(wg.find_words, ["xab", "xxx"], ["a", "ab", "ac", "ad"])
    assert counts.prunes_by_reason == {"wrong start": 5, "wrong turn": 2, "nothing left": 1}
    assert counts.prunes_by_words_ruled_out == {4: 1, 3: 1, 2: 5, 0: 1}


def test_a_long_naive_run_is_derived_and_says_so():
    counts = wg.count(wg.find_words_naive, SEA, [f"aaaaaaa{n}" for n in range(1000)])
    assert repr(counts).startswith("<naive (derived): visits 34,988,000,")


def test_one_word_solvers_are_counted_on_one_word():
    assert wg.count(wg.exists, TREASURE_GRID, "oath").visits == 7
    with pytest.raises(TypeError, match="must be a string"):
        wg.count(wg.exists, TREASURE_GRID, ["oath"])


def test_a_trace_is_cut_only_past_its_limit():
    whole = wg.trace(wg.find_words, TREASURE_GRID, TREASURES)
    assert not wg.trace(wg.find_words, TREASURE_GRID, TREASURES, limit=len(whole.events)).cut
    cut = wg.trace(wg.find_words, TREASURE_GRID, TREASURES, limit=10)
    assert cut.events == whole.events[:10]
    assert "cut short" in repr(cut)


@pytest.mark.parametrize("solver", SOLVERS.values())
def test_a_budget_stops_a_hopeless_search(solver):
    with pytest.raises(wg.OverBudget, match="1,000 visits"):
        wg.count(solver, SEA, ["a" * 30 + "b"], budget=1000)


def test_only_our_solvers_have_twins():
    with pytest.raises(ValueError, match="replay"):
        wg.count(lambda board, words: [], TREASURE_GRID, TREASURES)
    with pytest.raises(ValueError, match="only the naive"):
        wg.count(wg.find_words, TREASURE_GRID, TREASURES, derive=True)


def test_a_huge_word_on_two_tiles_is_counted():
    board = [["a" * 200_000, "b" * 200_000]]
    counts = wg.count(wg.find_words, board, ["".join(board[0])])
    assert (counts.steps, counts.prunes, len(counts.found)) == (2, 1, 1)


def test_counting_leaves_the_garbage_collector_running():
    with pytest.raises(wg.OverBudget):
        wg.count(wg.find_words, ["aaa"], ["aaa"], budget=1)
    assert gc.isenabled()
