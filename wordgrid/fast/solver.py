"""The fast solver: drop words cheaply, then let two searches take turns at the rest.

1. Shortlist. The letter filter and the frontier filter drop words that cannot be on the board.
2. Walk. A lazy trie, trimmed as it goes, serves all the words at once.
3. Confirm. If the walk drags on, a search for one word at a time takes a turn.

The frontier filter and the one-word search are in frontier.py. No choice made here can change
the answer, only the time it takes. docs/performance.md has the measurements.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import compress
from typing import Any

from wordgrid.board import Board, Cell, Rows
from wordgrid.counting import OverBudget
from wordgrid.fast.frontier import Budget, FlatBoard, Frontiers, Spot
from wordgrid.fast.garbage_collection import garbage_collection_paused
from wordgrid.inputs import as_board, as_word, each_word
from wordgrid.spelling import warn_of_other_case

SAMPLE = 50  # words on which a filter is tried before it is given the whole list
LETTER_FILTER_DROPS = 0.5  # the share of the sample that a filter must drop to be worth its time
FRONTIER_FILTER_DROPS = 0.2  # more on a large board, where frontiers are slower to move
SMALL_ALPHABET = 100  # beyond this many letters, a set is quicker to search than a string
PATIENCE = 20  # the first turn's steps for each letter: about what confirming would cost

Filter = Callable[[list[str]], list[str]]
Verdicts = dict[str, Sequence[Spot]]  # a word's path, which is empty if the word is not there
Room = dict[str, Any]  # each door leads to another room, or to a list of words not yet planted


def find_words_fast(board: Board | Rows, words: Iterable[str]) -> list[str]:
    """The words on the board, each once, in the order given."""
    board, words = as_board(board), list(words) if isinstance(words, Iterator) else words
    wanted, spellings, verdicts = search(FlatBoard(board), words, Budget())
    if not (found := list(compress(wanted, map(verdicts.get, spellings)))):
        warn_of_other_case(board, list(words))
    return found


def find_paths(
    board: Board | Rows, words: Iterable[str], *, budget: int | None = None
) -> dict[str, list[Cell]]:
    """A path for each word on the board. Raises OverBudget after about `budget` steps."""
    grid = FlatBoard(as_board(board))
    wanted, spellings, verdicts = search(grid, words, Budget(budget))
    return {
        word: list(map(grid.cell, path if spelling == word else path[::-1]))
        for word, spelling in zip(wanted, spellings, strict=True)
        if (path := verdicts.get(spelling))
    }


def search(
    grid: FlatBoard, words: Iterable[str], budget: Budget
) -> tuple[list[str], list[str], Verdicts]:
    """The words that may be there, the way round that each was spelled, and what came of it."""
    wanted = shortlist(grid, words, budget)
    spellings = rarer_end_first(grid, wanted)
    with garbage_collection_paused():
        return wanted, spellings, take_turns(grid, spellings, budget)


def shortlist(grid: FlatBoard, words: Iterable[str], budget: Budget) -> list[str]:
    """Each word that may be on the board, once, in the order given."""
    words = words if isinstance(words, list) else list(each_word(words))
    words = if_it_pays(partial(with_letters, grid.letters), words, LETTER_FILTER_DROPS)
    check_strings(words)
    words = if_it_pays(distinct, words, 0)  # a repeat in a small sample means there are many
    frontiers = Frontiers(grid, budget)
    words = if_it_pays(frontiers.sift, words, FRONTIER_FILTER_DROPS * grid.shift_cost)
    return distinct(words)


def if_it_pays(keep: Filter, words: list[str], least: float) -> list[str]:
    """Sampling: run a filter only if it drops more than the `least` share of a few words."""
    if len(words) <= SAMPLE or least >= 1:
        return words
    sample = words[:: len(words) // SAMPLE]
    dropped = len(sample) - len(keep(sample))
    return keep(words) if dropped > least * len(sample) else words


def with_letters(letters: str, words: list[str]) -> list[str]:
    """The letter filter: strip the board's letters from a word, and nothing may be left."""
    if len(letters) <= SMALL_ALPHABET:
        with suppress(TypeError):  # each_word, below, names the item that is not a string
            strip = str.lstrip
            return [word for word in words if not strip(word, letters)]
    return list(filter(set(letters).issuperset, each_word(words)))


def check_strings(words: list[str]) -> None:
    try:
        "".join(words)  # far quicker than asking each word for its type
    except TypeError:
        for word in words:
            as_word(word)


