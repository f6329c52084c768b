"""A notebook's Markdown as HTML that needs no network: formulas are drawn, links are local."""

import re
from base64 import b64encode
from collections.abc import Collection, Mapping
from html import escape, unescape
from mimetypes import guess_type
from urllib.parse import unquote, urlsplit

from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from wordgrid.course.edition.links import file_at

EM = 100  # drawing units
SVG_COMMANDS = {Path.MOVETO: "M", Path.LINETO: "L", Path.CURVE3: "Q", Path.CURVE4: "C"}
SPELLINGS = {"le": r"\leq", "ge": r"\geq", "tfrac": r"\frac", "lvert": "|", "rvert": "|"}
CODE_OR_FORMULA = re.compile(r"<(code|pre)\b.*?</\1>|<[^>]*>|\$\$?([^$<]+)\$\$?", re.DOTALL)
LINK = re.compile(r'<a\b([^>]*?)href="([^"]*)"([^>]*)>(.*?)</a>', re.DOTALL)
PICTURE = re.compile(r"""(<img\b[^>]*?src=["'])([^"']*)""")


def formula(tex: str) -> str:
    """Inline SVG in the colour and size of the text, or the source where mathtext cannot cope."""
    tex = " ".join(tex.split())
    known = re.sub(r"\\([a-z]+)", lambda match: SPELLINGS.get(match[1], match[0]), tex)
    try:
        outline = TextPath((0, 0), f"${known}$", EM, FontProperties(math_fontfamily="stix"))
    except ValueError:
        return f'<code class="formula">{escape(tex)}</code>'
    strokes = "".join(
        SVG_COMMANDS[code] + " ".join(f"{value:.1f}" for value in points)
        for points, code in outline.iter_segments(simplify=False)
        if code in SVG_COMMANDS
    )
    if not strokes:
        return ""
    left, bottom, width, height = outline.get_extents().padded(3).bounds
    return (
        f'<svg class="formula" role="img" aria-label="{escape(tex)}" '
        f'viewBox="{left:.1f} {-bottom - height:.1f} {width:.1f} {height:.1f}" '
        f'style="width:{width / EM:.2f}em;vertical-align:{bottom / EM:.2f}em">'
        f'<path transform="scale(1 -1)" d="{strokes}"/></svg>'
    )


class Renderer(IPythonRenderer):
    def inline_math(self, body: str) -> str:
        return formula(body)

    def block_math(self, body: str) -> str:
        return f'<span class="displayed">{formula(body)}</span>'

    def block_html(self, html: str) -> str:
        """Markdown is off inside a tag such as <summary>, but Jupyter still draws formulas."""
        return CODE_OR_FORMULA.sub(
            lambda match: formula(unescape(match[2])) if match[2] else match[0], html + "\n"
        )


def prose(source: str, pages: Collection[str], files: Mapping[str, bytes] | None = None) -> str:
    """A link that leads to none of the site's `pages` or the lessons' `files` becomes plain text.

    Those files go inside the page, since it may fetch nothing.
    """

    def whole(address: str) -> str | None:
        path = file_at(unescape(address))
        if not (files and path and path in files):
            return None
        kind = guess_type(path)[0] or "application/octet-stream"
        return f"data:{kind};base64,{b64encode(files[path]).decode()}"

    def relink(match: re.Match[str]) -> str:
        before, address, after, text = match.groups()
        link = urlsplit(address)
        if data := whole(address):
            name = escape(unquote(link.path.rpartition("/")[2]))
            return f'<a download="{name}" href="{data}">{text}</a>'
        if link.scheme or link.netloc or not link.path:
            return match[0]
        page = re.sub(r"\.ipynb$", ".html", link.path.removeprefix("./"))
        if unquote(page) not in pages:
            return text
        return f'<a{before}href="{link._replace(path=page).geturl()}"{after}>{text}</a>'

    html = LINK.sub(relink, MarkdownWithMath(Renderer(escape=False)).render(source))
    return PICTURE.sub(lambda match: match[1] + (whole(match[2]) or match[2]), html)
