"""A teacher's own edition: what is published, and what stops it."""

import csv
import re
import subprocess
import sys
from base64 import b64encode
from contextlib import chdir
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import nbformat
import psutil
import pytest
from bs4 import BeautifulSoup
from editions import DOUBLE, EXTRA, IMPORTS, blank, contents, fill, notebook, tagged, text
from nbformat.v4 import new_code_cell, new_output

from wordgrid import course
from wordgrid.cli import main
from wordgrid.course import lessons, work_folder
from wordgrid.course.edition import answers, beside, making, running
from wordgrid.course.edition.edition import as_stored
from wordgrid.course.edition.links import mend_links
from wordgrid.course.edition.notebooks import SEAL, CellError, read_notebook, seal_for
from wordgrid.course.edition.portable import check_cells
from wordgrid.course.edition.probe import Effects
from wordgrid.course.site import export_site
from wordgrid.practice import check, hint, progress, solution
from wordgrid.practice.exercises import EXERCISES

NEIGHBOURS = (
    "def neighbours(board, row, column):\n    ...\n\n\n" + 'check("neighbours", neighbours)'
)
PRIVATE = {
    "grades.csv": "SECRET",
    "private.py": "SECRET = 1",
    "homework/ada.py": "SECRET = 1",
    "marks/.wordgrid-grade": "SECRET",
    ".wordgrid/passed.txt": "SECRET",
    ".env": "SECRET",
    ".ipynb_checkpoints/02-new-checkpoint.ipynb": notebook("SECRET"),
    "Untitled1.ipynb": notebook("SECRET"),
    "02-new-Copy1.ipynb": notebook("SECRET"),
    "_key.ipynb": notebook("SECRET"),
    "SECRET.txt": "its name would show in a listing",
}


def sealed(*cells):
    made = notebook(*cells)
    made.metadata[SEAL] = seal_for(made)
    return made


def printing(source, printed):
    return new_code_cell(source, outputs=[new_output("stream", text=printed)])


def install(patch, folder):
    for module in course, making, work_folder:
        patch.setattr(module, "installed_folder", lambda: folder)


