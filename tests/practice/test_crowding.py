"""A whole class checking at the same moment gets the reports that each would get alone."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from practice.learner import cell, programs
from wordgrid.practice import check, solution

CLASS_SIZE = 30


def all_at_once(attempts):
    with ThreadPoolExecutor(len(attempts)) as pool:
        return list(pool.map(lambda attempt: check(*attempt), attempts))


@pytest.mark.runner
def test_thirty_right_answers_all_pass():
    reports = all_at_once([("exists", cell(solution("exists").source))] * CLASS_SIZE)
    assert [report.status for report in reports] == ["passed"] * CLASS_SIZE


@pytest.mark.sweep
def test_thirty_wrong_answers_get_their_own_reports():
    attempts = [(p.values[0], cell(p.values[1])) for p in list(programs("wrong"))[::14][:5]]
    attempts.append(("exists", cell("def exists(board, word):\n while word:\n  t = board[0][0]")))
    alone = [check(*attempt) for attempt in attempts]
    times = CLASS_SIZE // len(attempts)
    assert all_at_once(attempts * times) == alone * times and len(alone * times) == CLASS_SIZE
