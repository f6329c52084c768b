"""Kinds of argument that several commands take."""

import argparse
import os
from pathlib import Path


def user_path(text: str) -> Path:
    """Not every shell expands ~. Path.expanduser would raise on a name such as ~draft.py."""
    return Path(os.path.expanduser(text))


def whole(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number from 1, not {text!r}")
    return int(text)
