"""A still picture of a trie, read from left to right: rooms, lettered doors and flags."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from wordgrid.show import palette
from wordgrid.show.picture import (
    LETTER_WIDTH,
    Picture,
    cross,
    figure,
    label,
    node_name,
    plural,
    quoted,
)
from wordgrid.trie import Node, Trie

COLUMN, ROW, LEFT, TOP = 60, 50, 30, 42
MOST_ROWS, MOST_COLUMNS = 14, 12
WORD_SIZE = 13


@dataclass
class Spot:
    """Where a room is drawn. A spot with no node stands for a missing door."""

    prefix: str
    node: Node | None
    row: int
    parent_row: int
    lit: bool = False
    doors_hidden: int = 0

    @property
    def is_word(self) -> bool:
        return self.node is not None and self.node.word is not None


def trie_picture(
    trie: Trie, *, highlight: str = "", wildcard: str | None = ".", caption: str = ""
) -> Picture:
    """`highlight` lights the rooms that it reaches; in it, `wildcard` takes any door."""

    def reach(prefix: str) -> int:
        """How many of its first letters fit the highlight."""
        fits = (
            wanted in (letter, wildcard) for letter, wanted in zip(prefix, highlight, strict=False)
        )
        return len(list(takewhile(bool, fits)))

    ends = list(_ends(trie.root, ""))
    if len(ends) > MOST_ROWS and highlight:
        ends = sorted(ends, key=lambda end: (-reach(end), len(end)))[:MOST_ROWS]
    elif len(ends) > MOST_ROWS:
        ends = [ends[index * len(ends) // MOST_ROWS] for index in range(MOST_ROWS)]
    shown = {end[:length] for end in ends for length in range(len(end) + 1)}

    spots: list[Spot] = []

    def place(prefix: str, node: Node, row: int, parent_row: int) -> int:
        """Lay out a room and all beyond it. Returns the first free row."""
        doors = [letter for letter in node.children if prefix + letter in shown]
        lit = bool(highlight) and reach(prefix) == len(prefix)
        spots.append(Spot(prefix, node, row, parent_row, lit, len(node.children) - len(doors)))
        free = row
        for letter in doors:
            free = place(prefix + letter, node.children[letter], free, row)
        wanted = highlight[len(prefix) : len(prefix) + 1]
        if lit and wanted and not any(wanted in (letter, wildcard) for letter in node.children):
            spots.append(Spot(prefix + wanted, None, free, row))
            free += 1
        return max(free, row + 1)

    rows = place("", trie.root, 0, 0)
    shapes = [_corridor(spot) for spot in sorted(spots[1:], key=lambda spot: spot.lit)]
    shapes += [_door(spot) for spot in spots[1:]]
    shapes += [_room(spot, len(highlight)) for spot in spots if spot.node]
    clear_of_flag = 0 if trie.root.word is None else 13
    shapes.append(label(LEFT - 2 - clear_of_flag, TOP - 19, "root", 11, f'fill="{palette.MUTED}"'))

    words = [spot.prefix for spot in spots if spot.is_word]
    notes = [caption]
    if any(spot.doors_hidden for spot in spots):
        notes.append(
            f"Showing {len(words)} of {plural(len(trie), 'word')}. "
            "A number under a node counts its other children."
        )
    lines = [
        f"A trie of {plural(len(trie), 'word')}" + (f": {', '.join(words)}." if words else ".")
    ]
    if highlight:
        lines.append(_outcome(highlight, spots, wildcard))
    width = max(_right_edge(spot) for spot in spots)
    size = (max(width, 90), TOP + ROW * (rows - 1) + 32)
    return figure(shapes, size, text=lines, notes=notes)


def _ends(node: Node, prefix: str) -> Iterator[str]:
    """The prefix at the end of each row, were every row drawn."""
    if not node.children or len(prefix) == MOST_COLUMNS:
        yield prefix
    else:
        for letter, child in node.children.items():
            yield from _ends(child, prefix + letter)


def _outcome(highlight: str, spots: list[Spot], wildcard: str | None) -> str:
    reached = [
        f"node {quoted(spot.prefix)} ({'a word' if spot.is_word else 'only a prefix'})"
        for spot in spots
        if spot.lit and len(spot.prefix) == len(highlight)
    ]
    missing = [
        f"no child {'at all' if spot.prefix[-1] == wildcard else quoted(spot.prefix[-1])} of "
        + node_name(spot.prefix[:-1])
        for spot in spots
        if spot.node is None
    ]
    return f"{quoted(highlight)} finds {', '.join(reached + missing) or 'nodes beyond the cut'}."


def _centre(spot: Spot) -> tuple[int, int]:
    return LEFT + COLUMN * len(spot.prefix), TOP + ROW * spot.row


def _right_edge(spot: Spot) -> int:
    word_width = round(len(spot.prefix) * WORD_SIZE * LETTER_WIDTH) + 8 if spot.is_word else 0
    return _centre(spot)[0] + 24 + word_width


def _corridor(spot: Spot) -> str:
    x, y = _centre(spot)
    turn = "" if spot.row == spot.parent_row else f"V{y - 12}q0 12 12 12"
    style = f'stroke="{palette.STEP}" stroke-width="4"'
    if spot.node is None:
        style = f'stroke="{palette.PRUNE}" stroke-width="2" stroke-dasharray="4 3"'
    elif not spot.lit:
        style = f'stroke="{palette.CORRIDOR}" stroke-width="2"'
    end = x if spot.node else x - COLUMN // 2
    return (
        f'<path d="M{x - COLUMN} {TOP + ROW * spot.parent_row}{turn}H{end}" fill="none" {style}/>'
    )


def _door(spot: Spot) -> str:
    x, y = _centre(spot)
    x -= COLUMN // 2
    style = f'fill="{palette.TILE}" stroke="{palette.TILE_EDGE}"'
    if spot.node is None:
        style = f'fill="{palette.PRUNE_TINT}" stroke="{palette.PRUNE}" stroke-dasharray="4 2"'
    elif spot.lit:
        style = f'fill="{palette.STEP_TINT}" stroke="{palette.STEP}" stroke-width="2"'
    return (
        f'<path d="M{x - 12} {y + 13}v-16a12 12 0 0 1 24 0v16z" {style}/>'
        + label(x, y, spot.prefix[-1], 17, 'font-weight="bold"')
        + ("" if spot.node else cross(x + 16, y - 11))
    )


def _room(spot: Spot, goal_depth: int) -> str:
    assert spot.node is not None
    x, y = _centre(spot)
    shapes = ""
    if spot.is_word:
        shapes += (
            f'<path d="M{x} {y}v-30l13 5-13 5" fill="{palette.FIND}" stroke="{palette.INK}" '
            'stroke-linejoin="round"/>'
        )
        if spot.node.children or spot.lit:  # a door may be on the right, so the word goes above
            word = spot.prefix
            if spot.node.children and len(word) > 6:
                word = "…" + word[-5:]
            size = WORD_SIZE if len(word) < 6 else 11
            shapes += label(x + 16, y - 25, word, size, 'text-anchor="start"')
        else:
            shapes += label(x + 16, y, spot.prefix, WORD_SIZE, 'text-anchor="start"')
    arrived = spot.lit and len(spot.prefix) == goal_depth
    fill = palette.STEP if arrived else palette.STEP_TINT if spot.lit else palette.PAPER
    shapes += (
        f'<circle cx="{x}" cy="{y}" r="{10 if arrived else 8}" fill="{fill}" '
        f'stroke="{palette.STEP if spot.lit else palette.MUTED}" stroke-width="2"/>'
    )
    if spot.doors_hidden:
        style = f'text-anchor="start" fill="{palette.MUTED}"'
        shapes += label(x + 3, y + 21, f"+{spot.doors_hidden}", 10, style)
    return shapes
