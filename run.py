"""Run a command in this clone's own environment, on any system: `python run.py wordgrid lab`.

The first run installs uv into .uv, and uv installs everything else into .venv.
"""

import signal
import subprocess
import sys
from pathlib import Path

UV_VERSION = "0.13.15"
CLONE = Path(__file__).resolve().parent


def main() -> int:
    folder = CLONE / ".uv"
    if not (folder / f"uv-{UV_VERSION}.dist-info").exists():
        # The Microsoft Store's pip defaults to --user, which cannot go with a target folder.
        install = ["pip", "install", "--no-user", "-qUt", str(folder), f"uv=={UV_VERSION}"]
        if status := subprocess.call([sys.executable, "-m", *install]):
            return status
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to answer
    return subprocess.call([folder / "bin" / "uv", "run", "--project", CLONE, *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
