"""Every web page that we write comes from a template, in which text is escaped unless `safe`."""

from jinja2 import Environment, PackageLoader

TEMPLATES = Environment(
    loader=PackageLoader("wordgrid", "course"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def render(template: str, **values: object) -> str:
    """`template` is a path from this folder, without its .html.j2."""
    return TEMPLATES.get_template(f"{template}.html.j2").render(values)
