"""What users rely on: everything in cases/public.txt exists, and no export is left off it."""

import inspect
import pkgutil
import re
from contextlib import suppress
from pathlib import Path

import pytest

import wordgrid as wg
from wordgrid.cli import main
from wordgrid.practice import check, progress, solution

LINES = (Path(__file__).parent / "cases" / "public.txt").read_text("utf-8").splitlines()
EXERCISES = [line.split()[1] for line in LINES if line.startswith("exercise ")]
NAMES = {name: rest for name, *rest in map(str.split, LINES) if ":" in name}
COMMANDS = {rest[0]: rest[1:] for kind, *rest in map(str.split, LINES) if kind == "command"}
FIELDS = {rest[0]: rest[1:] for kind, *rest in map(str.split, LINES) if kind == "fields"}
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
    assert set(EXERCISES) <= set(re.findall(r"\w+", repr(progress())))


def help_for(capsys, *command):
    with suppress(SystemExit):
        main([*command, "--help"])
    return capsys.readouterr().out


def test_every_command_is_promised(capsys):
    assert set(re.findall(r"^    (\w+)", help_for(capsys), re.MULTILINE)) == set(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_exactly_its_promised_options(command, capsys):
    options = re.findall(r"^  (--[\w-]+)", help_for(capsys, command), re.MULTILINE)
    assert set(options) == set(COMMANDS[command])


@pytest.mark.parametrize(
    "thing",
    [
        wg.count(wg.exists, ["a"], "a"),
        wg.trace(wg.exists, ["a"], "a"),
        wg.trace(wg.exists, ["a"], "a").events[0],
        check("exists", ...),
    ],
    ids=lambda thing: type(thing).__name__,
)
def test_a_result_has_exactly_its_promised_fields(thing):
    fields = {name for name in dir(thing) if name[0] != "_" and not callable(getattr(thing, name))}
    assert fields == set(FIELDS[type(thing).__name__])
