"""Packs a player's data, poster, script and styles into one piece of HTML."""

import json
import re
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files

from wordgrid.show import palette
from wordgrid.show.picture import Picture, printable, prose

WEB = files("wordgrid.show.player") / "web"
IMPORT = re.compile(r'^import [^;]* from "\./(\w+)\.js";$', re.MULTILINE)
COLOURS = ("PAPER", "TILE_EDGE", "CORRIDOR", "STEP", "PRUNE", "FIND", "REPEAT", "CACHED")
LAYOUTS = ("phone", "projected")  # style sheets that come last, to override the rest
INVITATION = "This is a still picture. Run the cell to bring it to life."


def embed(entry: str, data: Mapping[str, object], poster: Picture, text: str) -> Picture:
    """The player that `entry`.js mounts. Where scripts cannot run, the poster shows instead."""
    tag, script = _script(entry)
    packed = escape(json.dumps(data, separators=(",", ":")), quote=False).replace("'", "&#39;")
    return Picture(
        f"<{tag} data-player='{packed}'>{poster.html}<div><em>{prose(INVITATION)}</em></div>"
        f"</{tag}><script>{script}</script>",
        printable(text),
    )


@cache
def _script(entry: str) -> tuple[str, str]:
    modules = list(dict.fromkeys([*_needed("shell"), *_needed(entry), *LAYOUTS]))
    code = "".join(_one_line(IMPORT.sub("", _read(f"{name}.js"))) for name in modules)
    colours = "".join(f"--{name}:{getattr(palette, name)};" for name in COLOURS)
    css = f":host{{{colours}}}" + "".join(_one_line(_read(f"{name}.css")) for name in modules)
    css = re.sub(r"(?<=[:;,{]) | (?=[{}/])|;(?=})|(?<=/) |\b0(?=\.)", "", css)
    # A page defines a tag only once, so an older stored player must not share this one's name.
    tag = f"wordgrid-{entry}-{sha256((code + css).encode()).hexdigest()[:8]}"
    return tag, f'(()=>{{"use strict";{code}define("{tag}",{json.dumps(css)},mount);}})();'


def _needed(module: str) -> list[str]:
    """`module`, after all that it imports."""
    imported = IMPORT.findall(_read(f"{module}.js"))
    return [*(needed for name in imported for needed in _needed(name)), module]


def _read(name: str) -> str:
    return (WEB / name).read_text("utf-8") if (WEB / name).is_file() else ""


def _one_line(source: str) -> str:
    """Every player stores its own copy, so comments and indents are left behind.

    The lint rules keep this safe: every statement has its semicolon, and a comment its own line.
    """
    lines = (line.strip().removeprefix("export ") for line in source.splitlines())
    kept = (line for line in lines if line and not line.startswith(("//", "/*")))
    return "".join(line if line.endswith(tuple(";,{}([")) else f"{line} " for line in kept)
