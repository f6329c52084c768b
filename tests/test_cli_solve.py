"""`wordgrid solve` and `wordgrid boggle`, as a user types them."""

import io
import json
import shlex
from pathlib import Path

import pytest
from oracle import is_path

import wordgrid as wg
from wordgrid import boggle
from wordgrid.cli import main
from wordgrid.samples import english_words

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text("utf-8"))
FOUND = "cat\nox\nrue\nten\n"


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.chdir(INPUTS)

    def run(command, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return main(shlex.split(command)), *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: " ".join(case["args"]))
def test_sample_files(run, case):
    status, out, err = run(shlex.join(["solve", *case["args"]]))
    if "found" in case:
        assert (status, out.splitlines()) == (0, case["found"])
    else:
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert case["error_mentions"] in err


@pytest.mark.parametrize("solver", ["fast", "naive", "trie", "trimmed"])
def test_each_solver_with_an_option_between_the_files(run, solver):
    assert run(f"solve rows.txt --solver {solver} words.txt") == (0, FOUND, "")


@pytest.mark.parametrize(
    "board", ["cats/oxen/rued", "cats oxen rued", "cats\noxen\nrued", '["cats","oxen","rued"]']
)
def test_the_board_itself_as_an_argument(run, board):
    assert run(f"solve '{board}' words.txt")[:2] == (0, FOUND)


def test_standard_input(run):
    assert run("solve - words.txt", "cats\noxen\nrued".encode("utf-16")) == (0, FOUND, "")
    assert run("solve rows.txt -", b"ox dog") == (0, "ox\n", "")


@pytest.mark.parametrize(
    "name",
    ["board.txt", "rows", "grid", "my_board1", "boards/friday", "./ab/cdef", "~/a", "old/monday"],
)
def test_a_mistyped_name_is_never_a_board(run, name):
    status, out, err = run(f"solve {name} words.txt")
    assert (status, out) == (2, "")
    assert f"{name}: no such file" in err


def test_without_words_the_built_in_list_is_used(run):
    _, out, err = run("solve rows.txt --diagonals")
    board = wg.Board(["cats", "oxen", "rued"], diagonals=True)
    assert out.split() == wg.find_words_fast(board, english_words())
    assert "built-in" in err


def test_the_case_options(run):
    status, out, err = run("solve size-header.txt words.txt --match-case")
    assert (status, out) == (0, "") and "has 'C' but no 'c'" in err and "No words were found" in err
    assert run("solve mixed-case.txt - --ignore-case", b"aB")[1] == "aB\n"


def test_json_has_the_board_as_read_and_true_paths(run):
    result = json.loads(run("solve size-header.txt words.txt --json")[1])
    board = wg.Board(result["board"])
    assert board == wg.Board(["CATS", "OXEN", "RUED"])
    assert [entry["word"] for entry in result["words"]] == FOUND.split()
    assert all(
        is_path(board, list(map(tuple, e["path"])), e["word"].upper()) for e in result["words"]
    )


@pytest.mark.parametrize(
    ("option", "solver"), [("", wg.find_words), ("--solver naive", wg.find_words_naive)]
)
def test_stats(run, option, solver):
    counts = wg.count(solver, ["cats", "oxen", "rued"], wg.read_words("words.txt"))
    _, out, err = run(f"solve rows.txt words.txt --stats {option}")
    assert out == FOUND
    assert f"The {counts.solver} solver: visits {counts.visits}, steps {counts.steps}" in err
    result = json.loads(run(f"solve rows.txt words.txt --stats --json {option}")[1])
    assert result["stats"]["prunes"] == counts.prunes


def test_boggle_prints_the_board_the_words_and_the_score(run):
    _, out, _ = run("boggle QIT/ATE -", b"tie at QUITE")
    assert out == "Qu I  T\nA  T  E\n\n 2 quite\n 1 tie\n\n2 words, 3 points\n"


def test_boggle_settings(run):
    _, out, _ = run("boggle QIT/ATE - --json --min-length 2 --scores 2:7,5:100", b"tie at quite")
    assert json.loads(out)["score"] == 7 + 7 + 100


def test_boggle_rolls_the_dice(run):
    result = json.loads(run("boggle --seed 3 --json")[1])
    board = wg.Board(result["board"], diagonals=True)
    assert board == boggle.roll(3)
    assert result["score"] == boggle.Game(english_words()).score(board) > 0
    assert all(is_path(board, list(map(tuple, e["path"])), e["word"]) for e in result["words"])


def test_boggle_climbs(run):
    _, out, err = run("boggle --climb 2x3 --steps 300 --seed 2 --words words.txt --json")
    game = boggle.Game(wg.read_words("words.txt"))
    assert json.loads(out)["score"] == boggle.climb(game, 2, 3, seed=2, steps=300).score > 0
    assert "#" * 40 in err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve rows.txt cat", "cat: no such file"),
        ("solve - -", "cannot both"),
        ("solve rows.txt words.txt more", "unexpected argument 'more'"),
        ("solve rows.txt --diagonl", "unexpected argument '--diagonl'"),
        ("solve rows.txt --match-case --ignore-case", "not allowed"),
        ("boggle --scores 3", "length:points"),
        ("boggle --min-length 0", "whole number"),
        ("boggle --climb 3", "size"),
        ("boggle --steps 5", "add --climb"),
        ("boggle rows.txt --seed 1", "drop BOARD"),
        ("boggle rows.txt words.txt --words words.txt", "twice"),
    ],
)
def test_bad_arguments(run, command, cause):
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("command", "words", "reasons"),
    [
        ("solve cx/xa", "ca", ["--diagonals"]),
        ("solve ET/XE", "été", ["accents"]),
        ("solve ét/xé", "ete", ["accents"]),
        ("solve ex/xt", "ét", ["accents", "--diagonals"]),
        ("solve ex/xt --diagonals", "ét", ["accents"]),
        ("boggle et/xe", "été", ["accents"]),
        ("solve ab/cd", "été zoo", []),
    ],
)
def test_when_nothing_is_found_the_likely_reason_is_given(run, command, words, reasons):
    status, _, err = run(f"{command} -", words.encode())
    assert status == 0
    assert [reason for reason in ("accents", "--diagonals") if reason in err] == reasons
