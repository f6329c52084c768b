import sys

import pytest

from wordgrid.practice.judging import verdicts
from wordgrid.practice.running import process, runner
from wordgrid.practice.running.jobs import Limit


@pytest.fixture
def impatient(monkeypatch):
    """Small limits, so that no test sits out the real ones."""
    monkeypatch.setattr(process, "LOOK_EVERY", 0.02)
    monkeypatch.setattr(process, "GRACE", 0.05)
    monkeypatch.setattr("wordgrid.practice.judging.inquiry.QUICK", Limit(30_000, 0.4))
    each, in_all = process.ProcessRunner.ALLOWED
    allowed = each._replace(seconds=0.2), in_all._replace(seconds=0.6)
    monkeypatch.setattr(process.ProcessRunner, "ALLOWED", allowed)
    monkeypatch.setattr(runner.Runner, "ALLOWED", (Limit(100_000, 2), Limit(400_000, 5)))


@pytest.fixture
def no_line_search(monkeypatch):
    """It is most of a wrong answer's cost, and no verdict depends on it."""
    monkeypatch.setattr("wordgrid.practice.judging.locating.Locator.suspects", lambda *_: [])


@pytest.fixture
def check_both_ways(monkeypatch):
    """Like check, and from Python 3.12 it also requires the same report from both runners."""
    from wordgrid.practice import check

    def checked(name, attempt):
        report = check(name, attempt)
        if sys.version_info >= (3, 12):
            with monkeypatch.context() as patch:
                patch.setattr(verdicts, "RUNNER", runner.InterpreterRunner)
                in_this_interpreter = check(name, attempt)
            assert str(in_this_interpreter) == str(report)
            assert in_this_interpreter._repr_html_() == report._repr_html_()
        return report

    return checked
