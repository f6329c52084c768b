"""Find words in a grid of letters: backtracking, tries, and the count of what each costs."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordgrid.board import Board
from wordgrid.solvers import exists, find_path, find_words, find_words_naive, find_words_trimmed
from wordgrid.trie import Trie

if TYPE_CHECKING:
    from wordgrid.counting import Counts, OverBudget, Trace, count, trace
    from wordgrid.fast import find_words_fast
    from wordgrid.reading import parse_board, parse_words, read_board, read_words
    from wordgrid.watching.running import watch
    from wordgrid.watching.tree import CallTree

__version__ = "1.0.0"

__all__ = [
    "Board", "CallTree", "Counts", "OverBudget", "Trace", "Trie", "count", "exists", "find_path",
    "find_words", "find_words_fast", "find_words_naive", "find_words_trimmed", "parse_board",
    "parse_words", "read_board", "read_words", "trace", "watch",
]  # fmt: skip
# These load when they are first used, since every check starts a process that imports this file.
_LOADED_LATER = {
    "counting": ["Counts", "OverBudget", "Trace", "count", "trace"],
    "fast": ["find_words_fast"],
    "watching.running": ["watch"],
    "watching.tree": ["CallTree"],
    "reading": ["parse_board", "parse_words", "read_board", "read_words"],
}


def __getattr__(name: str) -> object:
    for home, names in _LOADED_LATER.items():
        if name in names:
            return getattr(import_module(f"wordgrid.{home}"), name)
    raise AttributeError(f"module 'wordgrid' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
