"""Working out a search's paths from its calls, whatever its arguments happen to be."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType
from typing import NamedTuple

from wordgrid.board import Cell

Place = tuple[str, int]  # file and line
TWO_ARGUMENTS = ("down first", "across first", "inside a border")  # readings of a cell


@dataclass(eq=False)
class Call:
    code: CodeType
    parent: "Call | None"
    depth: int
    cells: dict[str, Cell]  # for each way of reading the arguments, the cell that it gives
    recursive: bool
    given: dict[int, str]  # some arguments in words, by position

    def besides_the_cell(self, reading: str) -> str:
        index, how = reading.split(", ")
        of_the_cell = range(int(index), int(index) + (2 if how in TWO_ARGUMENTS else 1))
        return ", ".join(text for at, text in self.given.items() if at not in of_the_cell)

    def lineage(self) -> Iterator["Call"]:
        call: Call | None = self
        while call:
            yield call
            call = call.parent


class Happening(NamedTuple):
    kind: str  # "call", "return", "look" or "change"
    call: Call
    place: Place
    marked: tuple[Cell, ...]
    cell: Cell | None = None  # only for "look"
    result: str = ""  # what is returned or changed


class Scene(NamedTuple):
    """One thing for the player to show."""

    kind: str
    function: str
    path: tuple[Cell, ...]  # the cells of the calls that are waiting
    cell: Cell
    place: Place
    marked: tuple[Cell, ...]
    detail: str  # a call's other arguments, or what is returned or changed


def interpret(happenings: list[Happening]) -> list[Scene]:
    """Without a recursive function that takes a cell, there are looks but no paths."""
    code, reading = _walker(happenings)
    scenes: list[Scene] = []
    for kind, call, place, marked, cell, result in happenings:
        path = tuple(
            each.cells[reading]
            for each in call.lineage()
            if each.code is code and reading in each.cells
        )[::-1]
        name = call.code.co_name
        if kind == "change":
            if path:
                scenes.append(Scene(kind, name, path, path[-1], place, marked, result))
        elif kind != "look":
            if call.code is code and reading in call.cells:
                if kind == "call":
                    result = call.besides_the_cell(reading)
                scenes.append(Scene(kind, name, path[:-1], path[-1], place, marked, result))
        elif cell and (path or not code) and cell not in path[-1:]:
            scene = Scene(kind, name, path, cell, place, marked, result)
            if not scenes or scenes[-1][:4] != scene[:4]:
                scenes.append(scene)
    return scenes


def _walker(happenings: list[Happening]) -> tuple[CodeType | None, str]:
    """The function that walks, and the reading of its arguments that best explains its looks."""
    looks: dict[Call, list[Cell]] = defaultdict(list)  # a call's own, and its helpers'
    just_before: dict[Call, Cell] = {}
    calls = []
    for index, (kind, call, _, _, cell, _) in enumerate(happenings):
        if kind == "call" and call.recursive:
            calls.append(call)
            recent = reversed(happenings[max(0, index - 5) : index])
            if peek := next((happening.cell for happening in recent if happening.cell), None):
                just_before[call] = peek
        elif cell and (owner := next((each for each in call.lineage() if each.recursive), None)):
            looks[owner].append(cell)

    scores: Counter[tuple[CodeType, str]] = Counter()
    support: Counter[tuple[CodeType, str]] = Counter()  # calls that agree, less those that do not
    steps: Counter[tuple[Call | None, str, Cell]] = Counter()
    repeating: set[tuple[CodeType, str]] = set()
    for call in calls:
        caller = next((c for c in call.lineage() if c is not call and c.code is call.code), None)
        for reading, cell in call.cells.items():
            score = 2 * (cell in looks[call][:1]) + (cell == just_before.get(call))
            score -= 2 * sum(_apart(cell, seen) > 1 for seen in looks[call] if min(cell) >= 0)
            if caller and reading in caller.cells:
                score += 1 if _apart(cell, caller.cells[reading]) == 1 else -1
            scores[call.code, reading] += score
            steps[caller, reading, cell] += 1
            if (times := steps[caller, reading, cell]) > 1:
                if caller and times > 2:
                    repeating.add((call.code, reading))
                    support[call.code, reading] -= 1
            elif cell in looks[call] or cell == just_before.get(call):
                support[call.code, reading] += 1
            elif looks[call] and min(cell) >= 0:
                support[call.code, reading] -= 1
    # On a thin board a depth can pass for a cell, but it gives all of a call's steps the same one.
    for key in repeating:
        if support[key] <= 0:
            del scores[key]
    best = [key for key, score in scores.most_common(1) if score > 0 and support[key] > 0]
    return best[0] if best else (None, "")


def _apart(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
