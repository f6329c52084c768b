"""Word lists: one a line, several a line, a table's column, or a list in code."""

import re
from collections.abc import Iterable
from itertools import pairwise

from wordgrid.reading.cases import role, sort_out
from wordgrid.reading.code import code_words, looks_like_code
from wordgrid.reading.literals import Item, parse_literals
from wordgrid.reading.messages import Line, ReadError, note_skipped, quoted
from wordgrid.reading.tables import SEPARATORS, cells, undressed, without_frame
from wordgrid.reading.text import COMMENT, clean, numbered_lines

HEADINGS = {"word", "words", "term", "terms", "lemma", "headword", "token", "treasure", "treasures"}
LABEL = re.compile(r"(?:words?|word list|treasures) *+[:=]\s*", re.I)
BULLET = re.compile(r"(?:[-*•]|\d++[.)])\s++(?:\[[ x]\] )?(?=\S)")
NUMBER = re.compile(r"[-+($€£]?\d[\d.,' ]*+(?:e[-+]?\d+)?[%)]?", re.I)
PLAIN_JSON = re.compile(r'\s*+\[(?:\s*+"[^"\\\n]*+"\s*+,?)*+\s*+]\s*+')
HASH_COMMENT = re.compile(r"#\w++ \w")  # as in #spelling list; #a alone may be a word
ONLY_WORDS = re.compile(r"(?:[^\W\d_]*+\n)*+[^\W\d_]*")


def words_in(text: str, notes: list[str]) -> list[str]:
    """Each word once, as it is written, in the order given."""
    text = clean(text)
    if ONLY_WORDS.fullmatch(text):  # a dictionary, which may be huge: no line needs a closer look
        return distinct(_without_heading(text.split(), notes))
    if PLAIN_JSON.fullmatch(text):  # likewise
        return distinct(text.split('"')[1::2])
    if looks_like_code(text):
        return distinct(code_words(_list_of_words(parse_literals(text)), notes))
    lines = _entries(numbered_lines(text), notes)
    separator = _separator(lines)
    if separator is None:
        words = [word for line in lines for word in _split(line.text, SEPARATORS[:-1])]
        return distinct(_without_heading(words, notes))
    table = [cells(line.text, separator) for line in lines]
    return distinct(_from_table(table, lines, notes))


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
    titles = _title_count(kept)
    note_skipped(sorted(skipped + kept[:titles]), "as a title or comment", notes)
    return kept[titles:]


def _title_count(lines: list[Line]) -> int:
    """Titles stand above a table's heading, or end with a colon, or have a gap below."""
    for place, line in enumerate(lines[1:6], start=1):
        names = _split(line.text, SEPARATORS[:-1])
        is_heading = len(names) > 1 and any(name.lower() in HEADINGS for name in names)
        if is_heading and all(len(_split(text, SEPARATORS[:-1])) == 1 for _, text in lines[:place]):
            return place
    count = 0
    for place, (line, below) in enumerate(pairwise(lines[:6]), start=1):
        parts = _split(line.text, SEPARATORS[:-1])
        is_phrase = len(parts) == 1 and " " in parts[0]
        is_phrase_list = len(_split(below.text, SEPARATORS[:-1])) == 1 and " " in below.text
        stands_out = not is_phrase_list and (
            below.number > line.number + 1 or line.text[0].isupper() > below.text[0].isupper()
        )
        if (is_phrase and stands_out) or (line.text.endswith(":") and line.text[0].isalpha()):
            count = place
        elif not is_phrase:
            break
    return count


def _split(text: str, separators: list[str]) -> list[str]:
    for separator in separators:
        if separator in text and len(text) > 1:
            return [cell for cell in cells(text, separator) if cell]
    return [undressed(text.strip())]


def _separator(lines: list[Line]) -> str | None:
    """What divides at least half of the lines. A space in just a few lines is part of a phrase."""
    votes = {mark: sum(mark in line.text for line in lines) for mark in SEPARATORS}
    separator = max(SEPARATORS[:-1], key=lambda mark: votes[mark])
    if votes["\t"] == votes[separator]:
        separator = "\t"  # a comma in a tab-separated file is in a number or a phrase
    elif votes[";"] == votes[separator]:
        separator = ";"
    return next((mark for mark in (separator, " ") if 2 * votes[mark] >= max(len(lines), 1)), None)


def _without_heading(words: list[str], notes: list[str]) -> list[str]:
    """Above one column, `Word` is a heading if its case sets it apart. `word` may be a word."""
    if len(words) > 1 and words[0].lower() in ("word", "words"):
        if (words[0].islower(), words[0].isupper()) != (words[1].islower(), words[1].isupper()):
            notes.append(f"Skipped {quoted(words[0])} as a heading.")
            return words[1:]
        notes.append(f"Kept {quoted(words[0])} as a word; remove it if it is a heading.")
    return words


def _from_table(table: list[list[str]], lines: list[Line], notes: list[str]) -> list[str]:
    top, *body = table
    everything = [cell for row in table for cell in row]
    if not body:
        return everything
    if all(sum(map(bool, row)) <= 1 for row in table):  # one column, padded
        return _without_heading([cell for cell in everything if cell], notes)
    width = max(map(len, table))
    named = [place for place, name in enumerate(top) if name.lower() in HEADINGS]
    numeric = {place for row in body[:100] for place, cell in enumerate(row) if cell}
    filled = sorted(numeric)
    numeric -= {
        p for row in body for p, cell in enumerate(row) if cell and not NUMBER.fullmatch(cell)
    }
    textual = [place for place in filled if place not in numeric]
    has_phrases = any(" " in cell for row in body for cell in row[1:])
    is_even = len(set(map(len, table))) == 1
    if named and (width <= 3 or numeric or is_even or has_phrases):
        column, has_heading = named[0], True
    elif textual and (numeric or (has_phrases and is_even and width == 2)):
        column = textual[0]
        has_heading = any(not NUMBER.fullmatch(cell) for p, cell in enumerate(top) if p in numeric)
    else:
        notes.append("Read every column as words; head one 'word' to use it alone.")
        return everything
    if has_heading:
        note_skipped(lines[:1], "as a heading", notes)
    notes.append(f"Read the words from column {column + 1}.")
    return [row[column] for row in (body if has_heading else table) if len(row) > column]
