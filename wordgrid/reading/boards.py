"""A board's text, in any form, and the words that came with it."""

import re
from itertools import islice

from wordgrid.reading.cases import sort_out
from wordgrid.reading.code import code_grid, code_words, looks_like_code
from wordgrid.reading.layout import is_title
from wordgrid.reading.literals import Item, parse_literals
from wordgrid.reading.messages import Line, ReadError, note_skipped, some
from wordgrid.reading.plain import plain_grid
from wordgrid.reading.text import MOST_TILES, check_tile_count, clean, numbered_lines
from wordgrid.reading.tiles import Tiles, is_one_tile
from wordgrid.reading.words import distinct, words_in

WORDS = r"(?i:words?(?: list| bank| to find)?|treasures|dictionary)"
WORDS_HEADING = re.compile(  # a bare `words` could be a row
    rf"^ *+{WORDS} *+[:=]|^#++ {WORDS}:? *$|(?<=\n\n)Words *$", re.M
)
BOARD_HEADING = re.compile(r"^ *+(?:board|grid) *+[:=]|^#++ (?:board|grid):? *$", re.M | re.I)
LABEL_ALONE = re.compile(r"\w+ *[=:]|Input|Output|Expected")
LONE_TILE = re.compile(  # a letter or a symbol that stands alone
    r"""\b(?<!\w')(?:\w|[qQ]u)\b|(?<![^\s"',])[^\w\s"',;|\[\]{}()](?![^\s"',])"""
)
SPARE = 10_000  # lone letters that are not tiles, as in titles and words


def board_in(text: str, notes: list[str]) -> tuple[Tiles, list[str] | None]:
    """The tiles as they are written, and the words if the text has any."""
    board_text, words_text = _sections(clean(text))
    _refuse_a_huge_board_early(board_text)
    words = None
    if looks_like_code(board_text):
        grid, words = _from_code(board_text, notes)
    else:
        grid = plain_grid(board_text, notes)
        if symbols := [tile for row in grid for tile in row if not tile[0].isalnum()]:
            notes.append(f"Kept these as tiles, not as separators: {some(symbols)}.")
    if long := [tile for row in grid for tile in row if not is_one_tile(tile)]:
        notes.append(f"Read these as whole tiles: {some(long)}.")
    return grid, words_in(words_text, notes) if words_text.strip() else words


def _sections(text: str) -> tuple[str, str]:
    """The board's part of the text and the words' part. Each keeps its line numbers."""
    if heading := WORDS_HEADING.search(text):
        before, after = text[: heading.start()], text[heading.end() :]
    elif (start := _list_below_plain_rows(text)) is not None:
        before, after = text[:start], text[start:]
    else:
        return text, ""
    if board := BOARD_HEADING.search(after):
        end = board.start()
    else:
        end = len(after if before.strip() else after.partition("\n")[0])
    words = after[:end]
    rest = before + "\n" * words.count("\n") + after[end:]
    if re.search(r"""[\[\]{}"']""", words) and looks_like_code(rest):
        return text, ""  # all code, which has labels of its own
    return rest, "\n" * before.count("\n") + words


def _list_below_plain_rows(text: str) -> int | None:
    """Where a list such as ["cat", "ox"] starts, if what is above it is no mere title."""
    above, bracket, inside = text.partition("\n[")
    if "[" in inside or not looks_like_code(bracket + inside) or looks_like_code(above):
        return None
    last = above.rstrip().rpartition("\n")[2]
    is_row = any(map(str.isalpha, last)) and not (is_title(last) or LABEL_ALONE.match(last))
    return len(above) if is_row else None


def _refuse_a_huge_board_early(text: str) -> None:
    tiles = islice(LONE_TILE.finditer(text), MOST_TILES + SPARE + 1)
    check_tile_count(sum(1 for _ in tiles) - SPARE)


def _from_code(text: str, notes: list[str]) -> tuple[Tiles, list[str] | None]:
    items = parse_literals(text)
    board, words, unused = sort_out(items)
    if board is None:
        raise ReadError('there is no board in the text; add one, as in board = ["cats", "oxen"]')
    note_skipped(_lines_without_data(text, items), "as a title or comment", notes)
    if names := [name for item in unused if (name := item.label or item.text) not in ("", "dtype")]:
        notes.append(f"Skipped {some(names)}.")
    return code_grid(board, notes), distinct(code_words(words, notes)) if words else None


def _lines_without_data(text: str, items: list[Item]) -> list[Line]:
    taken = {
        number
        for item in items
        if not item.is_bare
        for number in range(item.line, max(item.line, item.last_line) + 1)
    }
    lines = numbered_lines(text)
    return [
        line for line in lines if not (line.number in taken or LABEL_ALONE.fullmatch(line.text))
    ]
