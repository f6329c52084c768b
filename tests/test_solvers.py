import copy
import subprocess
import sys

import pytest
from hypothesis import given
from oracle import cases, expected_words, is_path, puzzles

import wordgrid as wg

SOLVERS = [wg.find_words_naive, wg.find_words, wg.find_words_trimmed]
each_solver = pytest.mark.parametrize("solver", SOLVERS)


@each_solver
@pytest.mark.parametrize("case", cases("answers") + cases("mistakes"), ids=lambda c: c["name"])
def test_known_answers(solver, case):
    assert solver(wg.Board(case["board"], case["diagonals"]), case["words"]) == case["expected"]


@each_solver
@given(puzzles())
def test_solvers_agree_with_the_oracle(solver, puzzle):
    assert solver(*puzzle) == expected_words(*puzzle)


@given(puzzles())
def test_a_path_is_returned_exactly_when_the_word_is_there(puzzle):
    board, words = puzzle
    present = expected_words(board, words)
    for word in words:
        path = wg.find_path(board, word)
        assert wg.exists(board, word) is (word in present)
        assert is_path(board, path, word) if word in present else path is None


@each_solver
def test_plain_rows_and_any_iterable_are_taken_and_left_unchanged(solver):
    rows = [["a", "b"], ["c", "d"]]
    before = copy.deepcopy(rows)
    assert solver(board=rows, words=iter(["db", "ad", "ab", "db"])) == ["db", "ab"]
    assert rows == before


@each_solver
@pytest.mark.parametrize(
    ("board", "words", "error", "cause"),
    [
        ([], ["a"], ValueError, "empty"),
        ([[], []], ["a"], ValueError, "empty"),
        (["ab", "c"], ["a"], ValueError, "ragged: row 2"),
        ([["a", ""]], ["a"], ValueError, "empty tile"),
        ([["a", 1]], ["a"], TypeError, "every tile must be a string"),
        (["ab", 7], ["a"], TypeError, "row 2"),
        ("abcd", ["a"], TypeError, "single string"),
        (None, ["a"], TypeError, "list of rows"),
        ({"ab", "cd"}, ["a"], TypeError, "list of rows"),
        (["ab"], "ab", TypeError, "single string"),
        (["ab"], None, TypeError, "list of strings"),
        (["ab"], ["a", 3], TypeError, "must be a string, not int"),
        (["ab"], [["a"]], TypeError, "must be a string, not list"),
    ],
)
def test_bad_input_is_named(solver, board, words, error, cause):
    with pytest.raises(error, match=cause):
        solver(board, words)


@each_solver
def test_a_word_past_the_recursion_limit_is_explained(solver):
    word = "a" * (sys.getrecursionlimit() + 10)
    with pytest.raises(ValueError, match="too long for Python's recursion limit"):
        solver([word], [word])
    with pytest.raises(ValueError, match="too long for Python's recursion limit"):
        wg.count(solver, [word], [word])
    assert solver(["ab"], [word, "ab"]) == ["ab"]


def test_a_board_is_a_value():
    rows = [["qu", "a"], ["t", "i"]]
    board = wg.Board(rows, diagonals=True)
    rows[0][0] = "x"
    assert repr(board) == "Board([['qu', 'a'], 'ti'], diagonals=True)"
    assert {board} == {wg.Board([["qu", "a"], "ti"], diagonals=True)}
    assert board != wg.Board(board.rows)
    with pytest.raises(AttributeError):
        board.diagonals = False


def test_importing_wordgrid_loads_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import wordgrid\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"wordgrid"}
