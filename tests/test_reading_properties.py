"""Any board in any form reads back the same, and no text at all can crash a reader."""

import csv
import io
import json
import unicodedata
from contextlib import suppress
from string import ascii_lowercase, ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordgrid as wg
from wordgrid.reading import ReadError, parse_puzzle
from wordgrid.reading.text import load

FOR_EACH_FORM = settings(max_examples=settings.default.max_examples // 4)
ALPHABETS = [
    list(ascii_lowercase),
    list(ascii_uppercase),
    [*"AEQTU", "Qu"],
    list("abqu"),
    list("aBcD"),
    list("éñüßa"),
    list("кот猫"),
    list("ab#*-.?"),
]


@st.composite
def boards(draw, smallest=2):
    tile = st.sampled_from(draw(st.sampled_from(ALPHABETS)))
    width = draw(st.integers(smallest, 6))
    row = st.lists(tile, min_size=width, max_size=width)
    return draw(st.lists(row, min_size=smallest, max_size=6))


def joined(tiles, rows="\n"):
    return lambda grid: rows.join(tiles.join(row) for row in grid)


def as_csv(grid, **dialect):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **dialect).writerows(grid)
    return text.getvalue()


def as_markdown(grid):
    lines = [f"| {' | '.join(row)} |" for row in grid]
    return "\n".join([lines[0], "|---" * len(grid[0]) + "|", *lines[1:]])


CODE = {
    "json": json.dumps,
    "indented json": lambda grid: json.dumps(grid, indent=2, ensure_ascii=False),
    "object": lambda grid: json.dumps({"name": "Friday", "board": grid, "words": ["ab"]}),
    "python": lambda grid: f"board = {grid}",
    "tuples": lambda grid: str(tuple(map(tuple, grid))),
    "trailing commas": lambda grid: json.dumps(grid).replace("]", ",]"),
    "curly quotes": lambda grid: (
        str(grid).replace("['", "[‘").replace(" '", " ‘").replace("'", "’")
    ),
    "numpy repr": lambda grid: f"array({grid}, dtype='<U1')".replace("], [", "],\n       ["),
    "numpy print": lambda grid: str(grid).replace("], [", "]\n [").replace(",", ""),
    "java": lambda grid: f"char[][] b = {str(grid).replace('[', '{').replace(']', '}')};",
    "example": lambda grid: f'Input: board = {json.dumps(grid)}, word = "ab"\nOutput: true',
    "test case": lambda grid: f'{json.dumps(grid)}\n["ab","ba"]',
}
PLAIN = {
    "unspaced": joined(""),
    "spaced": joined(" "),
    "aligned": lambda grid: "\n".join("".join(t.ljust(3) for t in row) for row in grid),
    "double-spaced": joined(" ", "\n\n"),
    "slashes": joined("", "/"),
    "spaced slashes": joined(" ", " / "),
    "commas": joined(", "),
    "bars": joined("|"),
    "csv": as_csv,
    "quoted csv": lambda grid: as_csv(grid, delimiter=";", quoting=csv.QUOTE_ALL),
    "tabs": lambda grid: as_csv(grid, delimiter="\t"),
    "markdown": as_markdown,
    "size header": lambda grid: f"{len(grid)} {len(grid[0])}\n" + joined(" ")(grid),
    "size and flat": lambda grid: f"{len(grid)}x{len(grid[0])}\n" + joined("", "")(grid),
    "strings": lambda grid: json.dumps(["".join(row) for row in grid]),
}
SURROUNDINGS = [
    "{}",
    "\n\n{}\n\n",
    "```text\n{}\n```",
    "# from the newspaper\n{}",
    "Friday's puzzle\n\n{}",
]


def reads_back(grid, text, data):
    text = data.draw(st.sampled_from(SURROUNDINGS)).format(text)
    text = text.replace("\n", data.draw(st.sampled_from(["\n", "\r\n", "\r"])))
    text = unicodedata.normalize(data.draw(st.sampled_from(["NFC", "NFD"])), text)
    encodings = ["utf-8", "utf-8-sig", "utf-16"]
    with suppress(UnicodeError):
        text.encode("cp1252")
        encodings.append("cp1252")
    saved = io.BytesIO(text.encode(data.draw(st.sampled_from(encodings))))
    return wg.parse_board(load(saved, [])) == wg.Board(grid)


@pytest.mark.parametrize("form", CODE)
@FOR_EACH_FORM
@given(boards(smallest=1), st.data())
def test_a_board_in_code_reads_back_the_same(form, grid, data):
    assert reads_back(grid, CODE[form](grid), data)


@pytest.mark.parametrize("form", PLAIN)
@FOR_EACH_FORM
@given(boards(), st.data())
def test_a_plain_board_reads_back_the_same(form, grid, data):
    assert reads_back(grid, PLAIN[form](grid), data)


@given(st.integers(1, 6).flatmap(lambda n: st.text("abqé#", min_size=n * n, max_size=n * n)))
def test_a_flat_string_makes_a_square(text):
    board = wg.parse_board(text)
    assert board.height == board.width
    assert "".join(map("".join, board.rows)) == text


WORD_FORMS = {
    "lines": "\n".join,
    "spaces": " ".join,
    "commas": ", ".join,
    "json": json.dumps,
    "python": lambda words: f"words = {words}",
    "bullets": lambda words: "\n".join(f"- {word}" for word in words),
    "csv": lambda words: as_csv([["rank", "word"], *enumerate(words)]),
    "fenced": lambda words: "\n".join(["```", *words, "```"]),
}


@pytest.mark.parametrize("form", WORD_FORMS)
@FOR_EACH_FORM
@given(st.lists(st.from_regex(r"[abéЖZ]{1,5}(['-][ab])?", fullmatch=True), min_size=1))
def test_a_word_list_reads_back_the_same(form, words):
    assert wg.parse_words(WORD_FORMS[form](words)) == list(dict.fromkeys(words))


SCRAPS = [
    *"[]{}(),;|/\\\"'“”#:=-+*` \t\n\n\n012abQé\u0301",
    *["board", "words", "word", "Output", "Qu", "cats", "Title", "null", "---", "```", "\\u"],
    *['"a"', '["a","b"]', "[[", "]]", "2 2\n", "a,b\n", "| a | b |\n", "sep=;\n", "np.array("],
]


@st.composite
def damaged_boards(draw):
    text = draw(st.sampled_from([*CODE.values(), *PLAIN.values()]))(draw(boards(smallest=1)))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(SCRAPS)) + text[at + draw(st.integers(0, 4)) :]
    return text


@settings(max_examples=5 * settings.default.max_examples)
@given(st.text() | st.lists(st.sampled_from(SCRAPS)).map("".join) | damaged_boards())
def test_any_text_gives_an_answer_or_our_own_error(text):
    for read in wg.parse_board, wg.parse_words, lambda text: parse_puzzle(text, text).board:
        try:
            assert isinstance(read(text), wg.Board | list)
        except ReadError as error:
            assert "; " in str(error), "an error gives the cause, then the way out"
            assert "\n" not in str(error)


@given(st.binary())
def test_any_bytes_give_a_board_or_our_own_error(data):
    with suppress(ReadError):
        assert wg.parse_board(load(io.BytesIO(data), [])).cells
