"""Lines, and the cells in them. Boards and word lists both come as CSV and as drawn tables."""

import csv
import re
from contextlib import suppress

from wordgrid.reading.rule import Line, note_skipped

RULE = re.compile(r"(?=.*(?:--|==|[\u2500-\u257f]{2}))[-+=:|\s\u2500-\u257f]+")  # +---+---+
MARKDOWN_RULE = re.compile(r"(?=\||.*--)\|?(?: *+:?-++:? *+\|?)++")  # -|- alone is a row of dashes
DRESSED = re.compile(  # "ox", "emu" is two cells, not one in quotes
    r"""\*\*(.+)\*\*|`(.+)`|["“„](?!.+["”“][,;])(.+)["”“]|['‘](.+)['’]|\\([^\w\s])"""
)


def lines_of(text: str, comment: re.Pattern[str], notes: list[str]) -> list[Line]:
    """The lines that hold something, without comments, Excel's sep= hint or a table's frame."""
    lines: list[Line] = []
    comments = []
    for number, line in enumerate(re.sub("[│┃║]", "|", text).split("\n"), start=1):
        if found := comment.search(line):
            comments.append(line[found.start() :])
            line = line[: found.start()]
        if line.strip() and (lines or not re.fullmatch(r'"?sep=."?', line)):
            lines.append(Line(number, line.strip(" ")))  # a tab may mark an empty cell
    note_skipped(comments, "as a comment", notes)
    return _without_frame(lines) if any("|" in line.text for line in lines) else lines


def _without_frame(lines: list[Line]) -> list[Line]:
    barred = [line for line in lines if "|" in line.text]
    rule = [line for line in barred[1:2] if MARKDOWN_RULE.fullmatch(line.text)]
    inside = [line for line in lines if line not in rule and not RULE.fullmatch(line.text)]
    sided = {line for line in inside if re.fullmatch(r"\|.+\|", line.text)}
    if not rule and 2 * len(sided) <= len(inside):
        return lines
    inside = [Line(n, text[1:-1].strip() if (n, text) in sided else text) for n, text in inside]
    return [line for line in inside if line.text]


def cells(text: str, separator: str) -> list[str]:
    """The cells of one line, unquoted, without the empty ones that pad its end."""
    found = text.split(None if separator == " " else separator)
    if separator == "|" and "\\|" in text:
        found = re.split(r"(?<!\\)\|", text)
    elif separator != " " and '"' in text:
        with suppress(csv.Error):  # a lone quotation mark is a tile
            [found] = csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True)
    found = [cell if cell.isalpha() else undressed(cell.strip()) for cell in found]
    while found and not found[-1]:
        found.pop()
    return found


def undressed(cell: str) -> str:
    """`cell` without the quotes or Markdown around it."""
    match = DRESSED.fullmatch(cell)
    return match[match.lastindex or 0] if match else cell
