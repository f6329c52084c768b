"""The one palette, from Okabe and Ito's set for colour-blind readers.

Colour never works alone: a prune also has a cross or hatching, a find a flag, a step a number.
"""

PAPER = "#ffffff"  # still pictures cannot read the theme, so they bring their own background
INK = "#1f2933"
MUTED = "#5f6b7a"
RULE = "#c9d1da"
TILE = "#f4efe6"
TILE_EDGE = "#b9ab92"
CORRIDOR = "#9aa5b1"

STEP = "#0072b2"
STEP_TINT = "#d3e8f5"
PRUNE = "#d55e00"
PRUNE_TINT = "#fbe0cc"
FIND = "#e69f00"
REPEAT = "#b5508c"
CACHED = "#009e73"

SOLVERS = {"naive": "#a8497f", "trie": "#007a5a", "trimmed": "#2b8fc9", "fast": INK}


def tint(colour: str) -> str:
    """A pale wash of `colour`, on which ink can be read."""
    return "#" + bytes(255 - (255 - part) // 4 for part in bytes.fromhex(colour[1:])).hex()
