"""Each notebook as one page, through nbconvert."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from html import unescape
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import nbformat
from nbconvert.exporters.templateexporter import TemplateExporter
from nbconvert.filters.highlight import Highlight2HTML
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook

from wordgrid.course.site.cells import outline, prepare
from wordgrid.course.site.folder import INDEX
from wordgrid.course.site.prose import prose
from wordgrid.course.site.runtime import live_files
from wordgrid.samples import TREASURE_GRID, TREASURES
from wordgrid.show import draw
from wordgrid.solvers import find_path

CLASS = "class.html"
FENCE_OR_SECTION = re.compile(r"^```.*?^```|^## ", re.MULTILINE | re.DOTALL)


class Page(NamedTuple):
    name: str
    title: str
    notebook: NotebookNode

    @property
    def stem(self) -> str:
        return self.name.removesuffix(".html")

    @property
    def link(self) -> tuple[str, str]:
        return quote(self.name), "The class, for a projector" if self.name == CLASS else self.title


def site_files(notebooks: Sequence[Path], live: bool) -> dict[str, str]:
    """The text of every file, by name, the index first."""
    pages = [_read(path) for path in notebooks]
    keys: Counter[str] = Counter()
    for page in pages:
        prepare(page.notebook, page.stem, keys, live)
    course = [{"name": p.stem, "title": p.title, "cells": outline(p.notebook)} for p in pages]
    scripts = live_files(course) if live else {}
    exporter = TemplateExporter(  # type: ignore[no-untyped-call]
        template_name="base",
        raw_template=_asset("page.html.j2"),
        filters={
            "prose": partial(prose, pages=[INDEX, *(page.name for page in pages)]),
            "highlight": Highlight2HTML(pygments_lexer="ipython3"),  # type: ignore[no-untyped-call]
        },
    )
    style = _asset("site.css") + (_asset("web/live.css") if live else "")
    common = {
        "style": style,
        "script": _asset("screens.js"),
        # In the scripts' addresses, so that a browser never pairs a new page with old ones.
        "live": live and sha256("".join(scripts.values()).encode()).hexdigest()[:10],
    }

    def render(page: Page, kind: str, **more: object) -> str:
        resources = {"title": page.title, "stem": page.stem, "kind": kind, **common, **more}
        return str(exporter.from_notebook_node(page.notebook, resources)[0])

    site = {
        INDEX: render(
            Page(INDEX, "Finding words in a grid", new_notebook()),
            "index",
            contents=[page.link for page in pages],
            picture=draw(TREASURE_GRID, path=find_path(TREASURE_GRID, TREASURES[0])).html,
        )
    }
    links = [None, *(page.link if page.name != CLASS else None for page in pages), None]
    for page, previous, following in zip(pages, links, links[2:], strict=False):
        if page.name == CLASS:
            projected = style + _asset("class.css")
            site[CLASS] = render(page, "class", style=projected, screens=screens(page.notebook))
        else:
            site[page.name] = render(page, "lesson", previous=previous, following=following)
    return site | scripts


def screens(notebook: NotebookNode) -> list[list[NotebookNode]]:
    """The cells in groups, a new one at each `##` heading, even in the middle of a cell."""
    groups: list[list[NotebookNode]] = [[]]
    for cell in notebook.cells:
        if cell.cell_type != "markdown":
            groups[-1].append(cell)
            continue
        cuts = [m.start() for m in FENCE_OR_SECTION.finditer(cell.source) if m[0] == "## "]
        for start, end in zip([0, *cuts], [*cuts, None], strict=True):
            if text := cell.source[start:end].strip():
                if start in cuts:
                    groups.append([])
                groups[-1].append(new_markdown_cell(text))
    return [group for group in groups if group]


def _read(path: Path) -> Page:
    notebook = nbformat.read(path, as_version=4)
    text = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^# .+", text, re.MULTILINE)
    title = unescape(re.sub(r"<[^>]*>", "", prose(heading[0], ()))) if heading else path.stem
    return Page(f"{path.stem}.html", title.strip("¶\n"), notebook)  # ¶ is the heading's own link


def _asset(name: str) -> str:
    return (files("wordgrid.course.site") / name).read_text("utf-8")
