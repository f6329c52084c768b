"""The forms of a word list. They are listed at the foot of this file."""

import re
from itertools import pairwise, takewhile

from wordgrid.board import Grid
from wordgrid.inputs import distinct_words
from wordgrid.reading.code import looks_like_code, words_in_code
from wordgrid.reading.rows import MOST_TITLES, is_capitalised
from wordgrid.reading.rule import (
    Form,
    Line,
    ReadError,
    note_skipped,
    note_unmarked,
    one_reading,
    some,
)
from wordgrid.reading.tables import cells, lines_of, undressed
from wordgrid.reading.text import DAMAGE, clean, damage_in

BANK = r"words|word\ ?(?:list|bank|box)|treasures|dictionary|vocabulary"
MARKS = "\t;,|，、"  # where two are as common, the later is inside a number or a phrase
WORD_COLUMN = re.compile(r"(?:head)?words?|terms?|lemma|token|treasures?", re.I)
OTHER_COLUMN = re.compile(
    "count|freq.*|rank|id|score|length|definition|meaning|translation|clue|hint|notes?|pos"
    "|part of speech|type|kind|category|level|example|language",
    re.I,
)
NUMBER = re.compile(r"[-+($€£]?\d[\d.,' ]*+(?:e[-+]?\d+)?[%)]?", re.I)
COMMENT = re.compile(r"^#\w++ \w|(?<!\S)(?:#++|//++)(?!\S)")  # #a alone may be a word
LABEL = re.compile(rf"^(?:{BANK}|word) *+[:=]\s*", re.I)
BULLET = re.compile(
    r"(?<!\S)(?:(?:[-*] )?\[[ x]\] |(?<!\w )[-*] |[•◦▪□☐]"  # a box to tick, a dash or a dot
    r"|\d++(?:[.):]| -)(?![\d,;])|[a-z][.)] )\s*"  # 1. or a)
)
STRAY = re.compile(rf"[{MARKS}]|^\d++ (?=\w+$)")  # a rarer mark, or the 1 of `1 oath`
WIDE_GAP = re.compile(r"(?<![,;|\s])  ++(?![,;|\s])")
GLOSS = re.compile(rf"([^{MARKS}:=—(\[]+?)(?: ?[:=—]|\s[-–]++\s|\s(?=[(\[]))\s*+(.+)")
FLAGGED = re.compile(r"[^\s/]*[^\sA-Z/]/\S*?[A-Z\d]")
PROSE = re.compile(r"\b(?:an?|the|to|of|or|that|with) [a-z]|[(\[]", re.I)
QUOTED_CELL = re.compile(  # it may span lines
    r'(?<=[,;\t])"(?:[^"]|"")++"(?![^,;\t\n])|^"(?:[^"]|"")++"(?=[,;\t])', re.M
)
SIGN = r"[!$%&*+.:<=>?@^~§¶°†‡•✓✔★¹²³⁰⁴-⁹]"
# As in cats%, *cats, cats (n), cats[2] and (cats). After one letter, as in c++, a sign is spelling.
MARKED_WORD = re.compile(
    rf"(?:{SIGN}|\((?=\w++\)))*+([^\W\d_¹²³⁰⁴-⁹](?:['’ -]?[^\W\d_¹²³⁰⁴-⁹])++)"
    rf"(?:{SIGN}|[#)]| ?\([^()]*+\)| ?\[[^][]*+])*+"
)
ONLY_WORDS = re.compile(r"(?:[^\W\d_]*+\n)*+[^\W\d_]*")
PLAIN_JSON = re.compile(r'\s*+\[(?:\s*+"[^"\\\n]*+"\s*+,?)*+\s*+]\s*+')


def words_in(text: str, notes: list[str], grid: Grid = ()) -> list[str]:
    """Each word once, in the order given. `grid` is their board, if it is known."""
    text = clean(text)
    if ONLY_WORDS.fullmatch(text):  # a dictionary, which may be huge: no line needs a closer look
        words = _without_marks(_without_heading(text.split(), notes), grid, notes)
    elif PLAIN_JSON.fullmatch(text):  # likewise
        words = text.split('"')[1::2]
    elif looks_like_code(text) and 2 * sum(map(str.isalpha, text.split("\n"))) <= text.count("\n"):
        words = words_in_code(text, notes)
    else:
        lines = _entries(text, notes)
        words = (lines and one_reading(lines, notes, MARKED, PLAIN, some)) or []
        words = _without_marks(words, grid, notes)
    if DAMAGE in text:
        damaged = [word for word in words if DAMAGE in word]
        if 2 * len(damaged) > len(words):
            raise ReadError(f"{damage_in(text)}; save it as plain UTF-8 text")
        note_skipped(damaged, f"as damaged: {damage_in(text)}", notes)
        words = [word for word in words if DAMAGE not in word]
    return distinct_words(words)


