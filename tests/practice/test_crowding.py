"""A whole class checking at the same moment gets the reports that each would get alone."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

from practice.learner import cell, programs
from wordgrid.practice import check, solution

CLASS_SIZE = 30


def all_at_once(attempts):
    with ThreadPoolExecutor(len(attempts)) as pool:
        return list(pool.map(lambda attempt: check(*attempt), attempts))


def in_a_new_python(function):
    """Other tests leave audit hooks, with which Python 3.11 lets only one thread start tracing."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function).result()


def right_answers():
    reports = all_at_once([("exists", cell(solution("exists").source))] * CLASS_SIZE)
    return [report.status for report in reports]


@pytest.mark.runner
def test_thirty_right_answers_all_pass():
    assert in_a_new_python(right_answers) == ["passed"] * CLASS_SIZE


def wrong_answers_match():
    attempts = [(p.values[0], cell(p.values[1])) for p in list(programs("wrong"))[::14][:5]]
    attempts.append(("exists", cell("def exists(board, word):\n while word:\n  t = board[0][0]")))
    alone = [check(*attempt) for attempt in attempts]
    times = CLASS_SIZE // len(attempts)
    together = all_at_once(attempts * times)
    return [report == own for report, own in zip(together, alone * times, strict=True)]


@pytest.mark.sweep
def test_thirty_wrong_answers_get_their_own_reports():
    assert in_a_new_python(wrong_answers_match) == [True] * CLASS_SIZE
