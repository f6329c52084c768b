"""Boards, tries and events in the compact forms that the scripts read."""

from collections.abc import Iterable, Iterator

from wordgrid.board import Board, Cell
from wordgrid.counting import Event, Trace
from wordgrid.show.picture import MOST_WORDS_LISTED
from wordgrid.trie import Node, Trie

MOST_ROWS, MOST_COLUMNS = 8, 8  # of a trie that is drawn whole


def cell_number(board: Board, cell: Cell) -> int:
    return cell[0] * board.width + cell[1]


def board_data(board: Board) -> dict[str, object]:
    return {
        "height": board.height,
        "width": board.width,
        "diagonals": board.diagonals,
        "tiles": [board.tile(cell) for cell in board.cells],
    }


def words_data(words: list[str]) -> dict[str, object]:
    return {"words": words if len(words) <= MOST_WORDS_LISTED else None, "total": len(words)}


def events_data(board: Board, events: Iterable[Event]) -> str:
    """Such as "st0 pr1:3": a step on cell 0, then a prune on cell 1 that rules out 3 words."""
    return " ".join(
        event.kind[:2]
        + ("" if event.cell is None else str(cell_number(board, event.cell)))
        + (f":{event.ruled_out}" if event.kind == "prune" else "")
        for event in events
    )


def turns(trace: Trace) -> list[str]:
    """The words that the naive solver gets to, and a few that wait behind them."""
    return trace.words[: 6 + sum(event.kind == "begin" for event in trace.events)]


def paths(trace: Trace) -> Iterator[tuple[Cell, ...]]:
    """The path after each event."""
    path: tuple[Cell, ...] = ()
    for event in trace.events:
        if event.kind == "step" and event.cell is not None:
            path += (event.cell,)
        elif event.kind == "back":
            path = path[:-1]
        elif event.kind == "begin":
            path = ()
        yield path


def trie_data(words: list[str], entered: Iterable[str]) -> dict[str, object]:
    """A small trie whole; of a large one, only the rooms on the way to those `entered`."""
    root = Trie(words).root
    whole = max(map(len, words), default=0) <= MOST_COLUMNS and _rows(root) <= MOST_ROWS
    ends = words if whole else set(entered)
    prefixes = {"", *(end[: length + 1] for end in ends for length in range(len(end)))}
    rooms = [
        (prefix, "".join(node.children if whole else sorted(node.children)), node.word is not None)
        for prefix in sorted(prefixes)
        if (node := root.follow(prefix))
    ]
    return {"whole": whole, "rooms": rooms}


def _rows(node: Node) -> int:
    return sum(map(_rows, node.children.values())) or 1
