"""How many calls some functions make, on larger and larger inputs."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from wordgrid.watching.running import watch
from wordgrid.watching.shown import shown
from wordgrid.watching.tracing import Runaway

Arguments = Callable[[Any], tuple[object, ...]]  # those of one call, for a size


class Run(NamedTuple):
    size: int
    calls: int  # up to the error, if there was one
    error: BaseException | None

    @property
    def ran_away(self) -> bool:
        return isinstance(self.error, Runaway)


def count_calls(
    functions: Mapping[str, Any], sizes: Sequence[int], arguments: Arguments
) -> dict[str, list[Run]]:
    """Each function's runs. They end at a runaway, as each larger size would be as long a wait."""
    runs: dict[str, list[Run]] = {name: [] for name in functions}
    for size in sizes:
        given = arguments(size)
        if not isinstance(given, tuple):
            raise TypeError(
                "arguments must give a tuple, as lambda n: (n,) does, "
                f"but for {size} it gave {shown(given, 40)}"
            )
        for name, function in functions.items():
            if not any(run.ran_away for run in runs[name]):
                runs[name].append(_run(function, size, _own_copy(given) or arguments(size)))
    return runs


def _own_copy(given: tuple[object, ...]) -> tuple[object, ...] | None:
    """One function must not spoil the next one's input. A generator, say, cannot be copied."""
    try:
        return deepcopy(given)
    except (TypeError, RecursionError):
        return None


def _run(function: Any, size: int, given: tuple[object, ...]) -> Run:
    if hasattr(function, "cache_clear"):  # or the smaller sizes would have done part of the work
        function.cache_clear()
    tree = watch(function, *given, limit=0)
    return Run(size, tree.calls, tree.error)
