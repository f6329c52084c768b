"""A word hunt made from the words that a class calls out."""

import re
import unicodedata
from contextlib import suppress
from math import isqrt

from wordgrid.samples import plant_words
from wordgrid.show.board_picture import MOST_TILES_ACROSS, board_picture
from wordgrid.show.picture import Picture, prose
from wordgrid.show.stills import enlarge

SMALLEST_BOARD = 6
TILES_OF_ROOM = 4.7  # what fits, with the words, under a cell on a 720-pixel screen


def hide_words(text: str, *, deal: int = 1) -> Picture:
    """A board large enough to hide the words in `text`, with the words under it.

    Capitals and punctuation are dropped. Each `deal` is a different board.
    """
    if not isinstance(text, str):
        raise TypeError(f'hide_words takes one string, such as "oat tea", not {text!r:.60}')
    typed = re.split(r"[\s,;/]+", unicodedata.normalize("NFC", text.lower()))
    words = list(dict.fromkeys(filter(None, map(_spelling, typed))))
    if not words:
        return _notice("There are no words to hide yet.")
    snug = max(SMALLEST_BOARD, isqrt(sum(map(len, words))))
    for size in range(min(snug, MOST_TILES_ACROSS), MOST_TILES_ACROSS + 1):
        with suppress(ValueError):
            board = board_picture(plant_words(words, size, seed=deal))
            board = enlarge(board, round(max(0.6, TILES_OF_ROOM / size), 2))
            hunt = _notice(", ".join(words))
            return Picture(board.html + hunt.html, f"{board.text}\n{hunt.text}")
    return _notice("These words do not fit the largest board that can be shown. Leave some out.")


def _spelling(word: str) -> str:
    """Its letters, accents and digits."""
    return "".join(each for each in word if unicodedata.category(each)[0] in "LMN")


def _notice(text: str) -> Picture:
    """A message is no traceback, since a room is watching."""
    size = 24 if len(text) < 100 else 16  # a whole class's names must leave room for their board
    return Picture(f'<div style="font-size:{size}px;line-height:1.3">{prose(text)}</div>', text)