def distinct(words: list[str]) -> list[str]:
    """Each word once, without the empty word."""
    return list(filter(None, dict.fromkeys(words)))


def rarer_end_first(grid: FlatBoard, words: list[str]) -> list[str]:
    """Each word, reversed if that meets a rare letter sooner. Fewer paths then get started."""
    if grid.long_tiles:  # a path can be walked backwards, but the tile "qu" never spells "uq"
        return words
    stock = Counter(grid.tiles)
    rarest_first = sorted(grid.letters, key=stock.__getitem__)
    # Spell each word in ranks, and keep the direction that comes first in alphabetical order.
    ranks = {ord(letter): rank for rank, letter in enumerate(rarest_first)}
    return [
        word[::-1] if (ranked := word.translate(ranks)) > ranked[::-1] else word for word in words
    ]


def take_turns(grid: FlatBoard, words: list[str], budget: Budget) -> Verdicts:
    """Run the two searches in turn, doubling their allowance, until one of them finishes.

    The walk wins when words share their work. Confirming wins when the board is full of false
    starts. It is hard to tell which beforehand, and with turns there is no need to. Each turn
    carries on from the start tile, or the word, at which the last one ran out.
    """
    verdicts: Verdicts = {}
    allowance = len(grid.tiles) + PATIENCE * sum(map(len, words)) * grid.shift_cost
    starts = deque(range(len(grid.tiles)))
    while True:
        for strategy in (partial(walk, starts), confirm_each):
            turn = Budget(min(allowance, budget.left))
            try:
                strategy(grid, words, verdicts, turn)
                return verdicts
            except OverBudget:
                words = [word for word in words if word not in verdicts]
            finally:
                budget.spend(turn.steps - turn.left)
        allowance *= 2


def confirm_each(grid: FlatBoard, words: list[str], verdicts: Verdicts, budget: Budget) -> None:
    frontiers = Frontiers(grid, budget)
    for word in words:
        if word not in verdicts:  # a word and its mirror image share one spelling
            verdicts[word] = frontiers.confirm(word)


def walk(
    starts: deque[Spot], grid: FlatBoard, words: list[str], verdicts: Verdicts, budget: Budget
) -> None:
    """The trimmed solver's walk, with a lazy trie. A tile leaves `starts` once it is explored.

    Planting is most of a trie's cost, and most rooms are never entered. So a room stays a plain
    list of the words that pass through it until the walk first steps inside.
    """
    tiles, known, long_tiles = grid.tiles.copy(), grid.known_neighbours, grid.long_tiles
    long_sizes = {len(tile) for tile in long_tiles}
    path: list[Spot] = []

    def plant(words: list[str], depth: int) -> Room:
        """Sort the words by their next door. One that ends here has just been spelled."""
        budget.left -= len(words)
        room: Room = {}
        for word in words:
            if len(word) == depth:
                verdicts[word] = tuple(path)
            elif (letter := word[depth]) in room:
                room[letter].append(word)
            else:
                room[letter] = [word]
        if long_tiles:
            add_long_doors(room, words, depth)
        return room

    def add_long_doors(room: Room, words: list[str], depth: int) -> None:
        """A tile such as "qu" gets a door of its own."""
        for size in long_sizes:
            budget.left -= len(words)
            for word in words:
                if len(tile := word[depth : depth + size]) == size and tile in long_tiles:
                    room.setdefault(tile, []).append(word)

    def explore(spot: Spot, parent: Room, tile: str, depth: int) -> None:
        path.append(spot)
        depth += len(tile)
        room = parent[tile]
        if type(room) is list:
            room = parent[tile] = plant(room, depth)
        if room:
            budget.left -= 1  # budget.spend(1), without the cost of a call
            if budget.left < 0:
                raise OverBudget
            tiles[spot] = ""  # mark
            for neighbour in known[spot] or grid.neighbours(spot):
                if tiles[neighbour] in room:
                    explore(neighbour, room, tiles[neighbour], depth)
                    if not room:
                        break
            tiles[spot] = tile  # unmark
        if not room:
            del parent[tile]  # trim
        path.pop()

    root = plant(words, 0)
    while root and starts:
        if (tile := tiles[starts[0]]) in root:
            try:
                explore(starts[0], root, tile, 0)
            except RecursionError:  # end the turn: confirming can follow a path of any length
                raise OverBudget from None
        starts.popleft()
