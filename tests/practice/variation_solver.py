"""A solver for any variation, written from the statements. It shares no code with the oracle.

It reads the twists from the name, walks a trie, and counts its work. `memo` and `trim` add those
short cuts, whether or not they are right.
"""

from collections import Counter


class Node:
    def __init__(self):
        self.children, self.word = {}, None


def moves_for(has):
    span = range(-2, 3)
    reach = {"knight": [5], "diagonal": [1, 2]}
    lengths = next((reach[key] for key in reach if key in has), [1])
    moves = [(y, x) for y in span for x in span if y * y + x * x in lengths]
    return [(y, x) for y, x in moves if y >= 0 or "down" not in has]


def solver_for(name, memo=None, trim=False, backwards=False, steps=None):
    has = set(name.split("-"))
    moves = moves_for(has)[:: -1 if backwards else 1]
    allowed = 99 if "reuse" in has else 2 if "twice" in has else 1

    def solve(board, wanted):
        height, width, root = len(board), len(board[0]), Node()
        for word in [wanted] if isinstance(wanted, str) else wanted:
            node = root
            for letter in word:
                node = node.children.setdefault(letter, Node())
            node.word = word
        stood, known = Counter(), {}

        def at(y, x):
            if "wrap" in has:
                y, x = y % height, x % width
            return y, x, board[y][x] if y in range(height) and x in range(width) else None

        def walk(y, x, node, heading, bends, spare):
            """How many paths from this tile end each word, with each score."""
            key = (y, x, node) + (heading, bends, spare) * (memo == "with the path's state")
            if memo and key in known:
                return known[key]
            if steps is not None:
                steps[node] += 1
            ends = Counter({(node.word, y + 1): 1} if node.word else {})
            if trim:
                node.word = None
            stood[y, x] += 1
            for move in moves if node.children else ():
                down, across, tile = at(y + move[0], x + move[1])
                if tile == "#" and "walls" in has:
                    down, across, tile = at(y + 2 * move[0], x + 2 * move[1])
                bent = bends + (heading not in (None, move))
                if tile and not (bent > 2 and "turns" in has):
                    for (word, score), n in enter(down, across, node, move, bent, spare).items():
                        ends[word, score + y + 1] += n
            stood[y, x] -= 1
            known[key] = ends
            return ends

        def enter(y, x, parent, heading, bends, spare):
            tile, ends = board[y][x], Counter()
            if stood[y, x] < allowed and not (tile == "#" and "walls" in has):
                for letter, node in parent.children.items():
                    fits = letter == tile or (tile == "?" and "blanks" in has)
                    if fits or spare:
                        ends.update(walk(y, x, node, heading, bends, spare and fits))
            return ends

        ends = Counter()
        for y in range(height):
            for x in range(width):
                ends.update(enter(y, x, root, None, 0, "wrong" in has))
        words = sorted({word for word, _ in ends})
        return {
            "one": bool(words),
            "all": words,
            "count": ends.total(),
            "longest": min(words, key=lambda word: (-len(word), word), default=""),
            "score": max((score for _, score in ends), default=0),
        }[name.rpartition("-")[2]]

    return solve
