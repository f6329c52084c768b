"""Which column of a table holds the words, and whether it has a heading."""

import re

from wordgrid.reading.messages import Line, note_skipped, quoted

HEADINGS = {"word", "words", "term", "terms", "lemma", "headword", "token", "treasure", "treasures"}
NUMBER = re.compile(r"[-+($€£]?\d[\d.,' ]*+(?:e[-+]?\d+)?[%)]?", re.I)


def without_heading(words: list[str], notes: list[str]) -> list[str]:
    """Above one column, `Word` is a heading if its case sets it apart. `word` may be a word."""
    if len(words) > 1 and words[0].lower() in ("word", "words"):
        if (words[0].islower(), words[0].isupper()) != (words[1].islower(), words[1].isupper()):
            notes.append(f"Skipped {quoted(words[0])} as a heading.")
            return words[1:]
        notes.append(f"Kept {quoted(words[0])} as a word; remove it if it is a heading.")
    return words


def column_of_words(table: list[list[str]], first_line: Line, notes: list[str]) -> list[str]:
    """The column headed `word`, else the one beside the numbers, else every cell."""
    top, *body = table
    everything = [cell for row in table for cell in row if cell]
    if not body:
        return everything
    if all(sum(map(bool, row)) <= 1 for row in table):  # one column, padded
        return without_heading(everything, notes)
    filled = [(place, cell) for row in body for place, cell in enumerate(row) if cell]
    textual = {place for place, cell in filled if not NUMBER.fullmatch(cell)}
    numeric = {place for place, _ in filled} - textual
    named = [place for place, name in enumerate(top) if name.lower() in HEADINGS]
    widths = set(map(len, table))
    has_phrases = any(" " in cell for place, cell in filled if place > 0)  # such as meanings
    if named and (max(widths) <= 3 or len(widths) == 1 or numeric or has_phrases):
        column, has_heading = named[0], True
    elif textual and (numeric or (has_phrases and widths == {2})):
        column = min(textual)
        has_heading = any(not NUMBER.fullmatch(cell) for p, cell in enumerate(top) if p in numeric)
    else:
        notes.append("Read every column as words; head one 'word' to use it alone.")
        return everything
    if has_heading:
        note_skipped([first_line], "as a heading", notes)
    notes.append(f"Read the words from column {column + 1}.")
    words = [row[column] for row in (body if has_heading else table) if len(row) > column]
    if numeric and words[-1:] in (["Total"], ["TOTAL"]) and words[0].islower():
        notes.append("Skipped the last row as a total.")
        words.pop()
    return words
