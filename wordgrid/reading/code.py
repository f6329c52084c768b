"""Boards and words written as code: which list is which, and what each one holds."""

import re
from collections.abc import Iterator

from wordgrid.reading.boards import plain_board
from wordgrid.reading.literals import Item, parse_literals
from wordgrid.reading.rows import rectangle, square_or_line
from wordgrid.reading.rule import Line, ReadError, note_skipped, quoted
from wordgrid.tiles import Tiles, cut_rows, is_one_tile

QUOTED_LIST = re.compile(r"""(?:[\[{]|^\(|[=(] ?\(|\w\()\s*+[bur]?["'“”„‘’]""", re.M)
BARE_LIST = re.compile(r"\[\s*+[\[\]]|\{\s*+[{}]|^(?:\w++ *+[=:] *+)?\[[^\]\n, ]*+[, ]", re.M)
SINGLE_LETTERS = re.compile(r"(?:\s*+(?:Qu|\S)(?!\S))*+\s*")
LOOSE_LINE = re.compile(r"""^(?!\w+ *[=:] *$|(?:Input|Output|Expected)$)[^][{}()"“‘\n]+$""", re.M)
NOTHING = {"null", "None", "NaN", "undefined", "...", "…"}
ROLES = {  # by what a label contains; the first match wins
    "other": re.compile("output|expected|result|answer|found|explanation|constraints|dtype", re.I),
    "board": re.compile("board|grid|matrix|rows", re.I),
    "words": re.compile("word|dict|treasure|target", re.I),
}


def looks_like_code(text: str) -> bool:
    """Brackets and quotes can be tiles, so a neat block of characters is not code."""
    text = re.sub(r"(?m)^(?:#++|//++) .*\n", "", text).strip()
    if not (QUOTED_LIST.search(text) or BARE_LIST.search(text)):
        return False
    rows = text.split("\n")
    is_block = len(set(map(len, rows))) == 1 and not re.search(r"""[, ]|(["'])\w++\1""", text)
    is_spaced_block = SINGLE_LETTERS.fullmatch(text) and all(" " in row for row in rows)
    return len(rows) == 1 or not (is_block or is_spaced_block)


def puzzle_in_code(text: str, notes: list[str]) -> tuple[Tiles, list[str] | None]:
    values = list(_values(parse_literals(text)))
    board, words = _board_and_words(values)
    if board is None:
        raise ReadError('there is no board in the text; add one, as in board = ["cats", "oxen"]')
    unused = [item.label or item.text for item in values if item not in (board, words)]
    loose = [line for line in LOOSE_LINE.findall(text) if not re.match(r"\s|'", line)]
    note_skipped([name for name in loose + unused if name != "dtype"], "beside the code", notes)
    return _grid(board.unwrapped, notes), _words(words.unwrapped, notes) if words else None


def words_in_code(text: str, notes: list[str]) -> list[str]:
    items = [item for item in parse_literals(text) if not item.is_bare]
    inside = items[0].items if len(items) == 1 else []
    if len(inside) == 1 and inside[0].label and inside[0].bracket == "[":  # {"animals": [...]}
        return _words(inside[0], notes)
    if len(items) == 1 and not any(_role(item) == "words" for item in inside if item.bracket):
        return _words(items[0].unwrapped, notes)
    if words := _board_and_words(list(_values(items)))[1]:
        return _words(words.unwrapped, notes)
    raise ReadError('there is no list of words in the text; write one as ["cat", "dog"]')


def _role(item: Item) -> str | None:
    return next((name for name, labels in ROLES.items() if labels.search(item.label)), None)


def _values(items: list[Item]) -> Iterator[Item]:
    """The lists and strings, with any object or call around them opened up."""
    for item in items:
        if _role(item) not in ("other", "words") and _is_container(item):
            yield from _values(item.items)
        elif not item.is_bare:
            yield item


def _is_container(item: Item) -> bool:
    """As in {"board": ...} or [{"board": ...}] or findWords(board, words)."""
    inside = [inner for inner in item.items if not inner.is_bare]
    if any(_role(inner) in ("board", "words") for inner in item.items if inner.label):
        return True
    if len(inside) == 1:
        return _is_container(inside[0])
    is_call = item.bracket == "(" and bool(item.text) and not _role(item)
    return is_call and len(inside) > 1 and inside[0].is_nested


