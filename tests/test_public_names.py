"""The compatibility promise: everything in cases/public.txt exists, and nothing is left off it."""

import inspect
import pkgutil
from pathlib import Path

import pytest

from wordgrid.practice import progress, solution

LINES = (Path(__file__).parent / "cases" / "public.txt").read_text("utf-8").splitlines()
EXERCISES = [line.split()[1] for line in LINES if line.startswith("exercise ")]
NAMES = {name: rest for name, *rest in map(str.split, LINES) if name != "exercise"}
MODULES = ["", ".boggle", ".practice", ".samples", ".show", ".show.charts", ".show.panels"]


@pytest.mark.parametrize("name", NAMES)
def test_a_promised_name_keeps_its_parameters(name):
    thing, promised = pkgutil.resolve_name(name), NAMES[name]
    if promised:
        assert list(inspect.signature(thing).parameters)[: len(promised)] == promised


@pytest.mark.parametrize("module", MODULES)
def test_every_exported_name_is_promised(module):
    exported = pkgutil.resolve_name(f"wordgrid{module}").__all__
    assert {f"wordgrid{module}:{name}" for name in exported} <= set(NAMES)


def test_the_exercises_keep_their_names():
    assert all(solution(name).source for name in EXERCISES)
    assert f" of {len(EXERCISES)} exercises" in repr(progress())
