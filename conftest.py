"""Settings for every test. They stand here so that they reach the notebooks too."""

import os
import sys
from collections.abc import Iterator
from unittest.mock import patch

import pytest
from hypothesis import settings

from wordgrid.practice.exercises import EXERCISES

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=200)
settings.load_profile("seeded")

# Containers often set this, and then each of the tests' many processes compiles all its imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.hookimpl(tryfirst=True)  # before -m and xdist read the marks
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker("browser")
        if _shares_state_with_its_file(item):
            item.add_marker(pytest.mark.xdist_group(item.nodeid.partition("::")[0]))


@pytest.fixture
def own_exercises() -> Iterator[None]:
    """What the test adds with `define` or `add_cases` is forgotten afterwards."""
    with patch.dict(EXERCISES):
        yield


def _shares_state_with_its_file(item: pytest.Item) -> bool:
    """Such tests go to one worker: a notebook's cells, and the users of a module's fixture."""
    if not isinstance(item, pytest.Function):
        return True
    fixtures = item._fixtureinfo.name2fixturedefs.values()  # pytest has no public way to ask
    return any(overrides[-1].scope == "module" for overrides in fixtures)
