"""How far words can be spelled on a board."""

from typing import NamedTuple

from wordgrid.board import Board, Cell
from wordgrid.trie import Trie

BUDGET = 200_000  # tiles tried in one search, beyond one try for each start tile


class Attempt(NamedTuple):
    path: list[Cell]  # spells the longest beginning of the word that was reached
    spelled: str
    gave_up: bool


def search(board: Board, word: str, *, reuse: bool = False) -> Attempt:
    """Backtrack within the budget. The stack is explicit, so a word may be of any length."""
    path: list[Cell] = []
    best: list[Cell] = []
    furthest = 0
    # With reuse, a tile matters only together with how much of the word is behind it.
    closed: set[tuple[Cell, int]] = set()
    stack = [(iter(board.cells), 0)]
    for _ in range(BUDGET + len(board.cells)):
        if not stack or furthest == len(word):
            return Attempt(best, word[:furthest], gave_up=False)
        choices, done = stack[-1]
        cell = next(choices, None)
        if cell is None:
            stack.pop()
            if path and not reuse:
                closed.remove((path[-1], 0))
            del path[-1:]
        elif (key := (cell, done if reuse else 0)) not in closed and word.startswith(
            board.tile(cell), done
        ):
            closed.add(key)
            path.append(cell)
            done += len(board.tile(cell))
            stack.append((iter(board.neighbours(cell)), done))
            if done > furthest:
                best, furthest = path.copy(), done
    return Attempt(best, word[:furthest], gave_up=True)


def walkable_prefixes(board: Board, words: list[str]) -> set[str]:
    """Each prefix that a walk could spell. Reuse is allowed, which keeps this quick."""
    reached: set[tuple[Cell, str]] = set()
    to_try = [(board.cells, "", Trie(words).root)]
    while to_try:
        cells, before, parent = to_try.pop()
        for cell in cells:
            spelled = before + board.tile(cell)
            if (node := parent.follow(board.tile(cell))) and (cell, spelled) not in reached:
                reached.add((cell, spelled))
                to_try.append((board.neighbours(cell), spelled, node))
    return {spelled for _, spelled in reached}
