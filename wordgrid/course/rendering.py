"""Every web page that we write comes from a template, in which text is escaped unless `safe`."""

import re
from functools import partial

from jinja2 import Environment, PackageLoader

from wordgrid.show.picture import with_hanging_indents

TEMPLATES = Environment(
    loader=PackageLoader("wordgrid", "course"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
TEMPLATES.filters["hanging_indents"] = partial(
    re.sub, r"(?s)(?<=<pre>)(?!<code).*?(?=</pre>)", lambda code: with_hanging_indents(code[0])
)


def render(template: str, **values: object) -> str:
    """`template` is a path from this folder, without its .html.j2."""
    return TEMPLATES.get_template(f"{template}.html.j2").render(values)
