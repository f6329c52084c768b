"""What gets installed, and what importing it costs."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def test_the_conda_environment_has_the_same_pins():
    environment = yaml.safe_load((ROOT / "environment.yml").read_text("utf-8"))
    pins = PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["test"]
    expected = [pin.replace("==", "=").replace("matplotlib", "matplotlib-base") for pin in pins]
    *packages, local = environment["dependencies"]
    python = f"python{PROJECT['project']['requires-python']}"
    assert sorted(packages) == sorted([*expected, python, "pip"])
    assert local == {"pip": ["-e ."]}
    assert environment["channels"] == ["conda-forge", "nodefaults"]


def packages_loaded_by(statement):
    program = (
        f"import sys; before = set(sys.modules); {statement}; "
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    return set(loaded) - sys.stdlib_module_names


def test_the_module_needs_only_the_standard_library():
    assert packages_loaded_by("import wordgrid, wordgrid.boggle, wordgrid.samples") == {"wordgrid"}


def test_lessons_without_charts_do_not_wait_for_matplotlib():
    loaded = packages_loaded_by("import wordgrid.show, wordgrid.practice")
    assert "wordgrid" in loaded
    assert not loaded & {"matplotlib", "ipywidgets"}


def test_node_settings_do_not_reach_into_a_virtual_environment_in_the_clone():
    """With "type": "module" above it, JupyterLab's own yarn script crashes at every launch."""
    assert "type" not in json.loads((ROOT / "package.json").read_text("utf-8"))
