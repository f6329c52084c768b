"""Measuring work in lines of Python run, which no style hides and no machine changes."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from wordgrid.practice.running.worker import Outcome, leave_with

OVER_BUDGET = "over budget"


def metered(attempt: object, budget: int, job: Callable[..., object], *arguments: object) -> Any:
    """A job for the worker: the result of another job, and the lines that it took."""
    lines = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        if event == "line":
            lines += 1
            if lines > budget:
                leave_with(Outcome(error=OVER_BUDGET))
        return count

    sys.settrace(count)
    try:
        return job(attempt, *arguments), lines
    finally:
        sys.settrace(None)
