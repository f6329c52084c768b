import os
import shutil
from hashlib import sha256

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from wordgrid.cli import main
from wordgrid.course import lessons
from wordgrid.course.site import export_site
from wordgrid.course.site.prose import prose

HIDDEN = {"jupyter": {"source_hidden": True}}


def shown(**data):
    return new_output("display_data", {kind.replace("_", "/"): v for kind, v in data.items()})


@pytest.fixture
def notebooks(tmp_path):
    hidden = new_code_cell("secret()", metadata=HIDDEN, outputs=[shown(text_html="<i>seen</i>")])
    outputs = [
        new_output("stream", text="<b>printed</b>"),
        shown(text_plain="<report>"),
        shown(image_png="AAAA", text_plain='<chart: "it">'),
    ]
    cells = {
        "00-first": [
            "# 00 · Tries & `<tags>`\n[On](01-second.ipynb#Recap)",
            new_code_cell("1 < 2", outputs=outputs),
        ],
        "01-second": ["# 01 · Second\n## Recap", hidden],
        "class": ["# Class\n## One\n```python\n## a comment\n```", hidden, "more\n\n## Two"],
    }
    for name, sources in cells.items():
        made = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in sources]
        nbformat.write(new_notebook(cells=made), tmp_path / f"{name}.ipynb")
    return sorted(tmp_path.glob("*.ipynb"))


@pytest.fixture
def site(tmp_path, notebooks):
    export_site(tmp_path / "site", notebooks)
    return tmp_path / "site"


