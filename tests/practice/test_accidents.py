"""Code that never answers, or answers with something strange, still ends in a report."""

import sys
import threading
from itertools import count

import pytest

import wordgrid as wg
from practice.learner import cell, headed
from wordgrid.practice import check, solution
from wordgrid.practice.judging import verdicts
from wordgrid.practice.running import process
from wordgrid.practice.running.jobs import Limit
from wordgrid.practice.running.runner import InterpreterRunner

pytestmark = [pytest.mark.runner, pytest.mark.usefixtures("no_line_search")]


def attempt(body, **namespace):
    lines = "".join(f"    {line}\n" for line in body.splitlines())
    return cell(f"import os, sys, time\ndef exists(board, word):\n{lines}", **namespace)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("while True: pass", "did not finish"),
        ("while True:\n  try:\n    while True: pass\n  except: pass", "did not finish"),
        ("while True: print('flood' * 100)", "did not finish"),
        ("n = 0\nwhile n < 9:\n  tile = board[0][0]\n  word += ''", "did not finish"),
        (
            "for _ in range(30_000): pass\nreturn sum(range(10**6)) and wg.exists(board, word)",
            "too slow",
        ),
        ("return exists(board, word)", "called itself"),
        ("return bytearray(10**15)", "ran out of memory"),
        ("sys.exit(3)", "exit()"),
        ("return input('word? ')", "input()"),
        ("breakpoint(); return True", "debugger"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("sys.stdout.close(); os.write(1, b'noise'); return 'yes'", "True or False"),
        ("return iter(int, 1)", "True or False"),
        ("return lambda: board", "<function>"),
        ("board.append(board); return board", "True or False"),
        ("return 10 ** 9999", "a huge number"),
    ],
)
def test_an_accident_is_reported(body, said, impatient, check_both_ways):
    report = check_both_ways("exists", attempt(body, wg=wg))
    assert report.status == "failed"
    assert said in str(report)
    assert len(report._repr_html_()) < 200_000


@pytest.mark.parametrize(
    ("body", "said"), [("return 7 ** 7 ** 11 > 0", "did not finish"), ("os._exit(3)", "ended the")]
)
def test_a_process_survives_what_no_count_of_lines_can_stop(body, said, impatient):
    report = check("exists", attempt(body))
    assert report.status == "failed" and said in str(report)


def test_memory_is_capped_where_a_process_cannot_limit_its_own(monkeypatch):
    monkeypatch.setattr(process, "LOOK_EVERY", 0.02)
    monkeypatch.setattr(process, "MOST_MEMORY", 200 * 1024**2)  # the worker's own limit stays high
    report = check("exists", attempt("hoard = b'x' * 300 * 1024**2\nwhile hoard: pass"))
    assert "ran out of memory" in str(report)


@pytest.mark.skipif(sys.version_info < (3, 12), reason="it needs the runner of a page")
@pytest.mark.parametrize("exercise", ["queens", "trie"])
def test_a_limit_read_from_the_ordinary_clock_is_no_verdict(exercise, monkeypatch):
    class BusyPage(InterpreterRunner):
        HAS_PROCESSOR_CLOCK = False

    ticks = count()
    monkeypatch.setattr(verdicts, "RUNNER", BusyPage)
    monkeypatch.setattr(
        "time.process_time", lambda: next(ticks) * {"queens": 0.02}.get(exercise, 1)
    )
    code = headed("one-line-loop")[1] if exercise == "queens" else cell(solution("trie").source)
    report = check(exercise, code)
    assert report.status == "not judged" and "lines" not in str(report)


def test_a_limit_in_seconds_is_not_told_as_a_count_of_lines(monkeypatch):
    monkeypatch.setattr(verdicts, "Limit", lambda lines: Limit(lines, seconds=0.01))
    text = str(check("queens", headed("one-line-loop")[1]))
    assert "over 0.01 s for 8 queens" in text and "lines" not in text


@pytest.mark.parametrize("seconds", [600, 0.1])
def test_code_that_sleeps_is_not_judged(seconds, impatient, monkeypatch):
    monkeypatch.setattr("wordgrid.practice.running.runner.PATIENCE", 1)
    report = check(
        "exists", attempt(f"time.sleep({seconds}); return wg.exists(board, word)", wg=wg)
    )
    assert not report and report.status == "not judged"
    assert "our code" not in str(report) and "slow" not in str(report)


@pytest.mark.parametrize("python", ["no such program", "false"])
def test_a_worker_that_cannot_start_is_nobodys_fault(python, monkeypatch):
    monkeypatch.setattr("sys.executable", python)
    assert check("exists", attempt("return True")).status == "not judged"


def test_an_exception_shows_their_line_and_none_of_ours():
    text = str(check("exists", attempt("print('here')\nreturn bord[0][0] == word")))
    assert "NameError: name 'bord' is not defined" in text
    assert "line 4, in exists:  return bord[0][0] == word" in text
    assert "exists([['a']], 'a')" in text
    assert "It printed:\n    here" in text
    assert ".py" not in text and "in call" not in text


def test_an_endless_loop_shows_their_line_and_none_of_ours(impatient):
    text = str(check("exists", attempt("while True: pass")))
    places = [line.strip() for line in text.splitlines() if ", in " in line]
    assert places == ["line 3, in exists:  while True: pass"]


def test_their_variables_are_left_alone(check_both_ways):
    notes = ["mine"]
    assert not check_both_ways("exists", attempt("notes.clear(); return True", notes=notes))
    assert notes == ["mine"]


def test_their_class_is_left_alone(check_both_ways):
    kind = cell("class S:\n seen = []\n def exist(self, b, w): return self.seen.append(w)")
    seen, method = kind.seen, kind.exist
    assert not check_both_ways("exists", kind)
    assert kind.seen is seen and seen == [] and kind.exist is method


def test_a_variable_that_cannot_be_copied_is_explained():
    report = check("exists", attempt("with lock: return True", lock=threading.Lock()))
    assert "cannot be copied" in str(report)


def test_a_file_in_the_working_folder_does_not_hide_a_standard_module(tmp_path, monkeypatch):
    (tmp_path / "queue.py").write_text("raise SystemExit")
    (tmp_path / "my_sums.py").write_text("def bound(n): return 4 * 3 ** (n - 2)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend("")
    assert check("most_paths", cell("import my_sums\nmine = lambda n: my_sums.bound(n)"))


def test_markup_in_an_answer_is_escaped():
    report = check("exists", attempt("print('<script>x'); return '<script>x'"))
    assert "<script>x" not in report._repr_html_()


@pytest.mark.parametrize(
    ("exercise", "source", "said"),
    [
        ("exists", "answer = True", "no brackets"),
        ("exists", "def exists(self, board, word): return True", "yours takes (self, board, word)"),
        ("exists", "class Solution:\n def search(self): return 1", "a method exist"),
        ("trie", "class Trie:\n def insert(self, word): self.word = word", "startsWith"),
        ("insert", "insert = 3", "insert(root, word)"),
    ],
)
def test_the_wrong_kind_of_thing_is_explained(exercise, source, said):
    report = check(exercise, cell(source))
    assert report.status == "failed" and said in str(report)
