"""Each notebook as one page."""

import re
from collections import Counter
from copy import deepcopy
from functools import partial
from hashlib import sha256
from html import unescape
from typing import NamedTuple

from nbconvert.filters.ansi import ansi2html
from nbconvert.filters.highlight import Highlight2HTML
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from wordgrid.course.edition.edition import Edition
from wordgrid.course.edition.links import ONWARD
from wordgrid.course.rendering import render
from wordgrid.course.site.cells import outline, prepared
from wordgrid.course.site.folder import INDEX
from wordgrid.course.site.installing import icon, installing_files
from wordgrid.course.site.prose import prose
from wordgrid.course.site.runtime import live_files
from wordgrid.practice.exercises import edition_record
from wordgrid.samples import TREASURE_GRID, TREASURES
from wordgrid.show import draw
from wordgrid.solvers import find_path

FENCE_OR_SECTION = re.compile(r"^```.*?^```|^## ", re.MULTILINE | re.DOTALL)


class Page(NamedTuple):
    name: str
    title: str
    cells: list[NotebookNode]

    @property
    def file(self) -> str:
        return f"{self.name}.html"


def site_files(edition: Edition, live: bool) -> dict[str, str]:
    """The text of every file, by name, the index first."""
    if "index.ipynb" in map(str.lower, edition.lessons):
        raise ValueError(f"the site's front page is {INDEX}, so give index.ipynb another name")
    keys: Counter[str] = Counter()
    pages = [_page(name, edition, keys, live) for name in edition.lessons]
    course = [{**page._asdict(), "cells": list(map(outline, page.cells))} for page in pages]
    beside = edition.beside | {edition_record.FILE.as_posix(): bytes(edition.record)}
    scripts = live_files(course, beside) if live else {}
    # In the scripts' addresses, so that a browser never pairs a new page with old ones.
    digest = sha256("".join(scripts.values()).encode()).hexdigest()[:10]
    fill = partial(
        render,
        live=live,
        is_own=edition.record.is_own,
        edition=digest,
        icon=live and icon(180),
        prose=partial(prose, pages=[INDEX, *(page.file for page in pages)], files=edition.beside),
        highlight=Highlight2HTML(pygments_lexer="ipython3"),  # type: ignore[no-untyped-call]
        ansi2html=ansi2html,
    )
    cover = Page("index", "Finding words in a grid", [])
    picture = draw(TREASURE_GRID, path=find_path(TREASURE_GRID, TREASURES[0]))
    site = {INDEX: fill("site/templates/index", page=cover, pages=pages, picture=picture)}
    lessons = [None, *(page if page.name != "class" else None for page in pages), None]
    for page, previous, following in zip(pages, lessons, lessons[2:], strict=False):
        if page.name == "class":
            html = fill("site/templates/class", page=page, screens=screens(page.cells))
        else:
            html = fill("site/templates/lesson", page=page, previous=previous, following=following)
        site[page.file] = html
    site |= scripts
    return site | installing_files(site, digest) if live else site


def screens(cells: list[NotebookNode]) -> list[list[NotebookNode]]:
    """The cells in groups, a new one at each `##` heading, even in the middle of a cell."""
    groups: list[list[NotebookNode]] = [[]]
    for cell in cells:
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


def _page(file: str, edition: Edition, keys: Counter[str], live: bool) -> Page:
    name, cells = file.removesuffix(".ipynb"), deepcopy(edition.lessons[file].cells)
    texts = [cell for cell in cells if cell.cell_type == "markdown"]
    for cell in texts:
        cell.source = ONWARD.sub("", cell.source)  # a page ends with such links of its own
    heading = re.search(r"^# .+", "\n\n".join(cell.source for cell in texts), re.MULTILINE)
    title = unescape(re.sub(r"<[^>]*>", "", prose(heading[0], ()))) if heading else name
    title = title.strip("¶\n")  # ¶ is the heading's own link
    return Page(name, title, list(prepared(cells, name, edition, keys, live)))
