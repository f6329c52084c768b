"""Jupyter reads this when `wordgrid lab` starts it, and supplies `c`."""

import os
import sys

# With no terminal of its own, Jupyter would start login shells, and those reset PATH.
if os.name != "nt" and not sys.stdout.isatty():
    shell = os.environ.get("SHELL") or "sh"
    c.ServerApp.terminado_settings = {"shell_command": [shell]}  # type: ignore[name-defined]  # noqa: F821
