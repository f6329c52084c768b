"""The recorded walk is the walk that the learner's code really took."""

import linecache
from itertools import permutations

import pytest

import wordgrid as wg
from practice.learner import cell, programs
from wordgrid.practice import check, patients, replay, solution
from wordgrid.practice.catalogue import EXERCISES
from wordgrid.practice.replaying.recorder import record
from wordgrid.practice.replaying.showing import recording_of
from wordgrid.practice.running.process import ProcessRunner

PROGRAMS = {p.id: p.values[1] for name in ("right", "wrong") for p in programs(name)}
BOARD = (tuple("xca"), tuple("yst"))
TRIMS = [
    "removes door “s” from room “cat”",
    "removes door “t” from room “ca”",
    "removes door “a” from room “c”",
    "removes door “c” from the root",
]
CATS = ((0, 1), (0, 2), (1, 2), (1, 1))


def scenes(exercise, attempt, board=BOARD, word="cats"):
    case = {"board": board} | ({"word": word} if exercise == "exists" else {"words": (word,)})
    with ProcessRunner(attempt) as runner:
        return recording_of(EXERCISES[exercise].judge.task, runner, case).scenes


@pytest.mark.parametrize(
    "name",
    [
        "exists: a pasted class that writes # into the board",
        "exists: a visited matrix, a letter count and debug prints",
        "exists: a border round the board",
        "exists: complex numbers for cells",
        "exists: remembers only where it came from",
        "exists: never steps into row or column 0",
        "exists: lru_cache on the search",
        "exists: takes the board to be square",
        "find_words: a search for each word",
        "trimmed: an array trie that counts its words, with results kept on self",
        "trimmed: plants the trie afresh after each start that finds a word",
        "last_boss: nested defaultdicts",
    ],
)
def test_paths_are_recorded_in_any_recursive_style(name):
    board = (tuple("zzzz"), tuple("zzca"), tuple("zzst"), tuple("zzzz"))
    cats = ((1, 2), (1, 3), (2, 3), (2, 2))
    seen = scenes(name.split(":")[0], cell(PROGRAMS[name]), board)
    walked = {(*scene.path, scene.cell) for scene in seen if scene.kind == "call"}
    assert cats in walked
    assert all(path[:-1][:4] == cats[: len(path) - 1] for path in walked)


def test_marks_left_behind_are_shown():
    scarred = scenes("exists", cell(PROGRAMS["exists: writes # and never restores it"]), word="cax")
    assert scarred[-1].marked == CATS[:2]
    kept = scenes("find_words", patients.patient_4)
    assert any(len(scene.marked) == 4 and not scene.path for scene in kept)


def test_a_style_that_cannot_be_followed_is_admitted():
    assert "but no paths" in str(replay(cell(PROGRAMS["exists: an explicit stack"]), BOARD, "cats"))
    padded = cell(PROGRAMS["exists: a border two tiles wide"])
    assert "but no paths" in str(replay(padded, BOARD, "cats"))
    assert "but no paths" in str(replay(padded, ["b", "a", "t"], "tab"))
    joined = cell(PROGRAMS["exists: a joined board, a bit mask and a cached helper"])
    assert "There is no replay" in str(replay(joined, BOARD, "cats"))


@pytest.mark.parametrize("name", ["last_boss", "guided_walk"])
def test_replay_gives_a_solver_the_kind_of_board_that_it_wants(name):
    text = str(replay(cell(solution(name).source, wg=wg), wg.Board(BOARD), ["cats", "dog"]))
    assert "returned ['cats']" in text and "A replay of your code's walk" in text


def test_a_long_walk_is_cut():
    assert "cut short" in str(replay(patients.patient_1, ["aaaa"] * 4, ["aaaaaaa"]))


def test_the_same_code_gets_the_same_report():
    first, second = (check("find_words", patients.patient_4)._repr_html_() for _ in range(2))
    assert first == second


def details(seen, kind):
    return [scene.detail for scene in seen if scene.kind == kind]


def test_each_collecting_of_a_word_is_shown_on_its_path():
    seen = scenes("find_words", patients.patient_1, (tuple("aba"),), "ab")
    collected = [(scene.detail, scene.path) for scene in seen if scene.kind == "change"]
    assert collected == [("collects “ab”", ((0, start), (0, 1))) for start in (0, 2)]


@pytest.mark.parametrize("name", ["find_words", "trimmed", "last_boss"])
def test_a_call_names_the_room_that_it_is_given(name):
    seen = scenes(name, cell(solution(name).source))
    calls = [scene for scene in seen if scene.kind == "call"]
    for scene in calls:
        prefix = "cats"[: len(scene.path)]
        assert scene.detail == (f"parent = room “{prefix}”" if prefix else "parent = the root")
    assert len({scene.detail for scene in calls}) == 5
    assert details(seen, "change") == ["collects “cats”"] + TRIMS * (name != "find_words")


def test_a_walk_that_starts_inside_the_trie_is_not_said_to_be_at_the_root():
    assert details(scenes("find_words", patients.patient_5), "call")[0] == "node = room “c”"


def test_a_call_gives_its_other_arguments_but_not_its_cell_again():
    seen = scenes("exists", patients.exists_with_memo)
    assert set(details(seen, "call")) == {f"index = {index}" for index in range(4)}


PLAIN_SEARCH = """
    def exists(board, word):
        def go(r, c, i, used):
            if not (0 <= r < len(board) and 0 <= c < len(board[0])) or (r, c) in used:
                return False
            if board[r][c] != word[i] or i == len(word) - 1:
                return board[r][c] == word[i]
            return any(go(r + a, c + b, i + 1, used | {(r, c)}) for a, b in WAYS)
        return any(go(r, c, 0, set()) for r in range(len(board)) for c in range(len(board[0])))
"""


@pytest.mark.parametrize(
    ("rows", "word"),
    [
        (["b", "a", "a"], "aab"),
        (["baa"], "aab"),
        (["aab"], "ab"),
        (["bb"], "bb"),
        (["a", "b"], "ab"),
    ],
)
def test_an_index_is_not_taken_for_a_cell_on_a_thin_board(rows, word):
    board, path = tuple(map(tuple, rows)), tuple(wg.find_path(rows, word))
    for ways in permutations([(0, 1), (1, 0), (0, -1), (-1, 0)]):
        seen = record((), [board, word], cell(PLAIN_SEARCH, WAYS=ways)).scenes
        assert path in {(*scene.path, scene.cell) for scene in seen if scene.kind == "call"}, ways


def test_a_change_is_placed_on_the_line_that_made_it():
    seen = scenes("find_words", patients.patient_7, (tuple("ab"),), "ab")
    lines = [linecache.getline(*scene.place).strip() for scene in seen if scene.kind == "change"]
    assert lines == ["found.add(node.word)", "del parent.children[board[row][column]]"]
