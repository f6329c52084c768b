"""The recorded walk is the walk that the learner's code really took."""

import linecache
import sys
from itertools import permutations

import pytest

import wordgrid as wg
from practice.learner import cell, programs
from wordgrid.practice import check, patients, replay, solution
from wordgrid.practice.attempts.door import attempt_from
from wordgrid.practice.exercises import EXERCISES
from wordgrid.practice.grid.replaying.showing import recording_of
from wordgrid.practice.running.process import ProcessRunner
from wordgrid.practice.running.runner import InterpreterRunner

PROGRAMS = {p.id: p.values[1] for name in ("right", "wrong") for p in programs(name)}
BOARD = (tuple("xca"), tuple("yst"))
TRIMS = [
    "removes child “s” from node “cat”",
    "removes child “t” from node “ca”",
    "removes child “a” from node “c”",
    "removes child “c” from the root",
]
CATS = ((0, 1), (0, 2), (1, 2), (1, 1))


def scenes(exercise, attempt, board=BOARD, word="cats"):
    """From Python 3.12, both runners must give the same ones."""
    wanted = {"word": word} if exercise == "exists" else {"words": tuple(word.split())}
    case, seen = {"board": tuple(map(tuple, board)), **wanted}, []
    for kind in [ProcessRunner] + [InterpreterRunner] * (sys.version_info >= (3, 12)):
        with kind(attempt_from(attempt)) as runner:
            seen.append(recording_of(EXERCISES[exercise].judge, runner, case).scenes)
    assert seen[0] == seen[-1]
    return seen[0]


def spelled(path, board):
    return "".join(board[row][column] for row, column in path)


