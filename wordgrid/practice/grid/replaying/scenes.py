"""Turning what happened into scenes, each with its path and its marks."""

from typing import NamedTuple

from wordgrid.board import Cell
from wordgrid.practice.grid.replaying.holdings import Nodes
from wordgrid.practice.grid.replaying.walk import (
    Call,
    Happening,
    Path,
    Place,
    Puzzle,
    Step,
    Style,
    steps_in,
    within,
)
from wordgrid.show.picture import quoted
from wordgrid.watching.shown import shown


class Scene(NamedTuple):
    """One thing for the player to show."""

    kind: str  # "call", "return", "look" or "change"
    function: str
    path: Path
    cell: Cell  # as the code has it
    tile: Cell | None  # where that is on the board
    place: Place
    marked: tuple[Cell, ...]
    detail: str  # a call's other arguments, or what is returned or changed


def interpret(
    happenings: list[Happening], style: Style, puzzle: Puzzle, nodes: Nodes
) -> list[Scene]:
    """Without a recursive function that takes a cell, there are looks but no paths."""
    steps = steps_in(happenings, style, puzzle)
    finds = _finds(happenings, steps, puzzle)
    scenes: list[Scene] = []
    for index, (kind, call, place, marks, cell, detail, *_) in enumerate(happenings):
        step = steps[owner] if (owner := within(call, steps)) else None
        path, tile = step.path if step else (), cell
        if kind in ("call", "return") and step and call is owner:
            path, cell, tile = step.behind, step.cell, step.tile
            if kind == "call":
                detail = _besides_the_cell(call, style, nodes)
            elif detail == "True" and tile and puzzle.is_a_word((*path, tile)):
                path = (*path, tile)
        elif index in finds:
            path = finds[index]
            verb = "collects" if kind == "find" else "has collected"
            backwards = "" if puzzle.spelled(path) == detail else ", spelled backwards"
            kind, cell, detail = "change", path[-1], f"{verb} {quoted(detail)}{backwards}"
        elif kind == "change" and steps:
            cell = step.cell if step else (0, 0)  # a change is shown on no one tile
        elif steps and (not step or cell == step.tile):
            continue  # its call's scene shows this tile already
        if cell:
            marked = tuple(sorted(frozenset[Cell]().union(*marks.values())))
            scene = Scene(kind, call.function.name, path, cell, tile, place, marked, detail)
            if kind != "look" or not scenes or scenes[-1][:4] != scene[:4]:
                scenes.append(scene)
    return scenes


def _besides_the_cell(call: Call, style: Style, nodes: Nodes) -> str:
    return ", ".join(
        f"{name} = {text}"
        for name, value in call.given.items()
        if name not in style.reading.names
        and (text := shown(value) if isinstance(value, int | str) else nodes.name(value))
    )


def _finds(happenings: list[Happening], steps: dict[Call, Step], puzzle: Puzzle) -> dict[int, Path]:
    """The path that spells each find, by its place in `happenings`. One with none is left out."""
    finds: dict[int, Path] = {}
    told: dict[str, tuple[Call | None, Path]] = {}
    latest: dict[str, Path] = {}  # for a word that is collected once its walk has returned
    ahead: dict[Call | None, Path] = {}  # for one that is collected before its last step
    for index, (kind, call, _, _, cell, word, *_) in enumerate(happenings):
        step = steps[owner] if (owner := within(call, steps)) else None
        behind = step.behind if step else ()
        here = (*behind, step.tile) if step and step.tile else behind
        if cell and cell not in here[-1:]:
            ahead[owner] = (*here, cell)
        if kind == "call" and call is owner:
            ahead.pop(within(call.parent, steps), None)
            if len(set(here)) == len(here):
                latest[puzzle.spelled(here)] = here
        if word and (kind == "find" or (kind == "answer" and word not in told)):
            paths = [here, behind, ahead.get(owner, ())]
            if word not in told:
                paths += [latest.get(word, ()), latest.get(word[::-1], ())]
            path = next((p for p in paths if puzzle.spelled(p) in (word, word[::-1])), ())
            if path and told.get(word) != (owner, path):  # as into both a set and a list
                finds[index], told[word] = path, (owner, path)
    return finds
