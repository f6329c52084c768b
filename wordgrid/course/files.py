"""Writing files so that nobody's own is harmed, and a full disk or Ctrl-C leaves no part of one."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

# What a file manager leaves in a folder that it has shown. macOS also pairs a file with ._NAME.
LITTER = {
    ".ds_store",
    ".localized",
    "icon\r",
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    ".directory",
}


def is_litter(path: Path) -> bool:
    return path.name.lower() in LITTER or path.name.startswith("._")


def write_whole(files: dict[Path, bytes]) -> None:
    """Write every file under another name, and only then rename them into place."""
    drafts = {path: path.with_name(f".wordgrid-{uuid4().hex}.part") for path in files}
    try:
        for path, content in files.items():
            drafts[path].write_bytes(content)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # not the draft's name
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def check_replaceable(path: Path, sign: str) -> None:
    """Raise unless `path` is new, or is a file of ours, which has `sign` near its start."""
    if path.exists() and not (path.is_file() and sign.encode() in path.read_bytes()[:300]):
        raise ValueError(f"{path} exists and was not written by this command; name another file")


class OutputFolder(NamedTuple):
    """A folder for a command's files, as it stands now."""

    path: Path
    command: str
    is_ours: bool  # the command has written there before
    untouched: set[Path]  # what it wrote then, and nobody has changed since

    def check(self, names: Iterable[str] = ()) -> None:
        """Raise unless the files with these names can be written there."""
        if self.path.is_file():
            raise ValueError(f"{self.path} is a file; name a new folder")
        if self.path.exists() and not self.is_ours and not all(map(is_litter, self.path.iterdir())):
            raise ValueError(
                f"{self.path} was not made by `{self.command}` and is not empty; name a new folder"
            )
        for path in (self.path / name for name in names):
            if os.path.lexists(path) and path not in self.untouched:
                raise ValueError(
                    f"{path} was added or changed since `{self.command}` wrote that folder, "
                    "so nothing was written; move it away, or name a new folder"
                )

    def write(self, files: dict[str, bytes]) -> None:
        """These take the place of all the untouched files."""
        self.check(files)
        contents = {self.path / name: content for name, content in files.items()}
        for path in contents:
            path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(contents)
        for path in self.untouched - contents.keys():
            path.unlink()
