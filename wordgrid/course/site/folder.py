"""How an export knows its own pages.

Each page ends with a checksum of its name and text. So a later export can tell its own
untouched pages, which it may replace, from pages that someone has added, copied or edited.
A live site's scripts end with the same line, which JavaScript also reads as a comment.
Its manifest is JSON, which has no comments, so there the line is the last member.
"""

from hashlib import sha256
from pathlib import Path

from wordgrid.course.files import OutputFolder

INDEX = "index.html"
STAMP = "<!-- wordgrid export "
KINDS = (".html", ".js", ".json", ".txt")


def site_folder(folder: Path) -> OutputFolder:
    is_ours = STAMP in _text(folder / INDEX)
    untouched = {path for path in folder.glob("*") if is_ours and _is_untouched(path)}
    return OutputFolder(folder, "wordgrid export", is_ours, untouched)


def stamped(name: str, text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")  # as it will be read back
    return _with_checksum(name, text[:-1] + ', "export": "' if name.endswith(".json") else text)


def _with_checksum(name: str, text: str) -> str:
    closing = '"}' if name.endswith(".json") else ""
    return f"{text}{STAMP}{sha256((name + text).encode()).hexdigest()} -->{closing}\n"


def _is_untouched(path: Path) -> bool:
    text = _text(path) if path.suffix in KINDS else ""
    return text == _with_checksum(path.name, text.rpartition(STAMP)[0])


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() and not path.is_symlink() else ""
