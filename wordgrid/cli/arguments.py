"""Kinds of argument that several commands take."""

import argparse
import os
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any


def user_path(text: str) -> Path:
    """Not every shell expands ~. Path.expanduser would raise on a name such as ~draft.py."""
    return Path(os.path.expanduser(text))


class OnePath(argparse.Action):
    """By itself, argparse would drop all but the last without a word."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        args: argparse.Namespace,
        text: Any,
        option_string: str | None = None,
    ) -> None:
        if getattr(args, self.dest):
            parser.error(f"give {self.option_strings[0]} only once; that file may import others")
        setattr(args, self.dest, user_path(text))


def share(text: str) -> float:
    with suppress(ValueError, ZeroDivisionError):
        if len(text) < 20 and "e" not in text.lower() and 0 <= Fraction(text) <= 1:
            return float(Fraction(text))
    raise argparse.ArgumentTypeError(f"give a fraction from 0 to 1, such as 0.5, not {text!r}")


def whole(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number from 1, not {text!r}")
    return int(text)
