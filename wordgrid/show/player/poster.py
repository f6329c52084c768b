"""The still picture that stands in for a search's player where scripts cannot run."""

from wordgrid.counting import Trace
from wordgrid.show.board_picture import board_picture
from wordgrid.show.picture import Picture, listed, quoted
from wordgrid.show.player.recording import paths
from wordgrid.show.stills import side_by_side
from wordgrid.show.trie_picture import trie_picture
from wordgrid.trie import Trie

MOST_LETTERS = 32  # in the words of a trie on a poster; a larger one would bloat the notebook


def search_poster(trace: Trace, start: int, predict: bool) -> Picture:
    """One visit: the first from `start` on or, with nothing to give away, the deepest prune."""
    board, events = trace.board, trace.events
    before = [(), *paths(trace)]
    visits = [i for i in range(start, len(events)) if events[i].kind in ("step", "prune")]
    caption = f"Looking for {listed(trace.words, quoted)}."
    if not visits:
        return board_picture(board, caption=caption)
    index = visits[0]
    if not (start or predict):
        index = max(visits, key=lambda i: (events[i].kind == "prune", len(before[i])))
    path, cell = before[index], events[index].cell
    assert cell is not None
    spelled = "".join(map(board.tile, path))
    longer = spelled + board.tile(cell)
    if predict:
        picture = board_picture(board, path=path, asked=cell, caption=f"{caption} Step or prune?")
    elif events[index].kind == "prune":
        caption += f" Here the search prunes {quoted(longer)}."
        picture = board_picture(board, path=path, crossed=[cell], caption=caption)
    else:
        picture = board_picture(board, path=[*path, cell], caption=caption)
    if trace.counts.solver == "naive" or sum(map(len, trace.words)) > MOST_LETTERS:
        return picture
    highlight = spelled if predict else longer
    return side_by_side(
        picture, trie_picture(Trie(trace.words), highlight=highlight, wildcard=None)
    )
