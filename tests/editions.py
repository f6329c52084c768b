"""A teacher's folder of lessons, for the tests of editions."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

IMPORTS = "from wordgrid.practice import check, define, hint, progress, solution"
EXTRA = """from wordgrid.practice import define


def count_vowels(word):
    return sum(letter in "aeiou" for letter in word)


def shout(word):
    return word.upper() + "!"


define("vowels", count_vowels, [("oath",), ("queue",)], hints=["`True` counts as 1."])
define("shout", shout, [("oath",)], hints=["Try `upper`."])
"""
DOUBLE = (
    'def double(n):\n    return n + n\n\n\ndefine("double", double, [(1,), (5,)], hints=["Add."])'
)


def blank(function, exercise):
    return f'def {function}(given):\n    ...\n\n\ncheck("{exercise}", {function})'


def text(source):
    return new_markdown_cell(source)


def tagged(tag, source):
    return new_code_cell(source, metadata={"tags": [tag]})


def notebook(*cells):
    return new_notebook(cells=[new_code_cell(c) if isinstance(c, str) else c for c in cells])


def fill(folder, files):
    """A file is text, bytes or a notebook."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        content = nbformat.writes(content) if isinstance(content, dict) else content
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
