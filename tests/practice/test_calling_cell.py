"""What `check` makes of the cell that it stands in, where a front end gives cells no ids."""

import sys

import pytest

from wordgrid.practice import Report, solution

RIGHT = solution("most_paths").source
CHECK = 'check("most_paths", most_paths)'


@pytest.fixture
def run(monkeypatch):
    """Runs a cell, and returns the status of each report that it shows."""
    ipython = pytest.importorskip("IPython")  # the newest Python has only what the checker needs
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # a shell replaces it
    shell, shown = ipython.InteractiveShell(), []
    monkeypatch.setattr("builtins.display", shown.append)

    def statuses(source):
        shown.clear()
        result = shell.run_cell(source, silent=False)
        result.raise_error()
        return [each.status for each in [*shown, result.result] if isinstance(each, Report)]

    statuses("from wordgrid.practice import check")
    return statuses


@pytest.mark.parametrize(
    ("lines", "times"),
    [
        (CHECK, 1),
        (f"{CHECK}\nprint(1)", 1),
        (f"{CHECK}; print(1)", 1),
        (f"if __name__ == '__main__':\n    {CHECK}", 1),
        (f"{CHECK}\n{CHECK}", 2),
        (f"report = {CHECK}\nprint(1)", 0),
        (f"assert {CHECK}", 0),
    ],
)
def test_a_check_on_a_line_of_its_own_shows_its_report_once(run, lines, times):
    assert run(RIGHT + lines) == ["passed"] * times


def test_a_name_left_from_an_earlier_run_of_the_cell_earns_nothing(run):
    assert run(RIGHT + CHECK) == ["passed"]
    assert run(f"def most_path(tiles): return 0\n{CHECK}") == ["not judged"]
    assert run(CHECK) == ["passed"]
    run(RIGHT)
    assert run(f"def unrelated(): pass\n{CHECK}") == ["passed"]


def test_a_helper_may_be_mended_in_another_cell(run):
    first = "def helper(tiles): return 0\ndef most_paths(tiles): return helper(tiles)\n"
    assert run(first + CHECK) == ["failed"]
    assert run(RIGHT.replace("most_paths", "helper") + CHECK) == ["passed"]
