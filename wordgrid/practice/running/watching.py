"""Jobs that watch another job's calls."""

from collections.abc import Callable
from typing import Any

from wordgrid.practice.attempts.origins import is_theirs
from wordgrid.practice.running.jobs import Job
from wordgrid.watching.counter import CallCounter

MOST_LINES = 300_000
MOST_CALLS_SHOWN = 400


def tree_of_calls(job: Job, heading: str, attempt: object) -> Any:
    from wordgrid.watching.building import tree_from  # a right answer does not wait for these
    from wordgrid.watching.recorder import Recorder

    recorder = Recorder(is_theirs, MOST_LINES, MOST_CALLS_SHOWN)
    result, error = recorder.run(lambda: job(attempt))
    tree = tree_from(recorder, heading, result, error)
    tree.error = error and RuntimeError(str(error))  # the learner's own class must stay here
    return tree


def count_of_calls(
    job: Job, attempt: object, is_followed: Callable[[str], bool] = is_theirs
) -> int:
    """It is 0 for code that does not recurse, or does not finish."""
    counter = CallCounter(is_followed, MOST_LINES)
    _, error = counter.run(lambda: job(attempt))
    return counter.calls if counter.has_recursed and not error else 0
