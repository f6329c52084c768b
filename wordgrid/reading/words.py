"""Word lists: one a line, several a line, a table's column, or a list in code."""

import re
from collections.abc import Iterable
from itertools import pairwise

from wordgrid.reading.cases import role, sort_out
from wordgrid.reading.code import code_words, looks_like_code
from wordgrid.reading.columns import HEADINGS, column_of_words, without_heading
from wordgrid.reading.literals import Item, parse_literals
from wordgrid.reading.messages import Line, ReadError, note_skipped
from wordgrid.reading.tables import SEPARATORS, cells, undressed, without_frame
from wordgrid.reading.text import COMMENT, clean, numbered_lines

MARKS = [separator for separator in SEPARATORS if separator != " "]
LONGEST_PREAMBLE = 6  # lines
LABEL = re.compile(r"(?:words?|word list|treasures) *+[:=]\s*", re.I)
BULLET = re.compile(r"(?:[-*•]|\d++[.)])\s++(?:\[[ x]\] )?(?=\S)")
PLAIN_JSON = re.compile(r'\s*+\[(?:\s*+"[^"\\\n]*+"\s*+,?)*+\s*+]\s*+')
QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"(?:[^"]|"")++"(?![^,;\t\n])')  # it may span lines
HASH_COMMENT = re.compile(r"#\w++ \w")  # as in #spelling list; #a alone may be a word
ONLY_WORDS = re.compile(r"(?:[^\W\d_]*+\n)*+[^\W\d_]*")


def words_in(text: str, notes: list[str]) -> list[str]:
    """Each word once, as it is written, in the order given."""
    text = clean(text)
    if ONLY_WORDS.fullmatch(text):  # a dictionary, which may be huge: no line needs a closer look
        return distinct(without_heading(text.split(), notes))
    if PLAIN_JSON.fullmatch(text):  # likewise
        return distinct(text.split('"')[1::2])
    if looks_like_code(text):
        return distinct(code_words(_list_of_words(parse_literals(text)), notes))
    text = QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    lines = _entries(numbered_lines(text), notes)
    separator = _separator(lines)
    if separator is None:
        words = [word for line in lines for word in _split(line.text)]
        return distinct(without_heading(words, notes))
    table = [cells(line.text, separator) for line in lines]
    return distinct(column_of_words(table, lines[0], notes))


def distinct(words: Iterable[str]) -> list[str]:
    return [word for word in dict.fromkeys(words) if word]


def _list_of_words(items: list[Item]) -> Item:
    lists = [item for item in items if not item.is_bare]
    if len(lists) == 1 and not any(
        role(item) == "words" for item in lists[0].items if item.bracket
    ):
        inside = lists[0].items
        is_named_list = len(inside) == 1 and inside[0].label and inside[0].bracket == "["
        return inside[0] if is_named_list else lists[0]
    if words := sort_out(items).words:
        return words
    raise ReadError('there is no list of words in the text; write one as ["cat", "dog"]')


def _entries(lines: list[Line], notes: list[str]) -> list[Line]:
    """The lines without comments, titles, bullets and a table's frame."""
    kept, skipped = [], []
    for line in without_frame(lines)[0]:
        text = line.text
        if comment := HASH_COMMENT.match(text) or COMMENT.search(text + " "):
            skipped.append(Line(line.number, text[comment.start() :]))
            text = text[: comment.start()].rstrip(" ")
        if prefix := LABEL.match(text) or BULLET.match(text):
            text = text[prefix.end() :]
        if text.strip(",;| \t") or len(text) == 1:
            kept.append(Line(line.number, text))
    titles = _lines_above_heading(kept) or _title_count(kept)
    note_skipped(sorted(skipped + kept[:titles]), "as a title or comment", notes)
    return kept[titles:]


def _lines_above_heading(lines: list[Line]) -> int:
    """How many lines stand above a table's heading, such as `word,count`."""
    rows = [_split(line.text) for line in lines[:LONGEST_PREAMBLE]]
    for place, (row, below) in enumerate(pairwise([*rows, []])):
        if len(row) > 1 and any(name.lower() in HEADINGS for name in row):
            above = [cell for title in rows[:place] for cell in title]
            numbers_start = any(map(str.isdigit, below)) and not any(map(str.isdigit, above))
            return place if len(above) == place or numbers_start else 0
    return 0


def _title_count(lines: list[Line]) -> int:
    """A title ends with a colon, or is a phrase that stands out from the words below it."""
    count = 0
    for place, (line, below) in enumerate(pairwise(lines[:LONGEST_PREAMBLE]), start=1):
        has_gap = below.number > line.number + 1
        has_capital = line.text[0].isupper() and not below.text[0].isupper()
        stands_out = (has_gap or has_capital) and not _is_phrase(below.text)
        if (_is_phrase(line.text) and stands_out) or re.fullmatch(r"\w.*:", line.text):
            count = place
        elif not _is_phrase(line.text):
            break
    return count


def _is_phrase(text: str) -> bool:
    parts = _split(text)
    return len(parts) == 1 and " " in parts[0]


def _split(text: str) -> list[str]:
    for separator in MARKS:
        if separator in text and len(text) > 1:
            return [cell for cell in cells(text, separator) if cell]
    return [undressed(text.strip())]


def _separator(lines: list[Line]) -> str | None:
    """What divides at least half of the lines. A space in just a few lines is part of a phrase."""
    votes = {mark: sum(mark in line.text for line in lines) for mark in SEPARATORS}
    separator = max(MARKS, key=lambda mark: votes[mark])
    if votes["\t"] == votes[separator]:
        separator = "\t"  # a comma in a tab-separated file is in a number or a phrase
    elif votes[";"] == votes[separator]:
        separator = ";"
    return next((mark for mark in (separator, " ") if 2 * votes[mark] >= max(len(lines), 1)), None)
