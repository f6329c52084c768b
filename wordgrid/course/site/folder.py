"""Writing the site without harming anyone's files.

Each page ends with a checksum of its name and text. So a later export can tell its own
untouched pages, which it may replace, from pages that someone has added, copied or edited.
A live site's scripts end with the same line, which JavaScript also reads as a comment.
"""

from hashlib import sha256
from pathlib import Path

from wordgrid.course.files import write_whole

INDEX = "index.html"
STAMP = "<!-- wordgrid export "
KINDS = (".html", ".js", ".txt")


def check_folder(folder: Path) -> None:
    """Refuse anything but a new folder, an empty one, or an earlier export."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a new folder for the site")
    if any(folder.iterdir()) and STAMP not in _text(folder / INDEX):
        raise ValueError(
            f"{folder} was not made by `wordgrid export` and is not empty; name a new folder"
        )


def write_site(folder: Path, pages: dict[str, str]) -> None:
    ours = [path for path in folder.glob("*") if path.suffix in KINDS and _is_untouched(path)]
    for path in (folder / name for name in pages):
        if (path.exists() or path.is_symlink()) and path not in ours:
            raise ValueError(
                f"{path} was added or changed since the last export, so nothing was written; "
                "move it away, or name a new folder"
            )
    folder.mkdir(parents=True, exist_ok=True)
    write_whole({folder / name: _stamped(name, html).encode() for name, html in pages.items()})
    for path in ours:
        if path.name not in pages:  # a lesson that has gone, or a live site's script
            path.unlink()


def _stamped(name: str, html: str) -> str:
    html = html.replace("\r\n", "\n").replace("\r", "\n")  # as it will be read back
    return f"{html}{STAMP}{sha256((name + html).encode()).hexdigest()} -->\n"


def _is_untouched(path: Path) -> bool:
    text = _text(path)
    return text == _stamped(path.name, text.rpartition(STAMP)[0])


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() and not path.is_symlink() else ""
