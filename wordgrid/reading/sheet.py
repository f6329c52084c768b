"""A puzzle sheet: a board, and perhaps a bank of words above or below it."""

import re
from itertools import islice

from wordgrid.inputs import distinct_words
from wordgrid.reading.boards import BOARD_LABEL, plain_board
from wordgrid.reading.code import looks_like_code, puzzle_in_code
from wordgrid.reading.rows import is_sentence, is_title
from wordgrid.reading.rule import ReadError, note_unmarked, some
from wordgrid.reading.text import DAMAGE, MOST_TILES, check_tile_count, clean, damage_in
from wordgrid.reading.words import BANK, words_in
from wordgrid.tiles import Tiles, letters, without_marks

HEADING = re.compile(
    rf"""
      # With a colon, as in `Hidden words (5):`
      ^[ *#]*+ (?:[a-z]++\ ){{0,6}} (?:{BANK}|find|(?:search|look)\ for)
      (?:\ [\w ()]{{1,30}})? \**\ *+[:=]\**
      # Without one, as in `WORD BANK`. A bare `words` could be a row, unless it is set apart.
    | (?: ^\#++\  | (?<=[\n,;\t]\n) | (?<=\ \w\n) | ^(?=\w++\ \w) )
      \** (?:(?:can\ you|find|all|the|these|following|hidden)\ )* (?:{BANK})
      (?:\ to\ [a-z ]{{4,10}}|\ below)? (?:\ \(\d+\))? (?: [*?!.,;\t ]*$ | \ [-–](?=\ ) )
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
SPACED_ROW = r"^[|\t ]*+(?:(?:Qu|\w)(?:[|,;\t ]++|$)){3,}+$"
SPACED_GRID = re.compile(rf"(?:{SPACED_ROW}\n?){{2,}}+", re.M)
SPARE = 10_000  # lone letters that are not tiles, as in titles and words


def board_in(text: str, notes: list[str], words_text: str = "") -> tuple[Tiles, list[str] | None]:
    """The tiles, and the words if the text has any. `words_text` holds any that come apart."""
    board, bank = _board_and_bank(clean(text), notes)
    if DAMAGE in board:
        raise ReadError(f"{damage_in(board)}; save it as plain UTF-8 text")
    lone_letters = islice(re.finditer(r"\b(?<!\w')\w\b", board), 2 * MOST_TILES)
    check_tile_count(sum(1 for _ in lone_letters) - SPARE)  # to spare the work on a huge board
    is_code = looks_like_code(board)
    grid, words = puzzle_in_code(board, notes) if is_code else (plain_board(board, notes), None)
    tiles = [tile for row in grid for tile in row]
    check_tile_count(len(tiles))
    if not is_code or any(map(str.isalpha, tiles)):  # in code, symbols may be the whole point
        grid = _without_marks(grid, "\n".join([words_text, bank, *(words or [])]), notes)
        tiles = [tile for row in grid for tile in row]
    if not is_code and (symbols := [tile for tile in tiles if not tile[0].isalnum()]):
        notes.append(f"Kept these as tiles, not as separators: {some(symbols)}.")
    if long := [tile for tile in tiles if tile[1:] and letters(tile)[1:]]:
        notes.append(f"Read each of these as one tile: {some(long)}.")
    return grid, words_in(bank, notes, grid) if bank.strip() else words and distinct_words(words)


def _without_marks(grid: Tiles, words_text: str, notes: list[str]) -> Tiles:
    """A tile keeps its marks only if the words have it as it is written."""
    tiles = dict.fromkeys(tile for row in grid for tile in row)
    bare = {t: without_marks(t) for t in tiles if without_marks(t) != t and t not in words_text}
    note_unmarked(bare, "tile", notes)
    return [[bare.get(tile, tile) for tile in row] for row in grid]


def _board_and_bank(text: str, notes: list[str]) -> tuple[str, str]:
    """The two parts of the text. Each keeps its line numbers."""
    headings = list(HEADING.finditer(text))
    for heading in headings[:-3:-1]:  # the last may be an instruction, with no words under it
        above, below = text[: heading.start()], text[heading.end() :]
        bank = below[: _end_of_bank(above, below)]
        board = above + "\n" * bank.count("\n") + below[len(bank) :]
        if re.search(r"""[\[\]{}"']""", bank) and looks_like_code(board):
            return text, ""  # all code, which has labels of its own
        if bank.strip() or not below.strip():
            return board, "\n" * above.count("\n") + bank
    if start := _start_of_bare_bank(text):
        notes.append("Read what is below the board as the words.")
        return text[:start], "\n" * text.count("\n", 0, start) + text[start:]
    return text, ""


def _end_of_bank(above: str, below: str) -> int:
    """A bank runs to the end of the text, unless the board has yet to come."""
    if board := BOARD_LABEL.search(below):
        return board.start()
    if not SPACED_GRID.search(above) and (grid := SPACED_GRID.search(below)):
        return grid.start()
    lines = [line for line in above.split("\n") if line.strip()]
    if not all(is_title(line, "", True, len(lines) == 1 and line.isalpha()) for line in lines):
        return len(below)
    body = below.rstrip()
    is_inline = bool(body.partition("\n")[0].strip())
    if "\n\n" in body.lstrip():  # the board is the last paragraph
        return body.rindex("\n\n")
    return len(body.partition("\n")[0]) if is_inline or not lines else len(below)


def _start_of_bare_bank(text: str) -> int:
    """Words need no heading if they are a list in code, or follow a spaced grid and a gap."""
    above, bracket, inside = text.partition("\n[")
    if "[" not in inside and looks_like_code(bracket + inside) and not looks_like_code(above):
        last = above.rstrip().rpartition("\n")[2]
        is_label = re.match(r"\w+ *[=:]|Input|# |// ", last) or is_title(last, "", True)
        return len(above) if any(map(str.isalpha, last)) and not is_label else 0
    if not (grid := SPACED_GRID.search(text)) or not (rest := text[grid.end() :]).startswith("\n"):
        return 0
    lines = [line.strip() for line in rest.split("\n") if line.strip()]
    are_words = all(re.search(r"[^\W\d]{2}", line) and not line.startswith("#") for line in lines)
    is_bank = are_words and len(re.findall(r"\w\w+", rest)) > 1 and not all(map(is_sentence, lines))
    return grid.end() if is_bank and not re.search(r"(?m)^(?:\w\w?\W+){2}\w", rest) else 0
