"""Boards and words in code: which of the lists in a test case is which."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordgrid.reading import layout
from wordgrid.reading.literals import Item, holds_quotes, is_bare
from wordgrid.reading.messages import Line, ReadError, quoted
from wordgrid.reading.plain import check_shape, plain_grid
from wordgrid.reading.tables import cells
from wordgrid.reading.text import COMMENT
from wordgrid.reading.tiles import Grid, is_flat_square, is_one_tile, split_rows, square

ROLES = {  # by what a label contains; the first match wins
    "other": re.compile("output|expected|result|answer|found|explanation|constraints|dtype", re.I),
    "board": re.compile("board|grid|matrix|rows", re.I),
    "words": re.compile("word|dict|treasure|target", re.I),
}
QUOTED_LIST = re.compile(r"""(?:[\[{]|^\(|[=(] ?\(|\w\()\s*+[bur]?["'“”„‘’]""", re.M)
BARE_LIST = re.compile(r"\[\s*+[\[\]]|\{\s*+[{}]|^(?:\w++ *+[=:] *+)?\[[^\]\n]*?[, ].*$", re.M)
SINGLE_LETTERS = re.compile(r"(?:\s*+(?:Qu|\S)(?!\S))*+\s*")
NOTHING = {"null", "None", "nil", "nan", "NaN", "undefined", "...", "…"}


class Case(NamedTuple):
    """The parts of a test case."""

    board: Item | None
    words: Item | None
    unused: list[Item]


def looks_like_code(text: str) -> bool:
    """Brackets and quotes can be tiles, so a neat block of characters is not code."""
    if "[" not in text and "{" not in text and "(" not in text:
        return False
    text = "\n".join(line for line in text.split("\n") if not COMMENT.match(line))
    if not (QUOTED_LIST.search(text) or BARE_LIST.search(text)):
        return False
    rows = text.strip().split("\n")
    if len(rows) == 1:
        return True
    is_block = len(set(map(len, rows))) == 1 and not re.search(r"""[, ]|(["'])\w+\1""", text)
    return not (is_block or (SINGLE_LETTERS.fullmatch(text) and all(" " in row for row in rows)))


def role(item: Item) -> str | None:
    return next((name for name, labels in ROLES.items() if labels.search(item.label)), None)


def sort_out(items: list[Item]) -> Case:
    """Go by the labels. Without them, the board comes first and the words second."""
    values = list(_values(items))
    boards = [item for item in values if role(item) == "board" and not _is_title(item, values)]
    words = [item for item in values if role(item) == "words"]
    rest = [item for item in values if role(item) is None and (item.bracket or not item.label)]
    if not boards:
        rest = [item for item in rest if holds_quotes(item) or _is_nested(item)] or rest
        rest = _gather_rows(rest)
        first = next((item for item in rest if _is_nested(item)), None)
        first = first or next((item for item in rest if item.bracket), None)
        boards = [first] if first else []
        rest = [item for item in rest if item is not first]
    boards += [item for item in rest if _is_nested(item) and not item.label]
    if not words:
        is_after_board = [item for item in rest if not boards or item.line >= boards[0].line]
        rest = [item for item in rest if item.bracket] or is_after_board
        words = [item for item in rest if holds_quotes(item) and not _is_nested(item)]
    for found, name in (boards, "board"), (words, "list of words"):
        if len(found) > 1:
            raise ReadError(
                f"line {found[1].line} starts a second {name}, after the one on line "
                f"{found[0].line}; keep only one, and label them 'board =' and 'words ='"
            )
    used = {id(item) for item in boards + words}
    unused = [item for item in values if id(item) not in used and item.label]
    return Case(boards[0] if boards else None, words[0] if words else None, unused)


def _values(items: list[Item]) -> Iterator[Item]:
    """The lists and strings, with any object or call around them opened up."""
    for item in items:
        inside = [inner for inner in item.items if not is_bare(inner)]
        is_object = any(role(inner) in ("board", "words") for inner in item.items)
        is_call = item.bracket == "(" and item.text and len(inside) > 1 and _is_nested(inside[0])
        is_wrapper = len(inside) == 1 and any(role(inner) for inner in inside[0].items)
        if role(item) in ("other", "words"):
            if not is_bare(item):
                yield item
        elif is_object or is_wrapper or (is_call and not role(item)):
            yield from _values(item.items)
        elif not is_bare(item):
            yield item


def _is_title(item: Item, values: list[Item]) -> bool:
    """As in `Board: "Friday"` above the real thing."""
    return item.is_quoted and any(_is_nested(other) for other in values[:10])


def _is_nested(item: Item) -> bool:
    return any(inner.bracket for inner in _unwrapped(item).items)


def _gather_rows(items: list[Item]) -> list[Item]:
    """Rows printed one by one, with no brackets round them all, make one board."""
    if len(items) < 2 or not all(item.items and not _is_nested(item) for item in items):
        return items
    if 2 * sum(is_one_tile(tile.text) for tile in items[0].items) <= len(items[0].items):
        if any(len(item.items) > 1 for item in items):
            return items
    elif all(len(item.items) == 1 for item in items) and items[0].line == items[1].line:
        raise ReadError(f"line {items[0].line} has brackets round each tile; remove them")
    return [Item(items[0].line, bracket="[", items=items, last_line=items[-1].last_line)]


def _unwrapped(item: Item) -> Item:
    """What is inside `np.array(...)` or `list(...)`."""
    while item.bracket == "(":
        inside = [inner for inner in item.items if not inner.label and not is_bare(inner)]
        if len(inside) != 1 or (not item.text and inside[0].bracket == "("):
            break
        item = inside[0]
    return item


def members(group: Item) -> list[Item]:
    """The items of a list. Bare words count only where nothing is quoted."""
    has_lists = any(item.bracket for item in group.items)
    has_quotes = any(item.is_quoted for item in group.items)
    found = []
    for item in group.items:
        if is_bare(item):
            is_value = item.text.isdigit() or not (has_lists or has_quotes)
            is_code = item.text.startswith(".") or (has_lists and not has_quotes)
            if item.text in NOTHING - {"nil", "nan"} or not (is_value or is_code):
                raise ReadError(
                    f"line {item.line} has {quoted(item.text)} where a quoted string should be; "
                    "write each one out in quotes"
                )
            if not is_value:
                continue
        found.append(_unwrapped(item))
    return found


def code_grid(board: Item, notes: list[str]) -> Grid:
    board = _unwrapped(board)
    if board.is_quoted:
        return plain_grid("\n" * (board.line - 1) + board.text, notes)
    rows = members(board)
    for place, row in enumerate(rows, start=1):
        if row.label or any(tile.bracket or tile.label for tile in row.items and members(row)):
            raise ReadError(
                f"row {place} (line {row.line}) is not a list of tiles; "
                'write the board as [["a", "b"], ["c", "d"]]'
            )
    grid = [[tile.text for tile in members(row)] if row.bracket else [row.text] for row in rows]
    if all(len(row) == 1 for row in grid):
        strings = [row[0] for row in grid]
        if not any(row.bracket for row in rows) and all(map(is_one_tile, strings)):
            if is_flat_square(strings):
                return square(strings, notes)
            if len(strings) > 1:
                notes.append(f"Read the {len(strings):,} tiles as one column.")
        elif (
            not any(
                row.bracket and is_one_tile(text) for row, text in zip(rows, strings, strict=True)
            )
            or max(map(len, strings)) > 2
        ):
            grid = _split_strings(strings, notes)
    else:
        grid = [
            tiles if row.bracket else split_rows(tiles, notes)[0]
            for row, tiles in zip(rows, grid, strict=True)
        ]
    check_shape(grid, [row.line for row in rows])
    return grid


def _split_strings(rows: list[str], notes: list[str]) -> Grid:
    """Rows written as strings, such as "cats" or "c a t s"."""
    for separator in " ,":
        if all(layout.separated_tiles(row, separator) for row in rows):
            notes.append(f"Read {separator!r} as the gap between tiles.")
            return [cells(row, separator) for row in rows]
    return split_rows(rows, notes)


def code_words(words: Item, notes: list[str]) -> list[str]:
    words = _unwrapped(words)
    if not words.bracket:
        return [words.text]
    if words.items and all(item.label for item in words.items):
        notes.append("Read the object's keys as the words.")
        return [item.label for item in words.items]
    return [_word(item) for item in members(words)]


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


def stray_lines(lines: list[Line], items: list[Item]) -> list[Line]:
    """The lines that hold no part of any list or string, and no label."""
    taken = {
        number
        for item in items
        if not is_bare(item)
        for number in range(item.line, max(item.line, item.last_line) + 1)
    }
    is_label = re.compile(r"\w+ *[=:]|Input|Output|Expected").fullmatch
    return [line for line in lines if line.number not in taken and not is_label(line.text)]
