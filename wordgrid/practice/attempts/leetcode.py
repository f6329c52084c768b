"""What LeetCode does for an answer without being asked, so that pasted code runs here too."""

import builtins
import re
from functools import cache

# As by `from ... import *`, in this order.
OPENED = ["string", "math", "typing", "collections", "heapq", "bisect", "copy", "itertools",
          "functools"]  # fmt: skip
# These stay closed, or a forgotten `search` or `index` would get a baffling error.
CLOSED = ["datetime", "io", "json", "operator", "random", "re", "statistics", "sys"]
LIKELIER_A_SLIP = {"count", "e"}


@cache
def hidden_names() -> dict[str, object]:
    """The names that an answer on LeetCode can use with no import."""
    names: dict[str, object] = {name: __import__(name) for name in OPENED + CLOSED}
    for module in OPENED:
        exec(f"from {module} import *", names)
    exec("import bisect, copy; from operator import getitem, itemgetter", names)
    unwanted = {*vars(builtins), *LIKELIER_A_SLIP, "__builtins__"}
    return {name: value for name, value in names.items() if name not in unwanted}


def spellings(method: str) -> tuple[str, str]:
    """A method's name on LeetCode, and as Python's own style would have it."""
    return method, re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), method)
