"""Which lines of plain text are a board's rows, and what separates their tiles."""

import re
from collections import Counter

from wordgrid.reading.letters import letters
from wordgrid.reading.messages import Line, note_skipped
from wordgrid.reading.tables import SEPARATORS, cells, undressed, unquoted
from wordgrid.reading.text import COMMENT
from wordgrid.reading.tiles import is_one_tile

UNSPACED = ""
LONGEST_TILE = 4  # letters; anything longer in plain text is a word
WORD = re.compile(r"\w{3}")
ROW_LABEL = re.compile(r"(?:row ?\d+ ?[.:)]?|\d+[.:)])\s+|[-*•>]\s+(?=\w{3})", re.I)
ROW_BREAKS = [r"\\n", "/", ";", r"\|", ",", r"\s{2,}", r"\s"]  # when all rows are on one line


def without_comments(lines: list[Line], notes: list[str]) -> list[Line]:
    """A comment has a space after its # or //, and a word in it: `# a b` is three tiles."""
    kept, comments = [], []
    for number, text in lines:
        marker = COMMENT.search(text)
        if marker and WORD.search(text, marker.end()):
            comments.append(Line(number, text[marker.start() :]))
            text = text[: marker.start()].rstrip(" ")
        if text.strip():
            kept.append(Line(number, text))
    note_skipped(comments, "as a comment", notes)
    return kept


def without_row_labels(lines: list[Line], notes: list[str]) -> list[Line]:
    """Rows written as a list, after `1.` or `Row 1:` or a bullet."""
    labels = [ROW_LABEL.match(line.text) for line in lines]
    if 2 * sum(map(bool, labels)) <= max(len(lines), 2):
        return lines
    notes.append("Skipped the number or bullet before each row.")
    return [
        Line(number, text[label.end() :] if label else text)
        for (number, text), label in zip(lines, labels, strict=True)
    ]


def without_row_endings(lines: list[Line], notes: list[str]) -> list[Line]:
    """Unspaced rows copied from code or a spreadsheet, as in `"cats",` or `cats;;`."""
    texts = [line.text.strip() for line in lines]
    for ending in ",;":
        bare = [text.rstrip(ending) for text in texts]
        all_end = all(text.endswith(ending) for text in texts)
        all_but_last = all(text.endswith(ending) for text in texts[:-1]) and texts[1:]
        if all_end or (all_but_last and len(texts[-1]) == len(bare[0])):
            notes.append(f"Skipped the {ending!r} that ends each row.")
            texts = bare
    if all(unquoted(text) != text for text in texts if text):
        texts = [unquoted(text) for text in texts]
    return [Line(line.number, text) for line, text in zip(lines, texts, strict=True) if text]


def rows_on_one_line(text: str) -> list[str]:
    """`cats/oxen/rued` as three rows. The list is empty if the line holds no row breaks."""
    for row_break in ROW_BREAKS:
        parts = [part.strip() for part in re.split(row_break, text)]
        rows = [part for part in parts if part]
        if row_break in (r"\\n", "/"):
            if len(parts) > 1 and all(parts[:-1]):
                return rows
        elif len(rows) > 1 and not _mostly_single(list(map(undressed, rows))):
            return rows
    return []


def _mostly_single(tiles: list[str]) -> bool:
    return 2 * sum(map(is_one_tile, tiles)) >= len(tiles)


def separated_tiles(text: str, separator: str) -> list[str] | None:
    """The cells of `text`, if `separator` cuts it into tiles rather than into words."""
    if separator not in text and not (separator == " " and "\t" in text):
        return None
    found = cells(text, separator)
    filled = [cell for cell in found if cell]
    long = [len(letters(cell)) for cell in filled if len(cell) > 1]
    if len(filled) < 2 or any(" " in cell or "\t" in cell for cell in filled):
        return None
    if max(long, default=1) > LONGEST_TILE or 2 * sum(size > 2 for size in long) >= len(filled):
        return None
    return found


def find_separator(lines: list[Line]) -> str:
    """What stands between the tiles on most lines."""
    votes: Counter[str] = Counter()
    unspaced = []
    for _, text in lines:
        splits = {mark: tiles for mark in SEPARATORS if (tiles := separated_tiles(text, mark))}
        votes.update(splits.keys())
        if len(text.split()) == 1 and not splits:
            unspaced.append(text)
    if not votes:
        return next((mark for mark in ",;\t" if _is_table(lines, mark)), UNSPACED)
    separator = max(SEPARATORS, key=lambda mark: votes[mark])
    # `a,b` above `cde` is a row with a comma tile in it.
    is_block = all(len(line.text) == len(lines[0].text) and " " not in line.text for line in lines)
    alike = max(Counter(map(len, unspaced)).values(), default=0)
    return UNSPACED if alike > votes[separator] or (is_block and unspaced) else separator