def page_of(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


@pytest.fixture(autouse=True)
def private_jupyter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter-data"))


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """One edition, of a small course that stands in for ours, as a site and as a work folder."""
    home = tmp_path_factory.mktemp("published")
    ours = {
        "00-start.ipynb": sealed(text("# Start"), printing("print(1)", "as we ran it")),
        "01-ours.ipynb": sealed(IMPORTS, NEIGHBOURS, blank("exists", "exists")),
    }
    answer = f'{solution("neighbours").source}    ...\n\ncheck("neighbours", neighbours)  # SECRET'
    theirs = {
        "00-start.ipynb": notebook(text("# Begin"), printing("print(1)", "SECRET")),
        "01-ours.ipynb": notebook(IMPORTS, answer, 'check("exists", lambda b, w: "SECRET")'),
        "02-new.ipynb": notebook(
            text("# New\n![A map](map.png) [The list](list.csv) [Gone](03-gone.ipynb)"),
            f"import os\nimport extra\n{IMPORTS}",
            printing("print(6 * 7)", "SECRET"),
            "print([open(f'data/{n}.txt').read() for n in range(2)], os.listdir())",
            "open('made.txt', 'w').close()\n\n\ndef later():\n    return open('words.txt')",
            blank("count_vowels", "vowels"),
            blank("shout", "shout"),
            DOUBLE,
            blank("double", "double"),
            'solution("exists")',
            tagged("worked", 'check("double", lambda n: 2 * n)'),
        ),
        "extra.py": EXTRA + "\n\ndef unused():\n    from tools import lazy\n",
        "tools/lazy.py": "",
        "data/0.txt": "oat",
        "data/1.txt": "eat",
        "words.txt": "oath",
        "made.txt": "SECRET",
        "map.png": b"picture",
        "list.csv": "a,b",
        "no-solutions.txt": "# for homework\r\nshout, neighbours\r\n".encode("utf-16"),
    }
    source = fill(home / "mine", theirs | PRIVATE)
    before, said = contents(source), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_DATA_DIR", str(home / "jupyter-data"))
        install(patch, fill(home / "ours", ours))
        edition = making.edition_in(source, live=True, say=said.append)
        export_site(home / "site", edition)
        work_folder.copy_edition(home / "work", edition)
    assert contents(source) == before
    return SimpleNamespace(site=home / "site", work=home / "work", said=said)


def test_only_what_the_lessons_need_is_published(published):
    assert {*contents(published.work)} == {
        *("00-start.ipynb", "01-ours.ipynb", "02-new.ipynb", ".wordgrid/edition.json"),
        *("extra.py", "tools/lazy.py", "data/0.txt", "data/1.txt", "words.txt"),
        *("map.png", "list.csv"),
    }
    for folder in published.work, published.site:
        assert [name for name, content in contents(folder).items() if b"SECRET" in content] == []


def test_the_teacher_is_told_what_was_published(published):
    said = dict(line.split(": ") for line in published.said)
    assert said["Running"] == "01-ours, 02-new"
    assert said["Published with our blank cell, in place of your answer"] == "neighbours, exists"
    assert said["Lessons"] == "00-start, 01-ours, 02-new"
    assert (
        "extra.py" in said["Other files, which students can read in a work folder or a live site"]
    )
    assert said["Solutions left out"] == "neighbours, shout"
    assert {"grades.csv", "homework/", "_key.ipynb"} <= {*said["Not published"].split(", ")}


def test_outputs_match_the_code(published):
    start, new = (page_of(published.site / name) for name in ("00-start.html", "02-new.html"))
    assert start.h1.text.startswith("Begin") and "as we ran it" in start.text
    assert [pre.text[:14] for pre in new.select("pre.stdout")] == ["42\n", "['oat', 'eat']"]


def test_a_defined_exercise_has_help_and_its_answer_is_folded(published):
    page = page_of(published.site / "02-new.html")
    for name, answer in {"vowels": "aeiou", "double": "n + n"}.items():
        assert page.select_one(f"#{name} .hint")
        assert answer in page.select_one(f"#{name} .solution").text
    for fold in page.select("details"):
        fold.decompose()
    assert "aeiou" not in page.text and "n + n" not in page.text
    assert "One solution" not in page.text  # from the teacher's own call of solution()
    cell = read_notebook(published.work / "02-new.ipynb").cells[7]
    assert cell.metadata.jupyter.source_hidden and cell.source.startswith("# ")


def test_a_solution_that_is_left_out_is_in_no_page(published):
    for file, name in {"02-new.html": "shout", "01-ours.html": "neighbours"}.items():
        cell = page_of(published.site / file).find(id=name)
        assert cell.select(".hint") and not cell.select(".solution")
    assert b".upper()" not in b"".join(contents(published.site).values())


def test_the_work_folder_leaves_out_solutions_and_counts_its_own_exercises(published, capsys):
    with chdir(published.work / "data"):
        assert "left" in repr(solution("neighbours")) and "def " not in repr(solution("neighbours"))
        with pytest.raises(ValueError, match="left"):
            _ = solution("neighbours").source
        assert "solution(" not in repr([hint("neighbours") for _ in range(9)])
        assert "hint(" in repr(report := check("neighbours", ...)) and "solution" not in repr(
            report
        )
        assert "def exists" in solution("exists").source
        assert "of 5 exercises" in repr(progress()) and "vowels" in repr(progress())
    before = contents(published.work)
    assert main(["lab", str(published.work), "--copy-only"]) == 0
    assert "0 of 5 passed" in capsys.readouterr().out
    assert contents(published.work) == before
    assert answers.solutions_left_out(published.work) == ["shout", "neighbours"]


def test_a_page_holds_the_pictures_and_files_that_it_links_to(published):
    prose = page_of(published.site / "02-new.html").select_one(".prose")
    assert prose.img["src"] == f"data:image/png;base64,{b64encode(b'picture').decode()}"
    assert prose.find("a", string="The list")["download"] == "list.csv"
    assert "Gone" in prose.text and not prose.find("a", string="Gone")


def test_a_pasted_picture_and_an_svg_output_are_shown(tmp_path):
    pasted = text("![x](attachment:my%20map.png)")
    pasted.attachments = {"my map.png": {"image/png": "AAAA"}}
    drawn = new_code_cell("x", outputs=[new_output("display_data", {"image/svg+xml": "<svg/>"})])
    fill(tmp_path, {"01.ipynb": notebook(pasted, drawn)})
    page = page_of(export_site(tmp_path / "site", [tmp_path / "01.ipynb"])[1])
    assert [picture["src"] for picture in page.select("main img")] == [
        "data:image/png;base64,AAAA",
        "data:image/svg+xml;base64,PHN2Zy8+",
    ]


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("import absent", "ModuleNotFoundError: No module named 'absent'"),
        slow("def (", "SyntaxError"),
        slow("input()", "StdinNotImplementedError"),
        slow("while True: pass", "still running after 8 seconds"),
        slow("while True: print('x' * 9999)", "output passed 20,000,000"),
        slow("import os; os._exit(1)", "ended Python"),
        slow("open('link.txt')", "symbolic links"),
        slow(f'{IMPORTS}\n{DOUBLE}\ncheck("double", double)', "passes 'double' already"),
        slow(f"{IMPORTS}\n{DOUBLE}", "move it and its `define` to a .py file"),
    ],
)
def test_a_bad_cell_stops_everything_and_is_named(tmp_path, capsys, monkeypatch, cell, cause):
    monkeypatch.setattr(running, "SECONDS_FOR_A_CELL", 8 if "pass" in cell else 60)
    files = {"01-bad.ipynb": notebook(text("# Bad"), "1", cell), "no-solutions.txt": "*"}
    (fill(tmp_path / "mine", files) / "link.txt").symlink_to(__file__)
    children = psutil.Process().children()
    assert main(["export", "site", "--from", "mine"]) == 2
    [sentence] = capsys.readouterr().err.splitlines()
    assert "01-bad.ipynb, cell 3" in sentence and cause in sentence
    assert not (tmp_path / "site").exists()
    assert {*psutil.Process().children()} <= {*children}


