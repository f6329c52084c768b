"""From a file or a paste to clean, numbered lines; and the limits on what is read."""

import codecs
import os
import re
from typing import BinaryIO

from wordgrid.reading.letters import composed
from wordgrid.reading.messages import Line, ReadError, quoted

MOST_TILES = 250_000
MOST_BYTES = 50 * 2**20
MOST_NESTING = 20

BYTE_ORDER_MARKS = [  # UTF-32's mark begins with UTF-16's, so it goes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
]
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")  # Office, PDF, rich text

LINE_ENDING = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
INVISIBLE = re.compile("[\x1a\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
DAMAGE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
FENCE = re.compile(r"""^ *+(```++|~~~++) *+[\w+-]*+ *$|^ *+(\w++ *= *)?(\"\"\"|''')\\? *$""", re.M)
COMMENT = re.compile(r"(?:^|\s)(?:#++|//++)\s")
FILE_NAME = re.compile(r"[^\n]*\.(?:txt|text|csv|tsv|json|md|py|java|dat|dic|xlsx?)", re.I)


def load(source: str | os.PathLike[str] | BinaryIO, notes: list[str]) -> str:
    """The text in a file or a stream, whatever its encoding."""
    if isinstance(source, str | os.PathLike):
        with open(os.path.expanduser(source), "rb") as file:
            return load(file, notes)
    data = source.read(MOST_BYTES + 1)
    _check_size(len(data))
    if data.startswith(DOCUMENTS):
        raise ReadError("this is a document, not plain text; save it as text or CSV")
    encoding = _encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise ReadError(
                f"byte {error.start + 1} is not valid {encoding.upper()}; "
                "save it as plain UTF-8 text"
            ) from None
    notes.append("The text is not UTF-8, so it was read as Windows-1252.")
    return data.decode("cp1252", errors="replace")


def _encoding(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if 4 * data.count(0) > len(data):  # UTF-16 with no mark: each Latin letter has a zero half
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    return None


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ReadError(f"the input is over the limit of {MOST_BYTES >> 20} MB; use a smaller one")


def check_tile_count(count: int) -> None:
    if count > MOST_TILES:
        raise ReadError(f"the board is over the limit of {MOST_TILES:,} tiles; use a smaller one")


def clean(text: str) -> str:
    """`text` with plain line endings and spaces, composed accents, and no Markdown fences."""
    if not isinstance(text, str):
        raise TypeError(f"the text to read must be a string, not {type(text).__name__}")
    _check_size(len(text))
    text = ODD_SPACE.sub(" ", INVISIBLE.sub("", LINE_ENDING.sub("\n", text)))
    if damage := DAMAGE.search(text):
        number = text.count("\n", 0, damage.start()) + 1
        raise ReadError(
            f"line {number} holds {damage[0]!a}, which is not text; save it as plain UTF-8 text"
        )
    if FILE_NAME.fullmatch(text.strip()) and not COMMENT.match(text):
        raise ReadError(f"{quoted(text)} is the name of a file; give what is in the file")
    unfenced, fences = FENCE.subn("", text)
    is_rectangle = fences and len(set(map(len, text.split()))) == 1
    are_tiles = is_rectangle and (fences == 1 or "```" not in text)  # ~~~ can be a row
    return composed(text if are_tiles else unfenced)


def numbered_lines(text: str) -> list[Line]:
    """The lines that are not blank. Tabs stay, as they may mark empty cells."""
    lines = enumerate(text.split("\n"), start=1)
    return [Line(number, line.strip(" ")) for number, line in lines if line.strip()]
