"""The player for a walk that the checker recorded from a learner's own code."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from wordgrid.board import Board, Cell, Rows
from wordgrid.inputs import as_board, distinct_words
from wordgrid.show.board_picture import board_picture, checked_cell
from wordgrid.show.picture import Picture, listed, plural, quoted
from wordgrid.show.player.embedding import embed
from wordgrid.show.player.recording import board_data, cell_number


class Moment(NamedTuple):
    """One frame of a replay. The path need not keep the rules."""

    path: tuple[Cell, ...]
    testing: Cell | None
    line: int | None  # of the source, counted from 1
    sentence: str
    marked: Collection[Cell] = ()  # the cells that the code has marked, by whatever means


def play_walk(
    board: Board | Rows,
    words: Iterable[str],
    moments: Iterable[Moment],
    *,
    source: str = "",
    cut: bool = False,
) -> Picture:
    """A player for `moments`, beside the `source` that made them."""
    grid, words = as_board(board), distinct_words(words)
    moments = list(moments) or [Moment((), None, None, "The code read no tiles.")]

    def number(cell: Cell) -> int:
        row, column = checked_cell(grid, cell)  # a negative index wraps, as it did for the learner
        return cell_number(grid, (row % grid.height, column % grid.width))

    sentences: dict[str, int] = {}  # most come up many times, and are stored once
    frames = [
        (
            list(map(number, moment.path)),
            None if moment.testing is None else number(moment.testing),
            moment.line,
            sentences.setdefault(moment.sentence, len(sentences)),
            sorted(map(number, moment.marked)),
        )
        for moment in moments
    ]
    caption = f"Looking for {listed(words, quoted)}."
    data = {
        "mode": "replay",
        "title": "A replay of this code",
        "board": board_data(grid),
        "words": caption,
        "moments": frames,
        "sentences": list(sentences),
        "source": source.expandtabs(4).rstrip(),
        "cut": cut,
    }
    longest = max((moment.path for moment in moments), key=len)
    poster = board_picture(grid, path=longest, caption=f"{caption} This is its longest path.")
    text = f"A replay of your code's walk: {plural(len(moments), 'moment')}"
    return embed("replay", data, poster, text + (", cut short." if cut else "."))
