"""Cases from a seeded generator, so that the same attempt always gets the same report."""

from collections.abc import Callable, Sequence
from random import Random
from string import ascii_lowercase
from typing import Any

Generator = Callable[[Random, int], tuple[Any, ...]]  # from a size, one tuple of arguments


def generated(generate: Generator, count: int, largest: int) -> list[tuple[Any, ...]]:
    """Every size from 1 to `largest` is asked for, and the small ones most, as they are cheap."""
    rng, more = Random(0), max(count - largest, 0)
    sizes = [*range(1, largest + 1), *(1 + int(largest * (n / more) ** 2) for n in range(more))]
    cases = [generate(rng, size) for size in sorted(sizes)]
    return list({repr(case): case for case in cases}.values())  # without repeats


def alphabet(rng: Random) -> Sequence[str]:
    """Few letters make words overlap, and all 26 find a letter that the code has forgotten."""
    return rng.sample(ascii_lowercase, rng.choice([1, 2, 2, 3, 26]))


def text_of(rng: Random, letters: Sequence[str], length: int) -> str:
    return "".join(rng.choices(letters, k=length))


def words_of(rng: Random, letters: Sequence[str], count: int, longest: int) -> list[str]:
    """Up to `count` different words, in no order."""
    words = (text_of(rng, letters, rng.randint(1, longest)) for _ in range(count))
    return list(dict.fromkeys(words))
