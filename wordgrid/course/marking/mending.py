"""The slips of one character that most often keep Python from reading a statement."""

from collections.abc import Iterator

from wordgrid.course.marking.cells import syntax_error

LOST = ":)]},\"'"
MOST_TRIED = 3  # that Python can read, since each must then be judged


def mended(source: str, error: SyntaxError) -> list[str]:
    """`source` with one character put in or taken out, at the error or at the end of its line."""
    lines, index = source.split("\n"), (error.lineno or 1) - 1
    if index >= len(lines):
        return []
    tries = (
        "\n".join([*lines[:index], line, *lines[index + 1 :]])
        for line in _edits_of(lines[index], (error.offset or 1) - 1)
    )
    return [each for each in dict.fromkeys(tries) if not syntax_error(each)][:MOST_TRIED]


def _edits_of(line: str, column: int) -> Iterator[str]:
    code = line.partition(" #")[0].rstrip()
    for place in len(code), len(code.removesuffix(":")), column:
        yield from (line[:place] + lost + line[place:] for lost in LOST)
    yield line[:column] + line[column + 1 :]
    yield line[:column] + line[column:].replace("=", "==", 1)
    yield line[1:] if line.startswith(" ") else line  # an indent that is one space out
    yield " " + line
