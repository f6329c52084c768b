"""What a search has in hand: cells, marks, trie nodes and finds, each known by what it holds."""

from collections import Counter, deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import permutations
from types import FrameType, FunctionType, MemberDescriptorType, ModuleType, NoneType
from typing import Any, NamedTuple

from wordgrid.board import Cell, Grid
from wordgrid.practice.grid.replaying.watched_board import Row, Tile
from wordgrid.show.picture import node_name, quoted

MOST_NODES = 5000
MOST_CHILDREN_WATCHED = 200  # they are all looked at after every line
BORDERS = (0, 1, 2)  # how many tiles of padding a solver may put round the board
COLLECTIONS = (list, set, dict, deque, tuple, frozenset)
WITHOUT_ATTRIBUTES = {*COLLECTIONS, int, bool, str, Tile, NoneType, FunctionType}  # for speed


class Reading(NamedTuple):
    """One way to take a cell from a call's arguments."""

    names: tuple[str, ...]
    how: int = 0  # the width of a border, or which of one value's possible cells


def held_by(frame: FrameType) -> dict[str, Any]:
    """The variables that a call can use, and their attributes as far as `self.trie.root`."""
    held = {name: frame.f_globals.get(name) for name in frame.f_code.co_names}
    held.update(frame.f_locals)
    layer = held
    for _ in range(2):
        layer = {
            f"{name}.{field}": part
            for name, value in layer.items()
            if type(value) not in WITHOUT_ATTRIBUTES
            for field, part in _attributes(value).items()
        }
        held.update(layer)
    return held


def cells_in(arguments: dict[str, Any], width: int) -> dict[Reading, Cell]:
    """Every way in which the arguments might give a cell, the more usual ways first."""
    numbers = [name for name, value in arguments.items() if type(value) is int]
    cells = {
        Reading((down, across), border): (arguments[down] - border, arguments[across] - border)
        for border in BORDERS
        for down, across in permutations(numbers, 2)
    }
    for name, value in arguments.items():
        if isinstance(value, list | tuple | dict) and value and not _as_cells(value, width):
            value = next(reversed(value))  # a path ends at its cell
        for how, cell in enumerate(_as_cells(value, width)):
            cells[Reading((name,), how)] = cell
    return cells


def marks_in(value: Any, rows: Grid) -> frozenset[Cell]:
    """The cells that `value` picks out, as a copy of the board, a table, bits or a set."""
    height, width = len(rows), len(rows[0])
    if type(value) is int:
        value = {bit for bit in range(height * width) if value >> bit & 1}
    if not isinstance(value, COLLECTIONS) or isinstance(value, Row):
        return frozenset()
    border = (len(value) - height) // 2
    wide = width + len(value) - height
    if isinstance(value, dict):
        table = {cell: item for key, item in value.items() for cell in _as_cells(key, width)[:1]}
    elif border in BORDERS and all(type(row) in (list, Row) and len(row) == wide for row in value):
        table = {
            (r, c): item
            for r, row in enumerate(value, -border)
            for c, item in enumerate(row, -border)
        }
    elif len(value) == height * width and all(type(item) is bool for item in value):
        table = {divmod(index, width): item for index, item in enumerate(value)}
    else:
        table = {cell: True for item in value for cell in _as_cells(item, width)[:1]}
    table = {(r, c): item for (r, c), item in table.items() if 0 <= r < height and 0 <= c < width}
    if Row in map(type, value) or any(isinstance(item, str | None) for item in table.values()):
        return frozenset((r, c) for (r, c), item in table.items() if item != rows[r][c])
    return frozenset(cell for cell, item in table.items() if isinstance(item, int) and item)


class Child(NamedTuple):
    prefix: str
    node: object
    holder: Any  # the parent's dict or list of children
    key: Any


