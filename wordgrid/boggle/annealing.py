"""Look for a high-scoring board by annealing: hill climbing that may also step down.

A climber who only goes up is soon stuck on a small hill. This one accepts a worse board if the
drop is within its tolerance, which narrows as the climb goes on.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple

from wordgrid.board import Board
from wordgrid.boggle.dice import below
from wordgrid.boggle.game import Game, as_played, tiles_of

STEPS = 40_000
FIRST_HEAT, LAST_HEAT = 1.6, 0.95  # found by trial, on 3x3 and 4x4 boards
BAG_SIZE = 1000
BAR_WIDTH = 40

Tiles = tuple[str, ...]  # a board in reading order


class Scores(NamedTuple):
    current: int
    best: int


@dataclass(frozen=True)
class Climb:
    """The best board seen, and its score. `history[n]` is (current, best) after n steps."""

    board: Board
    score: int
    history: list[Scores] = field(repr=False)


def climb(
    game: Game,
    height: int,
    width: int | None = None,
    *,
    seed: int = 0,
    steps: int = STEPS,
    progress: bool = True,
) -> Climb:
    """Improve a random board for `steps` steps. The same seed and steps give the same climb."""
    columns = height if width is None else width
    if not isinstance(game, Game):
        raise TypeError(f"climb needs a Game, as in Game(words), not {type(game).__name__}")
    for name, number in ("height", height), ("width", columns), ("steps", steps):
        if not isinstance(number, int) or number < 1:
            raise ValueError(f"{name} must be a whole number from 1, not {number!r}")

    def rows(tiles: Tiles) -> list[Tiles]:
        return [tiles[start : start + columns] for start in range(0, len(tiles), columns)]

    @cache  # near a peak, the same few boards come up again and again
    def score(tiles: Tiles) -> int:
        return game._score(rows(tiles))

    rng, bag = Random(seed), _bag_of_tiles(game)
    current = best = tuple(bag[below(len(bag), rng)] for _ in range(height * columns))
    history = [Scores(score(current), score(best))]
    for step in _with_bar(steps) if progress else range(steps):
        tolerance = _tolerance(len(current), step / steps)
        candidate = _tweaked(current, bag, rng)
        if score(candidate) >= score(current) * (1 - tolerance * rng.random()):
            current = candidate
        best = max(best, current, key=score)
        history.append(Scores(score(current), score(best)))
    return Climb(as_played(rows(best)), score(best), history)


def _tolerance(tiles: int, done: float) -> float:
    """The largest drop to accept, as a share of the score. One tile matters less among many.

    The textbook rule uses exp(), whose last digit can differ from one machine to the next.
    """
    heat = FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * done
    return heat / tiles


def _tweaked(tiles: Tiles, bag: list[str], rng: Random) -> Tiles:
    """Swap two tiles, or change one for a tile from the bag."""
    new = list(tiles)
    here, there = below(len(new), rng), below(len(new), rng)
    if rng.random() < 0.5:
        new[here], new[there] = new[there], new[here]
    else:
        new[here] = bag[below(len(bag), rng)]
    return tuple(new)


def _bag_of_tiles(game: Game) -> list[str]:
    """Every tile that the dictionary uses, with more copies of those that it uses more."""
    uses = Counter(tile for word in game._words for tile in tiles_of(word) if tile != "q")
    if not uses:
        raise ValueError("the game has no word that can be played, so every board scores 0")
    total = uses.total()
    return [tile for tile in sorted(uses) for _ in range(1 + uses[tile] * BAG_SIZE // total)]


def _with_bar(steps: int) -> Iterator[int]:
    """range(steps), with a bar that only ever grows, so that a saved notebook never changes."""
    print("0%".ljust(BAR_WIDTH - len("100%")) + "100%", flush=True)
    for step in range(steps):
        yield step
        if due := (step + 1) * BAR_WIDTH // steps - step * BAR_WIDTH // steps:
            print("#" * due, end="", flush=True)
    print()
