"""Boards and words written as code: from lists and strings to tiles and words."""

import re

from wordgrid.reading.layout import separated_tiles
from wordgrid.reading.literals import Item
from wordgrid.reading.messages import ReadError, quoted
from wordgrid.reading.plain import plain_grid
from wordgrid.reading.tables import cells
from wordgrid.reading.text import COMMENT
from wordgrid.reading.tiles import Tiles, check_shape, is_one_tile, split_rows, square_or_line

QUOTED_LIST = re.compile(r"""(?:[\[{]|^\(|[=(] ?\(|\w\()\s*+[bur]?["'“”„‘’]""", re.M)
BARE_LIST = re.compile(r"\[\s*+[\[\]]|\{\s*+[{}]|^(?:\w++ *+[=:] *+)?\[[^\]\n, ]*+[, ]", re.M)
SINGLE_LETTERS = re.compile(r"(?:\s*+(?:Qu|\S)(?!\S))*+\s*")
NOTHING = {"null", "None", "NaN", "undefined", "...", "…"}


def looks_like_code(text: str) -> bool:
    """Brackets and quotes can be tiles, so a neat block of characters is not code."""
    if not any(bracket in text for bracket in "[{("):
        return False
    text = "\n".join(line for line in text.split("\n") if not COMMENT.match(line)).strip()
    if not (QUOTED_LIST.search(text) or BARE_LIST.search(text)):
        return False
    rows = text.split("\n")
    is_block = len(set(map(len, rows))) == 1 and not re.search(r"""[, ]|(["'])\w++\1""", text)
    is_spaced_block = SINGLE_LETTERS.fullmatch(text) and all(" " in row for row in rows)
    return len(rows) == 1 or not (is_block or is_spaced_block)


def code_grid(board: Item, notes: list[str]) -> Tiles:
    board = board.unwrapped
    if board.is_quoted:
        return plain_grid("\n" * (board.line - 1) + board.text, notes)
    rows = _members(board)
    grid = [_strings_of(row, place) for place, row in enumerate(rows, start=1)]
    if grid and all(len(row) == 1 for row in grid):
        grid = _from_strings([row[0] for row in grid], any(row.bracket for row in rows), notes)
    else:
        grid = [
            strings if row.bracket else split_rows(strings, notes)[0]
            for row, strings in zip(rows, grid, strict=True)
        ]
    check_shape(grid, [row.line for row in rows])
    return grid


def _strings_of(row: Item, place: int) -> list[str]:
    tiles = _members(row)
    if row.label or any(tile.bracket or tile.label for tile in tiles):
        raise ReadError(
            f"row {place} (line {row.line}) is not a list of tiles; "
            'write the board as [["a", "b"], ["c", "d"]]'
        )
    return [tile.text for tile in tiles] if row.bracket else [row.text]


def _from_strings(strings: list[str], is_nested: bool, notes: list[str]) -> Tiles:
    """Each string is a tile, as in [["c"], ["th"]], or else a row, as in ["cats", "oxen"]."""
    if is_nested and any(map(is_one_tile, strings)) and max(map(len, strings)) <= 2:
        return [[tile] for tile in strings]
    if all(map(is_one_tile, strings)):
        return (
            [[tile] for tile in strings] if is_nested else square_or_line(strings, notes, "column")
        )
    if is_nested and max(map(len, strings)) == 2:
        notes.append("Read each string as a row of two tiles.")
    for separator in " ,":
        if all(separated_tiles(row, separator) for row in strings):
            notes.append(f"Read {separator!r} as the gap between tiles.")
            return [cells(row, separator) for row in strings]
    return split_rows(strings, notes)


def code_words(words: Item, notes: list[str]) -> list[str]:
    words = words.unwrapped
    if not words.bracket:
        return [words.text]
    if words.items and all(item.label for item in words.items):
        notes.append("Read the object's keys as the words.")
        return [item.label for item in words.items]
    return [_word(item) for item in _members(words)]


def _word(item: Item) -> str:
    """A string, or the word in a record such as {"word": "cat"} or ["cat", 90]."""
    if not item.bracket:
        return item.text
    strings = [inner for inner in item.items if inner.is_quoted]
    strings = [inner for inner in strings if inner.label.lower() == "word"] or strings
    if len(strings) != 1:
        raise ReadError(
            f'line {item.line} has a list where a word should be; write words as ["cat", "dog"]'
        )
    return strings[0].text


def _members(group: Item) -> list[Item]:
    """The values in a list, without code such as `new` or `.split`."""
    has_lists = any(item.bracket for item in group.items)
    has_quotes = any(item.is_quoted for item in group.items)
    values = []
    for item in group.items:
        is_code = item.is_bare and not item.text.isdigit() and (has_lists or has_quotes)
        is_stray = is_code and has_quotes and not item.text.startswith(".")
        if is_stray or (item.is_bare and item.text in NOTHING):
            raise ReadError(
                f"line {item.line} has {quoted(item.text)} where a quoted string should be; "
                "write each one out in quotes"
            )
        if not is_code:
            values.append(item.unwrapped)
    return values
