"""explain(): the path that spells a word, or the reason why there is none."""

from collections import Counter
from typing import NamedTuple

from wordgrid.board import Board, Cell, Rows
from wordgrid.inputs import as_board, as_word
from wordgrid.show.board_picture import board_picture
from wordgrid.show.picture import Picture, quoted

BUDGET = 200_000  # tiles tried in one search, beyond one try for each start tile


class Attempt(NamedTuple):
    path: list[Cell]  # spells the longest beginning of the word that was reached
    spelled: str
    gave_up: bool


def explain(board: Board | Rows, word: str) -> Picture:
    """A picture of the path that spells `word`, or of the reason why there is none."""
    board, word = as_board(board), as_word(word)
    if not word:
        return board_picture(board, caption="The empty word is never found: a path needs a tile.")
    verdict = f"{quoted(word)} is not on the board"
    supply = Counter("".join(map(board.tile, board.cells)))
    for letter in word:
        if not supply[letter]:
            return board_picture(board, caption=f"{verdict}: there is no {quoted(letter)}.")

    best = _attempt(board, word)
    if best.spelled == word:
        return board_picture(board, path=best.path, caption=f"{quoted(word)} is on the board.")
    shortage = Counter(word) - supply
    if best.gave_up and not shortage:
        caption = (
            f"Undecided: the search for {quoted(word)} stopped after {BUDGET:,} tries. "
            f"The furthest it got was {quoted(best.spelled)}."
        )
        return board_picture(board, path=best.path, caption=caption)

    for need, diagonals, reuse in [
        ("a diagonal step", True, False),
        ("a tile twice", board.diagonals, True),
        ("a diagonal step and a tile twice", True, True),
    ]:
        cheat = _attempt(Board(board.rows, diagonals), word, reuse=reuse)
        if cheat.spelled == word:
            return board_picture(
                board, path=cheat.path, caption=f"{verdict}: it would need {need}."
            )

    if best.gave_up:
        letter = next(iter(shortage))
        reason = (
            f"it needs {word.count(letter)} of {quoted(letter)}, and the board has {supply[letter]}"
        )
        return board_picture(board, caption=f"{verdict}: {reason}.")
    if not best.path:
        return board_picture(board, caption=f"{verdict}: no tile can begin it.")
    free = [cell for cell in board.neighbours(best.path[-1]) if cell not in best.path]
    caption = (
        f"{verdict}: the longest path spells {quoted(best.spelled)}, and no free tile "
        f"beside {best.path[-1]} goes on with {quoted(word[len(best.spelled) :])}."
    )
    return board_picture(board, path=best.path, crossed=free, caption=caption)


def _attempt(board: Board, word: str, *, reuse: bool = False) -> Attempt:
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