@pytest.mark.slow
def test_a_broken_lesson_does_not_wait_for_an_endless_one(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(running, "SECONDS_FOR_A_CELL", None)
    fill(tmp_path / "mine", {"1.ipynb": notebook("1 / 0"), "2.ipynb": notebook("while True: pass")})
    assert main(["lab", "work", "--from", "mine", "--copy-only"]) == 2
    assert "1.ipynb, cell 1" in capsys.readouterr().err
    assert not (tmp_path / "work").exists()


@pytest.mark.parametrize(
    ("cell", "in_jupyter", "in_a_page"),
    [
        ("import json, wordgrid.show, plain", None, None),
        ("try:\n    import psutil\nexcept ImportError:\n    pass", None, None),
        (tagged("jupyter-only", "import psutil"), None, None),
        ("def f():\n    import absent", "imports absent", "imports absent"),
        ("from psutil import Process", None, "it imports psutil"),
        ("import turtle", None, "it imports turtle"),
        ("import heavy", None, "needs heavy.py, which imports psutil"),
        ("%time 1", None, "only plain Python"),
    ],
)
def test_code_that_would_fail_for_students_is_refused(tmp_path, cell, in_jupyter, in_a_page):
    files = beside.files_in(fill(tmp_path, {"plain.py": "import re", "heavy.py": "import psutil"}))
    for live, cause in [(False, in_jupyter), (True, in_a_page)]:
        try:
            check_cells("01.ipynb", notebook(cell), [Effects()], files, live)
        except CellError as error:
            assert cause and cause in str(error) and "01.ipynb, cell 1" in str(error)
        else:
            assert cause is None


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (None, "no folder mine"),
        ({"extra.py": ""}, "no notebooks in mine"),
        ({"01.ipynb": '{"cells": ['}, "01.ipynb is damaged"),
        ({"01.ipynb": "[]"}, "01.ipynb is damaged"),
        ({"index.ipynb": notebook()}, "another name"),
        ({"01.ipynb": notebook(), "no-solutions.txt": "exits"}, "did you mean 'exists'"),
        ({"01.ipynb": notebook(text("[x](x.py)")), "x.py": "add_cases('a')"}, "private cases"),
        ({"01.ipynb": notebook(), ".wordgrid/edition.json": '{"version": 2}'}, "newer wordgrid"),
    ],
)
def test_a_bad_folder_gets_one_sentence(tmp_path, capsys, monkeypatch, files, cause):
    monkeypatch.setattr(making, "lessons", list)
    if files:
        fill(tmp_path / "mine", files)
    assert main(["export", "site", "--from", "mine"]) == 2
    [sentence] = capsys.readouterr().err.splitlines()
    assert cause in sentence and not (tmp_path / "site").exists()


