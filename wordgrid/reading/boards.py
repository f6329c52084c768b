"""A board's text, in any form, and the words that came with it."""

import re

from wordgrid.reading.code import code_grid, code_words, looks_like_code, sort_out, stray_lines
from wordgrid.reading.literals import parse_literals
from wordgrid.reading.messages import ReadError, note_skipped, quoted
from wordgrid.reading.plain import plain_grid
from wordgrid.reading.text import clean, numbered_lines
from wordgrid.reading.tiles import Grid, is_one_tile
from wordgrid.reading.words import distinct, words_in

WORDS = r"(?i:words?(?: list| bank| to find)?|treasures|dictionary)"
WORDS_HEADING = re.compile(  # a bare `words` could be a row
    rf"^ *+{WORDS} *+[:=]|^#++ {WORDS}:? *$|(?<=\n\n)Words *$", re.M
)
BOARD_HEADING = re.compile(r"^ *+(?:board|grid) *+[:=]|^#++ (?:board|grid):? *$", re.M | re.I)


def board_in(text: str, notes: list[str]) -> tuple[Grid, list[str] | None]:
    """The tiles as they are written, and the words if the text has any."""
    text = clean(text)
    board_text, words_text = _sections(text)
    if looks_like_code(board_text) and re.search(r"""[\[\]{}"']""", words_text):
        board_text, words_text = text, ""  # all code, which has labels of its own
    words = None
    if looks_like_code(board_text):
        grid, words = _from_code(board_text, notes)
    else:
        grid = plain_grid(board_text, notes)
        _note_symbols(grid, notes)
    if long := [tile for row in grid for tile in row if not is_one_tile(tile)]:
        notes.append(f"Read {_some(long)} as whole tiles of several letters.")
    return grid, words_in(words_text, notes) if words_text.strip() else words


def _sections(text: str) -> tuple[str, str]:
    """The board's part of the text and the words' part. Each keeps its line numbers."""
    heading = WORDS_HEADING.search(text)
    if not heading:
        return text, ""
    before, after = text[: heading.start()], text[heading.end() :]
    if board := BOARD_HEADING.search(after):
        end = board.start()
    else:
        end = len(after if before.strip() else after.partition("\n")[0])
    words = after[:end]
    return before + "\n" * words.count("\n") + after[end:], "\n" * before.count("\n") + words


def _from_code(text: str, notes: list[str]) -> tuple[Grid, list[str] | None]:
    items = parse_literals(text)
    board, words, unused = sort_out(items)
    strays = stray_lines(numbered_lines(text), items)
    is_flat = not (board and (board.label or any(row.bracket for row in board.items)))
    if is_flat and not (board and words) and len(strays) > 1:  # plain rows, then a list of words
        lines = dict(strays)
        rows = "\n".join(lines.get(number, "") for number in range(1, strays[-1].number + 1))
        if len({len(line.text.split()) for line in strays[-2:]}) == 1 and "#" not in rows[:2]:
            words = words or board
            return plain_grid(rows, notes), distinct(code_words(words, notes)) if words else None
    if board is None:
        raise ReadError('there is no board in the text; add one, as in board = ["cats", "oxen"]')
    note_skipped(strays, "as a title or comment", notes)
    if labels := [item.label for item in unused if item.label != "dtype"]:
        notes.append(f"Skipped {_some(labels)}.")
    return code_grid(board, notes), distinct(code_words(words, notes)) if words else None


def _note_symbols(grid: Grid, notes: list[str]) -> None:
    """In plain text, a symbol may have been meant as a separator."""
    if symbols := [tile for row in grid for tile in row if not tile[0].isalnum()]:
        notes.append(f"Kept {_some(symbols)} as tiles.")


def _some(things: list[str]) -> str:
    things = list(dict.fromkeys(things))
    return ", ".join(map(quoted, things[:5])) + (" and more" if things[5:] else "")
