"""Which of the lists in a test case is the board, and which is the words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordgrid.reading.literals import Item
from wordgrid.reading.messages import ReadError
from wordgrid.reading.tiles import is_one_tile

ROLES = {  # by what a label contains; the first match wins
    "other": re.compile("output|expected|result|answer|found|explanation|constraints|dtype", re.I),
    "board": re.compile("board|grid|matrix|rows", re.I),
    "words": re.compile("word|dict|treasure|target", re.I),
}


class Parts(NamedTuple):
    board: Item | None
    words: Item | None
    unused: list[Item]


def role(item: Item) -> str | None:
    return next((name for name, labels in ROLES.items() if labels.search(item.label)), None)


def sort_out(items: list[Item]) -> Parts:
    """Go by the labels. Without them, the board comes first and the words second."""
    values = list(_values(items))
    boards = [item for item in values if role(item) == "board"]
    words = [item for item in values if role(item) == "words"]
    rest = _likely_data([item for item in values if role(item) is None])
    if boards:
        boards += [item for item in rest if item.is_nested and not item.label]
    else:
        rest = _with_rows_gathered(rest)
        boards = [item for item in rest if item.is_nested] or _lists(rest)[:1]
    board = _the_only("board", boards)
    if not words:
        start = board.line if board else 0  # a string above the board is a title
        rest = [item for item in rest if item is not board and not item.is_nested]
        words = [item for item in rest if item.bracket or (item.line >= start and not item.label)]
    chosen = _the_only("list of words", words)
    return Parts(board, chosen, [v for v in values if v is not board and v is not chosen])


def _values(items: list[Item]) -> Iterator[Item]:
    """The lists and strings, with any object or call around them opened up."""
    for item in items:
        if role(item) not in ("other", "words") and _is_container(item):
            yield from _values(item.items)
        elif not item.is_bare:
            yield item


def _is_container(item: Item) -> bool:
    """As in {"board": ...} or [{"board": ...}] or findWords(board, words)."""
    inside = [inner for inner in item.items if not inner.is_bare]
    if any(role(inner) in ("board", "words") for inner in item.items if inner.label):
        return True
    if len(inside) == 1:
        return _is_container(inside[0])
    is_call = item.bracket == "(" and bool(item.text) and not role(item)
    return is_call and len(inside) > 1 and inside[0].is_nested


def _likely_data(items: list[Item]) -> list[Item]:
    """Brackets with no quotes in them, such as (hard) in a title, count only as a last resort."""
    likely = [item for item in items if item.holds_quotes or item.is_nested or not item.items]
    return likely or items


def _with_rows_gathered(items: list[Item]) -> list[Item]:
    """Rows printed one by one, with no brackets round them all, make one board."""
    rows = _lists(items)
    if len(rows) < 2 or any(row.is_nested or not row.items for row in rows):
        return items
    are_tiles = 2 * sum(is_one_tile(tile.text) for tile in rows[0].items) > len(rows[0].items)
    are_single = all(len(row.items) == 1 for row in rows)
    if are_tiles and are_single and rows[0].line == rows[1].line:
        raise ReadError(f"line {rows[0].line} has brackets round each tile; remove them")
    if not (are_tiles or are_single):
        return items
    return [Item(rows[0].line, bracket="[", items=rows), *(i for i in items if not i.bracket)]


def _lists(items: list[Item]) -> list[Item]:
    return [item for item in items if item.bracket]


def _the_only(name: str, candidates: list[Item]) -> Item | None:
    """A list beats a string, which may be just a name. Two of a kind is an error."""
    found = _lists(candidates) or candidates
    if len(found) > 1:
        raise ReadError(
            f"line {found[1].line} starts a second {name}, after the one on line "
            f"{found[0].line}; keep only one, and label them 'board =' and 'words ='"
        )
    return found[0] if found else None