def _without_marks(words: list[str], grid: Grid, notes: list[str]) -> list[str]:
    """Lists flag their plurals, new words and footnotes. A mark that a tile could match stays."""
    on_tiles = {character for row in grid for tile in row for character in tile}
    matches = (MARKED_WORD.fullmatch(word) for word in words if not word.isalpha())
    bare = {
        match[0]: match[1]
        for match in matches
        if match and match[0] != match[1] and not on_tiles >= set(match[0]) - set(match[1])
    }
    note_unmarked(bare, "word", notes)
    return [bare.get(word, word) for word in words]


def _entries(text: str, notes: list[str]) -> list[Line]:
    """The lines without titles and bullets, and with a tab for each gap between columns."""
    text = QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    lines, rules = [], []
    for number, entry in lines_of(text, COMMENT, notes):
        entry = LABEL.sub("", entry)
        entry = BULLET.sub("\t", entry).strip() if BULLET.match(entry) else entry
        if entry.strip(MARKS + " -=_") or len(entry) == 1:
            lines.append(Line(number, WIDE_GAP.sub("\t", entry)))
        elif entry.strip(MARKS + " "):
            rules.append(entry)
    note_skipped(rules, "as a ruled line", notes)
    lines = _without_empty_rows(lines)
    titles = {line for line in lines if re.fullmatch(r"\w.*:", line.text)}
    titles.update(line for line, _ in takewhile(_is_title, pairwise(lines[:MOST_TITLES])))
    note_skipped((line.text for line in sorted(titles)), "as a title", notes)
    return [line for line in lines if line not in titles]


def _without_empty_rows(lines: list[Line]) -> list[Line]:
    """A lone comma is a word, unless commas divide the other lines into columns."""
    others = [line for line in lines if line.text not in MARKS]
    separator = _separator(others) if 0 < len(others) < len(lines) else None
    return [line for line in lines if line.text != separator]


def _is_title(pair: tuple[Line, Line]) -> bool:
    """A phrase may be a word, as New York is, so a title needs two signs."""
    title, below = (line.text.rstrip(MARKS) for line in pair)
    if " " not in title or not set(MARKS).isdisjoint(title) or GLOSS.match(title):
        return False
    is_named = bool(re.search(rf"(?i)\b(?:{BANK}|list)\b", title))
    has_capital = is_capitalised(title) and not (is_capitalised(below) and " " in below)
    is_apart = pair[1].number > pair[0].number + 1
    return sum([is_named, is_named and " " not in below, has_capital, is_apart]) >= 2


def _separator(lines: list[Line]) -> str:
    """What divides most of the lines. A space in just a few is part of a phrase."""
    uneven = [text for _, text in lines if not text.isalpha()]
    votes = {mark: sum(mark in text for text in uneven) for mark in MARKS + " "}
    if 2 * votes[best := max(MARKS, key=votes.__getitem__)] >= len(lines):
        return best
    return " " if 2 * votes[" "] + (" " in lines[0].text) > len(lines) else "\n"


def _table(lines: list[Line]) -> list[list[str]]:
    separator = _separator(lines)
    return [] if separator == "\n" else [cells(line.text, separator) or [""] for line in lines]


def spell_checker_list(lines: list[Line], notes: list[str]) -> list[str] | None:
    """Hunspell's: the number of words, and then `oath/SM` on each line."""
    has_count = lines[0].text.strip().isdecimal()
    is_counted = lines[0].text == str(len(lines) - 1) and _separator(lines) == "\n"
    flagged = sum(bool(FLAGGED.match(line.text)) for line in lines)
    has_slashes = has_count and any("/" in line.text for line in lines)
    if not (is_counted or has_slashes or 2 * flagged > max(len(lines), 2)):
        return None
    entries = [re.split(r"(?=[/\t]| \w\w:)", text, maxsplit=1) for _, text in lines[has_count:]]
    skipped = [lines[0].text] * has_count + [rest for entry in entries for rest in entry[1:]]
    note_skipped(skipped, "as a spell-checker's count and flags", notes)
    return [entry[0] for entry in entries]


def headed_table(lines: list[Line], notes: list[str]) -> list[str] | None:
    """A column headed `word`. As that is also a word, something else must show it is a heading."""
    table = _table(lines)
    for place, (top, below) in enumerate(pairwise(table[:MOST_TITLES])):
        named = [column for column, name in enumerate(top) if WORD_COLUMN.fullmatch(name)]
        has_company = any(map(OTHER_COLUMN.fullmatch, top))
        has_data = any(map(NUMBER.fullmatch, below)) or PROSE.match(below[-1])
        has_capitals = place == 0 and all(map(str.istitle, top)) and not below[0].istitle()
        if named and len(top) > 1 and (has_company or has_data or has_capitals):
            note_skipped((line.text for line in lines[: place + 1]), "as a heading", notes)
            return _columns(table[place + 1 :], named[:1], notes)
    return None


