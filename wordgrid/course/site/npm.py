"""The live site's npm packages: getting them, once, into the user's cache, and bundling them."""

import json
import os
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

WANTED = Path(__file__).with_name("npm-packages.json").read_text("utf-8")
VERSIONS: dict[str, str] = json.loads(WANTED)["dependencies"]
OPTIONS = ["--ignore-scripts", "--no-audit", "--fetch-retries=0", "--fetch-timeout=60000"]
WAY_OUT = "or leave out --live for a site that runs no Python"


def packages() -> Path:
    """A node_modules folder that has the exact versions. It appears whole or not at all."""
    cache = user_cache_path("wordgrid")
    folder = cache / f"npm-{sha256(WANTED.encode()).hexdigest()[:12]}"
    if not (npm := shutil.which("npm")):
        raise ValueError(
            f"--live needs npm to get Python for the browser: install Node.js, {WAY_OUT}"
        )
    if _is_whole(folder):
        return folder
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as draft:
        Path(draft, "package.json").write_text(WANTED, "utf-8")
        status = subprocess.run(
            [npm, "install", "--prefix=.", *OPTIONS], cwd=draft, capture_output=True
        )
        if status.returncode or not _is_whole(fetched := Path(draft, "node_modules")):
            raise ValueError(
                "npm could not get Python for the browser: connect to the network "
                f"(it is needed only once) and try again, {WAY_OUT}"
            )
        if not _is_whole(folder):  # another export may have finished first
            shutil.rmtree(folder, ignore_errors=True)
            fetched.rename(folder)
    return folder


def bundle(entry: Path, modules: Path) -> str:
    """One plain script, made of `entry` and all that it imports."""
    options = ["--bundle", "--minify", "--target=es2022,safari16", "--log-level=error"]
    options.append("--loader:.css=text")
    return subprocess.check_output(
        ["node", modules / "esbuild" / "bin" / "esbuild", entry, *options],
        env=os.environ | {"NODE_PATH": str(modules)},
        encoding="utf-8",
    )


def _is_whole(folder: Path) -> bool:
    return all((folder / name / "package.json").is_file() for name in VERSIONS)