@pytest.mark.parametrize(
    "name",
    [
        "exists: a pasted class that writes # into the board",
        "exists: a visited matrix, a letter count and debug prints",
        "exists: a border round the board",
        "exists: a border two tiles wide",
        "exists: a joined board, a bit mask and a cached helper",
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
    joined = cell(PROGRAMS["exists: only straight lines"])
    assert "There is no replay" in str(replay(joined, BOARD, "cats"))


@pytest.mark.parametrize("name", ["last_boss", "guided_walk"])
def test_replay_gives_a_solver_the_kind_of_board_that_it_wants(name):
    text = str(replay(cell(solution(name).source, wg=wg), wg.Board(BOARD), ["cats", "dog"]))
    assert "returned ['cats']" in text and "A replay of your code's walk" in text


def test_a_long_walk_is_cut():
    assert "cut short" in str(replay(patients.patient_1, ["aaaa"] * 4, ["aaaaaaa"]))


def test_only_the_start_of_a_runaway_is_recorded(impatient, no_line_search, monkeypatch):
    allowed = []

    def spy(problem, runner, case, most_lines):
        allowed.append(most_lines)
        return recording_of(problem, runner, case, most_lines)

    monkeypatch.setattr("wordgrid.practice.grid.replaying.showing.recording_of", spy)
    report = check("exists", cell("def f(board, word):\n while word:\n  tile = board[0][0]"))
    assert allowed == [5000] and "<script" in report._repr_html_()


def test_the_same_code_gets_the_same_report(no_line_search):
    first, second = (check("find_words", patients.patient_4)._repr_html_() for _ in range(2))
    assert first == second


def details(seen, kind):
    return [scene.detail for scene in seen if scene.kind == kind]


def test_each_collecting_of_a_word_is_shown_on_its_path():
    seen = scenes("find_words", patients.patient_1, (tuple("aba"),), "ab")
    collected = [(scene.detail, scene.path) for scene in seen if scene.kind == "change"]
    assert collected == [("collects “ab”", ((0, start), (0, 1))) for start in (0, 2)]


@pytest.mark.parametrize("name", ["find_words", "trimmed", "last_boss"])
def test_a_call_names_the_node_that_it_is_given(name):
    seen = scenes(name, cell(solution(name).source))
    calls = [scene for scene in seen if scene.kind == "call"]
    for scene in calls:
        prefix = "cats"[: len(scene.path)]
        assert scene.detail == (f"parent = node “{prefix}”" if prefix else "parent = the root")
    assert len({scene.detail for scene in calls}) == 5
    assert details(seen, "change") == ["collects “cats”"] + TRIMS * (name != "find_words")


def test_a_walk_that_starts_inside_the_trie_is_not_said_to_be_at_the_root():
    assert details(scenes("find_words", patients.patient_5), "call")[0] == "node = node “c”"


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
    for ways in list(permutations([(0, 1), (1, 0), (0, -1), (-1, 0)]))[::7]:
        seen = scenes("exists", cell(PLAIN_SEARCH, WAYS=ways), board, word)
        assert path in {(*scene.path, scene.cell) for scene in seen if scene.kind == "call"}, ways


def test_a_change_is_placed_on_the_line_that_made_it():
    seen = scenes("find_words", patients.patient_7, (tuple("ab"),), "ab")
    lines = [linecache.getline(*scene.place).strip() for scene in seen if scene.kind == "change"]
    assert lines == ["found.add(node.word)", "del parent.children[board[row][column]]"]


STYLES = {p.id: p.values[1] for p in programs("replayed")}
SQUARE = ["cat", "xro", "zsp"]


def styles(exercise):
    return [name for name in STYLES if name.startswith(exercise)]


def drawn(seen, board):
    return {spelled(scene.path, board) for scene in seen} - {""}


@pytest.mark.parametrize("name", styles("exists"))
def test_just_the_paths_that_were_walked_are_drawn_with_their_marks(name):
    seen = scenes("exists", cell(STYLES[name]), SQUARE, "cars")
    assert drawn(seen, SQUARE) == {"c", "ca", "car", "cars"}
    for scene in seen:
        if scene.kind == "call":
            assert {*scene.path} <= {*scene.marked} <= {*scene.path, scene.tile}
    assert drawn(scenes("exists", cell(STYLES[name]), ["ab"], "ba"), ["ab"]) == {"b", "ba"}


@pytest.mark.parametrize("name", styles("find_words"))
def test_paths_nodes_and_finds_are_known_by_what_they_hold(name):
    seen = scenes("find_words", cell(STYLES[name]), SQUARE, "cat top dog c")
    assert drawn(seen, SQUARE) == {"c", "ca", "cat", "t", "to", "top"}
    finds = [(s.detail, spelled(s.path, SQUARE)) for s in seen if "collect" in s.detail]
    assert finds == [(f"collects “{word}”", word) for word in ("c", "cat", "top")]
    for scene in seen:
        if scene.kind == "call":
            prefix = spelled(scene.path, SQUARE)
            assert scene.detail.endswith(f"= node “{prefix}”" if prefix else "= the root")


def test_an_emptied_slot_is_a_removed_child():
    seen = scenes("find_words", cell(STYLES["find_words: 26 slots, with everything on self"]))
    assert details(seen, "change") == ["collects “cats”", *TRIMS]


def test_a_find_that_no_collection_shows_is_told_at_the_end():
    seen = scenes("find_words", cell(PROGRAMS["find_words: a set of prefixes, returning a set"]))
    assert details(seen, "change") == ["has collected “cats”"] and seen[-1].path == CATS


@pytest.mark.parametrize(
    ("attempt", "board", "word", "path"),
    [
        ("exists: two loops from -1 to 1", ["ax", "xb"], "ab", ((0, 0), (1, 1))),
        ("exists: tests only the upper bounds", ["axb"], "ab", ((0, 0), (0, 2))),
        ("exists: tests only the upper bounds", ["a", "x", "b"], "ab", ((0, 0), (2, 0))),
        (patients.patient_2, ["ab"], "aba", ((0, 0), (0, 1), (0, 0))),
        ("find_words: reads the flag before the door", ["ab"], "a", ((0, 0),)),
        ("guided_walk: passes the parent on", ["aaa"], "a", ((0, 0), (0, 1), (0, 2))),
    ],
)
def test_a_faulty_walk_is_drawn_as_it_happened(attempt, board, word, path):
    exercise = attempt.split(":")[0] if isinstance(attempt, str) else "find_words"
    attempt = cell(PROGRAMS[attempt]) if isinstance(attempt, str) else attempt
    assert path in {scene.path for scene in scenes(exercise, attempt, board, word)}


def test_a_depth_is_not_taken_for_a_cell_that_the_walker_is_never_given():
    attempt = cell("""
        def exists(board, word):
            path = []
            def extend(depth):
                if depth == len(word):
                    return True
                for r, row in enumerate(board):
                    for c, tile in enumerate(row):
                        if tile == word[depth] and (r, c) not in path:
                            if not path or abs(r - path[-1][0]) + abs(c - path[-1][1]) == 1:
                                path.append((r, c))
                                if extend(depth + 1):
                                    return True
                                path.pop()
                return False
            return extend(0)
    """)
    assert {scene.kind for scene in scenes("exists", attempt, ["aaa"], "aaa")} == {"look"}


def test_the_caption_quotes_its_words():
    assert "Looking for “in”." in replay(patients.patient_3, ["in"], ["in"])._repr_html_()


def test_marks_are_seen_inside_a_border():
    seen = scenes("exists", cell(PROGRAMS["exists: a border round the board"]))
    assert all({*scene.marked} == {*scene.path} for scene in seen if scene.kind == "call")


def test_a_tile_kept_as_a_key_is_not_looked_at_whenever_its_letter_is_looked_up():
    attempt = cell("""
        from collections import Counter
        def exists(board, word):
            stock = Counter(tile for row in board for tile in row)
            def walk(r, c, k):
                if not 0 <= r < len(board) or not 0 <= c < len(board[0]):
                    return False
                if stock[word[k]] == 0 or board[r][c] != word[k]:
                    return False
                around = (r + 1, c), (r, c + 1), (r, c - 1)
                return k + 1 == len(word) or any(walk(y, x, k + 1) for y, x in around)
            return any(walk(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))
    """)
    assert {scene.kind for scene in scenes("exists", attempt, ["bxab"], "ab")} == {"call", "return"}


def test_a_tile_kept_as_a_key_is_still_looked_at_when_it_is_compared():
    attempt = cell("""
        def exists(board, word):
            tiles = [tile for row in board for tile in row]
            if word[0] in set(tiles):
                return tiles[0] == word
    """)
    assert [scene.cell for scene in scenes("exists", attempt, ["ab"], "a")][-2:] == [(0, 1), (0, 0)]


def test_a_find_that_is_handed_back_through_the_calls_is_drawn_on_its_own_path():
    attempt = cell("""
        def find_words(board, words):
            def go(r, c, text):
                if r == len(board) or c == len(board[0]):
                    return []
                text += board[r][c]
                out = [text] if text in words else []
                if any(word.startswith(text) for word in words):
                    out += go(r + 1, c, text)
                    out += go(r, c + 1, text)
                return out
            cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
            return [word for r, c in cells for word in go(r, c, "")]
    """)
    seen = scenes("find_words", attempt, ["aaa"], "aaa")
    assert {scene.path for scene in seen if scene.kind == "change"} == {((0, 0), (0, 1), (0, 2))}
