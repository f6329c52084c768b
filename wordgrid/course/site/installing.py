"""What lets a hosted site be installed as an app, and work with no network."""

import json
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from wordgrid.show.palette import PAPER, STEP


def installing_files(site: Mapping[str, str], edition: str) -> dict[str, str]:
    """For a `site` whose pages ask for its scripts by their `edition`."""
    manifest = {
        "name": "wordgrid",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "theme_color": STEP,
        "icons": [
            {"src": icon(side), "type": "image/png", "sizes": f"{side}x{side}"}
            for side in (192, 512)
        ],
    }
    copy = {
        "edition": sha256(json.dumps(dict(site)).encode()).hexdigest()[:10],
        "files": [quote(name) + f"?{edition}" * name.endswith(".js") for name in site],
    }
    worker = Path(__file__).with_name("service-worker.js").read_text("utf-8")
    return {
        "manifest.json": json.dumps(manifest),
        "service-worker.js": f"const SITE = {json.dumps(copy)};\n{worker}",
    }


@cache
def icon(side: int) -> str:
    """Four tiles that spell "word", as the address of a PNG, which is what an iPhone needs."""
    figure = Figure((1, 1), facecolor=STEP)
    font = {"family": "monospace", "weight": "bold", "size": 19, "color": STEP}
    for place, letter in enumerate("word"):
        x, y = 0.31 + 0.38 * (place % 2), 0.69 - 0.38 * (place // 2)
        figure.add_artist(Rectangle((x - 0.17, y - 0.17), 0.34, 0.34, color=PAPER, linewidth=0))
        figure.text(x, y - 0.075, letter, font, ha="center")
    figure.savefig(png := BytesIO(), format="png", dpi=side)
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