def test_some_files_are_out_of_a_lessons_reach(tmp_path, monkeypatch):
    others = {"env/pyvenv.cfg": "", "env/x.py": "", "marks/index.html": "", "big.txt": "x" * 101}
    folder = fill(tmp_path / "mine", PRIVATE | others | {"homework/bo.ipynb": ""})
    (folder / "link.py").symlink_to(__file__)
    (folder / "loop").symlink_to(folder)
    monkeypatch.setattr(beside, "LARGEST_FILE", 100)
    assert {*beside.files_in(folder)} == {"SECRET.txt", "homework/ada.py", "private.py"}
    monkeypatch.setattr(beside, "MOST_FILES", 2)
    with pytest.raises(ValueError, match="over 2 files"):
        beside.files_in(folder)


def mended(source, names, ours=("01-a.ipynb", "02-b.ipynb", "03-c.ipynb", "04-d.ipynb")):
    edition = {name: notebook(text(f"# {name[:-6]}")) for name in names}
    edition["02-b.ipynb"].cells.append(text(source))
    mend_links(edition, ["map.png"], ours)
    return edition["02-b.ipynb"].cells[1].source


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("See [c](03-c.ipynb#Recap) or [a](./01-a.ipynb).", "See c or [a](./01-a.ipynb)."),
        ('<a href="03-c.ipynb">c</a> ![m](map.png) ![n](no.png)', "c ![m](map.png) n"),
        ("See [c][3].\n\n[3]: 03-c.ipynb", "See c.\n\n"),
        ("| [a](01-a.ipynb) | 1 |\n| [c](03-c.ipynb) | 2 |\n", "| [a](01-a.ipynb) | 1 |\n"),
        ("Next: [a quiz](https://example.org/quiz.ipynb) →", None),
        ("[d](04-d.ipynb#Recap)", "[d](03-d.ipynb#Recap)"),
        ("`[c](03-c.ipynb)` [w](https://example.org/c.ipynb) [top](#Top) $f[i](0.5)$", None),
        (
            "← [a](01-a.ipynb) · Next: [c](03-c.ipynb) →",
            "← [01-a](01-a.ipynb) · Next: [03-d](03-d.ipynb) →",
        ),
    ],
)
def test_no_link_dangles(before, after):
    assert mended(before, ["01-a.ipynb", "02-b.ipynb", "03-d.ipynb"]) == (after or before)


def test_the_way_onward_goes_through_an_added_lesson():
    names = ["02-b.ipynb", "02b new.ipynb", "03-c.ipynb"]
    assert mended("Next: [c](03-c.ipynb) →", names) == "Next: [02b new](02b%20new.ipynb) →"


def test_a_kernel_that_dies_as_it_starts_gets_a_second_try(monkeypatch):
    start, deaths = running._Client.async_start_new_kernel_client, [RuntimeError("died")] * 3

    async def flaky(client):
        if deaths:
            raise deaths.pop()
        return await start(client)

    monkeypatch.setattr(running._Client, "async_start_new_kernel_client", flaky)
    lesson = notebook("print(1)")
    with pytest.raises(ValueError, match="did not start"):
        running.run({"01.ipynb": lesson}, {})
    running.run({"01.ipynb": lesson}, {})
    assert lesson.cells[0].outputs[0].text == "1\n"