def _board_and_words(values: list[Item]) -> tuple[Item | None, Item | None]:
    """Go by the labels. Without them, the board comes first and the words second."""
    boards, words, rest = ([v for v in values if _role(v) == r] for r in ("board", "words", None))
    # Brackets with no quotes in them, such as (hard) in a title, count only as a last resort.
    rest = [item for item in rest if item.holds_quotes or item.is_nested or not item.items] or rest
    lists = [item for item in rest if item.bracket]
    if boards:
        boards += [item for item in lists if item.is_nested and not item.label]
    elif _are_rows(lists):
        boards = [Item(lists[0].line, bracket="[", items=lists)]
        rest = [item for item in rest if not item.bracket]
    else:
        boards = [item for item in lists if item.is_nested] or lists[:1]
    board = _the_only("board", boards)
    start = board.line if board else 0  # a string above the board is a title
    rest = [item for item in rest if item is not board and not item.is_nested]
    rest = [item for item in rest if item.bracket or (item.line >= start and not item.label)]
    return board, _the_only("list of words", words or rest)


def _are_rows(lists: list[Item]) -> bool:
    """Are these rows printed one by one, with no brackets round them all?"""
    if len(lists) < 2 or any(row.is_nested or not row.items for row in lists):
        return False
    are_tiles = 2 * sum(is_one_tile(tile.text) for tile in lists[0].items) > len(lists[0].items)
    are_single = all(len(row.items) == 1 for row in lists)
    if are_tiles and are_single and lists[0].line == lists[1].line:
        raise ReadError(f"line {lists[0].line} has brackets round each tile; remove them")
    return are_tiles or are_single


def _the_only(name: str, candidates: list[Item]) -> Item | None:
    """A list beats a string, which may be just a name. Two of a kind is an error."""
    found = [item for item in candidates if item.bracket] or candidates
    if len(found) > 1:
        raise ReadError(
            f"line {found[1].line} starts a second {name}, after the one on line "
            f"{found[0].line}; keep only one, and label them 'board =' and 'words ='"
        )
    return found[0] if found else None


def _grid(board: Item, notes: list[str]) -> Tiles:
    if board.is_quoted:
        return plain_board("\n" * (board.line - 1) + board.text, notes)
    rows = _members(board)
    grid = [[_tile(t) for t in _members(row)] if row.bracket else _tile(row) for row in rows]
    strings = ["".join(row) for row in grid]
    if grid and all(isinstance(row, str) or len(row) == 1 for row in grid):
        # Each string is a tile, as in [["c"], ["th"]], or else a row, as in [["cats"], ["oxen"]].
        is_nested, single = any(row.bracket for row in rows), list(map(is_one_tile, strings))
        if all(single) and not is_nested:
            return square_or_line(strings, notes, upright=True)
        are_tiles = all(single) or (is_nested and any(single) and max(map(len, strings)) <= 2)
        if is_nested and not are_tiles and max(map(len, strings)) == 2:
            notes.append("Read each string as a row of two tiles.")
        grid = [[string] if are_tiles else string for string in strings]
    lines = [Line(row.line, string) for row, string in zip(rows, strings, strict=True)]
    return rectangle(cut_rows(grid), lines)


def _tile(item: Item) -> str:
    if item.bracket or item.label:
        raise ReadError(
            f'line {item.line} is not a list of tiles; write the board as [["a", "b"], ["c", "d"]]'
        )
    return item.text


def _words(words: Item, notes: list[str]) -> list[str]:
    if words.items and all(item.label for item in words.items):
        notes.append("Read the object's keys as the words.")
        return [item.label for item in words.items]
    return [_word(item) for item in (_members(words) if words.bracket else [words])]


def _word(item: Item) -> str:
    """A string, or the word in a record such as {"word": "cat"} or ["cat", 90]."""
    strings = [inner for inner in item.items if inner.is_quoted] if item.bracket else [item]
    strings = [inner for inner in strings if inner.label.lower() == "word"] or strings
    if len(strings) != 1:
        raise ReadError(f'line {item.line} has a list where a word should be; write ["cat", "ox"]')
    return strings[0].text


def _members(group: Item) -> list[Item]:
    """The values in a list, without code such as `new` or `.split`."""
    has_quotes = any(item.is_quoted for item in group.items)
    has_code = has_quotes or any(item.bracket for item in group.items)
    values = []
    for item in group.items:
        is_code = has_code and item.is_bare and not item.text.isdigit()
        is_stray = is_code and has_quotes and not item.text.startswith(".")
        if is_stray or (item.is_bare and item.text in NOTHING):
            raise ReadError(
                f"line {item.line} has {quoted(item.text)} where a quoted string should be; "
                "write each one out in quotes"
            )
        if not is_code:
            values.append(item.unwrapped)
    return values
