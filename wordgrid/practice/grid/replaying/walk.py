"""Working out a search's style, and from that its steps.

On a small board, a depth or an index can pass for a coordinate. So the style is learnt from a
rehearsal, on a board where every letter differs. No rule of the game is demanded of the steps,
since a faulty walk must be shown too.
"""

import math
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from wordgrid.board import Cell, Grid
from wordgrid.practice.grid.replaying.holdings import Reading

Place = tuple[str, int]  # file and line
Path = tuple[Cell, ...]

BOARD = "the board"  # the one given to the solver, whatever has become of its name
REHEARSAL_BOARD = tuple(map(tuple, ["abcde", "fghij", "klmno", "pqrst", "uvwxy"]))
REHEARSAL_WORDS = ("nsrq", "abgl")  # the second is for code that never gets past the corner


@dataclass(frozen=True)
class Puzzle:
    rows: Grid
    words: list[str]

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows) and 0 <= cell[1] < len(self.rows[0])

    def wrapped(self, cell: Cell) -> Cell:
        return cell[0] % len(self.rows), cell[1] % len(self.rows[0])

    def spelled(self, path: Path) -> str:
        return "".join(self.rows[row][column] for row, column in path)

    def is_a_word(self, path: Path) -> bool:
        return self.spelled(path) in self._both_ways

    def begins_a_word(self, path: Path) -> bool:
        return self.spelled(path) in self._beginnings

    @cached_property
    def _both_ways(self) -> set[str]:
        """Some solvers start from a word's rarer end."""
        return {each for word in self.words for each in (word, word[::-1])}

    @cached_property
    def _beginnings(self) -> set[str]:
        return {word[: end + 1] for word in self._both_ways for end in range(len(word))}


class Function(NamedTuple):
    name: str
    place: Place


class Style(NamedTuple):
    walker: Function | None = None
    reading: Reading = Reading(())  # of its arguments, as a cell
    head_start: bool = False  # whoever calls it first has taken a tile already
    markers: tuple[str, ...] = (BOARD,)  # its variables that hold marks


@dataclass(eq=False)
class Call:
    function: Function
    parent: "Call | None"
    given: dict[str, Any]
    cells: dict[Reading, Cell]


class Happening(NamedTuple):
    kind: str  # "call", "return", "look", "find", "answer" or "change"
    call: Call
    place: Place
    marks: dict[str, frozenset[Cell]]  # for each variable, the cells that it picks out
    cell: Cell | None = None  # that is looked at
    text: str = ""  # what is returned, found or changed
    holder: int | None = None  # the id of what a find is put into


class Step(NamedTuple):
    """One call of the walker."""

    behind: Path  # the tiles of the calls that are waiting
    cell: Cell  # as it was given
    tile: Cell | None  # where that is on the board
    path: Path  # with its own tile, if the call was seen to take it
    evidence: float  # for this being its cell, or against


class Sighting(NamedTuple):
    """What was looked at around one call."""

    caller: Call | None
    looks: list[Cell]  # its own, and its helpers'
    earlier: list[Cell]  # by its caller, latest first and without repeats
    just_before: Cell | None


def within(call: Call | None, calls: Container[Call]) -> Call | None:
    """The innermost of `calls` that `call` is, or is working for."""
    while call and call not in calls:
        call = call.parent
    return call


def style_of(happenings: list[Happening], recursive: list[Function], puzzle: Puzzle) -> Style:
    """The style that best explains what happened, unless it is no better than a rival."""
    calls = [each.call for each in happenings if each.call.function in recursive]
    styles = dict.fromkeys(
        Style(call.function, reading) for call in calls for reading in call.cells
    )
    styles |= dict.fromkeys(style._replace(head_start=True) for style in styles)
    walks = {style: steps_in(happenings, style, puzzle) for style in styles}
    scores = {style: sum(step.evidence for step in walks[style].values()) for style in styles}
    most = max(scores.values(), default=0)
    best = [style for style in styles if scores[style] == most > 0]
    if len({tuple(step.cell for step in walks[style].values()) for style in best}) != 1:
        return Style()
    return best[0]._replace(markers=_markers(happenings, walks[best[0]]))


def steps_in(happenings: list[Happening], style: Style, puzzle: Puzzle) -> dict[Call, Step]:
    """There are none if any path has a tile that neither a look nor a word vouches for."""
    sightings, steps = _sightings(happenings, style.walker), dict[Call, Step]()
    callers = {sighting.caller for sighting in sightings.values()}
    for call, (caller, looks, earlier, just_before) in sightings.items():
        last = steps.get(caller) if caller else None
        if (cell := call.cells.get(style.reading)) is None:
            if last and call in callers:
                return {}
            continue  # as when the outermost call has no cell yet
        behind, tile = last.path if last else (), puzzle.wrapped(cell)
        if style.head_start and not last:
            beside = [each for each in earlier if math.dist(each, cell) == 1]
            behind = tuple(beside[:1] if cell == just_before else earlier[:1])
        checked = tile == just_before and (tile not in behind[-1:] or call in callers)
        seen = 2 if checked or tile in looks[:1] else int(tile in earlier or tile in looks)
        on_board = puzzle.has(cell) or (seen == 2 and min(cell) < 0)  # a negative index wraps
        touches = not last or max(abs(cell[0] - last.cell[0]), abs(cell[1] - last.cell[1])) == 1
        spells = on_board and touches and puzzle.begins_a_word((*behind, tile))
        if call in callers and not (on_board and (seen or spells)):
            return {}
        looks_on = on_board and any(look != tile for look in looks)
        taken = call in callers or (looks_on and (checked or (spells and tile not in behind)))
        evidence: float = 2 * seen if seen and puzzle.has(cell) else -4 * bool(looks and not seen)
        evidence += spells + (0 if not last else 1 if touches else -1)
        if taken and seen < 2 and not spells:  # too weak to learn a style from
            evidence = -math.inf
        path = (*behind, tile) if taken else behind
        steps[call] = Step(behind, cell, tile if on_board else None, path, evidence)
    return steps


def _sightings(happenings: list[Happening], walker: Function | None) -> dict[Call, Sighting]:
    sightings: dict[Call, Sighting] = {}
    looks: dict[Call | None, list[Cell]] = defaultdict(list)
    latest: dict[Call | None, Cell] = {}
    for happening in happenings:
        call, owner = happening.call, within(happening.call, sightings)
        if happening.cell:
            looks[owner].append(happening.cell)
            latest[owner] = happening.cell
        elif happening.kind == "call" and call.function == walker:
            just_before = latest.pop(owner, None)
            earlier = list(dict.fromkeys(reversed(looks[owner])))
            sightings[call] = Sighting(owner, looks[call], earlier, just_before)
    return sightings


def _markers(happenings: list[Happening], steps: dict[Call, Step]) -> tuple[str, ...]:
    """The variables that start bare, and then mostly hold the tile that a call has come from."""
    calls = [(h.marks, steps[h.call]) for h in happenings if h.kind == "call" and h.call in steps]
    markers = []
    for name in sorted({name for marks, _ in calls for name in marks}):
        held = [step.behind[-1] in marks.get(name, ()) for marks, step in calls if step.behind]
        # A whole column is marked at once where the rows are all one list.
        bare = len({column for _, column in calls[0][0].get(name, ())}) <= 1
        if bare and (name == BOARD or 2 * sum(held) > len(held)):
            markers.append(name)
    return tuple(markers)
