"""Files as people save them, from tests/cases: read rightly, or refused with the cause."""

import json
from pathlib import Path

import pytest

import wordgrid as wg
from wordgrid.cli import main


def cases(*names):
    files = (Path(__file__).parent / "cases" / name for name in names)
    found = [case for file in files for case in json.loads(file.read_text("utf-8"))]
    return pytest.mark.parametrize("case", found, ids=lambda case: case["name"])


@cases("forms.json")
def test_forms(case):
    if "board" in case:
        assert wg.parse_board(case["text"]) == wg.Board(case["board"])
    else:
        assert wg.parse_words(case["text"]) == case["words"]


@cases("misread.json")
def test_files_that_are_easily_misread(case, tmp_path, capsys):
    files = []
    for part, encoding in ("board", "utf-8"), ("words", case.get("encoding", "utf-8")):
        if part in case:
            (tmp_path / part).write_bytes(case[part].encode(encoding))
            files.append(str(tmp_path / part))
    status = main(["solve", *files, "--json"])
    out, err = capsys.readouterr()
    if status == 2 and case.get("may_refuse"):
        assert "for the first" in err and "for the second" in err
        return
    assert status == 0, err
    assert case.get("says", "") in err.lower()
    result = json.loads(out)
    if "found" in case:
        assert [entry["word"].lower() for entry in result["words"]] == case["found"]
    if "height" in case:
        assert (len(result["board"]), len(result["board"][0])) == (case["height"], case["width"])
