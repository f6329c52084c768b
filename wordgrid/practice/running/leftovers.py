"""A job that empties, before each call, whatever earlier calls have left behind.

No edit can do this: what a learner's own trial calls left is in the attempt, and not in its source.
"""

import inspect
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from typing import Any

from wordgrid.practice.attempts.origins import functions_of, is_theirs
from wordgrid.practice.attempts.packing import modules_holding, pack, unannotated
from wordgrid.practice.running.jobs import Job
from wordgrid.watching.origins import nested_code


def with_leftovers_cleared(jobs: list[Job], attempt: object) -> tuple[list[str], list[object]]:
    """The names of the lasting containers that the code changes, and each job's result."""
    containers = dict(_lasting_containers(attempt))
    changing: dict[str, Any] = {}
    for job in deepcopy(jobs):
        sizes = {name: len(container) for name, container in containers.items()}
        with suppress(Exception):
            job(attempt)
        changing |= {name: each for name, each in containers.items() if len(each) != sizes[name]}
    results = []
    for job in jobs if changing else []:
        for container in changing.values():
            container.clear()
        results.append(job(attempt))
    return list(changing), results


def _lasting_containers(attempt: object) -> Iterator[tuple[str, Any]]:
    """Globals, default values and class attributes."""
    for part in [attempt, *pack(attempt, modules_holding(attempt)).parts]:
        values: dict[str, object] = {}
        if inspect.isclass(part) and (functions_of(part) or part.__module__ == "__main__"):
            values = dict(vars(part))
        elif inspect.isfunction(part) and is_theirs(part.__code__.co_filename):
            names = [name for code in nested_code(part.__code__) for name in code.co_names]
            values = {name: part.__globals__.get(name) for name in names}
            parameters = inspect.signature(unannotated(part)).parameters.values()
            values |= {each.name: each.default for each in parameters}
        for name, value in values.items():
            if isinstance(value, list | set | dict | deque) and not name.startswith("__"):
                yield name, value
