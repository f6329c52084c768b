"""Dice: chance that is the same on every Python, which `random` does not promise."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")


def number_for(text: str) -> int:
    return int.from_bytes(sha256(text.encode(errors="replace")).digest()[:8])


class Dice:
    def __init__(self, seed: str) -> None:
        self._seed, self._throws = seed, 0

    def below(self, limit: int) -> int:
        self._throws += 1
        return number_for(f"{self._seed} {self._throws}") % limit

    def one_in(self, chances: int) -> bool:
        return self.below(chances) == 0

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]
