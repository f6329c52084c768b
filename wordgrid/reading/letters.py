"""Letters as a person sees them, whatever their accents, script or case."""

import re
import unicodedata
from itertools import groupby

from wordgrid.reading.messages import ReadError

MOST_ACCENTS = 30  # on one letter; composing a longer pile takes quadratic time


def composed(text: str) -> str:
    """`text` with each accent joined to its letter, so that every é equals every other."""
    if text.isascii():
        return text
    for symbols in re.findall(rf"[^\w\s]{{{MOST_ACCENTS},}}", text):
        for is_accent, run in groupby(symbols, _is_mark):
            if is_accent and len(list(run)) > MOST_ACCENTS:
                raise ReadError(f"a letter has over {MOST_ACCENTS} accents; remove them")
    return unicodedata.normalize("NFC", text)


def letters(text: str) -> list[str]:
    """The characters of `text` as a reader sees them: a letter keeps its marks."""
    if text.isascii():
        return list(text)
    starts = [
        place
        for place, character in enumerate(text)
        if place == 0 or not (_is_mark(character) or "\u200d" in text[place - 1 : place + 1])
    ]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _is_mark(character: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    return is_skin_tone or unicodedata.category(character).startswith("M")