def test_an_added_lesson_leads_on_too():
    edition = {name: notebook(text("Words.")) for name in ["01-a.ipynb", "01b.ipynb", "02-b.ipynb"]}
    for _ in range(2):
        mend_links(edition, [], ours=["01-a.ipynb", "02-b.ipynb"])
    assert [[cell.source for cell in each.cells[1:]] for each in edition.values()] == [
        [],
        ["← [01-a](01-a.ipynb) · Next: [02-b](02-b.ipynb) →"],
        [],
    ]


def test_our_own_links_need_no_mending_and_any_lesson_can_be_dropped():
    stored = {path.name: read_notebook(path) for path in lessons()}
    assert as_stored(lessons(), {}).lessons == stored
    prose = {n: [c.source for c in stored[n].cells if c.cell_type == "markdown"] for n in stored}
    for dropped in stored:
        kept = {
            name: notebook(*(text(source) for source in prose[name] if dropped in source))
            for name in stored.keys() - {dropped}
        }
        mend_links(dict(sorted(kept.items())), [], stored)
        assert f"({dropped}" not in str(kept)


def test_without_from_an_export_says_which_lessons_it_uses(tmp_path, capsys, monkeypatch):
    install(monkeypatch, fill(tmp_path / "ours", {"01.ipynb": sealed(text("# Ours"))}))
    monkeypatch.chdir(fill(tmp_path / "mine", {"01.ipynb": notebook(text("# Mine"))}))
    monkeypatch.setattr("wordgrid.cli.export.installed_folder", course.installed_folder)
    assert main(["export", "site"]) == 0
    said = capsys.readouterr().out
    assert "that came with wordgrid" in said and "add --from ." in said
    assert main(["export", "site", "--from", "."]) == 0
    assert "came with" not in capsys.readouterr().out
    assert page_of(tmp_path / "mine" / "site" / "01.html").h1.text.startswith("Mine")


FORK = {"extra.py": EXTRA, "private.py": "", "no-solutions.txt": "shout"}


def test_a_forks_lab_brings_the_files_beside_its_lessons(tmp_path, monkeypatch):
    lesson = notebook(f"import extra\n{IMPORTS}", blank("count_vowels", "vowels"))
    install(monkeypatch, fill(tmp_path / "fork", FORK | {"01.ipynb": lesson}))
    assert main(["lab", "work", "--copy-only"]) == 0
    assert not (tmp_path / "work" / "private.py").exists()
    (tmp_path / "fork" / "extra.py").write_text(f"{EXTRA}NEW = 1")
    assert main(["lab", "work", "--copy-only"]) == 0
    code = f"import extra\n{IMPORTS}\nprint(extra.NEW, solution('vowels'), solution('shout'))"
    shown = subprocess.check_output([sys.executable, "-c", code], cwd="work", encoding="utf-8")
    assert "aeiou" in shown and "upper" not in shown


@pytest.mark.slow
def test_a_forks_export_runs_what_was_changed_and_not_refreshed(tmp_path, monkeypatch):
    stale = sealed(printing("print(1)", "stale"))
    stale.cells[0].source = "print('fresh'.upper())"
    lesson = notebook(f"import extra\n{IMPORTS}", blank("count_vowels", "vowels"))
    install(monkeypatch, fill(tmp_path / "fork", FORK | {"01.ipynb": lesson, "02.ipynb": stale}))
    edition = making.edition_in(tmp_path / "fork", live=True, say=print)
    assert [*edition.beside] == ["extra.py"] and "vowels" in edition.defined
    assert edition.lessons["02.ipynb"].cells[0].outputs[0].text == "FRESH\n"


def prose_edition(folder, **texts):
    """Lessons with no code are not run, so this is quick."""
    for path in folder.glob("*.ipynb"):
        path.unlink()
    fill(folder, {f"0{name[1:]}.ipynb": notebook(text(words)) for name, words in texts.items()})
    return main(["lab", "work", "--from", folder.name, "--copy-only"])


