"""A teacher's own edition in a browser: as a live site, and in the JupyterLab of `wordgrid lab`."""

import json
import os
import subprocess
import sys
import time

from editions import DOUBLE, EXTRA, IMPORTS, blank, fill, notebook, text

from browser.jupyter import PATIENCE, PRIVATE_FOLDERS
from browser.live import code, exercise, expect, press, run, served, write
from wordgrid.cli import main
from wordgrid.course import lessons_in
from wordgrid.course.site import export_site

VOWELS = 'def count_vowels(word):\n    return sum(map(word.count, "aeiou"))\n'


def test_an_edition_works_as_ours_does_and_changing_it_loses_no_work(page, tmp_path):
    cells = [
        f"import extra\n{IMPORTS}",
        "print(open('data/words.txt').read())",
        blank("count_vowels", "vowels"),
        blank("shout", "shout"),
        DOUBLE,
        blank("double", "double"),
    ]
    files = {"extra.py": EXTRA, "data/words.txt": "oath", "no-solutions.txt": "shout"}
    mine, site = fill(tmp_path / "mine", files), tmp_path / "site"
    fill(mine, {"01-own.ipynb": notebook(*cells), "02-dropped.ipynb": notebook("x = 1")})
    assert main(["export", str(site), "--live", "--from", str(mine)]) == 0
    (site / "CNAME").write_text("the teacher's")
    with served(site) as address:
        page.goto(f"{address}/01-own.html")
        vowels, shout, double = (exercise(page, name) for name in ("vowels", "shout", "double"))
        assert "n + n" not in page.locator("main").inner_text()
        for cell, hint, answer in (vowels, "counts as 1", "aeiou"), (double, "Add.", "n + n"):
            press(cell, "Hint")
            press(cell, "Solution")
            assert hint in cell.inner_text() and answer in cell.inner_text()
        expect(shout.get_by_role("button", name="Solution")).to_have_count(0)
        assert "✓" in run(vowels, f'{VOWELS}check("vowels", count_vowels)')
        assert "✗" in run(double, 'check("double", lambda n: n * n)')
        other = page.locator(".cell").nth(1)
        assert run(other).strip() == "oath"
        assert "left this solution out" in run(other, 'solution("shout")')
        assert "1 of 3 exercises passed" in run(other, "progress()  # in a cell that will change")
        page.goto(f"{address}/02-dropped.html")
        write(page.locator(".cell"), "x = 'in a lesson that will go'")

        # One lesson is dropped. The other is renamed and edited, and loses an exercise.
        changed = notebook(text("# New"), cells[0], "print(2)", f"# Count them.\n{cells[2]}")
        fill(tmp_path / "later", {"05-renamed.ipynb": changed})
        export_site(site, lessons_in(tmp_path / "later"), live=True)
        assert {path.name for path in site.glob("0*")} == {"05-renamed.html"}
        assert (site / "CNAME").exists()
        page.goto(f"{address}/05-renamed.html")
        expect(code(vowels).nth(1)).to_contain_text("map(word.count")
        page.goto(f"{address}/index.html")
        expect(page.locator("#progress")).to_contain_text("1 of 1")
        with page.expect_download() as download:
            press(page, "Download my work")
        for work in "a cell that will change", "a lesson that will go", "n * n":
            expect(page.locator(".strays")).to_contain_text(work)
            assert work in download.value.path().read_text("utf-8")


def test_jupyters_terminal_opens_in_the_work_folder_and_has_the_command(page, tmp_path):
    environment = os.environ | {name: str(tmp_path / name) for name in PRIVATE_FOLDERS}
    environment |= {"PATH": os.defpath, "HOME": str(tmp_path)}
    command = [sys.executable, "-m", "wordgrid", "lab", "work", "--no-browser", "--port=0"]
    options = ["--ip=127.0.0.1", "--LabApp.extension_manager=readonly"]
    fill(tmp_path, {"mine/01.ipynb": notebook(text("# One"))})
    with (tmp_path / "log").open("w") as log:
        server = subprocess.Popen(
            [*command, *options, "--from", "mine"],
            cwd=tmp_path,
            env=environment,
            stdout=log,
            stderr=log,
        )

    def wait_for(pattern):
        deadline = time.monotonic() + PATIENCE
        while not (found := "".join(path.read_text() for path in tmp_path.glob(pattern))):
            assert time.monotonic() < deadline, (tmp_path / "log").read_text()
            page.wait_for_timeout(100)
        return found

    try:
        details = json.loads(wait_for("JUPYTER_RUNTIME_DIR/jpserver-*.json"))
        page.goto(f"http://127.0.0.1:{details['port']}/lab/workspaces/new?token={details['token']}")
        with page.expect_websocket(lambda socket: "terminals" in socket.url) as terminal:
            page.locator(".jp-LauncherCard", has_text="Terminal").click()
        terminal.value.wait_for_event("framesent")  # it tells its size once it is ready
        page.locator(".jp-Terminal").click()
        page.keyboard.type("wordgrid start 79\n")
        assert "class Solution" in wait_for("work/solution.py")
        page.goto("about:blank")
    finally:
        server.terminate()
        server.wait(PATIENCE)
