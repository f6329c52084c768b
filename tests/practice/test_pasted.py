"""Code as people really write it: what LeetCode accepts passes, if they built it themselves."""

import inspect

import pytest

import wordgrid as wg
from practice.learner import HEADED, cell
from wordgrid.practice import check, patients, solution
from wordgrid.practice.attempts.leetcode import hidden_names
from wordgrid.practice.attempts.trees import without_annotations

pytestmark = pytest.mark.usefixtures("no_line_search")

EXISTS = solution("exists").source
FIND_WORDS = solution("find_words").source
LAST_BOSS = solution("last_boss").source


@pytest.mark.runner
def test_hidden_names_are_supplied_and_left_nowhere(check_both_ways):
    attempt = cell("""
        Node = lambda: defaultdict(Node)
        class Trie:
            @functools_cached
            def root(self): return Node()
            def insert(self, word): reduce(getitem, word, self.root)["$"] = True
            def at(self, text): return reduce(lambda node, c: node and node.get(c), text, self.root)
            def search(self, word): return "$" in (self.at(word) or ())
            def starts_with(self, prefix): return bool(self.at(prefix))
    """, functools_cached=hidden_names()["cached_property"])  # fmt: skip
    text = str(report := check_both_ways("trie", attempt))
    assert report and "defaultdict and getitem and reduce with no import" in text
    assert "until its name is exactly startsWith" in text
    with pytest.raises(NameError):
        attempt().root  # noqa: B018


def test_an_attribute_in_a_lambda_is_not_taken_for_a_missing_import():
    attempt = cell("""
        import collections
        Node = lambda: collections.defaultdict(Node)
        class Trie:
            def __init__(self): self.root = Node()
            def insert(self, word): reduce(getitem, word, self.root)["$"] = True
            def at(self, text): return reduce(lambda node, c: node and node.get(c), text, self.root)
            def search(self, word): return "$" in (self.at(word) or ())
            def startsWith(self, prefix): return bool(self.at(prefix))
    """)
    assert "uses getitem and reduce with no import" in str(check("trie", attempt))


def test_a_forgotten_variable_is_not_taken_for_a_hidden_name():
    assert "NameError" in str(check("exists", cell("def exists(b, w): return w[count] in index")))


@pytest.mark.parametrize(
    ("exercise", "source", "said"),
    [
        ("last_boss", LAST_BOSS.replace("findWords", "findwords"), "It has findwords"),
        ("last_boss", LAST_BOSS.replace("findWords(self, ", "findWords("), "lacks self"),
        ("trie", solution("trie").source.replace("search(self, ", "search("), "lacks self"),
        ("trie", solution("trie").source.replace("startsWith", "startswith"), "It has startswith"),
        ("trie", solution("trie").source.replace("follow(self, ", "follow("), "first parameter"),
    ],
    ids=range(5),
)
def test_a_class_is_told_just_what_it_lacks(exercise, source, said):
    report = check(exercise, cell(source))
    assert report.status == "failed" and said in str(report)


@pytest.mark.parametrize("exercise", ["find_words", "trimmed"])
def test_a_method_that_leetcode_would_not_call_gets_a_note(exercise):
    report = check(exercise, cell(LAST_BOSS.replace("findWords", "find_words")))
    assert report and "LeetCode will not call" in str(report)


def test_a_class_pasted_above_the_check_line_is_noticed():
    text = str(check("find_words", cell(LAST_BOSS + FIND_WORDS)))
    assert "this checked my_find_words, and not your class Solution" in text
    from_another_cell = cell(FIND_WORDS, Solution=cell(LAST_BOSS))
    assert "Solution" not in str(check("find_words", from_another_cell))
    assert "This checked Solution().findWords" in str(check("find_words", cell(LAST_BOSS)))


SCAN = """
import inspect
import re
class Scan:
    def __init__(self): self.words = []
    def insert(self, word): self.words.append(word)
    def search(self, text): return {0}
    def startsWith(self, text): return self.search(text + ".*")
    addWord = insert
"""


@pytest.mark.parametrize("exercise", ["trie", "wildcard"])
@pytest.mark.parametrize(
    "search",
    [
        "any(re.fullmatch(text, word) for word in self.words)",
        "any(map(re.compile(text).fullmatch, self.words))",
    ],
)
@pytest.mark.slow
def test_a_list_is_no_trie(exercise, search):
    assert check(exercise, cell(SCAN.format(search))).mistake == "no trie"


@pytest.mark.parametrize(
    "added",
    [
        "board = [[tile.lower() for tile in row] for row in board]; word = word.lower()",
        "tally = [0] * 26; tally[ord(word[0]) - ord('a')] += 1",
    ],
)
def test_exists_is_tried_on_capitals(added):
    report = check("exists", cell(EXISTS.replace("used = set()", f"used = set(); {added}")))
    assert report.mistake == "capitals"
    assert not "".join(report.board + report.words).islower()


@pytest.mark.parametrize("cap", [2, 10, 30])
def test_a_cap_on_retries_is_caught(cap):
    source = (HEADED / "capped-retries.txt").read_text("utf-8").replace("> 5", f"> {cap}")
    assert check("exists", cell(source)).status == "failed"


def test_the_model_search_is_not_called_slow():
    assert "Note" not in str(check("exists", cell(EXISTS)))
    assert "speed" in str(check("find_words", cell(FIND_WORDS)))
    assert "speed" not in str(check("find_words", cell(LAST_BOSS)))


@pytest.mark.parametrize("mark", ["None", "''"])
def test_a_patient_may_be_mended_with_any_mark(mark):
    attempt = cell(f"""
        from wordgrid.practice.patients import build_trie, cells, neighbours
        def patient(board, words):
            found = set()
            def explore(row, column, parent):
                if node := parent.children.get(tile := board[row][column]):
                    found.update([node.word] if node.word else [])
                    board[row][column] = {mark}
                    for r, c in cells(board):
                        if (r, c) in neighbours(board, row, column):
                            explore(r, c, node)
                    board[row][column] = tile
            for row, column in cells(board):
                explore(row, column, build_trie(words))
            return found
    """)
    assert check("mend_4", attempt)


@pytest.mark.parametrize(
    ("trimming", "mistake"),
    [
        ("pass", "no trimming"),
        ("{letter: 1}.pop(letter)", "no trimming"),
        ("if node.word and not node.children: del parent.children[letter]", "incomplete trimming"),
    ],
)
def test_trimming_that_falls_short_is_not_called_none(trimming, mistake):
    attempt = cell(f"""
        def walk(board, words):
            found, used, root = set(), set(), wg.Trie(words).root
            cells = set(wg.Board(board).cells)
            def explore(row, column, parent):
                if (row, column) in used or (row, column) not in cells:
                    return
                if node := parent.children.get(letter := board[row][column]):
                    found.update([node.word] if node.word else [])
                    used.add((row, column))
                    for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                        explore(row + down, column + right, node)
                    used.remove((row, column))
                    {trimming}
            for row, column in cells:
                explore(row, column, root)
            return found
    """, wg=wg)  # fmt: skip
    assert check("trimmed", attempt).mistake == mistake


def test_a_patient_from_an_older_lesson_is_still_seen_to_be_unedited():
    source = without_annotations(inspect.getsource(patients.patient_1))
    older = cell(source.replace("build_trie", "plant"), **vars(patients))
    assert check("mend_1", older).status == "not started"
