"""explain(): the path that spells a word, or the reason why there is none."""

from collections import Counter
from collections.abc import Collection

from wordgrid.analysis import furthest
from wordgrid.board import Board, Cell, Rows
from wordgrid.inputs import as_board, as_word
from wordgrid.show.board_picture import board_picture
from wordgrid.show.picture import Picture, quoted
from wordgrid.spelling import folded

LONGEST_PATH_DRAWN = 200  # tiles


def explain(board: Board | Rows, word: str) -> Picture:
    """A picture of the path that spells `word`, or of the reason why there is none."""
    board, word = as_board(board), as_word(word)
    if not word:
        return board_picture(board, caption="The empty word is never found: a path needs a tile.")
    verdict = f"{quoted(word)} is not on the board"
    supply = Counter("".join(map(board.tile, board.cells)))
    for letter in word:
        if not supply[letter]:
            twins = [other for other in supply if folded(other) == folded(letter)]
            only = f", only {quoted(twins[0])}" if twins else ""
            return board_picture(board, caption=f"{verdict}: there is no {quoted(letter)}{only}.")

    best = furthest.search(board, word)
    if best.spelled == word:
        return _path_picture(board, path=best.path, caption=f"{quoted(word)} is on the board.")
    shortage = Counter(word) - supply
    if best.gave_up and not shortage:
        caption = (
            f"Undecided: the search for {quoted(word)} stopped after {furthest.BUDGET:,} tries. "
            f"The furthest it got was {quoted(best.spelled)}."
        )
        return _path_picture(board, path=best.path, caption=caption)

    for need, diagonals, reuse in [
        ("a diagonal step", True, False),
        ("a tile twice", board.diagonals, True),
        ("a diagonal step and a tile twice", True, True),
    ]:
        cheat = furthest.search(Board(board.rows, diagonals), word, reuse=reuse)
        if cheat.spelled == word:
            return _path_picture(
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
    return _path_picture(board, path=best.path, crossed=free, caption=caption)


def _path_picture(
    board: Board, path: list[Cell], caption: str, crossed: Collection[Cell] = ()
) -> Picture:
    if len(path) > LONGEST_PATH_DRAWN:
        caption += f" Only the first {LONGEST_PATH_DRAWN} of {len(path):,} tiles are drawn."
        path, crossed = path[:LONGEST_PATH_DRAWN], ()
    return board_picture(board, path=path, crossed=crossed, caption=caption)
