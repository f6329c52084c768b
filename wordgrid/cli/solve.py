"""`wordgrid solve`: print the words that are on a board."""

import argparse
from collections.abc import Callable

import wordgrid as wg
from wordgrid.analysis.near_misses import why_none
from wordgrid.cli import puzzles
from wordgrid.fast import ALL_SOLVERS, find_paths
from wordgrid.reading import parse_puzzle
from wordgrid.solvers import TEXTBOOK_SOLVERS

FIGURES = ("visits", "steps", "prunes", "blocked")


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "solve",
        help="print the words that are on a board",
        description="Print the words that are on a board, one a line. Case is ignored if the "
        "board is all in one case. What was skipped or assumed goes to standard error.",
    )
    add = parser.add_argument
    add("board", metavar="BOARD", help=puzzles.BOARD_HELP)
    add("words", metavar="WORDS", nargs="?", help=puzzles.WORDS_HELP)
    add("--diagonals", action="store_true", help="step eight ways, not four")
    add("--solver", choices=ALL_SOLVERS, default="fast", help="default: fast")
    add("--stats", action="store_true", help="count the visits; trie stands in for fast")
    add("--json", action="store_true", help="print the board as read, and each word's path")
    case = parser.add_mutually_exclusive_group().add_argument
    case("--match-case", dest="case", action="store_const", const="match", help="A is not a")
    case("--ignore-case", dest="case", action="store_const", const="ignore", help="A is a")
    parser.set_defaults(run=run, case="auto", passes_through=True)


def run(args: argparse.Namespace) -> None:
    _, words = puzzles.board_and_words(args)
    texts = puzzles.texts(args.board, words)
    puzzle = parse_puzzle(*texts, diagonals=args.diagonals, case=args.case)
    puzzles.tell(*puzzle.notes)
    stats = {}
    if args.stats:
        solver = TEXTBOOK_SOLVERS.get(args.solver, wg.find_words)
        counts = wg.count(solver, puzzle.board, puzzle.words)
        found = counts.found
        stats["stats"] = _report(counts)
    else:
        found = ALL_SOLVERS[args.solver](puzzle.board, puzzle.words)
    if args.json:
        paths = find_paths(puzzle.board, found)
        puzzles.print_json(
            board=puzzle.board_as_written.rows,
            diagonals=args.diagonals,
            words=[{"word": puzzle.as_written(word), "path": paths[word]} for word in found],
            **stats,
        )
    elif found:
        print("\n".join(map(puzzle.as_written, found)))
    if not found:
        puzzles.tell("No words were found.", *why_none(puzzle.board, puzzle.words))


def _report(counts: wg.Counts) -> dict[str, object]:
    """Say the figures on standard error, which leaves the words fit for a pipe."""
    figures = {name: getattr(counts, name) for name in FIGURES}
    how = " (derived from one trie walk)" if counts.derived else ""
    listed = ", ".join(f"{name} {figure:,}" for name, figure in figures.items())
    puzzles.tell(f"The {counts.solver} solver{how}: {listed}.")
    return {"solver": counts.solver, "derived": counts.derived, **figures}
