"""What the board forms share: telling a row from a title, and making a rectangle."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise, takewhile
from math import isqrt

from wordgrid.reading.rule import Line, ReadError, counted, note_skipped, quoted
from wordgrid.reading.tables import cells
from wordgrid.tiles import SEPARATORS, Tiles, are_tiles, letters

EMPTY = "the board is empty; give it at least one row of tiles"
MOST_TITLES = 10  # lines
SMALLEST_GUESSED_SQUARE = 9  # four separate tiles in a line are likelier to mean a line
WORD_LIST = re.compile(r"[-*•] .*|\d+[.)] .*|[^\W\d]++(?:(?:[,;\t]|  ) *+[^\W\d]++)++")


def separated(text: str, separator: str) -> list[str]:
    """The tiles that `separator` cuts `text` into, if they are tiles."""
    found = cells(text, separator) if separator in text else []
    return found if are_tiles(found) else []


def is_like_a_row(text: str) -> bool:
    """Is it separated tiles, or mostly lone letters, as in `c,a,t,remarks`?"""
    parts = re.findall(f"[^{SEPARATORS}]+", text)
    lone = sum(len(part) == 1 and part.isalpha() for part in parts)
    return 2 * lone > max(len(parts), 2) or any(separated(text, mark) for mark in SEPARATORS)


def is_capitalised(text: str) -> bool:
    return text[:1].isupper() and text[1:3].islower() and not re.match("Qu(?![a-z])", text)


def is_title(text: str, row: str, *signs: bool) -> bool:
    """A title cannot be a row or a list, and differs from `row` in two ways, counting `signs`."""
    text = text.strip(SEPARATORS + '"')
    if is_like_a_row(text) or WORD_LIST.fullmatch(text):
        return False
    words = text.split()
    is_phrase = len(words) > 1 and (len(set(map(len, words))) > 1 or is_capitalised(text))
    is_rule = not any(map(str.isalnum, text))
    has_capital = is_capitalised(text) and (is_phrase or not row.istitle())
    return sum([is_phrase, is_rule, has_capital, text.endswith(":"), *signs]) >= 2


def rows_among(lines: list[Line], cut: Callable[[str], list[str]], notes: list[str]) -> list[Line]:
    """The lines left when titles and captions are gone. Each of them must `cut` into tiles."""
    widths = [len(cut(line.text)) for line in lines]
    width = Counter(filter(None, reversed(widths))).most_common(1)[0][0]
    full = [place for place, size in enumerate(widths) if size == width]
    is_compact = len(full) < 2 or not has_gap(lines, *full[-2:])

    def is_no_row(place: int) -> bool:
        text = lines[place].text
        nearest = next((row for row in full if row > place), full[-1])
        is_apart = is_compact and has_gap(lines, *sorted([place, nearest]))
        size = len(letters(re.sub(f"[{SEPARATORS}]", "", text)))
        is_word = not widths[place] and " " not in text  # among rows that have separators
        return is_title(text, lines[nearest].text, is_apart, abs(size - width) > 1, is_word)

    places = range(len(lines))
    above = list(takewhile(is_no_row, places[: min(MOST_TITLES, full[-1])]))
    below = list(takewhile(is_no_row, places[: full[-1] : -1][:MOST_TITLES]))
    # Bare words could be the treasures: only one, above the rows, passes for a title.
    is_list = sum(lines[place].text.isalpha() for place in above) > 1
    above = [] if is_list else above
    below = list(takewhile(lambda place: is_sentence(lines[place].text), below))
    note_skipped((lines[place].text for place in above + below), "as a title or caption", notes)
    kept = places[len(above) : len(lines) - len(below)]
    for row, place in enumerate(kept, start=1):
        if not widths[place] and len(lines[place].text) > 1:
            raise row_error(row, lines[place])
    gaps = [has_gap(lines, *pair) for pair in pairwise(kept[1:])]
    if any(gaps) and not all(gaps):
        number = lines[kept[gaps.index(True) + 1]].number + 1
        notes.append(f"Read the rows above and below line {number} as one board.")
    return [lines[place] for place in kept]


def has_gap(lines: list[Line], upper: int, lower: int) -> bool:
    return lines[lower].number - lines[upper].number > lower - upper


def is_sentence(text: str) -> bool:
    """Could it be a caption, as opposed to some words to find?"""
    is_prose = is_capitalised(text) and re.search(r"[.!?:\d]|^[^,]* [a-z][^,]*$", text[:200])
    if re.search(r": *\w+, *\w", text):
        return False
    return bool(is_prose or re.search(r"©|www\.|://", text)) or not any(map(str.isalnum, text))


def rectangle(grid: Tiles, lines: list[Line]) -> Tiles:
    """`grid`, if it is a full rectangle. The error names the row at fault."""
    if not any(grid):
        raise ReadError(EMPTY)
    width = Counter(len(row) for row in grid if row).most_common(1)[0][0]
    model = next(place for place, row in enumerate(grid, start=1) if len(row) == width)
    for place, (row, line) in enumerate(zip(grid, lines, strict=True), start=1):
        if "" in row:
            fault = f"has no tile in column {row.index('') + 1}; fill it, with # if it is a gap"
            raise ReadError(f"row {place} (line {line.number}) {fault}")
        if len(row) != width:
            fault = f"has {counted(len(row), 'tile')}, but row {model} has {width:,}"
            raise row_error(place, line, fault)
    return grid


def row_error(place: int, line: Line, fault: str = "is not a row of tiles") -> ReadError:
    return ReadError(
        f"row {place} (line {line.number}) {fault}; make {quoted(line.text)} like the other rows, "
        "or put '# ' before a title and 'words:' before any words"
    )


def square_or_line(tiles: list[str], notes: list[str], *, upright: bool = False) -> Tiles:
    """Separate tiles with no sign of where a row ends."""
    side = isqrt(len(tiles))
    is_square = len(tiles) >= SMALLEST_GUESSED_SQUARE and side * side == len(tiles)
    return fold(tiles, side if is_square else 1 if upright else len(tiles), notes)


def fold(tiles: list[str], width: int, notes: list[str]) -> Tiles:
    if len(tiles) > 1:
        notes.append(f"Read the {len(tiles):,} tiles as {counted(len(tiles) // width, 'row')}.")
    return [tiles[start : start + width] for start in range(0, len(tiles), width)]