class Nodes:
    """Names the nodes of a trie: the largest tree of letters in reach that spells a word."""

    def __init__(self, words: Collection[str]) -> None:
        self.words = {*words, *(word[::-1] for word in words)}
        letters = sorted(set("".join(words)))
        self.letters: dict[object, str] = {letter: letter for letter in letters}  # by key or slot
        self.letters |= {ord(x) - ord(first): x for first in "\0Aa" for x in letters if x >= first}
        self.prefixes: dict[int, str] = {}
        self.met: dict[int, object] = {}  # holding a value keeps its id from reuse
        self.watched: list[Child] = []

    def name(self, value: object) -> str | None:
        prefix = self.prefixes.get(id(value))
        return None if prefix is None else node_name(prefix)

    def meet(self, values: Collection[Any], frames: Collection[FrameType]) -> None:
        """If any of `values` might be a node that has no name yet, look for its trie."""
        new = {id(v): v for v in values if id(v) not in self.met and _could_be_node(v)}
        self.met |= new
        if not new or len(self.prefixes) >= MOST_NODES:
            return
        held = {id(v): v for frame in frames for v in held_by(frame).values() if _could_be_node(v)}
        roots = [value for value in held.values() if not self.prefixes.get(id(value))]
        for child in (tree := max(map(self._tree, roots), key=len, default=[])):
            if id(child.node) not in self.prefixes:
                for value, prefix in (child.holder, child.prefix[:-1]), (child.node, child.prefix):
                    self.prefixes[id(value)], self.met[id(value)] = prefix, value
                if child.prefix and len(tree) <= MOST_CHILDREN_WATCHED:
                    self.watched.append(child)

    def removals(self) -> Iterator[str]:
        """Each child that has gone since the last call."""
        for index, (prefix, node, holder, key) in reversed([*enumerate(self.watched)]):
            if (
                not holder
                or (holder.get(key) if isinstance(holder, dict) else holder[key]) is not node
            ):
                del self.watched[index]
                yield f"removes child {quoted(prefix[-1])} from {node_name(prefix[:-1])}"

    def _tree(self, root: object) -> list[Child]:
        tree, seen = [Child("", root, root, None)], {id(root)}
        for parent in tree:
            for child in self._children(parent):
                if id(child.node) in seen:  # a shared node has no one prefix
                    return []
                seen.add(id(child.node))
                tree.append(child)
            if len(tree) >= MOST_NODES:
                return tree
        return tree if any(child.prefix in self.words for child in tree[1:]) else []

    def _children(self, parent: Child) -> Iterator[Child]:
        node: Any = parent.node
        fields = dict(enumerate(node)) if isinstance(node, list) else _attributes(node)
        if isinstance(node, dict):
            fields = {key: part for key, part in node.items() if isinstance(key, str) and key[1:]}
        for holder in [node, *(fields.values() if len(fields) < 26 else ())]:
            if isinstance(holder, dict) or (isinstance(holder, list) and len(holder) >= 26):
                for key, child in holder.items() if isinstance(holder, dict) else enumerate(holder):
                    alike = isinstance(child, type(node)) or isinstance(node, type(child))
                    if key in self.letters and (alike or _attributes(child)):
                        yield Child(parent.prefix + self.letters[key], child, holder, key)


class Finds:
    """Notices strings being added to collections. One that ever loses any holds no results."""

    def __init__(self) -> None:
        self.before: dict[int, tuple[object, int, Counter[str]]] = {}
        self.shrunk: set[int] = set()

    def additions(self, held: Collection[Any]) -> Iterator[tuple[int, str]]:
        """The id of a collection and a string, for each that has been added since the last call."""
        for value in held:
            if isinstance(value, list | set | dict | deque) and not isinstance(value, Row):
                _, size, before = self.before.get(id(value), (None, None, None))
                if size != len(value):
                    now = Counter("".join(item) for item in value if isinstance(item, str))
                    self.before[id(value)] = value, len(value), now
                    if before is not None:
                        self.shrunk |= {id(value)} if before - now else set()
                        yield from ((id(value), text) for text in sorted(now - before))


def _as_cells(value: Any, width: int) -> list[Cell]:
    if type(value) is int:
        return [divmod(value, width)]
    if type(value) is complex and value.real % 1 == value.imag % 1 == 0:
        value = int(value.real), int(value.imag)
    if isinstance(value, tuple | list) and len(value) == 2 and {*map(type, value)} == {int}:
        return [(value[0], value[1]), (value[1], value[0])]
    return []


def _attributes(value: object) -> dict[str, Any]:
    """An object's data, with its class's, read without running any of the learner's code."""
    kind = value if isinstance(value, type) else type(value)
    if kind.__module__ in ("builtins", "collections") or isinstance(value, ModuleType | Tile | Row):
        return {}
    found = {}
    for name, part in vars(kind).items():
        if isinstance(part, MemberDescriptorType) and kind is not value:
            with suppress(AttributeError):
                found[name] = part.__get__(value)
        elif isinstance(part, COLLECTIONS) and not name.startswith("__"):
            found[name] = part
    return found | vars(value) if kind is not value and kind.__dictoffset__ else found


def _could_be_node(value: object) -> bool:
    if isinstance(value, list):  # a row of slots, or a record that holds the children
        return len(value) >= 26 or any(isinstance(part, dict) for part in value)
    return isinstance(value, dict) or bool(_attributes(value))
