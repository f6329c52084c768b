"""Cells in a line of CSV or of a Markdown table. Boards and word lists both come that way."""

import csv
import re

from wordgrid.reading.messages import Line

SEPARATORS = [",", ";", "|", "，", "、", "\t", " "]  # the likeliest first

RULE = re.compile(r"[-+=:|\s\u2500-\u257f]+")  # |---|:-:| or +---+---+ or a box's edge
UPRIGHT = re.compile("[│┃║]")
DRESSED = re.compile(r"""\*\*(.+)\*\*|`(.+)`|["“„](.+)["”“]|['‘](.+)['’]|\\([^\w\s])""")


def cells(text: str, separator: str) -> list[str]:
    """The cells of one line, unquoted, without the empty ones that pad its end."""
    if separator == " ":
        found = text.split()
    elif separator == "|" and "\\|" in text:
        found = re.split(r"(?<!\\)\|", text)
    elif '"' in text:
        try:
            found = next(
                csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True)
            )
        except csv.Error:  # a lone quotation mark is a tile
            found = text.split(separator)
    else:
        found = text.split(separator)
    found = [undressed(cell.strip()) for cell in found]
    while found and not found[-1]:
        found.pop()
    return found


def undressed(cell: str) -> str:
    """`cell` without the quotes or Markdown around it."""
    match = DRESSED.fullmatch(cell)
    return match[match.lastindex or 0] if match else cell


def unquoted(row: str) -> str:
    """An unspaced row without its quotes. Stars stay, as they may be tiles."""
    return row if row.startswith(("*", "\\")) else undressed(row)


def without_frame(lines: list[Line]) -> tuple[list[Line], Line | None]:
    """A table without its rules and outer bars, and the heading if Markdown marks one."""
    if lines and re.fullmatch(r"sep=.", lines[0].text):  # Excel's hint
        lines = lines[1:]
    barred = [Line(number, UPRIGHT.sub("|", text)) for number, text in lines]
    rows = [line for line in barred if "|" in line.text]
    if not rows:
        return lines, None
    rules = {line.number for line in barred if _is_long_rule(line.text)}
    is_markdown = len(rows) > 1 and _is_markdown_rule(rows[1].text, rows[0].text)
    if is_markdown:
        rules.add(rows[1].number)
    rows = [row for row in rows if row.number not in rules]
    has_sides = all(re.fullmatch(r"\|.+\|", row.text.strip()) for row in rows)
    if not (is_markdown or (has_sides and 2 * len(rows) > len(lines) - len(rules))):
        return lines, None
    inside = [
        Line(number, text.strip()[1:-1].strip() if has_sides and "|" in text else text)
        for number, text in barred
        if number not in rules
    ]
    heading = rows[0].number if is_markdown and rows else None
    return [line for line in inside if line.text], next(
        (line for line in inside if line.number == heading), None
    )


def _is_long_rule(text: str) -> bool:
    return bool(RULE.fullmatch(text) and re.search("--|==|[\u2500-\u257f]{2}", text))


def _is_markdown_rule(text: str, heading: str) -> bool:
    parts = text.strip().strip("|").split("|")
    is_rule = all(re.fullmatch(r"\s*+:?-++:?\s*", part) for part in parts)
    # Without outer bars, `-|-` is a row of dashes.
    return is_rule and ("--" in text or heading.startswith("|"))
