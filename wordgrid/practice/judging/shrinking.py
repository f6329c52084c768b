"""Making a failing case as small as it can be while it still fails."""

from collections.abc import Callable, Iterator
from typing import Any

Case = dict[str, Any]


def size(case: Case) -> tuple[int, int]:
    """Tiles matter most, then the length of everything else."""
    tiles = sum(map(len, case.get("board", ())))
    return tiles, len(repr([value for name, value in case.items() if name != "board"]))


def shrink(
    case: Case, smaller: Callable[[Case], Iterator[Case]], fails: Callable[[Case], bool]
) -> Case:
    while (better := next(filter(fails, smaller(case)), None)) is not None:
        case = better
    return case


def smaller(case: Case) -> Iterator[Case]:
    """`case` with one row, column, word or letter less. It still keeps LeetCode's rules."""
    if "row" in case:  # the arguments depend on each other, and the cases are tiny already
        return
    for name, value in case.items():
        for less in SHRINKERS[name](value) if name in SHRINKERS else []:
            yield {**case, name: less}


def without_one(items: Any) -> list[Any]:
    return [items[:i] + items[i + 1 :] for i in range(len(items))] if len(items) > 1 else []


def _smaller_boards(rows: tuple[tuple[str, ...], ...]) -> Iterator[object]:
    yield from without_one(rows)
    for columns in without_one(tuple(zip(*rows, strict=True))):
        yield tuple(zip(*columns, strict=True))


def _smaller_word_lists(words: tuple[str, ...]) -> Iterator[object]:
    yield from without_one(words)
    for index, word in enumerate(words):
        for shorter in without_one(word):
            if shorter not in words:
                yield (*words[:index], shorter, *words[index + 1 :])
    for shorter_words in ([word[1:] for word in words], [word[:-1] for word in words]):
        if all(shorter_words) and len(set(shorter_words)) == len(words) > 1:
            yield tuple(shorter_words)


SHRINKERS: dict[str, Callable[[Any], Any]] = {
    "board": _smaller_boards,
    "words": _smaller_word_lists,
    "word": without_one,
    "pattern": without_one,
    "path": without_one,
}
