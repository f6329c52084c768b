"""The manual's examples run, and its links lead somewhere."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    """Each page's fenced blocks in `language`, for the pages that have any."""
    fence = re.compile(rf"^```{language}\n(.*?)^```$", re.MULTILINE | re.DOTALL)
    found = {page.name: fence.findall(page.read_text("utf-8")) for page in PAGES}
    return [pytest.param("\n".join(texts), id=name) for name, texts in found.items() if texts]


@pytest.mark.parametrize("text", blocks("python"))
def test_python_examples(text, tmp_path, monkeypatch, own_exercises):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.skipif(os.name == "nt", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize("text", blocks("console"))
def test_command_examples(text, tmp_path):
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE)
    assert examples
    for command, expected in examples:
        result = subprocess.run(
            f'wordgrid() {{ "{sys.executable}" -u -m wordgrid "$@"; }}; {command} 2>&1',
            shell=True,
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert result.stdout.strip() == expected.strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("text", [*blocks("sh"), *blocks("bat")])
def test_a_command_can_be_pasted_into_any_shell(text):
    """zsh passes a comment on as arguments, and PowerShell 5 has no &&."""
    assert "#" not in text and "&&" not in text
