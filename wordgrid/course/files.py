"""Writing a file so that a full disk or Ctrl-C never leaves part of one."""

from pathlib import Path
from uuid import uuid4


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
