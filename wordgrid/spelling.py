"""Case, accents and alphabets: why a word and a board that look alike may never match."""

import logging
from unicodedata import combining, name, normalize

from wordgrid.board import Board

MOST_WORDS = 0.5  # a share: with more than this ruled out, a search says nothing of its solver


def folded(text: str) -> str:
    """`text` in the form where case makes no difference."""
    if text.isascii():
        return text.lower()
    return normalize("NFC", text.replace("İ", "i").casefold())  # casefold would keep İ's dot


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return normalize("NFC", "".join(c for c in normalize("NFKD", text) if not combining(c))) or text


def mismatches(board: Board, words: list[str], share: float = 0) -> list[str]:
    """Sentences on the words and tiles that can never match, because of how they are written.

    With `share`, only on a cause that rules out more than that share of the words.
    """
    tiles = list(dict.fromkeys(tile for row in board.rows for tile in row))
    lost_words = _unmatched(words, tiles, "the board has")
    lost_tiles = _unmatched(tiles, words, "the words have") if words and not share else {}
    sentences = [
        f"{_some(lost, 'word')} cannot be found: {reason}."
        for lost, reason in lost_words.values()
        if len(lost) > share * len(words)
    ]
    return sentences + [
        f"{_some(lost, 'tile')} cannot be used: {reason}."
        for cause, (lost, reason) in lost_tiles.items()
        if cause == "kind" or cause not in lost_words  # the other causes read alike both ways
    ]


def _unmatched(texts: list[str], others: list[str], has: str) -> dict[str, tuple[list[str], str]]:
    """By cause: the texts with a character that `others` lack, and the reason for the first."""
    theirs = sorted(set("".join(others)))
    by_case = {folded(c): c for c in theirs}
    by_shape = {without_accents(folded(c)): c for c in theirs}
    kinds = set(map(_kind, theirs))
    causes: dict[str, dict[str, str]] = {"case": {}, "accents": {}, "kind": {}}
    for c in set("".join(texts)).difference(theirs):
        if twin := by_case.get(folded(c)):
            causes["case"][c] = f"{has} {twin!r} but no {c!r}, and capitals are not small letters"
        elif twin := by_shape.get(without_accents(folded(c))):
            causes["accents"][c] = f"{has} {twin!r} but no {c!r}, and accents must match too"
        elif _kind(c) not in kinds:  # to lack one letter of an alphabet is normal
            causes["kind"][c] = f"{has} no {c!r}, nor anything of its kind"
    unmatched = {}
    for cause, reasons in causes.items():
        if reasons:
            lost = [text for text in texts if not reasons.keys().isdisjoint(text)]
            unmatched[cause] = lost, next(reasons[c] for c in lost[0] if c in reasons)
    return unmatched


def _kind(character: str) -> str:
    """The first word of its Unicode name, such as LATIN, GREEK, DIGIT or PERCENT."""
    return name(character, "").partition(" ")[0]


def _some(texts: list[str], noun: str) -> str:
    first = repr(texts[0][:40])
    return f"{len(texts):,} {noun}s, such as {first}," if texts[1:] else f"The {noun} {first}"


def warn_of_other_case(board: Board, words: list[str]) -> None:
    """For a search that found nothing: log it if the board is in one case, the words in the other.

    A board smaller than 3x3 is likelier to be a test of exact matching than a slip.
    """
    tiles, text = "".join(map("".join, board.rows)).replace("Qu", "Q"), "".join(words)
    differ = (tiles.isupper() and text.islower()) or (tiles.islower() and text.isupper())
    if differ and len(tiles) >= 9:
        for sentence in mismatches(board, words):
            logging.getLogger(__name__).warning(sentence)