def read(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_index_lists_every_page_by_its_title(site):
    assert {a["href"]: a.text for a in read(site / "index.html").select(".contents a")} == {
        "00-first.html": "00 · Tries & <tags>",
        "01-second.html": "01 · Second",
        "class.html": "The class, for a projector",
    }


def test_lessons_link_to_one_another(site):
    first, second = read(site / "00-first.html"), read(site / "01-second.html")
    assert first.find("a", string="On")["href"] == "01-second.html#Recap"
    assert second.find(id="Recap")


def test_a_link_to_a_file_that_the_site_lacks_becomes_text():
    assert prose("[the manual](../docs/reference.md)", ["index.html"]) == "<p>the manual</p>\n"


def test_text_outputs_stay_text(site):
    page = read(site / "00-first.html")
    assert [pre.text for pre in page.select(".output pre")] == ["<b>printed</b>", "<report>"]
    assert page.select_one(".output img")["alt"] == '<chart: "it">'


def test_hidden_code_is_folded_in_a_lesson_and_absent_from_the_class(site):
    lesson, lecture = read(site / "01-second.html"), read(site / "class.html")
    assert "secret" in lesson.select_one("details:not([open])").text
    assert "secret" not in str(lecture)
    assert lesson.i.text == lecture.i.text == "seen"


def test_each_heading_of_the_class_starts_a_screen(site):
    screens = read(site / "class.html").select(".screen .content")
    assert [screen.text.replace("¶", " ").split() for screen in screens] == [
        ["Class"],
        ["One", "##", "a", "comment", "seen", "more"],
        ["Two"],
    ]


@pytest.mark.parametrize(
    "source",
    ["$4 \\cdot 3^{L-1}$", "$$a \\le b$$", "<details><summary>Why $n^2$?</summary></details>"],
)
def test_formulas_are_drawn(source):
    page = BeautifulSoup(prose(source, ()), "html.parser")
    assert page.select_one("svg.formula path")["d"] and "$" not in page.text


def test_a_formula_that_cannot_be_drawn_shows_its_source_and_code_is_left_alone():
    assert ">\\unknown &lt; 1</code>" in prose("$\\unknown < 1$", ())
    assert "<code>$a$</code>" in prose("`$a$`", ())


def test_exporting_again_updates_its_own_pages_and_keeps_added_files(site, notebooks):
    (site / "notes").mkdir()
    (site / "notes" / "week1.txt").write_text("mine")
    (site / "handout.html").write_text("mine too")
    shutil.copy(site / "01-second.html", site / "backup.html")
    before = contents(site)
    export_site(site, [notebooks[0], notebooks[2]])
    after = contents(site)
    assert before.keys() - after.keys() == {site / "01-second.html"}
    assert {path.name for path in after if after[path] != before[path]} == {
        "index.html",
        "00-first.html",
    }


@pytest.mark.parametrize("name", ["index.html", "class.html"])
def test_an_edited_page_is_never_replaced(site, notebooks, name):
    (site / name).write_bytes((site / name).read_bytes().replace(b"<title>", b"<title>Our "))
    before = contents(site)
    with pytest.raises(ValueError, match=f"{name} was added or changed"):
        export_site(site, notebooks[1:])
    assert contents(site) == before


@pytest.mark.parametrize(
    ("target", "message"), [(".", "was not made by"), ("index.html", "is a file")]
)
def test_the_command_leaves_what_it_did_not_make(tmp_path, capsys, target, message):
    (tmp_path / "index.html").write_text("my home page")
    assert main(["export", str(tmp_path / target)]) == 2
    assert message in capsys.readouterr().err
    assert contents(tmp_path) == {tmp_path / "index.html": b"my home page"}


@pytest.mark.parametrize("name", [".DS_Store", "._notes", "Thumbs.db", "desktop.ini", ".directory"])
def test_a_file_managers_own_file_leaves_a_folder_empty(tmp_path, notebooks, name):
    (folder := tmp_path / "new").mkdir()
    (folder / name).write_bytes(b"\0")
    pages = export_site(folder, notebooks)
    assert set(folder.iterdir()) == {*pages, folder / name}


def test_the_command_exports_the_whole_course_with_every_formula_drawn(tmp_path):
    assert main(["export", str(tmp_path)]) == 0
    assert {page.stem for page in tmp_path.iterdir()} == {"index", *(n.stem for n in lessons())}
    for page in tmp_path.iterdir():
        assert not read(page).select("code.formula"), page.name
        assert read(page).text.count("Next: ") <= 1, page.name


def test_an_export_by_the_first_release_is_replaced(tmp_path, notebooks):
    (folder := tmp_path / "old").mkdir()
    for name in "index.html", "gone.html":
        stamp = sha256(f"{name}<p>old</p>".encode()).hexdigest()
        (folder / name).write_bytes(f"<p>old</p><!-- wordgrid export {stamp} -->\n".encode())
    assert sorted(export_site(folder, notebooks)) == sorted(folder.iterdir())
    assert read(folder / "index.html").select(".contents a")


def test_the_plain_site_has_help_and_no_dead_ends(tmp_path):
    blank = shown(text_plain="○ Not started", text_html="Put your answer in place of the ...")
    cells = [
        new_markdown_cell("Press Shift+Enter.", metadata={"tags": ["jupyter-only"]}),
        new_markdown_cell('Write it.\n\nIf you are stuck, run `hint("exists")`.\n\nGood luck.'),
        new_code_cell('exists = ...\n\ncheck("exists", exists)', outputs=[blank]),
        new_code_cell("1", metadata={"tags": ["reveal"]}, outputs=[shown(text_plain="secret")]),
        new_code_cell("progress()"),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "01.ipynb")
    page = read(export_site(tmp_path / "site", [tmp_path / "01.ipynb"])[1]).main
    folds = page.select('[data-exercise="exists"] details:not([open]) > summary')
    assert [fold.text for fold in folds] == ["Hint 1", "Hint 2", "Hint 3", "Solution"]
    assert "secret" in page.select_one("details.reveal:not([open])").text
    assert page.select_one(".prose").text.split() == ["Write", "it.", "Good", "luck."]
    assert not [text for text in ("Shift", "Put your", "progress") if text in page.text]


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(("npm", "said"), [(None, "install Node.js"), ("exit 1", "the network")])
def test_live_with_no_npm_or_network_is_one_sentence_and_changes_nothing(
    site, tmp_path, monkeypatch, capsys, npm, said
):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\necho noise >&2\n{npm}")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("wordgrid.course.site.npm.user_cache_path", lambda _: tmp_path / "cache")
    before = contents(tmp_path)
    for folder in site, tmp_path / "new":
        assert main(["export", str(folder), "--live"]) == 2
        [sentence] = capsys.readouterr().err.splitlines()
        assert said in sentence and "leave out --live" in sentence
    assert contents(tmp_path) == before and not (tmp_path / "new").exists()
