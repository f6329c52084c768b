"""The tuned solver. docs/performance.md says how it works, and what it gains."""

from wordgrid.fast.solver import find_paths, find_words_fast
from wordgrid.solvers import TEXTBOOK_SOLVERS

__all__ = ["ALL_SOLVERS", "find_paths", "find_words_fast"]

ALL_SOLVERS = {**TEXTBOOK_SOLVERS, "fast": find_words_fast}
