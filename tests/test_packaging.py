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
    pins = PROJECT["dependency-groups"]["exact"] + PROJECT["dependency-groups"]["test"]
    expected = [pin.replace("==", "=").replace("matplotlib", "matplotlib-base") for pin in pins]
    *packages, local = environment["dependencies"]
    python = f"python{PROJECT['project']['requires-python']}"
    assert sorted(packages) == sorted([*expected, python, "pip"])
    assert local == {"pip": ["-e ."]}
    assert environment["channels"] == ["conda-forge", "nodefaults"]


def test_users_get_lower_bounds_and_development_gets_exact_versions():
    everywhere = [each for each in PROJECT["project"]["dependencies"] if ";" not in each]
    exact = PROJECT["dependency-groups"]["exact"]
    assert [each.split(">=")[0] for each in everywhere] == [each.split("==")[0] for each in exact]


def test_the_readers_and_the_fast_solver_load_only_when_used():
    program = "import sys, wordgrid; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "wordgrid.solvers" in loaded and not loaded & {"wordgrid.fast", "wordgrid.reading"}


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
    loaded = packages_loaded_by("import wordgrid.show; from wordgrid.practice import check")
    assert "wordgrid" in loaded
    assert not loaded & {"matplotlib", "ipywidgets"}


def test_node_settings_do_not_reach_into_a_virtual_environment_in_the_clone():
    """With "type": "module" above it, JupyterLab's own yarn script crashes at every launch."""
    assert "type" not in json.loads((ROOT / "package.json").read_text("utf-8"))
