"""From a file or a paste to clean text; and the limits on what is read."""

import os
import re
from itertools import groupby
from typing import BinaryIO
from unicodedata import normalize

from wordgrid.reading.rule import ReadError, quoted
from wordgrid.tiles import is_mark

MOST_TILES = 250_000
MOST_BYTES = 50 * 2**20
MOST_NESTING = 20
MOST_ACCENTS = 30  # on one letter; composing a longer pile takes quadratic time

DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
LINE_ENDING = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
INVISIBLE = re.compile("[\x1a\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
DAMAGE = "\N{REPLACEMENT CHARACTER}"
FENCE = re.compile(r"""^ *+(```++|~~~++) *+[\w+-]*+ *$|^ *+(\w++ *= *)?(\"\"\"|''')\\? *$""", re.M)
FILE_NAME = re.compile(r"(?!# |// )[^\n]*\.(?:te?xt|[ct]sv|json|md|py|java|dat|dic|xlsx?)", re.I)


def load(source: str | os.PathLike[str] | BinaryIO, notes: list[str]) -> str:
    """The text in a file or a stream, whatever its encoding."""
    from bs4 import UnicodeDammit  # pasted text is read with the standard library alone

    if isinstance(source, str | os.PathLike):
        with open(os.path.expanduser(source), "rb") as file:
            return load(file, notes)
    data = source.read(MOST_BYTES + 1)
    _check_size(len(data))
    if data.startswith(DOCUMENTS):
        raise ReadError("this is a document or a picture, not plain text; save it as text or CSV")
    if not data:  # Beautiful Soup would log that it could not decode this
        return ""
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"])
    if decoded.original_encoding in ("cp1252", "latin-1"):
        notes.append("The text is not UTF-8, so it was read as Western European (Windows-1252).")
    return (decoded.unicode_markup or "").replace("\0", "")  # UTF-16 with no mark leaves NULs


def clean(text: str) -> str:
    """`text` with plain line endings and spaces, composed accents, and no Markdown fences."""
    if not isinstance(text, str):
        raise TypeError(f"the text to read must be a string, not {type(text).__name__}")
    _check_size(len(text))
    text = ODD_SPACE.sub(" ", INVISIBLE.sub("", LINE_ENDING.sub("\n", text)))
    text = NOT_TEXT.sub(DAMAGE, text)
    if FILE_NAME.fullmatch(text.strip()):
        raise ReadError(f"{quoted(text)} is the name of a file; give what is in the file")
    unfenced, fences = FENCE.subn("", text)
    is_rectangle = fences and len(set(map(len, text.split()))) == 1
    are_tiles = is_rectangle and (fences == 1 or "```" not in text)  # ~~~ can be a row
    return composed(text if are_tiles else unfenced)


def composed(text: str) -> str:
    """`text` with each accent joined to its letter, so that every é equals every other."""
    for symbols in [] if text.isascii() else re.findall(rf"[^\w\s]{{{MOST_ACCENTS},}}", text):
        if any(mark and len(list(run)) > MOST_ACCENTS for mark, run in groupby(symbols, is_mark)):
            raise ReadError(f"a letter has over {MOST_ACCENTS} accents; remove them")
    return normalize("NFC", text)


def damage_in(text: str) -> str:
    number = text.count("\n", 0, text.find(DAMAGE)) + 1
    return f"line {number} holds something that is not text"


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ReadError(f"the input is over the limit of {MOST_BYTES >> 20} MB; use a smaller one")


def check_tile_count(count: int) -> None:
    if count > MOST_TILES:
        raise ReadError(f"the board is over the limit of {MOST_TILES:,} tiles; use a smaller one")
