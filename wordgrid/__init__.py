"""Find words in a grid of letters: backtracking, tries, and the count of what each costs."""

from wordgrid.board import Board
from wordgrid.fast import find_words_fast
from wordgrid.measure import count, trace
from wordgrid.probes import OverBudget
from wordgrid.reading import parse_board, parse_words, read_board, read_words
from wordgrid.records import Counts, Trace
from wordgrid.solvers import exists, find_path, find_words, find_words_naive, find_words_trimmed
from wordgrid.trie import Trie

__version__ = "1.0.0"

__all__ = [
    "Board",
    "Counts",
    "OverBudget",
    "Trace",
    "Trie",
    "count",
    "exists",
    "find_path",
    "find_words",
    "find_words_fast",
    "find_words_naive",
    "find_words_trimmed",
    "parse_board",
    "parse_words",
    "read_board",
    "read_words",
    "trace",
]
