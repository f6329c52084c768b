"""What the playground says about a puzzle. Every stage has a budget, so none can hang."""

from wordgrid.analysis.near_misses import why_none
from wordgrid.counting import OverBudget, count
from wordgrid.fast import find_paths
from wordgrid.reading import Puzzle, parse_puzzle
from wordgrid.show.picture import Picture, plural, printable, prose, shortened
from wordgrid.show.stills import draw, figures_of
from wordgrid.solvers import TEXTBOOK_SOLVERS, find_words_naive

MOST_CHARACTERS = 2_000_000
MOST_TILES = 2_500
MOST_STEPS = 1_000_000  # of the fast solver
MOST_LETTERS_PLANTED = 600_000  # room for the built-in list
LONGEST_WORD_COUNTED = 200
MOST_VISITS = 200_000
MOST_WORDS_SHOWN = 120


def read(board_text: str, words_text: str, diagonals: bool) -> Puzzle:
    if not board_text.strip():
        raise ValueError("type or paste a board, with one row on each line")
    if (size := len(board_text) + len(words_text)) > MOST_CHARACTERS:
        raise ValueError(f"this panel reads up to {MOST_CHARACTERS:,} characters, not {size:,}")
    puzzle = parse_puzzle(
        board_text, words_text if words_text.strip() else None, diagonals=diagonals
    )
    if (tiles := puzzle.board.height * puzzle.board.width) > MOST_TILES:
        raise ValueError(f"this panel takes boards of up to {MOST_TILES:,} tiles, not {tiles:,}")
    return puzzle


def finds(puzzle: Puzzle) -> tuple[Picture, Picture]:
    """The board as it was read, with its longest word drawn, and the words that are on it."""
    try:
        paths = find_paths(puzzle.board, puzzle.words, budget=MOST_STEPS)
    except OverBudget as error:
        return draw(puzzle.board_as_written), sentences(f"Stopped: {error}.", *puzzle.notes)
    found = sorted(paths, key=len, reverse=True)
    missing = [word for word in puzzle.words if word not in paths]
    lines = [f"Found {len(found):,} of {plural(len(puzzle.words), 'word')}."]
    if found:
        lines.append(f"Longest first: {_listed(found, puzzle)}.")
    else:
        lines += why_none(puzzle.board, puzzle.words, "the Diagonals box")
    if 0 < len(missing) <= MOST_WORDS_SHOWN:
        lines.append(f"Not on the board: {_listed(missing, puzzle)}.")
    board = draw(puzzle.board_as_written, path=paths[found[0]] if found else None)
    return board, sentences(*lines, *puzzle.notes)


def costs(puzzle: Puzzle) -> Picture:
    """Each textbook solver's counts, or why it has none."""
    if (letters := sum(map(len, puzzle.words))) > MOST_LETTERS_PLANTED:
        raise ValueError(
            f"the counts and the player take lists of up to {MOST_LETTERS_PLANTED:,} letters, "
            f"not {letters:,}"
        )
    if (longest := max(map(len, puzzle.words), default=0)) > LONGEST_WORD_COUNTED:
        raise ValueError(
            f"the counts and the player take words of up to {LONGEST_WORD_COUNTED} letters, "
            f"not {longest:,}"
        )
    counted, stopped = [], []
    for name, solver in TEXTBOOK_SOLVERS.items():
        derive = solver is find_words_naive and len(puzzle.words) > MOST_WORDS_SHOWN
        try:
            counted.append(
                count(solver, puzzle.board, puzzle.words, derive=derive, budget=MOST_VISITS)
            )
        except OverBudget:
            stopped.append(
                f"The {name} solver was stopped at its budget of {MOST_VISITS:,} visits."
            )
    return stacked(*([figures_of(*counted)] if counted else []), *map(sentences, stopped))


def refusal(error: ValueError) -> Picture:
    cause = str(error).rstrip(".")
    return sentences(f"{cause[:1].upper()}{cause[1:]}.")


def sentences(first: str, *rest: str) -> Picture:
    html = f"<p><b>{prose(first)}</b></p>" + "".join(f"<p>{prose(line)}</p>" for line in rest)
    return Picture(html, "\n".join(map(printable, [first, *rest])))


def stacked(*pictures: Picture) -> Picture:
    return Picture(
        "".join(f"<div>{picture.html}</div>" for picture in pictures),
        "\n".join(picture.text for picture in pictures),
    )


def _listed(words: list[str], puzzle: Puzzle) -> str:
    shown = ", ".join(shortened(puzzle.as_written(word)) for word in words[:MOST_WORDS_SHOWN])
    more = len(words) - MOST_WORDS_SHOWN
    return f"{shown} and {more:,} more" if more > 0 else shown