def test_a_changed_edition_loses_no_work_in_a_work_folder(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(making, "lessons", list)
    mine, work = tmp_path / "mine", tmp_path / "work"
    fill(mine, {"a.txt": "1", "b.txt": "1"})
    links = "[a](a.txt) [b](b.txt)"
    prose_edition(mine, _1=links, _2="two", _3="three", _4="four")
    for name in "02.ipynb", "03.ipynb":
        worked = read_notebook(work / name)
        worked.cells.append(new_code_cell("my_work = 1"))
        nbformat.write(worked, work / name)
    fill(work, {"b.txt": "mine", ".wordgrid/passed.txt": "exists\n", "notes.py": "mine"})
    before = contents(work)
    fill(mine, {"a.txt": "2", "b.txt": "2"})
    capsys.readouterr()
    assert prose_edition(mine, _1=f"new {links}", _2="new two", _5="three, renamed") == 0
    after, said = contents(work), capsys.readouterr().out
    assert {name for name in after if after[name] != before.get(name)} == {
        *("01.ipynb", "a.txt", "05.ipynb", ".wordgrid/edition.json")
    }
    assert before.keys() <= after.keys()
    assert "newer version: 02.ipynb, b.txt." in said and "keep them: 03.ipynb, 04.ipynb." in said


def test_a_folder_with_no_work_in_it_follows_the_edition(tmp_path, monkeypatch):
    install(monkeypatch, fill(tmp_path / "ours", {"01.ipynb": sealed(), "09.ipynb": sealed()}))
    main(["lab", "work", "--copy-only"])
    fill(tmp_path / "mine", {"a.txt": "1"})
    prose_edition(tmp_path / "mine", _1="[a](a.txt)", _2="two")
    prose_edition(tmp_path / "mine", _1="only one")
    assert {*contents(tmp_path / "work")} == {"01.ipynb", ".wordgrid/edition.json"}
    assert "only one" in (tmp_path / "work" / "01.ipynb").read_text()


@pytest.mark.slow
def test_the_manuals_steps_lead_from_a_copy_to_marks(tmp_path):
    manual = (Path(__file__).parents[1] / "docs" / "teaching.md").read_text("utf-8")
    extra, imports, exercise = re.findall(r"```py\n(.*?)```", manual, re.DOTALL)
    [left_out] = re.findall(r"```text\n(.*?)```", manual, re.DOTALL)
    copy, _, site, handout, grade = map(str.split, re.findall(r"^wordgrid (.*)", manual, re.M))
    assert main(copy) == 0
    for path in course.lessons_in(tmp_path / "mine"):
        if not path.name.startswith("03"):
            path.unlink()
    lesson = notebook(text("# Vowels"), imports, text("Count the vowels in a word."), exercise)
    files = {"extra.py": extra, "03b-vowels.ipynb": lesson, "no-solutions.txt": left_out}
    fill(tmp_path / "mine", files)
    assert main([each for each in site if each != "--live"]) == main(handout) == 0
    with mock.patch("wordgrid.course.edition.running.run") as run:
        assert main(["lab", "course", "--from", "handout", "--copy-only"]) == 0
    assert not run.called and contents(tmp_path / "course") == contents(tmp_path / "handout")

    work = read_notebook(tmp_path / "course" / "03b-vowels.ipynb")
    work.cells[3].source = exercise.replace("...", 'return sum(map(word.count, "aeiou"))')
    work.cells.append(text("I count each vowel in turn."))
    fill(tmp_path, {"homework/ada.ipynb": work})
    with mock.patch.dict(EXERCISES):  # --load adds to it
        assert main(grade) == 0
    [row] = csv.DictReader((tmp_path / "marks" / "grades.csv").read_text("utf-8-sig").splitlines())
    assert row["total"] == "1"
    assert "each vowel in turn" in page_of(tmp_path / "marks" / "answers" / "vowels.html").text