def words_beside_numbers(lines: list[Line], notes: list[str]) -> list[str] | None:
    """`oath 120` or `1,oath,n`, under any heading."""
    table = _table(lines)
    filled = [(column, cell) for row in table[1:] for column, cell in enumerate(row) if cell]
    textual = sorted({column for column, cell in filled if not NUMBER.fullmatch(cell)})
    numeric = {column for column, _ in filled}.difference(textual)
    if not textual or 2 * sum(column in numeric for column, _ in filled) < len(table) - 1:
        return None
    if any(not NUMBER.fullmatch(cell) for column, cell in enumerate(table[0]) if column in numeric):
        note_skipped([lines[0].text], "as a heading", notes)
        table = table[1:]
    is_numbered_bank = textual == list(range(1, 2 * len(numeric), 2))  # 1 oath 3 eat
    return _columns(table, textual if is_numbered_bank else textual[:1], notes)


def _columns(table: list[list[str]], columns: list[int], notes: list[str]) -> list[str]:
    wanted = set(columns)
    others = (cell for row in table for column, cell in enumerate(row) if column not in wanted)
    note_skipped(others, f"beside the words in column {columns[0] + 1}", notes)
    words = [cell for row in table for column, cell in enumerate(row) if column in wanted]
    if words[-1:] in (["Total"], ["TOTAL"]) and words[0].islower():
        note_skipped([words.pop()], "as the last row of a table", notes)
    return words


def definitions(lines: list[Line], notes: list[str], *, sure: bool = True) -> list[str] | None:
    """A word and then its meaning, as in `oath: a promise` or `OATH a promise`."""
    table, has_spaces = _table(lines) if lines[1:] else [], _separator(lines) == " "
    entries = [(row[0].rstrip(":"), " ".join(row[1:])) for row in table]
    glosses = [GLOSS.fullmatch(line.text) for line in lines]
    capitals = sum(word.isupper() and rest[:3].islower() for word, rest in entries)
    if has_spaces and 2 * capitals > len(lines):
        is_sure = is_likely = True
    elif 2 * sum(map(bool, glosses)) >= len(lines):
        pairs = zip(glosses, lines, strict=True)
        entries = [(gloss[1], gloss[2]) if gloss else (line.text, "") for gloss, line in pairs]
        are_groups = all("," in rest and not PROSE.search(rest) for _, rest in entries)
        is_likely = True
        is_sure = not (are_groups and ":" in lines[0].text)  # as in `pets: cat, dog`
    else:
        prose = sum(bool(PROSE.search(rest)) for _, rest in entries) / len(lines)
        are_phrases = all(len(row) == 2 and " " in row[1] and " " not in row[0] for row in table)
        is_sure, is_likely = prose > 0.5 and not has_spaces, prose > 0.4 or are_phrases
    if not entries or not (is_sure if sure else is_likely):
        return None
    note_skipped((rest for _, rest in entries), "as what the words mean", notes)
    return _without_heading([undressed(word.strip()) for word, _ in entries], notes)


def words_with_meanings(lines: list[Line], notes: list[str]) -> list[str] | None:
    """The same, where the meanings could just as well be more words."""
    return definitions(lines, notes, sure=False)


def words_side_by_side(lines: list[Line], notes: list[str]) -> list[str]:
    """Everything is a word: in a line, in columns, or with a stray comma here and there."""
    separator = _separator(lines)
    table = [cells(text, separator) if text[1:] else [text] for _, text in lines]
    if len(table) > 1 and any(len(list(filter(None, row))) > 1 for row in table):
        notes.append("Read every column as words; to use one, add a heading such as word,notes.")
    found = (cell for row in table for cell in row)
    words = [word for cell in found for word in (STRAY.split(cell) if cell[1:] else [cell])]
    return _without_heading([undressed(word.strip()) for word in words if word], notes)


def phrases(lines: list[Line], notes: list[str]) -> list[str] | None:
    """`polar bear` on one line and `cat` on another: columns would have no such holes."""
    sizes = [len(line.text.split()) for line in lines]
    if _separator(lines) != " " or max(sizes) > 2 or 1 not in sizes[:-1]:
        return None
    return _without_heading([line.text for line in lines], notes)


def _without_heading(words: list[str], notes: list[str]) -> list[str]:
    """Above one column, `Word` is a heading if its case sets it apart. `word` may be a word."""
    if len(words) > 1 and words[0].lower() in ("word", "words"):
        if (words[0].islower(), words[0].isupper()) != (words[1].islower(), words[1].isupper()):
            note_skipped(words[:1], "as a heading", notes)
            return words[1:]
        notes.append(f"Kept {words[0]!r} as a word; remove it if it is a heading.")
    return words


MARKED: list[Form[list[str]]] = [
    spell_checker_list,
    headed_table,
    words_beside_numbers,
    definitions,
]
PLAIN: dict[Form[list[str]], str] = {
    words_side_by_side: "put one word on each line, and nothing else",
    words_with_meanings: "write each line as `word - meaning`",
    phrases: "end each line with a comma",
}