def _is_table(lines: list[Line], separator: str) -> bool:
    """As in `c,a,t,remarks`: no row of tiles, but its commas are not tiles either."""
    table = (cells(line.text, separator) for line in lines)
    return all(len(row) > 2 and _mostly_single(row) for row in table)


def is_prose(text: str) -> bool:
    """Several words, which are neither a row of tiles nor rows side by side."""
    words = text.split()
    return (
        len(words) > 1
        and not any(separated_tiles(text, mark) for mark in SEPARATORS)
        and (len(set(map(len, words))) > 1 or _is_capitalised(text))
    )


def is_title(text: str) -> bool:
    return is_prose(text) or _is_capitalised(text) or bool(COMMENT.match(text))


def _is_capitalised(text: str) -> bool:
    return text[0].isupper() and text[1:3].islower() and not text.startswith("Qu")


def only_row(lines: list[Line]) -> Line | None:
    """The last line, if the board is all there and any lines above are plainly titles."""
    *above, last = lines
    for number, text in above:
        is_label = text.endswith(":") and WORD.search(text) and len(text) != len(last.text)
        is_heading = _is_capitalised(text) and last.number > number + 1
        is_broken_row = abs(len("".join(text.split())) - len("".join(last.text.split()))) < 2
        signs = is_prose(text) + is_heading
        if not (is_label or signs >= (2 if is_broken_row else 1)):
            return None
    return last


def board_rows(lines: list[Line], separator: str, notes: list[str]) -> list[Line]:
    """The lines left when titles and captions are gone. A doubtful line stays, to be refused."""
    widths = [_width(line.text, separator) for line in lines]
    if not any(widths):
        return lines
    width = Counter(filter(None, widths)).most_common(1)[0][0]
    fitting = [place for place, size in enumerate(widths) if size == width]
    first, last = fitting[0], fitting[-1]
    if separator == UNSPACED and _is_title_of_equal_width(lines[first : last + 1]):
        first = fitting[1]
    # A blank line sets a title apart, unless every row has one after it.
    is_compact = first < last and lines[first + 1].number == lines[first].number + 1
    gaps = [p for p in range(first) if lines[p + 1].number > lines[p].number + 1]
    set_apart = gaps[-1] if gaps and is_compact else -1

    rows: list[Line] = []
    skipped: list[Line] = []
    for place, line in enumerate(lines):
        if first <= place <= last and widths[place] == width:
            is_row = True
        elif place <= set_apart:
            is_row = bool(separator and widths[place]) and _mostly_single(
                cells(line.text, separator)
            )
        elif line.text.startswith(("#", "//")) or place < first:
            is_row = _may_be_row(line.text, separator, width)
        else:
            is_caption = place > last and _is_caption(line.text)
            is_row = not is_caption or _may_be_row(line.text, separator, width)
        (rows if is_row else skipped).append(line)
    note_skipped(skipped, "as a title or comment", notes)
    return rows


def _width(text: str, separator: str) -> int:
    """How many tiles `text` has as a row, or 0 if it is no row."""
    if separator != UNSPACED:
        return len(separated_tiles(text, separator) or [])
    return len(letters(text.strip())) if len(text.split()) == 1 else 0


def _is_title_of_equal_width(lines: list[Line]) -> bool:
    """As in `Tiles`, a blank line, and then rows of four small letters."""
    if len(lines) < 3 or not _is_capitalised(lines[0].text):
        return False
    body = "".join(line.text for line in lines[1:])
    is_set_apart = lines[0].number + 1 < lines[1].number == lines[2].number - 1
    return is_set_apart and (body.islower() or body.isupper())


def _is_caption(text: str) -> bool:
    """Below the rows, a bare word or a list may be treasures, which must not be lost."""
    is_sentence = _is_capitalised(text) and not text.isalpha()
    return is_sentence or not any(map(str.isalnum, text))


def _may_be_row(text: str, separator: str, width: int) -> bool:
    """Could this line, which does not fit, be a row with a slip in it?"""
    if separator != UNSPACED:
        found = [cell for cell in cells(text, separator) if cell]
        if _mostly_single(found) and max(map(len, found), default=0) <= LONGEST_TILE:
            return text not in ("#", "//")
        if any(len(separated_tiles(text, mark) or []) == width for mark in SEPARATORS):
            return True
        size = len(letters("".join(found).replace(" ", "")))
        return size == width and not (_is_capitalised(text) or text.startswith(("#", "//")))
    words = text.split()
    size = len(letters(re.sub("qu", "q", "".join(words), flags=re.I)))
    if len(words) > 1:
        return abs(size - width) < 2 and not (_is_capitalised(text) or COMMENT.match(text))
    if text.endswith(":") and WORD.search(text):
        return False
    is_marked = _is_capitalised(text) or text.startswith(("#", "//")) or not WORD.search(text)
    return abs(size - width) < 2 or not (is_marked and (size > width or text in ("#", "//")))
